"""Checksums and counts of bytes: of a selection, and of each stretch of the map."""

import hashlib
import zlib
from collections.abc import Callable

import google_crc32c
import numpy

from bytegloss.core.byte_classes import CLASSES
from bytegloss.core.elements import Array
from bytegloss.core.progress import Job, Progress
from bytegloss.core.source import Source
from bytegloss.core.span import Span

_SAMPLES = 4
"""The places in a stretch that its sample is taken from."""


def _counts(data: bytes) -> Array:
    return numpy.bincount(numpy.frombuffer(data, numpy.uint8), minlength=256)


def entropy(counts: Array) -> float:
    """In bits a byte, from 0 to 8."""
    shares = counts[counts > 0] / counts.sum()
    return abs(float((shares * numpy.log2(shares)).sum()))


def digests(span: Span) -> Job[tuple[dict[str, str], Array]]:
    """Each in hex, by its name, and how often each byte occurs."""
    crc, crc_c, counts, done = 0, 0, numpy.zeros(256, numpy.int64), 0
    md5, sha256 = hashlib.md5(usedforsecurity=False), hashlib.sha256()
    for chunk in span.chunks():
        crc, crc_c, done = zlib.crc32(chunk, crc), google_crc32c.extend(crc_c, chunk), done + len(chunk)
        md5.update(chunk)
        sha256.update(chunk)
        counts += _counts(chunk)
        yield Progress("Summing", done, span.size)
    sums = {"CRC-32": f"{crc:08x}", "CRC-32C": f"{crc_c:08x}", "MD5": md5.hexdigest(), "SHA-256": sha256.hexdigest()}
    return sums, counts


def survey(source: Source, cells: int, each: int, found: Callable[[int, bytes], object]) -> Job[None]:
    """`found` gets each stretch's number, and then its entropy and its share of each byte class, from 0 to 255.

    Of a stretch that is longer than `each`, only that much is read.
    """
    classes = numpy.frombuffer(CLASSES, numpy.uint8)
    for cell in range(cells):
        start, end = source.size * cell // cells, source.size * (cell + 1) // cells
        counts, is_whole = numpy.zeros(256, numpy.int64), end - start <= each
        places = [start] if is_whole else [start + (end - start) * n // _SAMPLES for n in range(_SAMPLES)]
        for place in places:
            for chunk in Span.of(source, place, end - start if is_whole else each // _SAMPLES).chunks():
                counts += _counts(chunk)
                yield Progress("Mapping", place, source.size)
        shares = numpy.bincount(classes, counts, 5) / counts.sum()
        # A few bytes cannot reach 8 bits, however random they are.
        most = min(8.0, float(numpy.log2(max(2, counts.sum()))))
        found(cell, bytes([round(entropy(counts) / most * 255), *(round(share * 255) for share in shares.tolist())]))
