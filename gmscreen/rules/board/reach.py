"""Where a figure can go, by which path, and whose free attack that provokes."""

from collections.abc import Iterator
from functools import cached_property
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from gmscreen.rules.board import turns
from gmscreen.rules.board.dungeon import CLOSED_DOOR, SECRET_DOOR, WALL, Square
from gmscreen.rules.board.position import SOLID, Board
from gmscreen.rules.board.roaming import Roaming
from gmscreen.rules.board.squares import WAYS, around, sides, steps_between

STEP, OPEN_LOUDLY, OPEN_QUIETLY, CLOSE = 1, 1, 2, 1
# A path opens any number of doors sooner than take one more blow.
_BLOW_RISK, _DOOR_RISK = 1000, 1


class Route(NamedTuple):
    """A path, from the figure's own square. `provoked` has each enemy, and where it strikes.

    `engaged` is the enemy who lets the last step pass, as it is taken to fight that enemy.
    """

    squares: tuple[Square, ...]
    cost: int
    doors: tuple[Square, ...] = ()
    provoked: tuple[tuple[str, Square], ...] = ()
    engaged: str = ""

    @property
    def end(self) -> Square:
        return self.squares[-1]


class _Trail(NamedTuple):
    at: Square
    cost: int
    provoked: frozenset[str]
    before: "_Trail | None"


def zone(board: Board, square: Square) -> list[Square]:
    """The squares that an enemy here controls."""
    return [near for near in around(square) if not board.is_pinched(square, near)]


def may_work(board: Board, combatant_id: str, door: Square) -> bool:
    """Whether they can work a door: an enemy only if intelligent, and a hero has opened it."""
    if board.fight.combatants[combatant_id].side == "party":
        return True
    return door in board.delve.breached and board.profile(combatant_id).intelligent


