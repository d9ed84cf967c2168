"""The worker's answer to each kind of question, as a job."""

import importlib
import time
from collections.abc import Callable, Sequence
from functools import partial

from bytegloss.core.content import Tile
from bytegloss.core.node import Node
from bytegloss.core.output import Export
from bytegloss.core.progress import Job, Progress
from bytegloss.core.source import JoinedSource, Source
from bytegloss.core.walk import leaves_in, trail_at, trail_to
from bytegloss.core.words import printable
from bytegloss.document import Document
from bytegloss.kaitai.nodes import is_bit_field
from bytegloss.readers.base import Reader
from bytegloss.tools.arrange import arrange, histogram
from bytegloss.tools.meaning import work_out
from bytegloss.tools.values import value_text
from bytegloss.worker.messages import (
    Arrange,
    Cells,
    Colour,
    Count,
    Enter,
    Fetch,
    Inner,
    Listing,
    ListRows,
    Locate,
    Located,
    Row,
    Run,
    Runs,
    Tiles,
)
from bytegloss.worker.streams import member_of, stream_of, trail_to_top

_LISTING_SECONDS = 0.05
_GAP_SECONDS = 0.005
"""Once all its fields are known, the root waits only this long for gaps. The check will turn up the rest."""


def answer(document: Document, question: object) -> Job[object]:
    match question:
        case ListRows():
            return (yield from _list_rows(document, question))
        case Locate():
            return (yield from _locate(document, question))
        case Colour():
            return (yield from _colour(document, question))
        case Arrange():
            yield from document.load()
            return (yield from arrange(_listing(document, question.query.array), question.query, question.total))
        case Count():
            return (yield from histogram(_listing(document, question.query.array), *question))
        case Cells():
            table = (reader := _listing(document, question.array)).table()
            reader.expect(question.items, False)
            return (yield from _each(reader.cells, question.items, table.total if table else 0, lambda _: ()))
        case Tiles():
            served = (dataset := document.reader.dataset()) and dataset.served
            document.reader.expect(question.items, True)
            make = partial(document.reader.tile, side=question.side)
            return (yield from _each(make, question.items, served.total if served else 0, Tile))
        case Fetch(path, blocks, size):
            source = document.input.originals[path]
            source.expect((number * size, size) for number in blocks)
            return tuple(source.read(number * size, size) for number in blocks)
        case Enter():
            return (yield from _enter(document, question.path))
        case Export():
            from bytegloss.tools.export import export

            return (yield from export(document, question))
    # A view that may never be shown has its questions in NAME_messages, and their answers in NAME.
    module = importlib.import_module(type(question).__module__.removesuffix("_messages"))
    return (yield from module.answer(document, question))


def _listing(document: Document, array: str | None) -> Reader:
    if array is None:
        return document.reader
    from bytegloss.tools.array_table import table_of

    return table_of(document, array)


def _each(
    make: Callable[[int], object], items: tuple[int, ...], total: int, blank: Callable[[int], object]
) -> Job[tuple[object, ...]]:
    """The file may have been read again since the window asked, and have fewer items now."""
    made = []
    for item in items:
        made.append((make if item < total else blank)(item))
        yield Progress("Reading", len(made), len(items))
    return tuple(made)


def _enter(document: Document, path: str) -> Job[Inner | str]:
    if (file := document.reader.file_to_open(document.root.trail(path))) is not None:
        return file
    title, span, format_id, fault = yield from document.reader.enter(document.root.trail(path))
    recipe = JoinedSource(span.source, [(span.offset, span.size)]).recipe
    recipe = recipe or JoinedSource(document.input.kept(span), [(0, span.size)]).recipe
    assert recipe is not None
    return Inner(title, recipe, format_id, fault)


