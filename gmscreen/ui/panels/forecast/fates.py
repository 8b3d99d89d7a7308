"""Each combatant's chance of falling, and of dying."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from gmscreen.rules.combat import Side
from gmscreen.rules.combat.health import is_dead
from gmscreen.rules.forecast.tally import Forecast
from gmscreen.text import msg, pmsg
from gmscreen.text.language import percent
from gmscreen.ui.look import theme
from gmscreen.ui.look.painting import RIGHT, SIDE_ICONS, draw_text, fill_rounded
from gmscreen.ui.look.theme import px
from gmscreen.ui.widgets.chances import rough_percent
from gmscreen.ui.widgets.names_list import NameRow, paint_name
from gmscreen.ui.widgets.rows import RowsModel, RowsView, padded

_BODILY = (msg("Name"), pmsg("chance", "Falls or dies"), pmsg("chance", "Dies"))


class Fate(NamedTuple):
    key: str
    name: str
    side: Side
    chances: tuple[float, float]


class _Fates(RowsModel[Fate]):
    def text(self, row: Fate, column: int) -> str:
        return percent(row.chances[column - 1]) if column else row.name

    def paint(self, painter: QPainter, cell: QRect, row: Fate, column: int) -> None:
        if not column:
            paint_name(
                painter, cell, NameRow(row.key, row.name, "", SIDE_ICONS[row.side], row.side)
            )
            return
        if not cell.width():
            return
        chance, area = row.chances[column - 1], padded(cell)
        bar = QRectF(area.left(), area.center().y() - px(3), area.width() - px(44), px(8))
        fill_rounded(painter, bar, "border", 0.6)
        bar.setWidth(bar.width() * chance)
        fill_rounded(painter, bar, "warning" if column == 1 else "danger")
        draw_text(painter, area, rough_percent(chance), font=theme.font(13), align=RIGHT)


class FatesTable(RowsView[Fate]):
    def __init__(self) -> None:
        super().__init__(_Fates(_BODILY), msg("Who falls"), (0, 104, 104), 25)
        self.setSelectionMode(self.SelectionMode.NoSelection)

    def show_forecast(self, forecast: Forecast) -> None:
        is_bodily = forecast.setup.system.scene.is_bodily
        self.rows_model.set_headers(
            _BODILY if is_bodily else (_BODILY[0], pmsg("chance", "Is out"), "")
        )
        self.setColumnHidden(2, not is_bodily)
        if not forecast.fights:
            self.show_rows([])
            return
        share, falls, deaths = forecast.share, forecast.falls, forecast.deaths
        self.show_rows(
            [
                Fate(c.id, c.name, c.side, (share(falls[c.id]), share(deaths[c.id])))
                for c in forecast.combatants
                if not is_dead(c, forecast.setup.system)
            ]
        )
