"""Where a unit can go. Nothing here moves it.

A move is slowed by the worst ground that it enters. It may pass friends, and ends on a free space.
"""

from collections.abc import Iterator

from gmscreen.rules.chronicle.battle import ground
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.ground import around, distance
from gmscreen.rules.chronicle.battle.pieces import Piece
from gmscreen.rules.chronicle.battle.state import METRES_A_SPACE, Space

SPRINT = 4


def pace(fray: Fray, piece: Piece, slow: int = 0) -> int:
    """Its Movement in spaces, over ground that slows by so many grades."""
    formation, spaces = fray.formation(piece), piece.profile.movement // METRES_A_SPACE
    if not formation.moves:
        return 0
    for gear in piece.gear:
        spaces = 1 if gear.crawls else spaces - gear.slow
    return max(spaces - formation.slow - slow, 1)


def sprint(fray: Fray, piece: Piece, slow: int = 0) -> int:
    return pace(fray, piece, slow) * (1 if any(g.crawls for g in piece.gear) else SPRINT)


def open_ground(fray: Fray, piece: Piece, ignores_terrain: bool = False) -> dict[Space, int]:
    spaces = fray.ground.open_to(piece.stats.gait)
    return dict.fromkeys(spaces, 0) if ignores_terrain else spaces


