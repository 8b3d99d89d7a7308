"""Suggests how many of an NPC the open encounter should have, and applies a suggestion."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from gmscreen.campaign.encounters import encounters, forecasts
from gmscreen.model.encounter import Encounter
from gmscreen.rules.fields import Choice
from gmscreen.rules.forecast.balance import DEADLY, EASY, EVEN, MAX_COUNT, Balancing, Suggestion
from gmscreen.text import Text, UserError, msg, pmsg, render, tr
from gmscreen.text.language import percent
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.background import Slices
from gmscreen.ui.widgets.chances import rough_percent
from gmscreen.ui.widgets.inputs import Chooser
from gmscreen.ui.widgets.layouts import boxed, column, row
from gmscreen.ui.widgets.plain import button, caption, label, tooltip

_KINDS = (
    (pmsg("fight", "Easy"), msg("The most with which the party wins {chance} or more."), EASY),
    (pmsg("fight", "Even"), msg("The number with which the party wins nearest to {chance}."), EVEN),
    (
        pmsg("fight", "Deadly"),
        msg("The fewest with which the party wins {chance} or less."),
        DEADLY,
    ),
)
_INVITATION = msg("How many make it easy, even or deadly?")


class BalanceBox(QWidget):
    """The "Balance it" card. `settings` gives the seed, and whether morale is checked."""

    def __init__(self, session: Session, settings: Callable[[], tuple[int, bool]]) -> None:
        super().__init__()
        self._session, self._settings = session, settings
        self._balancing: Balancing | None = None
        self._basis: object = None
        self.work = Slices(self)
        self.npc = Chooser(msg("The NPC whose number changes"), characters=14)
        self.go = button(msg("Balance it"), self.start_or_stop, icon="scale-balance")
        self.status = label(role="muted", wrap=True)
        self.suggestions = [button("", partial(self._apply, n)) for n in range(len(_KINDS))]
        self._answers = boxed(row(*((each, 1) for each in self.suggestions)))
        card = column(row(self.npc, self.go, (self.status, 1), gap=8), self._answers)
        self.setLayout(column(boxed(card, "card", 8)))
        self.npc.chosen.connect(self.forget)
        self.work.advanced.connect(self._show_progress)
        self.work.finished.connect(self._show_suggestions)
        self.forget()

    def show_encounter(self, encounter: Encounter) -> None:
        """Offers its NPCs, and drops the suggestions if more than that NPC's number changed."""
        npcs = forecasts.adversaries(self._session.campaign, encounter)
        self.npc.offer(Choice(npc.id, npc.name) for npc in npcs)
        if self._balancing and self._basis != self._present_basis():
            self.forget()

    def start_or_stop(self) -> None:
        was_busy, encounter = self.work.is_busy, self._session.encounter
        self.forget()
        if was_busy or encounter is None:
            return
        seed, morale = self._settings()
        self._basis = self._present_basis()
        self._balancing = forecasts.balancing(
            self._session.campaign, encounter, self.npc.choice, seed, morale=morale
        )
        self.go.setText(caption(msg("Stop")))
        self.work.start(self._steps(self._balancing))

    def _steps(self, balancing: Balancing) -> Iterator[None]:
        try:
            yield from balancing.run()
        except UserError as error:
            self._session.say(error.message, "danger")

    def _present_basis(self) -> object:
        campaign, encounter = self._session.campaign, self._session.encounter
        assert encounter
        with_one = forecasts.with_count(encounter, self.npc.choice, 1)
        setup = forecasts.of_encounter(campaign, with_one)
        return encounter.id, self.npc.choice, self._settings(), forecasts.essence(setup)

    def forget(self) -> None:
        self.work.cancel()
        self._balancing = None
        self._answers.hide()
        self._say(_INVITATION)

    def _say(self, text: Text) -> None:
        self.go.setText(caption(msg("Balance it")))
        self.status.setText(render(text))

    def _show_progress(self) -> None:
        if self._balancing:
            self.status.setText(tr("Trying with {number}…", number=self._balancing.trying))

    def _show_suggestions(self) -> None:
        if self._balancing is None or self._balancing.result is None:
            self.forget()
            return
        self._say(msg("Pick one to put that many in the encounter."))
        for chip, (name, rule, mark), found in zip(
            self.suggestions, _KINDS, self._balancing.result, strict=True
        ):
            chip.setText(caption(_caption(name, found)))
            chip.setEnabled(found is not None)
            hint = render(replace(rule, params={"chance": percent(mark)}))
            lack = "" if found else tr("No number up to {limit} gives that.", limit=MAX_COUNT)
            chip.setToolTip(tooltip(f"{hint} {lack}".strip()))
        self._answers.show()

    def _apply(self, place: int) -> None:
        encounter = self._session.encounter
        found = self._balancing and self._balancing.result and self._balancing.result[place]
        if encounter and found:
            changed = forecasts.with_count(encounter, self.npc.choice, found.number)
            self._session.run(lambda c: encounters.save(c, changed))


def _caption(name: Text, found: Suggestion | None) -> Text:
    if found is None:
        return msg("{kind}: not with any number", kind=name)
    return msg(
        "{kind}: {number} (party wins {chance})",
        kind=name,
        number=found.number,
        chance=rough_percent(found.party_wins),
    )
