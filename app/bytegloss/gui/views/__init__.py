"""The views of a document's content. One is chosen by the kind of content, and built on first use."""

import importlib
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from bytegloss.core.errors import Error
from bytegloss.core.pictures import looks_like_pictures
from bytegloss.core.progress import Job
from bytegloss.gui.session import Session
from bytegloss.worker.messages import Overview

if TYPE_CHECKING:
    from bytegloss.gui.hex.pane import HexPane


class View(QWidget):
    close_wanted = Signal()
    companion: "HexPane | None" = None
    """The bytes of another file, to stand beside the document's own while this view is on show."""

    def show_beside(self, pane: "HexPane | None") -> None:
        """The companion now stands beside this pane, or no longer does."""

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

    def present(self, is_on: bool) -> None:
        """Use large type, or go back to the usual."""

    def zoom(self, steps: int) -> None:
        """Make the content larger or smaller, if that means anything here."""


class Kind(NamedTuple):
    name: str
    title: str
    home: str
    """The module and the name of what builds it, which is imported only then."""
    argument: str | None = None

    def build(self, session: Session) -> View:
        module, _, name = self.home.rpartition(".")
        view: View = getattr(importlib.import_module(f"{__name__}.{module}"), name)(
            session, *filter(None, [self.argument])
        )
        return view


EXPLAIN = Kind("explain", "Explain", "explain.view.ExplainView")


def kinds_for(overview: Overview) -> list[Kind]:
    """Those that apply, the most telling first."""
    dataset, kinds = overview.dataset, []
    if dataset is not None:
        kinds.append(
            Kind("grid", "Grid", "grid.view.GridView")
            if dataset.has_pictures
            else Kind("counts", "Counts", "counts.CountsView")
        )
    if overview.table is not None:
        rows = dataset.served.row_shape if dataset and dataset.served else ()
        kinds.insert(0 if rows and not looks_like_pictures(rows) else 1, Kind("table", "Table", "table.view.TableView"))
    if overview.cache is not None:
        of_folder = [
            Kind("lookup", "Look up", "cache.lookup.LookupView"),
            Kind("compare", "Compare", "cache.compare.CompareView"),
        ] * bool(overview.table)
        title = "Cache" if overview.table else "Entry"
        kinds = [
            Kind("cache", title, "cache.view.cache_view"),
            *kinds,
            *of_folder,
            Kind("collide", "Collide", "cache.collide.CollideView"),
        ]
    if overview.tensor is not None:
        is_dataset = dataset is not None and dataset.kernels is None
        kinds.insert(len(kinds) * is_dataset, Kind("heatmap", "Heatmap", "heatmap.view.HeatmapView"))
        kinds[:0] = [Kind("net", "Net", "net.net_view")] * bool(overview.layers)
    # Without another view, the hex pane takes the room until Explain is asked for.
    return kinds + [EXPLAIN] * bool(kinds)
