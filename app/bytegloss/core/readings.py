"""Some bytes read as each type that they could be, in both byte orders."""

import datetime
from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from bytegloss.core.elements import Element
from bytegloss.core.words import float_text, printable

LOOKED_AT = 64
Order = Literal["little", "big"]


class Reading(NamedTuple):
    text: str = ""
    size: int = 0
    """The bytes that it takes. 0 if they cannot be read so."""


def _number(code: str, data: bytes, order: Order) -> Reading:
    element = Element(code)
    if len(data) < element.size:
        return Reading()
    value = element.decode_one(data[: element.size][:: 1 if order == "little" else -1])
    return Reading(
        (f"{value:,}" if abs(value) < 10**15 else str(value)) if element.is_integer else float_text(value, code),
        element.size,
    )


def _varint(is_zigzag: bool, data: bytes, order: Order) -> Reading:
    """Seven bits a byte. Protobuf has the low ones first, and MIDI the high."""
    size = next((n + 1 for n, byte in enumerate(data[:10]) if byte < 0x80), 0)
    value = sum((byte & 0x7F) << 7 * n for n, byte in enumerate(data[:size][:: 1 if order == "little" else -1]))
    return Reading(f"{value >> 1 ^ -(value & 1) if is_zigzag else value:,}", size) if size else Reading()


def _bits(data: bytes, order: Order) -> Reading:
    return Reading(" ".join(f"{byte:08b}" for byte in data[:2][:: -1 if order == "little" else 1]), len(data[:2]))


def _time(size: int, ticks: int, year: int, data: bytes, order: Order) -> Reading:
    """`ticks` make a second, and count from the start of `year`."""
    seconds = int.from_bytes(data[:size], order, signed=True) // ticks
    try:
        time = datetime.datetime(year, 1, 1) + datetime.timedelta(seconds=seconds)
    except OverflowError:
        return Reading()
    return Reading(time.isoformat(" ") + "Z", size) if len(data) >= size else Reading()


def _dos_time(data: bytes, order: Order) -> Reading:
    day, time = divmod(int.from_bytes(data[:4], order), 1 << 16)
    try:
        own = datetime.datetime(1980 + (day >> 9), day >> 5 & 15, day & 31, time >> 11, time >> 5 & 63, time % 32 * 2)
    except ValueError:
        return Reading()
    return Reading(own.isoformat(" "), 4) if len(data) >= 4 else Reading()


def _text(encoding: str, data: bytes, order: Order) -> Reading:
    """As far as a zero, or what is not text."""
    encoding += f"-{order[0]}e" * (encoding != "utf-8")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        text = data[: error.start].decode(encoding)
    text = text.partition("\0")[0]
    return Reading(printable(text), len(text.encode(encoding)))


TYPES: dict[str, Callable[[bytes, Order], Reading]] = {
    **{
        f"{name}{size * 8}": partial(_number, f"{kind}{size}{'le' * (size > 1)}")
        for size in (1, 2, 4, 8)
        for kind, name in (("u", "uint"), ("s", "int"))
    },
    **{
        name: partial(_number, code)
        for name, code in (("f16", "f2le"), ("bf16", "bf16"), ("f32", "f4le"), ("f64", "f8le"))
    },
    "varint": partial(_varint, False),
    "zigzag varint": partial(_varint, True),
    "bits": _bits,
    "Unix time": partial(_time, 4, 1, 1970),
    "Unix ms": partial(_time, 8, 1000, 1970),
    "FILETIME": partial(_time, 8, 10_000_000, 1601),
    "DOS time": _dos_time,
    "UTF-8": partial(_text, "utf-8"),
    "UTF-16": partial(_text, "utf-16"),
}
