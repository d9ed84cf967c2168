meta:
  id: amd_kernel_entry_2
  title: AMD kernel cache entry, layout 2
  license: MIT
  ks-version: '0.11'
  endian: le
doc: |
  One compiled OpenCL program in the runtime's second layout, as written on 64-bit Linux. The header is a
  C structure as it lay in memory. There is no kernel name, separator or binary hash. The file is named
  after the low 32 bits of H(source) ^ (H(options) << 1), where H is the C++ library's string hash.
seq:
  - id: magic
    contents: [AMD, 0]
    doc: Marks an entry.
  - id: padding
    size: 4
    doc: Brings the next field to a multiple of 8, as the C compiler did. Any bytes will do.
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
    repeat-expr: 1
    doc: What was compiled. This layout has room for one source.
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
