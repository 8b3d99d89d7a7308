"""The values of one option side by side, such as techniques. A click or an arrow key picks one."""

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from gmscreen.text import msg, render
from gmscreen.ui.look import theme
from gmscreen.ui.look.painting import CENTRE, draw_text, fill_rounded
from gmscreen.ui.look.theme import px
from gmscreen.ui.panels.action.outlook import Outlook, WeaponRow
from gmscreen.ui.panels.action.summary import spelt_out
from gmscreen.ui.widgets.chances import rough_mean, rough_percent
from gmscreen.ui.widgets.plain import describe, tooltip

_LINE = 17
_ARROWS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: +1}


class Alternatives(QWidget):
    """`chosen` gives the option's id and the value."""

    chosen = Signal(str, str)

    def __init__(self) -> None:
        super().__init__()
        self._outlook: Outlook | None = None
        self.rows: list[WeaponRow] = []
        describe(self, msg("The choices compared"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumHeight(px(3 * _LINE))

    def show_outlook(self, outlook: Outlook) -> None:
        self._outlook, self.rows = outlook, outlook.rows
        self.setAccessibleDescription("; ".join(" ".join(_lines(row)) for row in self.rows))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for number, row in enumerate(self.rows):
                _paint(painter, self._cell(number), row)
            if self.hasFocus():
                painter.setPen(theme.colour("accent"))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.rows and self._outlook:
            row = self._at(event.x())
            text = f"{render(row.name)}\n{spelt_out(row.options[0], self._outlook)}"
            QToolTip.showText(event.globalPos(), tooltip(text), self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.rows:
            self._choose(self._at(event.position().toPoint().x()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.rows and (step := _ARROWS.get(Qt.Key(event.key()))):
            now = next((n for n, row in enumerate(self.rows) if row.options[0].is_chosen), 0)
            self._choose(self.rows[(now + step) % len(self.rows)])
        else:
            event.ignore()

    def _choose(self, row: WeaponRow) -> None:
        assert self._outlook
        self.chosen.emit(self._outlook.compared, row.key)

    def _at(self, x: int) -> WeaponRow:
        return self.rows[min(max(x * len(self.rows) // self.width(), 0), len(self.rows) - 1)]

    def _cell(self, number: int) -> QRect:
        left, right = (self.width() * n // len(self.rows) for n in (number, number + 1))
        return QRect(left + 1, 1, right - left - 2, min(self.height() - 2, px(4 * _LINE)))


def _lines(row: WeaponRow) -> list[str]:
    odds = row.options[0].odds
    if odds is None or odds.success is None:
        return [render(row.name), "—"]
    mean = [rough_mean(odds.mean.value)] if odds.mean else []
    return [render(row.name), rough_percent(odds.success), *mean]


def _paint(painter: QPainter, area: QRect, row: WeaponRow) -> None:
    """It fills with its chance. The best is in bold, and one that breaks a rule is struck."""
    option, lines = row.options[0], _lines(row)
    fill_rounded(painter, area, *(("accent", 1) if option.is_chosen else ("muted", 0.07)))
    if option.odds and not (option.note or option.is_chosen):
        filled = QRectF(area)
        filled.setTop(filled.bottom() - area.height() * (option.odds.success or 0))
        fill_rounded(painter, filled, "good", 0.16)
    ink = "on_accent" if option.is_chosen else "muted" if option.note else "text"
    height = area.height() // len(lines)
    for number, text in enumerate(lines):
        line = QRect(area.left(), area.top() + number * height, area.width(), height)
        font = theme.font(13 if number else 12, bold=option.is_best and number > 0)
        width = draw_text(painter, line, text, ink, font, CENTRE)
        if option.note:
            left, middle = line.center().x() - width // 2, line.center().y() + 1
            painter.fillRect(left, middle, width, 1, theme.colour(ink, 0.7))
