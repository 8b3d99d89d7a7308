"""The panels that commands act on, typed for mypy but not imported until they are shown."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, TypeVar, cast

from gmscreen.text import Text
from gmscreen.ui.commands.command import Command, Shell, Use, is_open
from gmscreen.ui.state import workspaces as plans

if TYPE_CHECKING:
    from gmscreen.ui.panels.action.panel import ActionPanel
    from gmscreen.ui.panels.armorial.panel import ArmorialPanel
    from gmscreen.ui.panels.army.panel import ArmyPanel
    from gmscreen.ui.panels.battle.panel import BattlePanel
    from gmscreen.ui.panels.board.panel import BoardPanel
    from gmscreen.ui.panels.calendar.panel import CalendarPanel
    from gmscreen.ui.panels.combatants.panel import CombatantsPanel
    from gmscreen.ui.panels.dungeons.panel import DungeonsPanel
    from gmscreen.ui.panels.encounters.panel import EncountersPanel
    from gmscreen.ui.panels.forecast.panel import ForecastPanel
    from gmscreen.ui.panels.heraldry.panel import HeraldryPanel
    from gmscreen.ui.panels.house.panel import HousePanel
    from gmscreen.ui.panels.houses.panel import HousesPanel
    from gmscreen.ui.panels.initiative.panel import InitiativePanel
    from gmscreen.ui.panels.intrigue.panel import IntriguePanel
    from gmscreen.ui.panels.library.panel import LibraryPanel
    from gmscreen.ui.panels.log.panel import LogPanel
    from gmscreen.ui.panels.notes.panel import NotesPanel
    from gmscreen.ui.panels.page.panel import PagePanel
    from gmscreen.ui.panels.pages.panel import PagesPanel
    from gmscreen.ui.panels.party.panel import PartyPanel
    from gmscreen.ui.panels.paste.panel import PastePanel
    from gmscreen.ui.panels.sheet.panel import SheetPanel
    from gmscreen.ui.panels.tourney.panel import TourneyPanel

P = TypeVar("P")


class Target(Generic[P]):
    """Makes commands that bring a panel to the front and use it."""

    def __init__(self, plan: plans.PanelPlan, enabled: Use = is_open, needs: str = "") -> None:
        self._plan, self._enabled, self._needs = plan, enabled, needs or plan.needs

    def __call__(
        self, key: str, label: Text, use: Callable[[P], object], keys: str = ""
    ) -> Command:
        return Command(
            key, label, lambda shell: use(self.shown(shell)), keys, self._enabled, needs=self._needs
        )

    def when(self, enabled: Use, needs: str = "") -> "Target[P]":
        """This target, for commands that are on offer only while a test holds."""
        return Target(self._plan, enabled, needs)

    def shown(self, shell: Shell) -> P:
        shell.follow_scope()  # an import may just have brought this panel into the campaign
        return cast(P, shell.desk.reveal(self._plan.id))


on_action: "Target[ActionPanel]" = Target(plans.ACTION)
on_armorial: "Target[ArmorialPanel]" = Target(plans.ARMORIAL)
on_army: "Target[ArmyPanel]" = Target(plans.ARMY)
on_battle: "Target[BattlePanel]" = Target(plans.BATTLE)
on_board: "Target[BoardPanel]" = Target(plans.BOARD)
on_calendar: "Target[CalendarPanel]" = Target(plans.CALENDAR)
on_combatants: "Target[CombatantsPanel]" = Target(plans.COMBATANTS)
on_dungeons: "Target[DungeonsPanel]" = Target(plans.DUNGEONS)
on_encounters: "Target[EncountersPanel]" = Target(plans.ENCOUNTERS)
on_forecast: "Target[ForecastPanel]" = Target(plans.FORECAST)
on_heraldry: "Target[HeraldryPanel]" = Target(plans.HERALDRY)
on_house: "Target[HousePanel]" = Target(plans.HOUSE)
on_houses: "Target[HousesPanel]" = Target(plans.LINEAGE)
on_initiative: "Target[InitiativePanel]" = Target(plans.INITIATIVE)
on_intrigue: "Target[IntriguePanel]" = Target(plans.INTRIGUE)
on_library: "Target[LibraryPanel]" = Target(plans.LIBRARY)
on_log: "Target[LogPanel]" = Target(plans.LOG)
on_notes: "Target[NotesPanel]" = Target(plans.NOTES)
on_page: "Target[PagePanel]" = Target(plans.PAGE)
on_pages: "Target[PagesPanel]" = Target(plans.PAGES)
on_party: "Target[PartyPanel]" = Target(plans.PARTY)
on_paste: "Target[PastePanel]" = Target(plans.PASTE)
on_sheet: "Target[SheetPanel]" = Target(plans.SHEET)
on_tourney: "Target[TourneyPanel]" = Target(plans.TOURNEY)
