"""The grid with its controls, its class counts and the enlarged picture, tied to the selection."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QGridLayout, QSplitter, QWidget

from bytegloss.core.content import Query
from bytegloss.core.errors import Error
from bytegloss.core.images import to_image
from bytegloss.core.pictures import MAX_SIDE, Frame
from bytegloss.core.progress import Job, Progress
from bytegloss.core.words import counted, parse_offset, printable
from bytegloss.gui.session import Session
from bytegloss.gui.views import View
from bytegloss.gui.views.bars import BarChart
from bytegloss.gui.views.grid.canvas import Canvas
from bytegloss.gui.views.grid.detail import Detail, value_text
from bytegloss.gui.views.grid.gallery import Gallery, Picture, Pixel, Spot
from bytegloss.gui.views.grid.served_gallery import ServedGallery
from bytegloss.gui.views.grid.sheet import draw_sheet, sheet_tiling
from bytegloss.gui.views.grid.tensor_gallery import TensorGallery
from bytegloss.gui.views.grid.toolbar import SIDES, Toolbar
from bytegloss.gui.views.items import Order
from bytegloss.gui.widgets import column_of, plain_label

_DETAIL_SIDE = 2048


class GridView(View):
    def __init__(self, session: Session) -> None:
        super().__init__()
        dataset = session.dataset
        assert dataset is not None
        self._session = session
        self._selection = session.selection
        self.gallery: Gallery = (TensorGallery if dataset.served is None else ServedGallery)(session, dataset)
        self.order = Order(session)
        self.item: int | None = None
        """The one that is enlarged."""
        self.toolbar, self.chart = Toolbar(), BarChart("Class counts")
        self.canvas, self.detail = (
            Canvas(self.gallery, self.order),
            Detail(lambda label: session.classes.name_of(label)),
        )
        self.caption = plain_label()
        self._lay_out()
        self._connect()
        self.toolbar.transpose.setChecked(self.gallery.transposed)
        self._show_dataset()

    def _lay_out(self) -> None:
        tiles, enlarged, self._splitter = QWidget(), QWidget(), QSplitter(childrenCollapsible=False)
        grid = QGridLayout(tiles)
        grid.setSpacing(0)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self.chart, 0, 0, 1, 2)
        grid.addWidget(self.canvas, 1, 0)
        grid.addWidget(self.canvas.scroll_bar, 1, 1)
        self.chart.setFixedHeight(self.chart.fontMetrics().height() * 2 + 32)
        column_of(enlarged, self.detail, self.caption, stretch=0)
        self.caption.setWordWrap(True)
        self.caption.setMargin(4)
        self.caption.setMinimumHeight(self.fontMetrics().height() * 2 + 10)
        self.caption.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignHCenter)
        self._splitter.addWidget(tiles)
        self._splitter.addWidget(enlarged)
        self._splitter.setSizes([660, 300])
        column_of(self, self.toolbar, self._splitter, stretch=1)
        self.setFocusProxy(self.canvas)

    def _connect(self) -> None:
        toolbar, canvas, detail, session = self.toolbar, self.canvas, self.detail, self._session
        toolbar.queried.connect(self._arrange)
        toolbar.refused.connect(session.said)
        toolbar.jump.returnPressed.connect(self._jump)
        toolbar.size_slider.valueChanged.connect(lambda step: canvas.set_side(SIDES[step]))
        for signal in (toolbar.invert.toggled, toolbar.transpose.toggled):
            signal.connect(self._restyle)
        toolbar.framed.connect(self._reframe)
        self.gallery.arrived.connect(self._take_arrivals)
        self.order.failed.connect(session.said)
        if self.gallery.dataset.served is not None:
            canvas.opened.connect(session.go_inside)
            self._selection.located.connect(self._follow)
        self.chart.chosen.connect(self._choose_bar)
        canvas.picked.connect(self._pick)
        canvas.pointed.connect(self._point)
        canvas.zoomed.connect(self.zoom)
        canvas.entered.connect(detail.setFocus)
        detail.picked.connect(lambda pixel, passing: self._pick(self.item or 0, pixel, passing))
        detail.pointed.connect(lambda pixel: self._point(self.item if pixel else None, pixel))
        detail.left.connect(canvas.setFocus)
        self.order.changed.connect(self._show_order)
        session.changed.connect(self._take_overview)
        session.tensor_changed.connect(self._take_overview)
        session.classes_changed.connect(self._show_classes)
        self._selection.changed.connect(self._follow)
        self._selection.hovered.connect(self._follow_hover)

    @property
    def is_settled(self) -> bool:
        return bool(self.canvas.is_whole) and not self.order.is_waiting and not self.gallery.is_waiting

    def zoom(self, steps: int) -> None:
        if self.detail.hasFocus():
            self.detail.zoom(steps)
        else:
            self.toolbar.size_slider.setValue(self.toolbar.size_slider.value() + steps)

    def chosen_items(self, selected: bool) -> Sequence[int]:
        return self.order.items if not selected else () if self.item is None else (self.item,)

    def picture_to_save(self) -> Job[QImage]:
        """The enlarged picture, one pixel an element."""
        if self.item is None:
            raise Error("There is no picture to save.")
        while (picture := self.gallery.picture(self.item, MAX_SIDE)) is None or self.gallery.is_waiting:
            yield Progress("Reading the picture")
        if picture.stand_in:
            raise Error("There is no picture to save.")
        return to_image(picture.shown)

    def sheet_to_save(self) -> tuple[Job[QImage], str]:
        """All the tiles if they fit on a sheet, else as many as do, from the first one in view."""
        if not len(self.order):
            raise Error("There are no pictures to save.")
        tiling, count = sheet_tiling(self.canvas.tiling, len(self.order))
        first = min(self.canvas.first_position, len(self.order) - count)
        share = "" if count == len(self.order) else f"{count:,} of "
        items = [self.order[at] for at in range(first, first + count)]
        return draw_sheet(self.gallery, items, tiling), share + counted(len(self.order), "picture")

    def _take_overview(self) -> None:
        dataset = self._session.dataset
        if dataset is not None and dataset.has_pictures and dataset != self.gallery.dataset:
            look = self.gallery.look
            self.gallery.update(dataset)
            if look == self.gallery.look and self.item is not None:
                self._apply(self.order.query)
            else:
                self._show_dataset()

    def _show_dataset(self) -> None:
        is_first = self.item is None
        self.toolbar.show_frames(self.gallery.frames, self.gallery.frame)
        if self.item is None and self.gallery.count:
            self.item = 0
        self._show_classes()
        if is_first:
            self._follow()

    def _show_classes(self) -> None:
        classes = self._session.classes
        served, sorts = self.gallery.dataset.served, self.gallery.sorts + ("label",) * bool(classes.values)
        self.toolbar.show_classes(classes, sorts, served.class_noun if served else "label")
        self.chart.setVisible(bool(classes.values))
        self.chart.show_counts(classes.counts, lambda bar: classes.name_of(classes.values[bar]))
        query = self.order.query
        if classes.values and query.label not in (None, *classes.values):
            query = replace(query, label=None)
        self._apply(query)
        self._restyle()

    def _reframe(self, frame: Frame) -> None:
        self.gallery.frame = frame
        self._restyle()

    def _take_arrivals(self, items: Sequence[int]) -> None:
        if self.item in items:
            spot = self.gallery.spot_of(self._selection.place)
            self._enlarge(spot if spot and spot.corners else Spot(self.item or 0, self.detail.corners), afresh=True)

    def _restyle(self) -> None:
        gallery, toolbar = self.gallery, self.toolbar
        gallery.inverted, gallery.transposed = toolbar.invert.isChecked(), toolbar.transpose.isChecked()
        self.canvas.refit()
        self._enlarge(self.gallery.spot_of(self._selection.place), afresh=True)

    def _apply(self, query: Query) -> None:
        served = self.gallery.dataset.served
        self.order.arrange(replace(query, pictures_only=served is not None and served.has_others), self.gallery.count)

    def _arrange(self, query: Query) -> None:
        self._apply(query)
        self.canvas.scroll_bar.move_to(0)

    def _show_order(self) -> None:
        label, values = self.order.query.label, self._session.classes.values
        self.toolbar.show_query(self.order.query)
        self.chart.mark(values.index(label) if label is not None and label in values else None)
        self.canvas.refit()

    def _choose_bar(self, bar: int) -> None:
        self.toolbar.choose(None if bar == self.chart.marked else self._session.classes.values[bar])

    def _jump(self) -> None:
        item, count = parse_offset(self.toolbar.jump.text().lstrip("#")), self.gallery.count
        if item is None or item >= count:
            self._session.said.emit(
                f"The pictures are numbered from 0 to {count - 1:,}." if count else "There are no pictures."
            )
            return
        if self.order.position_of(item) is None:
            self._arrange(Query())
        self._pick(item, None, False)
        self.toolbar.jump.clear()
        self.canvas.setFocus()

    def _pick(self, item: int, pixel: Pixel | None, passing: bool) -> None:
        if (place := self.gallery.place_of(item, pixel)) is not None:
            self._selection.select(place, passing)
        else:
            self._show(Spot(item, pixel and (pixel, pixel)))

    def _point(self, item: int | None, pixel: Pixel | None) -> None:
        place = None if item is None else self.gallery.place_of(item, pixel)
        place = place if place and place.size else None
        where = f"picture {item:,}" + (f", row {pixel[0]}, column {pixel[1]}" if pixel else "") if place else ""
        self._selection.set_hover(place and replace(place, path=where))

    def _follow(self) -> None:
        if self.gallery.dataset.served is None or self._selection.path is not None:
            self._show(self.gallery.spot_of(self._selection.place))

    def _show(self, spot: Spot | None) -> None:
        self.canvas.show_spot(spot)
        self._enlarge(spot)

    def _follow_hover(self) -> None:
        spot = self.gallery.spot_of(self._selection.hover) if self._selection.hover else None
        self.detail.show_hover(spot.corners[0] if spot and spot.item == self.item and spot.corners else None)

    def _enlarge(self, spot: Spot | None, afresh: bool = False) -> None:
        item = spot.item if spot else self.item
        if item is None or item >= self.gallery.count:
            self.item = None
            self.detail.show_picture(None, None)
            self.caption.clear()
            return
        is_same = item == self.item and self.detail.picture is not None and not afresh
        picture = self.detail.picture if is_same else self.gallery.picture(item, _DETAIL_SIDE)
        self.item, corners = item, spot.corners if spot else None
        self.detail.show_picture(picture, corners)
        self.caption.setText("\n".join(map(printable, self._caption_lines(item, picture, corners))))

    def _caption_lines(self, item: int, picture: Picture | None, corners: tuple[Pixel, Pixel] | None) -> list[str]:
        overview = self._session.overview
        noun = "record" if overview and overview.table and overview.table.noun == "record" else "picture"
        lines = [", ".join([f"{noun} {item:,}", *self.gallery.details(item)])]
        if picture and corners and corners[0] == corners[1] and not picture.is_thinned:
            values = ", ".join(map(value_text, picture.values[corners[0]].tolist()))
            lines.append(f"row {corners[0][0]}, column {corners[0][1]}: {values}")
        return lines
