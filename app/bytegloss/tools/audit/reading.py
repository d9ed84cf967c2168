"""One pass over the pixels, which keeps a digest and a thumbnail of each picture."""

from __future__ import annotations

import hashlib

import numpy

from bytegloss.core.elements import Array
from bytegloss.core.errors import LimitError
from bytegloss.core.progress import Job, Progress
from bytegloss.tools.audit.features import describe, plain, resampler
from bytegloss.tools.audit.pictures import Batch, Pictures

MAX_PICTURES = 5_000_000
MOST_MEANS = 200
SOUND, BLANK, NOT_FINITE, UNREADABLE, NO_PICTURE = 0, 1, 2, 4, 8
_TINT = 4
_OFF_SCALE = 8


def side_for(size: tuple[int, int]) -> int:
    """Small pictures are kept as they are, since resampling blurs them."""
    return min(32, max(8, -(-max(size) // 4) * 4))


class Reading:
    def __init__(self, pictures: Pictures, side: int, mean_of: Array | None = None) -> None:
        """`mean_of` gives the mean picture that each picture goes into, or -1."""
        if (count := pictures.count) > MAX_PICTURES:
            raise LimitError(f"An audit takes up to {MAX_PICTURES:,} pictures, and there are {count:,}.")
        self._pictures, self.side, self._mean_of = pictures, side, mean_of
        self.states, self.digests = numpy.zeros(count, numpy.uint8), numpy.zeros(count, "S16")
        self.sizes = numpy.zeros((count, 2), numpy.int32)
        self.thumbnails = numpy.zeros((count, side, side), numpy.uint8)
        """Each from its own darkest to its own brightest."""
        self._ranges, self._tints = numpy.zeros((count, 2), "f4"), numpy.zeros((count, 2, _TINT, _TINT), "f2")
        self.sums, self.summed = numpy.zeros((MOST_MEANS, 3, side, side)), numpy.zeros(MOST_MEANS)

    @property
    def readable(self) -> Array:
        return numpy.flatnonzero(self.states < UNREADABLE)

    def run(self) -> Job[None]:
        for batch in self._pictures.batches():
            if batch.values is None:
                self.states[batch.first] = UNREADABLE if batch.is_damaged else NO_PICTURE
            else:
                with numpy.errstate(all="ignore"):
                    self._take(batch, batch.values)
            yield Progress("Reading pictures", batch.first, self._pictures.count)

    def _take(self, batch: Batch, values: Array) -> None:
        part, (height, width) = slice(batch.first, batch.first + len(values)), values.shape[1:3]
        self.sizes[part], self.digests[part] = (height, width), [_digest(one) for one in values]
        corner, is_float = values[:, :1, :1], values.dtype.kind == "f"
        is_same = (values == corner) | (numpy.isnan(values) & numpy.isnan(corner)) if is_float else values == corner
        self.states[part] = is_same.all(axis=(1, 2, 3)) * BLANK
        if is_float:
            self.states[part] += ~numpy.isfinite(values).all(axis=(1, 2, 3)) * numpy.uint8(NOT_FINITE)
        small = self._shrunk(values, batch.levels)
        grey = small.mean(axis=1)
        low, high = grey.min(axis=(1, 2), keepdims=True), grey.max(axis=(1, 2), keepdims=True)
        self.thumbnails[part] = (grey - low) / numpy.maximum(high - low, 1e-12) * 255 + 0.5
        self._ranges[part] = numpy.hstack([low, high])[..., 0]
        if small.shape[1] == 3:
            coarse = resampler(self.side, _TINT) @ small @ resampler(self.side, _TINT).T
            self._tints[part] = (coarse[:, :2] - coarse[:, 1:]).clip(-1, 1)
        for mean in numpy.unique(self._mean_of[part]) if self._mean_of is not None else ():
            if mean >= 0 and self._mean_of is not None:
                own = small[self._mean_of[part] == mean]
                self.sums[mean] += own.clip(0, 1).sum(axis=0)
                self.summed[mean] += len(own)

    def _shrunk(self, values: Array, levels: tuple[float, float]) -> Array:
        """Pictures x 1 or 3 channels x side x side, with black 0 and white 1."""
        # Beyond this, every few pixels say as much as all of them.
        down, across = (max(1, size // (16 * self.side)) for size in values.shape[1:3])
        values, (low, high) = values[:, ::down, ::across].transpose(0, 3, 1, 2), levels
        if values.dtype.kind == "f" or values.itemsize > 2:
            planes = (
                numpy.nan_to_num((values / numpy.float64(2) - low / 2) / (high / 2 - low / 2)).clip(-9, 9).astype("f4")
            )
        else:
            planes = (values - numpy.float32(low)) / numpy.float32(high - low)
        planes = planes[:, :3] * planes[:, 3:] if planes.shape[1] == 4 else planes
        if planes.shape[2:] == (self.side, self.side):
            return numpy.asarray(planes)
        return numpy.asarray(resampler(planes.shape[2], self.side) @ planes @ resampler(planes.shape[3], self.side).T)

    def is_off_scale(self, items: Array) -> Array:
        """Whether the values of each are many times those of most, as when one picture has not been divided by 255."""
        reach = abs(self._ranges[items]).max(axis=1)
        return numpy.asarray(reach > _OFF_SCALE * numpy.quantile(reach, 0.9))

    def plain(self, items: Array) -> Array:
        return plain(self.thumbnails[items])

    def described(self, items: Array) -> Array:
        low, high = self._ranges[items].T[:, :, None, None]
        grey = self.thumbnails[items] * ((high - low) / numpy.float32(255)) + low
        return describe(grey, self._tints[items].astype(numpy.float32))


def _digest(values: Array) -> bytes:
    """Of the size and the values. It is the same whatever type holds them, and for grey that is stored as colour."""
    if values.shape[2] == 3 and (values[0, 0] == values[0, 0, 0]).all() and (values == values[..., :1]).all():
        values = values[..., :1]
    if values.dtype.char != "B":
        small, wide = values.astype(numpy.uint8), values.astype(numpy.float64) + 0.0
        is_wide = values.dtype.kind in "iu" and values.itemsize == 8 and abs(wide).max() >= 2**53
        values = small if (small == values).all() else values if is_wide else numpy.where(wide == wide, wide, numpy.nan)
    digest = hashlib.sha256(f"{values.shape} {values.dtype}".encode())
    digest.update(numpy.ascontiguousarray(values).data)
    return digest.digest()[:16]
