"""A fast scan for where the fields of a message lie. The names come from the spec, and tests hold it to the spec.

The tree is the spec's own parse. That is too slow for a pass over every record of a large file.
"""

import functools
from collections.abc import Iterator

from bytegloss.kaitai.spec import bundled
from bytegloss.kaitai.stream import Buffer

VARINT, SIZED = 0, 2
MAX_FIELDS = 1 << 20
_FIXED_SIZES = {1: 8, 5: 4}


class Malformed(Exception):
    """The bytes are not a message of this schema."""


@functools.cache
def schema_numbers() -> dict[str, int]:
    return {name: int(number) for number, name in bundled("protobuf").ksy.tree["enums"]["schema"].items()}


@functools.cache
def _roles(schema: str) -> dict[int, str]:
    roles = bundled("protobuf").ksy.tree["enums"]["role"]
    return {int(code) % 16: name for code, name in roles.items() if int(code) // 16 == schema_numbers()[schema]}


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """A value, and where it ends."""
    value = 0
    for count, byte in enumerate(data[at : at + 10]):
        value |= (byte & 0x7F) << 7 * count
        if byte < 0x80:
            return value, at + count + 1
    raise Malformed("a number is cut off, or too long")


def members(buffer: Buffer, start: int, end: int, schema: str) -> Iterator[tuple[str, int, int]]:
    """The name of each field that the schema knows, with the start and the end of its value."""
    roles = _roles(schema)
    return ((roles[tag >> 3], first, last) for tag, first, last in fields(buffer, start, end) if tag >> 3 in roles)


def fields(buffer: Buffer, start: int, end: int) -> Iterator[tuple[int, int, int]]:
    """The tag of each, with the start and the end of its value."""
    for _ in range(MAX_FIELDS):
        if start >= end:
            return
        head = buffer.read(start, min(20, end - start))
        tag, skip = (head[0], 1) if head[0] < 0x80 else _varint(head, 0)
        if tag & 7 == SIZED:
            size, skip = _varint(head, skip)
        else:
            size = _varint(head, skip)[1] - skip if tag & 7 == VARINT else _FIXED_SIZES.get(tag & 7, end)
        if tag < 8 or start + skip + size > end:
            raise Malformed("its fields do not parse")
        yield tag, start + skip, start + skip + size
        start += skip + size
    raise Malformed(f"it has more than the limit of {MAX_FIELDS:,} fields")
