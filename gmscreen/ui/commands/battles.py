"""The menu commands of a battle. N, A, T and its other letters are its own while it is in sight."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from gmscreen.text import Text, msg
from gmscreen.ui.commands.command import Command, Menu, Shell, is_open
from gmscreen.ui.commands.targets import on_battle
from gmscreen.ui.commands.tourneys import leave_scene
from gmscreen.ui.state.workspaces import BATTLE

if TYPE_CHECKING:
    from gmscreen.ui.panels.battle.playing import PlayingPage


def _in_sight(shell: Shell) -> bool:
    return is_open(shell) and BATTLE.id in shell.desk.workspace.docks


def _in_play(key: str, label: Text, use: "Callable[[PlayingPage], object]", keys: str) -> Command:
    return _seen(key, label, lambda panel: panel.on_the_field(use), keys)


_seen = on_battle.when(_in_sight)
MENU = Menu(
    msg("Battle"),
    (
        on_battle("show_battle", msg("Show the battle"), lambda p: p.setFocus()),
        on_battle("new_battle", msg("New battle"), lambda p: p.make_new()),
        _seen("battle_armies", msg("Choose the armies"), lambda p: p.turn_to("armies")),
        _seen("battle_field", msg("Paint the field"), lambda p: p.turn_to("field")),
        _seen("battle_forecast", msg("Forecast the battle"), lambda p: p.turn_to("forecast")),
        None,
        _in_play("battle_deploy", msg("Deploy automatically"), lambda p: p.deploy(), "D"),
        _in_play(
            "battle_next", msg("Next step, or pass"), lambda p: p.go_on(), "N F5 Ctrl+Shift+Return"
        ),
        _in_play("battle_unit", msg("Next unit"), lambda p: p.pick_next(), "U"),
        _in_play("battle_unit_back", msg("Previous unit"), lambda p: p.pick_next(-1), "Shift+U"),
        _in_play("battle_order", msg("Next order on the list"), lambda p: p.choose_next(), "O"),
        _in_play(
            "battle_order_back",
            msg("Previous order on the list"),
            lambda p: p.choose_next(-1),
            "Shift+O",
        ),
        _in_play(
            "battle_target",
            msg("Next target of the order"),
            lambda p: p.aim_next(),
            "T F6 Ctrl+Shift+T",
        ),
        _in_play("battle_roll", msg("Roll the order"), lambda p: p.roll(), "A F7 Ctrl+Return"),
        _in_play(
            "battle_propose", msg("Propose an order, or accept it"), lambda p: p.propose(), "E"
        ),
        _in_play("battle_turn", msg("Turn the unit"), lambda p: p.turn(), "R"),
        _in_play("battle_hand", msg("Change the unit by hand"), lambda p: p.show_menu(), "M"),
        None,
        _seen("battle_to_table", msg("Put the battle on the table"), lambda p: p.to_table()),
        Command("leave_battle", msg("Leave the battle for now"), leave_scene, enabled=_in_sight),
    ),
    needs=BATTLE.needs,
)
