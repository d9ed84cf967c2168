"""Encoded pictures: telling them, checking them and decoding them, alone in a file or inside a record."""

from __future__ import annotations

import functools
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from bytegloss.core.content import Tile
from bytegloss.core.elements import Array
from bytegloss.core.errors import Error
from bytegloss.core.finding import Finding
from bytegloss.core.progress import finish
from bytegloss.core.source import MemorySource
from bytegloss.core.span import Span
from bytegloss.core.walk import faults_in
from bytegloss.kaitai.runtime import Blocked
from bytegloss.kaitai.spec import bundled, span_of

SIGNATURES = {"png": b"\x89PNG", "jpeg": b"\xff\xd8\xff"}
MAX_BYTES = 256 << 20
NO_DECODER = Finding(
    "limit",
    "note",
    "Pictures were not decoded, because Qt's system libraries are missing. Their structure was checked.",
)
_CHECK_SIDE = 64


def kind_of(head: bytes) -> str | None:
    return next((kind for kind, signature in SIGNATURES.items() if head.startswith(signature)), None)


@functools.cache
def can_decode() -> bool:
    try:
        import bytegloss.core.images  # noqa: F401
    except ImportError:
        return False
    return True


def structure_faults(span: Span, kind: str) -> list[Finding]:
    """Decoders accept half a picture, so its structure is checked too."""
    try:
        return list(_png_faults(span) if kind == "png" else _jpeg_faults(span))
    except Blocked:
        return finish(faults_in(bundled(kind).parse(span)))


def _png_faults(span: Span) -> Iterator[Finding]:
    for number, chunk in enumerate(bundled("png").start(span).ks_chunks):
        start, stored = span_of(chunk, "type").offset, span_of(chunk, "crc")
        crc = 0
        for data in Span.of(span.source, start, stored.offset - start).chunks():
            crc = zlib.crc32(data, crc)
        if crc != chunk.ks_crc:
            message = f"The CRC of chunk {number:,} is {crc:#010x}, but {chunk.ks_crc:#010x} is stored."
            yield Finding("bad-checksum", "error", message, f"chunks[{number}].crc", stored.offset, 4)


def _jpeg_faults(span: Span) -> Iterator[Finding]:
    root = bundled("jpeg").start(span)
    scan = span_of(root, "scan")
    starts = range(scan.offset, scan.end, 1 << 20)
    reads = (span.source.read(at, min((1 << 20) + 1, scan.end - at)) for at in starts)
    if not root.ks_ends_with_marker and not any(b"\xff\xd9" in data for data in reads):
        yield Finding("truncated", "error", "The coded pixels stop with no end marker.", "scan", scan.end)


def size_of(span: Span) -> tuple[int, int] | None:
    """The height and the width, from the header alone."""
    kind = kind_of(span.read(4))
    try:
        if kind == "png":
            bodies = [bundled(kind).start(span).ks_chunks[0].ks_body]
        else:
            bodies = [segment.ks_body for segment in bundled("jpeg").start(span).ks_segments]
        return next(((body.ks_height, body.ks_width) for body in bodies if hasattr(body, "ks_height")), None)
    except Blocked:
        return None


class Verdict(NamedTuple):
    fault: str
    """Empty for a sound picture."""
    size: tuple[int, int] | None = None


def examine(span: Span) -> Verdict:
    kind = kind_of(span.read(4))
    if kind is None or span.size > MAX_BYTES:
        return Verdict("")
    data = span.read()
    if faults := structure_faults(Span.of(MemorySource(data), 0, len(data)), kind):
        return Verdict(faults[0].message)
    if not can_decode():
        return Verdict("")
    from bytegloss.core.images import decode

    decoded = decode(data, kind, _CHECK_SIDE if kind == "jpeg" else 1 << 30)
    if "allocation limit" in decoded.complaint:
        return Verdict("")
    return Verdict(decoded.complaint and f"The decoder says: {decoded.complaint}.", (decoded.height, decoded.width))


def tile_of(item: int, span: Span, side: int) -> Tile:
    from bytegloss.core.images import decode, to_array

    kind = kind_of(span.read(4))
    if kind is None or span.size > MAX_BYTES:
        return Tile(item, about="no picture" if kind is None else "too large")
    image, height, width, complaint = decode(span.read(), kind, side)
    if image.isNull():
        is_large = "allocation limit" in complaint
        return Tile(item, about="too large" if is_large else "does not decode", is_damaged=not is_large)
    pixels = to_array(image)
    return Tile(item, height, width, pixels.shape, data=pixels.tobytes(), is_damaged=bool(complaint))


def exact_pixels(span: Span) -> Array | None:
    """Rows x columns x channels, at full size and depth. None if it is damaged, or too large."""
    if not can_decode():
        raise Error("decoding pictures needs Qt's system libraries")
    from bytegloss.core.images import decode, to_exact_array

    if (kind := kind_of(span.read(4))) is None or span.size > MAX_BYTES:
        return None
    image, _, _, complaint = decode(data := span.read(), kind, 1 << 30)
    # The quick test is misled by what follows the picture, as a phone's video clip does.
    seems_cut = kind == "jpeg" and b"\xff\xd9" not in data[data.rfind(b"\xff\xda") :]
    is_cut = seems_cut and bool(structure_faults(span, kind))
    return None if image.isNull() or complaint or is_cut else to_exact_array(image)
