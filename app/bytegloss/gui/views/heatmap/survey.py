"""The statistics of a tensor, and then the norms of the units on show, fetched in the background."""

from PySide6.QtCore import QObject, Signal

from bytegloss.core.matrix import MAX_UNITS, Matrix, Statistics, Units
from bytegloss.gui.session import Session
from bytegloss.gui.views.heatmap.feed import QUICK
from bytegloss.worker.heatmap_messages import Measure, Rank


class Survey(QObject):
    changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._subject: tuple[Matrix, int] | None = None
        self.statistics: Statistics | None = None
        self.units: Units | None = None
        self.is_working = self.has_failed = False

    def aim(self, matrix: Matrix, units: int) -> None:
        """Forget what no longer holds. `matrix` is in file order."""
        if self._subject != (matrix, units):
            if self._subject is None or self._subject[0].layout != matrix.layout:
                self.statistics, self.is_working = None, False
            self._subject, self.units, self.has_failed = (matrix, units), None, False
            if self.statistics is not None or not self.is_working:
                self._session.drop(self)
                self.is_working = False

    def forget(self) -> None:
        self._session.drop(self)
        self._subject, self.is_working = None, False

    def start(self) -> None:
        if self._subject is None or self.is_working or self.units is not None:
            return
        matrix, units = self._subject
        if self.statistics is None:
            self._ask(Measure(matrix.layout), matrix.layout.count)
        elif 1 < units <= MAX_UNITS and self.statistics.low_at >= 0:
            self._ask(Rank(matrix, units, self.statistics), matrix.height * matrix.width)

    def _ask(self, question: Measure | Rank, values: int) -> None:
        self.is_working, self.has_failed = True, False
        self._session.ask(question, self._take, self._fail, self, values > QUICK)

    def _take(self, answer: Statistics | Units) -> None:
        self.is_working = False
        if isinstance(answer, Statistics):
            self.statistics = answer
            self.start()
        else:
            self.units = answer
        self.changed.emit()

    def _fail(self, message: str) -> None:
        self.is_working, self.has_failed = False, True
        self.changed.emit()
