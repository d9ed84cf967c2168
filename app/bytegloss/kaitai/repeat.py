"""Arrays of any length in bounded memory: a checkpoint for each page of elements, and the rest replayed."""

from __future__ import annotations

import bisect
import contextlib
from array import array
from collections.abc import Callable, Generator, Iterator
from typing import Any

from bytegloss.core.errors import LimitError
from bytegloss.kaitai.runtime import Blocked, Task
from bytegloss.kaitai.stream import Stream

PAGE = 64
KEPT_PAGES = 16
MAX_EMPTY_ELEMENTS = 1 << 16


class Page:
    """Some consecutive elements. One that is still being read has a start but no end."""

    __slots__ = ("ends", "first", "starts", "types", "values")

    def __init__(self, first: int) -> None:
        self.first = first
        self.values: list[Any] = []
        self.starts: list[int] = []
        self.ends: list[int] = []
        self.types: dict[int, str] = {}
        """The number type that a switch chose, by index."""


ReadPage = Callable[[Page, int], Generator[None, None, bool | None]]
"""The body of the loop: fills a page up to an index, and returns True if the array ends in it."""


class Repeat:
    _done = False

    def __init__(
        self,
        stream: Stream,
        read: ReadPage,
        count: int | None,
        stride: int,
        pinned: bool,
        skim: Callable[[Stream], None] | None,
    ) -> None:
        """`stride` is the size of each element if that is fixed and none can fail, else 0."""
        assert stream.reader is not None
        self.stream = stream
        self.task = stream.reader
        self._read = read
        self.count = count
        self._stride = stride
        self._pinned = pinned
        self._skim = skim
        self._origin = stream.at
        self.skipped = 0
        """How many leading elements were stepped over by arithmetic."""
        self._checkpoints = array("Q")
        self._pages: dict[int, Page] = {}
        self.last = Page(0)

    def scan(self) -> Iterator[None]:
        stream, count = self.stream, self.count and max(0, self.count)
        if self._stride and not stream.bits_left:
            fitting = max(0, stream.end - stream.at) // self._stride
            self.skipped = max(0, min(fitting, fitting if count is None else count) - 1) // PAGE * PAGE
            stream.at += self.skipped * self._stride
            self.last = Page(self.skipped)
        moved_at = self.skipped
        while True:
            page, cursor = self.last, stream.save()
            self._checkpoints.append(cursor)
            stop = page.first + PAGE if count is None else min(count, page.first + PAGE)
            is_skimmed = stop != count and len(self._pages) >= KEPT_PAGES and self._skims(cursor)
            if not is_skimmed and ((yield from self._read(page, stop)) or stop == count):
                self._done = True
                return
            if stream.save() != cursor:
                moved_at = stop
            elif stop - moved_at >= MAX_EMPTY_ELEMENTS:
                raise LimitError(f"has more than {MAX_EMPTY_ELEMENTS:,} elements in a row that take no bytes")
            if not is_skimmed and (self._pinned or len(self._pages) < KEPT_PAGES):
                self._pages[page.first] = page
            self.last = Page(stop)
            yield

    def _skims(self, cursor: int) -> bool:
        """Pass over a page that would not be kept. One that fails, or may be the last, is read in earnest."""
        stream, skim = self.stream, self._skim
        if skim is None or self._pinned:
            return False
        with contextlib.suppress(Exception):
            for _ in range(PAGE):
                skim(stream)
            if stream.at < stream.end:
                return True
        stream.restore(cursor)
        self._skim = None
        return False

    @property
    def started(self) -> int:
        """How many elements have been begun."""
        return self.last.first + len(self.last.starts)

    def page_of(self, index: int) -> Page:
        first = index - index % PAGE
        if first == self.last.first:
            return self.last
        page = self._pages.pop(first) if first in self._pages else self._replay(first)
        self._pages[first] = page
        if len(self._pages) > KEPT_PAGES and not self._pinned:
            del self._pages[next(iter(self._pages))]
        return page

    def first_at(self, offset: int) -> int:
        """The index of the first element that reaches past a byte."""
        if offset < self._origin + self.skipped * self._stride:
            return max(0, offset - self._origin) // max(1, self._stride)
        before = bisect.bisect_right(self._checkpoints, offset * 8, key=Stream.bit_of)
        page = self.page_of(self.skipped + max(0, before - 1) * PAGE)
        return page.first + bisect.bisect_right(page.ends, offset * 8)

    def _replay(self, first: int) -> Page:
        page = Page(first)
        task = Task(self.stream, lambda: self._read(page, first + PAGE))
        if first < self.skipped:
            task.cursor = (self._origin + first * self._stride) << 11
        else:
            task.cursor = self._checkpoints[(first - self.skipped) // PAGE]
        task.finish()
        if task.error is not None:
            raise task.error
        return page

    def _reach(self, count: float) -> int:
        """Read on until there are `count` elements or the array ends. Returns how many there are."""
        if not self._done and self.task.running:
            # The array is looking at itself, so a replay could need every page before it.
            self._pinned = True
            return self.last.first + len(self.last.ends)
        while not self._done and self.started < count and self.task.step():
            pass
        if not self._done and self.task.error is not None and self.last.first + len(self.last.ends) < count:
            raise Blocked
        return self.started

    def __len__(self) -> int:
        return self._reach(float("inf"))

    def __getitem__(self, index: int) -> Any:
        position = index + len(self) if index < 0 else index
        if not 0 <= position < self._reach(position + 1):
            raise IndexError(f"an array has no element {index:,}")
        return self.page_of(position).values[position % PAGE]

    def __iter__(self) -> Iterator[Any]:
        return map(self.__getitem__, range(len(self)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | Repeat) and list(self) == list(other)
