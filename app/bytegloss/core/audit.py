"""What an audit has found, as plain data. Pictures go by their numbers in the file."""

from typing import NamedTuple

from bytegloss.core.content import Classes, Label, label_text
from bytegloss.core.words import counted

Pair = tuple[int, int]
CAUTION = "These are suggestions, from a simple model of the pictures. Look before you change a label."


class Balance(NamedTuple):
    items: int
    labels: tuple[Label, ...] = ()
    counts: tuple[int, ...] = ()
    unlabelled: int = 0
    """In a file that has labels."""
    is_sorted: bool = False
    why_no_labels: str = ""


def balance_words(found: Balance, classes: Classes) -> str:
    if not found.counts:
        return found.why_no_labels or "none"
    ranked = sorted(zip(found.counts, found.labels, strict=True))
    if ranked[0][0] == ranked[-1][0]:
        return f"{len(ranked):,}, of {counted(ranked[0][0], 'picture')}" + " each" * (len(ranked) > 1)
    low, high = (
        f"{count:,} ({classes.names.get(label) or f'label {label_text(label)}'})"
        for count, label in (ranked[0], ranked[-1])
    )
    return f"{len(ranked):,}, of {low} to {high} pictures"


class Copies(NamedTuple):
    """What one reading of the pixels shows."""

    duplicates: tuple[tuple[int, ...], ...]
    conflicts: tuple[int, ...]
    """The positions in `duplicates` of the groups whose labels differ."""
    blank: tuple[int, ...]
    unreadable: tuple[int, ...]
    not_finite: tuple[int, ...]
    odd_sizes: tuple[int, ...]
    usual_size: tuple[int, ...]


class Means(NamedTuple):
    """The mean picture of each of the commonest classes, as bytes: side x side x 3."""

    labels: tuple[Label, ...]
    side: int
    pixels: bytes


class Likenesses(NamedTuple):
    near_duplicates: tuple[Pair, ...]
    """The most alike first. Of identical pictures, only the first takes part."""
    outliers: tuple[int, ...]
    """The oddest first."""


class Suspect(NamedTuple):
    item: int
    label: Label
    suggested: Label
    score: float
    """From 0 to 1. Above a half, the other pictures speak more for the suggestion than for the label."""
    neighbours: tuple[int, ...]


class Doubts(NamedTuple):
    suspects: tuple[Suspect, ...]
    agreement: float | None
    """The share of labels that the model gives too, without having seen them."""
    why_none: str = ""


class Leaks(NamedTuple):
    """Each pair is a picture here and one in the other file."""

    exact: tuple[Pair, ...]
    near: tuple[Pair, ...] | None
    """None until it is known."""
    unreadable: int
    """Of the other file."""
