"""The form of the person who is picked in the family tree."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.families import charts, people
from gmscreen.campaign.houses import families, houses
from gmscreen.model.family import OFFICES, Family, office_name
from gmscreen.model.records import CHARACTER
from gmscreen.model.relative import MAX_STATUS, MAX_STEWARDSHIP, Relative
from gmscreen.rules.fields import Choice
from gmscreen.text import Text, msg, pmsg, render, sort_key, tr
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.inputs import Chooser, LineEdit, NumberBox
from gmscreen.ui.widgets.layouts import Item, column, form, row
from gmscreen.ui.widgets.notes_box import NotesBox
from gmscreen.ui.widgets.plain import button, caption, describe, icon_button, label

_OLDEST, _LONGEST_DEAD = 150, 999
_GENDERS = (Choice("masculine", msg("Man")), Choice("feminine", msg("Woman")))
_STANDINGS = (
    Choice("trueborn", pmsg("standing", "Trueborn")),
    Choice("bastard", pmsg("standing", "Bastard")),
    Choice("wed", pmsg("standing", "By marriage")),
    Choice("household", pmsg("standing", "In service")),
)


def _captioned(*inputs: QWidget) -> list[Item]:
    return [(column(label(w.accessibleName(), "caption"), w, gap=0), 1) for w in inputs]


class Details(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._person: Relative | None = None
        self._house = ""
        self.name = LineEdit(msg("Name"))
        self.gender = Chooser(msg("Gender"), _GENDERS, 5)
        self.standing = Chooser(msg("Tie to the house"), _STANDINGS, 5)
        self.age = _number(msg("Age"), _OLDEST, "?")
        self.years_dead = _number(msg("Years dead"), _LONGEST_DEAD, "–")
        describe(self.years_dead, msg("Years dead"), msg("How many years ago they died"))
        self.status = _number(msg("Status"), MAX_STATUS)
        self.stewardship = _number(msg("Stewardship"), MAX_STEWARDSHIP)
        self.parents = (Chooser(msg("Father"), characters=5), Chooser(msg("Mother"), characters=5))
        self.offices = LineEdit(msg("Offices"), msg("Offices, with commas between"))
        self.usual = icon_button("menu-down", msg("The usual offices"), None)
        self.usual.setMenu(menu := QMenu(self))
        self._ticks = {key: menu.addAction(caption(office_name(key))) for key in OFFICES}
        self.character = Chooser(msg("Sheet"), characters=5)
        self.sheet = button("", self.open_sheet, icon="card-account-details-outline")
        self.barred = QCheckBox(caption(msg("Can't inherit")))
        describe(self.barred, msg("Can't inherit"), msg("By vows, or by being disinherited"))
        self.secret = QCheckBox(caption(msg("Secret")))
        describe(
            self.secret,
            msg("Secret"),
            msg("Left out of the tree and the chronicle that the players are given"),
        )
        self.true_parent = Chooser(msg("True parent (secret)"), characters=5)
        self.notes = NotesBox(session, msg("Secret notes. Type [[ to link."))
        self.notes.setMinimumHeight(self.name.sizeHint().height())
        numbers = self.age, self.years_dead, self.status, self.stewardship
        self.setLayout(
            column(
                self.name,
                row((self.gender, 2), (self.standing, 3), gap=4),
                row(*_captioned(*numbers), gap=4),
                form(*self.parents),
                row((self.offices, 1), self.usual, gap=2),
                row((self.character, 1), self.sheet, gap=4),
                row(self.barred, self.secret, 1, gap=12),
                row(*_captioned(self.true_parent)),
                (self.notes, 1),
                gap=5,
            )
        )
        self._connect()

    def show_person(self, family: Family, person: Relative | None) -> None:
        self._person, self._house = person, family.house.id
        self.setEnabled(person is not None)
        if person is None:
            self.name.show_text("")
            return
        campaign = self._session.campaign
        self.name.show_text(person.name)
        self.gender.show_choice(person.gender)
        self.standing.show_choice(person.standing)
        age, calendar = charts.age_of(campaign, person), campaign.calendar
        self.age.show_value(-1 if age is None else age, -1, _OLDEST)
        dead_for = -1 if person.died is None else calendar.age(person.died, calendar.now)
        self.years_dead.show_value(dead_for, -1, _LONGEST_DEAD)
        status, stewardship = families.standing_of(campaign, person)
        self.status.show_value(status, 1, MAX_STATUS)
        self.stewardship.show_value(stewardship, 0, MAX_STEWARDSHIP)
        for box in (self.status, self.stewardship):
            box.setEnabled(not person.character)
        titles = person.titles_in(family.house.id)
        self.offices.show_text(", ".join(render(office_name(t, person.gender)) for t in titles))
        for key, tick in self._ticks.items():
            tick.setChecked(key in titles)
        self.barred.setChecked(person.is_barred)
        self.secret.setChecked(person.is_secret)
        self._show_ties(family, person)
        self.notes.show_prose(person.notes, person.id, partial(self._edit, "notes", is_typed=True))

    def open_sheet(self) -> None:
        """Shows their sheet, or generates it if they are just a name."""
        if self._person and self._person.character:
            self._session.open_record((CHARACTER, self._person.character))
        else:
            self._run(people.give_sheet)

    def _show_ties(self, family: Family, person: Relative) -> None:
        campaign, nobody = self._session.campaign, Choice("", "–")
        members = families.unplaced(campaign, family)
        parents = sorted(family.kin.parents(person), key=lambda each: each.gender == "feminine")
        if [each.gender for each in parents] == ["feminine"]:
            parents.insert(0, person.evolve(id=""))
        here = {each.id: each for each in (*family.kindred, *family.people, *members, *parents)}
        others = [
            Choice(key, each.name) for key, each in here.items() if key not in ("", person.id)
        ]
        for chooser, key in zip(self.parents, [*(p.id for p in parents), "", ""], strict=False):
            chooser.offer((nobody, *others), key)
        afar = (Choice(k, each.name) for k, each in family.kin.people.items() if k not in here)
        near = (Choice(key, each.name) for key, each in here.items() if key)
        self.true_parent.offer(
            (nobody, *near, *sorted(afar, key=lambda each: sort_key(render(each.label)))),
            person.true_parent,
        )
        free = {m.character: m.name for m in members} | {person.character: person.name}
        sheets = (Choice(key, name) for key, name in free.items() if key)
        self.character.offer((Choice("", msg("Just a name")), *sheets), person.character)
        self.character.setEnabled(person.id in family.kin.people)
        self.sheet.setText(
            caption(tr("Open the sheet") if person.character else tr("Make a sheet"))
        )
        self.sheet.setEnabled(bool(person.character or houses.present(campaign, person.house)))

    def _connect(self) -> None:
        self.name.finished.connect(partial(self._edit, "name"))
        for field in ("gender", "standing", "true_parent"):
            getattr(self, field).chosen.connect(partial(self._edit, field))
        for field in ("status", "stewardship"):
            getattr(self, field).valueChanged.connect(partial(self._edit, field, is_typed=True))
        for box, change in ((self.age, people.set_age), (self.years_dead, people.set_years_dead)):
            box.valueChanged.connect(lambda n, f=change: self._run(f, None if n < 0 else n))
        for chooser in self.parents:
            chooser.chosen.connect(
                lambda: self._run(people.set_parents, [each.choice for each in self.parents])
            )
        self.offices.finished.connect(lambda typed: self._set_offices(typed.split(",")))
        for key, tick in self._ticks.items():
            tick.setCheckable(True)
            tick.triggered.connect(partial(self._toggle_office, key))
        self.character.chosen.connect(partial(self._run, people.set_character))
        self.barred.clicked.connect(lambda: self._edit("is_barred", self.barred.isChecked()))
        self.secret.clicked.connect(lambda: self._edit("is_secret", self.secret.isChecked()))

    def _run(self, change: Callable[..., Done], *values: object, **fields: object) -> bool:
        person = self._person
        if person and self._session.run(lambda c: change(c, person.id, *values, **fields)):
            return True
        self._session.not_saved.emit()
        return False

    def _edit(self, field: str, value: object, *, is_typed: bool = False) -> bool:
        return self._run(people.edit, field * is_typed, **{field: value})

    def _set_offices(self, titles: list[str]) -> None:
        self._run(people.set_offices, self._house, titles)

    def _toggle_office(self, title: str) -> None:
        held = self._person.titles_in(self._house) if self._person else ()
        self._set_offices([t for t in (*held, title) if (t == title) != (t in held)])


def _number(name: Text, most: int, unknown: str = "") -> NumberBox:
    box = NumberBox(name, 0, most, width=56)
    box.setSpecialValueText(unknown)
    return box
