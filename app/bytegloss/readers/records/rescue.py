"""Copying the good records of a file."""

from collections.abc import Sequence
from typing import BinaryIO

import numpy

from bytegloss.core.elements import Array
from bytegloss.core.progress import Job, Progress
from bytegloss.core.span import Span
from bytegloss.core.words import counted
from bytegloss.readers.records.index import Index


def good_records(index: Index, items: Sequence[int] | None) -> tuple[Array, str]:
    """Those of `items`, or of all, whose content is not known to be damaged, and those in words."""
    numbers = numpy.arange(index.count) if items is None else numpy.asarray(items, numpy.int64)
    good = numbers[~numpy.isin(numbers, list(index.faults.unusable))]
    dropped = len(numbers) - len(good)
    return good, counted(len(good), "record") + f" (leaving out {dropped:,} with damaged content)" * bool(dropped)


def copy_records(index: Index, numbers: Array, file: BinaryIO) -> Job[None]:
    """Byte for byte. Neighbours are copied together, and padding that the file's end cut off is added."""
    source, starts, ends = index.source, index.offsets[numbers], index.ends(numbers)
    breaks = (numpy.flatnonzero(starts[1:] != ends[:-1]) + 1).tolist()
    total = int((ends - starts).sum())
    for first, last in zip([0, *breaks], [*breaks, len(numbers)], strict=True) if len(numbers) else ():
        start, end = int(starts[first]), int(ends[last - 1])
        for chunk in Span.of(source, start, min(end, source.size) - start).chunks():
            file.write(chunk)
            yield Progress("Writing", file.tell(), total)
        file.write(bytes(max(0, end - source.size)))