def walks(
    fray: Fray, piece: Piece, ignores_terrain: bool = False, share: int = 1
) -> dict[Space, Space]:
    """The free spaces within its Movement, or a `share` of it, each with the one before it."""
    start, spaces, occupied = (
        fray.where(piece),
        open_ground(fray, piece, ignores_terrain),
        fray.occupied,
    )
    found: dict[Space, Space] = {}
    worst: int | None = 0
    while start and worst is not None:
        allowed, worst = worst, None
        seen, edge, steps = {start}, [start], pace(fray, piece, allowed)
        for _ in range(steps and max(steps // share, 1)):
            edge, last = [], edge
            for before in last:
                for space in around(before):
                    if space in seen or (slow := spaces.get(space)) is None:
                        continue
                    if slow > allowed:
                        worst = min(worst or slow, slow)
                        continue
                    seen.add(space)
                    other = occupied.get(space)
                    if other is None:
                        found.setdefault(space, before)
                    if other is None or other.side == piece.side:
                        edge.append(space)
    return found


def can_sprint(
    fray: Fray, piece: Piece, to: Space, ignores_terrain: bool = False, *, through: bool = False
) -> bool:
    """Whether a straight line takes it to a free space, `through` enemies or not."""
    start, spaces, worst = fray.where(piece), fray.ground.open_to(piece.stats.gait), 0
    if start is None or to in fray.occupied or distance(start, to) > sprint(fray, piece):
        return False
    path = ground.line(start, to)
    for space in path:
        slow, other = spaces.get(space), fray.occupied.get(space)
        if slow is None or (other and other.side != piece.side and not through):
            return False
        if slow > worst:
            worst = slow
    return ignores_terrain or not worst or len(path) <= sprint(fray, piece, worst)


def can_reach(fray: Fray, piece: Piece, to: Space, ignores_terrain: bool = False) -> bool:
    if can_sprint(fray, piece, to, ignores_terrain):
        return True
    start = fray.where(piece)
    is_near = start is not None and distance(start, to) <= pace(fray, piece)
    return is_near and to in walks(fray, piece, ignores_terrain)


def sprints(fray: Fray, piece: Piece, ignores_terrain: bool = False) -> set[Space]:
    """Every space that `can_sprint` allows."""
    start, spaces = fray.where(piece), dict(open_ground(fray, piece, ignores_terrain))
    if start is None:
        return set()
    for space, other in fray.occupied.items():
        if other.side != piece.side:
            spaces.pop(space, None)
    (x, y), found = start, set()
    most = {slow: sprint(fray, piece, slow) for slow in {0, *spaces.values()}}
    for to in spaces.keys() - fray.occupied.keys():
        if 0 < (gap := abs(to[0] - x) + abs(to[1] - y)) <= most[0]:
            for across, down in ground.steps_of_line(to[0] - x, to[1] - y):
                if (slow := spaces.get((x + across, y + down))) is None or most[slow] < gap:
                    break
            else:
                found.add(to)
    return found


def can_fight_from(fray: Fray, space: Space, target: Space, is_up: bool = False) -> bool:
    """Whether melee joins two adjacent spaces. A wall parts those on it from those below."""
    here, there = fray.ground.spaces[space].barrier, fray.ground.spaces[target].barrier
    return is_up or bool(here) == bool(there)


def charge_space(
    fray: Fray, piece: Piece, foe: Piece, ignores_terrain: bool = False
) -> Space | None:
    """The nearest space beside an enemy that a charge can reach."""
    start, goal = piece.now.at, foe.now.at
    if not (start and goal) or distance(start, goal) > sprint(fray, piece) + 1:
        return None
    ahead = ground.line(goal, start)[0]
    for space in sorted(around(goal), key=lambda s: (s != ahead, distance(start, s))):
        is_free = space in fray.ground.spaces and space not in fray.occupied
        if (
            is_free
            and can_fight_from(fray, space, goal)
            and can_reach(fray, piece, space, ignores_terrain)
        ):
            return space
    return None


def blitz_space(
    fray: Fray, piece: Piece, foe: Piece, ignores_terrain: bool = False
) -> Space | None:
    """The nearest free space beyond an enemy, whose straight line passes through it."""
    start, goal = piece.now.at, foe.now.at
    if not (start and goal):
        return None
    most, gap = sprint(fray, piece), distance(start, goal)
    times = most // gap + 1
    far = start[0] + (goal[0] - start[0]) * times, start[1] + (goal[1] - start[1]) * times
    for space in (*ground.line(start, far)[gap:most], *around(goal)):
        is_beyond = goal in ground.line(start, space)
        if is_beyond and can_sprint(fray, piece, space, ignores_terrain, through=True):
            return space
    return None


def towards(fray: Fray, piece: Piece, goal: Space, share: int = 1) -> Space | None:
    """The space within its Movement that is nearest to another, if it is any nearer."""
    start = fray.where(piece)
    best = min(walks(fray, piece, share=share), key=lambda s: _far(s, goal), default=None)
    return best if best and start and distance(best, goal) < distance(start, goal) else None


def away(fray: Fray, piece: Piece, threat: Space, share: int = 1) -> Space | None:
    """The space within its Movement that is farthest from another, if it is any farther."""
    start = fray.where(piece)
    best = max(walks(fray, piece, share=share), key=lambda s: _far(s, threat), default=None)
    return best if best and start and distance(best, threat) > distance(start, threat) else None


def _far(one: Space, other: Space) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def straight(fray: Fray, piece: Piece, facing: int, *, sprints: bool) -> Iterator[Space | None]:
    """The spaces that it passes going one way until it is stopped, and None if it leaves."""
    assert piece.now.at
    (x, y), (across, down) = piece.now.at, ground.STEPS[facing]
    spaces, limit = fray.ground.open_to(piece.stats.gait), sprint if sprints else pace
    worst, most, steps = 0, limit(fray, piece, 0), 0
    while (steps := steps + 1) <= most:
        space = x + across * steps, y + down * steps
        if space not in fray.ground.spaces:
            yield None
            return
        slow, other = spaces.get(space), fray.occupied.get(space)
        if slow is None or (other and other.side != piece.side):
            return
        if slow > worst:
            worst, most = slow, limit(fray, piece, slow)
        if steps <= most and not other:
            yield space


def ships_at(fray: Fray, piece: Piece, space: Space) -> Piece | None:
    """The friendly warships on a space, if they are next to the unit and have room for it."""
    ships = fray.occupied.get(space)
    return (
        ships if ships and ships in fray.adjacent(piece) and has_room(fray, ships, piece) else None
    )


def has_room(fray: Fray, ships: Piece, piece: Piece) -> bool:
    if not ships.stats.gait.sails or piece.stats.gait.sails or ships.side != piece.side:
        return False
    return not any(p.now.aboard == ships.id and p is not piece for p in fray.armies[ships.side])
