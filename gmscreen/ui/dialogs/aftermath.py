"""The summary of a fight, with rest and experience for the party."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from string import digits

from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from gmscreen.campaign.characters import experience, levels, library, party
from gmscreen.campaign.core.campaign import Done, Update
from gmscreen.campaign.fight import amounts
from gmscreen.campaign.fight.table import Table
from gmscreen.model.records import CHARACTER, SLAIN
from gmscreen.rules.board.dungeon import TREASURE
from gmscreen.rules.combat import Action, Combatant, Fight, Request
from gmscreen.rules.combat.health import can_act, is_dead
from gmscreen.rules.fields import Choice
from gmscreen.text import Text, labelled, listing, msg, nmsg, render, tr
from gmscreen.ui.look.painting import SIDE_ICONS
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.dialog import Sidebox
from gmscreen.ui.widgets.dice_box import DiceBox
from gmscreen.ui.widgets.dice_prompt import DicePrompt
from gmscreen.ui.widgets.fields import FieldForm, with_combatants
from gmscreen.ui.widgets.layouts import boxed, column, row, scrolling
from gmscreen.ui.widgets.names_list import NameRow, NamesList
from gmscreen.ui.widgets.plain import button, label, tooltip
from gmscreen.ui.widgets.text import ShortLabel

_EACH, _BONUS = msg("Experience for each"), msg("Personal bonus")
_MOST_EACH, _MOST_BONUS = 999_999, 9999


class Aftermath(Sidebox):
    """The dialog after a fight. `fought` is from before it ended, which can refill health."""

    def __init__(self, session: Session, fought: Fight, parent: QWidget) -> None:
        super().__init__(msg("After the fight") if fought.started else msg("Experience"), parent)
        self._session, self._fought, self._system = session, fought, session.campaign.game
        self._party = [
            c for c in fought.in_order() if c.side == "party" and not is_dead(c, self._system)
        ]
        self.everyone = NamesList(msg("Combatants"), several=True)
        # Its own award empties the tally, and must not wipe what it offered.
        self._is_awarding = False
        self.forms: dict[str, FieldForm] = {}
        self.downtime: dict[str, QPushButton] = {}
        self.bonuses = {
            c.id: DiceBox(_BONUS, -_MOST_BONUS, _MOST_BONUS, 0, 66) for c in self._party
        }
        offer = experience.proposed_award(session.campaign, fought)
        self.each = DiceBox(_EACH, 0, _MOST_EACH, offer.each, 76)
        self.award = button(msg("Award experience"), self._award, "primary")
        right = column(label(msg("Recovery, for those selected"), "heading"))
        for action in self._system.actions.actions():
            if action.kind == "downtime" and self._party:
                right.addWidget(self._downtime_card(action))
        right.addWidget(label(msg("Experience"), "heading"))
        awards = self._system.advancement.awards_after_fights()
        later = msg("In this game it is given once a night, when you end the game night.")
        self.explanation = label(offer.explanation if awards else later, "muted", wrap=True)
        right.addWidget(self.explanation)
        for line in self._spoils():
            right.addWidget(label(line, "muted", wrap=True))
        each = row(label(_EACH), self.each, 1)
        right.addWidget(boxes := boxed(column(each, self._bonus_grid())))
        boxes.setVisible(awards)
        self.end_night = button(msg("End the game night…"), self._end_night)
        self.share = button(
            msg("Share out the treasure…"), session.actions["share_treasure"].trigger
        )
        self.levels = button(msg("Go up a level…"), session.actions["levels"].trigger)
        right.addLayout(row(self.end_night, self.share, self.levels, 1))
        right.addStretch(1)
        self.offers = scrolling(boxed(right))
        self.notice = label(role="muted", wrap=True)
        self.done_button = button(msg("Close"), self.reject)
        self.prompt = DicePrompt(session)
        buttons = row((self.notice, 1), self.award, self.done_button)
        body = row((self.everyone, 5), (self.offers, 6), gap=14)
        self.lay_out(
            column(
                label(self._headline(), "title", wrap=True), (body, 1), self.prompt, buttons, gap=10
            ),
            *((940, 620) if self._party else (440, 340)),
        )
        self.offers.setVisible(bool(self._party))
        can_award = awards and bool(self._party)
        self.award.setVisible(can_award)
        self.end_night.setVisible(not awards)
        self.done_button.setDefault(not can_award)
        (self.award if can_award else self.done_button).setFocus()
        self._refresh()
        self.everyone.select(c.id for c in self._party)
        session.updated.connect(self._refresh)
        session.updated.connect(self._offer_again)
        session.notice.connect(self.notice.setText)

    @property
    def matter(self) -> str:
        return " ".join(sorted(self._fought.combatants))

    def keep(self) -> bool | None:
        """Remembers that the experience has been awarded, so that it is not offered twice."""
        return None if self.award.isEnabled() else True

    def restore(self, _kept: bool) -> None:
        self.award.setEnabled(False)

    def _offer_again(self, update: Update) -> None:
        if any(update.restruck.values()) and update.touches(CHARACTER):
            self.award.setEnabled(True)
        is_offered = self._system.board and self.award.isEnabled() and not self._is_awarding
        if update.touches(SLAIN) and is_offered:
            offer = experience.proposed_award(self._session.campaign, self._fought)
            self.each.propose(offer.each, 0, self.each.maximum())
            self.explanation.setText(render(offer.explanation))

    def _spoils(self) -> Iterator[Text]:
        """What the party has to show for a dungeon, over all its fights."""
        campaign = self._session.campaign
        if self._system.board and (slain := experience.unawarded(campaign)):
            kinds = Counter((s.name.rstrip(digits).strip() or s.name, s.experience) for s in slain)
            yield listing(*(f"{n} × {name} ({xp})" for (name, xp), n in kinds.items()))
        for find in campaign.board.delve.finds if campaign.board else ():
            if find.symbol == TREASURE and find.what:
                yield msg("Treasure: {what}", what=find.what)

    def _headline(self) -> str:
        enemies = [c for c in self._fought.in_order() if c.side == "enemy"]
        if not enemies and (board := self._session.campaign.board):
            return board.dungeon.name
        fallen = sum(not can_act(enemy, self._system) for enemy in enemies)
        parts = [
            tr("Enemies down in this fight: {fallen} of {all}", fallen=fallen, all=len(enemies))
        ]
        if number := self._fought.tracker.round:
            parts.insert(0, render(nmsg("{n} round", "{n} rounds", number)))
        return " · ".join(parts)

    def _downtime_card(self, action: Action) -> QWidget:
        fight = self._session.campaign.fight
        fields = self._system.actions.parameters(fight, Request(self._party[0].id, action.id))
        healers = [Choice(c.id, c.name) for c in self._party]
        form = self.forms[action.id] = FieldForm(
            (with_combatants(field, healers) for field in fields if not field.is_rare),
            takes_dice=True,
        )
        go = self.downtime[action.id] = button(action.label, partial(self._take, action))
        go.setToolTip(tooltip(action.hint))
        return boxed(
            column(row((label(action.hint, "muted", wrap=True), 1), go), form, gap=2), "card", 6
        )

    def _bonus_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.addWidget(label(_BONUS, "caption"), 0, 1, 1, 2)
        for number, combatant in enumerate(self._party, 1):
            player = self._session.campaign.person_behind(combatant)
            conduct = listing(*map(experience.conduct_text, player.conduct if player else ()))
            line = (
                ShortLabel(combatant.name),
                self.bonuses[combatant.id],
                label(conduct, "warning", wrap=True),
            )
            for place, widget in enumerate(line):
                grid.addWidget(widget, number, place)
                grid.setColumnStretch(place, (2, 0, 3)[place])
        return grid

    def _refresh(self) -> None:
        campaign, fight = self._session.campaign, self._session.campaign.fight
        self.share.setVisible(
            bool(self._system.board and campaign.delve and campaign.delve.unshared)
        )
        self.levels.setVisible(any(map(levels.due, library.party(campaign, self._system.id))))
        if fight.started or not fight.combatants.keys() >= {c.id for c in self._party}:
            self.reject()  # the end was undone, or the table has moved on
        else:
            present = (c for c in fight.in_order() if c.id in self._fought.combatants)
            self.everyone.show_rows(
                list(map(self._row, sorted(present, key=lambda c: c.side != "party")))
            )

    def _row(self, combatant: Combatant) -> NameRow:
        then = self._fought.combatants[combatant.id]
        taken = then.sheet.harm.damage - (then.harm_at_start or then.sheet.harm).damage
        shown = combatant if combatant.side == "party" else then
        gauge = self._system.health.gauges(shown.sheet)[0]
        state = self._system.health.state(shown.sheet)
        facts = [f"{gauge.value}/{gauge.maximum}", render(state.label.of(combatant.gender))]
        facts += [tr("lost {amount}", amount=taken)] * (taken > 0)
        side = combatant.side
        return NameRow(combatant.id, combatant.name, " · ".join(facts), SIDE_ICONS[side], side)

    def _take(self, action: Action) -> None:
        def take(table: Table) -> Done:
            table, options = amounts.taken_for(table, form.fields, form.values())
            return party.downtime(table, action, ids, options)

        ids, form = self.everyone.selected_keys(), self.forms[action.id]
        self._session.play(take, self._rested)

    def _rested(self, _done: Done) -> None:
        for form in self.forms.values():
            form.mark_as_used()

    def _end_night(self) -> None:
        self.reject()
        self._session.actions["end_night"].trigger()

    def _award(self) -> None:
        def award(table: Table) -> Done:
            table, each = amounts.taken(table, typed, _EACH, 0, _MOST_EACH)
            given = {}
            for combatant, bonus in bonuses:
                what = labelled(combatant.name, _BONUS)
                table, own = amounts.taken(table, bonus, what, -_MOST_BONUS, _MOST_BONUS)
                given[combatant.id] = each + own
            self._is_awarding = True
            try:
                with table.campaign.after_rolling(table.rolls):
                    return experience.award_party(table.campaign, given)
            finally:
                self._is_awarding = False

        typed, bonuses = self.each.amount, [(c, self.bonuses[c.id].amount) for c in self._party]
        self._session.play(award, self._awarded)

    def _awarded(self, _done: Done) -> None:
        self.award.setEnabled(False)
        for box in (self.each, *self.bonuses.values()):
            box.mark_as_used()
