"""Each kind of attack with each weapon, side by side. A click or an arrow key picks one."""

from typing import Any

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy

from gmscreen.rules.combat import Action
from gmscreen.text import Bilingual, Text, msg, render
from gmscreen.ui.look import theme
from gmscreen.ui.look.painting import CENTRE, LEFT, draw_text, fill_rounded
from gmscreen.ui.look.theme import px
from gmscreen.ui.panels.action.outlook import Option, Outlook, WeaponRow
from gmscreen.ui.panels.action.summary import spelt_out
from gmscreen.ui.widgets.chances import rough_mean, rough_percent
from gmscreen.ui.widgets.rows import Index, RowsModel, RowsView, padded

_ROW_HEIGHT = 21
_NAME_WIDTH = 124
_ARROWS = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, +1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (+1, 0),
}


class _Options(RowsModel[WeaponRow]):
    def __init__(self) -> None:
        super().__init__([msg("Hits · damage")])
        self.outlook: Outlook | None = None

    def show_kinds(self, kinds: list[Action]) -> None:
        headers = [self.headers[0], *map(_short_name, kinds)]
        if headers != self.headers:
            self.beginResetModel()
            self.headers, self.rows = headers, []
            self.endResetModel()

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return CENTRE if section else LEFT
        return super().headerData(section, orientation, role)

    def text(self, row: WeaponRow, column: int) -> str:
        return _figures(row.options[column - 1]) if column else render(row.name)

    def hint(self, row: WeaponRow, column: int) -> str:
        if not column or self.outlook is None:
            return render(row.name)
        title = f"{render(self.outlook.kinds[column - 1].label)} · {render(row.name)}"
        return f"{title}\n{spelt_out(row.options[column - 1], self.outlook)}"

    def paint(self, painter: QPainter, cell: QRect, row: WeaponRow, column: int) -> None:
        if column:
            _paint_option(
                painter, cell.adjusted(px(2), px(1), -px(2), -px(1)), row.options[column - 1]
            )
        else:
            is_chosen = any(option.is_chosen for option in row.options)
            draw_text(painter, padded(cell), render(row.name), font=theme.font(13, bold=is_chosen))


class Comparison(RowsView[WeaponRow]):
    """`chosen` gives an action's id and a weapon's."""

    chosen = Signal(str, str)

    def __init__(self) -> None:
        self._options = _Options()
        super().__init__(self._options, msg("The attacks compared"), (_NAME_WIDTH,), _ROW_HEIGHT)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(px(2 * _ROW_HEIGHT))
        self.horizontalHeader().setFixedHeight(px(_ROW_HEIGHT))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._click)

    def show_outlook(self, outlook: Outlook) -> None:
        columns = len(self._options.headers)
        self._options.outlook = outlook
        self._options.show_kinds(outlook.kinds)
        if columns != len(self._options.headers):
            header = self.horizontalHeader()
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(0, px(_NAME_WIDTH))
        self._options.set_rows(outlook.rows)
        self.scrollTo(self._options.index(self._place()[0], 0))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus():
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme.colour("accent"))
                painter.drawRect(self.viewport().rect().adjusted(0, 0, -1, -1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _ARROWS.get(Qt.Key(event.key())):
            row, kind = self._place()
            self._choose(row + step[0], kind + step[1])
        else:
            event.ignore()

    def _place(self) -> tuple[int, int]:
        rows = enumerate(self._options.rows)
        places = ((r, k) for r, row in rows for k, o in enumerate(row.options) if o.is_chosen)
        return next(places, (0, 0))

    def _click(self, index: Index) -> None:
        self._choose(index.row(), index.column() - 1 if index.column() else self._place()[1])

    def _choose(self, row: int, kind: int) -> None:
        outlook = self._options.outlook
        if outlook and 0 <= row < len(outlook.rows) and 0 <= kind < len(outlook.kinds):
            self.chosen.emit(outlook.kinds[kind].id, outlook.rows[row].key)


def _short_name(kind: Action) -> Text:
    english, spanish, *_ = kind.words
    return Bilingual(english.capitalize(), spanish.capitalize())


def _figures(option: Option) -> str:
    odds = option.odds
    if odds is None or odds.success is None or odds.mean is None:
        return "—"
    return f"{rough_percent(odds.success)} · {rough_mean(odds.mean.value)}"


def _paint_option(painter: QPainter, area: QRect, option: Option) -> None:
    """The cell fills with the chance to hit. One that breaks a rule is struck through."""
    fill_rounded(
        painter, area, "accent" if option.is_chosen else "muted", 1 if option.is_chosen else 0.07
    )
    if option.odds and not (option.note or option.is_chosen):
        filled = QRectF(area)
        filled.setWidth(area.width() * (option.odds.success or 0))
        fill_rounded(painter, filled, "good", 0.16)
    ink = "on_accent" if option.is_chosen else "muted" if option.note else "text"
    font = theme.font(13, bold=option.is_best)
    width = draw_text(painter, area, _figures(option), ink, font, CENTRE)
    if option.note and option.odds:
        line = QRect(area.center().x() - width // 2, area.center().y() + 1, width, 1)
        painter.fillRect(line, theme.colour(ink, 0.7))
