"""Turning a member's Glory or coin into a resource of the house."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.fight import amounts
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.stewardship import giving
from gmscreen.model.character import Summary
from gmscreen.model.house import House
from gmscreen.model.records import CHARACTER
from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.chronicle.houses import gifts
from gmscreen.rules.fields import Choice
from gmscreen.text import msg, tr
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.dialog import Sidebox
from gmscreen.ui.widgets.dice_box import DiceBox
from gmscreen.ui.widgets.inputs import Chooser, NumberBox
from gmscreen.ui.widgets.layouts import column, form, row
from gmscreen.ui.widgets.plain import button, label

_POINTS, _MOST_POINTS = msg("Points gained"), 999


class Investing(Sidebox):
    def __init__(
        self, session: Session, house: House, givers: Sequence[Summary], first: str, parent: QWidget
    ) -> None:
        super().__init__(msg("Invest in {house}", house=house.name), parent)
        self._session, self._house_id = session, house.id
        self.giver = Chooser(msg("Who gives"), (Choice(s.id, s.name) for s in givers), 14)
        self.giver.show_choice(first)
        self.purse = Chooser(msg("What they give"), gifts.PURSES)
        self.resource = Chooser(msg("Resource"), (Choice(*r) for r in tables.resources().items()))
        self.points = DiceBox(_POINTS, 1, _MOST_POINTS, 1, 80)
        self.rate = NumberBox(msg("Price of a point"), 1, 99_999, 1, 80)
        self.price = label(role="muted", wrap=True)
        self.go = button(msg("Invest"), self._invest, "primary")
        self.draw = button(msg("Draw coin for that much Wealth"), self._draw)
        self.purse.chosen.connect(self._propose_resource)
        self.rate.valueChanged.connect(self._set_rate)
        inputs = form(self.giver, self.purse, self.resource, self.points, self.rate)
        for change in (
            self.giver.chosen,
            self.purse.chosen,
            self.points.valueChanged,
            self.points.dice_changed,
            self.rate.valueChanged,
            session.updated,
        ):
            change.connect(self._refresh)
        self._refresh()
        buttons = row(self.draw, 1, button(msg("Close"), self.accept), self.go)
        self.lay_out(column(inputs, self.price, buttons), 440)

    def _refresh(self) -> None:
        giver = self._session.campaign.get(CHARACTER, self.giver.choice)
        held = gifts.purse(giver.sheet, self.purse.choice) if giver else 0
        self.rate.show_value(
            gifts.rate(self._session.campaign.settings, self.purse.choice), 1, 99_999
        )
        self.draw.setEnabled(self.purse.choice == gifts.COIN and not self.points.dice)
        price = self.points.value() * self.rate.value()
        amount = f"{self.rate.value()} × ({self.points.dice})" if self.points.dice else price
        self.price.setText(tr("It takes {amount}, and there is {held}.", amount=amount, held=held))
        self.go.setEnabled(bool(self.points.dice) or price <= held)

    def _propose_resource(self, purse_id: str) -> None:
        if purse_id == gifts.COIN:
            self.resource.show_choice(tables.WEALTH)

    def _set_rate(self, rate: int) -> None:
        self._session.run(lambda c: giving.set_rate(c, self.purse.choice, rate))

    def _draw(self) -> None:
        self.points.interpretText()
        wanted = self._house_id, self.giver.choice, self.points.value()
        self._session.run(lambda c: giving.draw_coin(c, *wanted))

    def _invest(self) -> None:
        def invest(table: Table) -> Done:
            table, points = amounts.taken(table, typed, _POINTS, 1, _MOST_POINTS)
            with table.campaign.after_rolling(table.rolls):
                return giving.give(table.campaign, *chosen, points * rate)

        self.rate.interpretText()
        typed, rate = self.points.amount, self.rate.value()
        chosen = self._house_id, self.giver.choice, self.purse.choice, self.resource.choice
        self._session.play(invest)
