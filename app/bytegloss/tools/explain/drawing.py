"""A picture as a list of boxes and lines of text, which is written as SVG or as PDF."""

import functools
import html
import sys
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QGuiApplication,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QPen,
)

_FAMILIES = {
    False: ("DejaVu Sans", "Verdana", "Helvetica", "Arial", "sans-serif"),
    True: ("DejaVu Sans Mono", "Menlo", "Consolas", "monospace"),
}
_FINE = 10
"""Qt's fonts have whole sizes, so they are made this much larger."""


class Style(NamedTuple):
    size: float
    ink: str = "#14171a"
    is_bold: bool = False
    is_fixed: bool = False

    @property
    def line(self) -> float:
        return self.size * 1.34


class Text(NamedTuple):
    x: float
    top: float
    text: str
    style: Style


class Box(NamedTuple):
    x: float
    top: float
    width: float
    height: float
    fill: str
    edge: str
    thickness: float = 0.6
    is_dashed: bool = False


class Drawing(NamedTuple):
    title: str
    width: float
    height: float
    shapes: list[Box | Text]


@functools.cache
def _application() -> object:
    """Fonts need one. Where there may be no display, it draws offscreen."""
    platform = [] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"]
    return QGuiApplication.instance() or QGuiApplication(["bytegloss", *platform])


@functools.cache
def _font(style: Style) -> QFont:
    _application()
    font = QFont(list(_FAMILIES[style.is_fixed]))
    font.setStyleHint(QFont.StyleHint.Monospace if style.is_fixed else QFont.StyleHint.SansSerif)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setPixelSize(round(style.size * _FINE))
    font.setBold(style.is_bold)
    return font


def width_of(text: str, style: Style) -> float:
    return QFontMetricsF(_font(style)).horizontalAdvance(text) / _FINE


def wrapped(text: str, style: Style, room: float, most: int) -> list[str]:
    """A word that is too long for a line is broken, and text that is too long for `most` ends in an ellipsis."""
    lines, rest = list[str](), text.strip()
    while rest and len(lines) < most:
        ending = "…" * (len(lines) == most - 1)
        if len(rest) < 400 and width_of(rest, style) <= room:
            return [*lines, rest]
        low, high = 1, min(len(rest), 400)
        while low < high:
            middle = (low + high + 1) // 2
            low, high = (middle, high) if width_of(rest[:middle] + ending, style) <= room else (low, middle - 1)
        cut = rest.rfind(" ", 0, low + 1)
        cut = cut if cut > low // 3 else low
        lines.append(rest[:cut].rstrip() + ending)
        rest = rest[cut:].lstrip()
    return lines


def _svg_lines(drawing: Drawing) -> Iterator[str]:
    size = f'width="{drawing.width:.0f}" height="{drawing.height:.0f}"'
    yield f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {drawing.width:.0f} {drawing.height:.0f}">'
    yield f'<title>{html.escape(drawing.title)}</title><rect {size} fill="#fff"/>'
    for one in drawing.shapes:
        if isinstance(one, Box):
            place = f'x="{one.x:.1f}" y="{one.top:.1f}" width="{one.width:.1f}" height="{one.height:.1f}"'
            dashes = ' stroke-dasharray="4 3"' * one.is_dashed
            yield f'<rect {place} fill="{one.fill}" stroke="{one.edge}" stroke-width="{one.thickness}"{dashes}/>'
        else:
            style, families = one.style, ", ".join(_FAMILIES[one.style.is_fixed])
            font = f'font-family="{families}" font-size="{style.size}"' + ' font-weight="bold"' * style.is_bold
            # A viewer with other fonts must still keep each line to its room.
            fit = f'textLength="{width_of(one.text, style):.1f}" lengthAdjust="spacingAndGlyphs" xml:space="preserve"'
            place = f'x="{one.x:.1f}" y="{one.top + style.size:.1f}"'
            yield f'<text {place} {font} fill="{style.ink}" {fit}>{html.escape(one.text)}</text>'
    yield "</svg>"


def as_svg(drawing: Drawing) -> bytes:
    return "\n".join(_svg_lines(drawing)).encode()


def as_pdf(drawing: Drawing) -> bytes:
    """On one sheet of A3, either way up. The text stays text."""
    _application()
    (buffer := QBuffer()).open(QBuffer.OpenModeFlag.WriteOnly)
    writer, ways = QPdfWriter(buffer), QPageLayout.Orientation
    writer.setTitle(drawing.title)
    writer.setCreator("bytegloss")
    way = ways.Landscape if drawing.width > drawing.height else ways.Portrait
    writer.setPageLayout(QPageLayout(QPageSize(QPageSize.PageSizeId.A3), way, QMarginsF(12, 12, 12, 12)))
    scale = min(writer.width() / drawing.width, writer.height() / drawing.height)
    with QPainter(writer) as painter:
        painter.translate((writer.width() - drawing.width * scale) / 2, 0)
        painter.scale(scale / _FINE, scale / _FINE)
        for one in drawing.shapes:
            if isinstance(one, Box):
                dashes = Qt.PenStyle.DashLine if one.is_dashed else Qt.PenStyle.SolidLine
                painter.setPen(QPen(QColor(one.edge), one.thickness * _FINE, dashes))
                painter.setBrush(QColor(one.fill))
                painter.drawRect(QRectF(*(value * _FINE for value in (one.x, one.top, one.width, one.height))))
            else:
                painter.setPen(QColor(one.style.ink))
                painter.setFont(_font(one.style))
                painter.drawText(QPointF(one.x, one.top + one.style.size) * _FINE, one.text)
    return bytes(buffer.data().data())
