"""The Army panel: the open house's units and budgets, and the selected unit's card."""

from functools import partial

from PySide6.QtCore import Qt

from gmscreen import atomic
from gmscreen.campaign.core import recycle_bin
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.houses import armies
from gmscreen.campaign.journal import linking
from gmscreen.model.house import House
from gmscreen.model.records import UNIT, new_id
from gmscreen.rules.chronicle.army.costs import PRESETS, preset_name
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.fields import Choice
from gmscreen.text import msg, render
from gmscreen.ui.panels.army.card import UnitCard
from gmscreen.ui.panels.army.cost_table import CostTable
from gmscreen.ui.panels.army.pasting import Pasting
from gmscreen.ui.panels.army.prospects import Prospects
from gmscreen.ui.panels.army.roster_table import RosterTable
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets import file_dialogs
from gmscreen.ui.widgets.budgets import BudgetBars
from gmscreen.ui.widgets.findings import show_findings
from gmscreen.ui.widgets.house_page import HousePage
from gmscreen.ui.widgets.inputs import focus
from gmscreen.ui.widgets.layouts import boxed, column, row, scrolling
from gmscreen.ui.widgets.plain import action_button, button, caption, label
from gmscreen.ui.widgets.tabs import Tabs
from gmscreen.ui.widgets.text import ShortLabel

_ON_A_UNIT = {
    "copy_unit": "content-duplicate",
    "unit_up": "arrow-up",
    "unit_down": "arrow-down",
    "discard_unit": "delete-outline",
}
_ON_THE_LIST = {
    "paste_units": "content-paste",
    "export_units": "export-variant",
    "print_rosters": "printer",
}


class ArmyPanel(HousePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        actions = session.actions
        self.title = ShortLabel(role="title")
        self.budgets = BudgetBars()
        self.banners = label(role="caption", wrap=True)
        self.prospects = Prospects(session)
        self.table = RosterTable()
        self.table.empty_text = msg("No units yet. Press New unit, or paste a list.")
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.table.addActions([actions[name] for name in _ON_A_UNIT])
        self.new = button(msg("New unit"), actions["new_unit"].trigger, icon="plus")
        self.march = button(msg("March to battle"), actions["march"].trigger, icon="sword-cross")
        self._tools = boxed(
            row(*(action_button(actions[name], icon) for name, icon in _ON_A_UNIT.items()), gap=4)
        )
        self.faults = label(role="warning", wrap=True)
        self.costs = Tabs(Choice(preset, preset_name(preset)) for preset in PRESETS)
        self.card = UnitCard(session)
        files = (action_button(actions[name], icon) for name, icon in _ON_THE_LIST.items())
        edit_costs = action_button(actions["edit_costs"], "pencil")
        left = column(
            row((self.title, 1), self.march),
            self.budgets,
            self.banners,
            self.prospects,
            row(self.new, self._tools, 1, *files, gap=4),
            (self.table, 1),
            self.faults,
            row(label(msg("Cost table"), "muted"), self.costs, 1, edit_costs),
        )
        self.lay_out(row((left, 40), (scrolling(boxed(column(self.card))), 60), gap=14))
        self.march.setVisible(actions["march"].isVisible())
        self.setFocusProxy(self.table)
        self.table.picked.connect(self._pick)
        self.costs.chosen.connect(self._use_costs)

    @property
    def unit(self) -> Unit | None:
        """The unit that is open, or else the house's first."""
        units, wanted = self.open_house.units, self.session.drafts.opened.unit
        return next((unit for unit in units if unit.id == wanted), units[0] if units else None)

    def show_house(self, house: House) -> None:
        roster, unit = armies.roster_of(self.campaign, house), self.unit
        army = roster.army
        self.title.show_text(house.name)
        self.budgets.show_army(army)
        self.banners.setText(render(army.power_text))
        self.banners.setVisible(army.banner_power > 0)
        self.prospects.show_house(house)
        self.table.show_army(army, unit.id if unit else "")
        show_findings(self.faults, [fault.text for fault in army.faults])
        self.costs.show_choice(army.costs.preset)
        for table in (army.costs, army.costs.other):
            self.costs.buttons[table.preset].setText(caption(table.name))
        self._tools.setEnabled(unit is not None)
        self.card.setVisible(unit is not None)
        if unit:
            self.card.show_unit(roster, next(p for p in army.profiles if p.unit.id == unit.id))

    def catch_up(self) -> None:
        super().catch_up()
        self.prospects.work.resume()

    def make_new(self) -> None:
        if self.open_house.house or self.open_house.found():
            self._add(Unit(id=new_id()))
            focus(self.card.name)

    def duplicate(self) -> None:
        if unit := self.unit:
            self._add(armies.copy_of(unit))

    def move_up(self) -> None:
        self._move(-1)

    def move_down(self) -> None:
        self._move(+1)

    def discard(self) -> None:
        if unit := self.unit:
            order = [each.id for each in armies.units_of(self.campaign, unit.house)]
            place = order.index(unit.id)
            self.session.drafts.opened.unit = (order[place + 1 :] or order[place - 1 :])[0]
            self.session.run(lambda c: recycle_bin.discard(c, [(UNIT, unit.id)]))

    def give_order(self) -> None:
        if self.unit:
            self.card.play.give_order()

    def switch_costs(self) -> None:
        self._use_costs(self.campaign.settings.unit_costs.other.preset)

    def edit_costs(self) -> None:
        CostTable(self.session, self).show()

    def paste(self) -> None:
        Pasting(self.session, self).show()

    def export(self) -> None:
        from gmscreen.readers.unit_lists import to_csv

        def write(house: House, campaign: Campaign) -> Done:
            assert path
            roster = armies.roster_of(campaign, house)
            atomic.write_bytes(path, to_csv(roster.with_notes(partial(linking.portable, campaign))))
            return Done(msg("Saved as {path}", path=str(path)))

        if house := self.open_house.house:
            name = f"{house.name}.csv"
            if path := file_dialogs.ask_to_save(self, msg("Export"), name, "CSV"):
                self.session.run(partial(write, house))

    def _add(self, unit: Unit) -> None:
        if house := self.open_house.house:
            self.session.drafts.opened.unit = unit.id
            self.session.run(lambda c: armies.add(c, house.id, unit))

    def _move(self, steps: int) -> None:
        if unit := self.unit:
            self.session.drafts.opened.unit = unit.id
            self.session.run(lambda c: armies.move(c, unit.id, steps))

    def _pick(self, keys: tuple[str, ...]) -> None:
        if keys:
            self.session.drafts.opened.unit = keys[0]
            self.invalidate()

    def _use_costs(self, preset: str) -> None:
        costs = self.campaign.settings.unit_costs.evolve(preset=preset)
        if not self.session.run(lambda c: armies.set_costs(c, costs)):
            self.invalidate()
