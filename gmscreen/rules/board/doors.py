"""Opening and closing doors."""

from gmscreen.rules.board import reach, revealing, turns
from gmscreen.rules.board.dungeon import CLOSED_DOOR, OPEN_DOOR, SECRET_DOOR, Square
from gmscreen.rules.board.position import Board, Means
from gmscreen.rules.board.squares import DOORS, sides, steps_between
from gmscreen.rules.events import Event
from gmscreen.text import Message, UserError, msg

NO_DOOR = msg("There is no door there.")


def opening_cost(quietly: bool) -> int:
    return reach.OPEN_QUIETLY if quietly else reach.OPEN_LOUDLY


def beside(board: Board, combatant_id: str) -> list[Square]:
    """The doors that a figure could work from where it stands."""
    near = (side for square in board.token(combatant_id).squares for side in sides(square))
    return [square for square in near if board.at(square) in (CLOSED_DOOR, OPEN_DOOR)]


def cannot_work(board: Board, combatant_id: str, door: Square) -> Message | None:
    if reach.may_work(board, combatant_id, door):
        return None
    if board.profile(combatant_id).intelligent:
        return msg("Enemies work only the doors that the heroes have opened before.")
    return msg("Only intelligent enemies open and close doors.")


def opened_by(board: Board, combatant_id: str, door: Square, means: Means, quietly: bool) -> Board:
    """Has a figure open a door and pay for it. The caller has checked that they may."""
    opener = board.fight.combatants[combatant_id]
    before, cost = board, opening_cost(quietly)
    board = turns.spending(board, combatant_id, cost)
    if opener.side == "enemy":
        message = msg("{name} opens a door", name=opener.name)
    elif quietly:
        message = msg("{name} opens a door quietly", name=opener.name)
    else:
        message = msg("{name} opens a door loudly", name=opener.name)
    board = _swung(board, door, is_open=True, by_heroes=opener.side == "party")
    board = board.telling(Event(message, about=(combatant_id,)))
    if opener.side == "enemy":
        board = revealing.look_around(board, means, before)
    else:
        alerted = revealing.behind(board, door, board.token(combatant_id).at)
        board = revealing.look_around(board, means, before, alerted=alerted, quietly=quietly)
    has_started = board.fight.started and not before.fight.started
    return turns.owing(board, combatant_id, cost) if has_started else board


def close(board: Board, combatant_id: str, door: Square, *, force: bool = False) -> Board:
    if board.at(door) != OPEN_DOOR:
        raise UserError(NO_DOOR)
    name = board.fight.combatants[combatant_id].name
    rule = (
        turns.cannot_move(board, combatant_id)
        or cannot_work(board, combatant_id, door)
        or _cannot_close(board, combatant_id, door)
    )
    board = board.overruling(rule, force, [combatant_id])
    board = turns.spending(board, combatant_id, reach.CLOSE)
    event = Event(msg("{name} closes a door", name=name), about=(combatant_id,))
    return revealing.as_seen(_swung(board, door, is_open=False).telling(event))


def swing(board: Board, door: Square, means: Means, *, force: bool = False) -> Board:
    if board.at(door) == OPEN_DOOR:
        return close_freely(board, door, force=force)
    return open_freely(board, door, means, quietly=False)


def open_freely(board: Board, door: Square, means: Means, *, quietly: bool) -> Board:
    """Opens a door for the GM, at no cost. It is the party's doing only if a hero sees it."""
    symbol = board.at(door)
    if symbol not in DOORS:
        raise UserError(NO_DOOR)
    if symbol == OPEN_DOOR:
        raise UserError(msg("That door is already open."))
    watching = (at for at in board.watchers if door in board.terrain.seen_from(at))
    watcher = min(watching, key=lambda at: steps_between(at, door), default=None)
    opened = _swung(board, door, is_open=True)
    if watcher is None:
        return revealing.look_around(opened, means, board)
    alerted = revealing.behind(opened, door, watcher)
    return revealing.look_around(opened, means, board, alerted=alerted, quietly=quietly)


def close_freely(board: Board, door: Square, *, force: bool = False) -> Board:
    """Closes a door for the GM, at no cost."""
    if board.at(door) not in DOORS:
        raise UserError(NO_DOOR)
    if board.at(door) != OPEN_DOOR:
        raise UserError(msg("That door is already closed."))
    board = board.overruling(_occupied(board, door), force)
    return revealing.as_seen(_swung(board, door, is_open=False))


def _cannot_close(board: Board, combatant_id: str, door: Square) -> Message | None:
    if rule := _occupied(board, door):
        return rule
    if door not in beside(board, combatant_id):
        return msg("A door is worked from the square beside it, and not diagonally.")
    if turns.movement_left(board, combatant_id) < reach.CLOSE:
        return msg("Closing a door takes {cost} of movement, and none is left.", cost=reach.CLOSE)
    return None


def _occupied(board: Board, door: Square) -> Message | None:
    name = board.name_at(door)
    return msg("{name} is in the doorway, so it can't close.", name=name) if name else None


def _swung(board: Board, door: Square, *, is_open: bool, by_heroes: bool = False) -> Board:
    def holding(squares: tuple[Square, ...], holds: bool) -> tuple[Square, ...]:
        return (*(square for square in squares if square != door), *[door] * holds)

    delve = board.delve
    # One that opened and closed with nobody looking is as secret as ever.
    is_secret = board.dungeon.at(door) == SECRET_DOOR and door not in board.found
    return board.delving(
        opened=holding(delve.opened, is_open),
        closed=holding(delve.closed, not (is_open or is_secret)),
        breached=holding(delve.breached, by_heroes or door in delve.breached),
    )
