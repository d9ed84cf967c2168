meta:
  id: jpeg
  title: JPEG
  file-extension: [jpg, jpeg]
  license: MIT
  ks-version: '0.11'
  endian: be
doc: |
  A picture, compressed with loss: segments of tables and sizes, and then the coded pixels.
  Nothing has a checksum, and decoders forgive a lot, so damage often shows only as a wrong picture.
seq:
  - id: magic
    contents: [0xff, 0xd8]
    doc: The marker for the start of an image.
  - id: segments
    type: segment
    repeat: until
    repeat-until: _.marker.last == marker::start_of_scan
    doc: All that a decoder must know before the pixels begin.
  - id: scan
    size: '_io.size - _io.pos - (ends_with_marker ? 2 : 0)'
    doc: |
      The coded pixels, whose length is not stored. Each 0xff in them is followed by a zero, so
      that it cannot be taken for a marker. A progressive picture has further tables and scans in here.
  - id: end_magic
    contents: [0xff, 0xd9]
    if: ends_with_marker
    doc: The marker for the end of an image. A file that lacks it has been cut off.
instances:
  last_word:
    pos: _io.size - 2
    type: u2
    doc: The last two bytes, read ahead to tell where the scan stops.
  ends_with_marker:
    value: last_word == 0xffd9
    doc: False if the file is cut off, or if other bytes follow the picture.
types:
  segment:
    seq:
      - id: magic
        contents: [0xff]
        doc: Every marker begins with this byte.
      - id: marker
        type: u1
        enum: marker
        repeat: until
        repeat-until: _ != marker::fill
        doc: What the segment holds. Any 0xff before that is only filling.
      - id: len_segment
        type: u2
        valid:
          min: 2
        doc: The bytes of the body, plus these two.
      - id: body
        size: len_segment - 2
        type:
          switch-on: marker.last
          cases:
            'marker::baseline_frame': frame
            'marker::extended_frame': frame
            'marker::progressive_frame': frame
            'marker::lossless_frame': frame
            'marker::arithmetic_frame': frame
            'marker::progressive_arithmetic_frame': frame
        doc: A table, a frame, or an application's own data such as Exif.
  frame:
    seq:
      - id: precision
        type: u1
        doc: Bits for each sample, nearly always 8.
      - id: height
        type: u2
        doc: Rows in the picture.
      - id: width
        type: u2
        doc: Pixels in a row.
      - id: num_components
        type: u1
        doc: 1 for grey, or 3 for brightness and two colour differences.
      - id: components
        type: component
        repeat: expr
        repeat-expr: num_components
        doc: How finely each component is stored.
  component:
    seq:
      - id: id
        type: u1
        doc: The number by which a scan refers to this component.
      - id: horizontal_sampling
        type: b4
        doc: Blocks across in each unit. Colour often has half as many as brightness, as the eye misses it less.
      - id: vertical_sampling
        type: b4
        doc: Blocks down in each unit.
      - id: quantization_table
        type: u1
        doc: Which table says how coarsely this component's frequencies are rounded.
enums:
  marker:
    0xc0: baseline_frame
    0xc1: extended_frame
    0xc2: progressive_frame
    0xc3: lossless_frame
    0xc4: huffman_tables
    0xc9: arithmetic_frame
    0xca: progressive_arithmetic_frame
    0xda: start_of_scan
    0xdb: quantization_tables
    0xdd: restart_interval
    0xe0: jfif
    0xe1: exif
    0xe2: colour_profile
    0xee: adobe
    0xfe: comment
    0xff: fill
