"""Doors, traps and treasure. Each is drawn about the origin, in a square of side 1."""

from functools import cache

from PySide6.QtGui import QColor, QPainter, QPainterPath

from gmscreen.drawing.board.looks import Look
from gmscreen.drawing.board.strokes import letters, outlined, pen
from gmscreen.drawing.figures.pen import box, disc, shape
from gmscreen.rules.board.dungeon import CLOSED_DOOR, OPEN_DOOR, SECRET_DOOR, TRAP, TREASURE

_LINE = 0.04
_path = cache(shape)


def paint_fitting(painter: QPainter, symbol: str, look: Look, *, upright: bool) -> None:
    """An `upright` door stands in a wall that runs from north to south."""
    painter.save()
    if upright and symbol in (CLOSED_DOOR, OPEN_DOOR, SECRET_DOOR):
        painter.rotate(90)
    _PAINTERS[symbol](painter, look)
    painter.restore()
    if symbol == SECRET_DOOR:
        outlined(painter, disc(0.29), look.floor, look.secret, _LINE)
        painter.fillPath(letters("S", 0.36, 0.4), QColor(look.secret))


def _jambs(painter: QPainter, look: Look) -> None:
    painter.fillPath(_path("M-.5-.2H-.35V.2H-.5Z M.5-.2H.35V.2H.5Z"), QColor(look.wall))


def _closed_door(painter: QPainter, look: Look) -> None:
    outlined(painter, box(-0.37, -0.13, 0.37, 0.13), look.wood, look.wall, _LINE)
    painter.strokePath(_path("M-.18-.13V.13 M0-.13V.13 M.18-.13V.13"), pen(look.wall, _LINE / 2))
    _jambs(painter, look)


def _open_door(painter: QPainter, look: Look) -> None:
    swing = pen(look.hatching, _LINE * 0.7)
    swing.setDashPattern([1.5, 2.5])
    painter.strokePath(_path("M.35 0 Q.3-.42-.08-.48"), swing)
    outlined(painter, _path("M-.37-.04L-.2-.5L-.08-.455L-.25.005Z"), look.wood, look.wall, _LINE)
    _jambs(painter, look)


def _secret_door(painter: QPainter, look: Look) -> None:
    painter.fillPath(box(-0.5, -0.085, 0.5, 0.085), QColor(look.wall))


def _trap(painter: QPainter, look: Look) -> None:
    edge = pen(look.trap, _LINE)
    edge.setDashPattern([2, 2.5])
    painter.strokePath(box(-0.36, -0.36, 0.36, 0.36), edge)
    spikes = _path("M-.27.23L-.18-.1L-.09.17L0-.25L.09.17L.18-.1L.27.23Z")
    painter.fillPath(spikes, QColor(look.trap))


def _treasure(painter: QPainter, look: Look) -> None:
    ink = look.token_rim
    chest = _path("M-.32.25V-.06Q-.32-.26-.13-.26H.13Q.32-.26.32-.06V.25Z")
    outlined(painter, chest, look.wood, ink, _LINE)
    outlined(painter, _bands(), look.gold, ink, _LINE / 2)
    painter.strokePath(_path("M-.32-.03H.32"), pen(ink, _LINE * 0.8))
    outlined(painter, box(-0.06, -0.09, 0.06, 0.09), look.gold, ink, _LINE / 2)


def _bands() -> QPainterPath:
    return _path("M-.23-.235L-.14-.26V.25H-.23Z M.23-.235L.14-.26V.25H.23Z")


_PAINTERS = {
    CLOSED_DOOR: _closed_door,
    OPEN_DOOR: _open_door,
    SECRET_DOOR: _secret_door,
    TRAP: _trap,
    TREASURE: _treasure,
}
FITTINGS = frozenset(_PAINTERS)
