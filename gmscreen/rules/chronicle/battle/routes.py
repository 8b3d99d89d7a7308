"""The way to an enemy: straight if the ground allows, or else round water and over walls."""

from array import array
from heapq import heappop, heappush
from weakref import WeakKeyDictionary

from gmscreen.rules.chronicle.battle import ground, moving
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.ground import Gait, Ground, around, distance
from gmscreen.rules.chronicle.battle.pieces import Piece
from gmscreen.rules.chronicle.battle.state import Space

# How long a detour, in spaces, is worth taking to avoid storming a wall or a gate.
STORMING = 30
_NO_WAY, _MOST_KEPT = 0xFFFF, 1024
_KNOWN: WeakKeyDictionary[Ground, dict[tuple[Gait, bool, Space], "Route"]] = WeakKeyDictionary()


class Route:
    """How far each space is from a goal. Gates can be stormed, and walls by one that `climbs`."""

    def __init__(self, field: Ground, width: int, gait: Gait, climbs: bool, goal: Space) -> None:
        self._spaces, self._width = field.spaces, width
        self._far = far = array("H", [_NO_WAY]) * len(field.spaces)
        passable, edge = field.open_to(gait), [(0, goal)]
        far[goal[1] * width + goal[0]] = 0
        while edge:
            steps, here = heappop(edge)
            steps += 1 + passable.get(here, STORMING)
            for space in around(here):
                if space not in passable:
                    barrier = (
                        not gait.sails and space in field.spaces and field.spaces[space].barrier
                    )
                    if not (barrier == "gate" or (barrier and climbs)):
                        continue
                if far[place := space[1] * width + space[0]] == _NO_WAY:
                    far[place] = min(steps, _NO_WAY - 1)
                    heappush(edge, (steps, space))

    def __getitem__(self, space: Space) -> int:
        return self._far[space[1] * self._width + space[0]] if space in self._spaces else _NO_WAY

    def leads_from(self, space: Space) -> bool:
        return self[space] < _NO_WAY

    def path(self, start: Space, most: int) -> list[Space]:
        """Its next spaces, up to the first wall or gate and including it."""
        found: list[Space] = []
        while len(found) < most and self[start]:
            found.append(start := min(around(start), key=self.__getitem__))
            if self._spaces[start].barrier:
                break
        return found


def climbs(piece: Piece) -> bool:
    """A unit with a ram makes for the gate."""
    return "foot" in piece.stats.tags and not any(gear.battering for gear in piece.gear)


def route(fray: Fray, piece: Piece, goal: Space) -> Route:
    known, key = _KNOWN.setdefault(fray.ground, {}), (piece.stats.gait, climbs(piece), goal)
    if key not in known:
        if len(known) >= _MOST_KEPT:
            known.clear()
        known[key] = Route(fray.ground, fray.battle.field.width, *key)
    return known[key]


def is_open(fray: Fray, piece: Piece, goal: Space) -> bool:
    """Whether a unit can walk to a space, with no wall or gate to storm."""
    way, spaces = route(fray, piece, goal), fray.ground.spaces
    start = piece.now.at
    if not (start and way.leads_from(start)):
        return False
    return not any(spaces[space].barrier for space in way.path(start, len(spaces)))


def barrier_ahead(fray: Fray, piece: Piece, goal: Space) -> Space | None:
    """The wall or gate, next to a unit, that it should storm to reach a space."""
    start, spaces = piece.now.at, fray.ground.spaces
    if not start or piece.stats.gait.holds or piece.stats.gait.sails or spaces[start].barrier:
        return None
    if not (near := [s for s in around(start) if s in spaces and spaces[s].barrier]):
        return None
    way = route(fray, piece, goal)
    best = min(near, key=way.__getitem__)
    is_quicker = way[best] + STORMING // 2 < way[start] or best == goal
    return best if is_quicker and (climbs(piece) or spaces[best].barrier == "gate") else None


def step_towards(fray: Fray, piece: Piece, goal: Space, stop: int = 1) -> Space | None:
    """Where one Move should end, on the way to being `stop` spaces from a goal, or on it."""
    start, passable = fray.where(piece), fray.ground.open_to(piece.stats.gait)
    if start is None or start == goal:
        return None
    straight, most = ground.line(start, goal), moving.sprint(fray, piece)
    if all(space in passable for space in straight):
        for space in reversed(straight[: max(min(len(straight) - stop, most), 0)]):
            if moving.can_sprint(fray, piece, space):
                return space
        return moving.towards(fray, piece, goal)
    way = route(fray, piece, goal)
    if not any(map(way.leads_from, (start, *around(start)))):
        return moving.towards(fray, piece, goal)
    path = way.path(start, most)
    if stop > 1:
        path = path[: next((n for n, s in enumerate(path, 1) if distance(s, goal) <= stop), most)]
    ahead = [*reversed(path), *(s for space in path[-2:] for s in around(space))]

    def far(space: Space) -> int:
        """The foot of a wall is better than a place in the queue."""
        spaces = fray.ground.spaces
        is_at_wall = any(s in spaces and spaces[s].barrier for s in around(space))
        return way[space] - 3 * bool(stop and is_at_wall)

    sprints = (s for s in sorted(ahead, key=way.__getitem__) if moving.can_sprint(fray, piece, s))
    best = min(
        (*moving.walks(fray, piece), *filter(None, [next(sprints, None)])), key=far, default=None
    )
    is_stranded = start not in passable
    return best if best and (is_stranded or far(best) < far(start)) else None
