"""The inks and the type of the printed page."""

from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from PySide6.QtGui import QColor, QFont

from gmscreen.drawing import fonts

Ink: TypeAlias = Literal["text", "muted", "accent", "gilt", "rule", "tint", "band", "on_band"]
# An ink that is missing is not printed.
Palette: TypeAlias = dict[Ink, QColor]

COLOUR: Palette = {
    "text": QColor("#211c16"),
    "muted": QColor("#635a49"),
    "accent": QColor("#7d2420"),
    "gilt": QColor("#a98438"),
    "rule": QColor("#c4b796"),
    "tint": QColor("#f7f1e2"),
    "band": QColor("#7d2420"),
    "on_band": QColor("#fffaf0"),
}
BLACK_AND_WHITE: Palette = {
    "text": QColor("#000000"),
    "muted": QColor("#3c3c3c"),
    "accent": QColor("#000000"),
    "gilt": QColor("#000000"),
    "rule": QColor("#8c8c8c"),
    "on_band": QColor("#000000"),
}

POINT = 25.4 / 72
# Qt's fonts have whole sizes, so text is measured and painted in a finer unit.
FINE = POINT / 20
_WEIGHTS = {"Semibold": QFont.Weight.DemiBold, "Bold": QFont.Weight.Bold}


class Type(NamedTuple):
    """`size` is in points, and `leading` is a multiple of it."""

    family: str
    cut: str
    size: float
    ink: Ink = "text"
    leading: float = 1.28

    def sized(self, size: float) -> "Type":
        return self._replace(size=size)

    def inked(self, ink: Ink) -> "Type":
        return self._replace(ink=ink)


TITLE = Type(fonts.SERIF, "Semibold", 25, "accent", 1.14)
HEADING = Type(fonts.SERIF, "Semibold", 13.5, "accent", 1.2)
NAME = Type(fonts.SERIF, "Bold", 11.5, "accent", 1.16)
LEAD_IN = Type(fonts.SERIF, "Bold", 8.5, "accent")
PROSE = Type(fonts.SERIF, "Regular", 10, leading=1.38)
ASIDE = Type(fonts.SERIF, "It", 10.5, "muted")
FIGURE = Type(fonts.SERIF, "Bold", 14, leading=1.1)
PLAIN = Type(fonts.SANS, "Regular", 8.5)
STRONG = Type(fonts.SANS, "Semibold", 8.5)
QUIET = Type(fonts.SANS, "Regular", 8.5, "muted")
CAPTION = Type(fonts.SANS, "Regular", 7, "muted", 1.15)


@cache
def font_of(style: Type, *, kerned: bool = False) -> QFont:
    """In `FINE` units. A ligature, or a kern that parts two signs, would spoil the text that is
    copied from a PDF, so there is no shaping unless it is asked for."""
    fonts.load(style.family, style.cut)
    font = QFont(style.family)
    font.setPixelSize(round(style.size * POINT / FINE))
    font.setWeight(_WEIGHTS.get(style.cut, QFont.Weight.Normal))
    font.setItalic(style.cut == "It")
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setFeature(QFont.Tag("liga"), 0)
    if not kerned:
        font.setStyleStrategy(QFont.StyleStrategy.PreferNoShaping)
    return font
