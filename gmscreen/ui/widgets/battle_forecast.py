"""A battle's forecast: who wins, and each unit's chance of being lost."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from gmscreen.campaign.battles import battles, generals, settling
from gmscreen.rules.chronicle.battle import telling
from gmscreen.rules.chronicle.battle.forecast import Forecast
from gmscreen.text import UserError, msg, pmsg, render, tr
from gmscreen.text.language import percent
from gmscreen.ui.look import theme
from gmscreen.ui.look.painting import CENTRE, RIGHT, draw_text, fill_rounded
from gmscreen.ui.look.theme import px
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.chances import rough_percent
from gmscreen.ui.widgets.layouts import boxed, column, row
from gmscreen.ui.widgets.plain import button, describe, label
from gmscreen.ui.widgets.rows import RowsModel, RowsView, padded
from gmscreen.ui.widgets.running_forecast import SEED, Running


class Fate(NamedTuple):
    key: str
    name: str
    side: str
    chances: tuple[float, float]


class _Fates(RowsModel[Fate]):
    def text(self, row: Fate, column: int) -> str:
        return (row.name, row.side)[column] if column < 2 else percent(row.chances[column - 2])

    def paint(self, painter: QPainter, cell: QRect, row: Fate, column: int) -> None:
        area = padded(cell)
        if column < 2:
            draw_text(painter, area, self.text(row, column), "muted" if column else "text")
            return
        chance = row.chances[column - 2]
        bar = QRectF(area.left(), area.center().y() - px(3), area.width() - px(48), px(8))
        fill_rounded(painter, bar, "border", 0.6)
        bar.setWidth(bar.width() * chance)
        fill_rounded(painter, bar, "warning" if column == 2 else "danger")
        draw_text(painter, area, rough_percent(chance), font=theme.font(13), align=RIGHT)


class BattleForecast(Running):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._battle_id, self._side = session, "", ""
        self._basis: object = None
        self.headline = label(role="title", wrap=True)
        self.interval, self.others = label(role="muted", wrap=True), label(wrap=True)
        headers = (
            msg("Unit"),
            pmsg("battle", "Army"),
            msg("Routed or destroyed"),
            msg("Lost for good"),
        )
        self.fates = RowsView(_Fates(headers), msg("Units"), (0, 0, 160, 160), 25)
        self.fates.setSelectionMode(self.fates.SelectionMode.NoSelection)
        self.off_stage = button(msg("Fight it off stage"), self.play_off_stage, icon="fast-forward")
        hint = msg("Plays the rest of it once, by these tactics, and shows you the aftermath.")
        describe(self.off_stage, msg("Fight it off stage"), hint)
        self.problem = label(role="muted", wrap=True)
        self.problem.setAlignment(CENTRE)
        top = row(
            (column(self.headline, self.interval, self.others, gap=2), 1), column(self.off_stage, 1)
        )
        self._report = boxed(
            column(top, (self.fates, 1), label(telling.TACTICS, "caption", wrap=True))
        )
        self.setLayout(column((self._report, 1), (self.problem, 1)))
        self.setFocusProxy(self.off_stage)

    def show_battle(self, battle_id: str) -> None:
        """Starts again if the battle has changed, and otherwise goes on."""
        self._battle_id, problem = battle_id, ""
        try:
            fray = battles.fray_of(self._session.campaign, battle_id)
            sheets = [person.sheet for person in fray.people.values()]
            if (basis := (fray.battle, fray.now, sheets, fray.context.rules)) == self._basis:
                self.work.resume()
                return
            self._basis, self.forecast = basis, Forecast(fray, SEED)
            self._side = max(fray.sides, key=lambda key: fray.sides[key].is_players)
            self.work.start(self.forecast.run())
            self.show_forecast()
        except UserError as error:
            self._basis = self.forecast = None
            self.work.cancel()
            problem = str(error)
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        self._report.setVisible(not problem)

    def play_off_stage(self) -> None:
        battle_id = self._battle_id
        if self._session.run(lambda c: generals.play_off_stage(c, battle_id)):
            self._session.roll(lambda c, dice: settling.roll(c, dice, battle_id))

    def show_forecast(self) -> None:
        if not (forecast := self.forecast):
            return
        start, has_begun = forecast.start, forecast.battles > 0
        others = [
            telling.wins(forecast, key, rough_percent) for key in start.sides if key != self._side
        ]
        others += [telling.stalemates(forecast, rough_percent), telling.length(forecast)]
        self.headline.setText(
            telling.wins(forecast, self._side, rough_percent) if has_begun else tr("Playing…")
        )
        self.interval.setText(telling.interval(forecast, self._side) if has_begun else "")
        self.others.setText(" · ".join(filter(None, others)) if has_begun else "")
        self.fates.show_rows(
            [
                Fate(
                    p.id,
                    render(p.name),
                    start.sides[p.side].name,
                    (forecast.share(forecast.beaten[p.id]), forecast.share(forecast.lost[p.id])),
                )
                for army in start.armies.values()
                for p in army
                if has_begun
            ]
        )
