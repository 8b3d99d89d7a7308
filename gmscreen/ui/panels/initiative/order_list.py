"""The round's turns as a list that can be dragged into another order."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication

from gmscreen.rules.combat import AnySystem, Combatant, Fight, Severity, Turn, conditions, rounds
from gmscreen.text import msg, render, tr
from gmscreen.ui.look import icons, theme
from gmscreen.ui.look.painting import CENTRE, RIGHT, SEVERITY_LOOK, draw_text, fill_rounded
from gmscreen.ui.look.theme import px
from gmscreen.ui.widgets.badges import Badges
from gmscreen.ui.widgets.rows import RowsModel, RowsView

TOTAL, NAME = range(2)


class TurnRow(NamedTuple):
    key: str
    combatant: str
    name: str
    side: str
    total: str
    is_active: bool
    is_out: bool
    mark: str
    mark_icon: str
    conditions: str = ""


def turn_rows(fight: Fight, system: AnySystem, upcoming: Turn | None) -> list[TurnRow]:
    tracker = fight.tracker
    over = set(tracker.over)
    marks = {"extra": tr("extra"), "skipped": tr("skipped"), "next": tr("next"), "": ""}
    rows = []
    for turn, skipped in rounds.slots(fight, system):
        combatant = fight.combatants[turn.combatant]
        state = system.health.state(combatant.sheet)
        is_down = state.severity >= Severity.DOWN
        kind = (
            "extra" if turn.extra else "skipped" if skipped else "next" if turn == upcoming else ""
        )
        icon = "eye-off" if combatant.hidden else "check" if turn in over and not kind else ""
        rows.append(
            TurnRow(
                key=f"{combatant.id}+{turn.extra}" if turn.extra else combatant.id,
                combatant=combatant.id,
                name=combatant.name,
                side=combatant.side,
                total=str(combatant.initiative.total) if combatant.initiative else "",
                is_active=turn == tracker.active,
                is_out=is_down or skipped,
                mark="" if is_down else marks[kind],
                mark_icon=SEVERITY_LOOK[state.severity][0] if is_down else icon,
                conditions="" if is_down else _conditions(combatant, system),
            )
        )
    return rows


def _conditions(combatant: Combatant, system: AnySystem) -> str:
    borne = conditions.visible(combatant, system)
    return ", ".join(render(conditions.label_of(each.id, combatant, system)) for each in borne)


class OrderModel(RowsModel[TurnRow]):
    def __init__(self, badges: Badges) -> None:
        super().__init__(("", ""))
        self._badges = badges

    def text(self, row: TurnRow, column: int) -> str:
        return row.total if column == TOTAL else " · ".join(filter(None, (row.name, row.mark)))

    def editable_text(self, row: TurnRow, column: int) -> str | None:
        return row.total if column == TOTAL and row.key == row.combatant else None

    def hint(self, row: TurnRow, column: int) -> str:
        if column == NAME:
            return " · ".join(filter(None, (self.text(row, column), row.conditions)))
        return tr("Click, then type the total (17) or the faces of the dice (3 5 6).")

    def paint(self, painter: QPainter, cell: QRect, row: TurnRow, column: int) -> None:
        if row.is_active:
            painter.fillRect(cell.adjusted(0, 1, 0, -1), theme.colour("accent"))
        ink = "on_accent" if row.is_active else "muted" if row.is_out else "text"
        if column == TOTAL:
            badge = cell.adjusted(px(5), px(4), -px(3), -px(4))
            if not row.is_active:
                fill_rounded(painter, badge, row.side, 0.14)
            ink = ink if row.is_active else row.side
            draw_text(painter, badge, row.total or "–", ink, theme.font(15, bold=True), CENTRE)
            return
        area = cell.adjusted(px(4), 0, -px(6), 0)
        quiet = ink if row.is_active else "muted"
        if row.mark_icon:
            icons.draw(painter, row.mark_icon, quiet, area.right() - px(14), area, 15)
            area.setRight(area.right() - px(19))
        if row.mark:
            width = draw_text(painter, area, row.mark, quiet, theme.font(12), RIGHT)
            area.setRight(area.right() - width - px(4))
        self._badges.draw(painter, row.combatant, area)
        if row.conditions:
            below = area.adjusted(0, area.height() // 2 + 1, 0, -1)
            draw_text(
                painter, below, row.conditions, ink if row.is_active else "warning", theme.font(11)
            )
            area.setBottom(below.top() + px(2))
        draw_text(painter, area, row.name, ink, theme.font(15, bold=row.is_active))


class OrderList(RowsView[TurnRow]):
    """`moved` gives a combatant's id, and the id to go before, or "" to go last."""

    moved = Signal(str, str)

    def __init__(self, badges: Badges) -> None:
        super().__init__(OrderModel(badges), msg("Order of play"), (46, 0), 31)
        badges.changed.connect(self.redraw)
        self.empty_text = msg("The order of play appears here once there are combatants.")
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setAutoScroll(False)  # it follows the turn, not the selection
        self._grabbed: tuple[str, QPoint] | None = None
        self._gap: int | None = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            self._grabbed = self.rows_model.rows[index.row()].combatant, event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if not self._grabbed:
            return
        if (
            self._gap is None
            and (point - self._grabbed[1]).manhattanLength() < QApplication.startDragDistance()
        ):
            return
        height, count = self.rowHeight(0), len(self.rows_model.rows)
        self._gap = max(0, min(count, round((point.y() + self.verticalOffset()) / height)))
        self.scrollTo(self.rows_model.index(min(self._gap, count - 1), 0))
        self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grabbed, gap, self._grabbed, self._gap = self._grabbed, self._gap, None, None
        super().mouseReleaseEvent(event)
        self.viewport().update()
        if grabbed and gap is not None:
            later = (r.combatant for r in self.rows_model.rows[gap:] if r.key == r.combatant)
            self.moved.emit(grabbed[0], next(later, ""))
        elif grabbed and self.currentIndex().column() == TOTAL:
            self.edit_total(self.currentIndex().row())

    def edit_total(self, number: int) -> None:
        index = self.rows_model.index(number, TOTAL)
        if index.flags() & Qt.ItemFlag.ItemIsEditable and self.state() != self.State.EditingState:
            self.setCurrentIndex(index)
            self.edit(index)
            if editor := self.indexWidget(index):
                editor.resize(self.viewport().width() // 2, editor.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._gap is not None:
            y = max(self._gap * self.rowHeight(0) - self.verticalOffset() - 1, 0)
            with QPainter(self.viewport()) as painter:
                painter.fillRect(0, y, self.width(), px(2), theme.colour("text"))
