"""The bookmarks of one document, in a JSON file with a version."""

from typing import Any, NamedTuple

from bytegloss.core.kept import Kept

VERSION = 1


class Bookmark(NamedTuple):
    file: str
    """The file of a folder, or the decoded stream, that it lies in. Empty for the document."""
    offset: int
    size: int
    note: str


def _bookmark(entry: Any) -> Bookmark | None:
    values: list[Any] = [entry.get(name) for name in Bookmark._fields] if isinstance(entry, dict) else []
    is_sound = list(map(type, values)) == [str, int, int, str] and all(0 <= n < 1 << 62 for n in values[1:3])
    return Bookmark(*values) if is_sound else None


class Bookmarks:
    """Each change starts from what is stored, so two windows keep each other's, and what a later release adds stays."""

    def __init__(self, document: str) -> None:
        self._kept = Kept("bookmarks", VERSION, document)

    def all(self) -> list[Bookmark]:
        return sorted(filter(None, map(_bookmark, self._kept.read())))

    def put(self, new: Bookmark) -> None:
        """It takes the place of one on the same bytes."""
        same, others = self._split(new)
        self._kept.write([*others, next(iter(same), {}) | new._asdict()])

    def remove(self, old: Bookmark) -> None:
        self._kept.write(self._split(old)[1])

    def _split(self, wanted: Bookmark) -> tuple[list[Any], list[Any]]:
        entries = [(entry, (_bookmark(entry) or ())[:3] == wanted[:3]) for entry in self._kept.read()]
        return [entry for entry, is_same in entries if is_same], [entry for entry, is_same in entries if not is_same]
