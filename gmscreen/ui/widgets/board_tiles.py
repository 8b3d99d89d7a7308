"""A diagram as pixmaps. They are kept by content, so an edit redraws only what it touches."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from gmscreen.drawing.board import Look, paint_remark, paint_terrain, paint_token
from gmscreen.drawing.board.painting import pieces_in
from gmscreen.drawing.board.shading import paint_shade
from gmscreen.drawing.board.terrain import INFLUENCE, grown, whole
from gmscreen.model.diagram import Diagram

_TILE_PIXELS = 256
_MOST_PIXELS_KEPT = 16_000_000
_MOST_PIXELS_AHEAD = _MOST_PIXELS_KEPT // 3
_LEAST_FOR_REMARKS = 12


class Stamp(NamedTuple):
    """A picture to draw, with its `corner` in pixels from the map's top left."""

    corner: QPoint
    pixmap: QPixmap


def _tiling(diagram: Diagram, area: QRect, scale: int) -> list[QRect]:
    """The squares of each tile that an area touches."""
    # A multiple of four, so that tiles meet on whole pixels at 125% and 150% too.
    side = max(4, _TILE_PIXELS // scale // 4 * 4)
    area = area & grown(whole(diagram), 1)
    if area.isEmpty():
        return []
    return [
        QRect(x, y, side, side)
        for y in range(area.top() // side * side, area.bottom() + 1, side)
        for x in range(area.left() // side * side, area.right() + 1, side)
    ]


class Tiles:
    """A cache of pictures. `scale` is a square's side, and `ratio` the device pixel ratio."""

    def __init__(self, look: Look) -> None:
        self._look = look
        self._kept: OrderedDict[Hashable, QPixmap] = OrderedDict()
        self._pixels_kept = self._drawn = 0

    def terrain(self, diagram: Diagram, area: QRect, scale: int, ratio: float) -> list[Stamp]:
        return [self._tile(diagram, each, scale, ratio) for each in _tiling(diagram, area, scale)]

    def around(self, diagram: Diagram, area: QRect, scale: int, ratio: float) -> Iterator[bool]:
        """Draws the terrain near an area ahead of need, the nearest first: a tile at each step."""
        reach = int(math.sqrt(_MOST_PIXELS_AHEAD) / ratio / scale / 2)
        middle, unshaded = area.center(), diagram._replace(shade=())
        near = _tiling(diagram, grown(QRect(middle, middle), reach), scale)
        for each in sorted(near, key=lambda tile: (tile.center() - middle).manhattanLength()):
            drawn = self._drawn
            self._tile(unshaded, each, scale, ratio)
            if self._drawn > drawn:
                yield True

    def figures(self, diagram: Diagram, area: QRect, scale: int, ratio: float) -> list[Stamp]:
        """The pictures of the tokens and remarks in an area."""
        marks: list[tuple[tuple[int, int], int, Hashable, Callable[[QPainter], None]]] = []
        for piece in pieces_in(diagram, area):
            alone = piece._replace(key="", at=(0, 0))
            marks.append(
                (piece.at, piece.span, alone, partial(paint_token, piece=alone, look=self._look))
            )
        for number, (square, _) in enumerate(diagram.remarks, 1):
            if scale >= _LEAST_FOR_REMARKS and area.contains(*square):
                paint = partial(paint_remark, square=(0, 0), number=number, look=self._look)
                marks.append((square, 1, number, paint))
        spills = {span: math.ceil(scale * span / 10) for span in (1, 2)}
        return [
            Stamp(
                QPoint(x * scale - spill, y * scale - spill),
                self._pixmap(
                    key, scale * span + 2 * spill, QPoint(spill, spill), scale, ratio, paint
                ),
            )
            for (x, y), span, key, paint in marks
            for spill in [spills[span]]
        ]

    def _tile(self, diagram: Diagram, area: QRect, scale: int, ratio: float) -> Stamp:
        near = grown(area, INFLUENCE) & whole(diagram)
        xs, ys = range(near.left(), near.right() + 1), range(near.top(), near.bottom() + 1)
        rows = tuple(diagram.rows[y][xs.start : xs.stop] for y in ys)

        def paint(painter: QPainter) -> None:
            painter.fillRect(grown(area, 1), QColor(self._look.ground))
            paint_terrain(painter, diagram, self._look, area)

        corner, key = area.topLeft() * scale, (area.x(), area.y(), rows)
        side = area.width() * scale
        bare = self._pixmap(key, side, -corner, scale, ratio, paint)
        if not diagram.shade:
            return Stamp(corner, bare)

        # Sight changes at every step, so it is laid over a copy of terrain that is drawn once.
        def paint_shaded(painter: QPainter) -> None:
            painter.save()
            painter.resetTransform()
            painter.drawPixmap(0, 0, bare)
            painter.restore()
            paint_shade(painter, diagram, self._look, area)

        own = area & whole(diagram)
        shade = [
            row[own.left() : own.right() + 1] for row in diagram.shade[own.top() : own.bottom() + 1]
        ]
        shaded = self._pixmap((*key, *shade), side, -corner, scale, ratio, paint_shaded)
        return Stamp(corner, shaded)

    def _pixmap(
        self,
        contents: Hashable,
        side: int,
        origin: QPoint,
        scale: int,
        ratio: float,
        paint: Callable[[QPainter], None],
    ) -> QPixmap:
        key = contents, scale, ratio
        if (pixmap := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
            return pixmap
        pixmap = self._kept[key] = QPixmap(math.ceil(side * ratio), math.ceil(side * ratio))
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.translate(origin)
            painter.scale(scale, scale)
            paint(painter)
        self._drawn += 1
        self._pixels_kept += pixmap.width() ** 2
        while self._pixels_kept > _MOST_PIXELS_KEPT:
            self._pixels_kept -= self._kept.popitem(last=False)[1].width() ** 2
        return pixmap
