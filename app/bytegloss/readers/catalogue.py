"""The tensors of a file as a table."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from bytegloss.core.content import Column, Table
from bytegloss.core.elements import Array
from bytegloss.core.tensor import Tensor
from bytegloss.core.words import number, printable, shape_text, shortened

TENSOR_PATH = "tensors[{}]"


class Entry(NamedTuple):
    name: str
    path: str
    type: str
    shape: tuple[int, ...]
    offset: int
    size: int
    """As declared, whether or not the bytes are there."""
    tensor: Tensor | None
    """None if its values cannot be read."""

    @classmethod
    def of(cls, name: str, tensor: Tensor) -> Entry:
        layout = tensor.layout
        kind, size = layout.element.name, layout.declared_size
        return cls(name, layout.path, kind, layout.declared_shape, layout.offset, size, tensor)


class Catalogue:
    COLUMNS = ("name", "type", "shape", "values", "offset", "size", "problem")
    _TEXT = ("name", "type", "shape", "problem")

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.problems: dict[int, str] = {}

    def table(self) -> Table:
        columns = tuple(
            Column(name, name not in self._TEXT, calm="" if name == "problem" else None) for name in self.COLUMNS
        )
        is_array = not self.entries or self.entries[0].path == TENSOR_PATH.format(0)
        paths = () if is_array else tuple(entry.path for entry in self.entries)
        return Table(len(self.entries), TENSOR_PATH, columns, len(self.problems), "tensor", paths)

    def _value(self, item: int, column: str) -> int | str:
        entry = self.entries[item]
        if column in ("name", "type", "offset", "size"):
            value: int | str = getattr(entry, column)
            return value
        if column == "shape":
            return shape_text(entry.shape) or "scalar"
        return self.problems.get(item, "") if column == "problem" else math.prod(entry.shape)

    def cells(self, item: int) -> tuple[str, ...]:
        values = [(column, self._value(item, column)) for column in self.COLUMNS] if item < len(self.entries) else []
        return tuple(
            printable(shortened(value, 200))
            if isinstance(value, str)
            else f"{value:#x}"
            if column == "offset"
            else number(value)
            for column, value in values
        )

    def words(self, column: str) -> list[str] | None:
        if column not in self._TEXT:
            return None
        return list(dict.fromkeys(str(self._value(item, column)) for item in range(len(self.entries))))

    def column(self, name: str) -> Array:
        import numpy

        values = [self._value(item, name) for item in range(len(self.entries))]
        if (words := self.words(name)) is None:
            return numpy.array([min(int(value), (1 << 63) - 1) for value in values], numpy.int64)
        codes = {word: code for code, word in enumerate(words)}
        return numpy.array([codes[str(value)] for value in values], numpy.int64)
