"""A board at its true size, over as many sheets as it takes."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter

from gmscreen.drawing.pages import marks
from gmscreen.drawing.pages.boxes import Box, backed, padded, within
from gmscreen.drawing.pages.lettering import label
from gmscreen.drawing.pages.style import STRONG, Palette
from gmscreen.model.diagram import UNKNOWN, Diagram
from gmscreen.rules.board.dungeon import WALL

SQUARE = 25
# The map runs on a little past the line, so that a cut that strays leaves no white.
_BLEED, _BORDER, _TARGET = 2.0, 4.4, 1.6


class Tile(NamedTuple):
    """`area` is in squares."""

    column: int
    row: int
    area: QRect

    @property
    def name(self) -> str:
        """A letter for the column and a number for the row, as on a street map."""
        first, last = divmod(self.column, 26)
        return f"{chr(64 + first) if first else ''}{chr(65 + last)}{self.row + 1}"


def tiles(diagram: Diagram, body: QRectF) -> dict[tuple[int, int], Tile]:
    """By column and row, in reading order. One that would show no floor is left out."""
    xs = _cuts(
        ["".join(column) for column in zip(*diagram.rows, strict=True)], int(body.width() // SQUARE)
    )
    ys = _cuts(diagram.rows, int((body.height() - 2 * _BORDER) // SQUARE))
    return {
        place: tile
        for place, tile in _between(xs, ys).items()
        if any(
            line[tile.area.left() : tile.area.right() + 1].strip(WALL + UNKNOWN)
            for line in diagram.rows[tile.area.top() : tile.area.bottom() + 1]
        )
    }


def grid(across: int, down: int, body: QRectF, side: float) -> dict[tuple[int, int], Tile]:
    """The sheets of a map that is printed whole, with squares of that side."""
    xs = _cuts(["."] * across, int(body.width() // side))
    ys = _cuts(["."] * down, int((body.height() - 2 * _BORDER) // side))
    return _between(xs, ys)


def _between(xs: Sequence[int], ys: Sequence[int]) -> dict[tuple[int, int], Tile]:
    return {
        (column, row): Tile(column, row, QRect(left, top, right - left, bottom - top))
        for row, (top, bottom) in enumerate(pairwise(ys))
        for column, (left, right) in enumerate(pairwise(xs))
    }


def with_names(plan: Box, sheets: Sequence[Tile], side: float) -> Box:
    """A whole map with squares of that side, under the place and the name of each sheet."""
    parts = [(0.0, 0.0, plan)]
    for tile in sheets if len(sheets) > 1 else ():
        x, y = tile.area.x() * side, tile.area.y() * side
        width, height = tile.area.width() * side, tile.area.height() * side
        name = label(tile.name, STRONG.sized(round(min(8, width * 0.8), 1)).inked("accent"))
        tag = backed(padded(name, name.height / 5, 0), _blank, marks.frame("accent", marks.HAIR))
        parts += [(x, y, Box(width, height, draw=marks.frame("accent", marks.HAIR))), (x, y, tag)]
    return Box(plan.width, plan.height, tuple(parts))


def _blank(painter: QPainter, area: QRectF, _: Palette) -> None:
    painter.fillRect(area, QColor("white"))


def sheet(
    paint: Callable[[QPainter], None],
    tile: Tile,
    others: dict[tuple[int, int], Tile],
    body: QRectF,
    side: float = SQUARE,
) -> Box:
    """With a target at each corner to line it up by, and the names of the sheets that it meets.

    `paint` draws the map from its own corner, with squares of 1 by 1.
    """
    area = tile.area
    width, height = area.width() * side, area.height() * side

    def draw(painter: QPainter, place: QRectF, palette: Palette) -> None:
        painter.save()
        painter.setClipRect(place.adjusted(-_BLEED, -_BLEED, _BLEED, _BLEED))
        painter.translate(place.topLeft())
        painter.scale(side, side)
        painter.translate(-area.left(), -area.top())
        paint(painter)
        painter.restore()
        _paint_alignment(painter, place, palette)

    parts = [(0.0, 0.0, Box(width, height, draw=draw))]
    for (across, down), name in _neighbours(tile, others):
        x = width / 2 + across * (width / 2 + _BLEED + 1 + name.width / 2)
        y = height / 2 + down * (height / 2 + _BLEED + name.height / 2)
        parts.append((x - name.width / 2, y - name.height / 2, name))
    return within(Box(width, height, tuple(parts)), body.width(), body.height())


def _cuts(lines: Sequence[str], most: int) -> list[int]:
    """Even, so that the last sheet is no sliver. The rock around is shown if it costs no paper."""
    floored = [place for place, line in enumerate(lines) if line.strip(WALL + UNKNOWN)]
    if not floored:
        return []
    first, end = floored[0], floored[-1] + 1
    count = math.ceil((end - first) / most)
    around = max(first - 1, 0), min(end + 1, len(lines))
    if around[1] - around[0] <= count * most:
        first, end = around
    return [first + math.ceil((end - first) * step / count) for step in range(count + 1)]


def _neighbours(
    tile: Tile, others: dict[tuple[int, int], Tile]
) -> Iterator[tuple[tuple[int, int], Box]]:
    for (across, down), arrow in {(0, -1): "↑", (-1, 0): "←", (1, 0): "→", (0, 1): "↓"}.items():
        if other := others.get((tile.column + across, tile.row + down)):
            words = f"{other.name}{arrow}" if across > 0 else f"{arrow}{other.name}"
            yield (across, down), label(words, STRONG.sized(8))


def _paint_alignment(painter: QPainter, place: QRectF, palette: Palette) -> None:
    painter.setPen(marks.pen(palette, "muted", marks.HAIR, (1.5, 1.5)))
    painter.drawRect(place)
    painter.setPen(marks.pen(palette, "text", marks.THIN))
    for corner in (place.topLeft(), place.topRight(), place.bottomLeft(), place.bottomRight()):
        painter.drawEllipse(corner, _TARGET, _TARGET)
        for arm in (QPointF(_BORDER, 0), QPointF(0, _BORDER)):
            painter.drawLine(QLineF(corner - arm, corner + arm))
