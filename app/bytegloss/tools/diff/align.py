"""Pairing the elements of two arrays, so that one that was added or removed does not shift the rest."""

from collections.abc import Callable, Hashable

from bytegloss.core.progress import Job, Progress

REACH = 1 << 18
"""The most elements in a row that may be added or removed."""

Mark = Callable[[int], Hashable]
"""What tells an element from others, by its index."""


def next_meeting(ours: range, theirs: range, marks: tuple[Mark, Mark]) -> Job[tuple[int, int]]:
    """How many elements of each to pass over to reach the nearest pair with one mark; else all that were looked at."""
    seen: tuple[dict[Hashable, int], dict[Hashable, int]] = ({}, {})
    for step in range(min(REACH, max(len(ours), len(theirs)))):
        a = marks[0](ours[step]) if step < len(ours) else None
        b = marks[1](theirs[step]) if step < len(theirs) else None
        if a == b:
            return step, step
        if a is not None and a in seen[1]:
            return step, seen[1][a]
        if b is not None and b in seen[0]:
            return seen[0][b], step
        seen[0].setdefault(a, step)
        seen[1].setdefault(b, step)
        if step % 64 == 63:
            yield Progress("Comparing", ours.start, ours.stop)
    return min(REACH, len(ours)), min(REACH, len(theirs))