def row_of(trail: Sequence[Node], source: Source) -> Row:
    node, stream = trail[-1], stream_of(trail)
    text = value_text(node)
    span = node.extent if stream else node.extent and node.extent.within(source)
    fault = node.fault
    return Row(
        name=printable(node.name),
        title=printable(node.title),
        is_minor=node.is_minor,
        stream=stream and stream[0],
        path=node.path,
        kind=node.kind,
        type=printable(node.type),
        text=text,
        offset=span.offset if span else None,
        size=span.size if span and node.ended else None,
        bits=span.bits if span and is_bit_field(node) else None,
        role=node.role,
        shade=node.small_shade,
        has_parts=node.kind == "struct" or node.parts.known > 0 or not node.parts.complete,
        is_computed=node.is_instance and (node.extent is None or (node.ended and not node.extent.bit_length)),
        is_damaged=fault is not None and not (source.partial and fault.code == "truncated"),
    )


def _list_rows(document: Document, question: ListRows) -> Job[Listing]:
    """What can be read in a moment. The window asks again while a listing is incomplete."""
    is_far = document.download != 0
    if is_far and question.path:
        # A side file may spare the scan.
        yield from document.load()
    *_, node = trail = document.root.trail(question.path)
    parts, began = node.parts, time.monotonic()
    # Nothing is downloaded only to learn whether more fields turn up.
    while not (parts.listed if is_far else parts.complete) and parts.known <= question.stop:
        if time.monotonic() - began > (_GAP_SECONDS if parts.listed and not question.path else _LISTING_SECONDS):
            break
        parts.advance()
        yield Progress("Reading fields")
    known, complete = parts.known, parts.complete
    wanted = range(known) if node.kind == "struct" else range(question.start, min(question.stop, known))
    if question.only_if_all and node.kind != "struct" and known > question.stop:
        wanted = range(0)
    if is_far and (table := document.reader.table()) is not None and table.path == node.path + "[{}]":
        document.reader.expect(wanted, False)
    rows = tuple(row_of([*trail, parts.get(index)], document.reader.source) for index in wanted)
    return Listing(rows, known, complete, node.kind == "struct")


def _locate(document: Document, question: Locate) -> Job[Located]:
    trail, top = trail_to_top(document, question.file)
    if question.path:
        trail = yield from trail_to(document.root, question.path)
    elif question.path is None:
        below, end = (yield from trail_at(top, question.offset, into_tensors=True))[1:], question.offset + question.size
        while (
            len(below) > (top.extent != trail[-1].extent) and (span := below[-1].extent) is not None and span.end < end
        ):
            below.pop()
        trail += below
    rows = tuple(row_of(trail[: depth + 1], document.reader.source) for depth in range(len(trail)))
    doc = "\n".join(map(printable, trail[-1].doc.split("\n")))
    tensor = trail[-1].tensor
    layout = tensor.layout if tensor is not None and tensor.source is document.reader.source else None
    node, member = trail[-1], member_of(document, trail)
    declared = next(((one.spec_file, one.line) for one in trail[:0:-1] if one.line and one.spec_file), ("", 0))
    return Located(
        rows, doc, tuple(work_out(node)), layout, node.index, printable(node.why_no_values), member, declared
    )


def _colour(document: Document, question: Colour) -> Job[Runs]:
    leaves = yield from leaves_in(trail_to_top(document, question.file)[1], question.start, question.end)
    runs: list[Run] = []
    for leaf in sorted(leaves, key=lambda leaf: leaf.extent.offset if leaf.extent else 0):
        # A byte that several fields share, as bit fields do, takes the colour of the first.
        span, free = leaf.extent, runs[-1].end if runs else 0
        if span is not None and span.end > free:
            layout = leaf.tensor.layout if leaf.tensor is not None and span.offset >= free else None
            period = layout.strides[0] if layout and layout.has_items else 0
            runs.append(
                Run(max(span.offset, free), span.end, leaf.path, leaf.kind, leaf.role, leaf.small_shade, period)
            )
    return Runs(tuple(runs))
