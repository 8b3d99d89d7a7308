"""A roll's distribution, with the totals that succeed picked out."""

from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gmscreen.rules.dice import Expression, HouseRules
from gmscreen.rules.dice.distribution import Distribution
from gmscreen.rules.dice.odds import chance_of_success, distribution
from gmscreen.rules.dice.verdict import lowest_success
from gmscreen.text import msg, tr
from gmscreen.text.language import decimal, percent
from gmscreen.ui.look import theme
from gmscreen.ui.look.painting import CENTRE, draw_text
from gmscreen.ui.look.theme import px
from gmscreen.ui.widgets.plain import describe

# Totals rarer than this, at either end, would draw no bar.
_UNSEEN = 0.0005
_MOST_BARS = 120


class Odds(NamedTuple):
    totals: Distribution
    needed: int | None
    summary: str


def odds_of(expression: Expression, rules: HouseRules) -> Odds:
    totals, difficulty = distribution(expression), expression.difficulty
    mean = tr("Mean: {mean}", mean=decimal(totals.mean))
    if difficulty is None:
        return Odds(totals, None, mean)
    chance = percent(chance_of_success(expression, difficulty, rules))
    against = tr("Against {difficulty}: {chance}", difficulty=difficulty, chance=chance)
    return Odds(totals, lowest_success(expression, difficulty, rules), f"{against}  ·  {mean}")


class Chart(QWidget):
    total_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.odds: Odds | None = None
        self._bars: list[tuple[int, float]] = []
        describe(self, msg("Odds of each total"), msg("Click a total to make it the difficulty."))
        self.setMinimumHeight(px(46))

    def show_odds(self, odds: Odds | None) -> None:
        self.odds, self._bars = odds, _bars(odds.totals) if odds else []
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._bars:
            place = int(event.position().x() / self.width() * len(self._bars))
            self.total_clicked.emit(self._bars[max(0, min(place, len(self._bars) - 1))][0])

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.odds is None:
            return
        floor, step = self.height() - px(15), self.width() / len(self._bars)
        tallest, needed = max(chance for _, chance in self._bars), self.odds.needed
        widest = self.fontMetrics().horizontalAdvance(str(self._bars[-1][0])) + px(4)
        every = next(
            n for n in (1, 2, 5, 10, 20, 50, _MOST_BARS) if n * step >= widest or n == _MOST_BARS
        )
        with QPainter(self) as painter:
            painter.fillRect(0, floor, self.width(), 1, theme.colour("border"))
            for number, (total, chance) in enumerate(self._bars):
                height = max(floor * chance / tallest, 1 if chance > 1e-12 else 0)
                succeeds = needed is None or total >= needed
                ink = theme.colour("accent") if succeeds else theme.colour("muted", 0.35)
                gap = min(step / 6, px(3))
                painter.fillRect(
                    QRectF(number * step + gap / 2, floor - height, step - gap, height), ink
                )
                place = QRect(round((number + 0.5) * step - widest / 2), floor, widest, px(15))
                if number % every == every // 2:
                    draw_text(painter, place, str(total), "muted", theme.font(11), CENTRE)


def _bars(totals: Distribution) -> list[tuple[int, float]]:
    """Each bar's first total and its chance. A wide roll puts several totals in a bar."""
    running = list(accumulate(totals.chances))
    first = next(n for n, so_far in enumerate(running) if so_far >= _UNSEEN)
    last = next(n for n, so_far in enumerate(running) if so_far >= 1 - _UNSEEN)
    width = (last - first) // _MOST_BARS + 1
    starts = range(first, last + 1, width)
    return [(totals.lowest + n, sum(totals.chances[n : n + width])) for n in starts]
