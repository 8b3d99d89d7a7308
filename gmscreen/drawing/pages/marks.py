"""Rules, frames, ornaments and the other small things that are drawn on a page."""

from collections.abc import Iterable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from gmscreen.drawing.pages.boxes import Box, Draw
from gmscreen.drawing.pages.style import Ink, Palette

HAIR, THIN, FIRM = 0.12, 0.2, 0.35


def pen(palette: Palette, ink: Ink, weight: float, dashes: Iterable[float] = ()) -> QPen:
    """`dashes` are lengths in millimetres, drawn and left out in turn."""
    result = QPen(palette[ink], weight)
    result.setCapStyle(Qt.PenCapStyle.FlatCap)
    result.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    if dashes := [length / weight for length in dashes]:
        result.setDashPattern(dashes)
    return result


def fill(ink: Ink) -> Draw:
    def draw(painter: QPainter, area: QRectF, palette: Palette) -> None:
        if ink in palette:
            painter.fillRect(area, palette[ink])

    return draw


def frame(ink: Ink = "rule", weight: float = THIN, inset: float = 0) -> Draw:
    def draw(painter: QPainter, area: QRectF, palette: Palette) -> None:
        painter.setPen(pen(palette, ink, weight))
        painter.drawRect(area.adjusted(inset, inset, -inset, -inset))

    return draw


def level(at: float, ink: Ink = "rule", weight: float = HAIR, dashes: Iterable[float] = ()) -> Draw:
    """A line across, at a share of the height."""

    def draw(painter: QPainter, area: QRectF, palette: Palette) -> None:
        y = area.top() + area.height() * at
        painter.setPen(pen(palette, ink, weight, dashes))
        painter.drawLine(QLineF(area.left(), y, area.right(), y))

    return draw


def uprights(places: Iterable[float], ink: Ink = "rule", weight: float = HAIR) -> Draw:
    """Lines down, at so many millimetres from the left."""
    places = tuple(places)

    def draw(painter: QPainter, area: QRectF, palette: Palette) -> None:
        painter.setPen(pen(palette, ink, weight))
        for x in places:
            painter.drawLine(QLineF(area.left() + x, area.top(), area.left() + x, area.bottom()))

    return draw


def rule(width: float, ink: Ink = "rule", weight: float = HAIR) -> Box:
    return Box(width, weight, draw=level(0.5, ink, weight), stretches=True)


def taper(width: float) -> Box:
    """A rule that thins to a point, for under a heading."""

    def draw(painter: QPainter, area: QRectF, palette: Palette) -> None:
        tip = QPointF(area.right(), area.center().y())
        _polygon(painter, palette, "gilt", area.topLeft(), tip, area.bottomLeft())

    return Box(width, 0.45, draw=draw)


def ornament(width: float) -> Box:
    """A lozenge between two tapering rules."""

    def draw(painter: QPainter, area: QRectF, palette: Palette) -> None:
        painter.translate(area.center())
        corners = (QPointF(-1.7, 0), QPointF(0, -1.2), QPointF(1.7, 0), QPointF(0, 1.2))
        _polygon(painter, palette, "accent", *corners)
        for side in (-1, 1):
            shoulders = QPointF(side * 4, -0.28), QPointF(side * 2.8, 0), QPointF(side * 4, 0.28)
            _polygon(painter, palette, "gilt", *shoulders, QPointF(side * width / 2, 0))

    return Box(width, 2.4, draw=draw)


def _polygon(painter: QPainter, palette: Palette, ink: Ink, *corners: QPointF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(palette[ink])
    painter.drawPolygon(QPolygonF(corners))
