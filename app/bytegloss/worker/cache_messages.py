"""The questions that the views of a cache ask, and their answers. A file of None is a lone entry."""

from typing import NamedTuple

from bytegloss.core.shards import (
    Detail,
    DeviceHealth,
    Difference,
    Forged,
    HashPair,
    Health,
    Line,
    Lookup,
    Mismatch,
    Request,
    Side,
    Text,
)

ANSWERS = (Detail, DeviceHealth, Difference, Forged, HashPair, Health, Line, Lookup, Mismatch, Request, Side, Text)


class Assess(NamedTuple):
    """Answered with Health."""


class Describe(NamedTuple):
    """Answered with a Detail."""

    file: str | None


class Recall(NamedTuple):
    """Answered with the Request that an entry was made from."""

    file: str | None


class LookUp(NamedTuple):
    """In the device folder with this number. Answered with a Lookup."""

    request: Request
    device: int


class Compare(NamedTuple):
    """Answered with Differences."""

    path: str


class Contrast(NamedTuple):
    """Answered with the Lines of two entries."""

    paths: tuple[str, ...]


class Collide(NamedTuple):
    """Answered with a Forged."""

    file: str | None
    source: bytes
