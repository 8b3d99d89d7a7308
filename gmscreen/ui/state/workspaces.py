"""The workspaces, and where each panel starts out. A panel's id is its folder in `panels/`."""

from typing import NamedTuple

from gmscreen.model import records
from gmscreen.rules import features
from gmscreen.rules.scope import Scope
from gmscreen.text import Text, msg


class PanelPlan(NamedTuple):
    """A panel in a workspace. `height`, if given, is its stack's share while it is on top.

    One that `holds_its_place` takes things from other panels, so a click there must not cover it.
    A campaign that lacks the game or feature that it `needs` does not show it.
    """

    id: str
    title: Text
    height: int = 0
    holds_its_place: bool = False
    needs: str = ""


class Stack(NamedTuple):
    """Panels that share a place as tabs, the first on top. `height` is a share of the column."""

    height: int
    panels: tuple[PanelPlan, ...]


class WorkspacePlan(NamedTuple):
    """A workspace's columns from left to right, each with its share of the width and its stacks."""

    id: str
    title: Text
    columns: tuple[tuple[int, tuple[Stack, ...]], ...]
    home: str

    @property
    def panels(self) -> list[PanelPlan]:
        return [panel for _, stacks in self.columns for stack in stacks for panel in stack.panels]

    @property
    def needs(self) -> str:
        """It is shown whenever its home panel is."""
        return next(panel.needs for panel in self.panels if panel.id == self.home)

    def within(self, scope: Scope) -> "WorkspacePlan":
        """Without the panels that a campaign has no use for, or the places that they leave."""
        columns = []
        for width, stacks in self.columns:
            left = (
                Stack(h, tuple(p for p in panels if scope.has(p.needs))) for h, panels in stacks
            )
            if filled := tuple(stack for stack in left if stack.panels):
                columns.append((width, filled))
        return self._replace(columns=tuple(columns))


INITIATIVE = PanelPlan("initiative", msg("Initiative"))
COMBATANTS = PanelPlan("combatants", msg("Combatants"))
ACTION = PanelPlan("action", msg("Action"))
DICE = PanelPlan("dice", msg("Dice"))
LOG = PanelPlan("log", msg("Log"))
HISTORY = PanelPlan("history", msg("History"))
NOTES = PanelPlan("notes", msg("Notes"))
RULES = PanelPlan("rules", msg("Rules"))
SHEET = PanelPlan("sheet", msg("Sheet"), height=125)
LIBRARY = PanelPlan("library", msg("Library"))
GENERATOR = PanelPlan("generator", msg("Generate NPCs"))
PASTE = PanelPlan("paste", msg("Paste a stat block"))
PARTY = PanelPlan("party", msg("Party"))
ENCOUNTERS = PanelPlan("encounters", msg("Encounters"))
LINEAGE = PanelPlan("houses", msg("Houses"), needs=features.HOUSES)
HOUSE = PanelPlan("house", msg("House"), needs=features.HOUSES)
ARMY = PanelPlan("army", msg("Army"), needs=features.HOUSES)
RELATIONS = PanelPlan("relations", msg("Relations"), needs=features.HOUSES)
ARMORIAL = PanelPlan("armorial", msg("Roll of arms"), needs=features.HOUSES)
HERALDRY = PanelPlan("heraldry", msg("Heraldry"), needs=features.HOUSES)
BOARD = PanelPlan("board", msg("Board"), height=100, needs=features.DUNGEONS)
DUNGEONS = PanelPlan("dungeons", msg("Dungeons"), holds_its_place=True, needs=features.DUNGEONS)
FORECAST = PanelPlan("forecast", msg("Forecast"), height=125)
PAGES = PanelPlan("pages", msg("Pages"))
PAGE = PanelPlan("page", msg("Page"))
TIMELINE = PanelPlan("timeline", msg("Timeline"))
CALENDAR = PanelPlan("calendar", msg("Calendar"))
INTRIGUE = PanelPlan("intrigue", msg("Intrigue"), height=52, needs=features.INTRIGUES)
TIME = PanelPlan("time", msg("Time"), height=70)
TOURNEY = PanelPlan("tourney", msg("Tourney"), needs=records.TOURNEY.needs)
BATTLE = PanelPlan("battle", msg("Battle"), needs=records.BATTLE.needs)

TABLE = WorkspacePlan(
    "table",
    msg("Table"),
    (
        (230, (Stack(1, (INITIATIVE,)),)),
        (750, (Stack(58, (COMBATANTS, BOARD, GENERATOR, FORECAST)), Stack(42, (ACTION, SHEET)))),
        (380, (Stack(45, (DICE, INTRIGUE, TIME)), Stack(55, (LOG, NOTES, RULES, HISTORY)))),
    ),
    home=COMBATANTS.id,
)
PREPARE = WorkspacePlan(
    "prepare",
    msg("Prepare"),
    (
        (320, (Stack(1, (LIBRARY,)),)),
        (750, (Stack(1, (SHEET, GENERATOR, PASTE, PARTY, DUNGEONS, FORECAST)),)),
        (290, (Stack(1, (ENCOUNTERS, NOTES, HISTORY)),)),
    ),
    home=LIBRARY.id,
)
HOUSES = WorkspacePlan(
    "houses",
    msg("Houses"),
    (
        (230, (Stack(1, (LINEAGE, ARMORIAL, NOTES)),)),
        (1130, (Stack(1, (HOUSE, ARMY, HERALDRY, RELATIONS)),)),
    ),
    home=LINEAGE.id,
)
JOURNAL = WorkspacePlan(
    "journal",
    msg("Journal"),
    (
        (260, (Stack(1, (PAGES,)),)),
        (780, (Stack(1, (PAGE,)),)),
        # The campaign's time.
        (320, (Stack(1, (CALENDAR, TIMELINE, TIME)),)),
    ),
    home=PAGES.id,
)
WORKSPACES = (TABLE, PREPARE, HOUSES, JOURNAL)
_BESIDE_THE_SCENE = (Stack(1, (LOG, DICE, NOTES, RULES, TIME)),)
# The Table's other layouts. Each has the id of the scene that brings it up: that of its kind of
# record, or the tracker's `scene`.
SCENES = (
    WorkspacePlan(
        records.TOURNEY.name,
        msg("Table"),
        ((1000, (Stack(1, (TOURNEY, SHEET, GENERATOR)),)), (360, _BESIDE_THE_SCENE)),
        home=TOURNEY.id,
    ),
    WorkspacePlan(
        records.BATTLE.name,
        msg("Table"),
        (
            (1060, (Stack(1, (BATTLE, SHEET, GENERATOR)),)),
            (300, (Stack(1, (LOG, DICE, NOTES, RULES)),)),
        ),
        home=BATTLE.id,
    ),
)
LAYOUTS = (*WORKSPACES, *SCENES)
