"""The dock that holds the workbench of the current document."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QStackedWidget

from bytegloss.gui.bench.bench import Bench
from bytegloss.gui.page import Page
from bytegloss.gui.widgets import plain_label

if TYPE_CHECKING:
    from bytegloss.gui.window import Window

_WIDTH = 400


class BenchDock(QDockWidget):
    """Merely showing a workbench may give its file a spec, so each tab gets one only when it is asked for."""

    def __init__(self, window: Window) -> None:
        super().__init__("Spec", window)
        self.setObjectName("bench")
        self._window, self._stack = window, QStackedWidget()
        self.benches: dict[Page, Bench] = {}
        self._stack.addWidget(plain_label())
        self.setWidget(self._stack)
        window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self)
        window.resizeDocks([self], [_WIDTH], Qt.Orientation.Horizontal)
        window.page_changed.connect(self._follow)

    def show_for(self, page: Page) -> Bench:
        if page not in self.benches:
            self.benches[page] = Bench(page.session)
            self._stack.addWidget(self.benches[page])
        self._follow()
        self.raise_()
        return self.benches[page]

    def _follow(self) -> None:
        for closed in [page for page in self.benches if page not in self._window.pages]:
            self.benches.pop(closed).deleteLater()
        bench = self.benches.get(self._window.page) if self._window.page else None
        if bench is not None:
            self._stack.setCurrentWidget(bench)
        self.setVisible(bench is not None)
