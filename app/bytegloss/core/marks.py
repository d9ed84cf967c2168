"""The pictures that the user has marked to drop or to relabel, in a JSON file with a version."""

import hashlib
import math
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from bytegloss.core.content import Label, label_text
from bytegloss.core.elements import Array
from bytegloss.core.errors import Error
from bytegloss.core.kept import Kept
from bytegloss.core.places import is_url
from bytegloss.core.source import open_file

VERSION = 1
MAX_MARKS = 1_000_000
DROP: Literal["drop"] = "drop"
Mark = Label | Literal["drop"]
Step = Mapping[int, Mark | None]
"""The mark to give each of some pictures. None takes it off."""
_SAMPLES, _SAMPLE = 32, 4096


def fingerprint(path: str) -> str:
    """Of a file's size and of stretches from all over it. Empty if it is remote, or cannot be read."""
    if is_url(path):
        return ""
    try:
        source = open_file(path)
        try:
            starts = (max(0, source.size - _SAMPLE) * n // (_SAMPLES - 1) for n in range(_SAMPLES))
            return f"{source.size}-{hashlib.sha256(b''.join(source.read(at, _SAMPLE) for at in starts)).hexdigest()}"
        finally:
            source.close()
    except (OSError, Error):
        return ""


def label_as(label: Label, dtype: Any, item: int) -> Array:
    """One element of the type, which must hold the label exactly."""
    import numpy

    try:
        with numpy.errstate(all="ignore"):
            if (stored := numpy.array([label], dtype)).item() == label:
                return stored
    except OverflowError:
        pass
    raise Error(f"Picture {item:,} cannot get the label {label_text(label)}: labels are {numpy.dtype(dtype).name}.")


def _mark(entry: Any) -> tuple[int, Mark] | None:
    if not isinstance(entry, dict) or type(item := entry.get("item")) is not int or not 0 <= item < 1 << 32:
        return None
    if entry.get("drop") is True:
        return item, DROP
    label = entry.get("label")
    is_sound = abs(label) < 1 << 63 if type(label) is int else type(label) is float and math.isfinite(label)
    return (item, entry["label"]) if is_sound else None


class StoredMarks:
    """Each change starts from what is stored, so two windows keep each other's, and what a later release adds stays."""

    def __init__(self, document: str, paths: Sequence[str]) -> None:
        """`paths` hold the pictures and their labels."""
        self._kept, self._paths = Kept("marks", VERSION, document), paths

    @property
    def _contents(self) -> str:
        return " ".join(map(fingerprint, self._paths))

    def all(self) -> dict[int, Mark]:
        return dict(filter(None, map(_mark, self._kept.read())))

    @property
    def is_of_other_contents(self) -> bool:
        """Whether the file has changed since it was marked."""
        return self._kept.detail("contents") not in (None, self._contents)

    def keep(self) -> None:
        """From now on they count as marks on the file as it is."""
        self._kept.write(self._kept.read(), contents=self._contents)

    def change(self, step: Step) -> None:
        entries = [entry for entry in self._kept.read() if (_mark(entry) or (-1,))[0] not in step]
        contents = (self._kept.detail("contents") if any(map(_mark, entries)) else None) or self._contents
        entries += [
            {"item": item, "drop": True} if mark == DROP else {"item": item, "label": mark}
            for item, mark in step.items()
            if mark is not None
        ]
        if len(entries) > MAX_MARKS:
            raise Error(f"That would be more than the limit of {MAX_MARKS:,} marks.")
        self._kept.write(entries, contents=contents)
