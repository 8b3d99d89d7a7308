"""A unit in battle: its health, orders to it, and its rolls."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QProgressBar, QWidget

from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.houses import armies
from gmscreen.rules.chronicle.army import orders
from gmscreen.rules.chronicle.army.profile import Profile
from gmscreen.rules.fields import Choice
from gmscreen.text import msg, pmsg, render, tr
from gmscreen.text.language import percent
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.dice_box import DiceBox
from gmscreen.ui.widgets.inputs import Chooser, NumberBox
from gmscreen.ui.widgets.layouts import boxed, column, row
from gmscreen.ui.widgets.plain import button, caption, label, set_role

_OTHER = Choice("other", msg("Another commander"))


class Play(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._profile: Profile | None = None
        self.which = Chooser(msg("Which of the identical units"), characters=7)
        self.health = DiceBox(msg("Health"), 0, 99)
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName(tr("Health"))
        self.full = label(role="muted")
        self.commander = Chooser(msg("Who gives the order"), characters=12)
        self.warfare = NumberBox(msg("Rank in Warfare"), 1, 10, 3, 42)
        self.command = NumberBox(msg("Bonus dice in Command"), 0, 10, 0, 42)
        self._dice = boxed(row(self.warfare, label("D +"), self.command, label("B"), gap=3))
        self.odds = label(wrap=True)
        self.order = button("", session.actions["give_order"].trigger, "primary")
        self.result = label(role="strong", wrap=True)
        self.result.hide()
        health = row(
            label(msg("Health"), "heading"),
            self.which,
            self.health,
            self.full,
            (self.bar, 1),
        )
        order = row(
            label(pmsg("command", "Order"), "heading"),
            self.commander,
            self._dice,
            (self.odds, 1),
            self.order,
        )
        self.setLayout(column(health, order, self.result))
        self.which.chosen.connect(self._show_health)
        self.health.valueChanged.connect(self._set_health)
        self.health.roll_for(session, self._health_setter)
        for change in (self.commander.chosen, self.warfare.valueChanged, self.command.valueChanged):
            change.connect(self._show_odds)

    def show_unit(self, profile: Profile, people: Sequence[Choice]) -> None:
        is_another = self._profile is None or self._profile.unit.id != profile.unit.id
        self._profile = profile
        if is_another:
            self.result.hide()
        copies = (
            Choice(str(n), msg("No. {n}: {health}", n=n + 1, health=left))
            for n, left in enumerate(profile.health_left)
        )
        self.which.offer(copies, "0" if is_another else None)
        self.which.setVisible(profile.unit.count > 1)
        self.commander.offer((*people, _OTHER))
        self._show_health()
        self._show_odds()

    def give_order(self) -> None:
        assert self._profile
        key, order, commander = self._profile.unit.id, self._attempt(), self._commander_id
        self._session.roll(
            lambda c, dice: armies.give_order(c, dice, key, order, commander), self._show_result
        )

    def roll_ability(self, ability: str, difficulty: int | None) -> None:
        assert self._profile
        key = self._profile.unit.id
        self._session.roll(
            lambda c, dice: armies.roll_ability(c, dice, key, ability, difficulty),
            self._show_result,
        )

    @property
    def _commander_id(self) -> str:
        return "" if self.commander.choice == _OTHER.id else self.commander.choice

    def _attempt(self) -> orders.Attempt:
        if self._commander_id:
            return armies.order_of(self._session.campaign, self._commander_id)
        return orders.plain_order(self.warfare.value(), self.command.value())

    def _show_result(self, done: Done) -> None:
        self.result.setText("\n".join(done.events[-1].lines()))
        self.result.show()

    def _show_health(self) -> None:
        assert self._profile
        full, left = self._profile.health, self._profile.health_left[int(self.which.choice)]
        self.health.show_value(left, 0, full)
        self.full.setText(f"/ {full}")
        self.bar.setMaximum(full)
        self.bar.setValue(left)

    def _set_health(self, value: int) -> None:
        self._session.run(lambda _: self._health_setter()(value))

    def _health_setter(self) -> Callable[[int], Done]:
        assert self._profile
        key, which = self._profile.unit.id, int(self.which.choice)
        return partial(armies.set_health, self._session.campaign, key, which)

    def _show_odds(self) -> None:
        assert self._profile
        campaign, order = self._session.campaign, self._attempt()
        rule = armies.order_objection(campaign, self._profile.unit.id, self._commander_id)
        chance = orders.chance_of_obeying(self._profile, order, campaign.house_rules)
        odds = tr(
            "{dice} against {discipline}: {chance}",
            dice=order.notation,
            discipline=self._profile.discipline.total,
            chance="?" if chance is None else percent(chance),
        )
        self._dice.setVisible(not self._commander_id)
        self.odds.setText(f"{odds}. {render(rule)}" if rule else odds)
        set_role(self.odds, "warning" if rule else "")
        self.order.setText(caption(msg("Do it anyway") if rule else msg("Give an order")))
        set_role(self.order, "" if rule else "primary")
