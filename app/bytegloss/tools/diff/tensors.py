"""How much two tensors differ."""

from dataclasses import dataclass, replace
from typing import Any

import numpy

from bytegloss.core.changes import Amounts
from bytegloss.core.elements import Array
from bytegloss.core.layout import Layout
from bytegloss.core.progress import Job, Progress
from bytegloss.core.tensor import Tensor

_STEP = 1 << 18


@dataclass(frozen=True, eq=False, repr=False)
class Delta(Tensor):
    """The values of `other` less this tensor's own. Each still leads to this tensor's bytes."""

    other: Tensor

    @property
    def dtype(self) -> numpy.dtype[Any]:
        return numpy.dtype(numpy.float64)

    def flat(self, start: int, stop: int) -> Array:
        ours = Tensor.flat(self, start, stop)
        if self.other.layout.steps == self.layout.steps:
            theirs = self.other.flat(start, start + len(ours))
        else:
            index = numpy.unravel_index(start + numpy.arange(len(ours)), self.shape, "CF"[self.layout.column_major])  # type: ignore[call-overload]
            numbers = numpy.dot(self.other.layout.steps, index)
            theirs = self.other.gather(numbers, numpy.zeros(1, int))[:, 0]
        with numpy.errstate(all="ignore"):
            (high, low), (other_high, other_low) = _halves(ours), _halves(theirs)
            delta: Array = (other_high - high) + (other_low - low)
        delta[((high == other_high) & (low == other_low)) | ((ours != ours) & (theirs != theirs))] = 0
        return delta


def _halves(values: Array) -> tuple[Array, Array | float]:
    """Two floats that add up to each value. One cannot hold all 64-bit integers."""
    if values.dtype.kind not in "iu" or values.itemsize < 8:
        return values.astype(numpy.float64), 0.0
    return (values >> 11).astype(numpy.float64) * 2048, (values & 2047).astype(numpy.float64)


def delta_of(a: Tensor, b: Tensor) -> Delta | None:
    """Over the items that both have. None if their shapes differ in more than that."""
    layout = a.layout
    if a.shape != b.shape:
        if not (layout.has_items and b.layout.has_items) or a.shape[1:] != b.shape[1:]:
            return None
        layout = replace(layout, declared_shape=(min(a.shape[0], b.shape[0]), *a.shape[1:]))
    return Delta(a.source, replace(layout, name=f"{layout.name}, changes", view="heatmap"), b)


def described(delta: Delta) -> Layout | None:
    """From which the heatmap's questions can make it again."""
    recipe = delta.other.source.recipe
    return None if recipe is None else replace(delta.layout, subtracted_from=(recipe, delta.other.layout))


def amounts_of(delta: Delta) -> Job[Amounts]:
    count, changed, finite, largest, total, first = delta.layout.count, 0, 0, 0.0, 0.0, None
    for start in range(0, count, _STEP):
        values = delta.flat(start, start + _STEP)
        if len(odd := values.nonzero()[0]):
            first = delta.layout.index_of(start + int(odd[0])) if first is None else first
            sizes = numpy.abs(values[odd])
            sizes = sizes[numpy.isfinite(sizes)]
            changed, finite = changed + len(odd), finite + len(sizes)
            largest, total = max(largest, float(sizes.max(initial=0))), total + float((sizes / count).sum())
        yield Progress("Comparing", delta.layout.offset + delta.layout.size_of(start), delta.source.size)
    return Amounts(changed, count, largest, min(largest, total * (count / max(1, finite))), first, changed - finite)
