"""The menu commands for printing. All open the one dialog, which is imported on first use."""

from functools import partial
from typing import TYPE_CHECKING

from gmscreen.text import Text, msg
from gmscreen.ui.commands.command import Command, Entries, Menu

if TYPE_CHECKING:
    from gmscreen.ui.window import Window


def show_dialog(printout_id: str, window: "Window") -> None:
    """With no printout, it opens on whatever suits the workspace."""
    from gmscreen.ui.printing.dialog import PrintDialog
    from gmscreen.ui.printing.proposals import suited_to

    desk = window.desk
    printout_id = printout_id or suited_to(desk)
    dialog = desk.findChild(PrintDialog) or PrintDialog(window.session, desk)
    dialog.propose(printout_id)


def _opens(command_id: str, label: Text, printout_id: str, keys: str = "") -> Command:
    return Command(command_id, label, partial(show_dialog, printout_id), keys)


ENTRIES: Entries = (
    _opens("print", msg("Print…"), "", "Ctrl+P"),
    Menu(
        msg("Printouts"),
        (
            _opens("print_shields", msg("Print shields…"), "shields"),
            _opens("print_rosters", msg("Print the roster…"), "rosters"),
            _opens("print_house_pack", msg("Print the house pack…"), "houses"),
            _opens("print_npcs", msg("Print characters…"), "npcs"),
            _opens("print_encounter", msg("Print the encounter…"), "encounters"),
            _opens("print_board", msg("Print the board…"), "board"),
        ),
    ),
)
