"""Figures that are glyphs of the icon fonts. Reading them needs a `QGuiApplication`."""

import json
from functools import cache

from PySide6.QtGui import QFont, QPainterPath, QRawFont

from gmscreen import paths
from gmscreen.drawing.figures.pen import scaled, solid

# Large, because outlines come rounded to a 64th of a pixel.
_EM = 2048


def glyph(font_id: str, name: str) -> QPainterPath:
    """`font_id` is `rpga` or `mdi`. Raises `OSError` if the font is not installed."""
    font, characters = _font(font_id)
    index = font.glyphIndexesForString(chr(int(characters[name], 16)))[0]
    return solid(scaled(font.pathForGlyph(index), 200 / _EM))


@cache
def _font(font_id: str) -> tuple[QRawFont, dict[str, str]]:
    if font_id == "rpga":
        file = paths.rpg_awesome("rpgawesome-webfont.ttf")
        names = paths.rpg_awesome("glyphmap.json")
    else:
        folder = paths.package_file("qtawesome", "fonts")
        file = next(folder.glob("materialdesignicons6*.ttf"))
        names = next(folder.glob("materialdesignicons6*.json"))
    characters = json.loads(names.read_bytes())
    return QRawFont(str(file), _EM, QFont.HintingPreference.PreferNoHinting), characters
