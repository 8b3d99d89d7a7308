"""The Sheet panel: whoever is selected, with pages for abilities, gear, notes and the rest."""

from collections.abc import Callable
from functools import partial
from typing import TypeVarTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication, QIcon
from PySide6.QtWidgets import QApplication, QMenu, QStackedWidget

from gmscreen.campaign.characters import levels, library, sheets
from gmscreen.campaign.characters.sheets import Person, Subject
from gmscreen.campaign.core.campaign import Campaign, Done, Update
from gmscreen.campaign.journal import linking
from gmscreen.model.character import Character
from gmscreen.model.kind import Key
from gmscreen.model.records import CALENDAR, CATALOGUE, CHARACTER, HOUSE, RELATION
from gmscreen.rules.fields import Choice, Field, FieldValue
from gmscreen.rules.npcs import roles, years_old
from gmscreen.rules.sheets import TIERS
from gmscreen.text import Text, msg, pmsg, render, tr
from gmscreen.ui.look import icons
from gmscreen.ui.look.painting import CENTRE
from gmscreen.ui.look.theme import px
from gmscreen.ui.panels.sheet.abilities import Abilities
from gmscreen.ui.panels.sheet.experience import ExperiencePage
from gmscreen.ui.panels.sheet.gear import GearPage
from gmscreen.ui.panels.sheet.group import GroupRow
from gmscreen.ui.panels.sheet.profile import ProfilePage
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets import file_dialogs, portraits
from gmscreen.ui.widgets.dice_box import DiceBox
from gmscreen.ui.widgets.inputs import LineEdit, OptionalNumber, focus
from gmscreen.ui.widgets.layouts import boxed, column, row, scrolling
from gmscreen.ui.widgets.mentions import Mentions
from gmscreen.ui.widgets.panel import Panel, is_in_sight
from gmscreen.ui.widgets.plain import action_button, icon_button, label, set_role
from gmscreen.ui.widgets.relations.page import RelationsPage
from gmscreen.ui.widgets.tabs import Tabs
from gmscreen.ui.widgets.text import ShortLabel

Ts = TypeVarTuple("Ts")
_PAGES = (
    Choice("abilities", msg("Abilities")),
    Choice("gear", msg("Gear")),
    Choice("experience", msg("Experience")),
    Choice("profile", msg("Notes")),
    Choice("relations", msg("Relations")),
)
_ONLY_IN_THE_LIBRARY = ("experience", "relations")


