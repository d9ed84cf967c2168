"""Stretches of bytes that the hex pane and its map point out. Tools write them, and those two listen."""

import bisect
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal


class Stretches(NamedTuple):
    """In the order of their starts."""

    starts: Sequence[int] = ()
    sizes: Sequence[int] = ()
    longest: int = 0

    @classmethod
    def of(cls, pairs: Sequence[tuple[int, int]]) -> "Stretches":
        starts, sizes = zip(*sorted(pairs), strict=True) if pairs else ((), ())
        return cls(starts, sizes, max(sizes, default=0))

    def touching(self, start: int, end: int) -> list[tuple[int, int]]:
        """Their starts and ends, with those that overlap joined."""
        found: list[tuple[int, int]] = []
        for n in range(bisect.bisect_left(self.starts, start - self.longest), bisect.bisect_left(self.starts, end)):
            first, last = self.starts[n], self.starts[n] + self.sizes[n]
            if found and first < found[-1][1]:
                found[-1] = found[-1][0], max(last, found[-1][1])
            elif last >= start:
                found.append((first, last))
        return found


class Marks(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._layers: dict[str, dict[str | None, Stretches]] = {}

    def show(self, layer: str, by_file: dict[str | None, Stretches]) -> None:
        """The layers are matches, bookmarks, edits and differences."""
        self._layers[layer] = by_file
        self.changed.emit()

    def layers(self, file: str | None) -> dict[str, Stretches]:
        return {name: layer[file] for name, layer in self._layers.items() if file in layer}
