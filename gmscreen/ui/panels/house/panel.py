"""The House panel: the open house's overview, and the pages beside it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox, QWidget

from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.houses import armies, houses
from gmscreen.model.house import House
from gmscreen.model.records import CALENDAR, HOUSE, RELATIVE
from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.combat.roster import clean_name
from gmscreen.rules.fields import Choice
from gmscreen.text import msg, nmsg, pmsg
from gmscreen.ui.panels.house.arms import HouseArms
from gmscreen.ui.panels.house.family.page import FamilyPage
from gmscreen.ui.panels.house.members import Members
from gmscreen.ui.panels.house.resources import Resources
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.budgets import BudgetBars
from gmscreen.ui.widgets.house_page import HousePage
from gmscreen.ui.widgets.inputs import Chooser, LineEdit, focus
from gmscreen.ui.widgets.layouts import Flow, boxed, column, row
from gmscreen.ui.widgets.mentions import Mentions
from gmscreen.ui.widgets.plain import button, caption, label, set_role
from gmscreen.ui.widgets.tabs import Tabs
from gmscreen.ui.widgets.two_parts import TwoParts

_LONGEST_MOTTO = 80
_TABS = (
    Choice("overview", msg("Overview")),
    Choice("history", pmsg("house", "History")),
    Choice("holdings", msg("Holdings")),
    Choice("family", msg("Family")),
    Choice("months", msg("Months")),
)


class _Page(NamedTuple):
    """One of the panel's pages. Only the one in sight is filled."""

    widget: QWidget
    fill: Callable[[House], None]


class HousePanel(HousePage):
    follows = (*HousePage.follows, RELATIVE, CALENDAR)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        actions = session.actions
        self.arms = HouseArms(session)
        self.name = LineEdit(msg("Name"))
        set_role(self.name, "title")
        self.motto = LineEdit(msg("Motto"))
        self.motto.setMaxLength(_LONGEST_MOTTO)
        self.realm = Chooser(msg("Realm"), characters=10)
        self.liege = Chooser(msg("Liege"), characters=10)
        self.resources = Resources()
        self.roll = button(msg("Roll"), actions["roll_resources"].trigger, icon="dice-multiple")
        self.waters = {key: QCheckBox(caption(name)) for key, name in tables.waters().items()}
        self.budgets = BudgetBars()
        self.army = button("", actions["panel:army"].trigger, icon="sword-cross")
        self.members = Members(session)
        self.parts = TwoParts(
            session, lambda part, text: self.open_house.edit(part, **{part: text})
        )
        self.notes = self.parts.secret
        self.mentions = Mentions(session)
        self.pack = button(
            msg("Print the house pack"), actions["print_house_pack"].trigger, "primary", "printer"
        )
        facts = ((self.motto, 4), (self.realm, 3), (self.liege, 3))
        right = column(
            row(*((column(label(w.accessibleName(), "caption"), w, gap=0), n) for w, n in facts)),
            row(label(msg("Resources"), "heading"), 1, self.roll),
            self.resources,
            boxed(Flow(label(msg("Water in its lands"), "muted"), *self.waters.values(), gap=12)),
            row((self.budgets, 1), self.army, gap=16),
            (self.members, 1),
            gap=8,
        )
        left = column((self.arms, 3), (self.parts, 2), self.mentions)
        self.overview = boxed(row((left, 27), (right, 73), gap=16))
        self._pages: dict[str, _Page] = {"overview": _Page(self.overview, self._show_overview)}
        self.family = FamilyPage(session)
        self._pages["family"] = _Page(self.family, self.family.show_house)
        self.tabs = Tabs(tab for tab in _TABS if tab.id in self._pages)
        pages = ((page.widget, 1) for page in self._pages.values())
        self.lay_out(column(row((self.name, 1), self.tabs, self.pack, gap=12), *pages))
        self.tabs.chosen.connect(self.invalidate)
        self.setFocusProxy(self.name)
        self.name.finished.connect(self._rename)
        self.motto.textEdited.connect(lambda motto: self.open_house.edit("motto", motto=motto))
        self.realm.chosen.connect(partial(self._choose, "realm"))
        self.liege.chosen.connect(partial(self._choose, "liege"))
        self.resources.edited.connect(self._set_resource)
        for key, tile in self.resources.boxes.items():
            tile.roll_for(session, partial(self._resource_setter, key))
        for box in self.waters.values():
            box.clicked.connect(self._set_waters)

    def show_house(self, house: House) -> None:
        self.name.show_text(house.name)
        shown = self._pages[self.tabs.choice]
        for page in self._pages.values():
            if page is not shown:
                page.widget.hide()
        shown.widget.show()
        shown.fill(house)

    def turn_to(self, page: str) -> None:
        self.tabs.restore(page)
        self.catch_up()

    def _show_overview(self, house: House) -> None:
        self.arms.show_house(house)
        self.motto.show_text(house.motto)
        realms = (Choice(key, realm.name) for key, realm in tables.realms().items())
        self.realm.offer((Choice("", pmsg("realm", "None yet")), *realms), house.realm)
        lieges = (Choice(h.id, h.name) for h in houses.possible_lieges(self.campaign, house))
        self.liege.offer((Choice("", pmsg("liege", "None")), *lieges), house.liege)
        self.resources.show_house(house)
        for key, box in self.waters.items():
            box.setChecked(key in house.waters)
        army = armies.roster_of(self.campaign, house).army
        self.budgets.show_army(army)
        count = sum(each.unit.count for each in army.profiles)
        self.army.setText(caption(nmsg("Army: {n} unit", "Army: {n} units", count)))
        self.members.show_house(house)
        self.parts.show_notes(house)
        self.mentions.show_key((HOUSE, house.id))

    def make_new(self) -> None:
        if self.open_house.found():
            self.catch_up()
            focus(self.name)
            self.name.selectAll()

    def roll_resources(self) -> None:
        if house := self.open_house.house:
            self.session.roll(lambda c, dice: houses.roll_resources(c, dice, house.id))

    def family_in_sight(self) -> FamilyPage:
        self.turn_to("family")
        return self.family

    def find_members(self) -> None:
        self.turn_to("overview")
        focus(self.members.search)

    def _rename(self, name: str) -> None:
        house = self.open_house.house
        if house and not self.session.run(
            lambda c: houses.edit(c, house.id, name=clean_name(name))
        ):
            self.invalidate()

    def _choose(self, what: str, choice: str) -> None:
        if not self.open_house.edit("", **{what: choice}):
            self.invalidate()

    def _set_resource(self, resource: str, value: int) -> None:
        if house := self.open_house.house:
            self.open_house.edit(resource, resources=house.resources | {resource: value})

    def _resource_setter(self, resource: str) -> Callable[[int], Done]:
        campaign, house = self.campaign, self.open_house.house
        assert house
        return lambda n: houses.edit(campaign, house.id, resources=house.resources | {resource: n})

    def _set_waters(self) -> None:
        self.open_house.edit(
            waters=tuple(key for key, box in self.waters.items() if box.isChecked())
        )
