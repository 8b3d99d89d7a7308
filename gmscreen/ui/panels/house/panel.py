"""The House panel: the open house's overview, and the pages beside it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, cast

from PySide6.QtWidgets import QWidget

from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.houses import accounts, armies, houses
from gmscreen.campaign.stewardship import estates, founding, months
from gmscreen.model.house import House, Part
from gmscreen.model.records import ANNAL, CALENDAR, HOUSE, RELATION, RELATIVE
from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.chronicle.houses import holdings
from gmscreen.rules.combat.roster import clean_name
from gmscreen.rules.fields import Choice
from gmscreen.text import msg, nmsg, pmsg
from gmscreen.ui.panels.house.after_battle import AfterBattle
from gmscreen.ui.panels.house.arms import HouseArms
from gmscreen.ui.panels.house.catalogue import HoldingsCatalogue
from gmscreen.ui.panels.house.family.page import FamilyPage
from gmscreen.ui.panels.house.history import HistoryPage
from gmscreen.ui.panels.house.holdings import HoldingsPage
from gmscreen.ui.panels.house.members import Members
from gmscreen.ui.panels.house.months import MonthsPage
from gmscreen.ui.panels.house.resources import Resources
from gmscreen.ui.panels.house.year import NpcYear
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.budgets import BudgetBars
from gmscreen.ui.widgets.findings import show_findings
from gmscreen.ui.widgets.house_page import HousePage
from gmscreen.ui.widgets.inputs import Chooser, LineEdit, focus
from gmscreen.ui.widgets.layouts import boxed, column, row
from gmscreen.ui.widgets.mentions import Mentions
from gmscreen.ui.widgets.plain import button, caption, describe, label, set_role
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
_PARTS = (
    Choice("", msg("An NPC house")),
    Choice("followed", msg("Followed month by month")),
    Choice("own", msg("The players' house")),
)


class _Page(NamedTuple):
    """One of the panel's pages. Only the one in sight is filled."""

    widget: QWidget
    fill: Callable[[House], None]


class HousePanel(HousePage):
    follows = (*HousePage.follows, RELATIVE, CALENDAR, ANNAL, RELATION)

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
        self.part = Chooser(msg("Whose house it is"), _PARTS)
        describe(
            self.part,
            msg("Whose house it is"),
            msg("Months fall due for a followed house, and for the players'."),
        )
        self.warnings = label(role="warning", wrap=True)
        self.step_by_step = button(msg("Create the house step by step"), self.guide, "primary")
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
        facts = ((self.motto, 4), (self.realm, 3), (self.liege, 3), (self.part, 3))
        right = column(
            row(*((column(label(w.accessibleName(), "caption"), w, gap=0), n) for w, n in facts)),
            row(label(msg("Resources"), "heading"), 1, self.step_by_step, self.roll),
            self.resources,
            self.warnings,
            row((self.budgets, 1), self.army, gap=16),
            (self.members, 1),
            gap=8,
        )
        left = column((self.arms, 3), (self.parts, 2), self.mentions)
        self.overview = boxed(row((left, 27), (right, 73), gap=16))
        self.history, self.holdings = HistoryPage(session), HoldingsPage(session)
        self.family, self.months = FamilyPage(session), MonthsPage(session)
        self._pages = {
            "overview": _Page(self.overview, self._show_overview),
            "history": _Page(self.history, self.history.show_house),
            "holdings": _Page(self.holdings, self.holdings.show_house),
            "family": _Page(self.family, self.family.show_house),
            "months": _Page(self.months, self.months.show_house),
        }
        self.tabs = Tabs(_TABS)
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
        self.part.chosen.connect(lambda part: self.months.run(months.follow, cast(Part, part)))
        self.history.completed.connect(self.add_holding)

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
        self.part.show_choice(house.part)
        self.step_by_step.setVisible(bool(founding.next_step(house)))
        books = accounts.books_of(self.campaign, house)
        self.resources.show_house(house, holdings.invested(house, books))
        show_findings(self.warnings, [f.text for f in estates.faults(self.campaign, house, books)])
        army = armies.roster_of(self.campaign, house).army
        self.budgets.show_army(army)
        count = sum(each.unit.count for each in army.profiles)
        self.army.setText(caption(nmsg("Army: {n} unit", "Army: {n} units", count)))
        self.members.show_house(house)
        self.parts.show_notes(house)
        self.mentions.show_key((HOUSE, house.id))

    def make_new(self) -> None:
        if self.open_house.found():
            self.turn_to("overview")
            focus(self.name)
            self.name.selectAll()

    def roll_resources(self) -> None:
        if house := self.open_house.house:
            self.session.roll(lambda c, dice: founding.roll_resources(c, dice, house.id))

    def guide(self) -> None:
        self.turn_to("history")
        focus(self.history.go)

    def add_holding(self) -> None:
        self.turn_to("holdings")
        focus(self.holdings.picker.kind)

    def play_month(self) -> None:
        self.turn_to("months")
        focus(self.months.fortune.next)

    def edit_catalogue(self) -> None:
        HoldingsCatalogue(self.session, self).show()

    def play_year(self) -> None:
        NpcYear(self.session, self).show()

    def end_battle(self) -> None:
        if house := self.open_house.house:
            AfterBattle(self.session, house.id, self).show()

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
