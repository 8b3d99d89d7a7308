"""The two typefaces and the font of icons, for the window, the shields and the page."""

import json
from functools import cache

from PySide6.QtGui import QFontDatabase, QPainterPath, QRawFont, QTransform

from gmscreen.paths import package_file

SANS, SERIF = "Source Sans Pro", "Source Serif Pro"
# The serif's TrueType files misstate the width of quotation marks, which PDF readers take for gaps.
_FORMATS = {SANS: "ttf", SERIF: "otf"}
_EM = 96


@cache
def load(family: str, cut: str) -> None:
    """A cut is as its file is named: Regular, It, Semibold or Bold."""
    package = "font_" + family.lower().replace(" ", "_")
    file = package_file(package, "files", f"{family.replace(' ', '')}-{cut}.{_FORMATS[family]}")
    QFontDatabase.addApplicationFont(str(file))


@cache
def _icon_font() -> tuple[QRawFont, dict[str, str]]:
    folder = package_file("qtawesome", "fonts")
    characters = json.loads(next(folder.glob("materialdesignicons6*.json")).read_bytes())
    return QRawFont(str(next(folder.glob("materialdesignicons6*.ttf"))), _EM), characters


@cache
def icon_outline(name: str) -> QPainterPath:
    """A Material Design icon, in a square of side 1."""
    font, characters = _icon_font()
    glyph = font.glyphIndexesForString(chr(int(characters[name], 16)))[0]
    to_unit_square = QTransform().scale(1 / _EM, 1 / _EM).translate(0, font.ascent())
    return to_unit_square.map(font.pathForGlyph(glyph))
