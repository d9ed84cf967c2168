"""What the records of a file hold: bytes, pictures behind MXNet's header, or protobuf messages."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy

from bytegloss.core.content import Label
from bytegloss.core.elements import Array, Element
from bytegloss.core.errors import Error
from bytegloss.core.marks import label_as
from bytegloss.core.node import Node
from bytegloss.core.span import Span
from bytegloss.kaitai.runtime import Blocked
from bytegloss.kaitai.spec import bundled, span_of
from bytegloss.readers.pictures import kind_of, structure_faults
from bytegloss.readers.protobuf.features import TITLES, Feature, features_of, presets, schema_of
from bytegloss.readers.protobuf.reader import features_node
from bytegloss.readers.protobuf.scan import Malformed
from bytegloss.readers.protobuf.splice import spliced, varint

MAX_ROW = 1 << 22
MAX_LABELS = 1 << 20
HEADER_SIZE = 24
_LABEL_WORDS = ("label", "labels", "class", "target", "y")
"""What the name of a label ends in, the likeliest first."""


@dataclass
class Content:
    kind: str
    labels: Sequence[Label] = ()
    has_label_list: bool = False
    id: int | None = None
    picture: Span | None = None
    features: list[Feature] = field(default_factory=list)
    fault: str = ""

    @property
    def row(self) -> Feature | None:
        """The feature that is the example itself, if no encoded picture is."""
        candidates = [f for f in self.features if not f.is_label and (f.is_numbers or len(f.values) == 1)]
        candidates.sort(key=_picture_rank)
        return max(candidates, key=lambda f: (bool(f.shape), sum(span.size for span in f.values)), default=None)


def _last_word(feature: Feature) -> str:
    return re.split("[/_]", feature.name.lower())[-1]


def _label_rank(feature: Feature) -> tuple[bool, int, int, str]:
    """Writers put features in any order, even within one file, so only their names may decide between them."""
    word = (*_LABEL_WORDS, _last_word(feature)).index(_last_word(feature))
    return not feature.is_label, word, len(feature.name), feature.name


def _picture_rank(feature: Feature) -> tuple[bool, int, str]:
    """`image/encoded` comes before `mask` and `image/segmentation/class/encoded`."""
    return re.search("image|img", feature.name.lower()) is None, len(feature.name), feature.name


def dense_row(feature: Feature) -> tuple[Array, Array] | None:
    """The values of a row and the offset of each, or -1. None if it is too long to be written out."""
    if max(math.prod(feature.shape), sum(span.size for span in feature.values) // 8) > MAX_ROW:
        return None
    if not feature.is_numbers:
        span = feature.values[0]
        return numpy.frombuffer(span.read(), numpy.uint8), numpy.arange(span.offset, span.end)
    values, offsets = feature.numbers(), feature.offsets()
    keys = feature.positions(len(values))
    if keys is None or not feature.shape:
        return (values, offsets) if keys is None else None
    dense, places = numpy.zeros(math.prod(feature.shape), values.dtype), numpy.full(math.prod(feature.shape), -1)
    dense[keys], places[keys] = values, offsets
    return dense, places


class Payloads:
    """Bytes of no known kind, or bare pictures."""

    noun = "record"
    format: str | None = None
    """What a payload opens as."""

    def read(self, span: Span) -> Content:
        kind = kind_of(span.read(4))
        return Content(kind or ("bytes" if span.size else "empty"), picture=span if kind else None)

    def nodes(self, span: Span, path: str, name: str) -> list[Node]:
        """The fields that take the place of the payload, which is called `name`. Empty if it stays as it is."""
        return []

    def relabelled(self, span: Span, label: Label, number: int) -> bytes:
        """The payload of record `number`, with another first label."""
        raise Error(f"Record {number:,} has no label to change.")


class ImagePayloads(Payloads):
    noun = "image record"

    def read(self, span: Span) -> Content:
        try:
            root = bundled("mxnet_image").start(span)
            header, content = root.ks_header, span_of(root, "content")
        except Blocked:
            return Content("bytes", fault="is too short for its image header and its labels.")
        labels = [header.ks_label]
        if header.ks_flag:
            labels = Element("f4le").decode(span_of(header, "labels").read(4 * MAX_LABELS)).tolist()
        kind = kind_of(content.read(4))
        name = kind or ("bytes" if content.size else "labels only")
        return Content(name, labels, header.ks_flag > 0, header.ks_id, content if kind else None)

    def nodes(self, span: Span, path: str, name: str) -> list[Node]:
        return list(bundled("mxnet_image").parse(span, path=path).children)

    def relabelled(self, span: Span, label: Label, number: int) -> bytes:
        data, at = span.read(), HEADER_SIZE if self.read(span).has_label_list else 4
        return data[:at] + label_as(label, "<f4", number).tobytes() + data[at + 4 :]


class MessagePayloads(Payloads):
    format = "protobuf"

    def __init__(self, schema: str) -> None:
        self._schema = schema
        self.noun = TITLES[schema]

    def read(self, span: Span) -> Content:
        try:
            features = features_of(span, self._schema)
            named = (f for f in features if f.is_label or _last_word(f) in _LABEL_WORDS)
            label = min((f for f in named if f.is_numbers), key=_label_rank, default=None)
            labels = [] if label is None else label.numbers()[:MAX_LABELS].tolist()
        except Malformed as error:
            return Content("bytes", fault=f"is not a {self.noun}: {error}.")
        if label is not None:
            label.is_label = True
        strings = (value for f in sorted(features, key=_picture_rank) if f.kind == "bytes" for value in f.values[:1])
        picture = next((value for value in strings if kind_of(value.read(4))), None)
        return Content(self._schema, labels, len(labels) > 1, None, picture, features)

    def nodes(self, span: Span, path: str, name: str) -> list[Node]:
        message = bundled("protobuf").parse(span, presets(self._schema), f"{path}.{name}")
        message.summary = self.noun
        features = self.read(span).features
        return [message, features_node(features, path)] if features else [message]

    def relabelled(self, span: Span, label: Label, number: int) -> bytes:
        feature = min(
            (f for f in self.read(span).features if f.is_label and f.is_numbers), key=_label_rank, default=None
        )
        run = next((run for run in feature.values if run.size), None) if feature else None
        if feature is None or run is None:
            return super().relabelled(span, label, number)
        stored, old = label_as(label, numpy.dtype(feature.kind).newbyteorder("<"), number), run.read()
        if feature.element is not None:
            new = stored.tobytes() + old[stored.nbytes :]
        else:
            new = varint(stored.item()) + old[next(at for at, byte in enumerate(old, 1) if byte < 0x80) :]
        return spliced(span.read(), run.offset - span.offset, run.end - span.offset, new)


def _header_size(span: Span) -> int:
    """If the payload is an image record."""
    return HEADER_SIZE + 4 * int.from_bytes(span.read(4), "little")


def _guess(span: Span) -> str | None:
    start = _header_size(span)
    if start + 4 <= span.size and kind_of(span.source.read(span.offset + start, 4)):
        return "image"
    return schema_of(span) if span.size <= 64 << 20 and span.read(1) in (b"\x0a", b"\x12") else None


def is_recognised(span: Span) -> bool:
    """Whether a payload is sound content of a known kind, as evidence of how its parts join."""
    guess = _guess(span)
    content = _payloads(guess).read(span)
    if content.picture is not None and kind_of(content.picture.read(4)) == "png":
        return not structure_faults(content.picture, "png")
    return guess is not None and not content.fault


def _payloads(guess: str | None) -> Payloads:
    return Payloads() if guess is None else ImagePayloads() if guess == "image" else MessagePayloads(guess)


def choose(sample: Sequence[Span]) -> Payloads:
    """By what a fair share of the first records look like."""
    votes = Counter(guess for span in sample if (guess := _guess(span)))
    guess, count = next(iter(votes.most_common(1)), (None, 0))
    # A header with nothing after it could be anything, so it does not count against pictures.
    bare = sum(span.size == _header_size(span) for span in sample) if guess == "image" else 0
    return _payloads(guess if count * 4 >= len(sample) - bare else None)
