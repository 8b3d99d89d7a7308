"""Making a character step by step, with the budgets of their age in view."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gmscreen.campaign.characters import making
from gmscreen.campaign.core.campaign import Done
from gmscreen.rules.chronicle.making import budgets
from gmscreen.rules.chronicle.making.ages import age_rolled
from gmscreen.rules.chronicle.making.draft import Draft
from gmscreen.rules.chronicle.making.steps import STEPS, edit
from gmscreen.rules.fields import Choice, Field, FieldValue
from gmscreen.text import UserError, msg, render
from gmscreen.ui.state.session import Session
from gmscreen.ui.state.typed import tell_of_change
from gmscreen.ui.widgets.budgets import BudgetBars
from gmscreen.ui.widgets.layouts import column, row, scrolling
from gmscreen.ui.widgets.plain import button, caption, label, set_role
from gmscreen.ui.widgets.sheet_cards import SectionCards
from gmscreen.ui.widgets.tabs import Tabs


class CreationByAge(QWidget):
    """Nothing but the rolls reaches the campaign until the character is created."""

    created = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self.draft = session, Draft()
        self._discarded: Draft | None = None
        numbered = (Choice(s.id, f"{n}. {render(s.title)}") for n, s in enumerate(STEPS, 1))
        self.steps = Tabs(numbered)
        self.bars, self.hint = BudgetBars(), label(role="muted", wrap=True)
        self.cards = SectionCards(is_draft=True)
        self.warnings = label(wrap=True)
        self.discard = button("", self._discard, "flat")
        self.back = button(msg("Back"), partial(self._move, -1))
        self.forward = button("", partial(self._move, 1), "primary")
        self.setLayout(
            column(
                row(self.steps, 1),
                self.bars,
                self.hint,
                (scrolling(self.cards), 1),
                self.warnings,
                row(self.discard, 1, self.back, self.forward),
            )
        )
        self.steps.chosen.connect(self._show)
        self.cards.edited.connect(self._edit_field)
        self.cards.rolled.connect(self._roll)
        self._show()

    @property
    def _place(self) -> int:
        return [step.id for step in STEPS].index(self.steps.choice)

    def keep(self) -> str | None:
        return None if self.draft.is_blank else self.draft.model_dump_json()

    def restore(self, kept: str) -> None:
        self._take(Draft.model_validate_json(kept))

    def _take(self, draft: Draft, discarded: Draft | None = None) -> None:
        self.draft, self._discarded = draft, discarded
        self._show()

    def _show(self) -> None:
        tell_of_change(self)
        self.draft = making.stocked(self._session.campaign, self.draft)
        draft, place = self.draft, self._place
        is_last = place == len(STEPS) - 1
        self.bars.show_budgets(budgets.budgets(draft))
        self.hint.setText(render(STEPS[place].hint))
        self.cards.show_sections(STEPS[place].sections(draft))
        # What a later step will see to is no fault yet.
        broken = [render(text) for step in STEPS[: place + 1] for text in step.warnings(draft)]
        fine = render(msg("No rule is broken.")) if place else ""
        self.warnings.setText("\n".join(broken) or fine)
        set_role(self.warnings, "warning" if broken else "good")
        self.discard.setText(
            caption(msg("Bring it back") if self._discarded else msg("Start again"))
        )
        self.discard.setVisible(bool(self._discarded) or not draft.is_blank)
        self.back.setVisible(place > 0)
        self.forward.setText(caption(msg("Create the character") if is_last else msg("Continue")))

    def _edit_field(self, field: Field, value: FieldValue) -> None:
        if value == field.value:
            return
        try:
            self._take(edit(self.draft, field.id, field.checked(value)))
        except UserError as error:
            self._session.say(error.message, "danger")

    def _roll(self, what: str) -> None:
        draft = self.draft
        if what == "name":
            self._take(edit(draft, "name", making.made_up_name(self._session.campaign, draft)))
        elif what == "age":
            self._session.roll(partial(making.roll_age, draft=draft), self._take_age)
        else:
            self._session.roll(partial(making.roll_gold, draft=draft), self._take_gold)

    def _take_age(self, done: Done) -> None:
        self._take(edit(self.draft, "age", age_rolled(done.events[0].working[0].total).id))

    def _take_gold(self, done: Done) -> None:
        self._take(edit(self.draft, "gold", max(done.events[0].working[0].total, 0)))

    def _move(self, by: int) -> None:
        self.forward.setFocus()  # which ends any typing: on a Mac, a click doesn't
        if self._place + by < len(STEPS):
            self.steps.restore(STEPS[self._place + by].id)
            self.cards.focus_the_first()
        elif not self.draft.name:
            self.steps.restore(STEPS[0].id)
            self._session.say(msg("The character needs a name."), "danger")
        else:
            self._session.run(partial(making.create, draft=self.draft), self._finish)

    def _finish(self, _done: Done) -> None:
        self._start_again()
        self.created.emit()

    def _start_again(self) -> None:
        self.steps.show_choice(STEPS[0].id)
        self._take(Draft(), self.draft)

    def _discard(self) -> None:
        if self._discarded:
            self._take(self._discarded)
        else:
            self._start_again()
