"""The dock that holds the workbench of the current document."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget

from bytegloss.gui.bench.bench import Bench
from bytegloss.gui.docks import Dock
from bytegloss.gui.page import Page
from bytegloss.gui.widgets import plain_label

if TYPE_CHECKING:
    from bytegloss.gui.window import Window

_WIDTH = 400
_TREE_SHARE = 0.28
"""Of the window, at most, so that the bytes keep some room between the tree and the editor."""


class BenchDock(Dock):
    """Merely showing a workbench may give its file a spec, so each tab gets one only when it is asked for."""

    def __init__(self, window: Window) -> None:
        super().__init__("Spec", window)
        self.setObjectName("bench")
        self._window, self._stack = window, QStackedWidget()
        self.benches: dict[Page, Bench] = {}
        self._stack.addWidget(plain_label())
        self.setWidget(self._stack)
        window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self)
        tree = window.docks["tree"]
        widths = [min(tree.width(), round(window.width() * _TREE_SHARE)), _WIDTH]
        window.resizeDocks([tree, self], widths, Qt.Orientation.Horizontal)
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
