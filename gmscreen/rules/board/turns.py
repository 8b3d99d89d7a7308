"""A turn is one move and one attack, in either order. The move may be made in several goes."""

from gmscreen.rules.board.position import Board
from gmscreen.rules.combat.acting import out_of_turn
from gmscreen.rules.combat.health import can_act
from gmscreen.text import Message, msg

# Entries of `Tracker.spent`, each followed by a cost or by an enemy's id.
MOVED, PROVOKED, CHARGED = "moved:", "provoked:", "charged:"


def is_exploring(board: Board) -> bool:
    """With no fight and no enemy about, nobody takes turns or counts squares."""
    return not board.fight.started and all(c.side == "party" for c in board.standing.values())


def noted(board: Board, combatant_id: str, kind: str) -> list[str]:
    return [e.removeprefix(kind) for e in _spent(board, combatant_id) if e.startswith(kind)]


def noting(board: Board, combatant_id: str, entry: str) -> Board:
    """Someone who acts out of turn spends nothing."""
    turn = board.fight.tracker.active
    if turn is None or turn.combatant != combatant_id:
        return board
    return board.fighting(board.fight.tracking(spent=(*board.fight.tracker.spent, entry)))


def has_attacked(board: Board, combatant_id: str) -> bool:
    return any(map(board.rules.is_attack, _spent(board, combatant_id)))


def movement_left(board: Board, combatant_id: str) -> int:
    if _phases(board, combatant_id).startswith("ma"):
        return 0
    used = sum(int(cost) for cost in noted(board, combatant_id, MOVED) if cost.isdecimal())
    return max(board.profile(combatant_id).movement - used, 0)


def cannot_move(board: Board, combatant_id: str) -> Message | None:
    mover = board.fight.combatants[combatant_id]
    if rule := cannot_turn(board, combatant_id):
        return rule
    if _phases(board, combatant_id).startswith("ma"):
        return msg(
            "{name} has moved and attacked: a turn is one move and one attack.", name=mover.name
        )
    return None


def cannot_turn(board: Board, combatant_id: str) -> Message | None:
    """Turning is free, on a figure's own turn."""
    mover = board.fight.combatants[combatant_id]
    if not can_act(mover, board.system):
        return msg("{name} is down, and can't act.", name=mover.name)
    objection = out_of_turn(board.fight, mover) if board.fight.started else None
    return objection.rule if objection else None


def cannot_attack_again(board: Board, combatant_id: str) -> Message | None:
    if not _phases(board, combatant_id).startswith("am"):
        return None
    name = board.fight.combatants[combatant_id].name
    return msg("{name} has attacked and moved: a turn is one move and one attack.", name=name)


def _spent(board: Board, combatant_id: str) -> tuple[str, ...]:
    turn = board.fight.tracker.active
    return board.fight.tracker.spent if turn and turn.combatant == combatant_id else ()


def _phases(board: Board, combatant_id: str) -> str:
    """The turn so far, as "m" for a spell of moving and "a" for one of attacking."""
    phases = ""
    for entry in _spent(board, combatant_id):
        phase = "m" if entry.startswith(MOVED) else "a" if board.rules.is_attack(entry) else ""
        phases += "" if phases.endswith(phase) else phase
    return phases
