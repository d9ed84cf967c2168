"""Counting labels, and naming their classes from a text file or a built-in list."""

from __future__ import annotations

import csv
import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from bytegloss.core.content import Label
from bytegloss.core.elements import Array
from bytegloss.core.errors import Error
from bytegloss.core.options import CLASS_LISTS
from bytegloss.core.progress import Job, Progress
from bytegloss.core.source import read_text
from bytegloss.core.words import printable, shortened

MAX_CLASSES = 2_500_000
MAX_LIST_BYTES = 64 << 20
_NUMBERED = re.compile(r"""\{?["']?(?P<label>-?[0-9]{1,18})["']?(?:\s*[,;:=]|\s+-\s|\.?\s)\s*(?P<name>.+?)\}?""")
_LABEL_LAST = re.compile(r'(?P<name>.+?)\s*[,;:\t]\s*"?(?P<label>-?[0-9]{1,18})"?')
_NOT_A_NAME = re.compile(r"#\s.*|[,;{}\s]*")


def count_labels(chunks: Iterable[Array], total: int) -> Job[tuple[tuple[Label, ...], tuple[int, ...]]]:
    """The labels that occur and how often; nothing if there are too many to be classes."""
    import numpy

    counts: Counter[Label] = Counter()
    seen = 0
    for chunk in chunks:
        values, times = numpy.unique(chunk[numpy.isfinite(chunk)], return_counts=True)
        counts.update(dict(zip(values.tolist(), times.tolist(), strict=True)))
        if len(counts) > MAX_CLASSES:
            return (), ()
        seen += len(chunk)
        yield Progress("Counting labels", seen, total)
    labels = tuple(sorted(counts))
    return labels, tuple(counts[label] for label in labels)


def built_in(key: str) -> dict[Label, str]:
    return dict(enumerate(CLASS_LISTS[key][1]))


def chosen_names(choice: str | None, labels: Sequence[Label], inputs: list[str]) -> tuple[dict[Label, str], str]:
    """The names that the user chose, and where they are from. A file that is read joins `inputs`."""
    if choice is None or choice in CLASS_LISTS:
        return (built_in(choice), "your choice") if choice else ({}, "")
    inputs.append(choice)
    return read_names(choice, labels), os.path.basename(choice)


def read_names(path: str, labels: Sequence[Label]) -> dict[Label, str]:
    """Names from a text file: one a line, or a label and then a name or character codes."""
    rows = enumerate(read_text(path, MAX_LIST_BYTES).split("\n"), 1)
    lines = [(number, text) for number, line in rows if not _NOT_A_NAME.fullmatch(text := line.strip())]
    if not lines or any("\0" in text for _, text in lines):
        raise Error(f"{path}: holds no class names. Write one a line, or a label and a name a line.")
    for pattern in (_NUMBERED, _LABEL_LAST):
        matches = [pattern.fullmatch(text[:1000]) for _, text in lines]
        if sum(map(bool, matches)) * 2 > len(lines):
            break
    else:
        return _plain(path, [text for _, text in lines], labels)
    names: dict[Label, str] = {}
    for (number, text), match in zip(lines, matches, strict=True):
        if match is not None and int(match["label"]) in names:
            raise Error(f"{path}:{number}: label {match['label']} is named twice.")
        if match is not None:
            names[int(match["label"])] = match["name"]
        elif names:  # What comes before the first label is a title, or the names of the columns.
            raise Error(f'{path}:{number}: "{printable(shortened(text, 40))}" has no label, as other lines have.')
    # Only its name tells EMNIST's character codes from classes that are called 50 or 60.
    codes = {label: _characters(name) for label, name in names.items()}
    is_mapping = "mapping" in os.path.basename(path).lower() and all(codes.values())
    return codes if is_mapping else {label: _cell(name) for label, name in names.items()}


def _plain(path: str, lines: list[str], labels: Sequence[Label]) -> dict[Label, str]:
    """Lines count from 0, or from 1 where the labels plainly do."""
    if labels and labels[0] == 0 and len(lines) > len(labels) and len(labels) == labels[-1] + 1:
        if re.fullmatch(r'"?(class|label|name|category)(es|s)?([ _]?names?)?"?', lines[0], re.I):
            lines = lines[1:]
        elif len(lines) - len(labels) <= 2:
            raise Error(
                f"{path}: has {len(lines):,} names for the labels 0 to {labels[-1]:g}, so a title may have shifted "
                "them. Remove the extra lines, or put its label before each name."
            )
    start = 1 if labels and labels[0] >= 1 and labels[-1] == len(lines) else 0
    return dict(enumerate(map(_cell, lines), start))


def _cell(text: str) -> str:
    """A name without the quotes and empty columns that a spreadsheet adds."""
    text = text.rstrip(",;\t ")
    if len(text) > 1 and text[0] == text[-1] == '"' and len(text) < 1000:
        text = " ".join(next(csv.reader([text])))
    elif len(text) > 1 and text[0] == text[-1] == "'":
        text = text[1:-1]
    return printable(shortened(" ".join(text.split()), 200))


def _characters(text: str) -> str:
    """EMNIST's mapping gives one or two character codes: '65 97' is 'A/a'."""
    codes = re.split(r"[\s,;]+", text.replace('"', "").strip(",;\t "))
    if len(codes) > 2 or not all(re.fullmatch("[0-9]{2,7}", code) and 32 < int(code) < 0x110000 for code in codes):
        return ""
    return printable("/".join(chr(int(code)) for code in codes))
