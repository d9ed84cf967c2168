"""Writers of record files, independent of the code that reads them."""

import itertools
import struct

import google_crc32c

import bytegloss

MAGIC = b"\x0a\x23\xd7\xce"


def part(payload, flag=0):
    return MAGIC + struct.pack("<I", flag << 29 | len(payload)) + payload + bytes(-len(payload) % 4)


def mxnet_record(payload):
    """Split at each aligned magic number, as dmlc's writer does."""
    cuts = [at for at in range(0, len(payload) - 3, 4) if payload[at : at + 4] == MAGIC]
    pieces = [payload[start + 4 : end] for start, end in zip([-4, *cuts], [*cuts, len(payload)], strict=True)]
    flags = [1, *[2] * (len(cuts) - 1), 3] if cuts else [0]
    return b"".join(map(part, pieces, flags))


def tf_record(payload):
    def crc(data):
        value = google_crc32c.value(data)
        return struct.pack("<I", ((value >> 15 | value << 17) + 0xA282EAD8) % 2**32)

    length = struct.pack("<Q", len(payload))
    return length + crc(length) + payload + crc(payload)


def image_record(picture, label=0.0, key=0):
    return part(struct.pack("<IfQQ", 0, label, key, 0) + picture)


def payloads_of(path, **options):
    with bytegloss.open(path, **options) as document:
        return [record.data for record in document.records]


def write_indexed(path, payloads):
    """With its .idx, whose keys count down."""
    records = list(map(mxnet_record, payloads))
    offsets = itertools.accumulate(map(len, records[:-1]), initial=0)
    path.with_suffix(".idx").write_text("".join(f"{len(records) - n}\t{at}\n" for n, at in enumerate(offsets)))
    path.write_bytes(b"".join(records))
    return path
