"""Whether tensors lie where they can, and hold numbers."""

from collections.abc import Iterator, Sequence

from bytegloss.core.finding import Finding
from bytegloss.core.progress import Job, Progress
from bytegloss.core.source import CHUNK
from bytegloss.core.tensor import Tensor
from bytegloss.core.words import byte_size, counted, number, shortened
from bytegloss.readers.catalogue import Entry


def quoted(name: str) -> str:
    return f"`{shortened(name, 120)}`"


def misplaced(entries: Sequence[Entry], start: int, size: int, alignment: int) -> Iterator[tuple[int, Finding]]:
    """Each fault with the number of its tensor. Those that an early end cuts off share one finding.

    Tensors follow from `start`, with less than `alignment` between them, in a file of `size` bytes.
    """
    reach, holder, cut = start, None, []
    for item, entry in enumerate(entries):
        end = entry.offset + entry.size
        if holder is not None and entry.size and entry.offset < min(reach, size):
            shared = min(reach, end, size) - entry.offset
            message = (
                f"{quoted(entry.name)} overlaps {quoted(holder.name)} by {counted(shared, 'byte')}, "
                "so at least one of them shows values that are not its own."
            )
            yield item, Finding("bad-value", "error", message, entry.path, entry.offset, shared)
        elif end > size and entry.offset >= reach + alignment:
            message = (
                f"{quoted(entry.name)} is out of range: the header puts it from {number(entry.offset)} "
                f"to {number(end)}, but the file has {counted(size, 'byte')}."
            )
            yield item, Finding("bad-value", "error", message, entry.path, min(entry.offset, size))
            continue
        elif end > size and entry.size:
            cut.append(item)
        if end > reach:
            reach, holder = end, entry
    if cut:
        first = entries[cut[0]]
        has = f"has {max(0, size - first.offset):,} of its {counted(first.size, 'byte')}"
        others = f". Missing after it: {counted(len(cut) - 1, 'tensor')}" * (len(cut) > 1)
        message = f"The file ends {byte_size(reach - size)} early: {quoted(first.name)} {has}{others}."
        finding = Finding(
            "truncated", "error", message, first.path, min(first.offset, size), max(0, size - first.offset)
        )
        yield from ((item, finding) for item in cut)


def not_finite(name: str, tensor: Tensor, done: int, total: int) -> Job[Finding | None]:
    """`done` of `total` bytes were checked before this tensor."""
    import numpy

    layout, element = tensor.layout, tensor.layout.element
    nans = infinities = 0
    first, step = None, CHUNK // element.size * element.count
    for start in range(0, 0 if element.is_integer else layout.count, step):
        offset = layout.size_of(start)
        data = tensor.source.read(layout.offset + offset, layout.size_of(min(step, layout.count - start)))
        if not element.is_finite(data):
            values = element.decode(data)
            first = start + int(numpy.isfinite(values).argmin()) if first is None else first
            nans, infinities = nans + int(numpy.isnan(values).sum()), infinities + int(numpy.isinf(values).sum())
        yield Progress("Checking values", done + offset, total)
    if first is None:
        return None
    index = layout.index_of(first)
    kinds = [counted(count, noun) for count, noun in ((nans, "NaN"), (infinities, "infinite value")) if count]
    where = f", {'the first ' * (nans + infinities > 1)}at {list(index)}" * bool(index)
    message = f"{quoted(name)} holds {' and '.join(kinds)} among {counted(layout.count, 'value')}{where}."
    return Finding("bad-value", "warning", message, layout.path_of(index), *layout.extent_of(index))
