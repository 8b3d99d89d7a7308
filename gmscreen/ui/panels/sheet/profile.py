"""Who a character is: public name, tier, tags, quirk, motive and notes."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from gmscreen.campaign.characters import library, sheets, unique
from gmscreen.campaign.characters.sheets import Person
from gmscreen.campaign.commands.adding import GENDER
from gmscreen.campaign.players import naming
from gmscreen.model.character import Character
from gmscreen.rules.fields import Choice
from gmscreen.rules.sheets import TIERS
from gmscreen.text import msg, render, tr
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.inputs import Chooser, LineEdit
from gmscreen.ui.widgets.layouts import boxed, column, form, row
from gmscreen.ui.widgets.plain import describe
from gmscreen.ui.widgets.two_parts import TwoParts


class ProfilePage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.gender = Chooser(GENDER.hint, GENDER.choices)
        self.tier = Chooser(msg("Tier"), (Choice("", msg("No tier")), *TIERS))
        self.is_player = QCheckBox(tr("Player character"))
        self.is_unique = QCheckBox(tr("Unique NPC"))
        hint = msg("Wounds, spent resources and death stay with them from one scene to the next.")
        describe(self.is_unique, msg("Unique NPC"), hint)
        self.public_name = LineEdit(
            msg("Public name"), msg("What the players read, such as “an old man in chains”")
        )
        self.age = LineEdit(msg("Age"), msg("In years. It follows the calendar."))
        self.tags = LineEdit(msg("Tags"), msg("With commas between"))
        self.lines = {
            "player": LineEdit(msg("Player"), ""),
            "quirk": LineEdit(msg("Quirk"), ""),
            "motive": LineEdit(msg("Motive"), ""),
        }
        self.parts = TwoParts(session, lambda part, text: self._set(part, text, typing_in=part))
        self.notes = self.parts.secret
        self._form = form(self.public_name, self.age, self.tags, *self.lines.values())
        top = row(self.gender, self.tier, self.is_player, self.is_unique, 1)
        self.setLayout(column(top, boxed(self._form), (self.parts, 1)))
        self.gender.chosen.connect(partial(self._set, "gender"))
        self.tier.chosen.connect(partial(self._set, "tier"))
        self.is_player.clicked.connect(lambda: self._set("is_player", self.is_player.isChecked()))
        self.is_unique.clicked.connect(self._set_unique)
        self.public_name.finished.connect(self._set_public_name)
        self.age.finished.connect(self._set_age)
        self.tags.finished.connect(lambda typed: self._set("tags", library.read_tags(typed)))
        for attribute, edit in self.lines.items():
            edit.textEdited.connect(partial(self._set, attribute, typing_in=attribute))

    def show_person(self, person: Person) -> None:
        self.gender.show_choice(person.gender)
        self.parts.show_notes(person)
        self.public_name.show_text(person.public_name)
        is_kept = isinstance(person, Character)
        for widget in (self.tier, self.is_player):
            widget.setVisible(is_kept)
        for edit in (self.age, self.tags, self.lines["quirk"], self.lines["motive"]):
            self._form.setRowVisible(edit, is_kept)
        is_player = isinstance(person, Character) and person.is_player
        self.is_unique.setVisible(is_kept and not is_player)
        self._form.setRowVisible(self.lines["player"], is_player)
        if isinstance(person, Character):
            self.tier.show_choice(person.tier)
            self.is_player.setChecked(person.is_player)
            self.is_unique.setChecked(bool(person.is_unique))
            age = sheets.age_of(self._session.campaign, person)
            self.age.show_text("" if age is None else str(age))
            self.tags.show_text(", ".join(person.tags))
            for attribute, edit in self.lines.items():
                edit.show_text(render(getattr(person, attribute)))

    def _set_unique(self) -> None:
        if subject := self._session.subject:
            is_ticked = self.is_unique.isChecked()
            self._session.run(lambda c: unique.set_unique(c, subject.id, is_ticked))

    def _set_age(self, typed: str) -> None:
        if subject := self._session.subject:
            self._session.run(lambda c: sheets.set_age(c, subject, typed))

    def _set_public_name(self, typed: str) -> None:
        if subject := self._session.subject:
            self._session.run(lambda c: naming.set_public_name(c, subject, typed))

    def _set(self, attribute: str, value: object, typing_in: str = "") -> None:
        if subject := self._session.subject:
            self._session.run(lambda c: sheets.edit(c, subject, typing_in, **{attribute: value}))
