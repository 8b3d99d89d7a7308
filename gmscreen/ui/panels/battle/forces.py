"""A list of units and characters, each with their counter."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from gmscreen.drawing.battle import paint_pennant, paint_token
from gmscreen.model.war_map import Pennant, Token
from gmscreen.text import Text, render
from gmscreen.ui.look import icons, theme
from gmscreen.ui.look.painting import RIGHT, draw_text
from gmscreen.ui.widgets.rows import RowsModel, RowsView, padded


class Force(NamedTuple):
    """One whose `ticked` is None has no box."""

    key: str
    counter: Token | Pennant
    note: Text
    ticked: bool | None = None


class _Forces(RowsModel[Force]):
    def text(self, row: Force, column: int) -> str:
        number = row.counter.number if isinstance(row.counter, Token) else ""
        return f"{render(row.counter.name)} {number}".rstrip() + f" · {render(row.note)}"

    def paint(self, painter: QPainter, cell: QRect, row: Force, column: int) -> None:
        area, side = padded(cell), cell.height() - theme.px(4)
        if row.ticked is not None:
            box = "checkbox-marked" if row.ticked else "checkbox-blank-outline"
            area.setLeft(icons.draw(painter, box, "accent", area.left(), area, 18) + theme.px(6))
        square = QRectF(area.left(), area.top() + theme.px(2), side, side)
        if isinstance(row.counter, Token):
            paint_token(painter, row.counter._replace(facing=None), square)
        else:
            paint_pennant(painter, row.counter, square)
        area.setLeft(area.left() + side + theme.px(7))
        note = area.adjusted(area.width() * 2 // 5, 0, 0, 0)
        taken = draw_text(painter, note, render(row.note), "muted", theme.font(13), RIGHT)
        name = area.adjusted(0, 0, -taken - theme.px(6), 0)
        draw_text(
            painter, name, render(row.counter.name), "muted" if row.ticked is False else "text"
        )


class Forces(RowsView[Force]):
    """`dropped` comes when a row is let go outside the list, and `ticked` for a click on a box."""

    dropped = Signal(str, QPoint)
    ticked = Signal(str)

    def __init__(self, name: Text) -> None:
        super().__init__(_Forces([""]), name, [0], 32)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A drag carries the row, and selects no other."""
        if event.buttons():
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held = self.selected_keys()[:1]  # Qt lets go of it, if it was selected before the drag
        super().mouseReleaseEvent(event)
        self.viewport().unsetCursor()
        point = event.position().toPoint()
        is_inside = self.viewport().rect().contains(point)
        for key in self.selected_keys()[:1] if is_inside else held:
            if not is_inside:
                self.dropped.emit(key, event.globalPosition().toPoint())
            elif point.x() < theme.px(28) and self.indexAt(point).isValid():
                self.ticked.emit(key)
