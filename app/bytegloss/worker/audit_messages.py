"""The questions of the audit, and their answers."""

from typing import NamedTuple

from bytegloss.core.audit import Balance, Copies, Doubts, Leaks, Likenesses, Means, Suspect
from bytegloss.core.content import Dataset, Label, Unpacked
from bytegloss.core.options import Options
from bytegloss.core.pictures import Frame

ANSWERS = (Balance, Copies, Doubts, Leaks, Likenesses, Means, Suspect)


class Subject(NamedTuple):
    """What the user has chosen of how the grid shows the pictures."""

    kernels: Dataset | None
    frame: Frame | None


class Examine(NamedTuple):
    """Answered as they come with Balance, Membership, Copies, Means, Doubts and Likenesses."""

    subject: Subject
    top: int


class Membership(NamedTuple):
    classes: bytes
    """For each picture a position in `Balance.labels`, or -1, as native 32-bit integers."""


class FindLeaks(NamedTuple):
    """Into a file that another worker has unpacked. Answered with Leaks, early and at the end."""

    subject: Subject
    path: str
    options: Options
    unpacked: Unpacked


class FindLike(NamedTuple):
    subject: Subject
    item: int
    most: int


class LayOut(NamedTuple):
    """Answered again and again with the place of each picture, or NaN, as native complex64."""

    subject: Subject


class Clean(NamedTuple):
    """Answered with what was written, in words and as paths."""

    path: str
    marks: dict[int, Label | None]
    replaced: tuple[str, ...]
    inputs: tuple[str, ...]
