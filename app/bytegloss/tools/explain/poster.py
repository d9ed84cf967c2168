"""A poster: the dump broken at each field, level with its name, its value and what it means."""

import itertools
import re
from collections.abc import Sequence
from typing import NamedTuple

from bytegloss.core.colours import fill_of
from bytegloss.core.steps import Explanation, Step
from bytegloss.tools.explain.drawing import Box, Drawing, Style, Text, width_of, wrapped
from bytegloss.tools.explain.lines import Told, byte_lines

MOST_STEPS = 50
_MUTED, _RED, _EDGE = "#434a53", "#8c1d18", "#6b737d"
_TITLE, _LEAD, _NOTE = Style(30, is_bold=True), Style(15), Style(11, _MUTED)
_HEX, _OFFSET = Style(13, is_fixed=True), Style(10.5, _MUTED, is_fixed=True)
_NAME, _VALUE, _PROSE = Style(12.5, is_bold=True), Style(12), Style(11)
_SUM, _FAULT = Style(10.5, is_fixed=True), Style(11, _RED, is_bold=True)
_MARGIN, _GUTTER, _PAD, _BETWEEN, _INDENT = 30, 30, 6, 3, 9
_NAMES, _MEANINGS = 190, 430
_SHEET = 2**0.5


class _Row(NamedTuple):
    height: float
    shapes: list[Box | Text]
    is_heading: bool


def _stacked(x: float, top: float, room: float, *texts: tuple[str, Style, int]) -> tuple[list[Text], float]:
    """Paragraphs, each with the most lines that it may take. Gives where they end, too."""
    lines = []
    for text, style, most in texts:
        for line in wrapped(text if style is _VALUE else re.sub("`([^`]+)`", r"\1", text), style, room, most):
            lines.append(Text(x, top, line, style))
            top += style.line
    return lines, top


class _Columns:
    def __init__(self, steps: Sequence[Step]) -> None:
        self._per_line = max([8, *(step.row_length for step in steps)])
        offsets = max((width_of(f"{step.piece.offset or 0:,}", _OFFSET) for step in steps), default=0)
        self.dump = max(offsets, width_of("offset", _NOTE)) + _PAD
        self.names = self.dump + width_of("00 " * self._per_line, _HEX) + _PAD * 2
        self.meanings = self.names + _NAMES + _PAD * 2
        self.width = self.meanings + _MEANINGS + _PAD
        self._told = Told()

    def heads(self) -> _Row:
        places = {"offset": 0, "bytes": self.dump + _PAD, "field and value": self.names, "meaning": self.meanings}
        return _Row(_NOTE.line, [Text(x, 0, title, _NOTE) for title, x in places.items()], True)

    def row(self, step: Step) -> _Row:
        piece, is_heading = step.piece, step.kind == "group"
        is_plain, indent = step.kind in ("field", "gap"), min(step.depth, 6) * _INDENT
        dump = [(line, _HEX if line[0] != "…" else _NOTE, 1) for line in byte_lines(step, 8, 3)] if is_plain else []
        own = [(step.name, _NAME if step.kind != "fold" else _NOTE, 3)]
        own += [(piece.value, _VALUE, 3)] * (is_plain and piece.value != piece.head.hex(" "))
        kind, room = step.type * (is_plain and step.type != "bytes"), _NAMES - indent
        is_beside = width_of(step.name, _NAME) + width_of(kind, _NOTE) + 2 * _PAD < room
        own += [(kind, _NOTE, 1)] * (not is_beside)
        doc, workings, reasons = self._told.about(step)
        about = [(f"Problem here: {fault}", _FAULT, 6) for fault in step.faults[:2]]
        about += [(piece.value, _NOTE, 1)] * (step.kind == "fold") + [(text, _PROSE, 6) for text in doc[:2]]
        about += [(text, _SUM, 3) for text in workings] + [(" ".join(reasons), _NOTE, 4)]
        parts = (
            _stacked(self.dump + _PAD, _PAD / 2, self.names - self.dump - _PAD, *dump),
            _stacked(self.names + indent, _PAD / 2, room, *own),
            _stacked(self.meanings, _PAD / 2, _MEANINGS, *about),
        )
        height = max(bottom for _, bottom in parts) + _PAD / 2 + 1
        fill = fill_of(piece.role, piece.shade) if step.kind == "field" else "#ffffff"
        edge = (_RED, 2.2) if step.faults else (_EDGE, 0.6) if not is_heading else ("#ffffff", 0.1)
        box = Box(
            self.dump, 0, self.width - self.dump, height, fill, *edge, step.kind in ("gap", "fold") or step.is_inside
        )
        shapes: list[Box | Text] = [box, *itertools.chain.from_iterable(lines for lines, _ in parts)]
        if kind and is_beside:
            shapes.append(Text(self.names + _NAMES - width_of(kind, _NOTE), _PAD / 2 + 1.5, kind, _NOTE))
        if piece.offset is not None and not is_heading:
            text = f"{piece.offset:,}"
            shapes.append(Text(self.dump - _PAD - width_of(text, _OFFSET), _PAD / 2 + 2, text, _OFFSET))
        return _Row(height + _BETWEEN, shapes, is_heading)


def _split(rows: Sequence[_Row], count: int) -> list[Sequence[_Row]]:
    """Into columns of about one height. A heading stays with what follows it."""
    ends, cuts = list(itertools.accumulate(row.height for row in rows)), [0]
    for column in range(1, count):
        choices = [at for at in range(cuts[-1] + 1, len(rows)) if not rows[at - 1].is_heading]
        cuts += sorted(choices, key=lambda at: abs(ends[at - 1] - ends[-1] * column / count))[:1]
    return [rows[start:stop] for start, stop in zip(cuts, [*cuts[1:], len(rows)], strict=True)]


def _sheet(about: Explanation, columns: _Columns, rows: Sequence[_Row], count: int) -> Drawing:
    parts, pitch = _split(rows, count), columns.width + _GUTTER
    room, title = pitch * len(parts) - _GUTTER, f"{about.title}: {about.name}"
    lead = [(title, _TITLE, 2), (about.headline, _LEAD, 2), *((text, _PROSE, 5) for text in about.doc[:2])]
    lines, top = _stacked(_MARGIN, _MARGIN, room, *lead)
    shapes, bottom = list[Box | Text](lines), top
    for number, part in enumerate(parts):
        y = top + 2 * _PAD
        for row in (columns.heads(), *part):
            shapes += [one._replace(x=one.x + _MARGIN + number * pitch, top=one.top + y) for one in row.shapes]
            y += row.height
        bottom = max(bottom, y)
    notes = [(note, _FAULT if note.startswith("Problem") else _NOTE, 4) for note in about.notes]
    lines, bottom = _stacked(_MARGIN, bottom + _PAD, room, *notes)
    return Drawing(title, room + 2 * _MARGIN, bottom + _MARGIN, [*shapes, *lines])


def poster_of(about: Explanation) -> Drawing:
    """In as many columns as make the type largest on a sheet of paper."""
    columns = _Columns(about.steps)
    rows = list(map(columns.row, about.steps))
    sheets = (_sheet(about, columns, rows, count) for count in (1, 2, 3))
    return min(sheets, key=lambda one: max(max(one.width, one.height) / _SHEET, min(one.width, one.height)))
