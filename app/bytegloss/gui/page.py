"""All the panes of one document. The window puts each in its place."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QSplitter, QTabWidget, QWidget

from bytegloss.gui.hex.pane import HexPane
from bytegloss.gui.panels.header import Header
from bytegloss.gui.panels.meaning import MeaningPanel
from bytegloss.gui.panels.notice import NoticeBar
from bytegloss.gui.panels.problems import ProblemsPanel
from bytegloss.gui.panels.status import StatusLine
from bytegloss.gui.session import Session
from bytegloss.gui.tree.view import FieldTree
from bytegloss.gui.views import Kind, View, kinds_for
from bytegloss.gui.widgets import column_of

if TYPE_CHECKING:
    from bytegloss.gui.panels.go_to import GoToBar

_AFTER_PAINT_MS = 5
_IF_TREE_HIDDEN_MS = 60


class Page(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.header, self.status = Header(session), StatusLine(session)
        self.tree, self.meaning, self.problems = (FieldTree(session), MeaningPanel(session), ProblemsPanel(session))
        self.hex, self.notice, self._lower = HexPane(session), NoticeBar(session), QWidget()
        self.views: dict[str, View] = {}
        self.kinds: list[Kind] = []
        self._wanted_view: str | None = None
        self._wanted_place: tuple[str, Callable[[str], object]] | None = None
        self._tabs = QTabWidget(documentMode=True, tabBarAutoHide=True)
        self._splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._lay_out()
        # Loading a view's libraries takes a while, so the bytes and the tree are painted first.
        self._build_timer = QTimer(self, singleShot=True)
        self._build_timer.timeout.connect(self._build_view)
        self.tree.filled.connect(self._build_soon)
        self.tree.painted.connect(self._build_next)
        self._tabs.currentChanged.connect(self._build_soon)
        session.changed.connect(self._offer_views)
        session.changed.connect(self._try_place)
        session.view_wanted.connect(self.enter_view)

    def _lay_out(self) -> None:
        self._above_hex = column_of(self._lower, self.hex, stretch=0)
        column_of(self, self.notice, self._splitter, stretch=1)
        self._splitter.addWidget(self._tabs)
        self._splitter.addWidget(self._lower)
        self._splitter.setSizes([6600, 3400])
        self._tabs.hide()

    @cached_property
    def go_to(self) -> "GoToBar":
        from bytegloss.gui.panels.go_to import GoToBar

        bar = GoToBar(self.session)
        bar.closed.connect(self.hex.setFocus)
        self._above_hex.insertWidget(0, bar)
        return bar

    @property
    def view(self) -> View | None:
        """The one on show."""
        return self.views.get(self.kinds[self._tabs.currentIndex()].name) if self.kinds else None

    @property
    def is_settled(self) -> bool:
        """Whether every visible pane has its data. Work on the whole file may still be going on."""
        session = self.session
        if session.link is None or session.overview is None:
            return not session.is_working
        is_loaded = session.overview.stage != "opened" or not session.is_working
        has_view = not self.kinds or (self.view is not None and self.view.is_settled)
        return is_loaded and has_view and session.link.is_idle and self._wanted_place is None

    def show_view(self, name: str) -> None:
        """Now, or as soon as the document turns out to have it."""
        names = self.view_names
        self._wanted_view = None if name in names else name
        if name in names:
            self._tabs.setCurrentIndex(names.index(name))

    @property
    def view_names(self) -> list[str]:
        return [kind.name for kind in self.kinds]

    def show_view_now(self, name: str) -> View | None:
        self.show_view(name)
        self._build_view()
        return self.view

    def next_view(self) -> None:
        self.enter_view(self.view_names[(self._tabs.currentIndex() + 1) % len(self.kinds)])

    def enter_view(self, name: str) -> None:
        if view := self.show_view_now(name):
            view.setFocus()

    def select_when_read(self, place: str, on_failure: Callable[[str], object]) -> None:
        self._wanted_place = place, on_failure

    def zoom(self, steps: int) -> None:
        (self.hex if self.view is None or self.hex.hasFocus() else self.view).zoom(steps)

    def cycle_focus(self) -> None:
        panes = [
            pane
            for pane in (self.view, self.hex, self.tree, self.meaning, self.problems)
            if pane and not pane.visibleRegion().isEmpty()
        ]
        focus = QApplication.focusWidget()
        now = next(
            (index for index, pane in enumerate(panes) if focus and (pane is focus or pane.isAncestorOf(focus))), -1
        )
        panes[(now + 1) % len(panes)].setFocus()

    def _try_place(self) -> None:
        session = self.session
        if self._wanted_place is None or session.overview is None:
            return
        place, on_failure = self._wanted_place
        is_last_chance = not session.is_working

        def finish(problem: str | None) -> None:
            if self._wanted_place is not None and (problem is None or is_last_chance):
                self._wanted_place = None
                if problem is not None:
                    on_failure(problem)

        session.selection.go_to(place, session.size, finish)

    def _offer_views(self) -> None:
        overview = self.session.overview
        # Until the side files have been looked for, it is not known whether labels have pictures.
        is_early = overview is not None and overview.stage == "opened" and self.session.is_working
        if is_early and self.kinds:
            return
        kinds = kinds_for(overview) if overview else []
        if kinds == self.kinds or (is_early and any(kind.name == "counts" for kind in kinds)):
            return
        if self.kinds and not kinds:
            self._wanted_view = self.kinds[self._tabs.currentIndex()].name
        for view in self.views.values():
            view.release()
        self.kinds, self.views = [], {}
        while (holder := self._tabs.widget(0)) is not None:
            self._tabs.removeTab(0)
            holder.deleteLater()
        for kind in kinds:
            holder = QWidget()
            column_of(holder, stretch=0)
            self._tabs.addTab(holder, kind.title)
        self.kinds = kinds
        self._tabs.setVisible(bool(kinds))
        if overview is not None and overview.unpacked.recipe.is_folder:
            self._splitter.setSizes([7900, 2100])
        if self._wanted_view is not None:
            self.show_view(self._wanted_view)
        self._build_soon()

    def _build_soon(self) -> None:
        if self.view is None and self.tree.root.childCount() and not self._build_timer.isActive():
            self._build_timer.start(_IF_TREE_HIDDEN_MS)

    def _build_next(self) -> None:
        if self._build_timer.remainingTime() > _AFTER_PAINT_MS:
            self._build_timer.start(_AFTER_PAINT_MS)

    def _build_view(self) -> None:
        overview = self.session.overview
        kind = self.kinds[self._tabs.currentIndex()] if self.kinds else None
        if kind is None or overview is None or self.view is not None or kind not in kinds_for(overview):
            return
        view = self.views[kind.name] = kind.build(self.session)
        layout = self._tabs.currentWidget().layout()
        assert layout is not None
        layout.addWidget(view)
        if self.hex.hasFocus() and not self.session.selection.can_go_back:
            view.setFocus()
