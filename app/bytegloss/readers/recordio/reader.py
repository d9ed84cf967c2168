"""A RecordIO file, with its dialect, its side files and InsightFace's conventions."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import numpy

from bytegloss.core.content import Label, Switch
from bytegloss.core.elements import Array
from bytegloss.core.errors import Error, NetworkError, describe
from bytegloss.core.finding import Finding
from bytegloss.core.places import is_file
from bytegloss.core.progress import Job, Progress
from bytegloss.core.records import RECORD_PATH
from bytegloss.core.span import Span
from bytegloss.core.words import counted
from bytegloss.kaitai.spec import bundled
from bytegloss.readers.base import Context, Create
from bytegloss.readers.recordio import agreement, framing, joining, side_files
from bytegloss.readers.recordio.listed import ListedIndex
from bytegloss.readers.recordio.scan import RecordIOIndex
from bytegloss.readers.records.payloads import ImagePayloads
from bytegloss.readers.records.reader import RecordsReader
from bytegloss.readers.records.rescue import Changes, copy_records, good_records
from bytegloss.readers.records.survey import Survey, read_ids

T = TypeVar("T")
_LINES = 1 << 14


class RecordIOReader(RecordsReader):
    index: RecordIOIndex

    def __init__(self, context: Context) -> None:
        super().__init__(context, bundled("recordio"), RecordIOIndex(context.source))
        self._decided = (0, "reinsert", joining.UNDECIDED)
        self._keys: side_files.KeyFile | None = None
        self._entries = numpy.zeros(0, numpy.int64)
        self._identities = 0
        self._scanning = self.index
        sides = (side_files.beside(context.path, extension) for extension in (".idx", ".lst"))
        self.side_paths += [path for path in sides if context.open_side and path != context.path and is_file(path)]

    def _evidence(self) -> tuple[str, str]:
        """The dialect that the split records seen so far suggest, and why."""
        sample = self.index.first_split
        if len(sample) != self._decided[0]:
            self._decided = (len(sample), *joining.decide(self.source, self.index.offsets[sample].tolist()))
            self.revision += 1
        return self._decided[1:]

    @property
    def _join(self) -> str:
        return self.context.options.join or self._evidence()[0]

    def payload(self, number: int) -> Span:
        self.index.settle(number)
        if self.index.parts[number] == 1:
            return super().payload(number)
        return joining.joined(self.source, int(self.index.offsets[number]), self._join)

    def _sizes(self) -> Array:
        if not self.index.split_count or self._join == "concatenate":
            return self.index.lengths
        sizes: Array = self.index.lengths + 4 * (self.index.parts.astype(numpy.int64) - 1)
        return sizes

    def _side_file(self, extension: str, read: Callable[[str], Job[T]]) -> Job[tuple[T, str] | None]:
        path = side_files.beside(self.context.path, extension)
        if path not in self.side_paths:
            return None
        try:
            return (yield from read(path)), path
        except NetworkError:
            raise
        except (OSError, Error) as error:
            self.faults.add("side files", agreement.about_file(path, f"cannot be read: {describe(error)}"))
            return None

    def load(self) -> Job[None]:
        yield from super().load()
        is_far = self.source.remote and not self.index.is_finished
        if is_far and (found := (yield from self._side_file(".idx", side_files.read_keys))):
            offsets, entries = numpy.unique(found[0].offsets, return_index=True)
            if count := int((offsets <= self.source.size - framing.HEADER).sum()):
                self._switch_to(ListedIndex(self.source, offsets[:count].astype(numpy.int64)))
                self._keys, self._entries, self.has_keys = found[0], entries[:count], True

    def _switch_to(self, index: RecordIOIndex) -> None:
        self._take_index(index)
        self._keys, self.has_keys, self._sampled, self._decided = None, False, -1, (0, "reinsert", joining.UNDECIDED)
        self.parse()
        self.remade += 1

    def index_all(self) -> Job[None]:
        """What the .idx says stays on show until the scan can take its place."""
        yield from self._scanning.run()
        if self.index is not self._scanning:
            self._switch_to(self._scanning)
        yield from super().index_all()

    def _frame(self) -> Job[None]:
        yield from self.index_all()
        if self.index.is_finished and (found := (yield from self._side_file(".idx", side_files.read_keys))):
            self._entries, self._keys = (yield from agreement.match_keys(self, *found)), found[0]
            self.revision += 1

    def ids(self) -> Job[Array | None]:
        return (yield from read_ids(self.index, self.content)) if isinstance(self.payloads, ImagePayloads) else None

    def _spare_keys(self, numbers: Array) -> Job[Array]:
        """For records that have none. Without an index they are the ids in the headers, or else the numbers."""
        if self._keys is not None:
            return numbers + self._keys.first_free_number()
        ids = yield from self.ids()
        chosen: Array = numbers if ids is None else ids[numbers]
        return chosen if len(numpy.unique(chosen)) == len(numbers) and (chosen >= 0).all() else numbers

    def key(self, number: int) -> int | str | None:
        return None if self._keys is None or self._entries[number] < 0 else self._keys.key(self._entries[number])

    def _interpret(self, survey: Survey) -> Job[None]:
        if not isinstance(self.payloads, ImagePayloads):
            return
        self._find_identities(survey)
        if found := (yield from self._side_file(".lst", side_files.read_list)):
            self.name_of_record = agreement.match_list(self, survey, *found) + 1
            self.names = ["", *found[0].names]
        elif (
            len(survey.labels) > 1 and survey.label_counts.max() == 1 and set(numpy.unique(survey.labels)) in ({2}, {4})
        ):
            message = (
                f"Every label is {survey.labels[0]:g}. If these pictures should have boxes, "
                "the file was packed without im2rec's --pack-label."
            )
            self._faults.append(Finding("bad-label", "note", message))

    def _find_identities(self, survey: Survey) -> None:
        """InsightFace's header has the id 0 and two labels: the range of keys of the identities' records."""
        bare = numpy.flatnonzero(survey.is_kind("labels only") & (survey.label_counts == 2))
        headers = [n for n in bare[survey.ids[bare] == 0][:1000] if self.key(n) in (0, None)]
        for header in headers:
            first, end = self.content(header).labels
            if 0 < first < end and len(bare) - 1 <= end - first:
                survey.rename(bare, "identity")
                survey.rename(header, "header")
                survey.labels[bare], survey.label_counts[bare] = numpy.nan, 0
                self._identities, self.class_noun = len(bare) - 1, "identity"
                return

    def findings(self) -> list[Finding]:
        if not self.index.split_count:
            return super().findings()
        (suggested, reason), join, number = self._evidence(), self._join, self.index.first_split[0]
        how = (
            "with the magic number put back between them, as MXNet does"
            if join == "reinsert"
            else "end to end, as SageMaker's pipe mode does"
        )
        other = next(name for name in joining.TITLES if name != join)
        if self.context.options.join is None:
            why = f"The reason: {reason}"
        elif join != suggested and reason != joining.UNDECIDED:
            why = f"You chose that, though {reason}"
        else:
            why = "You chose that"
        message = (
            f"{counted(self.index.split_count, 'record')} {'is' if self.index.split_count == 1 else 'are'} split into "
            f"parts, which are joined {how}. {why}. Switch at the top of the window, or with --join {other}."
        )
        offset = int(self.index.offsets[number])
        return [*super().findings(), Finding("split-records", "note", message, RECORD_PATH.format(number), offset)]

    def applies(self, option: str) -> bool:
        return option == "join" or super().applies(option)

    def switches(self) -> tuple[Switch, ...]:
        return (Switch("join", "Join parts", self._join, joining.TITLES),) if self.index.split_count else ()

    def summary(self) -> dict[str, Any]:
        return super().summary() | ({"join": self._join} if self.index.split_count else {})

    def headline(self) -> str:
        if not self._identities:
            return super().headline()
        images, identities = counted(self.index.count - self._identities - 1, "image"), self._identities
        return f"InsightFace: {images}, {identities:,} identit{'y' if identities == 1 else 'ies'} and a header"

    def remarks(self) -> list[str]:
        sides = [f"Read with {', '.join(map(os.path.basename, self.side_paths[1:]))}."] if self.side_paths[1:] else []
        return sides + ["Until it is checked, its records are those that the .idx lists."] * self.has_keys

    def column_names(self) -> list[str]:
        number, offset, size, *rest = super().column_names()
        has = {os.path.splitext(path)[1] for path in self.side_paths}
        name = ["name"] * (".lst" in has and isinstance(self.payloads, ImagePayloads))
        return [number, *["key"] * (".idx" in has), offset, size, "parts", *rest, *name]

    def column(self, name: str) -> Job[Array]:
        if name in ("size", "parts", "problem") and self.has_keys:
            yield from self.index_all()
        if name != "key" or self.source.partial:
            return (yield from super().column(name))
        yield from () if self.has_keys else self.framed.join()
        if self._keys is None or not len(self._keys.keys):
            return numpy.full(self.index.count, numpy.nan)
        keys = self._keys.keys[self._entries]
        is_missing = self._entries < 0
        if self._keys.words is not None:
            return numpy.where(is_missing, len(self._keys.words), keys)
        return numpy.where(is_missing, numpy.nan, keys) if is_missing.any() else keys

    def words(self, column: str) -> Sequence[str] | None:
        if column == "key" and self._keys is not None and self._keys.words is not None:
            return [*self._keys.words, ""]
        return super().words(column)

    def outputs(self, path: str) -> list[str]:
        return [path, side_files.beside(path, ".idx")]

    def framing_of(self, payload: bytes) -> bytes:
        return framing.record_of(payload, splits=self._join == "reinsert")

    def write_cleaned(self, path: str, create: Create, kept: Array, labels: Mapping[int, Label]) -> Job[str]:
        if self._identities:
            raise Error(
                "InsightFace's identities name ranges of keys, which a copy would break. Export the marks as CSV."
            )
        return super().write_cleaned(path, create, kept, labels)

    def write_records(
        self, path: str, create: Create, items: Sequence[int] | Array | None, changes: Changes
    ) -> Job[str]:
        key_path = self.outputs(path)[1]
        if key_path == path:
            raise Error(f"{path}: the index gets that name. End this one with .rec.")
        file, key_file = create(path), create(key_path)
        yield from self.framed.join()
        numbers, summary = good_records(self.index, items)
        sizes = yield from copy_records(self.index, numbers, file, changes)
        table = numpy.stack([numbers, (yield from self._spare_keys(numbers)), numpy.cumsum(sizes) - sizes], axis=1)
        for start in range(0, len(numbers), _LINES):
            rows = table[start : start + _LINES].tolist()
            lines = (f"{spare if (key := self.key(n)) is None else key}\t{offset}\n" for n, spare, offset in rows)
            key_file.write("".join(lines).encode())
            yield Progress("Writing the index", start, len(numbers))
        return f"{summary} and {os.path.basename(key_path)}"
