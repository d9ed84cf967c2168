"""The question that the diff view asks, and its answers."""

from typing import NamedTuple

from bytegloss.core.changes import Amounts, Change, Half
from bytegloss.core.content import Unpacked
from bytegloss.core.options import Options

ANSWERS = (Amounts, Half)


class Differ(NamedTuple):
    """With a file that another worker has unpacked. Answered with Changes, and at last with whether it was by field."""

    path: str
    options: Options
    unpacked: Unpacked
    by_bytes: bool


class Changes(NamedTuple):
    more: tuple[Change, ...]
    so_far: int
