"""What the last action did, in whatever room the Action panel has left."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gmscreen.ui.look import theme
from gmscreen.ui.widgets.plain import tooltip

_WRAP = Qt.TextFlag.TextWordWrap


class Result(QWidget):
    """A long one gets smaller letters, and then keeps its end. The tooltip has all of it."""

    def __init__(self, *, is_bold: bool = True) -> None:
        super().__init__()
        self._is_bold = is_bold
        self._text = ""

    def text(self) -> str:
        return self._text

    def show_text(self, text: str) -> None:
        self._text = text
        self.setAccessibleName(text)
        self.setToolTip(tooltip(text))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(38))

    def fitted(self) -> tuple[QFont, str]:
        bold, small, lines = theme.font(bold=self._is_bold), theme.font(12), self._text.splitlines()
        tries = [(font, self._text) for font in (bold, theme.font(13), small)]
        tries += [(small, "… " + "\n".join(lines[first:])) for first in range(1, len(lines))]
        return next((each for each in tries if self._fits(*each)), tries[-1])

    def paintEvent(self, event: QPaintEvent) -> None:
        font, text = self.fitted()
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.setPen(theme.colour("text"))
            painter.drawText(self.rect(), _WRAP, text)

    def _fits(self, font: QFont, text: str) -> bool:
        needed = QFontMetrics(font).boundingRect(QRect(0, 0, self.width(), 0), _WRAP, text)
        return needed.height() <= self.height()