class Routes:
    """A figure's paths within a budget, or within none. It searches only as far as it is asked.

    The search is in order of risk and then of cost, and goes back to a square only to get there
    cheaper. So a square's first trail is its safest, and its last the cheapest. A `heedless` one,
    as every enemy's is, weighs cost alone.
    """

    def __init__(
        self,
        board: Board,
        combatant_id: str,
        budget: int | None,
        *,
        quietly: bool = False,
        charging: str = "",
        heedless: bool = False,
    ) -> None:
        self.board, self.combatant_id, self.quietly = board, combatant_id, quietly
        self.start = board.token(combatant_id).at
        self.budget = inf if budget is None else budget
        side = board.fight.combatants[combatant_id].side
        self._is_hero = side == "party"
        self._is_wary = self._is_hero and not heedless
        self._foes = board.foes_of(combatant_id)
        self._blocked = {*self._foes, *(s for s, f in board.lurking.items() if f.side != side)}
        self._is_large = board.token(combatant_id).is_large
        self._entry = STEP + (OPEN_QUIETLY if quietly else OPEN_LOUDLY)
        self._zones = self._controlled({charging, *turns.move_of(board, combatant_id).provoked})
        self._trails: dict[Square, list[_Trail]] = {}
        self._costs: dict[Square, int] = {}
        self._search = self._explore()

    def costs(self) -> dict[Square, int]:
        """The squares where the move can end, other than its start, each at its least cost."""
        for _ in self._search:
            pass
        return {
            s: t[-1].cost for s, t in self._trails.items() if s != self.start and self.can_stop(s)
        }

    def can_stop(self, square: Square) -> bool:
        if self._is_large:
            return not self.board.is_taken(self.combatant_id, square)
        return square == self.start or not self.board.name_at(square)

    def can_enter(self, square: Square) -> bool:
        return self._cost_into(square) > 0

    def nearest_first(self) -> Iterator[tuple[Square, int]]:
        """Every square on the way, free or not. Only a heedless search is in order of cost."""
        yield from [(square, trails[0].cost) for square, trails in self._trails.items()]
        for trail in self._search:
            yield trail.at, trail.cost

    def to(self, goal: Square, fighting: str = "") -> Route | None:
        """The path with the fewest free attacks, then the fewest doors, then the least cost."""
        if goal == self.start:
            return Route((goal,), 0)
        if not self.can_enter(goal) or steps_between(self.start, goal) > self.budget:
            return None
        if self.budget == inf and self._is_wary and not (self._zones or self._is_large):
            path = self._roaming.path_to(goal)
            return self.along(path) if path else None
        while goal not in self._trails:
            if next(self._search, None) is None:
                return None
        if not (self._zones and self._is_wary):
            return self.along(_unwound(self._trails[goal][0]))
        # The search charges for every step, but the last may be one that is excused.
        if self.budget < inf:
            self.costs()
        befores = [self._trails[goal][0].before]
        befores += [trail for side in sides(goal) for trail in self._trails.get(side, ())]
        paths = (_unwound(before) for before in befores)
        routes = (self.along((*path, goal), fighting) for path in paths if goal not in path)
        return min(
            (route for route in routes if route.cost <= self.budget),
            key=lambda route: (len(route.provoked), len(route.doors), route.cost),
        )

    def along(self, squares: tuple[Square, ...], fighting: str = "") -> Route:
        """The route over these squares. A step that starts in a zone provokes, once an enemy.

        One is excused: the last, from a corner to a side of the one enemy whom it goes to fight.
        That is any, unless it is set on `fighting` someone.
        """
        provoked: dict[str, Square] = {}
        for square in squares[:-1]:
            for enemy_id in self._zones.get(square, ()):
                provoked.setdefault(enemy_id, square)
        last = (key for key, square in provoked.items() if square == squares[-2])
        beside = (key for key in last if self._is_beside(squares[-1], key))
        engaged = next((key for key in beside if fighting in ("", key)), "")
        provoked.pop(engaged, None)
        doors = tuple(s for s in squares[1:] if self.board.at(s) == CLOSED_DOOR)
        cost = sum(map(self._cost_into, squares[1:]))
        return Route(squares, cost, doors, tuple(provoked.items()), engaged)

    def _is_beside(self, at: Square, enemy_id: str) -> bool:
        own, theirs = self.board.under(self.combatant_id, at), self.board.token(enemy_id).squares
        return any(steps_between(one, other) == 1 for one in own for other in theirs)

    @cached_property
    def _roaming(self) -> Roaming:
        return Roaming(self.board, self.start, self._blocked)

    def _controlled(self, spared: set[str]) -> dict[Square, tuple[str, ...]]:
        """The enemies who control each square. Empty for an enemy's move, or while exploring."""
        zones: dict[Square, tuple[str, ...]] = {}
        if not self._is_hero or (self.budget == inf and turns.is_exploring(self.board)):
            return zones
        board, key = self.board, self.combatant_id
        for square, enemy in board.threats.items():
            if board.overlooks(enemy, board.fight.combatants[key]):
                continue
            if steps_between(square, self.start) <= self.budget + 4 and enemy.id not in spared:
                controlled = zone(board, square)
                if self._is_large:
                    controlled = [at for near in controlled for at in board.stances(key, near)]
                for near in controlled:
                    if enemy.id not in zones.get(near, ()):
                        zones[near] = (*zones.get(near, ()), enemy.id)
        return zones

    def _cost_into(self, square: Square) -> int:
        """The movement that it takes to enter a square, or 0 if there is no way in."""
        if self._is_large:
            under = self.board.under(self.combatant_id, square)
            return STEP * all(
                self.board.at(s) not in SOLID and s not in self._blocked for s in under
            )
        symbol = self.board.at(square)
        if symbol in (WALL, SECRET_DOOR) or square in self._blocked:
            return 0
        if symbol == CLOSED_DOOR:
            return self._entry if may_work(self.board, self.combatant_id, square) else 0
        return STEP

    def _explore(self) -> Iterator[_Trail]:
        trails, costs, budget = self._trails, self._costs, self.budget
        zones, door_risk = (self._zones, _DOOR_RISK) if self._is_wary else ({}, 0)
        # Of two paths that are as good, the one with fewer bends looks more like a walk.
        queue = [(0, 0, 0, 0, (0, 0), _Trail(self.start, 0, frozenset(), None))]
        queued: dict[Square, tuple[int, int, int]] = {}
        count = 0
        while queue:
            risk, cost, bends, _, heading, trail = heappop(queue)
            (x, y), provoked = trail.at, trail.provoked
            if trail.at in trails and trails[trail.at][-1].cost <= cost:
                continue
            trails.setdefault(trail.at, []).append(trail)
            yield trail
            if trail.at in zones:
                provoked = provoked.union(zones[trail.at])
                risk += _BLOW_RISK * (len(provoked) - len(trail.provoked))
            for way in WAYS:
                square = (x + way[0], y + way[1])
                if square in trails and trails[square][-1].cost <= cost + STEP:
                    continue
                if (step := costs.get(square)) is None:
                    step = costs[square] = self._cost_into(square)
                if not step or cost + step > budget:
                    continue
                rank = (risk + door_risk * (step > STEP), cost + step, bends + (way != heading))
                rival = queued.get(square)
                if rival is None or rank < rival or rank[1] < rival[1]:
                    queued[square], count = rank, count + 1
                    onward = _Trail(square, cost + step, provoked, trail)
                    heappush(queue, (*rank, count, way, onward))


def this_turn(board: Board, combatant_id: str, *, quietly: bool, charging: str = "") -> Routes:
    """A figure's paths with what is left of its movement, or with no limit while exploring."""
    budget = None if turns.is_exploring(board) else turns.movement_left(board, combatant_id)
    return Routes(board, combatant_id, budget, quietly=quietly, charging=charging)


def _unwound(trail: _Trail | None) -> tuple[Square, ...]:
    squares = []
    while trail:
        squares.append(trail.at)
        trail = trail.before
    return tuple(reversed(squares))
