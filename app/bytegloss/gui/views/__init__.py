"""The views of a document's content. One is chosen by the kind of content, and built on first use."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from bytegloss.core.errors import Error
from bytegloss.core.pictures import looks_like_pictures
from bytegloss.core.progress import Job
from bytegloss.gui.session import Session
from bytegloss.worker.messages import Overview


class View(QWidget):
    @property
    def is_settled(self) -> bool:
        """Whether all that is visible has its data."""
        return True

    def chosen_items(self, selected: bool) -> Sequence[int]:
        """The items that are selected, or else all that pass the filter, in the order shown."""
        return ()

    def picture_to_save(self) -> Job[QImage]:
        raise Error("There is no picture to save.")

    def release(self) -> None:
        """Give up what has been asked for. The view is about to go."""

    def zoom(self, steps: int) -> None:
        """Make the content larger or smaller, if that means anything here."""


@dataclass(frozen=True)
class Kind:
    name: str
    title: str
    build: Callable[[Session], View]


def _grid(session: Session) -> View:
    from bytegloss.gui.views.grid.view import GridView

    return GridView(session)


def _counts(session: Session) -> View:
    from bytegloss.gui.views.counts import CountsView

    return CountsView(session)


def _table(session: Session) -> View:
    from bytegloss.gui.views.table.view import TableView

    return TableView(session)


def _heatmap(session: Session) -> View:
    from bytegloss.gui.views.heatmap.view import HeatmapView

    return HeatmapView(session)


def _net(session: Session) -> View:
    from bytegloss.gui.views.net import net_view

    return net_view(session)


def kinds_for(overview: Overview) -> list[Kind]:
    """Those that apply, the most telling first."""
    dataset, kinds = overview.dataset, []
    if dataset is not None:
        kinds.append(Kind("grid", "Grid", _grid) if dataset.has_pictures else Kind("counts", "Counts", _counts))
    if overview.table is not None:
        rows = dataset.served.row_shape if dataset and dataset.served else ()
        kinds.insert(0 if rows and not looks_like_pictures(rows) else 1, Kind("table", "Table", _table))
    if overview.tensor is not None:
        is_dataset = dataset is not None and dataset.kernels is None
        kinds.insert(len(kinds) * is_dataset, Kind("heatmap", "Heatmap", _heatmap))
        kinds[:0] = [Kind("net", "Net", _net)] * bool(overview.layers)
    return kinds
