"""All that passes between the window and its worker.

These are named tuples because making this many dataclasses would slow the start of both processes.
"""

from typing import Literal, NamedTuple

from bytegloss.core.content import Dataset, Layer, Query, Switch, Table, Unpacked
from bytegloss.core.finding import Finding
from bytegloss.core.layout import Layout
from bytegloss.core.node import Kind, Role
from bytegloss.core.options import Options
from bytegloss.core.progress import Progress
from bytegloss.core.source import Recipe

# Orders. The worker replies with news.


class Open(NamedTuple):
    """Read a file, or read it again with other options."""

    path: str
    options: Options
    scratch: str
    unpacked: Unpacked | None = None
    inner_name: str | None = None
    secrets: dict[str, tuple[str, str]] | None = None


class Download(NamedTuple):
    """The user agrees to what was last Offered."""


class Cancel(NamedTuple):
    number: int | None = None
    """The question to drop. None drops all the long work."""


# News.


class Overview(NamedTuple):
    unpacked: Unpacked
    options: Options
    revision: int
    format: str | None
    title: str
    headline: str
    remarks: tuple[str, ...]
    switches: tuple[Switch, ...]
    tensors: tuple[tuple[str, str], ...]
    """The name and the field of each."""
    tensor: Layout | None
    """The one to show first."""
    layers: tuple[Layer, ...]
    cache: str | None
    spec: str | None
    """The file of the spec that it is read with."""
    formats: tuple[tuple[str, str], ...]
    """The id and the title of each bundled format of a file."""
    specs: tuple[tuple[str, str], ...]
    """The id and the file of each one in the spec folders."""
    dataset: Dataset | None
    table: Table | None
    inputs: tuple[str, ...]
    findings: tuple[Finding, ...]
    stage: Literal["opened", "loaded", "checked"]


class Status(NamedTuple):
    progress: Progress | None


class Offered(NamedTuple):
    """A job waits for leave to download. With no title, none does."""

    title: str = ""
    size: int | None = None
    is_check: bool = False
    """Whether it is the check, which nobody has asked for."""
    has_check: bool = False
    """Whether the check waits, first or not."""


class Failure(NamedTuple):
    message: str


class SpecFault(NamedTuple):
    """The spec cannot be used, and the document is as it was."""

    message: str
    path: str
    line: int


# Questions, each followed by its answer.


class Numbered(NamedTuple):
    """A question or its answer. An answer whose number is no longer awaited is stale."""

    number: int
    body: object


class Interim(NamedTuple):
    """A part of an answer, with more to come."""

    body: object


class Row(NamedTuple):
    name: str
    path: str
    kind: Kind
    type: str
    text: str
    offset: int | None
    """None if the field has no bytes in the document's own source."""
    size: int | None
    bits: tuple[int, int] | None
    role: Role
    shade: int
    has_parts: bool
    is_computed: bool
    is_damaged: bool
    is_minor: bool
    title: str
    stream: str | None
    """What its offset counts in, if not in the document."""


class ListRows(NamedTuple):
    path: str
    start: int
    stop: int
    only_if_all: bool = False
    """Then an array that goes on past `stop` is only counted."""


class Listing(NamedTuple):
    rows: tuple[Row, ...]
    known: int
    complete: bool
    is_struct: bool


class Locate(NamedTuple):
    """A field by its path, or else the deepest one that holds all of a range."""

    path: str | None
    offset: int = 0
    size: int = 0
    file: str | None = None
    """In a folder, the file that the range lies in."""


class Member(NamedTuple):
    """A file in a folder, or the output of a `process`."""

    file: str
    path: str
    """Its field."""
    recipe: Recipe


class Located(NamedTuple):
    trail: tuple[Row, ...]
    doc: str
    workings: tuple[str, ...]
    tensor: Layout | None
    """The one that the field is, or lies in."""
    at: tuple[int, ...]
    """The field's index in that tensor."""
    why_no_values: str
    member: Member | None
    declared: tuple[str, int]
    """The spec and the line."""


class Run(NamedTuple):
    """The bytes of one field, for the hex pane to colour."""

    start: int
    end: int
    path: str
    kind: Kind
    role: Role
    shade: int
    period: int = 0
    """The size of a tensor's items, which alternate in colour."""


class Colour(NamedTuple):
    start: int
    end: int
    file: str | None


class Runs(NamedTuple):
    runs: tuple[Run, ...]


class Arrange(NamedTuple):
    """Answered with the numbers of the items, as native 32-bit integers."""

    query: Query
    total: int


class Count(NamedTuple):
    """Answered with the bars of a histogram: for each a name, a count, and the filter that selects it."""

    query: Query
    total: int
    column: str


class Cells(NamedTuple):
    """Answered with the texts of each item's row."""

    items: tuple[int, ...]
    array: str | None = None


class Tiles(NamedTuple):
    """Answered with a Tile for each item."""

    items: tuple[int, ...]
    side: int


class Fetch(NamedTuple):
    """Answered with those blocks of a remote file."""

    path: str
    blocks: tuple[int, ...]
    size: int


class Enter(NamedTuple):
    """Answered with an Inner, or with the path of a file."""

    path: str


class Inner(NamedTuple):
    """Bytes to open as a document of their own."""

    title: str
    recipe: Recipe
    format: str | None
    fault: Finding | None
