"""The joust in the lists: its two riders, and what can be done with it now."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from gmscreen.campaign.tourneys import jousting, standings
from gmscreen.model.tourney import Tourney
from gmscreen.rules.chronicle.tourney import lances, odds
from gmscreen.rules.chronicle.tourney.draw import round_name
from gmscreen.rules.chronicle.tourney.joust import SIDES, Lists
from gmscreen.rules.chronicle.tourney.state import ENDINGS, MOST_DRAGONS, Tactic
from gmscreen.rules.dice import DiceError
from gmscreen.text import Text, msg, render
from gmscreen.ui.look.theme import px
from gmscreen.ui.panels.tourney.rider import RiderCard
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.badges import Badges
from gmscreen.ui.widgets.busy import busy
from gmscreen.ui.widgets.chances import rough_percent
from gmscreen.ui.widgets.inputs import NumberBox
from gmscreen.ui.widgets.layouts import boxed, column, row
from gmscreen.ui.widgets.plain import button, caption, label, set_role, tooltip, with_keys


class ListsView(QWidget):
    """The keys 1 to 9 give a stance to the rider who is `choosing`, and then to the other."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._tourney_id, self.choosing = session, "", 0
        self._lists: Lists | None = None
        # What the tactics and the ransom were last proposed for, so that the GM's own stay.
        self._moment: object = None
        self._ransomed: object = None
        self.cards = [RiderCard(Badges.of(session), side) for side in SIDES]
        self.round, self.news = label(role="heading"), label(wrap=True)
        self.hint = label(
            msg("1 to 9 choose a stance, and T the other rider."), "caption", wrap=True
        )
        for each in (self.round, self.news, self.hint):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.ransom = NumberBox(msg("Ransom"), 0, MOST_DRAGONS, width=70)
        self._ransom_row = boxed(
            row(label(msg("Ransom, in dragons"), "caption"), 1, self.ransom, gap=2)
        )
        self.go = button("", self._go, "primary", "play")
        self.settle_this = button(
            msg("Settle this joust"), lambda: self.settle(self._tourney_id, only_this=True)
        )
        self.settle_all = button(
            msg("Settle the NPCs' jousts"), lambda: self.settle(self._tourney_id)
        )
        self.settle_all.setToolTip(tooltip(with_keys(session.actions["tourney_settle"])))
        middle = boxed(
            column(
                self.round,
                (self.news, 1),
                self.hint,
                self._ransom_row,
                self.go,
                self.settle_this,
                self.settle_all,
                gap=4,
            )
        )
        middle.setFixedWidth(px(184))
        self.setLayout(row((self.cards[0], 1), middle, (self.cards[1], 1), gap=8))
        # The other stances' odds are worked out one at a time, between the GM's keys.
        self._comparing: Iterator[None] = iter(())
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._compare_one)
        for card in self.cards:
            card.changed.connect(self._show_odds)

    @property
    def tactics(self) -> list[Tactic]:
        return [card.tactic for card in self.cards]

    def show_joust(self, tourney: Tourney, lists: Lists) -> None:
        campaign, decision = self._session.campaign, lists.decision
        self._tourney_id, self._lists = tourney.id, lists
        if (
            moment := (tourney.id, lists.match, lists.passes, [k.id for k in lists.knights])
        ) != self._moment:
            self._moment = moment
            for card, rider in zip(self.cards, lists.riders, strict=True):
                card.start_from(rider.tactic)
            self._let_choose(int([k.side for k in lists.knights] == ["enemy", "party"]))
        for side, knight in enumerate(lists.knights):
            plate = standings.plate(campaign, tourney.entrant(knight.id))
            self.cards[side].show_knight(lists, plate, partial(self._absorb, side))
        self.round.setText(render(round_name(lists.match, len(tourney.draw))))
        self.go.setText(
            caption(msg("Next joust") if decision else msg("Ride pass {n}", n=lists.passes + 1))
        )
        keys = self._session.actions["tourney_next" if decision else "tourney_roll"]
        self.go.setToolTip(tooltip(with_keys(keys)))
        self._ransom_row.setVisible(decision is not None)
        self.hint.setVisible(decision is None)
        self.settle_this.setEnabled(decision is None)
        if decision and self._ransomed != (moment, decision):
            self._ransomed = moment, decision
            self.ransom.propose(jousting.usual_ransom(lists, decision), 0, MOST_DRAGONS)
        self._show_odds()

    def choose_stance(self, number: int) -> None:
        if self._lists and not self._lists.decision:
            self.cards[self.choosing].choose(number)
            self.change_rider()

    def change_rider(self) -> None:
        self._let_choose(1 - self.choosing)

    def ride(self, key: str) -> None:
        tactics = self.tactics
        self._session.roll(lambda c, dice: jousting.ride(c, dice, key, tactics))

    def conclude(self, key: str) -> None:
        self.ransom.interpretText()
        ransom = self.ransom.value()
        self._session.run(lambda c: jousting.conclude(c, key, ransom))

    def settle(self, key: str, *, only_this: bool = False) -> None:
        tactics = self.tactics
        with busy():
            self._session.roll(
                lambda c, dice: jousting.settle(c, dice, key, tactics, only_this=only_this)
            )

    def _go(self) -> None:
        (self.conclude if self._lists and self._lists.decision else self.ride)(self._tourney_id)

    def _absorb(self, side: int, mark: str, count: int) -> None:
        self._session.run(lambda c: jousting.absorb(c, self._tourney_id, side, mark, count))

    def _let_choose(self, side: int) -> None:
        self.choosing = side
        for each, card in enumerate(self.cards):
            set_role(card, "choosing" if each == side else "card")

    def _show_odds(self) -> None:
        if (lists := self._lists) is None:
            return
        tactics, rules = self.tactics, self._session.campaign.house_rules
        blows = [lists.lance(side, tactics) for side in SIDES]
        found = self._odds(tactics)
        for side, card in enumerate(self.cards):
            card.show_numbers(
                blows[side], blows[1 - side], found and odds.of_lance(blows[side], rules)
            )
            card.show_chance(found and found.joust[side])
            card.show_stance_chances([None] * len(lances.EVERY_STANCE))
        self.news.setText(render(_news(lists, found)))
        self._comparing = self._compared(tactics) if found else iter(())
        self._timer.start()

    def _odds(self, tactics: Sequence[Tactic]) -> odds.JoustOdds | None:
        if self._lists is None or self._lists.decision:
            return None
        try:
            return odds.of_joust(self._lists, tactics, self._session.campaign.house_rules)
        except DiceError:
            return None

    def _compared(self, tactics: Sequence[Tactic]) -> Iterator[None]:
        for side in (self.choosing, 1 - self.choosing):
            chances = []
            for stance in lances.EVERY_STANCE:
                tried = list(tactics)
                tried[side] = tactics[side].evolve(stance=stance.stance, amount=stance.amount)
                found = self._odds(tried)
                chances.append(found and found.joust[side])
                yield
            self.cards[side].show_stance_chances(chances)

    def _compare_one(self) -> None:
        if next(self._comparing, True):
            self._timer.stop()


def _news(lists: Lists, found: odds.JoustOdds | None) -> Text:
    if decision := lists.decision:
        won = msg("{name} wins the joust", name=lists.knights[decision.side].name)
        return msg("{what} ({why})", what=won, why=ENDINGS[decision.ending])
    if found is None:
        return msg("These knights are too tough for exact odds.")
    first, second = map(rough_percent, found.this_pass)
    return msg("To win with this pass:\n{first} – {second}", first=first, second=second)
