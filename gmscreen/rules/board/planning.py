"""What sending a figure to a square would mean, or the rule against it."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from gmscreen.rules.board import doors, reach, striking, turns
from gmscreen.rules.board.dungeon import CLOSED_DOOR, SECRET_DOOR, WALL, Square
from gmscreen.rules.board.position import Board
from gmscreen.rules.board.reach import Route, Routes
from gmscreen.rules.board.squares import sides
from gmscreen.text import Message, msg

# Whom a figure fights when it walks up to a door.
_NOBODY = "-"


class Plan(NamedTuple):
    """A move. It may end by opening a `door`, in a `charge`, or turned to a `foe` to fight.

    With a `rule` against it, the GM can still force it: along the route if there is one, and
    else straight onto the goal.
    """

    combatant_id: str
    goal: Square
    route: Route | None
    quietly: bool = False
    door: Square | None = None
    foe: str = ""
    charge: bool = False
    rule: Message | None = None

    @property
    def cost(self) -> int:
        opening = doors.opening_cost(self.quietly) if self.door else 0
        return (self.route.cost if self.route else 0) + opening


class Moves:
    """One figure's choices on one board. Keep it while the pointer roams, as it searches once."""

    def __init__(self, board: Board, combatant_id: str, *, quietly: bool = False) -> None:
        self.board, self.combatant_id, self.quietly = board, combatant_id, quietly
        self._routes = reach.this_turn(board, combatant_id, quietly=quietly)
        self._name = board.fight.combatants[combatant_id].name

    @cached_property
    def reach(self) -> dict[Square, int]:
        """The cost of each square within one move, even while exploring."""
        if not turns.is_exploring(self.board):
            return self._routes.costs()
        budget = turns.movement_left(self.board, self.combatant_id)
        return Routes(self.board, self.combatant_id, budget, quietly=self.quietly).costs()

    @cached_property
    def charges(self) -> dict[Square, list[str]]:
        return striking.charges(self._routes)

    def plan(self, goal: Square, *, thorough: bool = True) -> Plan:
        """The move to a square. Only if `thorough` does it cost one beyond this turn's reach."""
        plan = self._towards(goal, self._routes)
        rule = turns.cannot_move(self.board, self.combatant_id) or self._barred(goal)
        if plan.route and not rule and goal in self.charges:
            return min((self._charge(goal, target) for target in self.charges[goal]), key=_risk)
        if plan.route:
            return plan._replace(foe=plan.route.engaged, rule=rule)
        if thorough and not turns.is_exploring(self.board):
            anywhere = Routes(
                self.board, self.combatant_id, None, quietly=self.quietly, heedless=True
            )
            plan = self._towards(goal, anywhere)
            return plan._replace(
                rule=rule or (self._too_far(plan.cost) if plan.route else self._no_way())
            )
        return plan._replace(rule=rule or (self._no_way() if thorough else self._beyond()))

    def charge(self, target_id: str) -> Plan | None:
        """The safest charge at the target that this turn allows."""
        ends = (square for square, foes in self.charges.items() if target_id in foes)
        return self._safest(self._charge(end, target_id) for end in ends)

    def approach(self, target_id: str) -> Plan | None:
        """The safest move of this turn that ends with the target in reach of a melee weapon."""
        board = self.board
        if turns.has_attacked(board, self.combatant_id):
            return None
        arm = striking.longest_arm(board, self.combatant_id)
        ends = (
            s
            for s in striking.posts_for(board, self.combatant_id, target_id, arm)
            if s in self.reach
        )
        return self._safest(
            self._charge(end, target_id)
            if target_id in self.charges.get(end, ())
            else Plan(
                self.combatant_id, end, self._routes.to(end, target_id), self.quietly, foe=target_id
            )
            for end in ends
        )

    def stopping(self, plan: Plan) -> Plan:
        """The move cut short before it provokes its first free attack, so as to stop and fight.

        It has no `foe` if that leaves nowhere to strike from.
        """
        assert plan.route
        board, path = self.board, plan.route.squares
        foe, stop = plan.route.provoked[0]
        arm = striking.longest_arm(board, self.combatant_id)
        posts = striking.posts_for(board, self.combatant_id, foe, arm)
        path = path[: path.index(stop) + 1]
        onward = [(*path, s) for s in sides(stop) if s in posts and s in self.reach]
        shorter = (path[:length] for length in range(len(path), 0, -1))
        for squares in (*([path] if stop in posts else []), *onward, *shorter):
            route = self._routes.along(squares, foe)
            is_free = self._routes.can_stop(route.end)
            if is_free and not route.provoked and route.cost <= self._routes.budget:
                break
        if route.end not in posts:
            return Plan(self.combatant_id, route.end, route, self.quietly)
        is_charge = foe in self.charges.get(route.end, ())
        return Plan(self.combatant_id, route.end, route, self.quietly, foe=foe, charge=is_charge)

    def _charge(self, end: Square, target_id: str) -> Plan:
        key, quietly = self.combatant_id, self.quietly
        rush = reach.this_turn(self.board, key, quietly=quietly, charging=target_id)
        return Plan(key, end, rush.to(end, target_id), quietly, foe=target_id, charge=True)

    def _safest(self, plans: Iterable[Plan]) -> Plan | None:
        if turns.cannot_move(self.board, self.combatant_id):
            return None
        return min(plans, key=_risk, default=None)

    def _towards(self, goal: Square, routes: Routes) -> Plan:
        """The walk to a square. It stops to open a closed door, but not on a friend's square."""
        plan = Plan(self.combatant_id, goal, None, self.quietly)
        if self.board.at(goal) != CLOSED_DOOR:
            return plan._replace(route=routes.to(goal))
        beside = (at for s in sides(goal) for at in self.board.stances(self.combatant_id, s))
        stops = [s for s in dict.fromkeys(beside) if routes.can_stop(s)]
        walks = (routes.to(stop, _NOBODY) for stop in stops)
        ways = [plan._replace(route=route, door=goal) for route in walks if route]
        ways = [w for w in ways if w.route and goal not in w.route.squares]
        through = routes.to(goal)
        if through and through.cost and through.squares[-2] not in stops:
            ways.append(plan._replace(route=through))
        return min((way for way in ways if way.cost <= routes.budget), key=_risk, default=plan)

    def _barred(self, goal: Square) -> Message | None:
        if self.board.at(goal) == CLOSED_DOOR:
            return doors.cannot_work(self.board, self.combatant_id, goal)
        return barred(self.board, self.combatant_id, goal)

    def _beyond(self) -> Message:
        if turns.is_exploring(self.board):
            return self._no_way()
        left = turns.movement_left(self.board, self.combatant_id)
        return msg("Out of reach: {name} has {left} of movement left.", name=self._name, left=left)

    def _too_far(self, needed: int) -> Message:
        return msg(
            "With no diagonal steps that takes {needed} of movement, and {name} has {left} left.",
            needed=needed,
            name=self._name,
            left=turns.movement_left(self.board, self.combatant_id),
        )

    def _no_way(self) -> Message:
        return msg(
            "There is no way there: walls, foes and doors that {name} can't open are in the way.",
            name=self._name,
        )


def _risk(plan: Plan) -> tuple[int, int]:
    return len(plan.route.provoked) if plan.route else 0, plan.cost


def barred(board: Board, combatant_id: str, square: Square) -> Message | None:
    """Why a figure can't stand on a square, however it gets there."""
    rules = (_barred(board, combatant_id, each) for each in board.under(combatant_id, square))
    return next(filter(None, rules), None)


def _barred(board: Board, combatant_id: str, square: Square) -> Message | None:
    mover = board.fight.combatants[combatant_id]
    if board.at(square) == SECRET_DOOR:
        return msg("A secret door is a wall until it is found.")
    if board.at(square) == WALL:
        return msg("Nobody can stand in a wall.")
    if board.at(square) == CLOSED_DOOR:
        return msg("The door is closed.")
    holder = board.occupants.get(square) or board.lurking.get(square)
    if holder is None or holder is mover:
        return None
    if holder.side == mover.side or holder.is_neutral:
        return msg(
            "{name} is there: a figure passes through friends, but can't stop on them.",
            name=holder.name,
        )
    return msg("{name} is there, and foes block the way.", name=holder.name)
