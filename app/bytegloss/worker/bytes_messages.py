"""The questions that the tools of the hex pane ask, and their answers. A file of None is the document itself."""

from typing import NamedTuple

from bytegloss.core.patterns import Search


class Find(NamedTuple):
    """Answered with Found, as often as there are more, and at last with the count."""

    search: Search
    file: str | None


class Found(NamedTuple):
    matches: bytes
    """The offset and the size of each, as native 64-bit integers."""
    so_far: int


class Name(NamedTuple):
    """Answered with the field at each offset."""

    items: tuple[int, ...]
    file: str | None


class Sift(NamedTuple):
    """Answered with Sifted, as often as there are more."""

    text: str


class Sifted(NamedTuple):
    rows: tuple[object, ...]
    so_far: int


class Sum(NamedTuple):
    """Answered with Sums."""

    offset: int
    size: int
    file: str | None


class Sums(NamedTuple):
    digests: dict[str, str]
    counts: tuple[int, ...]
    entropy: float


class Chart(NamedTuple):
    """Answered with the cells of the map that are new, by number, as often as there are more."""

    cells: int
    each: int | None
    """How many bytes of each cell to read. None asks for its field instead: the role, the shade and the path."""
    file: str | None


class SetValue(NamedTuple):
    """Answered with the Patches that do it."""

    path: str
    text: str


class Tabulate(NamedTuple):
    """Answered with a Table, as often as it has grown."""

    path: str


class SaveBytes(NamedTuple):
    """Answered with a message."""

    offset: int
    size: int | None
    """None for all that there is."""
    file: str | None
    path: str
    force: bool
