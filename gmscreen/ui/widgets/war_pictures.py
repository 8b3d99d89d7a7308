"""A battle's field and counters as pixmaps, so that a repaint only copies them."""

import math
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from gmscreen.drawing.battle import counters, paint_field
from gmscreen.model.war_map import Landscape, Token, WarMap
from gmscreen.rules.chronicle.battle.state import Space

_TILE_PIXELS, _MOST_TILES = 256, 200
# What sticks out of a counter, as a share of its side.
_OVERHANG = 0.25


class WarPictures:
    """Paints in the painter's own pixels, with the field's corner at the origin."""

    def __init__(self) -> None:
        self._landscape: Landscape | None = None
        self._scale = 0, 0.0
        self._tiles: dict[Space, QPixmap] = {}
        self._counters: dict[int, tuple[Token, QPixmap]] = {}

    def paint_ground(self, painter: QPainter, landscape: Landscape, size: int, seen: QRect) -> None:
        """`size` is a space's side, and `seen` the pixels that are in sight."""
        ratio, field = painter.device().devicePixelRatioF(), landscape.field
        if (size, ratio) != self._scale:
            self._scale, self._counters, self._landscape = (size, ratio), {}, None
        if landscape != self._landscape or len(self._tiles) > _MOST_TILES:
            self._landscape, self._tiles = landscape, {}
        # A multiple of four spaces is a whole number of pixels at any usual density.
        spaces = 4 * max(_TILE_PIXELS // size // 4, 1)
        side, seen = spaces * size, seen & QRect(0, 0, field.width * size, field.height * size)
        for y in range(seen.top() // side, seen.bottom() // side + 1):
            for x in range(seen.left() // side, seen.right() // side + 1):
                if (x, y) not in self._tiles:
                    area = QRect(x * spaces, y * spaces, spaces, spaces)
                    draw = partial(paint_field, landscape=landscape, only=area)
                    self._tiles[x, y] = _picture(QRectF(area), size, ratio, draw)
                painter.drawPixmap(x * side, y * side, self._tiles[x, y])

    def paint_forces(self, painter: QPainter, war_map: WarMap) -> None:
        """To follow `paint_ground`, at the same size."""
        (size, ratio), margin = self._scale, math.ceil(self._scale[0] * _OVERHANG)
        area = QRectF(0, 0, 1, 1).adjusted(*(way * margin / size for way in (-1, -1, 1, 1)))
        for place, token in enumerate(war_map.tokens):
            if token.at:
                look, kept = token._replace(at=None), self._counters.get(place)
                if kept is None or kept[0] != look:
                    draw = partial(counters.paint_token, token=look, area=QRectF(0, 0, 1, 1))
                    kept = self._counters[place] = look, _picture(area, size, ratio, draw)
                corner = QPoint(token.at[0] * size - margin, token.at[1] * size - margin)
                painter.drawPixmap(corner, kept[1])
        painter.save()
        painter.scale(size, size)
        counters.paint_pennants(painter, war_map)
        painter.restore()


def _picture(area: QRectF, size: int, ratio: float, draw: Callable[[QPainter], None]) -> QPixmap:
    picture = QPixmap((area.size() * size * ratio).toSize())
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.scale(size, size)
        painter.translate(-area.topLeft())
        draw(painter)
    return picture


def bounds(spaces: Iterable[Space], landscape: Landscape, margin: int) -> QRect:
    """The part of a field around some spaces, or all of it if there are none."""
    whole, found = QRect(0, 0, landscape.field.width, landscape.field.height), QRect()
    for space in spaces:
        found |= QRect(*space, 1, 1)
    return whole if found.isNull() else found.adjusted(-margin, -margin, margin, margin) & whole


def corner_for(wanted: QRect, landscape: Landscape, size: int, room: QRect) -> QPoint:
    """Where the field's corner goes to centre some spaces in a room, with no gap at its edge."""
    centre, field = QRectF(wanted).center() * size, landscape.field
    return QPoint(
        room.left() + held(room.width() / 2 - centre.x(), field.width * size, room.width()),
        room.top() + held(room.height() / 2 - centre.y(), field.height * size, room.height()),
    )


def held(offset: float, length: int, room: int) -> int:
    """An offset that keeps a length over its room, or in the middle of it if it is shorter."""
    return (room - length) // 2 if length <= room else round(min(max(offset, room - length), 0))
