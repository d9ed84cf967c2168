"""Records as pictures: the encoded ones in them, or their rows of numbers."""

from __future__ import annotations

import statistics
from collections.abc import Sequence

import numpy

from bytegloss.core.content import Served, Tile
from bytegloss.core.elements import Array
from bytegloss.core.pictures import frames_for, levels_of
from bytegloss.core.records import RECORD_PATH
from bytegloss.core.source import Source
from bytegloss.core.span import Span
from bytegloss.readers.pictures import size_of, tile_of
from bytegloss.readers.protobuf.features import Feature
from bytegloss.readers.protobuf.scan import Malformed
from bytegloss.readers.records.boxes import Detection
from bytegloss.readers.records.payloads import Content, dense_row

_SHORTEST_ROW = 16


def _row_of(content: Content) -> tuple[Feature, Array, Array] | None:
    try:
        found = dense_row(content.row) if content.row is not None else None
    except Malformed:
        return None
    return (content.row, *found) if content.row is not None and found is not None else None


def _stated_shape(content: Content, feature: Feature, length: int) -> tuple[int, ...]:
    """tf.Example has no shapes, but its writers often add features called height and width."""
    sides = {f.name.rpartition("/")[2]: f for f in content.features if f.kind == "int64" and len(f.values) == 1}
    if feature.shape or not {"height", "width"} <= sides.keys():
        return feature.shape or (length,)
    try:
        height, width = (max([1, *sides[name].numbers()[:1].tolist()]) for name in ("height", "width"))
    except Malformed:
        return (length,)
    return (length,) if length % (height * width) else (height, width, length // (height * width))


def served_from(sample: Sequence[Content]) -> Served | None:
    """What the first records suggest of them all. The caller fills in how many there are."""
    if any(content.picture for content in sample):
        sizes = [
            size for content in sample[:16] if content.picture and (size := size_of(content.picture)) and all(size)
        ]
        height, width = (statistics.median_low(sides) for sides in zip(*(sizes or [(64, 64)]), strict=True))
        return Served(0, RECORD_PATH, (height, width))
    rows = [(content, *row) for content in sample[:16] if (row := _row_of(content))]
    if not rows or len(rows[0][2]) < _SHORTEST_ROW:
        return None
    shape = _stated_shape(rows[0][0], rows[0][1], len(rows[0][2]))
    frames = frames_for(shape)
    levels = levels_of(numpy.concatenate([values[: 1 << 16] for _, _, values, _ in rows]))
    return Served(0, RECORD_PATH, (frames[0].height, frames[0].width), shape, levels) if frames else None


def tile(item: int, content: Content, side: int, served: Served, detection: Detection | None, source: Source) -> Tile:
    labels = tuple(content.labels[:16])
    if content.picture is not None:
        drawn = tile_of(item, content.picture, side)
        if detection is None or not drawn.height:
            return drawn._replace(labels=labels)
        boxes = detection.scaled(content.labels, drawn.height, drawn.width)[:1000]
        return drawn._replace(labels=tuple(dict.fromkeys(box[0] for box in boxes)), boxes=boxes)
    row = _row_of(content) if served.row_shape else None
    if row is None:
        return Tile(
            item, labels=labels, about="damaged" if content.fault else content.kind, is_damaged=bool(content.fault)
        )
    feature, values, offsets = row
    own = feature.values[0].source if feature.values else source
    if own is not source:
        mapped = (Span.of(own, at, 1).within(source) if at >= 0 else None for at in offsets.tolist())
        offsets = numpy.array([span.offset if span else -1 for span in mapped])
    return Tile(
        item,
        shape=values.shape,
        dtype=values.dtype.name,
        data=values.tobytes(),
        offsets=offsets.astype(numpy.int64).tobytes(),
        element_size=feature.element.size if feature.element else 1,
        labels=labels,
    )
