"""The fields that pass the tree's filter, as a flat list."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from bytegloss.core.words import counted
from bytegloss.gui.lists import RowList
from bytegloss.gui.session import Session
from bytegloss.gui.widgets import Remark, column_of
from bytegloss.worker.bytes_messages import Sift, Sifted
from bytegloss.worker.messages import Row

_TYPING_MS = 150


class SiftedList(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._text, self._count = session, "", 0
        self._found: list[Row] = []
        self.note, self.rows = (
            Remark(),
            RowList("Fields that pass", {"Field": 0, "Value": 16, "Offset": 10}, self._cell),
        )
        self.note.setContentsMargins(6, 0, 6, 3)
        column_of(self, self.note, self.rows, stretch=1)
        self._timer = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._timer.timeout.connect(self._ask)
        self.rows.chosen.connect(lambda row, _, passing: session.selection.select_row(self._found[row], passing))
        session.reparsed.connect(lambda: self.sift(self._text))

    def sift(self, text: str) -> None:
        self._session.drop(self)
        self._text = text
        self.note.say("Looking…")
        self._timer.start() if text else self._timer.stop()

    def _ask(self) -> None:
        self.rows.show_rows(0)
        self._found, self._count = [], 0
        done, failed = lambda _: self._tell(""), lambda why: self._tell(f" so far. {why.rstrip('.')}")
        self._session.ask(Sift(self._text), done, failed, self, is_long=True, on_interim=self._take)

    def _take(self, sifted: Sifted) -> None:
        self._found += [row for row in sifted.rows if isinstance(row, Row)]
        self._count = sifted.so_far
        self.rows.show_rows(len(self._found))
        self._tell(" so far")

    def _tell(self, when: str) -> None:
        cut = f" The first {len(self._found):,} are listed." * (len(self._found) < self._count)
        self.note.say(f"{counted(self._count, 'field')}{when}.{cut}")

    def _cell(self, number: int, column: int) -> str:
        row = self._found[number]
        return (f"{row.path} {row.title}".strip(), row.text, "" if row.offset is None else f"{row.offset:#x}")[column]
