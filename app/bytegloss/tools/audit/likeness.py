"""Which neighbours are the same picture but for noise, brightness, size or a shift by a pixel; and which have none."""

import numpy

from bytegloss.core.audit import Pair
from bytegloss.core.elements import Array
from bytegloss.core.progress import Job, Progress
from bytegloss.tools.audit.features import plain

SURELY, AT_MOST = 0.06, 0.3
"""How far apart thumbnails of one brightness and contrast are: from 0, when they are alike, to 2."""
NEARER = 0.45
"""In between, they must be this much nearer than their other neighbours."""
SHIFTED = 2
_BATCH = 512
FENCE = 3.5
"""In deviations, as the median one estimates them."""


def _apart(a: Array, b: Array) -> Array:
    return numpy.asarray(numpy.sqrt((2 - 2 * numpy.einsum("ij,ij->i", a, b)).clip(0)))


def _apart_shifted(ours: Array, theirs: Array) -> Array:
    """The least, over shifts of one pixel, of what both then show."""
    side, inner = ours.shape[1], plain(ours[:, 1:-1, 1:-1]).reshape(len(ours), ours.shape[1] - 2, -1)
    wide = theirs.astype(numpy.float32)
    windows = [(slice(None), slice(y, y + side - 2), slice(x, x + side - 2)) for y in range(3) for x in range(3)]
    products = numpy.stack([numpy.einsum("ijk,ijk->i", inner, wide[window]) for window in windows])
    best = numpy.lib.stride_tricks.sliding_window_view(theirs, (side - 2, side - 2), (1, 2))
    down, across = divmod(products.argmax(axis=0), 3)
    return _apart(inner.reshape(len(ours), -1), plain(best[numpy.arange(len(ours)), down, across]))


def near_pairs(
    ours: Array, items: Array, theirs: Array, neighbours: Array, kin: Array
) -> Job[list[tuple[float, Pair]]]:
    """Pairs, with how far apart. For each of our `items`, `neighbours` has some of theirs, or -1.

    The first few are also tried shifted. The last stand for what is usual, unless its `kin` among ours are nearer.
    """
    found: list[tuple[float, Pair]] = []
    for start in range(0, len(items), _BATCH):
        own, others = items[start : start + _BATCH], neighbours[start : start + _BATCH]
        flat, is_there = plain(ours[own]), others >= 0
        apart = numpy.stack([_apart(flat, plain(theirs[column])) for column in others.T], axis=1)
        apart[~is_there] = numpy.inf
        at_home = [numpy.where(c >= 0, _apart(flat, plain(ours[c])), numpy.inf) for c in kin[start : start + _BATCH].T]
        usual = numpy.minimum(apart[:, -2:].mean(axis=1), numpy.mean(at_home, axis=0))[:, None]
        for column in range(SHIFTED):
            # The best of nine tries flatters pictures that are only similar.
            shifted = 2 * _apart_shifted(ours[own], theirs[others[:, column]])
            apart[:, column] = numpy.where(is_there[:, column], numpy.minimum(apart[:, column], shifted), numpy.inf)
        rows, columns = (apart < (usual * NEARER).clip(SURELY, AT_MOST)).nonzero()
        pairs = zip(own[rows].tolist(), others[rows, columns].tolist(), strict=True)
        found += zip(apart[rows, columns].tolist(), pairs, strict=True)
        yield Progress("Comparing neighbours", start, len(items))
    return found


def oddness(values: Array, least_spread: float | None = None) -> Array:
    """How many deviations each lies above the median. They count as at least a tenth of that, unless it is given."""
    middle = float(numpy.median(values))
    spread = max(1.4826 * float(numpy.median(abs(values - middle))), least_spread or middle / 10, 1e-6)
    return (values - middle) / spread


def odd_sizes(sizes: Array) -> tuple[Array, tuple[int, ...]]:
    """Their positions, and the commonest size. Where sizes vary anyway, only a far area or proportion is odd."""
    if not len(sizes):
        return numpy.zeros(0, int), ()
    codes, firsts, counts = numpy.unique(
        sizes[:, 0].astype("i8") << 32 | sizes[:, 1], return_index=True, return_counts=True
    )
    usual = sizes[firsts[counts.argmax()]]
    if counts.max() > 0.8 * len(sizes) or len(codes) == 2 < counts.max() * 3 / len(sizes):
        return numpy.flatnonzero((sizes != usual).any(axis=1)), tuple(usual.tolist())
    logs = numpy.log(sizes)
    measures = (sign * measure for measure in (logs.sum(axis=1), logs[:, 0] - logs[:, 1]) for sign in (1, -1))
    return numpy.flatnonzero(numpy.max([oddness(measure, 0.3) for measure in measures], axis=0) > FENCE), ()
