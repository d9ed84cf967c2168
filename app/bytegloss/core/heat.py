"""The colours of a heatmap, their limits, and making one dot stand for many values."""

import functools
from typing import NamedTuple

import numpy

from bytegloss.core.elements import Array
from bytegloss.core.pictures import NOT_FINITE

NAN_COLOUR = NOT_FINITE
INFINITY_COLOUR = (0, 225, 130)
SHADES = 253
_STOPS = ("0a2a5e", "1f66b0", "7db4dd", "f6f6f4", "f5b26b", "d2570e", "6b2203")
"""Blue to orange, which colour-blind readers can tell apart. Data of one sign uses half of it."""
_USUAL_SHARE = 0.995
_HEADROOM = 1.5
LARGEST = 1e300
"""Limits stay within this and its inverse, so that their differences and ratios are finite."""


class Limits(NamedTuple):
    low: float
    high: float

    @property
    def is_centred(self) -> bool:
        return self.low < 0 < self.high


def limits_for(sample: Array) -> Limits:
    """As far as the values reach, but not far beyond the bulk of them. Signed data is centred on zero."""
    values = sample[numpy.isfinite(sample)].astype(numpy.float64)
    sizes = numpy.sort(numpy.abs(values[values != 0]))
    if not len(sizes):
        return Limits(-1, 1)
    # Even among a few values the largest does not count as the bulk, or one outlier would be all that shows.
    bulk = min(int(len(sizes) * _USUAL_SHARE), len(sizes) - 1 - (len(sizes) >= 8))
    reach = max(1 / LARGEST, min(float(sizes[-1]), float(sizes[bulk]) * _HEADROOM, LARGEST))
    reach = reach if sample.dtype.kind == "f" else float(numpy.ceil(reach))
    low, high = float(values.min()), float(values.max())
    if low < 0 < high:
        return Limits(-reach, reach)
    # Values that keep well away from zero, as gains near 1 do, would all look alike on a scale from zero.
    floor = float(sizes[0]) if len(sizes) == len(values) and reach / 2 < sizes[0] < reach else 0
    return Limits(floor, reach) if high > 0 else Limits(-reach, -floor)


@functools.cache
def palette() -> Array:
    """Red, green and blue for each shade, then for NaN and for infinity."""
    stops = numpy.array([list(bytes.fromhex(stop)) for stop in _STOPS])
    along = numpy.linspace(0, len(stops) - 1, SHADES)
    shades = numpy.stack([numpy.interp(along, range(len(stops)), channel) for channel in stops.T], axis=1)
    return numpy.vstack([shades.round(), NAN_COLOUR, INFINITY_COLOUR]).astype(numpy.uint8)


def pooled_limits(usual: Limits, dots: Array) -> Limits:
    """The strongest of many values is near the usual limit everywhere, which would make a picture all dark."""
    reach = max(map(abs, limits_for(dots.reshape(-1)[:: dots.size // 65_521 + 1])))
    reach = min(LARGEST, max(-usual.low, usual.high, _HEADROOM * min(reach, max(-usual.low, usual.high) * 2)))
    return Limits(-reach, reach) if usual.is_centred else usual


def shades_of(values: Array, limits: Limits) -> Array:
    """Rows of the palette."""
    middle, (low, high) = SHADES // 2, limits
    exact = numpy.float32 if values.itemsize <= 4 and 1e-30 < max(-low, high) < 1e30 else numpy.float64
    with numpy.errstate(all="ignore"):
        numbers: Array = values.astype(exact)
        if limits.is_centred:
            share = numbers / high if low == -high else numbers / numpy.where(numbers < 0, -low, high)
        else:
            share = ((numbers - low) / (high - low)).clip(0, 1) - (high <= 0)
            # The limits may come from a sample, which had no value of the other sign.
            share = numpy.where(numbers > 0 if high <= 0 else numbers < 0, numbers / max(-low, high), share)
        shades: Array = (share.clip(-1, 1) * middle + (middle + 0.5)).astype(numpy.uint8)
    if values.dtype.kind == "f" and not numpy.isfinite(values).all():
        shades[numpy.isnan(values)], shades[numpy.isinf(values)] = SHADES, SHADES + 1
    return shades


def workable(values: Array) -> Array:
    """numpy cannot negate truth values, and is slow with 16-bit floats."""
    return values.astype({"?": numpy.uint8, "e": numpy.float32}.get(values.dtype.char, values.dtype), copy=False)


def stronger(high: Array, low: Array) -> Array:
    """Whichever lies further from zero. NaN beats all."""
    # The lowest integer of a type has no opposite in it.
    exact = high.dtype if high.dtype.kind == "f" else numpy.float64
    return numpy.where(numpy.isnan(low) | (numpy.abs(low, dtype=exact) > numpy.abs(high, dtype=exact)), low, high)


def pool(values: Array, tall: int, wide: int) -> Array:
    """Of each block, the value furthest from zero. A mean or a sample would lose a single huge weight."""
    if tall == wide == 1:
        return values
    return stronger(*(_reduce(pick, _reduce(pick, values, tall).T, wide).T for pick in (numpy.maximum, numpy.minimum)))


def _reduce(pick: numpy.ufunc, values: Array, rows: int) -> Array:
    if rows == 1:
        return values
    whole = len(values) // rows * rows
    if rows <= 8:  # numpy reduces a short axis slowly.
        parts = [functools.reduce(pick, (values[row:whole:rows] for row in range(rows)))]
    else:
        parts = [pick.reduce(values[:whole].reshape(-1, rows, values.shape[1]), axis=1)]
    if whole < len(values):
        parts.append(pick.reduce(values[whole:], axis=0, keepdims=True))
    return numpy.concatenate(parts)
