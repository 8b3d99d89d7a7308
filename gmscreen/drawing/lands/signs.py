"""The little drawings of a map. Each stands on its point, in a domain whose radius is 100."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

INK, PAPER, STONE, ROOF = "#4a3b28", "#f6eed9", "#e4ddcc", "#b5563f"
WATER, SHORE, LEAF, GOLD = "#a9cbd9", "#5d8fa6", "#6f9457", "#e0b552"


def pen(colour: str = INK, width: float = 1.1) -> QPen:
    style, cap, join = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    return QPen(QColor(colour), width, style, cap, join)


@contextmanager
def placed(painter: QPainter, x: float, y: float, scale: float = 1) -> Iterator[None]:
    painter.save()
    painter.translate(x, y)
    painter.scale(scale, scale)
    yield
    painter.restore()


def polygon(*numbers: float) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)])


def curve(x: float, y: float, *numbers: float) -> QPainterPath:
    """From a point, through cubic curves of six numbers each."""
    path = QPainterPath(QPointF(x, y))
    for start in range(0, len(numbers), 6):
        path.cubicTo(*numbers[start : start + 6])
    return path


def shape(painter: QPainter, fill: str, *numbers: float) -> None:
    painter.setPen(pen())
    painter.setBrush(QColor(fill))
    painter.drawPolygon(polygon(*numbers))


def line(painter: QPainter, *numbers: float, colour: str = INK, width: float = 1.1) -> None:
    painter.setPen(pen(colour, width))
    painter.drawPolyline(polygon(*numbers))


def oval(painter: QPainter, fill: str, x: float, y: float, across: float, down: float) -> None:
    painter.setPen(pen())
    painter.setBrush(QColor(fill))
    painter.drawEllipse(QPointF(x, y), across, down)


def mountain(painter: QPainter) -> None:
    shape(painter, "#d9d2c3", -21, 0, -8, -19, -5, -17, 1, -31, 22, 0)
    shape(painter, "#a39a8a", 1, -31, 22, 0, 5, 0, 7, -9, 1, -16)
    shape(painter, "#ffffff", 1, -31, -3, -22, 1, -24, 3, -21, 7, -22)


def hill(painter: QPainter) -> None:
    painter.setPen(pen())
    painter.setBrush(QColor("#c2b77c"))
    painter.drawPath(curve(-21, 0, -10, -21, 8, -23, 21, 0))
    for x in (6, 10, 14):
        line(painter, x, x / 1.4 - 15, x - 3, x / 1.4 - 10.5, width=0.7)


def field(painter: QPainter) -> None:
    shape(painter, "#e6d48c", -17, 0, -9, -12, 18, -12, 10, 0)
    for x in (-10, -3, 4):
        line(painter, x, -1.5, x + 6, -10.5, width=0.6)


def reeds(painter: QPainter) -> None:
    line(painter, -14, 0, 14, 0, colour=SHORE, width=1.6)
    line(painter, -8, 4, 8, 4, colour=SHORE, width=1.6)
    for x in (-5, 0, 5):
        line(painter, x, 0, x * 1.6, abs(x) - 15)
        line(painter, x * 1.45, abs(x) - 12, x * 1.6, abs(x) - 16, width=2.6)


def grass(painter: QPainter) -> None:
    for x in (-3, 0, 3):
        line(painter, x / 2, 0, x * 1.3, abs(x) / 2 - 6, colour="#55773f")


def tree(painter: QPainter, leaves: str = LEAF) -> None:
    line(painter, 0, 0, 0, -7, width=1.8)
    oval(painter, leaves, 0, -12, 6.5, 7.5)


def cottage(painter: QPainter) -> None:
    shape(painter, PAPER, -5.5, 0, -5.5, -7, 5.5, -7, 5.5, 0)
    shape(painter, ROOF, -7.5, -7, 0, -14, 7.5, -7)
    line(painter, 0, -0.6, 0, -3, width=2)


def ruin(painter: QPainter) -> None:
    shape(painter, STONE, -10, 0, -10, -18, -6, -15, -3, -17, -3, -8, 2, -6, 5, -11, 9, -9, 9, 0)
    line(painter, -6.5, -8, -6.5, -11, width=1.6)


def _keep(painter: QPainter, x: float, width: float, height: float) -> None:
    """A wall or a tower, with its battlements."""
    teeth = round(width / 7) * 2 + 1
    left, step, top = x - width / 2, width / teeth, []
    for n in range(teeth):
        y = -height + 3 * (n % 2)
        top += [left + n * step, y, left + (n + 1) * step, y]
    shape(painter, STONE, left, 0, *top, left + width, 0)
    if height > width:
        line(painter, x, 8 - height, x, 11 - height, width=1.6)


def stronghold(painter: QPainter, size: int, *, is_the_seat: bool) -> None:
    """From 1, a tower, to 5, a superior castle. The seat flies a flag."""
    size = min(max(size, 1), 5)
    height, half = 26 + 3 * size, 6 + 4 * size
    if is_the_seat:
        line(painter, 0, -height, 0, -height - 12)
        shape(painter, ROOF, 0, -height - 12, 11, -height - 9, 0, -height - 6)
    for x in (-12, 12) if size > 3 else ():
        _keep(painter, x, 10, height - 8)
    _keep(painter, 0, 15, height)
    if size > 1:
        _keep(painter, 0, 2 * half, 16)
    for x in (-half, half) if size > 2 else ():
        _keep(painter, x, 11, 17 + 2 * size)
    shape(painter, INK, -3, 0, -3, -6, 0, -8.5, 3, -6, 3, 0)


def wealth(painter: QPainter, kind: str) -> None:
    """A medallion, centred on its point. One that has no sign of its own shows a coin."""
    oval(painter, PAPER, 0, 0, 11, 11)
    match kind:
        case "godswood":
            with placed(painter, 0, 8, 0.8):
                tree(painter, ROOF)
        case "sept":
            turns = (n * 6 * pi / 7 for n in range(8))
            line(painter, *(v for t in turns for v in (8 * sin(t), -8 * cos(t))), width=0.9)
        case "port":
            line(painter, 0, -7, 0, 7, width=1.5)
            line(painter, -3, -4, 3, -4, width=1.5)
            line(painter, -6, 2, -4, 5.5, 0, 7, 4, 5.5, 6, 2, width=1.5)
        case "mine":
            line(painter, -5, 6, 3, -4, width=1.6)
            line(painter, -4, -6.5, 0, -6, 3, -4, 5.5, -1, 7, 3, width=1.8)
        case "marketplace":
            line(painter, -5, -1, -5, 6, 5, 6, 5, -1)
            shape(painter, ROOF, -7.5, 0, -4.5, -6, 4.5, -6, 7.5, 0)
        case "artisan":
            shape(painter, INK, -7.5, -4, 6, -4, 6, -1, 2, 1, 4, 5, -4, 5, -2, 1, -4, -1)
        case "maester":
            for step in (-4, 0, 4):
                oval(painter, "transparent", step, -step, 3.2, 3.2)
        case "guilds":
            line(painter, 0, -7, 0, 7)
            line(painter, -5, 1, -5, -4, 5, -4, 5, 1)
            for x in (-5, 5):
                shape(painter, GOLD, x - 3, 1, x + 3, 1, x, 4)
        case _:
            oval(painter, GOLD, 0, 0, 5.5, 5.5)


def pool(painter: QPainter, area: QRectF) -> None:
    painter.setPen(pen(SHORE))
    painter.setBrush(QColor(WATER))
    painter.drawEllipse(area)
    x, y, half = area.center().x(), area.center().y(), area.width() / 6
    line(painter, x - half, y, x + half, y, colour=PAPER)
