"""Turning a drawing that has colours of its own into greys, and keeping it as lines."""

from collections.abc import Callable
from typing import Any, cast

from PySide6.QtGui import QBrush, QColor, QPainter, QPen, qGray


def in_greys(painter: QPainter) -> QPainter:
    """Stands in for a painter, and passes every plain colour on as its grey."""
    return cast(QPainter, _Greying(painter))


class _Greying:
    def __init__(self, painter: QPainter) -> None:
        self._painter = painter

    def __getattr__(self, name: str) -> Callable[..., Any]:
        method = getattr(self._painter, name)
        return lambda *arguments, **named: method(*map(_grey, arguments), **named)


def _grey(value: object) -> object:
    if isinstance(value, QColor):
        level = qGray(value.rgb())
        return QColor(level, level, level, value.alpha())
    if isinstance(value, QPen | QBrush):
        copy = QPen(value) if isinstance(value, QPen) else QBrush(value)
        copy.setColor(cast(QColor, _grey(value.color())))
        return copy
    return value
