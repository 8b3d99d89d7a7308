"""Bars for what is spent of each budget, such as an army's Power, Wealth and Population."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gmscreen.text import Text, labelled, render
from gmscreen.ui.look import icons, theme
from gmscreen.ui.look.painting import RIGHT, draw_text, fill_rounded
from gmscreen.ui.look.theme import px
from gmscreen.ui.widgets.plain import describe

if TYPE_CHECKING:
    from gmscreen.rules.chronicle.army import army
    from gmscreen.rules.chronicle.making import budgets

Budget: TypeAlias = "army.Budget | budgets.Budget"
_GAP = 14


class BudgetBars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.budgets: Sequence[Budget] = ()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(420), px(32))

    def show_army(self, mustered: "army.Army") -> None:
        self.show_budgets(mustered.budgets, mustered.power_text)

    def show_budgets(self, spent: Sequence[Budget], hint: Text = "") -> None:
        self.budgets = spent
        figures = ", ".join(render(labelled(each.name, each.text)) for each in spent)
        describe(self, figures, hint)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Each bar has the width of its name, and an equal share of the rest."""
        names = [self.fontMetrics().horizontalAdvance(render(each.name)) for each in self.budgets]
        share, left = (self.width() + px(_GAP) - sum(names)) // max(len(names), 1), 0
        with QPainter(self) as painter:
            for name, budget in zip(names, self.budgets, strict=True):
                _paint(painter, QRect(left, 0, name + share - px(_GAP), self.height()), budget)
                left += name + share


def _paint(painter: QPainter, area: QRect, budget: Budget) -> None:
    ink = "danger" if budget.is_over else "good"
    line = area.adjusted(0, 0, 0, -px(11))
    if budget.is_over:
        line.setLeft(icons.draw(painter, "alert", ink, line.left(), line, 14) + px(3))
    figures = render(budget.text)
    bold = theme.font(bold=True)
    width = draw_text(painter, line, figures, ink if budget.is_over else "text", bold, RIGHT)
    draw_text(painter, line.adjusted(0, 0, -width - px(4), 0), render(budget.name), "muted")
    bar = QRect(area.left(), area.bottom() - px(9), area.width(), px(8))
    fill_rounded(painter, bar, "border")
    if budget.spent and budget.available is not None:
        bar.setWidth(
            max(round(bar.width() * min(budget.spent / max(budget.available, 1), 1)), px(4))
        )
        fill_rounded(painter, bar, ink)
