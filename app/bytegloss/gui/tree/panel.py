"""The tree with its filter."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from bytegloss.gui.session import Session
from bytegloss.gui.tree.view import FieldTree
from bytegloss.gui.widgets import column_of

if TYPE_CHECKING:
    from bytegloss.gui.tree.sifted import SiftedList


class StructurePanel(QWidget):
    def __init__(self, session: Session, tree: FieldTree) -> None:
        super().__init__()
        self._session, self._tree = session, tree
        self.filter = QLineEdit(placeholderText="Filter by name or value", frame=False)
        self.filter.setAccessibleName("Filter the fields")
        self.filter.setTextMargins(4, 2, 4, 2)
        self._column = column_of(self, self.filter, tree, stretch=1)
        self.setFocusProxy(tree)
        self.filter.textChanged.connect(self._sift)

    @cached_property
    def sifted(self) -> "SiftedList":
        from bytegloss.gui.tree.sifted import SiftedList

        self._column.addWidget(sifted := SiftedList(self._session), 1)
        self.filter.setClearButtonEnabled(True)
        return sifted

    def _sift(self, text: str) -> None:
        self.sifted.sift(text := text.strip())
        self.sifted.setVisible(bool(text))
        self._tree.setVisible(not text)
        self.setFocusProxy(self.sifted.rows if text else self._tree)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.filter.clear()
            self._tree.setFocus()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down) and self.filter.hasFocus():
            self.setFocus()
            if self.filter.text() and self.sifted.rows.count:
                self.sifted.rows.go_to(0)
        else:
            super().keyPressEvent(event)
