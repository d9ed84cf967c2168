"""What-if edits: the bytes that the user has overwritten, with undo and redo. No file is touched."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bytegloss.core.errors import Error
from bytegloss.core.patches import Patches, patches_of
from bytegloss.core.words import byte_size, counted
from bytegloss.gui.marks import Stretches
from bytegloss.gui.selection import Place

if TYPE_CHECKING:
    from bytegloss.gui.session import Session

MAX_EDITED = 1 << 20

_Step = dict[int, int | None]
"""The value to put at each offset. None is the file's own."""


class Edits:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._bytes: dict[int, int] = {}
        self._undo: list[_Step] = []
        self._redo: list[_Step] = []
        self.saved: Patches = ()
        """Those that the last copy has."""

    @property
    def is_unsaved(self) -> bool:
        return self._session.options.edits not in ((), self.saved)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def write(self, patches: Patches, joins: bool = False) -> None:
        """If it `joins` the last edit, one Undo takes back both."""
        session, step = self._session, _Step()
        if session.overview is None or session.selection.member is not None or not session.size:
            raise Error("To change these bytes, go inside them first (Alt+Down).")
        if len(self._bytes) + sum(len(data) for _, data in patches) > MAX_EDITED:
            raise Error(f"That would change more than the limit of {byte_size(MAX_EDITED)}.")
        for offset, data in patches:
            if offset + len(data) > session.size:
                raise Error("That would go past the end. Edits overwrite bytes, and add none.")
            own = session.blocks.source.read(offset, len(data))
            step |= {offset + n: None if byte == own[n] else byte for n, byte in enumerate(data)}
        before = self._apply(step)
        self._undo.append(before | self._undo.pop() if joins and self._undo else before)
        self._redo.clear()

    def discard(self) -> None:
        self._undo.append(self._apply(dict.fromkeys(self._bytes)))
        self._redo.clear()

    def drop_from(self, size: int) -> None:
        """The file has been read again, and is shorter."""
        lost = [offset for offset in self._bytes if offset >= size]
        self._undo, self._redo = [], []
        self._apply(dict.fromkeys(lost))
        self._session.notify(f"The file now ends before {counted(len(lost), 'byte')} that you had changed.")

    def undo(self) -> None:
        self._retrace(self._undo, self._redo)

    def redo(self) -> None:
        self._retrace(self._redo, self._undo)

    def _retrace(self, source: list[_Step], target: list[_Step]) -> None:
        step = source.pop()
        target.append(self._apply(step))
        place = self._session.selection.place
        if step and not place.offset <= min(step) < place.end:
            self._session.selection.select(Place(min(step), max(step) - min(step) + 1, file=""), passing=True)

    def _apply(self, step: _Step) -> _Step:
        """Returns the step that takes it back."""
        before: _Step = {offset: self._bytes.pop(offset, None) for offset in step}
        self._bytes |= {offset: byte for offset, byte in step.items() if byte is not None}
        patches = patches_of(self._bytes)
        self._session.marks.show("edits", {None: Stretches.of([(at, len(data)) for at, data in patches])})
        self._session.overwrite(patches)
        return before
