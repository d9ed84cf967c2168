"""The questions that the spec workbench asks, and their answers."""

from typing import NamedTuple


class WarmUp(NamedTuple):
    """Start the compiler, since an edit is likely."""


class Cover(NamedTuple):
    """Answered with Covered."""


class Covered(NamedTuple):
    share: float
    unexplained: int
    gaps: tuple[tuple[int, int], ...]


class AtLine(NamedTuple):
    """Answered with the path of a field that a line of the spec declares, as near to another as can be, or None."""

    line: int
    near: str


class Declare(NamedTuple):
    """Answered with the spec's text with a field for these bytes in it, and the line of that field."""

    offset: int
    size: int
    file: str | None
