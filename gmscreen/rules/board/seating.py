"""Finding squares for those whom the map gives none, and bringing the party together."""

from collections import deque
from collections.abc import Iterator, Sequence

from gmscreen.rules.board import turns, walking
from gmscreen.rules.board.dungeon import FLOOR, SECRET_DOOR, Square
from gmscreen.rules.board.planning import Moves
from gmscreen.rules.board.position import SOLID, Board, Means
from gmscreen.rules.board.squares import (
    DOORS,
    GROUND,
    Area,
    rooms_of,
    sides,
    steps_between,
    towards,
)
from gmscreen.rules.combat import Side, Token
from gmscreen.text import UserError, msg


def seat(board: Board, ids: Sequence[str]) -> Board:
    """Near their own side. Anyone for whom there is no room stays off the board."""
    for side in ("party", "enemy"):
        wanted = [c for key in ids if (c := board.fight.combatants[key]).side == side]
        anchor = _anchor(board, side) if wanted else None
        if anchor is None:
            continue
        # Hidden things are left clear, as a figure on a trap would give it away.
        free = (s for s in outwards(board, anchor) if board.at(s) == FLOOR and not board.name_at(s))
        foe = next((s for s, c in board.standing.items() if c.side != side), None)
        seated = [
            c.evolve(token=Token(at=square, facing=towards(square, foe or square, "north")))
            for c, square in zip(wanted, free, strict=False)
        ]
        board = board.fighting(board.fight.replacing(*seated))
    return board


def gather(board: Board, leader_id: str, means: Means) -> Board:
    """The others walk up to the leader, opening no door, until something happens."""
    if not turns.is_exploring(board):
        raise UserError(msg("With enemies about, each hero moves on their own turn."))
    leader = board.token(leader_id).at
    others = [(steps_between(s, leader), c.id) for s, c in board.standing.items() if s != leader]
    for _, follower_id in sorted(others, key=lambda other: other[0]):
        start, before = board.token(follower_id).at, board
        for square in outwards(board, leader):
            if square == start:
                break
            is_known = board.room(square) in board.explored
            if is_known and board.at(square) in GROUND and not board.name_at(square):
                plan = Moves(board, follower_id).plan(square)
                if plan.route and not plan.route.doors:
                    board = walking.go(board, plan, means)
                break
        if (board.delve.finds, board.delve.arrived) != (before.delve.finds, before.delve.arrived):
            break
    return board


def outwards(board: Board, start: Square) -> Iterator[Square]:
    seen, queue = {start}, deque([start])
    while queue:
        yield (square := queue.popleft())
        fresh = [s for s in sides(square) if s not in seen and board.at(s) not in SOLID]
        seen.update(fresh)
        queue += fresh


def _anchor(board: Board, side: Side) -> Square | None:
    """With no friend to join, the party takes the way in, and enemies the far end of its room."""
    friend = next((s for s, c in board.occupants.items() if c.side == side), None)
    foe = next(iter(board.occupants), None)
    if friend:
        return friend
    if foe:
        return max(sorted(board.room(foe)), key=lambda s: steps_between(s, foe), default=None)
    return _way_in(board)


def _way_in(board: Board) -> Square | None:
    """Where the map has its heroes, or else the first room that gives nothing away."""
    figures = board.dungeon.figures
    if start := next((figure.at for figure in figures if figure.side == "party"), None):
        return start
    homes = {figure.at for figure in figures}

    def unfitness(room: Area) -> tuple[bool, bool, bool]:
        doors = {board.at(side) for square in room for side in sides(square)}.intersection(DOORS)
        return room not in board.explored, doors == {SECRET_DOOR}, not room.isdisjoint(homes)

    room = min(rooms_of(board.dungeon.rows), key=unfitness, default=())
    return min(room, key=lambda square: square[::-1], default=None)
