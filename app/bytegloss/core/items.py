"""Copying some of the items of a tensor, as a cleaned copy of a dataset does."""

from __future__ import annotations

from collections.abc import Callable
from typing import BinaryIO

import numpy

from bytegloss.core.elements import Array
from bytegloss.core.progress import Job, Progress
from bytegloss.core.source import CHUNK
from bytegloss.core.tensor import Tensor


def copy_items(
    tensor: Tensor, kept: Array, file: BinaryIO, change: Callable[[Array, Array], Array] = lambda _, rows: rows
) -> Job[None]:
    """`kept` ascends. `change` gets the numbers of some items and a row of bytes for each, and gives what to write."""
    size = tensor.layout.item_extent(0)[1]
    step = max(1, CHUNK // max(1, size))
    for first in range(0, len(tensor) if size else 0, step):
        if len(numbers := kept[slice(*kept.searchsorted([first, first + step]))]):
            data = tensor.source.read(tensor.layout.item_extent(first)[0], size * (int(numbers[-1]) + 1 - first))
            file.write(
                change(numbers, numpy.frombuffer(data, numpy.uint8).reshape(-1, size)[numbers - first]).tobytes()
            )
        yield Progress("Writing", first, len(tensor))
