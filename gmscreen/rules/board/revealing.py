"""Seeing a room for the first time, which brings its figures to the table."""

from collections.abc import Iterable, Sequence

from gmscreen.rules.board.dungeon import FLOOR, OPEN_DOOR, Square
from gmscreen.rules.board.position import Board, Means
from gmscreen.rules.board.squares import GROUND, sides
from gmscreen.rules.combat import Combatant, order, roster, rounds
from gmscreen.rules.combat.health import can_act, is_dead
from gmscreen.rules.events import Event
from gmscreen.text import msg, nmsg


def in_view(board: Board, square: Square) -> list[Square]:
    """A hero sees their own room, and through an open door that they stand in or beside."""
    doors = [near for near in (square, *sides(square)) if board.at(near) == OPEN_DOOR]
    beyond = [side for door in doors for side in sides(door) if board.at(side) in GROUND]
    return [square, *doors, *beyond]


def look_around(board: Board, means: Means, *, quietly: bool = False) -> Board:
    heroes = [square for square, c in board.standing.items() if c.side == "party"]
    return reveal(board, [s for at in heroes for s in in_view(board, at)], means, quietly=quietly)


def reveal(board: Board, squares: Iterable[Square], means: Means, *, quietly: bool) -> Board:
    """Also brings in any figure that an edit to the map has put in an explored room."""
    fresh = {board.room(s): s for s in squares if board.room(s) not in board.visited}
    fresh.pop(frozenset(), None)
    if fresh:
        board = board.delving(visited=(*board.delve.visited, *fresh.values()))
    for remark in board.dungeon.remarks if fresh else ():
        if board.room(remark.at) in fresh and board.at(remark.at) == FLOOR:
            board = board.telling(Event(msg("GM's note: {text}", text=remark.text), secret=True))
    figures = [f for at, f in board.waiting.items() if board.is_in_sight(at)]
    if not figures:
        return board
    survivors = board.delve.survivors_by_figure
    recruits = zip(figures, means.recruit(figures, board.fight), strict=True)
    arriving = [
        _unless_displaced(board, _as_left(c, survivors.pop(f.id, None))) for f, c in recruits
    ]
    arrived = (*board.delve.arrived, *(figure.id for figure in figures))
    board = board.delving(arrived=arrived, survivors=tuple(survivors.values()))
    return _join(board, arriving, means, quietly=quietly)


def without_the_slain(board: Board, means: Means) -> Board:
    """Between fights, so that the next one's order is not cluttered with them."""
    enemies = (c for c in board.fight.in_order() if c.side == "enemy")
    slain = [enemy.id for enemy in enemies if is_dead(enemy, board.system)]
    if not slain:
        return board
    return board.fighting(roster.leave(board.fight, slain, means.contexts["enemy"]).fight)


def _as_left(recruit: Combatant, survivor: Combatant | None) -> Combatant:
    """With the wounds of the last visit, unless that was in another game."""
    if not (survivor and survivor.token and recruit.token):
        return recruit
    if survivor.sheet.system != recruit.sheet.system:
        return recruit
    token = survivor.token.evolve(at=recruit.token.at, facing=recruit.token.facing)
    return survivor.evolve(id=recruit.id, name=recruit.name, token=token)


def _unless_displaced(board: Board, newcomer: Combatant) -> Combatant:
    """Someone may have been put on their square. The GM then finds them another."""
    is_taken = newcomer.token and newcomer.token.at in board.occupants
    return newcomer.evolve(token=None) if is_taken else newcomer


def _join(board: Board, arriving: Sequence[Combatant], means: Means, *, quietly: bool) -> Board:
    for side, context in means.contexts.items():
        if group := [c for c in arriving if c.side == side]:
            board = board.after(roster.join(board.fight, group, context))
    enemies = [c.id for c in arriving if c.side == "enemy" and can_act(c, board.system)]
    if board.is_plain or not enemies:
        return board
    was_started = board.fight.started
    board = board if was_started else without_the_slain(board, means)
    for combatant in [] if was_started else list(board.fight.in_order()):
        if combatant.initiative is None and can_act(combatant, board.system):
            context = means.contexts[combatant.side]
            board = board.after(order.roll_initiative(board.fight, [combatant.id], context))
    if quietly:
        board = _surprised(board, enemies)
    return board if was_started else board.after(rounds.start(board.fight, means.contexts["enemy"]))


def _surprised(board: Board, enemies: Sequence[str]) -> Board:
    """In a fight under way, those whose place in this round has gone by still lose it."""
    fight = board.fight
    turns = [slot.turn for slot in rounds.slots(fight, board.system)]
    gone = turns[: turns.index(fight.tracker.active)] if fight.tracker.active in turns else []
    over = (*fight.tracker.over, *(turn for turn in gone if turn.combatant in enemies))
    message = nmsg(
        "The enemy is taken by surprise: the party goes first",
        "The enemies are taken by surprise: the party goes first",
        len(enemies),
    )
    if fight.started:
        message = nmsg(
            "The enemy is taken by surprise, and can't act before the party this round",
            "The enemies are taken by surprise, and can't act before the party this round",
            len(enemies),
        )
    board = board.fighting(order.surprise(fight.tracking(over=over), enemies))
    return board.telling(Event(message, tone="good", about=tuple(enemies)))
