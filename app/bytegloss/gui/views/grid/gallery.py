"""The pictures that a grid shows, and the way from each pixel to its bytes and back."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from bytegloss.core.content import Dataset, Label, label_text
from bytegloss.core.elements import Array
from bytegloss.core.pictures import Frame, frames_for, to_screen
from bytegloss.gui.selection import Place
from bytegloss.gui.session import Session

Pixel = tuple[int, int]
"""A row and a column, as shown."""


class Picture(NamedTuple):
    values: Array
    """Rows x columns x channels, as shown. Fewer than `height` x `width` if the picture was thinned."""
    shown: Array
    height: int
    width: int
    boxes: tuple[tuple[float, ...], ...] = ()
    """A class, then left, top, right and bottom from 0 to 1."""
    stand_in: str = ""
    """What to write in place of a picture that is not there."""
    is_damaged: bool = False

    @property
    def is_thinned(self) -> bool:
        return bool(self.values.shape[:2] != (self.height, self.width))


@dataclass(frozen=True, slots=True)
class Spot:
    """An item, and the first and last of the pixels in it that are meant."""

    item: int
    corners: tuple[Pixel, Pixel] | None = None


class Gallery(QObject):
    arrived = Signal(object)
    """These items, if they were drawn, are out of date."""

    def __init__(self, session: Session, dataset: Dataset) -> None:
        super().__init__()
        self.session = session
        self.dataset = dataset
        self.inverted = False
        self.transposed = dataset.transposed
        self.frames: list[Frame] = []
        self.frame: Frame | None = None
        self._item_shape: tuple[int, ...] = ()

    @property
    @abstractmethod
    def count(self) -> int: ...

    @property
    @abstractmethod
    def usual_size(self) -> tuple[int, int]:
        """The height and the width of a picture, as shown."""

    @abstractmethod
    def picture(self, item: int, max_side: int) -> Picture | None:
        """None while it cannot be had."""

    @abstractmethod
    def labels(self, item: int) -> list[Label]: ...

    @abstractmethod
    def place_of(self, item: int, pixel: Pixel | None = None) -> Place | None: ...

    def path_of(self, item: int) -> str:
        """The field that holds an item or, if its pixels are in a side file, its label."""
        served, halves = self.dataset.served, (self.dataset.pixels, self.dataset.labels)
        own = next((half.layout for half in halves if half and half.file is None), None)
        return served.path.format(item) if served else own.path_of((item,)) if own else ""

    @abstractmethod
    def spot_of(self, place: Place) -> Spot | None: ...

    @property
    def is_waiting(self) -> bool:
        return False

    @property
    def sorts(self) -> tuple[str, ...]:
        """The columns, besides the label, that the items can be sorted by."""
        return ()

    def update(self, dataset: Dataset) -> None:
        self.dataset = dataset

    def _take_frames(self, item_shape: tuple[int, ...]) -> None:
        if item_shape != self._item_shape:
            self._item_shape, self.frames = item_shape, frames_for(item_shape)
            self.frame = next(iter(self.frames), None)

    def _turned(self, pair: Pixel) -> Pixel:
        return (pair[1], pair[0]) if self.transposed else pair

    @property
    def look(self) -> object:
        """Differs if anything has changed but the number of pictures."""
        return self.dataset.labels

    def row(self, items: Sequence[int], max_side: int) -> list[tuple[Picture | None, str]]:
        """The pictures and the captions of a row of tiles."""
        return [(self.picture(item, max_side), self.caption(item)) for item in items]

    def caption(self, item: int) -> str:
        labels = self.labels(item)
        if labels:
            return self.session.classes.name_of(labels[0])
        return ("…" if self.is_waiting else "no label") if self.dataset.labels else f"#{item:,}"

    def details(self, item: int) -> list[str]:
        labels = self.labels(item)
        lines = [f"label {self.session.classes.describe(labels[0])}"] if labels else []
        return lines + [
            f"{name} {label_text(value)}"
            for name, value in zip(self.dataset.label_columns[1:], labels[1:], strict=False)
        ]

    def _dressed(self, values: Array, height: int, width: int, levels: tuple[float, float]) -> Picture:
        if self.transposed:
            values, height, width = values.swapaxes(0, 1), width, height
        return Picture(values, to_screen(values, levels, self.inverted), height, width)
