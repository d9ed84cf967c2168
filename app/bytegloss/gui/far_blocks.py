"""The bytes of a remote file. The worker fetches them, and until they come the window shows them as pending."""

from __future__ import annotations

from collections import OrderedDict
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from bytegloss.core.blocks import BLOCK, BlockCache
from bytegloss.core.errors import ReadError
from bytegloss.core.source import EditedSource, JoinedSource, Recipe, Source
from bytegloss.worker.messages import Fetch

if TYPE_CHECKING:
    from bytegloss.gui.session import Session

CAPACITY = 4096
_BATCH = 256


class Pending(ReadError):
    def __init__(self) -> None:
        super().__init__("Those bytes have not arrived yet. Try again in a moment.")


class FarSource(Source):
    """It never waits: a read that it cannot serve is Pending, and is asked for."""

    remote = True

    def __init__(self, session: Session, path: str) -> None:
        self._session, self._path, self.size = session, path, 1 << 62
        self._blocks: OrderedDict[int, bytes] = OrderedDict()
        self._wanted: dict[int, None] = {}
        self._asked: set[int] = set()
        self._is_failed = False

    @property
    def is_waiting(self) -> bool:
        return bool(self._wanted or self._asked) and not self._is_failed

    def _read(self, offset: int, size: int) -> bytes:
        numbers = range(offset // BLOCK, (offset + size - 1) // BLOCK + 1)
        if missing := [number for number in numbers[: CAPACITY // 2] if number not in self._blocks]:
            if not self._wanted and not self._asked:
                QTimer.singleShot(0, self._session, self._ask)
            # The newest come first, and those that were scrolled past long ago are given up.
            self._wanted = dict.fromkeys([*missing, *self._wanted][: CAPACITY // 2])
        if missing or len(numbers) > CAPACITY // 2:
            raise Pending
        for number in numbers:
            self._blocks.move_to_end(number)
        return b"".join(self._blocks[number] for number in numbers)[offset % BLOCK :][:size]

    def ask_again(self) -> None:
        """The worker is another."""
        self._wanted, self._asked, self._is_failed = {}, set(), False

    def _ask(self) -> None:
        numbers = [number for number in self._wanted if number not in self._blocks]
        self._asked, self._wanted = set(numbers[:_BATCH]), dict.fromkeys(numbers[_BATCH:])
        if self._asked:
            question = Fetch(self._path, tuple(sorted(self._asked)), BLOCK)
            self._session.ask(question, partial(self._take, question), self._fail)

    def _take(self, question: Fetch, blocks: tuple[bytes, ...]) -> None:
        self._blocks.update(zip(question.blocks, blocks, strict=True))
        while len(self._blocks) > CAPACITY:
            self._blocks.popitem(last=False)
        self._ask()
        self._session.bytes_arrived.emit()

    def _fail(self, message: str) -> None:
        """Nothing more is asked for until the file is opened again."""
        self._is_failed = True
        if self._session.overview is not None:
            self._session.notify(message)


def far_blocks(source: FarSource, recipe: Recipe) -> BlockCache:
    part: Source = source if recipe.pieces is None else JoinedSource(source, recipe.pieces)
    source.size = recipe.size if recipe.pieces is None else source.size
    return BlockCache(EditedSource(part, recipe.edits) if recipe.edits else part, lambda _: None)
