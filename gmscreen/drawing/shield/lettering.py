"""The typeface of mottoes and keys."""

from PySide6.QtGui import QFont

from gmscreen.drawing import fonts


def serif(pixels: int) -> QFont:
    fonts.load(fonts.SERIF, "Bold")
    font = QFont(fonts.SERIF)
    font.setPixelSize(pixels)
    font.setBold(True)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font
