"""The orders that the picked unit can take, each with its key and its chance of being obeyed."""

from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QResizeEvent

from gmscreen.rules.chronicle.battle import command, strikes
from gmscreen.rules.chronicle.battle.fray import Order
from gmscreen.rules.events import total_of
from gmscreen.text import msg, pmsg, render
from gmscreen.ui.look import theme
from gmscreen.ui.look.painting import CENTRE, RIGHT, draw_text, fill_rounded
from gmscreen.ui.panels.battle.plan import Kind, Plan
from gmscreen.ui.widgets.chances import rough_percent
from gmscreen.ui.widgets.rows import RowsModel, RowsView, padded

# The chance of these depends on more than the order, and is left to the outlook.
_NOT_ONE_TEST = ("fire", "form", "pincer", "surrender")


class _Row(NamedTuple):
    key: str
    kind: Kind
    chance: str


class _Orders(RowsModel[_Row]):
    def text(self, row: _Row, column: int) -> str:
        return f"{render(row.kind.name)} {row.chance}".rstrip()

    def hint(self, row: _Row, column: int) -> str:
        return render(row.kind.hint)

    def paint(self, painter: QPainter, cell: QRect, row: _Row, column: int) -> None:
        area, kind = padded(cell), row.kind
        key = QRect(
            area.left(), area.top() + theme.px(3), theme.px(16), area.height() - theme.px(6)
        )
        if kind.digit:
            fill_rounded(painter, key, "muted", 0.16)
            draw_text(painter, key, kind.digit, "muted", theme.font(12), CENTRE)
        area.setLeft(key.right() + theme.px(8))
        area.setRight(
            area.right() - draw_text(painter, area, row.chance, "muted", theme.font(13), RIGHT)
        )
        draw_text(painter, area, render(kind.name), "text" if kind.is_open else "muted")


class OrderList(RowsView[_Row]):
    def __init__(self) -> None:
        super().__init__(_Orders([""]), pmsg("battle", "Orders"), [0], 22)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.empty_text = msg("Nothing more to do in this step.")

    def show_plan(self, plan: Plan, *, shows_all: bool) -> None:
        """With `shows_all`, also those that would break a rule."""
        kinds = (k for k in plan.kinds if k.is_open or shows_all or k.id == plan.order.kind)
        self.show_rows([_Row(k.id, k, _obeyed(plan, k.id)) for k in kinds], [plan.order.kind])
        if plan.order.kind:
            self.scrollTo(self.currentIndex())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The order in hand stays in sight as the options below it come and go."""
        super().resizeEvent(event)
        if self.selected_keys():
            self.scrollTo(self.currentIndex())

    def keep(self) -> None:
        """The plan is remembered whole."""


def _obeyed(plan: Plan, kind: str) -> str:
    if plan.piece is None or kind in _NOT_ONE_TEST:
        return ""
    fray = plan.fray
    order = Order(kind, plan.piece.id, giver=plan.order.giver, options=plan.order.options)
    if command.is_free(command.giver(fray, order), order):
        return rough_percent(1)
    test, difficulty = command.attempt(fray, order), total_of(command.difficulty(fray, order))
    return rough_percent(sum(strikes.grades(test.expression, difficulty, fray.context.rules)[2:]))
