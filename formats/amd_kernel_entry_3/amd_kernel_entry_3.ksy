meta:
  id: amd_kernel_entry_3
  title: AMD kernel cache entry, layout 3
  license: MIT
  ks-version: '0.11'
  endian: le
doc: |
  One compiled OpenCL program in the layout of ROCm 1.6 to 3.3, as written on 64-bit Linux. There is no
  kernel name, separator or binary hash. The file is named after the low 32 bits of (H(source 1) ^ ... ^
  H(options)) << 1, where H is the C++ library's string hash. So sources that change places always
  collide, and a repeated one cancels out.
seq:
  - id: magic
    contents: [AMD, 0]
    doc: Marks an entry.
  - id: version
    type: u4
    valid: 1
    doc: The version of this header. Layout 2 has padding here.
  - id: bitness
    type: u4
    doc: Which kind of process wrote the entry. The samples from 64-bit Linux have 0.
  - id: num_sources
    -orig-id: srcNum
    type: u4
    valid:
      max: _io.size
    doc: How many sources the request had. Unlike the first layout, this one compares it.
  - id: len_options
    -orig-id: buildOptSize
    type: u8
    doc: The bytes of the build options, which have no final NUL.
  - id: len_binary
    -orig-id: dstSize
    type: u8
    doc: The bytes of the binary, which comes last.
  - id: options
    size: len_options
    doc: The compiler's flags, such as -O2.
  - id: sources
    type: source
    repeat: expr
    repeat-expr: num_sources
    doc: What was compiled.
  - id: binary
    size: len_binary
    doc: What the compiler made. Nothing here can show that it is damaged.
types:
  source:
    -webide-representation: '{data}'
    seq:
      - id: len_data
        type: u8
        doc: The bytes of this source. The runtime compares it before the text.
      - id: data
        size: len_data
        doc: OpenCL C or, for a later stage of compiling, LLVM bitcode.
