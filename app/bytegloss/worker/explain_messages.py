"""The questions of the Explain view, of handouts and of lessons."""

from typing import NamedTuple

from bytegloss.core.steps import Diagram, Explanation, Part, Piece, Reason, Step
from bytegloss.core.tasks import Task

ANSWERS = (Diagram, Explanation, Part, Piece, Reason, Step)


class Explain(NamedTuple):
    """Answered with an Explanation in which these fields have steps."""

    wanted: tuple[str, ...]


class WriteHandout(NamedTuple):
    path: str
    force: bool
    wanted: tuple[str, ...]
    seed: int | None
    """For a worksheet."""


class Judge(NamedTuple):
    """Answered with what is still wrong, or with nothing if the task is done."""

    task: Task
    offset: int
    size: int
    path: str | None
    file: str | None
