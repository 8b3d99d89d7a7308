"""The commands that make sense on a square."""

from gmscreen.rules.board.dungeon import OPEN_DOOR, SECRET_DOOR, TRAP, TREASURE, Square
from gmscreen.rules.board.squares import DOORS, GROUND
from gmscreen.rules.combat import Action, Request
from gmscreen.ui.panels.board.outlook import Outlook


def commands_for(outlook: Outlook, square: Square) -> list[str]:
    board, someone = outlook.board, outlook.someone_at(square)
    symbol, has_rules = board.at(square), not board.is_plain
    is_hero = has_rules and someone is not None and someone.side == "party"
    is_enemy = has_rules and someone is not None and someone.side == "enemy"
    offered = {
        "cast": has_rules
        and someone
        and any(
            a.powers and a.applies and a.applies(board.fight, someone)
            for a in board.system.actions.actions()
        ),
        "turn_right": someone,
        "turn_left": someone,
        "seek_treasure": is_hero,
        "seek_traps": is_hero,
        "gather": is_hero,
        "intelligent": is_enemy,
        "neutral": someone and someone.side != "party",
        "large": someone,
        "hide": someone,
        "lift_token": someone,
        "place_here": outlook.figure and not someone and symbol in GROUND + OPEN_DOOR,
        "bring_in": square in board.waiting,
        "swing_door": symbol in DOORS,
        "disclose": symbol in (SECRET_DOOR, TRAP, TREASURE) and square not in board.found,
        "reveal_room": symbol in GROUND
        and not all(s in board.delve.chart for s in board.room(square)),
        "fit_board": True,
    }
    return [command for command, applies in offered.items() if applies]


def abilities_at(outlook: Outlook, square: Square) -> list[tuple[Action, Request]]:
    """What whoever stands there can do by their class or nature."""
    board, someone = outlook.board, outlook.board.occupants.get(square)
    if someone is None:
        return []
    abilities = (a for a in board.system.actions.actions() if a.kind == "ability")
    own = (a for a in abilities if a.applies and a.applies(board.fight, someone))
    return [(action, Request(someone.id, action.id)) for action in own]
