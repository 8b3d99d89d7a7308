"""One die, as it fell."""

from collections.abc import Sequence
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPen, QPolygonF

from gmscreen.rules.dice import Die
from gmscreen.ui.look import theme
from gmscreen.ui.look.painting import CENTRE


def _regular(corners: int, radii: Sequence[float] = (0.5,)) -> list[tuple[float, float]]:
    angles = (2 * pi * n / corners for n in range(corners))
    return [
        (radii[n % len(radii)] * sin(a), -radii[n % len(radii)] * cos(a))
        for n, a in enumerate(angles)
    ]


# Outlines around the centre, in a square of side 1.
_OUTLINES = {
    4: [(0, -0.55), (0.54, 0.36), (-0.54, 0.36)],
    8: _regular(4, (0.52,)),
    10: [(0, -0.52), (0.48, -0.04), (0.48, 0.16), (0, 0.5), (-0.48, 0.16), (-0.48, -0.04)],
    12: _regular(5),
    20: _regular(6),
}
_ROUND = _regular(10)
_BURST = _regular(24, (0.66, 0.5))
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


def draw_die(painter: QPainter, centre: QPointF, size: float, sides: int, die: Die) -> None:
    """Kept dice are solid, dropped ones hollow and struck, and exploded ones have a burst."""

    def polygon(points: Sequence[tuple[float, float]]) -> QPolygonF:
        return QPolygonF([centre + QPointF(x, y) * size for x, y in points])

    painter.setPen(Qt.PenStyle.NoPen)
    if die.exploded:
        painter.setBrush(theme.colour("danger", 0.7 if die.kept else 0.25))
        painter.drawPolygon(polygon(_BURST))
    edge = QPen(theme.colour("accent" if die.kept else "muted"), max(size / 26, 1))
    edge.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(edge)
    painter.setBrush(theme.colour("accent" if die.kept else "panel"))
    box = QRectF(centre.x() - size * 0.41, centre.y() - size * 0.41, size * 0.82, size * 0.82)
    ink = theme.colour("on_accent" if die.kept else "muted")
    if sides == 6:
        painter.drawRoundedRect(box, size / 7, size / 7)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        for x, y in _PIPS[die.face]:
            painter.drawEllipse(centre + QPointF(x, y) * size * 0.21, size * 0.075, size * 0.075)
    else:
        painter.drawPolygon(polygon(_OUTLINES.get(sides, _ROUND)))
        font = QFont(theme.font(bold=die.kept))
        font.setPixelSize(max(round(size * (0.5 if die.face < 100 else 0.36)), 6))
        painter.setFont(font)
        painter.setPen(ink)
        painter.drawText(box.adjusted(-size, 0, size, 0), CENTRE, str(die.face))
    if not die.kept:
        painter.setPen(QPen(theme.colour("muted", 0.55), 1))
        painter.drawLine(box.bottomLeft(), box.topRight())
