"""The hex pane's scrolling and input."""

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import (
    QCursor,
    QFontMetricsF,
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from bytegloss.gui import theme
from bytegloss.gui.hex.colours import Colours
from bytegloss.gui.hex.geometry import Geometry
from bytegloss.gui.hex.painter import TEXT, Screen
from bytegloss.gui.selection import Place
from bytegloss.gui.session import Session
from bytegloss.gui.widgets import LongScrollBar, wheel_pixels

MAX_COPY = 16 << 20
_DRAG_SCROLL_MS = 40


class HexPane(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setAccessibleName("Bytes in hexadecimal")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumHeight(80)
        self._session = session
        self._selection = session.selection
        self._colours = Colours(session)
        self._anchor = self._cursor = self._points_more = 0
        self._wheel = 0.0
        self.cells = Geometry(1, 1, 8, 16)
        self.scroll_bar = LongScrollBar()
        self.scroll_bar.setParent(self)
        self._drag_timer = QTimer(self, interval=_DRAG_SCROLL_MS)
        self._drag_timer.timeout.connect(lambda: self._drag(QPointF(self.mapFromGlobal(QCursor.pos()))))
        for signal in (self.scroll_bar.moved, self._colours.arrived, self._selection.located, self._selection.hovered):
            signal.connect(self.update)
        session.changed.connect(self._fit)
        self._selection.moved.connect(self._fit)
        self._selection.changed.connect(self._follow)
        self.zoom(0)

    def zoom(self, steps: int) -> None:
        self._points_more = max(-3, min(self._points_more + steps, 24))
        self.setFont(theme.fixed_font(self._points_more))
        self._fit()

    def copy(self, as_text: bool = False) -> str:
        """Put the selected bytes on the clipboard, and say what was done."""
        place = self._selection.place
        if place.size > MAX_COPY:
            return f"That is more than the {MAX_COPY >> 20} MiB that can be copied. Use File > Export instead."
        data = self._session.blocks.get(place.offset, place.size)
        if not data:
            return "No bytes are selected."
        QGuiApplication.clipboard().setText(data.translate(TEXT).decode() if as_text else data.hex(" "))
        return f"Copied {len(data):,} byte{'s' * (len(data) != 1)} as {'text' if as_text else 'hex'}."

    def point_of(self, offset: int) -> QPointF:
        """The middle of a byte's hex digits."""
        row, column = divmod(offset, self.cells.per_row)
        y = self._top + (row - self.scroll_bar.position + 0.5) * self.cells.row_pixels
        return QPointF(self.cells.hex_x(column) + self.cells.char_pixels, y)

    @property
    def _top(self) -> int:
        return self.cells.row_pixels + 4

    @property
    def _page(self) -> int:
        return max(1, (self.height() - self._top) // self.cells.row_pixels)

    def _fit(self) -> None:
        first, bar = self.scroll_bar.position * self.cells.per_row, self.scroll_bar.sizeHint().width()
        metrics = QFontMetricsF(self.font())
        char = metrics.horizontalAdvance("0" * 64) / 64
        self.cells = Geometry.fitting(self.width() - bar, char, round(metrics.height()) + 2, self._session.size)
        self.scroll_bar.setGeometry(self.width() - bar, 0, bar, self.height())
        self.scroll_bar.set_extent(self.cells.rows(self._session.size) - self._page, self._page, 1)
        self.scroll_bar.move_to(first // self.cells.per_row)
        self.update()

    def _follow(self) -> None:
        place = self._selection.place
        if place.size and (place.offset, place.end - 1) != tuple(sorted((self._anchor, self._cursor))):
            self._anchor, self._cursor = place.end - 1, place.offset
        if place.size or place.path is None:
            row = (self._cursor if place.size else place.offset) // self.cells.per_row
            if not 0 <= row - self.scroll_bar.position < self._page:
                self.scroll_bar.move_to(row - self._page // 3)
        self.update()

    def _offset_at(self, point: QPointF) -> int:
        row = self.scroll_bar.position + int((point.y() - self._top) // self.cells.row_pixels)
        return row * self.cells.per_row + self.cells.column_at(point.x())

    def _move(self, offset: int, extend: bool, passing: bool = True) -> None:
        if not self._session.size:
            return
        self._cursor = max(0, min(offset, self._session.size - 1))
        self._anchor = self._anchor if extend else self._cursor
        row, bar = self._cursor // self.cells.per_row, self.scroll_bar
        bar.move_to(max(min(bar.position, row), row - self._page + 1))
        place = Place(min(self._anchor, self._cursor), abs(self._anchor - self._cursor) + 1)
        self._selection.select(place, passing)

    def _drag(self, point: QPointF) -> None:
        if self._offset_at(point) != self._cursor:
            self._move(self._offset_at(point), extend=True)

    def paintEvent(self, event: QPaintEvent) -> None:
        session, colours, place = self._session, theme.current(), self._selection.place
        start = self.scroll_bar.position * self.cells.per_row
        end = min(start + (self._page + 1) * self.cells.per_row, session.size)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour(colours.base))
            screen = Screen(painter, self.cells, colours, self._top, start, end, session.blocks.get(start, end - start))
            screen.ruler(self.width())
            if session.overview is not None and session.overview.unpacked.recipe.is_folder and not self._selection.file:
                painter.setPen(theme.colour(colours.muted))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, "Select an entry to see its bytes.")
            if session.overview is None or start >= end:
                return
            if session.overview.format is None:
                screen.byte_classes()
            else:
                screen.fields(self._colours.runs(start, end))
            screen.text()
            row, hover = self._selection.row, self._selection.hover
            if row and row.path == place.path and row.kind in ("struct", "array"):
                # Filling a whole structure would hide the colours of its fields.
                screen.outline(place.offset, place.end, colours.accent, width=3)
            else:
                screen.selection(place.offset, place.end)
            if row and row.path and row.offset is not None and row.size and row.kind != "gap":
                screen.outline(row.offset, row.offset + row.size, colours.accent)
            if hover is not None:
                screen.outline(hover.offset, hover.end, colours.text, Qt.PenStyle.DotLine)
            for finding in session.findings:
                is_here = (
                    finding.offset is not None and finding.offset <= end and start <= finding.offset + finding.size
                )
                if is_here and finding.file == self._selection.file and finding.severity != "note":
                    screen.damage(finding.offset or 0, finding.size, getattr(colours, finding.severity))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom((event.angleDelta().y() > 0) - (event.angleDelta().y() < 0))
            return
        self._wheel += wheel_pixels(event, 3 * self.cells.row_pixels) / self.cells.row_pixels
        self.scroll_bar.move_to(self.scroll_bar.position + int(self._wheel))
        self._wheel -= int(self._wheel)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        offset, place = self._offset_at(event.position()), self._selection.place
        if event.position().y() < self._top:
            return
        if event.button() == Qt.MouseButton.LeftButton:
            self._selection.end_passing()
            self._move(offset, bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif event.button() == Qt.MouseButton.RightButton and not place.offset <= offset < place.end:
            self._move(offset, extend=False, passing=False)
        else:
            event.ignore()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._selection.row is not None and event.button() == Qt.MouseButton.LeftButton:
            self._selection.select_row(self._selection.row, passing=True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._drag(point)
            if self._top <= point.y() < self.height():
                self._drag_timer.stop()
            else:
                self._drag_timer.start()
            return
        offset = self._offset_at(point)
        if point.y() < self._top or offset >= self._session.size or point.x() > self.cells.width_pixels:
            self._selection.set_hover(None)
        else:
            run = next(self._colours.runs(offset, offset + 1), None)
            self._selection.set_hover(Place(offset, 1, run.path if run and run.kind != "gap" else None))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._drag_timer.stop()

    def leaveEvent(self, event: QEvent) -> None:
        self._selection.set_hover(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        per_row, cursor, keys = self.cells.per_row, self._cursor, Qt.Key
        is_far = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        targets = {
            keys.Key_Left: cursor - 1,
            keys.Key_Right: cursor + 1,
            keys.Key_Up: cursor - per_row if cursor >= per_row else cursor,
            keys.Key_Down: cursor + per_row,
            keys.Key_PageUp: max(cursor - per_row * self._page, cursor % per_row),
            keys.Key_PageDown: cursor + per_row * self._page,
            keys.Key_Home: 0 if is_far else cursor - cursor % per_row,
            keys.Key_End: self._session.size if is_far else cursor - cursor % per_row + per_row - 1,
        }
        if event.key() in targets and not event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self._move(targets[keys(event.key())], bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        else:
            super().keyPressEvent(event)
