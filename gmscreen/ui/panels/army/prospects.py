"""How the open house's army would fare against another's, worked out as it is built."""

from collections.abc import Iterator, Sequence

from gmscreen.campaign.houses import armies, houses
from gmscreen.model.house import House
from gmscreen.model.records import UNIT
from gmscreen.rules.chronicle.army.tables import GAME
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.fields import Choice
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import UserError, msg, tr
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.chances import rough_percent
from gmscreen.ui.widgets.inputs import Chooser
from gmscreen.ui.widgets.layouts import row
from gmscreen.ui.widgets.plain import describe, label
from gmscreen.ui.widgets.running_forecast import SEED, Running
from gmscreen.ui.widgets.text import ShortLabel

# Enough for about five points either way.
_BATTLES = 400
# So that a run of clicks on a rank costs nothing.
_WAIT_MILLISECONDS = 250
_METHOD = msg("Its chance of winning on an open field, under equal commanders of Warfare 3.")


class Prospects(Running):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._campaign, self._house = session.campaign, House(id="", name="-")
        self._basis: object = None
        self.enemy = Chooser(msg("Enemy house"), characters=12)
        self.chance, self.margin = label(role="heading"), ShortLabel(role="muted")
        describe(self.chance, msg("Forecast"), _METHOD)
        self.setLayout(
            row(label(msg("Against"), "muted"), self.enemy, self.chance, (self.margin, 1))
        )
        self.enemy.chosen.connect(lambda: self.show_house(self._house))

    def show_house(self, house: House) -> None:
        """The usual enemy is the first house with units that is not its liege or its banner."""
        campaign, self._house = self._campaign, house
        armed = {unit.house for unit in campaign.all(UNIT).values() if not unit.in_bin}
        rivals = [h for h in houses.houses(campaign) if h.id in armed and h.id != house.id]
        rivals.sort(key=lambda other: other.liege == house.id or other.id == house.liege)
        usual = None if self.enemy.keep() else "".join(h.id for h in rivals[:1])
        self.enemy.offer((Choice(h.id, h.name) for h in rivals), usual)
        self.setVisible(bool(rivals) and house.id in armed)
        both = [armies.units_of(campaign, key) for key in (house.id, self.enemy.choice) if key]
        basis = (
            [[u.evolve(name="", notes="") for u in units] for units in both],
            campaign.house_rules,
        )
        if basis == self._basis:
            self.work.resume()
            return
        self._basis, self.forecast = basis, None
        self.work.cancel()
        self.chance.setText("…")
        self.margin.show_text("")
        if len(both) == 2 and all(both):
            self.work.start(self._play(*both), _WAIT_MILLISECONDS)

    def _play(self, own: Sequence[Unit], theirs: Sequence[Unit]) -> Iterator[None]:
        from gmscreen.rules.chronicle.battle import forecast

        yield
        try:
            fray = forecast.on_open_field(
                self._campaign.context(SYSTEMS[GAME]), ("a", own), ("b", theirs)
            )
            yield
            self.forecast = forecast.Forecast(fray, SEED, usual=_BATTLES)
        except UserError as error:
            self.chance.setText("")
            self.margin.show_text(str(error))
            return
        yield from self.forecast.run()

    def show_forecast(self) -> None:
        if forecast := self.forecast:
            low, high = map(rough_percent, forecast.interval("a"))
            self.chance.setText(tr("wins {chance}", chance=rough_percent(forecast.wins("a"))))
            self.margin.show_text(tr("{low} to {high}", low=low, high=high))
