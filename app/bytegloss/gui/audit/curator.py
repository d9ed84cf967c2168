"""What the user does with a dataset: the pictures that the grid is narrowed to, and the marks, with undo."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from bytegloss.core.marks import DROP, Mark, Step, StoredMarks
from bytegloss.core.pictures import Frame
from bytegloss.core.words import counted
from bytegloss.gui.audit.picks import Picks

if TYPE_CHECKING:
    from bytegloss.gui.session import Session


class Curator(QObject):
    picked = Signal()
    marked = Signal(object)
    """The pictures whose marks may have changed."""
    reframed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.picks: Picks | None = None
        self.frame: Frame | None = None
        """The shape that the user has chosen for the pictures."""
        self.marks: dict[int, Mark] = {}
        self.undo_steps: list[Step] = []
        self.redo_steps: list[Step] = []
        self.is_stale = False
        """Whether the marks were made on other contents."""
        self._identity, self._is_judged = "", False
        self.copies: set[str] = set()
        """The files of the cleaned copies that have been written."""
        session.reparsed.connect(self._load)
        session.changed.connect(self._judge_age)
        self._load()

    @property
    def _stored(self) -> StoredMarks:
        dataset = self._session.dataset
        sides = (half.file for half in (dataset.pixels, dataset.labels) if half and half.file) if dataset else ()
        return StoredMarks(self._identity, [self._session.path, *sides])

    def _load(self) -> None:
        if self._identity != self._session.identity:
            self._identity, self.undo_steps, self.redo_steps = self._session.identity, [], []
        self._read()
        self._is_judged = False
        self._judge_age()

    def _judge_age(self) -> None:
        """Once it is known which files hold the pictures and the labels."""
        overview = self._session.overview
        if self._is_judged or overview is None or overview.stage == "opened":
            return
        self._is_judged, self.is_stale = True, bool(self.marks) and self._stored.is_of_other_contents
        if self.is_stale:
            self._session.complain(
                f"The file has changed since you marked {counted(len(self.marks), 'picture')}, "
                "so the marks may lie on others. The Dataset menu shows them, and keeps or removes them."
            )

    def _read(self) -> None:
        old, self.marks = self.marks, self._stored.all()
        self.marked.emit({item for item, _ in old.items() ^ self.marks.items()})

    def show(self, picks: Picks | None) -> None:
        self.picks = picks
        self.picked.emit()

    def reframe(self, frame: Frame) -> None:
        self.frame = frame
        self.reframed.emit()

    def mark(self, step: Step) -> None:
        if step := {item: mark for item, mark in step.items() if self.marks.get(item) != mark}:
            self.undo_steps.append(self._apply(step))
            self.redo_steps.clear()

    def keep(self) -> None:
        self._stored.keep()
        self.is_stale = False
        self._session.notify("")

    def undo(self) -> None:
        self.redo_steps.append(self._apply(self.undo_steps[-1]))
        self.undo_steps.pop()

    def redo(self) -> None:
        self.undo_steps.append(self._apply(self.redo_steps[-1]))
        self.redo_steps.pop()

    def _apply(self, step: Step) -> Step:
        """Returns the step that takes it back."""
        before = {item: self.marks.get(item) for item in step}
        self._stored.change(step)
        self._read()
        self.is_stale = self.is_stale and bool(self.marks) and self._stored.is_of_other_contents
        first = next(iter(step))
        one = f"Picture {first:,} is {self.words_for(first) or 'not marked'}. " * (len(step) == 1)
        self._session.said.emit(f"{one}In all: {self.tally()}.")
        return before

    def words_for(self, item: int) -> str:
        if (mark := self.marks.get(item)) is None:
            return ""
        return "marked to drop" if mark == DROP else f"marked to become {self._session.classes.describe(mark)}"

    def tally(self) -> str:
        dropped = sum(mark == DROP for mark in self.marks.values())
        return f"{dropped:,} to drop, {len(self.marks) - dropped:,} to relabel"

    def marked_picks(self) -> Picks:
        return Picks("Marked", (sorted(self.marks, key=lambda item: (self.marks[item] == DROP, item)),))
