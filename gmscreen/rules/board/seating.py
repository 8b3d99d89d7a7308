"""Finding squares for those whom the map gives none, and bringing the party together."""

from collections.abc import Iterator, Sequence

from gmscreen.rules.board import turns, walking
from gmscreen.rules.board.dungeon import FLOOR, SECRET_DOOR, Square
from gmscreen.rules.board.planning import Moves
from gmscreen.rules.board.position import SOLID, Board, Means
from gmscreen.rules.board.rooms import rooms_of
from gmscreen.rules.board.squares import (
    DOORS,
    GROUND,
    Area,
    nearest_first,
    regions,
    sides,
    steps_between,
    towards,
)
from gmscreen.rules.combat import Side, Token, helpless
from gmscreen.text import UserError, msg


def seat(board: Board, ids: Sequence[str]) -> Board:
    """Puts combatants on the board near their own side. Any who don't fit stay off it."""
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
    """Walks the other heroes up to the leader, opening no door, until something happens."""
    if not turns.is_exploring(board):
        raise UserError(msg("With enemies about, each hero moves on their own turn."))
    leader = board.token(leader_id).at
    heroes = ((s, c) for s, c in board.standing.items() if c.side == "party")
    others = {
        c.id: steps_between(s, leader)
        for s, c in heroes
        if c.id != leader_id and not helpless.cause(c)
    }
    for follower_id in sorted(others, key=others.__getitem__):
        start, before = board.token(follower_id).at, board.delve
        for square in outwards(board, leader):
            if square == start:
                break
            is_known = square in board.delve.chart
            if is_known and board.at(square) in GROUND and not board.name_at(square):
                plan = Moves(board, follower_id).plan(square)
                if plan.route and not plan.route.doors:
                    board = walking.go(board, plan, means)
                break
        news = board.delve.finds != before.finds or board.delve.arrived != before.arrived
        if news or board.fight.started:
            break
    return board


def outwards(board: Board, start: Square) -> Iterator[Square]:
    return nearest_first(start, lambda square: board.at(square) not in SOLID)


def _anchor(board: Board, side: Side) -> Square | None:
    """The square to seat a side around: a friend's, the far end of a foe's room, or the way in.

    Enemies gather only where the party sees them: out of sight, the GM chooses each one's square.
    """
    friends = (s for s, c in board.occupants.items() if c.side == side)
    friend = next((s for s in friends if side == "party" or s in board.sight), None)
    foe = next((s for s, c in board.occupants.items() if c.side != side), None)
    if friend:
        return friend
    if foe:
        seen = board.terrain.seen_from(foe)
        return max(
            sorted(board.room(foe)), key=lambda s: (s in seen, steps_between(s, foe)), default=None
        )
    return _way_in(board)


def _way_in(board: Board) -> Square | None:
    """Where the map has its heroes, or else the first room that gives nothing away."""
    figures = board.dungeon.figures
    if start := next((figure.at for figure in figures if figure.side == "party"), None):
        return start
    homes = {figure.at for figure in figures}

    rooms = list(rooms_of(board.dungeon))
    # By square: whether its part of the map is behind secret doors, and whether it is lived in.
    faults: dict[Square, tuple[bool, bool]] = {}
    for part in regions(square for room in rooms for square in room):
        doors = {board.at(side) for square in part for side in sides(square)}.intersection(DOORS)
        faults |= dict.fromkeys(part, (doors == {SECRET_DOOR}, not part.isdisjoint(homes)))

    def unfitness(room: Area) -> tuple[bool, ...]:
        is_known = any(square in board.delve.chart for square in room)
        return not is_known, *faults[min(room)], not room.isdisjoint(homes)

    room = min(rooms, key=unfitness, default=())
    return min(room, key=lambda square: square[::-1], default=None)
