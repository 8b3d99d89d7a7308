"""The pen work: hatching in the rock, and wear on the floor.

Both follow from a square's place and from which of its neighbours are open, and from nothing else.
"""

import cmath
import math
import random
from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath

from gmscreen.rules.board.dungeon import Square

_TUFTS_A_SIDE, _STROKES_A_TUFT = 3, 3
_HATCHINGS, _WEARS, _WORN = 7, 61, 14


def hatching(square: Square, open_sides: tuple[Square, ...]) -> tuple[QPainterPath, QPainterPath]:
    """The shading and the strokes for a square of rock, with its corner at the origin."""
    return _hatching(open_sides, _scrambled(square) % _HATCHINGS)


def wear(square: Square) -> QPainterPath | None:
    """Pebbles or a crack, on about one square in four."""
    variant = _scrambled(square) % _WEARS
    return _wear(variant) if variant < _WORN else None


def _scrambled(square: Square) -> int:
    mixed = (square[0] * 374761393 + square[1] * 668265263) & 0xFFFFFFFF
    return ((mixed ^ mixed >> 13) * 1274126177 & 0xFFFFFFFF) >> 11


@lru_cache(2048)
def _hatching(open_sides: tuple[Square, ...], variant: int) -> tuple[QPainterPath, QPainterPath]:
    chance = random.Random(f"{open_sides}{variant}")
    shading, strokes = QPainterPath(), QPainterPath()
    shading.setFillRule(Qt.FillRule.WindingFill)
    step = 1 / _TUFTS_A_SIDE
    for row in range(_TUFTS_A_SIDE):
        for column in range(_TUFTS_A_SIDE):
            centre = complex(column + 0.5, row + 0.5) * step
            depth = min(_distance(centre, side) for side in open_sides)
            if depth > chance.uniform(0.38, 0.66):
                continue
            # Neighbouring tufts lean different ways, as they do when drawn by hand.
            lean = (row + column) % 2 * math.pi / 2 + 0.7 + chance.uniform(-0.55, 0.55)
            along = cmath.rect(step / 2, lean)
            shading.addEllipse(_point(centre), step * 0.82, step * 0.82)
            for index in range(_STROKES_A_TUFT):
                middle = centre + along * 1j * (index - 1) * 0.66
                strokes.moveTo(_point(middle - along * chance.uniform(0.8, 1.1)))
                strokes.lineTo(_point(middle + along * chance.uniform(0.8, 1.1)))
    return shading, strokes


@lru_cache(_WORN)
def _wear(variant: int) -> QPainterPath:
    chance, path = random.Random(variant), QPainterPath()
    if variant % 3:
        heap = complex(chance.uniform(0.25, 0.75), chance.uniform(0.25, 0.75))
        for index in range(chance.randint(1, 3)):
            radius = 0.036 - 0.009 * index
            place = heap + cmath.rect(0.1 * min(index, 1), variant + 2 * index)
            path.addEllipse(_point(place), radius * 1.2, radius)
        return path
    place, heading = complex(chance.uniform(0.3, 0.7), 0), math.pi / 2
    turn = 1j ** (variant % 4)
    path.moveTo(_point((place - 0.5 - 0.5j) * turn + 0.5 + 0.5j))
    for index in range(4):
        place += cmath.rect(chance.uniform(0.07, 0.13), heading + (-1) ** index * chance.random())
        path.lineTo(_point((place - 0.5 - 0.5j) * turn + 0.5 + 0.5j))
    return path


def _distance(point: complex, square: Square) -> float:
    x, y = square
    across = max(x - point.real, 0, point.real - x - 1)
    return math.hypot(across, max(y - point.imag, 0, point.imag - y - 1))


def _point(place: complex) -> QPointF:
    return QPointF(place.real, place.imag)
