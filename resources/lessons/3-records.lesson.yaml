version: 1
title: Framing, bit fields, padding and recovery
file: files/words.rec
steps:
  - say: |
      These four records have different lengths, so no stride leads from one to the next. Each needs a **frame** that says
      where it ends.

      In RecordIO a frame is a magic number, then a length, then the content, which is called the payload. Press → a few
      times in the pane below to walk through the first.
    view: explain
    go: records[0]
  - say: |
      Select the bytes of the **second** record's payload. You can read it in the text at the right of the hex pane.
    select: records[1].payload
    hint: The second record starts at offset 16, and its frame takes 8 bytes.
    then: The arrow shows which field decided its size.
  - say: |
      The length does not need all 32 bits of its word, so it has the lowest 29, and a flag has the top 3. These are
      **bit fields**. The word is little-endian, so the flag is in its last byte.

      A record has the word `05 00 00 40`. What is its flag?
    go: records[2].flag
    answer: 2
    hint: Write `40` as eight bits, and take the first three.
    then: '`40` is 01000000, and 010 is 2. The selected flag is 1, which says that its record goes on in another part.'
  - say: |
      Every record starts at a multiple of 4, so a payload is followed by up to 3 bytes of **padding**.

      How many bytes of padding would follow a payload of 10 bytes?
    go: records[0].padding
    answer: 2
    hint: The next multiple of 4 is 12.
    then: The length leaves the padding out, and a reader has to work it out.
  - say: |
      A record with a payload of 21 bytes starts at offset 100. At which offset does the next record start?
    answer: 132
    hint: Add the frame's 8 bytes, the payload, and the padding.
    then: 100 + 8 + 21 + 3 = 132. A reader gets through the whole file by such hops.
  - say: |
      One wrong length would send every later hop astray. Try it: click the selected byte, which holds the first length,
      and type `32`.
    view: table
    go: 4
    problem: bad-value
    hint: The byte at offset 4 should be `32`, which claims 50 bytes.
    then: Three records are still listed. The reader saw no magic number where the length led, and searched for the next one.
  - say: |
      That search can work only if the magic number never turns up inside a payload. So the writer **splits** a payload
      where it holds those four bytes, and leaves them out. The third record was split in this way.

      Select the magic number that begins its second part.
    undo: true
    view: explain
    go: records[2]
    select: records[2].more_parts[0].magic
    hint: Look for `0a 23 d7 ce` after the text `cut`.
    then: The reader joins the parts, and puts the four bytes back between them.
  - say: |
      Which of these can a reader of RecordIO **not** notice?
    choices: [A wrong magic number, A file cut inside a record, A changed letter in a payload]
    answer: A changed letter in a payload
    hint: You can try each. Type over a byte, and look at Problems.
    then: A frame guards only where records begin and end. To guard their content takes a checksum, as in lesson 6.
