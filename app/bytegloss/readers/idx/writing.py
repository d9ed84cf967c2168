"""Writing some of the items of an IDX file, big-endian whatever they were."""

from __future__ import annotations

from collections.abc import Mapping
from typing import BinaryIO

import numpy

from bytegloss.core.content import Label
from bytegloss.core.elements import Array
from bytegloss.core.items import copy_items
from bytegloss.core.marks import label_as
from bytegloss.core.progress import Job
from bytegloss.core.tensor import Tensor

_TYPE_CODES = {"u1": 8, "i1": 9, "i2": 11, "i4": 12, "f4": 13, "f8": 14}


def header_for(tensor: Tensor, count: int) -> bytes:
    shape = (count, *tensor.shape[1:])
    return bytes([0, 0, _TYPE_CODES[tensor.dtype.str[1:]], len(shape)]) + b"".join(n.to_bytes(4, "big") for n in shape)


def write_items(tensor: Tensor, kept: Array, labels: Mapping[int, Label], file: BinaryIO) -> Job[None]:
    """`labels` take the place of the first element of their items."""
    file.write(header_for(tensor, len(kept)))
    kind, order = tensor.dtype.str[1:], "<" if tensor.layout.element.code.endswith("le") else ">"

    def change(numbers: Array, rows: Array) -> Array:
        values: Array = rows.view(order + kind).astype(">" + kind)
        for at in numpy.flatnonzero(numpy.isin(numbers, list(labels))).tolist():
            values[at, :1] = label_as(labels[int(numbers[at])], kind, int(numbers[at]))
        return values

    yield from copy_items(tensor, kept, file, change)
