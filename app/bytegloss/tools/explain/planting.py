"""Damage for a worksheet: changed bytes, each of which has been tried on the real checks."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bytegloss.core.errors import Error
from bytegloss.core.finding import Finding
from bytegloss.core.node import Node
from bytegloss.core.progress import Job
from bytegloss.core.steps import Step
from bytegloss.document import Document
from bytegloss.tools.explain.explain import within

_TRIES, _DECOYS = 24, 3
_LARGEST_CHECKED = 1 << 20
_SECONDS = 3


class Change(NamedTuple):
    offset: int
    value: int
    step: Step
    problem: str = ""


def _problems(document: Document, changes: Sequence[Change], paths: Sequence[str]) -> Job[list[Finding] | None]:
    """Of a large file, those that opening it and reading some fields bring up. None if that takes too long."""
    options = document.reader.context.options
    edits = dict(item for at, data in options.edits for item in enumerate(data, at))
    edits |= {change.offset: change.value for change in changes}
    patches = tuple((at, bytes([edits[at]])) for at in sorted(edits))
    # It shares the document's input, and so is not closed.
    copy = Document(document.input, replace(options, edits=patches), document.choice, is_side=True)
    if _is_small(document) and not (yield from within(copy.check(), _SECONDS)):
        return None
    met = [] if _is_small(document) else [copy.root[path].fault for path in paths if path in copy.root]
    return [finding for finding in (*copy.known_findings(), *filter(None, met)) if finding.severity != "note"]


def _own_bits(node: Node, offset: int) -> int:
    """Of a byte that it may share with other fields."""
    span = node.extent
    own = [n for n in range(8) if span and 0 <= offset * 8 + n - span.start_bit < span.bit_length]
    return sum(1 << (n if node.is_low_bit_first else 7 - n) for n in own)


def _is_small(document: Document) -> bool:
    return document.reader.source.size <= _LARGEST_CHECKED and not document.reader.source.partial


def plant(document: Document, steps: Sequence[Step], shown: dict[int, int], chance: random.Random) -> Job[list[Change]]:
    """One change that breaks the file and, where a full check can show it, a few that do not. Or else none."""
    fields = [step for step in steps if step.piece.offset in shown and step.piece.size and not step.is_inside]
    # Nobody can check a checksum by hand.
    fields = [step for step in fields if step.piece.role != "checksum"]
    paths = [step.piece.path for step in fields]
    before = {finding.message for finding in (yield from _problems(document, (), paths)) or ()}
    harmful, harmless, by_checksum = list[Change](), list[Change](), list[Change]()
    for step in (chance.sample(fields, len(fields)) * _TRIES)[:_TRIES]:
        offset = chance.choice([at for at in range(step.piece.offset or 0, step.piece.end)[:64] if at in shown])
        bits = _own_bits(document.root[step.piece.path], offset)
        change = Change(offset, shown[offset] ^ (chance.randrange(256) & bits or bits), step)
        if any(other.offset == offset for other in harmful + harmless):
            continue
        try:
            found = yield from _problems(document, [*harmless, change], paths)
        except Error:
            continue
        if new := [finding for finding in found or () if finding.message not in before]:
            (by_checksum if new[0].code == "bad-checksum" else harmful).append(change._replace(problem=new[0].message))
        elif found is not None and _is_small(document) and len(harmless) < _DECOYS:
            harmless.append(change)
        if harmful and (len(harmless) == _DECOYS or not _is_small(document)):
            break
    for change in (*harmful, *by_checksum):
        # The key must give what is said of the copy with all its changes.
        others = [other for other in harmless if other.offset != change.offset]
        found = yield from _problems(document, [*others, change], paths)
        if new := [finding for finding in found or () if finding.message not in before]:
            return sorted([*others, change._replace(problem=new[0].message)], key=lambda one: one.offset)
    return []
