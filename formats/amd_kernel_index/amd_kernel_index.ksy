meta:
  id: amd_kernel_index
  title: AMD kernel cache index
  license: MIT
  ks-version: '0.11'
  endian: le
doc: |
  The file `cacheDir` in a device folder. It lists no entries: it only tells the runtime, at its start,
  whether to wipe the cache.
seq:
  - id: version
    type: u4
    doc: The build of the compiler that filled the cache. A runtime with another wipes it.
  - id: padding
    size: 4
    if: is_wide
    doc: Brings the size to a multiple of 8, as the C compiler did.
  - id: total
    -orig-id: cacheSize
    -role: length
    type:
      switch-on: is_wide
      cases:
        true: u8
        false: u4
    doc: |
      The bytes ever written as entries. One that is rewritten counts again, and in layout 3 each source
      counts 8 short. Above 512 MiB the runtime wipes the cache.
instances:
  is_wide:
    value: _io.size >= 16
    doc: Whether it belongs to layout 3, whose size has 64 bits.
