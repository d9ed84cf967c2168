"""Asks the worker for an audit, and keeps the answers as they come."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from bytegloss.core.audit import Balance, Leaks
from bytegloss.core.content import Label
from bytegloss.core.options import Options
from bytegloss.core.places import absolute
from bytegloss.gui.audit.picks import Picks
from bytegloss.gui.session import Session
from bytegloss.worker.audit_messages import Examine, FindLeaks, FindLike, LayOut, Membership, Subject

T = TypeVar("T")
MOST_SUSPECTS = 10_000
MOST_LIKE = 200


class Auditor(QObject):
    changed = Signal()
    moved = Signal()
    """There are new `places`."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._curator = session, session.curator
        self._found: dict[type, Any] = {}
        self.running: set[str] = set()
        """Of "audit", "leaks", "like" and "map"."""
        self.failures: dict[str, str] = {}
        self.places: bytes | None = None
        self.other: Session | None = None
        """The file that leaks are looked for in. It serves its pictures too."""
        self._is_other_asked = False
        self._known = self._subject
        session.reparsed.connect(self._start_afresh)
        session.closing.connect(self._forget)
        for signal in (session.tensor_changed, self._curator.reframed):
            signal.connect(self._follow_subject)

    @property
    def _subject(self) -> Subject:
        dataset = self._session.dataset
        return Subject(dataset if dataset and dataset.kernels else None, self._curator.frame)

    def found(self, kind: type[T]) -> T | None:
        return self._found.get(kind)

    @property
    def classes(self) -> Sequence[int]:
        return memoryview((self.found(Membership) or Membership(b"")).classes).cast("i")

    def label_of(self, item: int) -> Label | None:
        balance, classes = self.found(Balance), self.classes
        return balance.labels[classes[item]] if balance and item < len(classes) and classes[item] >= 0 else None

    def _follow_subject(self) -> None:
        if self._known != self._subject:
            self._start_afresh()

    def _start_afresh(self) -> None:
        """Results must not outlive the pictures that they are about. An audit that is under way begins again."""
        running, other = set(self.running), self.other
        self._forget()
        if "audit" in running:
            self.start()
        if "leaks" in running and other is not None:
            self.look_for_leaks(other.path)

    def _forget(self) -> None:
        for name in self.running:
            self._session.drop((self, name))
        self._known, self._found, self.running, self.failures, self.places = self._subject, {}, set(), {}, None
        self._curator.show(None)
        self._close_other()
        self.changed.emit()
        self.moved.emit()

    def _close_other(self) -> None:
        if self.other is not None:
            if self._curator.picks is not None and self._curator.picks.other is self.other:
                self._curator.show(None)
            other, self.other = self.other, None
            other.close()
            other.deleteLater()

    def _ask(self, name: str, question: object, take: Any) -> None:
        def finish(answer: object, failure: str = "") -> None:
            self.running.discard(name)
            if failure:
                self.failures[name] = failure
                self._session.said.emit(failure)
            elif answer is not None:
                take(answer)
            self.changed.emit()

        self.running.add(name)
        self.failures.pop(name, None)
        self._session.ask(question, finish, lambda why: finish(None, why), (self, name), is_long=True, on_interim=take)
        self.changed.emit()

    def _take(self, part: object) -> None:
        self._found[type(part)] = part
        self.changed.emit()

    @property
    def can_start(self) -> bool:
        return "audit" not in self.running and (self.found(Balance) is None or "audit" in self.failures)

    def start(self) -> None:
        if self.can_start:
            self._ask("audit", Examine(self._subject, MOST_SUSPECTS), self._take)

    def lay_out(self) -> None:
        """Unless it has been done."""

        def take(places: bytes) -> None:
            self.places = places
            self.moved.emit()

        if "map" not in self.running and (self.places is None or "map" in self.failures):
            self._ask("map", LayOut(self._subject), take)

    def show_like(self, item: int) -> None:
        def take(items: tuple[int, ...]) -> None:
            self._curator.show(Picks(f"Like #{item:,}", (items,), "The picture itself, then the most alike."))

        self._ask("like", FindLike(self._subject, item, MOST_LIKE), take)

    def look_for_leaks(self, path: str) -> None:
        self._session.drop((self, "leaks"))
        self._close_other()
        self._found.pop(Leaks, None)
        self.failures.pop("leaks", None)
        self.running.add("leaks")
        own = self._session.options
        self._is_other_asked = False
        self.other = Session(absolute(path), Options(spec=own.spec, spec_dirs=own.spec_dirs, quick=True))
        self.other.downloads_unasked = True
        self.other.changed.connect(self._compare)
        self.other.noticed.connect(self._compare, Qt.ConnectionType.QueuedConnection)
        self.other.start()
        self.changed.emit()

    def _compare(self) -> None:
        other = self.other
        if other is None or self._is_other_asked:
            return
        if other.notice:
            self.running.discard("leaks")
            self.failures["leaks"] = other.notice
            self.changed.emit()
        elif other.overview is not None and not other.is_working:
            self._is_other_asked, theirs = True, other.overview
            question = FindLeaks(self._subject, other.path, replace(theirs.options, quick=False), theirs.unpacked)
            self._ask("leaks", question, self._take)