class SheetPanel(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.portrait = icon_button("account", msg("Portrait"), None, "flat")
        self.portrait.setIconSize(QSize(px(48), px(48)))
        menu = QMenu(self.portrait)
        menu.addAction(tr("Choose a picture…"), self._choose_portrait)
        menu.addAction(tr("Remove the picture"), self._remove_portrait)
        self.portrait.setMenu(menu)
        self.name = LineEdit(msg("Name"))
        set_role(self.name, "title")
        self.about = ShortLabel(role="muted")
        self.health = DiceBox(msg("Health"), -9999, 9999, width=58)
        self.difficulty = OptionalNumber(msg("Difficulty"))
        self.copy = icon_button("content-copy", msg("Copy the sheet as text"), self.copy_as_text)
        self.to_table = icon_button("table-furniture", msg("To the table"), self._to_table)
        self.to_library = icon_button("bookshelf", msg("Save in the library"), self._to_library)
        self.qualities = action_button(session.actions["qualities"], "star-outline")
        self.tabs = Tabs(_PAGES)
        self.abilities, self.gear = Abilities(), GearPage(session)
        self.experience, self.profile = ExperiencePage(session), ProfilePage(session)
        self.relations = RelationsPage(session)
        self._pages = QStackedWidget()
        for page in (self.abilities, self.gear, self.experience, self.profile):
            self._pages.addWidget(scrolling(page))
        self._pages.addWidget(self.relations)
        naming = row(
            (self.name, 3),
            (self.about, 2),
            self.qualities,
            self.copy,
            self.to_table,
            self.to_library,
            gap=4,
        )
        self._own_health = boxed(row(label(msg("Health"), "muted"), self.health))
        self.group = GroupRow(session)
        numbers = (
            self._own_health,
            label(msg("Difficulty"), "muted"),
            self.difficulty,
        )
        header = row(self.portrait, (column(naming, row(self.tabs, 1, *numbers), gap=1), 1))
        self.mentions = Mentions(session)
        self._sheet = boxed(column(header, self.group, (self._pages, 1), self.mentions, gap=4))
        self._empty = label(
            msg("Select a character, or type a name in the command bar, to see their sheet."),
            "muted",
            wrap=True,
        )
        self._empty.setAlignment(CENTRE)
        self.lay_out(column(self._sheet, self._empty))
        self.setFocusProxy(self.tabs.buttons["abilities"])
        self.tabs.chosen.connect(self.invalidate)
        self.name.finished.connect(lambda name: self._on_subject(sheets.rename, name))
        session.naming_wanted.connect(self._ask_for_a_name)
        self.health.valueChanged.connect(lambda value: self._on_subject(sheets.set_health, value))
        self.health.roll_for(session, self._health_setter)
        self.abilities.edited.connect(self._edit_field)
        self.abilities.overridden.connect(self._override)
        self.abilities.rolled.connect(self._roll)
        self.relations.moved.connect(self._follow)
        session.subject_changed.connect(self._turn_to_subject)

    @property
    def person(self) -> Person | None:
        return self.session.subject.person(self.campaign) if self.session.subject else None

    def is_affected_by(self, update: Update) -> bool:
        if self.tabs.choice == "relations" and update.touches(RELATION, CHARACTER, HOUSE):
            return True
        return self.session.subject in update.changed or update.touches(CATALOGUE, CALENDAR)

    def refresh(self) -> None:
        person = self.person
        self._sheet.setVisible(person is not None)
        self._empty.setVisible(person is None)
        if person is None:
            return
        self._show_header(person)
        kept_as = person.id if isinstance(person, Character) else person.character_id
        self.mentions.show_key((CHARACTER, kept_as) if kept_as else None)
        if self.tabs.choice in _ONLY_IN_THE_LIBRARY and not isinstance(person, Character):
            self.tabs.show_choice("abilities")
        self._pages.setCurrentIndex([page.id for page in _PAGES].index(self.tabs.choice))
        system = sheets.system_of(person)
        match self.tabs.choice:
            case "abilities":
                self.abilities.show_sheet(
                    system.sheets.derived(person.sheet), system.sheets.sections(person.sheet)
                )
            case "gear":
                self.gear.show_sheet(person.sheet, system)
            case "experience" if isinstance(person, Character):
                self.experience.show_character(person)
            case "relations":
                self.relations.show_key((CHARACTER, person.id))
            case _:
                self.profile.show_person(person)

    def copy_as_text(self) -> None:
        from gmscreen.readers.stat_blocks import write_stat_block

        if person := self.person:
            QGuiApplication.clipboard().setText(
                write_stat_block(
                    person.name, person.sheet, linking.readable(self.campaign, person.notes)
                )
            )
            self.session.say(msg("The sheet of {name} is on the clipboard.", name=person.name))

    def show_relations(self) -> None:
        if isinstance(self.person, Character):
            self.tabs.buttons["relations"].click()
            focus(self.relations)
        else:
            self.session.say(msg("Select someone who is in the library first."), "warning")

    def _follow(self, key: Key) -> None:
        if key[0] is CHARACTER:
            self.session.look_at(Subject(*key))

    def _turn_to_subject(self) -> None:
        """Shows another sheet, and drops what was being typed for the last one."""
        self.health.setValue(self.health.value())
        self.invalidate()
        typing_in = QApplication.focusWidget()
        if typing_in and self.isAncestorOf(typing_in):
            typing_in.clearFocus()

    def _show_header(self, person: Person) -> None:
        system, in_library = sheets.system_of(person), isinstance(person, Character)
        self.name.show_text(person.name)
        self.about.show_text(" · ".join(map(render, _about(self.campaign, person))))
        gauge = system.health.gauges(person.sheet)[0]
        self.health.show_value(gauge.value, -9999, gauge.maximum)
        npc = person if isinstance(person, Character) and not person.is_player else None
        # A unique NPC is one person, unless they already stood for a group.
        self.group.setVisible(bool(npc and (not npc.is_unique or npc.count > 1 or npc.hit_points)))
        self._own_health.setVisible(not (npc and npc.hit_points))
        if npc:
            self.group.show_character(npc)
        picture = portraits.portrait_pixmap(sheets.portrait_of(self.campaign, person))
        blank = icons.pixmap("account-box", "border", px(96))
        self.portrait.setIcon(QIcon(blank if picture.isNull() else picture))
        self.portrait.setEnabled(in_library)
        for page in _ONLY_IN_THE_LIBRARY:
            self.tabs.buttons[page].setVisible(in_library)
        self.qualities.setVisible(bool(system.other_catalogues))
        self.to_table.setVisible(in_library)
        self.to_library.setVisible(not in_library)

    def _on_subject(self, operation: Callable[[Campaign, Subject, *Ts], Done], *args: *Ts) -> None:
        subject = self.session.subject
        if subject and not self.session.run(lambda c: operation(c, subject, *args)):
            self.invalidate()  # puts back what was refused

    def _health_setter(self) -> Callable[[int], Done]:
        assert self.session.subject
        return partial(sheets.set_health, self.campaign, self.session.subject)

    def _ask_for_a_name(self) -> None:
        if is_in_sight(self):
            self.name.setFocus()
            self.name.selectAll()

    def _edit_field(self, field: Field, value: FieldValue) -> None:
        if value != field.value:
            self._on_subject(sheets.edit_field, field, value)

    def _override(self, derived_id: str, value: int | None) -> None:
        self._on_subject(sheets.override, derived_id, value)

    def _roll(self, check: str) -> None:
        subject, person, difficulty = self.session.subject, self.person, self.difficulty.number()
        request = sheets.ability_request(self.campaign, subject, check) if subject else None
        if request:
            self.session.take_up(request)
        elif subject and person:
            self.session.roll(
                lambda c, dice: sheets.roll_check(c, dice, subject, check, difficulty)
            )

    def _to_table(self) -> None:
        if isinstance(person := self.person, Character):
            self.session.play(lambda table: table.add_groups([person]))

    def _to_library(self) -> None:
        self._on_subject(lambda campaign, subject: library.keep_combatants(campaign, [subject.id]))

    def _choose_portrait(self) -> None:
        path = file_dialogs.ask_to_open(self, msg("Portrait"), msg("Pictures"), portraits.PATTERNS)
        if path and isinstance(person := self.person, Character):
            self.session.run(
                lambda c: sheets.set_portrait(c, person, portraits.read_portrait(path))
            )

    def _remove_portrait(self) -> None:
        if isinstance(person := self.person, Character):
            self.session.run(lambda c: sheets.set_portrait(c, person, None))


def _about(campaign: Campaign, person: Person) -> list[Text]:
    parts = [sheets.system_of(person).short_name]
    if not isinstance(person, Character):
        return [*parts, msg("the copy at the table")]
    if person.in_bin:
        return [*parts, msg("in the bin")]
    if level := levels.due(person):
        parts.insert(0, msg("Can go up to level {level}", level=level))
    elif person.is_player and (coming := levels.next_threshold(person)):
        parts.insert(0, msg("{amount} XP", amount=f"{person.experience} / {coming[1]}"))
    if person.is_dead:  # first, as the end of the line may not fit
        parts.insert(0, pmsg("in the library", "Dead"))
    parts += [role.name.of(person.gender) for role in roles() if role.id == person.role]
    if (age := sheets.age_of(campaign, person)) is not None:
        parts.append(years_old(age))
    if person.is_player:
        return [*parts, msg("Player character")]
    parts += [pmsg("NPC", "unique")] if person.is_unique else []
    return parts + [tier.label for tier in TIERS if tier.id == person.tier]
