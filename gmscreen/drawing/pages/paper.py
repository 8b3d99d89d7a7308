"""Paper, and the part of it that is printed on."""

import os
from typing import NamedTuple

from PySide6.QtCore import QLocale, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QPageLayout, QPageSize

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_LETTER_COUNTRIES = "BZ CA CL CO CR DO GT MX NI PA PH PR SV US VE"
_MARGINS = QMarginsF(15, 21, 15, 17)


def usual_paper() -> str:
    """That of the locale. Qt does not read the variable that Unix has for it."""
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, names), None) or QLocale.system().name()
    country = name.partition("_")[2][:2]
    return "letter" if country in _LETTER_COUNTRIES.split() else "a4"


class Paper(NamedTuple):
    name: str = "a4"
    landscape: bool = False

    @property
    def layout(self) -> QPageLayout:
        ways = QPageLayout.Orientation
        way = ways.Landscape if self.landscape else ways.Portrait
        return QPageLayout(QPageSize(PAPERS[self.name]), way, QMarginsF())

    @property
    def size(self) -> QSizeF:
        size = QPageSize.size(PAPERS[self.name], QPageSize.Unit.Millimeter)
        return size.transposed() if self.landscape else size

    @property
    def body(self) -> QRectF:
        """Between the running header and the page number."""
        size = self.size
        return QRectF(0, 0, size.width(), size.height()).marginsRemoved(_MARGINS)
