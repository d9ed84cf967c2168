"""One difference between two files, as plain data."""

from typing import Literal, NamedTuple

from bytegloss.core.layout import Layout

MAX_CHANGES = 100_000


class Half(NamedTuple):
    """What one of the files has."""

    field: str | None
    offset: int
    size: int
    value: object
    """A number or a text. Bytes are the hex of their first 64, and anything else is described."""
    text: str


class Amounts(NamedTuple):
    """Of the values that differ in a tensor. `largest` and `mean` leave out those that are not finite."""

    changed: int
    compared: int
    largest: float
    mean: float
    first: tuple[int, ...] | None
    not_finite: int


class Change(NamedTuple):
    kind: Literal["changed", "added", "removed"]
    a: Half | None
    b: Half | None
    message: str
    at: tuple[int, int]
    """Where it lies in each file, or would if that file had it."""
    amounts: Amounts | None = None
    layout: Layout | None = None
    """Of the tensor whose values are those of B less those of A."""

    @property
    def field(self) -> str | None:
        return next(half.field for half in (self.a, self.b) if half)
