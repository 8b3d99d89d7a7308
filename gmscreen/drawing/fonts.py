"""The two typefaces, for the window, the shields and the page."""

from functools import cache

from PySide6.QtGui import QFontDatabase

from gmscreen.paths import package_file

SANS, SERIF = "Source Sans Pro", "Source Serif Pro"
# The serif's TrueType files misstate the width of quotation marks, which PDF readers take for gaps.
_FORMATS = {SANS: "ttf", SERIF: "otf"}


@cache
def load(family: str, cut: str) -> None:
    """A cut is as its file is named: Regular, It, Semibold or Bold."""
    package = "font_" + family.lower().replace(" ", "_")
    file = package_file(package, "files", f"{family.replace(' ', '')}-{cut}.{_FORMATS[family]}")
    QFontDatabase.addApplicationFont(str(file))
