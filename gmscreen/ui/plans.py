"""The workspaces, and where each panel starts out."""

from gmscreen.text import msg
from gmscreen.ui.panels.action.panel import ActionPanel
from gmscreen.ui.panels.combatants.panel import CombatantsPanel
from gmscreen.ui.panels.dice.panel import DicePanel
from gmscreen.ui.panels.initiative.panel import InitiativePanel
from gmscreen.ui.panels.log.panel import LogPanel
from gmscreen.ui.workspace import PanelPlan, Stack, WorkspacePlan

INITIATIVE = PanelPlan("initiative", msg("Initiative"), InitiativePanel)
COMBATANTS = PanelPlan("combatants", msg("Combatants"), CombatantsPanel)
ACTION = PanelPlan("action", msg("Action"), ActionPanel)
DICE = PanelPlan("dice", msg("Dice"), DicePanel)
LOG = PanelPlan("log", msg("Log"), LogPanel)

TABLE = WorkspacePlan(
    "table",
    msg("Table"),
    (
        (230, (Stack(1, (INITIATIVE,)),)),
        (750, (Stack(62, (COMBATANTS,)), Stack(38, (ACTION,)))),
        (380, (Stack(47, (DICE,)), Stack(53, (LOG,)))),
    ),
    home=COMBATANTS.id,
)
WORKSPACES = (TABLE,)
