"""All the panes of one document. The window puts each in its place."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QSplitter, QTabWidget, QWidget

from bytegloss.core.places import absolute
from bytegloss.gui.hex.pane import HexPane
from bytegloss.gui.panels.header import Header
from bytegloss.gui.panels.meaning import MeaningPanel
from bytegloss.gui.panels.notice import NoticeBar
from bytegloss.gui.panels.status import StatusLine
from bytegloss.gui.session import Session
from bytegloss.gui.tree.panel import StructurePanel
from bytegloss.gui.tree.view import FieldTree
from bytegloss.gui.views import EXPLAIN, Kind, View, kinds_for
from bytegloss.gui.widgets import column_of, row_of

if TYPE_CHECKING:
    from bytegloss.gui.audit.auditor import Auditor
    from bytegloss.gui.audit.panel import AuditPanel
    from bytegloss.gui.panels.as_tensor import TensorBar
    from bytegloss.gui.panels.bookmarks import BookmarksPanel
    from bytegloss.gui.panels.find import FindPanel
    from bytegloss.gui.panels.inspector import Inspector
    from bytegloss.gui.panels.offer import OfferBar
    from bytegloss.gui.panels.problems import ProblemsPanel
    from bytegloss.gui.panels.prompt import Prompt

_AFTER_PAINT_MS = 5
_IF_TREE_HIDDEN_MS = 60
_REST_MS = 40
_ROWS_SIDE_BY_SIDE = 12


class Page(QWidget):
    _is_presenting = False

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.header, self.status = Header(session), StatusLine(session)
        self.tree, self.meaning = FieldTree(session), MeaningPanel(session)
        self.hex, self.notice, self._lower = HexPane(session), NoticeBar(session), QWidget()
        self.structure, self._panes = StructurePanel(session, self.tree), QWidget()
        self._added: list[Kind] = []
        """The views that the user has asked for."""
        self._own: list[Kind] = []
        """Those that its content calls for."""
        self._paired: View | None = None
        self.views: dict[str, View] = {}
        self.kinds: list[Kind] = []
        self._format: str | None = None
        """The one that the document's own views were made for."""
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
        self._rest_timer = QTimer(self, interval=_REST_MS)
        self._rest_timer.timeout.connect(self._add_rest)
        session.reparsed.connect(self._rest_timer.start, Qt.ConnectionType.SingleShotConnection)
        self._tabs.currentChanged.connect(self._build_soon)
        self._tabs.currentChanged.connect(self._pair)
        session.closing.connect(self._added.clear)
        session.changed.connect(self._offer_views)
        # Queued, or the selection's own look-up after a new reading would take the place of this one.
        session.changed.connect(self._try_place, Qt.ConnectionType.QueuedConnection)
        session.selection.changed.connect(self._give_place_up)
        session.view_wanted.connect(self.enter_view)
        session.offered.connect(lambda: session.offer.title and self.offer_bar)

    def _lay_out(self) -> None:
        self._side_by_side = row_of(self._panes, self.hex, margins=(0, 0))
        self._above_hex = column_of(self._lower, self._panes, stretch=0)
        self._column = column_of(self, self.notice, self._splitter, stretch=1)
        self._splitter.addWidget(self._tabs)
        self._splitter.addWidget(self._lower)
        self._splitter.setSizes([6600, 3400])
        self._tabs.hide()

    @cached_property
    def prompt(self) -> "Prompt":
        from bytegloss.gui.panels.prompt import Prompt

        prompt = Prompt()
        prompt.closed.connect(self.hex.setFocus)
        self._above_hex.insertWidget(0, prompt)
        return prompt

    @cached_property
    def tensor_bar(self) -> "TensorBar":
        from bytegloss.gui.panels.as_tensor import TensorBar

        self._column.insertWidget(1, bar := TensorBar(self.session))
        return bar

    @cached_property
    def offer_bar(self) -> "OfferBar":
        from bytegloss.gui.panels.offer import OfferBar

        self._column.insertWidget(1, bar := OfferBar(self.session))
        bar.follow()
        return bar

    @cached_property
    def problems(self) -> "ProblemsPanel":
        from bytegloss.gui.panels.problems import ProblemsPanel

        return ProblemsPanel(self.session)

    @cached_property
    def finder(self) -> "FindPanel":
        from bytegloss.gui.panels.find import FindPanel

        panel = FindPanel(self.session)
        panel.left.connect(self.hex.setFocus)
        return panel

    @cached_property
    def inspector(self) -> "Inspector":
        from bytegloss.gui.panels.inspector import Inspector

        return Inspector(self.session)

    @cached_property
    def bookmarks(self) -> "BookmarksPanel":
        from bytegloss.gui.panels.bookmarks import BookmarksPanel

        return BookmarksPanel(self.session, lambda: self.prompt)

    @cached_property
    def auditor(self) -> "Auditor":
        from bytegloss.gui.audit.auditor import Auditor

        self.session.curator.picked.connect(self._show_picks)
        return Auditor(self.session)

    @cached_property
    def audit(self) -> "AuditPanel":
        from bytegloss.gui.audit.panel import AuditPanel

        return AuditPanel(self.session, self.auditor)

    def discard(self) -> None:
        """Delete the page with its panes, also those that never got a place in the window."""
        self.setParent(None)
        for pane in vars(self).values():
            if isinstance(pane, QWidget) and pane.parent() is None:
                pane.deleteLater()
        self.deleteLater()
        self.session.deleteLater()

    def _show_picks(self) -> None:
        if self.session.curator.picks is not None:
            self.show_view("grid")

    def give_hex(self, rows: int) -> None:
        """Make room for so many rows, as far as the view can spare it."""
        above, below = self._splitter.sizes()
        wanted = max(below, (rows + 2) * self.hex.cells.row_pixels + 8)
        self._splitter.setSizes([max(1, above + below - wanted), wanted])

    def _add_rest(self) -> None:
        """The map and the bookmarks wait until the view has its data."""
        overview = self.session.overview
        is_loaded = overview is not None and (overview.stage != "opened" or not self.session.is_working)
        if is_loaded and (not self.kinds or (self.view is not None and self.view.is_settled) or not self.isVisible()):
            self._rest_timer.stop()
            self.hex.add_map()
            self.bookmarks.load()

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
        has_map = self.hex.map is not None and (self.hex.map.is_sketched or session.is_working)
        is_waiting_for_leave = bool(session.offer.title) and not session.offer.is_check
        is_idle = (session.link.is_idle or is_waiting_for_leave) and not session.sources.is_fetching
        return is_loaded and (has_view or is_waiting_for_leave) and has_map and is_idle and self._wanted_place is None

    def show_view(self, name: str) -> None:
        """Now, or as soon as the document turns out to have it."""
        if name == EXPLAIN.name and EXPLAIN not in self._added:
            self._added.append(EXPLAIN)
            self._offer_views()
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

    def add_view(self, kind: Kind) -> None:
        """It takes the place of any that has its name."""
        self._added[:] = [*(other for other in self._added if other.name != kind.name), kind]
        self._offer_views()
        self.enter_view(kind.name)

    def compare_with(self, path: str) -> None:
        self.add_view(Kind("diff", "Diff", "diff.DiffView", absolute(path)))

    def _remove_view(self, kind: Kind) -> None:
        self._added[:] = [other for other in self._added if other != kind]
        self._offer_views()

    def _pair(self) -> None:
        view = self.view if self.view is not None and self.view.companion is not None else None
        if view is not self._paired:
            for one, pane in ((self._paired, None), (view, self.hex)):
                if one is not None and one.companion is not None:
                    self._side_by_side.addWidget(one.companion)
                    one.companion.setVisible(pane is not None)
                    one.show_beside(pane)
            self._paired = view
            self.give_hex(_ROWS_SIDE_BY_SIDE * (view is not None))

    def next_view(self) -> None:
        self.enter_view(self.view_names[(self._tabs.currentIndex() + 1) % len(self.kinds)])

    def enter_view(self, name: str) -> None:
        if view := self.show_view_now(name):
            view.setFocus()

    def select_when_read(self, place: str, on_failure: Callable[[str], object]) -> None:
        self._wanted_place = place, on_failure
        self._try_place()

    def present(self, is_on: bool) -> None:
        self._is_presenting = is_on
        for view in self.views.values():
            view.present(is_on)

    def zoom(self, steps: int) -> None:
        (self.hex if self.view is None or self.hex.hasFocus() else self.view).zoom(steps)

    def cycle_focus(self) -> None:
        built = (vars(self).get(name) for name in ("problems", "audit", "inspector", "finder", "bookmarks"))
        panes = [
            pane
            for pane in (
                self.view,
                self.hex,
                self._paired and self._paired.companion,
                self.structure,
                self.meaning,
                *built,
            )
            if pane is not None and not pane.visibleRegion().isEmpty()
        ]
        focus = QApplication.focusWidget()
        now = next(
            (index for index, pane in enumerate(panes) if focus and (pane is focus or pane.isAncestorOf(focus))), -1
        )
        panes[(now + 1) % len(panes)].setFocus()

    def _give_place_up(self) -> None:
        """What the user has selected meanwhile stays selected."""
        self._wanted_place = None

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
        was, self._format = self._format, overview and overview.format
        old = [kind for kind in self.kinds if kind in self._own and was == self._format]
        own = old if is_early and old else kinds_for(overview) if overview else []
        own = old if is_early and any(kind.name == "counts" for kind in own) else own
        self._own = own
        kinds = list(dict.fromkeys(own + self._added * (overview is not None)))
        if kinds == self.kinds and own == old:
            return
        if self.kinds and (not kinds or self.kinds[self._tabs.currentIndex()] is EXPLAIN):
            self._wanted_view = self._wanted_view or self.kinds[self._tabs.currentIndex()].name
        # The document's own views are made anew together, since one name may stand for several kinds of content.
        self._show_kinds(kinds, [kind for kind in self.kinds if kind in kinds and (kind in self._added or own == old)])
        if overview is not None and overview.unpacked.recipe.is_folder:
            self._splitter.setSizes([7900, 2100])
        if self._wanted_view is not None:
            self.show_view(self._wanted_view)
        self._build_soon()

    def _show_kinds(self, kinds: list[Kind], kept: list[Kind]) -> None:
        before, self.kinds = self.kinds, []
        self._pair()
        for index, kind in reversed(list(enumerate(before))):
            if kind not in kept and (holder := self._tabs.widget(index)) is not None:
                if (view := self.views.pop(kind.name, None)) is not None:
                    view.release()
                    # It lives until the next turn of the event loop, and must not ask about a document it does not fit.
                    for part in (view, *view.findChildren(QObject)):
                        self.session.disconnect(part)
                self._tabs.removeTab(index)
                holder.deleteLater()
        for index, kind in enumerate(kinds):
            if kind not in kept:
                column_of(holder := QWidget(), stretch=0)
                self._tabs.insertTab(index, holder, kind.title)
        self.kinds = kinds
        self._tabs.setVisible(bool(kinds))
        self._pair()

    def _build_soon(self) -> None:
        if self.view is None and self.tree.root.childCount() and not self._build_timer.isActive():
            self._build_timer.start(_IF_TREE_HIDDEN_MS)

    def _build_next(self) -> None:
        if self._build_timer.remainingTime() > _AFTER_PAINT_MS:
            self._build_timer.start(_AFTER_PAINT_MS)

    def _build_view(self) -> None:
        overview = self.session.overview
        kind = self.kinds[self._tabs.currentIndex()] if self.kinds else None
        if kind is None or overview is None or self.view is not None or kind not in kinds_for(overview) + self._added:
            return
        view = self.views[kind.name] = kind.build(self.session)
        layout = self._tabs.currentWidget().layout()
        assert layout is not None
        layout.addWidget(view)
        view.present(self._is_presenting)
        view.close_wanted.connect(lambda: self._remove_view(kind))
        self._pair()
        if self.hex.hasFocus() and not self.session.selection.can_go_back:
            view.setFocus()
