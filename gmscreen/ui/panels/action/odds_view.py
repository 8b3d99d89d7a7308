"""The lower half of the Action panel: the odds, beside the attacks compared or the last result."""

from PySide6.QtWidgets import QWidget

from gmscreen.text import render
from gmscreen.ui.look.theme import px
from gmscreen.ui.panels.action.alternatives import Alternatives
from gmscreen.ui.panels.action.comparison import Comparison
from gmscreen.ui.panels.action.outlook import Outlook
from gmscreen.ui.panels.action.result import Result
from gmscreen.ui.panels.action.summary import Summary
from gmscreen.ui.widgets.background import Slices
from gmscreen.ui.widgets.layouts import row

# Milliseconds, so that working out the odds never delays showing a blow or a new turn.
_AFTER_THE_REPAINT = 40
_SUMMARY_WIDTH = 266


class OddsView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.summary, self.comparison = Summary(), Comparison()
        self.alternatives = Alternatives()
        self.summary.setFixedWidth(px(_SUMMARY_WIDTH))
        self.result = Result()
        self.details = Result(is_bold=False)
        self.details.hide()
        beside = (self.comparison, self.alternatives, self.details, self.result)
        self.setLayout(row(self.summary, *((each, 1) for each in beside), gap=10))
        self.comparison.hide()
        self.alternatives.hide()
        self._outlook: Outlook | None = None
        self.work = Slices(self)
        self.work.finished.connect(self._show_odds)

    def work_out(self, outlook: Outlook | None, *, at_once: bool = False) -> None:
        self._outlook = outlook
        self.work.start(
            outlook.work_out() if outlook else iter(()), 0 if at_once else _AFTER_THE_REPAINT
        )

    def show_result(self, text: str) -> None:
        """It takes the place of the comparison, which comes back with the next odds after it."""
        self.result.show_text(text)
        if text:
            self.comparison.hide()
            self.alternatives.hide()
            self.details.hide()
            self.result.show()

    def _show_odds(self) -> None:
        outlook = self._outlook
        compares = bool(outlook and outlook.rows and not self.result.text())
        self.summary.show_outlook(outlook)
        self.summary.setVisible(bool(self.summary.text))
        shown = self.alternatives if outlook and outlook.compared else self.comparison
        if outlook and compares:
            shown.show_outlook(outlook)
        odds = outlook.chosen.odds if outlook and not self.result.text() else None
        self.details.show_text("\n".join(map(render, odds.details if odds else ())))
        self.details.setVisible(bool(self.details.text()))
        self.result.setVisible(not (compares or self.details.text()))
        for each in (self.comparison, self.alternatives):
            each.setVisible(compares and each is shown)
