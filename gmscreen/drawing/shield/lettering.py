"""The typeface of mottoes and keys."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from gmscreen import paths


def serif(pixels: int) -> QFont:
    _load()
    font = QFont("Source Serif Pro")
    font.setPixelSize(pixels)
    font.setBold(True)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@cache
def _load() -> None:
    file = paths.package_file("font_source_serif_pro", "files", "SourceSerifPro-Bold.ttf")
    QFontDatabase.addApplicationFont(str(file))
