"""The motto, on a scroll that hangs under the shield."""

import cmath
from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QPainterPath

from gmscreen.drawing.shield.frame import Frame
from gmscreen.drawing.shield.geometry import path_of
from gmscreen.drawing.shield.hatching import BLACK, WHITE
from gmscreen.drawing.shield.layers import INK, Layer
from gmscreen.drawing.shield.lettering import serif

_FACE, _TAIL, _FOLD = "#F6EDD6", "#E4D5AE", "#A88F5C"
_RADIUS, _HEIGHT, _GAP, _LINE = 1500, 132, 34, 6
_LETTERS, _SHORTEST, _LONGEST = 88, 560, 960


@lru_cache(maxsize=32)
def scroll(motto: str, shield: Frame, *, plain: bool) -> tuple[Layer, ...]:
    """It is drawn straight, about the middle of its top edge, and then bent."""
    words = _words(" ".join(motto.split()))
    if words.isEmpty():
        return ()
    box = words.boundingRect()
    scale = min(1, _LONGEST / box.width())
    half = max(box.width() * scale, _SHORTEST) / 2 + 55
    # A flat base needs a flatter scroll, hung lower, for the ends to clear its corners.
    radius = _RADIUS * (1 if shield.area < 0.92 * shield.width * shield.height else 2.5)
    pivot = shield.on_axis(1) - 1j * radius
    radius = max(abs(point - pivot) for point in shield.outline) + _GAP

    def bent(point: complex) -> complex:
        return pivot + 1j * cmath.rect(radius + point.imag, -point.real / (radius + _HEIGHT / 2))

    def ribbon(corners: list[complex], colour: str) -> Layer:
        pairs = zip(corners, [*corners[1:], corners[0]], strict=True)
        points = (bent(a + (b - a) * step / 40) for a, b in pairs for step in range(40))
        return Layer(path_of(points), (), WHITE if plain else colour, _LINE, ink)

    ink, low, drop = BLACK if plain else INK, 1j * _HEIGHT, 42j
    layers = []
    for side in (-1, 1):
        end, tuck, tip = side * half, side * (half - 75), side * (half + 135)
        notch = tip - side * 55 + low / 2
        layers.append(
            ribbon([at + drop for at in (tuck, tip, notch, tip + low, tuck + low)], _TAIL)
        )
        layers.append(ribbon([end + low, tuck + low + drop, tuck + low], _FOLD))
    layers.append(ribbon([-half, half, half + low, -half + low], _FACE))
    baseline = 1j * (_HEIGHT / 2 + _LETTERS * scale * 0.29)
    for index in range(words.elementCount()):
        element = words.elementAt(index)
        moved = bent(complex(element.x - box.center().x(), element.y) * scale + baseline)
        words.setElementPositionAt(index, moved.real, moved.imag)
    return (*layers, Layer(words, fill=ink))


def _words(text: str) -> QPainterPath:
    font = serif(_LETTERS)
    font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 105)
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, font, text)
    return path
