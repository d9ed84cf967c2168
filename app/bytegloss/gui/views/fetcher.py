"""Getting rows and tiles from the worker as they come into view."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer

from bytegloss.gui.session import Session
from bytegloss.worker.bytes_messages import Name
from bytegloss.worker.messages import Cells, Tiles

Question = Cells | Tiles | Name
_IN_FLIGHT = 24


class Fetcher(QObject):
    """Asks the worker for the items that are painted, in batches. Those scrolled past are given up."""

    def __init__(self, owner: QObject, session: Session, batch: int, take: Callable[[Any, Any], None]) -> None:
        """`take` gets each question with its answer."""
        super().__init__(owner)
        self._session, self._batch, self._take = session, batch, take
        self._wanted: dict[tuple[int, Question], None] = {}
        self._asked: dict[Any, list[tuple[int, Question]]] = {}
        self._on_the_way: set[tuple[int, Question]] = set()
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._ask)
        session.reparsed.connect(self._give_up_all)

    @property
    def is_waiting(self) -> bool:
        return bool(self._wanted or self._asked)

    def want(self, item: int, blank: Question) -> None:
        """`blank` is the question to ask, with no items yet."""
        if (item, blank) not in self._on_the_way:
            self._wanted[item, blank] = None
            self._timer.start()

    def _ask(self) -> None:
        wanted, self._wanted = list(self._wanted), {}
        for blank in dict.fromkeys(blank for _, blank in wanted):
            alike = [entry for entry in wanted if entry[1] == blank]
            # The worker begins with the newest question, and the top of the view should come first.
            for at in reversed(range(0, len(alike), self._batch)):
                entries = alike[at : at + self._batch]
                question = blank._replace(items=tuple(item for item, _ in entries))
                self._asked[question] = entries
                self._on_the_way.update(entries)
                answered, failed = partial(self._answered, question), partial(self._failed, question)
                self._session.ask(question, answered, failed, topic=question)
        for question in list(self._asked)[: -max(_IN_FLIGHT, len(wanted) // self._batch + 2)]:
            self._give_up(question)

    def _answered(self, question: Question, answer: object) -> None:
        self._on_the_way.difference_update(self._asked.pop(question, ()))
        self._take(question, answer)

    def _failed(self, question: Question, message: str) -> None:
        """The items stay on the way, so that they are not asked for again and again."""
        self._asked.pop(question, None)
        if self._session.overview is not None:
            self._session.notify(message)

    def _give_up(self, question: Question) -> None:
        self._session.drop(question)
        self._on_the_way.difference_update(self._asked.pop(question))

    def _give_up_all(self) -> None:
        for question in list(self._asked):
            self._give_up(question)
        self._on_the_way.clear()
