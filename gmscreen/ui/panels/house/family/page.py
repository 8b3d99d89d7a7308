"""A house's family tree and household, with the person who is picked and the succession."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from gmscreen.campaign.families import charts, milestones, people
from gmscreen.campaign.houses import families, new_houses
from gmscreen.model.family import HEAD, Family, succession_custom
from gmscreen.model.house import House
from gmscreen.model.records import new_id
from gmscreen.model.relative import Relative
from gmscreen.rules.fields import Choice
from gmscreen.text import labelled, msg, render
from gmscreen.ui.look.theme import px
from gmscreen.ui.panels.house.family.details import Details
from gmscreen.ui.panels.house.family.tree import TreeView
from gmscreen.ui.panels.house.family.wedding import Wedding
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.inputs import Chooser, focus
from gmscreen.ui.widgets.layouts import boxed, column, row
from gmscreen.ui.widgets.plain import action_button, button, caption, icon_button
from gmscreen.ui.widgets.text import ShortLabel

_ADDING = ("add_child", "add_newborn", "add_spouse", "add_parent", "add_head", "add_retainer")


class FamilyPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, actions = session, session.actions
        self._family: Family | None = None
        self.tree, self.details = TreeView(session.campaign), Details(session)
        self.details.setFixedWidth(px(262))
        self.adding = button(msg("Add"), None, icon="account-plus")
        self.adding.setMenu(menu := QMenu(self))
        menu.addActions([actions[name] for name in _ADDING])
        self.generate = button(
            msg("Generate the family"), actions["generate_family"].trigger, icon="dice-multiple"
        )
        self.wed = button(msg("Marry…"), actions["marry"].trigger, icon="ring")
        self.dies = button(msg("Dies today"), actions["bury"].trigger, icon="grave-stone")
        self.annul = icon_button("heart-broken", msg("Annul a marriage"), None)
        self.annul.setMenu(QMenu(self))
        self.bin = action_button(actions["remove_relative"], "delete-outline")
        self.line = ShortLabel(role="muted")
        self.vacancy = ShortLabel(role="warning")
        self.successor = Chooser(msg("Who succeeds"), characters=22)
        self.succeed = button(msg("Succeeds"), self.crown, "primary", "crown")
        self._offer = boxed(row((self.vacancy, 1), self.successor, self.succeed), "card", 4)
        tools = row(self.adding, self.generate, self.wed, self.dies, 1, self.annul, self.bin, gap=4)
        left = column(tools, (self.tree, 1), self.line, self._offer, gap=4)
        self.setLayout(row((left, 1), self.details, gap=10))
        self.setFocusProxy(self.tree)
        self.tree.picked.connect(self._show_person)
        self.tree.activated.connect(self._rename)
        self.details.name.returnPressed.connect(
            self.tree.setFocus, Qt.ConnectionType.QueuedConnection
        )
        self.tree.removal_wanted.connect(self.remove)

    @property
    def person(self) -> Relative | None:
        return families.person(self._session.campaign, self.tree.key) if self.tree.key else None

    def show_house(self, house: House) -> None:
        campaign = self._session.campaign
        self._family = family = families.family_of(campaign, house)
        self.tree.show_chart(charts.whole(campaign, house))
        self._show_person()
        self.generate.setVisible(not family.kindred)
        line = tuple(f"{place}. {each.name}" for place, each in enumerate(family.line, 1))
        self.line.show_text(
            labelled(succession_custom(house.realm), line or msg("nobody is in line"))
        )
        self.line.setVisible(family.holder(HEAD) is not None)
        self._offer.setVisible(family.late_head is not None)
        if late := family.late_head:
            self.vacancy.show_text(msg("{name} has died. Who succeeds?", name=late.name))
            living = (each for each in (*family.line, *family.kindred) if not each.is_dead)
            self.successor.offer(dict.fromkeys(Choice(each.id, each.name) for each in living), "")
            self.succeed.setEnabled(bool(self.successor.choice))

    def add(self, tie: people.Tie) -> None:
        """Adds someone to the person who is picked, with their name ready to be typed over."""
        if family := self._family:
            key, to = new_id(), self.tree.key
            if self._session.run(lambda c: people.add(c, family.house.id, key, tie, to)):
                self.tree.pick(key)
                self._rename()

    def generate_family(self) -> None:
        if family := self._family:
            self._session.run(lambda c: new_houses.give_family(c, family.house.id))

    def marry(self) -> None:
        if person := self._picked():
            Wedding(self._session, person, self).show()

    def bury(self) -> None:
        if person := self._picked():
            self._session.run(lambda c: milestones.die(c, person.id))

    def remove(self) -> None:
        if person := self._picked():
            self._session.run(lambda c: people.remove(c, person.id))

    def crown(self) -> None:
        """The chosen successor takes a dead head's place, or the picked person a living one's."""
        if family := self._family:
            key = self.successor.choice if family.late_head else self.tree.key
            self._session.run(lambda c: milestones.succeed(c, family.house.id, key))

    def _picked(self) -> Relative | None:
        if not self.tree.key:
            self._session.say(msg("Pick someone in the family tree first."), "warning")
        return self.person

    def _rename(self) -> None:
        focus(self.details.name)
        self.details.name.selectAll()

    def _show_person(self) -> None:
        if self._family is None:
            return
        person = self.person
        self.details.show_person(self._family, person)
        for control in (self.wed, self.dies):
            control.setEnabled(bool(person and not person.is_dead))
        self.bin.setEnabled(person is not None)
        (menu := self.annul.menu()).clear()
        for spouse in self._family.kin.spouses(person) if person else ():
            text = render(msg("Annul the marriage to {name}", name=spouse.name))
            menu.addAction(caption(text), partial(self._annul, spouse.id))
        self.annul.setEnabled(not menu.isEmpty())

    def _annul(self, spouse: str) -> None:
        self._session.run(lambda c: milestones.annul(c, self.tree.key, spouse))
