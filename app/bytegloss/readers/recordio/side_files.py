"""Reading the text files beside a RecordIO file: keys from its .idx, and labels and names from its .lst."""

from __future__ import annotations

import os
import re
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy

from bytegloss.core.compression import split_extensions
from bytegloss.core.elements import Array
from bytegloss.core.progress import Job, Progress
from bytegloss.core.source import read_text

MAX_BYTES = 2 << 30
_STEP = 1 << 19
_PLAIN_INDEX = re.compile(r"(?:(?:0|[1-9][0-9]{0,17})[\t ][0-9]{1,18}\n)*+")
_INDEX_LINE = re.compile(r"(.*?)[\t ]+([0-9]{1,20})")
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")


def beside(path: str, extension: str) -> str:
    return os.path.splitext(split_extensions(path)[0])[0] + extension


def _stretches(text: str, title: str) -> Iterator[tuple[str, int, Progress]]:
    """Whole lines, some at a time, with the number of the first."""
    start, line = 0, 1
    while start < len(text):
        end = text.find("\n", start + _STEP) + 1 or len(text)
        yield text[start:end], line, Progress(title, end, len(text))
        start, line = end, line + text.count("\n", start, end)


def _lines(stretch: str, first: int) -> Iterator[tuple[int, str]]:
    return ((number, text) for number, line in enumerate(stretch.split("\n"), first) if (text := line.strip()))


@dataclass
class KeyFile:
    keys: Array
    """The keys themselves or, if any is not a number, positions in `words`."""
    offsets: Array
    words: list[str] | None
    bad_lines: list[int]

    def key(self, entry: int) -> int | str:
        return int(self.keys[entry]) if self.words is None else self.words[self.keys[entry]]

    def first_free_number(self) -> int:
        numbers = self.keys if self.words is None else [int(word) for word in self.words if _INTEGER.fullmatch(word)]
        return int(numpy.max(numbers, initial=-1)) + 1


def read_keys(path: str) -> Job[KeyFile]:
    numbers, offsets, bad_lines = array("q"), array("Q"), []
    texts: dict[int, str] = {}
    for stretch, first, progress in _stretches(read_text(path, MAX_BYTES), "Reading keys"):
        if _PLAIN_INDEX.fullmatch(stretch):
            pairs = numpy.fromstring(stretch, numpy.int64, sep=" ")
            numbers.frombytes(pairs[::2].tobytes())
            offsets.frombytes(pairs[1::2].tobytes())
        else:
            for number, line in _lines(stretch, first):
                found = _INDEX_LINE.fullmatch(line) if len(line) < 5000 else None
                if found is None or int(found[2]) >> 64:
                    bad_lines.append(number)
                    continue
                if not _INTEGER.fullmatch(found[1]):
                    texts[len(numbers)] = found[1]
                numbers.append(0 if len(numbers) in texts else int(found[1]))
                offsets.append(int(found[2]))
        yield progress
    if not texts:
        return KeyFile(numpy.asarray(numbers), numpy.asarray(offsets), None, bad_lines)
    positions: dict[str, int] = {}
    keys = [positions.setdefault(texts.get(at, str(key)), len(positions)) for at, key in enumerate(numbers)]
    return KeyFile(numpy.array(keys), numpy.asarray(offsets), list(positions), bad_lines)


@dataclass
class ListFile:
    ids: array[int] = field(default_factory=lambda: array("q"))
    first_labels: array[float] = field(default_factory=lambda: array("f"))
    label_counts: array[int] = field(default_factory=lambda: array("q"))
    names: list[str] = field(default_factory=list)
    bad_lines: list[int] = field(default_factory=list)


def _list_cells(line: str) -> list[str]:
    """Where spaces stand for tabs, the name begins at the first word that is no number."""
    if "\t" in line:
        return [cell.strip() for cell in line.split("\t")]
    numbers = re.match(r"(?:[-+0-9.eE]+ +|nan +)*+", line)
    return [*numbers[0].split(), line[numbers.end() :]] if numbers else []


def read_list(path: str) -> Job[ListFile]:
    found = ListFile()
    for stretch, first, progress in _stretches(read_text(path, MAX_BYTES), "Reading names"):
        for number, line in _lines(stretch, first):
            try:
                index, label, *more, name = _list_cells(line)
                key, value = array("q", [int(index)]), float(label)
            except (ValueError, OverflowError):
                found.bad_lines.append(number)
                continue
            found.ids += key
            found.first_labels.append(value)
            found.label_counts.append(1 + len(more))
            found.names.append(name)
        yield progress
    return found
