"""Pens and letters at the scale of a square."""

import math
from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPaintEngine, QPainter, QPainterPath, QPen, QTransform

from gmscreen.drawing.shield.lettering import serif

_EM = 200
_CAPITALS = 0.67 * _EM


def pen(ink: str, width: float) -> QPen:
    result = QPen(QColor(ink), width)
    result.setCapStyle(Qt.PenCapStyle.RoundCap)
    result.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return result


def pixels_to_a_square(painter: QPainter) -> float:
    """Endless on paper, where no detail is too small to draw."""
    if painter.paintEngine().type() != QPaintEngine.Type.Raster:
        return math.inf
    return math.sqrt(abs(painter.deviceTransform().determinant()))


@lru_cache(512)
def letters(text: str, height: float, widest: float) -> QPainterPath:
    """Centred on the origin. As outlines, since a font can't be a fraction of a unit high."""
    path = QPainterPath()
    path.addText(0, _CAPITALS / 2, serif(_EM), text)
    path.setFillRule(Qt.FillRule.WindingFill)
    box = path.boundingRect()
    scale = min(height / _CAPITALS, widest / max(box.width(), 1))
    return QTransform.fromScale(scale, scale).map(path.translated(-box.center().x(), 0))


def outlined(painter: QPainter, path: QPainterPath, fill: str, ink: str, width: float) -> None:
    painter.fillPath(path, QColor(fill))
    painter.strokePath(path, pen(ink, width))
