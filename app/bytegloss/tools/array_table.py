"""Any array as a table, with the fields of its elements as columns."""

from __future__ import annotations

import csv
import io
import math
from collections.abc import Iterator, Sequence
from typing import BinaryIO

from bytegloss.core.content import Column, Table
from bytegloss.core.elements import Array
from bytegloss.core.errors import Error
from bytegloss.core.node import Node
from bytegloss.core.progress import Job, Progress
from bytegloss.core.words import counted, csv_text, float_text, printable
from bytegloss.document import Document
from bytegloss.readers.base import Reader
from bytegloss.tools.values import value_text

MAX_COLUMNS = 100
_LEVELS = 4
_FIRST, _SPREAD = 64, 192
"""The elements whose fields make the columns: some at the start, and some from all over."""
_SHORT = 256
_VALUE = "value"


class ArrayTable(Reader):
    """It takes the place of a document's reader wherever a table is served."""

    def __init__(self, reader: Reader, array: Node) -> None:
        if array.kind != "array":
            raise Error(
                f"`{array.path or 'The file'}` is not an array."
                + " Export it as a tensor." * (array.tensor is not None)
            )
        super().__init__(reader.context, None)
        self.root = array
        self._columns: dict[str, bool] = {}
        self._sampled = -1
        self._values: dict[str, tuple[Array, list[str] | None]] = {}

    def load(self) -> Job[None]:
        while not self.root.children.complete:
            self.root.children.advance()
            span = self.root.extent
            yield Progress("Reading the array", *((span.end, span.source.size) if span else ()))

    def table(self) -> Table:
        children = self.root.children
        if self._sampled < min(children.known, _FIRST) or (children.complete and self._sampled != children.known):
            self._sampled, spread = children.known, range(_FIRST, children.known, children.known // _SPREAD + 1)
            for item in (*range(min(children.known, _FIRST)), *spread):
                self._learn(self._fields(item))
        columns = (Column("number"), *(Column(name, is_number) for name, is_number in self._columns.items()))
        return Table(children.known, self.root.path + "[{}]", columns, len(columns), "element")

    def _learn(self, fields: dict[str, Node]) -> None:
        for name, node in fields.items():
            if name in self._columns or len(self._columns) < MAX_COLUMNS:
                is_number = node.kind == "value" and node.label is None and not isinstance(node.value, str)
                self._columns[name] = self._columns.get(name, True) and is_number

    def _fields(self, item: int) -> dict[str, Node]:
        element = self.root.children.get(item)
        fields = dict(_leaves(element, "", _LEVELS)) if element.kind == "struct" else {_VALUE: element}
        if element.title:
            fields = {"title": Node("title", "", "value", "str", None, element.title)} | fields
        # The first column has that name.
        return {"number_" if name == "number" else name: node for name, node in fields.items()}

    def cells(self, item: int) -> tuple[str, ...]:
        if item >= self.root.children.known:
            return ()
        fields = self._fields(item)
        return f"{item:,}", *(_shown(fields[name]) if name in fields else "" for name in self._columns)

    def column(self, name: str) -> Job[Array]:
        import numpy

        count = self.root.children.known
        if name == "number":
            return numpy.arange(count)
        if name not in self._values or len(self._values[name][0]) != count:
            is_number, codes, values = self._columns[name], dict[str, int](), list[float]()
            for item in range(count):
                node = self._fields(item).get(name)
                if not is_number:
                    values.append(codes.setdefault(_shown(node) if node else "", len(codes)))
                else:
                    value = node.value if node and node.kind == "value" else None
                    values.append(value + 0 if isinstance(value, int | float) and abs(value) < 1e308 else math.nan)
                if item % 32 == 0:
                    yield Progress(f"Reading {name}", item, count)
            numbers = numpy.array(values)
            self._values[name] = numbers.astype(float) if numbers.dtype == object else numbers, list(codes) or None
        return self._values[name][0]

    def words(self, column: str) -> Sequence[str] | None:
        return self._values[column][1] if column in self._values else None

    def matching(self, label: float) -> Job[Array]:
        found: Array = ((yield from self.column("label")) == label).nonzero()[0]
        return found

    def write_csv(self, items: Sequence[int] | None, file: BinaryIO) -> Job[str]:
        """A first pass finds the fields that only a few elements have."""
        yield from self.load()
        numbers = range(self.root.children.known) if items is None else items
        for done, item in enumerate(numbers):
            self._learn(self._fields(item))
            yield Progress("Finding the columns", done, len(numbers))
        text = io.TextIOWrapper(file, "utf-8", newline="")
        try:
            (table := csv.writer(text)).writerow(["number", *self._columns])
            for done, item in enumerate(numbers):
                fields = self._fields(item)
                table.writerow([item, *(_exact(fields[name]) if name in fields else "" for name in self._columns)])
                yield Progress("Writing", done, len(numbers))
        finally:
            text.detach()
        cut = f" (the limit is {MAX_COLUMNS})" * (len(self._columns) == MAX_COLUMNS)
        return f"{counted(len(numbers), 'row')} of {counted(len(self._columns), 'field')}{cut}"


def table_of(document: Document, path: str) -> ArrayTable:
    """The last one is kept, with the columns that it has read."""
    table = document.kept(
        ArrayTable, (document.revision, path), lambda: ArrayTable(document.reader, document.root[path])
    )
    table.table()
    return table


def _leaves(node: Node, prefix: str, levels: int) -> Iterator[tuple[str, Node]]:
    for child in node.children:
        if child.kind == "struct" and levels and child.extent is not None:
            yield from _leaves(child, f"{prefix}{child.name}.", levels - 1)
        elif child.kind != "gap":
            yield prefix + child.name, child


def _text_in(node: Node) -> str | None:
    """A text, the name of an enum's value, or a few bytes that are text."""
    if node.kind == "value":
        return node.label or (node.value if isinstance(node.value, str) else None)
    head, length = node.head(_SHORT) if node.kind == "bytes" and node.tensor is None else (b"", 0)
    text = head.decode(errors="replace")
    return text if 1 < length <= _SHORT and text.isprintable() and "\ufffd" not in text else None


def _shown(node: Node) -> str:
    return value_text(node) if (text := _text_in(node)) is None else printable(text[:_SHORT])


def _exact(node: Node) -> object:
    if (text := _text_in(node)) is not None:
        return csv_text(text)
    if node.kind == "value":
        return float_text(node.value, node.type) if isinstance(node.value, float) else node.value
    head, length = node.head(_SHORT) if node.kind == "bytes" else (b"", 0)
    return head.hex(" ") if 0 < length <= _SHORT else csv_text(value_text(node))
