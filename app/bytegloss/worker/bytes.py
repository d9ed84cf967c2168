"""The worker's answers to the tools of the hex pane."""

import itertools
from array import array

from bytegloss.core.node import Node
from bytegloss.core.output import writing
from bytegloss.core.patterns import MAX_MATCHES
from bytegloss.core.progress import Job, Progress, streamed
from bytegloss.core.source import Source
from bytegloss.core.span import Span
from bytegloss.core.walk import trail_at
from bytegloss.core.words import printable
from bytegloss.document import Document
from bytegloss.worker.answers import row_of
from bytegloss.worker.bytes_messages import (
    Chart,
    Find,
    Found,
    Name,
    SaveBytes,
    SetValue,
    Sift,
    Sifted,
    Sum,
    Sums,
    Tabulate,
)
from bytegloss.worker.streams import trail_to_top

MAX_SIFTED = 10_000


def answer(document: Document, question: object) -> Job[object]:
    match question:
        case Find():
            return (yield from _find(document, question))
        case Name(offsets, file):
            return (yield from _names(trail_to_top(document, file)[1], offsets))
        case Sift(text):
            yield from _sift(document, text)
        case Sum(offset, size, file):
            from bytegloss.tools.byte_counts import digests, entropy

            sums, counts = yield from digests(Span.of(_source(document, file), offset, size))
            return Sums(sums, tuple(counts.tolist()), entropy(counts))
        case Chart():
            yield from _chart(document, question)
        case SetValue(path, text):
            from bytegloss.tools.setting import patches_for

            return patches_for(document.root[path], text, document.reader.source)
        case Tabulate(path):
            from bytegloss.tools.array_table import table_of

            table = table_of(document, path)
            yield from streamed(table.load(), table.table)
        case SaveBytes():
            return (yield from _save(document, question))
    return None


def _source(document: Document, file: str | None) -> Source:
    extent = trail_to_top(document, file)[1].extent if file else None
    return extent.source if extent else document.reader.source


def _find(document: Document, question: Find) -> Job[int]:
    from bytegloss.tools.search import Match, search

    waiting, counts = array("q"), [0, 0]

    def note(matches: list[Match], count: int) -> None:
        waiting.extend(itertools.chain.from_iterable(matches))
        counts[1] = count

    def take() -> Found | None:
        news, counts[0] = Found(waiting.tobytes(), counts[1]) if counts[0] != counts[1] else None, counts[1]
        del waiting[:]
        return news

    yield from document.unpack()
    return (yield from streamed(search(_source(document, question.file), question.search, MAX_MATCHES, note), take))


def _names(top: Node, offsets: tuple[int, ...]) -> Job[tuple[str, ...]]:
    names = []
    for offset in offsets:
        trail = yield from trail_at(top, offset, into_tensors=True)
        title = next((f" {node.title}" for node in trail if node.title), "")
        names.append(printable(trail[-1].path + title) if trail and trail[-1].kind != "gap" else "")
    return tuple(names)


def _sift(document: Document, text: str) -> Job[None]:
    from bytegloss.tools.sift import sift

    rows, counts = list[object](), [0, 0]

    def note(trail: list[Node]) -> None:
        counts[1] += 1
        if counts[1] <= MAX_SIFTED:
            rows.append(row_of(trail, document.reader.source))

    def take() -> Sifted | None:
        news, counts[0] = Sifted(tuple(rows), counts[1]) if counts[0] != counts[1] else None, counts[1]
        rows.clear()
        return news

    yield from document.load()
    yield from streamed(sift(document.root, text, note), take)


def _chart(document: Document, question: Chart) -> Job[None]:
    waiting: dict[int, object] = {}

    def take() -> dict[int, object] | None:
        news = waiting.copy()
        waiting.clear()
        return news or None

    if question.each is None:
        # It mostly waits for the check, whose progress says more.
        for progress in streamed(_fields(trail_to_top(document, question.file)[1], question.cells, waiting), take):
            yield Progress("", interim=progress.interim)
    else:
        from bytegloss.tools.byte_counts import survey

        source = _source(document, question.file)
        yield from streamed(survey(source, question.cells, question.each, waiting.__setitem__), take)


def _fields(top: Node, cells: int, found: dict[int, object]) -> Job[None]:
    """Of each cell, the deepest field that is large enough to be seen."""
    size, until = top.extent.size if top.extent else 0, 0
    for cell in range(cells):
        if (offset := size * (2 * cell + 1) // (2 * cells)) >= until:
            trail = yield from trail_at(top, offset)
            large = [node for node in trail[1:] if node.extent and node.extent.size * cells >= size]
            node = (large or trail[:2] or [top])[-1]
            is_gap, is_leaf = node.kind == "gap" or node is top, node.kind not in ("struct", "array")
            colour = None if is_gap else node.role, node.small_shade, printable(node.title or node.path) * (not is_gap)
            until = node.extent.end if is_leaf and node.extent else 0
        found[cell] = colour
        yield Progress("Mapping", offset, size)


def _save(document: Document, order: SaveBytes) -> Job[str]:
    from bytegloss.tools.export import write_bytes

    yield from document.unpack()
    source = _source(document, order.file)
    span = Span.of(source, order.offset, source.size if order.size is None else order.size)
    with writing(order.path, document.inputs, order.force) as file:
        written = yield from write_bytes(span, file)
    return f"Wrote {written} to {order.path}." + " It is not compressed." * bool(
        document.wrappers and order.size is None
    )
