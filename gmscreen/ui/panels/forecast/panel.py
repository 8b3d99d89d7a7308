"""The Forecast panel: plays a fight many times over, and shows how it tends to end."""

import random
from collections.abc import Iterator
from math import floor
from time import monotonic

from PySide6.QtWidgets import QCheckBox

from gmscreen.campaign.encounters import forecasts
from gmscreen.model.records import CHARACTER, COMBATANT, ENCOUNTER, RELATION, SETTINGS, TRACKER
from gmscreen.rules.fields import Choice
from gmscreen.rules.forecast import wording
from gmscreen.rules.forecast.playing import Setup, require_two_sides
from gmscreen.rules.forecast.tally import MAX_SEED, USUAL_FIGHTS, Forecast
from gmscreen.text import UserError, msg, render, tr
from gmscreen.text.language import percent
from gmscreen.ui.look.painting import CENTRE
from gmscreen.ui.panels.forecast.balance import BalanceBox
from gmscreen.ui.panels.forecast.charts import RoundsChart, WinnersBar
from gmscreen.ui.panels.forecast.fates import FatesTable
from gmscreen.ui.state.session import Session
from gmscreen.ui.state.workspaces import TABLE
from gmscreen.ui.widgets.background import Slices
from gmscreen.ui.widgets.chances import rough_percent
from gmscreen.ui.widgets.inputs import Chooser, NumberBox
from gmscreen.ui.widgets.layouts import Flow, boxed, column, row, scrolling
from gmscreen.ui.widgets.panel import Panel, is_in_sight
from gmscreen.ui.widgets.plain import button, caption, describe, icon_button, label
from gmscreen.ui.widgets.tabs import Tabs

_ENCOUNTER, _FIGHT = "encounter", "fight"
_SOURCES = (
    Choice(_ENCOUNTER, msg("The open encounter")),
    Choice(_FIGHT, msg("What is at the table")),
)
_SIZES = (
    Choice("", msg("Up to {number} runs", number=USUAL_FIGHTS)),
    *(Choice(str(n), msg("{number} runs", number=n)) for n in (10_000, 50_000)),
)
_SECONDS_BETWEEN_ESTIMATES = 0.1


