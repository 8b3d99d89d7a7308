"""Material Design icons, drawn from their outlines."""

from functools import cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPixmap

from gmscreen.drawing.fonts import icon_outline
from gmscreen.ui.look import theme

_ICON_SIZE = 18


@cache
def _pixmap(name: str, ink: str, pixels: int) -> QPixmap:
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(pixels, pixels)
        painter.fillPath(icon_outline(name), QColor(ink))
    return pixmap


def pixmap(name: str, role: str, pixels: int) -> QPixmap:
    return _pixmap(name, getattr(theme.colours, role), pixels)


def icon(name: str, role: str = "text") -> QIcon:
    """Drawn for an ordinary screen, and for one twice as dense or for the densest there is."""
    density = max([2, *(screen.devicePixelRatio() for screen in QGuiApplication.screens())])
    result = QIcon()
    for pixels in (_ICON_SIZE, density * _ICON_SIZE):
        result.addPixmap(pixmap(name, role, theme.px(pixels)))
        result.addPixmap(pixmap(name, "border", theme.px(pixels)), QIcon.Mode.Disabled)
    return result


def draw(painter: QPainter, name: str, role: str, left: int, row: QRect, size: int = 16) -> int:
    """Draws at `left`, centred in the row's height, and returns where the icon ends."""
    side = theme.px(size)
    image = pixmap(name, role, round(side * painter.device().devicePixelRatioF()))
    place = QRectF(left, row.top() + (row.height() - side) // 2, side, side)
    painter.drawPixmap(place, image, QRectF(image.rect()))
    return left + side
