"""An explanation of a file, as plain data. The Explain view, the handouts and the worksheets are all made of it."""

from typing import Literal, NamedTuple

from bytegloss.core.node import Role


class Piece(NamedTuple):
    """A field with its first bytes."""

    path: str
    value: str
    offset: int | None
    """None for a computed value."""
    size: int | None
    """None if its end has not been reached."""
    head: bytes
    role: Role
    shade: int

    @property
    def end(self) -> int:
        return (self.offset or 0) + (self.size or 0)


class Part(NamedTuple):
    digits: str
    label: str
    is_own: bool = True
    """False for the bits of a neighbour that shares the bytes."""


class Diagram(NamedTuple):
    caption: str
    parts: tuple[Part, ...]


class Reason(NamedTuple):
    text: str
    about: Literal["place", "size", "count", "presence", "type", "value"]
    causes: tuple[Piece, ...] = ()
    """The fields in the file that decided it."""


class Step(NamedTuple):
    kind: Literal["field", "group", "fold", "gap"]
    """A group is followed by its parts. A fold stands for items that are left out, and has the path of the first."""
    piece: Piece
    name: str
    depth: int
    type: str = ""
    doc: tuple[str, ...] = ()
    workings: tuple[str, ...] = ()
    diagram: Diagram | None = None
    reasons: tuple[Reason, ...] = ()
    faults: tuple[str, ...] = ()
    stream: str = ""
    """What its offset counts in, if not in the document."""
    row_length: int = 0
    """The bytes to show on a line, where they have rows of their own."""
    is_inside: bool = False
    """Whether its bytes belong to the step before too, as an element's do to its tensor."""

    @property
    def place_text(self) -> str:
        offset, size = self.piece.offset, self.piece.size
        if offset is None:
            return "computed" if self.kind == "field" else ""
        length = "" if size is None else f", {size:,} byte{'s' * (size != 1)}"
        return f"offset {offset:,} ({offset:#x}){length}" + f", in {self.stream}" * bool(self.stream)


class Explanation(NamedTuple):
    name: str
    title: str
    headline: str
    doc: tuple[str, ...]
    steps: tuple[Step, ...]
    notes: tuple[str, ...]
    """What is true of the file as a whole, with any problem that has no step."""
    is_damaged: bool
