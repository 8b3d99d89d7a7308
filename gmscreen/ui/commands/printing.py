"""The menu commands for printing. All open the one dialog, which is imported on first use."""

from functools import partial

from gmscreen.rules import features
from gmscreen.text import Text, msg
from gmscreen.ui.commands.command import Command, Entries, Menu, Shell
from gmscreen.ui.desk.desk import Desk
from gmscreen.ui.state.workspaces import BATTLE, HOUSES, PREPARE, TABLE, TOURNEY
from gmscreen.ui.widgets.panel import is_in_sight

_BY_WORKSPACE = {TABLE.id: "encounters", PREPARE.id: "npcs", HOUSES.id: "shields"}
# Of those that are in sight, the first decides.
_BY_PANEL = {
    "board": "board",
    "dungeons": "board",
    "army": "rosters",
    "heraldry": "shields",
    "house": "houses",
    "forecast": "encounters",
    "page": "pages",
    "tourney": "tourneys",
    "battle": "battles",
}


def _suited_to(desk: Desk) -> str:
    """The id of a printout."""
    docks = desk.workspace.docks
    in_sight = [key for key, dock in docks.items() if is_in_sight(dock)]
    if "encounters" in in_sight and docks["encounters"].isAncestorOf(desk.focusWidget() or desk):
        return "encounters"
    panels = (printout for key, printout in _BY_PANEL.items() if key in in_sight)
    return next(panels, _BY_WORKSPACE.get(desk.workspace.plan.id, "npcs"))


def show_dialog(printout_id: str, shell: Shell) -> None:
    """Opens the print dialog on a printout or, with none, on whatever suits the workspace."""
    from gmscreen.ui.printing.dialog import PrintDialog

    desk = shell.desk
    printout_id = printout_id or _suited_to(desk)
    dialog = desk.findChild(PrintDialog) or PrintDialog(shell.session, desk)
    dialog.propose(printout_id)


def _opens(
    command_id: str, label: Text, printout_id: str, keys: str = "", needs: str = ""
) -> Command:
    return Command(command_id, label, partial(show_dialog, printout_id), keys, needs=needs)


ENTRIES: Entries = (
    _opens("print", msg("Print…"), "", "Ctrl+P"),
    Menu(
        msg("Printouts"),
        (
            _opens("print_shields", msg("Print shields…"), "shields", needs=features.HOUSES),
            _opens("print_rosters", msg("Print the roster…"), "rosters", needs=features.HOUSES),
            _opens(
                "print_house_pack", msg("Print the house pack…"), "houses", needs=features.HOUSES
            ),
            _opens("print_npcs", msg("Print characters…"), "npcs"),
            _opens("print_encounter", msg("Print the encounter…"), "encounters"),
            _opens("print_board", msg("Print the board…"), "board", needs=features.DUNGEONS),
            _opens("print_tourney", msg("Print the tourney…"), "tourneys", needs=TOURNEY.needs),
            _opens("print_battle", msg("Print the battle…"), "battles", needs=BATTLE.needs),
            _opens("print_page", msg("Print the page…"), "pages"),
        ),
    ),
)
