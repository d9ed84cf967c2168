"""A file of records. Its passes come in the order of their cost: framing, labels, and last the content."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy

from bytegloss.core.content import Classes, Column, Dataset, Label, Table, Tile
from bytegloss.core.elements import Array
from bytegloss.core.errors import Error
from bytegloss.core.finding import Finding, Severity
from bytegloss.core.node import Node
from bytegloss.core.progress import Job, Shared
from bytegloss.core.records import RECORD_PATH
from bytegloss.core.span import Span
from bytegloss.core.words import counted, printable, shortened
from bytegloss.kaitai.spec import Spec
from bytegloss.readers import pictures
from bytegloss.readers.base import Context, Create, Reader
from bytegloss.readers.classes import chosen_names, count_labels
from bytegloss.readers.records import gallery
from bytegloss.readers.records.boxes import Detection
from bytegloss.readers.records.check import check_contents, check_labels
from bytegloss.readers.records.faults import PROBLEMS, about_record
from bytegloss.readers.records.index import Index
from bytegloss.readers.records.payloads import Content, ImagePayloads, MessagePayloads, Payloads, choose
from bytegloss.readers.records.rescue import Changes, copy_records, good_records
from bytegloss.readers.records.sequence import IndexedRecords
from bytegloss.readers.records.survey import KINDS, Survey
from bytegloss.readers.records.texts import cells_of, line_of
from bytegloss.readers.records.tree import root_of

_SAMPLE = 32
_TEXT_COLUMNS = ("kind", "problem", "name", "features")


class RecordsReader(Reader):
    spec: Spec
    class_noun = "label"
    has_keys = False
    """Whether they are known, or none has yet been looked for."""
    index: Index
    payloads: Payloads
    detection: Detection | None
    survey: Survey | None = None
    names: Sequence[str] = ("",)
    name_of_record: Array | None = None
    """For each record, a position in `names`."""

    def __init__(self, context: Context, spec: Spec, index: Index) -> None:
        super().__init__(context, spec)
        self._take_index(index)
        self.tensors = {}
        self.framed, self._surveyed = Shared(self._frame()), Shared(self._survey())
        self.revision = 0
        self._sampled = self._sampled_all = -1
        self._names: tuple[dict[Label, str], str] = ({}, "")
        self._has_others = False

    def _take_index(self, index: Index) -> None:
        self.index, self.faults = index, index.faults
        self.records = IndexedRecords(self)

    def expect(self, items: Sequence[int], whole: bool) -> None:
        stretches = (self.index.stretch_of(item) for item in items if item < self.index.count)
        self.source.expect((offset, size if whole else min(size, 64)) for offset, size in stretches)

    def payload(self, number: int) -> Span:
        start = int(self.index.offsets[number]) + self.index.header_size
        return Span.of(self.source, start, int(self.index.lengths[number]))

    def content(self, number: int) -> Content:
        return self.payloads.read(self.payload(number))

    def key(self, number: int) -> int | str | None:
        return None

    def parse(self) -> None:
        self.root = root_of(self.index, self.spec, partial(line_of, self), self._fields)
        for _ in range(2 if self.source.remote else 8):
            if self.index.count < _SAMPLE:
                self.index.advance()
        self.take_sample()

    def take_sample(self, everywhere: bool = False) -> None:
        """The first records tell what the file holds. If they show no pictures, some from all over it may."""
        count = self.index.count
        numbers = range(0, count, max(1, count // _SAMPLE)) if everywhere else range(min(count, _SAMPLE))
        if len(numbers) == self._sampled and numbers.step == 1:
            return
        self.expect(numbers, False)
        chosen = choose([self.payload(number) for number in numbers])
        if numbers.step == 1 or type(chosen) is not Payloads or type(self.payloads) is Payloads:
            self.payloads = chosen
        self._sampled, self.revision = min(count, _SAMPLE), self.revision + 1
        sample = [self.content(number) for number in numbers]
        self._served = gallery.served_from(sample)
        is_image = isinstance(self.payloads, ImagePayloads)
        self.detection = Detection.of([content.labels for content in sample if content.picture and is_image])

    @property
    def _holds_encoded_pictures(self) -> bool:
        return self._served is not None and not self._served.row_shape

    def applies(self, option: str) -> bool:
        return option == "class_names"

    def keep_up(self) -> None:
        self.index.advance()

    def load(self) -> Job[None]:
        self._names = chosen_names(self.context.options.class_names, (), self.side_paths)
        self.classes = Classes((), (), *self._names)
        yield from ()

    def complete(self) -> Job[None]:
        """Load the decoder while the window is still busy building its grid."""
        if self._holds_encoded_pictures:
            pictures.can_decode()
        yield from ()

    def index_all(self) -> Job[None]:
        yield from self.index.run()
        if self._sampled_all != self.index.count:
            self._sampled_all = self.index.count
            self.take_sample()
            self.take_sample(everywhere=self._served is None)

    def _frame(self) -> Job[None]:
        """All that can be checked without knowing what the records hold."""
        yield from self.index_all()

    def _survey(self) -> Job[None]:
        yield from self.framed.join()
        survey = Survey(self.index, self.payloads, self.content, self.detection is not None)
        yield from survey.run()
        yield from self._interpret(survey)
        check_labels(self, survey)
        labels = numpy.array(survey.box_classes) if self.detection else survey.labels
        chunks = (labels[at : at + (1 << 20)] for at in range(0, len(labels), 1 << 20))
        self.classes = Classes(*(yield from count_labels(chunks, len(labels))), *self._names)
        self._has_others = isinstance(self.payloads, ImagePayloads) and bool(survey.is_kind("identity", "header").any())
        self.survey, self.revision = survey, self.revision + 1

    def _interpret(self, survey: Survey) -> Job[None]:
        """Add what a format's conventions and side files say."""
        yield from ()

    def report(self, kind: str, code: str, severity: Severity, number: int, predicate: str) -> None:
        self.faults.add(kind, self.finding(code, severity, number, predicate))

    def finding(self, code: str, severity: Severity, number: int, predicate: str) -> Finding:
        span, key = self.index.span_of(number), self.key(number)
        if key is not None and key != number:
            predicate = f"(key {printable(shortened(str(key), 60))}) {predicate}"
        return about_record(code, severity, int(number), span.offset, span.size, predicate)

    def check(self) -> Job[None]:
        if self.context.options.quick:
            yield from self.framed.join()
            return
        yield from self._surveyed.join()
        assert self.survey is not None
        yield from check_contents(self, self.survey)
        if self._holds_encoded_pictures and not pictures.can_decode():
            self._faults.append(pictures.NO_DECODER)

    def findings(self) -> list[Finding]:
        return self.faults.findings() + self._faults

    def summary(self) -> dict[str, Any]:
        return {"items": self.index.count, "content": self.payloads.noun}

    def headline(self) -> str:
        text = counted(self.index.count, self.payloads.noun) + " so far" * (not self.index.is_finished)
        return text + ", with boxes" * (self.detection is not None)

    def _fields(self, number: int, path: str) -> list[Node]:
        fields = list(self.spec.parse(self.index.span_of(number), path=path, inner="record").children)
        payload, is_split = self.payload(number), self.index.parts[number] > 1
        name = "joined" if is_split else "payload"
        inner = self.payloads.nodes(payload, path, name)
        if is_split:
            joined = Node(name, f"{path}.{name}", "bytes", "bytes", payload, payload)
            joined.doc = "The payload, with its parts joined."
            return fields + (inner or [joined])
        at = next(index for index, node in enumerate(fields) if node.name == name)
        return fields[:at] + (inner or fields[at : at + 1]) + fields[at + 1 :]

    def dataset(self) -> Dataset | None:
        if self._served is None:
            return None
        served = self._served._replace(total=self.index.count, has_others=self._has_others, class_noun=self.class_noun)
        return Dataset(None, served=served)

    def tile(self, item: int, side: int) -> Tile:
        assert self._served is not None
        tile = gallery.tile(item, self.content(item), side, self._served, self.detection, self.source)
        return tile._replace(about=tile.about or self.name(item), is_damaged=tile.is_damaged or self.is_damaged(item))

    def is_damaged(self, number: int) -> bool:
        return number in self.faults.unusable

    def name_items(self) -> Job[None]:
        yield from self._surveyed.join()

    def name(self, number: int) -> str:
        return "" if self.name_of_record is None else self.names[self.name_of_record[number]]

    def column_names(self) -> list[str]:
        extra = ["features"] if isinstance(self.payloads, MessagePayloads) else []
        label = ["label"] if isinstance(self.payloads, ImagePayloads | MessagePayloads) else []
        return ["number", "offset", "size", "kind", *label, "problem", *extra]

    def table(self) -> Table:
        columns = tuple(
            Column(name, name not in _TEXT_COLUMNS, name != "features", ("",) * (name == "problem"))
            for name in self.column_names()
        )
        return Table(self.index.count, RECORD_PATH, columns, self.revision + self.faults.total)

    def cells(self, item: int) -> tuple[str, ...]:
        return tuple(map(cells_of(self, item).__getitem__, self.column_names()))

    def column(self, name: str) -> Job[Array]:
        index = self.index
        from_index: dict[str, Callable[[], Array]] = {
            "number": lambda: numpy.arange(index.count),
            "offset": lambda: index.offsets,
            "size": self._sizes,
            "parts": lambda: index.parts,
            "problem": lambda: self.faults.problem_column(index.count),
        }
        if name in from_index:
            return from_index[name]()
        if self.source.partial:
            raise Error(f"The {name} of every record is known only once the file has been decompressed.")
        yield from self._surveyed.join()
        assert self.survey is not None
        if name == "label" and self.survey.is_labelled:
            return self.survey.labels
        if name == "picture":
            return ~self.survey.is_kind("identity", "header")
        if name == "kind":
            return self.survey.kinds
        if name == "name":
            return numpy.zeros(index.count, int) if self.name_of_record is None else self.name_of_record
        raise Error(f"The records cannot be sorted or filtered by {name}.")

    def _sizes(self) -> Array:
        return self.index.lengths

    def words(self, column: str) -> Sequence[str] | None:
        return {"kind": KINDS, "problem": PROBLEMS, "name": self.names}.get(column)

    def class_labels(self) -> Job[tuple[Array | None, str]]:
        yield from self._surveyed.join()
        assert self.survey is not None
        is_other = self.survey.is_kind("identity", "header")
        self.bookkeeping_count = int(is_other.sum())
        if self.detection is not None or not self.survey.is_labelled:
            return None, "The labels are boxes, so a picture has no one class." * (self.detection is not None)
        labels = numpy.where(is_other, numpy.nan, self.survey.labels)
        return labels if numpy.isfinite(labels).any() else None, ""

    def is_bookkeeping(self, number: int) -> bool:
        return self.survey is not None and KINDS[self.survey.kinds[number]] in ("identity", "header")

    def matching(self, label: Label) -> Job[Array]:
        found = yield from super().matching(label)
        if self.detection is None or self.survey is None:
            return found
        with_box: Array = numpy.array(self.survey.box_records)[numpy.array(self.survey.box_classes) == label]
        return with_box

    def inside(self, trail: Sequence[Node]) -> tuple[str, Span, str | None]:
        if len(trail) < 3 or trail[1].name != "records" or trail[2].extent is None:
            return super().inside(trail)
        number = self.index.last_before(trail[2].extent.offset)
        picture, chosen = self.content(number).picture, trail[-1].extent
        is_on_picture = picture and chosen and (chosen.offset, chosen.size) == (picture.offset, picture.size)
        if picture is not None and (is_on_picture or self.payloads.format is None):
            return f"record {number:,}", picture, None
        return f"record {number:,}", self.payload(number), self.payloads.format

    def write_intact(self, path: str, create: Create, items: Sequence[int] | None) -> Job[str]:
        return self.write_records(path, create, items, {})

    def write_cleaned(self, path: str, create: Create, kept: Array, labels: Mapping[int, Label]) -> Job[str]:
        def remade(number: int) -> bytes:
            return self.framing_of(self.payloads.relabelled(self.payload(number), labels[number], number))

        return self.write_records(path, create, kept, {number: partial(remade, number) for number in labels})

    def framing_of(self, payload: bytes) -> bytes:
        """A whole record."""
        raise NotImplementedError

    def write_records(
        self, path: str, create: Create, items: Sequence[int] | Array | None, changes: Changes
    ) -> Job[str]:
        file = create(path)
        yield from self.index_all()
        numbers, summary = good_records(self.index, items)
        yield from copy_records(self.index, numbers, file, changes)
        return summary
