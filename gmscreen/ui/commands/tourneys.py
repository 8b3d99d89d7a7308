"""The menu commands of a tourney. N, A and T are its own while it has the Table."""

from gmscreen.campaign.core import scenes
from gmscreen.text import msg
from gmscreen.ui.commands.command import Command, Menu, Shell, is_open
from gmscreen.ui.commands.targets import on_tourney
from gmscreen.ui.state.workspaces import TABLE, TOURNEY


def _in_sight(shell: Shell) -> bool:
    return is_open(shell) and TOURNEY.id in shell.desk.workspace.docks


def leave_scene(shell: Shell) -> None:
    if shell.session.campaign.scene:
        shell.session.run(scenes.leave)
    shell.desk.switch_to(TABLE.id)


_playing = on_tourney.when(_in_sight)
MENU = Menu(
    msg("Tourney"),
    (
        on_tourney("show_tourney", msg("Show the tourney"), lambda p: p.setFocus()),
        on_tourney("new_tourney", msg("New tourney"), lambda p: p.make_new()),
        None,
        _playing(
            "tourney_next",
            msg("Begin the contest, or next joust"),
            lambda p: p.advance(),
            "N F5 Ctrl+Shift+Return",
        ),
        _playing(
            "tourney_roll", msg("Ride a pass, or shoot"), lambda p: p.roll(), "A F7 Ctrl+Return"
        ),
        _playing(
            "tourney_rider",
            msg("Choose for the other rider"),
            lambda p: p.lists.change_rider(),
            "T F6 Ctrl+Shift+T",
        ),
        _playing("tourney_settle", msg("Settle the NPCs' jousts"), lambda p: p.settle(), "R"),
        None,
        _playing("tourney_to_table", msg("Put the tourney on the table"), lambda p: p.to_table()),
        Command("leave_scene", msg("Back to the combatants"), leave_scene, enabled=_in_sight),
    ),
    needs=TOURNEY.needs,
)