class ForecastPanel(Panel):
    """Starts again by itself when its fight changes, and pauses while it is out of sight."""

    follows = (TRACKER, COMBATANT, ENCOUNTER, CHARACTER, RELATION, SETTINGS)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.forecast: Forecast | None = None
        self.work = Slices(self)
        self._basis: object = None
        self._steps: Iterator[None] = iter(())
        self._shown_at = 0.0
        self.source = Tabs(_SOURCES)
        self.length = Chooser(msg("How many runs"), _SIZES)
        self.seed = NumberBox(msg("Seed"), 0, MAX_SEED, 1, width=72)
        describe(self.seed, msg("Seed"), msg("The same seed gives the same forecast."))
        self.reseed = icon_button("dice-multiple", msg("Another seed"), self._reseed)
        self.morale = QCheckBox(caption(msg("Monsters check morale")))
        describe(
            self.morale, msg("Morale"), msg("At their side's first loss, and when half are lost.")
        )
        self.go = button(msg("Stop"), self.stop_or_go_on)
        self.title = label(role="heading", wrap=True)
        self.headline = label(role="title")
        self.interval = label(role="muted", wrap=True)
        self.stalemates = label(role="warning", wrap=True)
        self.lasts = label(role="caption", wrap=True)
        self.winners, self.rounds, self.fates = WinnersBar(), RoundsChart(), FatesTable()
        self.balance = BalanceBox(session, lambda: (self.seed.value(), self.morale.isChecked()))
        self.notes = label(role="caption", wrap=True)
        self._no_board = label(wording.NO_BOARD, "muted", wrap=True)
        self.problem = label(role="muted", wrap=True)
        self.problem.setAlignment(CENTRE)
        self._arrange()
        self.setFocusProxy(self.length)
        self._recall()
        for changed in (
            self.source.chosen,
            self.length.chosen,
            self.seed.valueChanged,
            self.morale.clicked,
        ):
            changed.connect(self.invalidate)
        session.encounter_changed.connect(self.show_encounter)
        self.work.advanced.connect(self._sharpen)
        self.balance.work.advanced.connect(self._rest_if_unseen)
        self.work.finished.connect(self._show_forecast)

    def invalidate(self) -> None:
        if not is_in_sight(self):
            self.balance.work.pause()  # its encounter may be gone before it is seen again
        super().invalidate()

    def catch_up(self) -> None:
        super().catch_up()
        self.work.resume()
        self.balance.work.resume()

    def refresh(self) -> None:
        choices = (
            self.source.choice,
            self.length.choice,
            self.seed.value(),
            self.morale.isChecked(),
        )
        self.session.drafts.forecast = choices
        try:
            setup = self._setup()
        except UserError as error:
            self._show_problem(str(error))
            return
        self._show_problem("")
        tactics, encounter = setup.system.tactics, self.session.encounter
        self.morale.setVisible(tactics.knows_morale())
        scene = setup.system.scene
        self.notes.setText(" ".join(map(render, wording.method(setup))))
        self._no_board.setVisible(scene.is_bodily)
        self.balance.setVisible(self.source.choice == _ENCOUNTER)
        if encounter and self.source.choice == _ENCOUNTER:
            self.title.setText(encounter.name)
            self.balance.show_encounter(encounter)
        else:
            self.balance.forget()
            number = setup.fight.tracker.round
            self.title.setText(render(scene.round_title(number) if number else scene.before))
        if (basis := (choices, forecasts.essence(setup))) != self._basis:
            self._basis = basis
            self.forecast = Forecast(setup, self.seed.value(), int(self.length.choice or 0) or None)
            self._steps = self.forecast.run()
            self._go_on()

    def show_fight(self) -> None:
        self.source.show_choice(_FIGHT)
        self.invalidate()

    def show_encounter(self) -> None:
        self.source.show_choice(_ENCOUNTER)
        self.invalidate()

    def balance_encounter(self) -> None:
        self.show_encounter()
        self.catch_up()
        if self.forecast and not self.balance.work.is_busy:
            self.balance.start_or_stop()

    def stop_or_go_on(self) -> None:
        """Stops, keeping the estimate so far, or goes on to the same end as if it never had."""
        if self.work.is_busy:
            self.work.cancel()
            self._show_forecast()
        else:
            self._go_on()

    def _arrange(self) -> None:
        seeding = boxed(row(label(msg("Seed"), "muted"), self.seed, self.reseed, gap=4))
        self.report = boxed(
            column(
                boxed(Flow(self.length, seeding, self.morale, gap=12)),
                self.title,
                row(self.headline, (self.interval, 1), self.go, gap=14),
                self.winners,
                self.stalemates,
                (row((self.fates, 6), (column(self.lasts, (self.rounds, 100), 1), 5), gap=16), 1),
                self.balance,
                column(self._no_board, self.notes, gap=0),
            )
        )
        self._page = scrolling(self.report)
        self.lay_out(column(row(self.source, 1), (self._page, 1), (self.problem, 1)))

    def _recall(self) -> None:
        is_prepared = self.session.encounter and self.session.preferences.workspace != TABLE.id
        usual = (_ENCOUNTER if is_prepared else _FIGHT, "", 1, False)
        source, length, seed, morale = self.session.drafts.forecast or usual
        self.source.show_choice(source)
        self.length.show_choice(length)
        self.seed.setValue(seed)
        self.morale.setChecked(morale)

    def _setup(self) -> Setup:
        morale = self.morale.isChecked()
        if self.source.choice == _FIGHT:
            setup = forecasts.of_the_table(self.campaign, morale=morale)
        elif encounter := self.session.encounter:
            setup = forecasts.of_encounter(self.campaign, encounter, morale=morale)
        else:
            raise UserError(msg("Make an encounter, and its forecast appears here."))
        require_two_sides(setup)
        return setup

    def _show_problem(self, text: str) -> None:
        self.problem.setText(text)
        self.problem.setVisible(bool(text))
        self._page.setVisible(not text)
        if text:
            self.work.cancel()
            self.balance.forget()
            self.forecast = self._basis = None

    def _reseed(self) -> None:
        self.seed.setValue(random.randint(1, MAX_SEED))

    def _go_on(self) -> None:
        self.work.start(self._steps)
        self._show_forecast()

    def _sharpen(self) -> None:
        self._rest_if_unseen()
        if monotonic() - self._shown_at >= _SECONDS_BETWEEN_ESTIMATES:
            self._show_forecast()

    def _rest_if_unseen(self) -> None:
        if not is_in_sight(self):
            self.work.pause()
            self.balance.work.pause()

    def _show_forecast(self) -> None:
        forecast = self.forecast
        assert forecast
        self._shown_at = monotonic()
        if forecast.fights:
            chance = rough_percent(forecast.party_wins)
            self.headline.setText(tr("The party wins: {chance}", chance=chance))
        else:
            self.headline.setText(tr("Playing…") if self.work.is_busy else tr("Stopped"))
        self.interval.setText(wording.interval(forecast) if forecast.fights else "")
        self.lasts.setText(wording.length(forecast) if forecast.fights else "")
        self.stalemates.setText(wording.stalemates(forecast))
        self.stalemates.setVisible(bool(self.stalemates.text()))
        for part in (self.winners, self.rounds, self.fates):
            part.show_forecast(forecast)
        done = percent(floor(forecast.progress * 100) / 100)
        stop, go_on = msg("Stop ({done})", done=done), msg("Go on ({done})", done=done)
        self.go.setText(caption(stop if self.work.is_busy else go_on))
        self.go.setVisible(forecast.progress < 1)
