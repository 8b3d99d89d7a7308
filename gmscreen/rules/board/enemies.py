"""What an enemy does on its turn, by the rules. The GM accepts it or plays it otherwise."""

import random
from collections.abc import Collection, Iterable
from functools import partial
from itertools import islice
from typing import NamedTuple

from gmscreen.rules.board import areas, reach, striking, turns, walking
from gmscreen.rules.board.dungeon import Square
from gmscreen.rules.board.planning import Plan
from gmscreen.rules.board.position import Board, Means
from gmscreen.rules.board.reach import Route, Routes
from gmscreen.rules.board.squares import LINES, steps_between
from gmscreen.rules.combat import Combatant, Request, acting, helpless
from gmscreen.rules.combat.action_odds import BARE_HANDS
from gmscreen.rules.combat.board_rules import Reach
from gmscreen.rules.dice import DiceSource, Expression, Pool, Purpose, RandomDice
from gmscreen.rules.events import Event, Working
from gmscreen.text import Message, Text, msg

_TIE_DIE = 6


class Proposal(NamedTuple):
    """An enemy's turn. `attack` is None if out of reach; `tie` reports a die that chose whom.

    One that is routed may end its move by `giving_up`: it surrenders, or leaves the map.
    """

    enemy_id: str
    route: Route
    reason: Text
    target_id: str = ""
    attack: Request | None = None
    tie: Event | None = None
    giving_up: Request | None = None


class _Aim(NamedTuple):
    """The heroes who are nearest, each with the square from which to strike."""

    distance: int
    posts: dict[str, Square]
    way: Reach
    is_crowded: bool = False


def steady_dice(board: Board, enemy_id: str) -> DiceSource:
    """Dice that fall the same all through a turn, so that the die shown is the die played."""
    initiative = board.fight.combatants[enemy_id].initiative
    seed = f"{initiative.draw if initiative else enemy_id}:{board.fight.tracker.round}"
    return RandomDice(random.Random(seed))


def propose(board: Board, enemy_id: str, dice: DiceSource) -> Proposal:
    routes, profile = Routes(board, enemy_id, None), board.profile(enemy_id)
    stay, left = Route((routes.start,), 0), turns.movement_left(board, enemy_id)
    if cause := helpless.cause(enemy := board.fight.combatants[enemy_id]):
        return Proposal(enemy_id, stay, cause.label.of(enemy.gender))
    if enemy.is_neutral:
        return Proposal(enemy_id, stay, msg("It is neutral"))
    if profile.flees:
        return _flight(board, stay, left, enemy_id)
    if profile.holds_back:
        return Proposal(enemy_id, stay, msg("It will not attack"))
    if turns.has_attacked(board, enemy_id):
        return Proposal(enemy_id, stay, msg("It has made its attack"))
    heroes = {s: c for s, c in board.foes_of(enemy_id).items() if not board.overlooks(enemy, c)}
    if heroes and (casting := _casting(routes, heroes, left)):
        return casting
    zone = (s for at in board.token(enemy_id).squares for s in reach.zone(board, at))
    engaged = {s: heroes[s] for s in zone if s in heroes}
    kept = {s: hero for s, hero in engaged.items() if hero.id == board.token(enemy_id).opponent}
    choices = (
        (kept, msg("It keeps its opponent")),
        (engaged, msg("It is engaged")),
        (heroes, msg("It goes for whoever is nearest")),
    )
    for among, reason in choices:
        is_last = among is heroes
        aim = _aim(routes, among, left, is_engaged=not is_last) if among else None
        if aim and (is_last or (aim.distance <= left and not aim.is_crowded)):
            return _proposal(routes, aim, left, reason, dice)
    return Proposal(enemy_id, stay, msg("It can reach no hero"))


def play(board: Board, proposal: Proposal, means: Means) -> Board:
    enemy_id, route = proposal.enemy_id, proposal.route
    if proposal.tie:
        board = board.telling(proposal.tie)
    board = walking.go(board, Plan(enemy_id, route.end, route), means)
    if proposal.giving_up:
        return board.after(acting.perform(board.fight, proposal.giving_up, means.contexts["enemy"]))
    if proposal.attack and board.token(enemy_id).at == route.end:
        board = striking.squared_up(board, proposal.attack)
        return board.after(acting.perform(board.fight, proposal.attack, means.contexts["enemy"]))
    return board


def _casting(routes: Routes, heroes: dict[Square, Combatant], left: int) -> Proposal | None:
    """Its best spell from where it stands, or else from the nearest line of fire or hero's side."""
    board, enemy_id = routes.board, routes.combatant_id
    reason = msg("It has a spell that is worth more than its weapons")

    def from_the_end_of(route: Route) -> Proposal | None:
        there = board.with_token(enemy_id, at=route.end)
        request = board.rules.best_power(there.fight, enemy_id, partial(areas.placed, there))
        if request is None:
            return None
        is_a_spell = acting.action_of(request.action, board.system).powers
        why = reason if is_a_spell else msg("It is worth more than its weapons")
        return Proposal(enemy_id, route, why, request.target or "", request)

    if not board.system.has_powers(board.fight.combatants[enemy_id]):
        return None
    here = from_the_end_of(Route((routes.start,), 0))
    if here or not board.rules.best_power(board.fight, enemy_id, None):
        return here
    ways: tuple[Reach, ...] = ("shot", "front")
    for way in ways:
        aim = _nearest(routes, heroes, way, left)
        route = routes.to(next(iter(aim.posts.values()))) if aim and not aim.is_crowded else None
        if route and route.cost and not route.doors and (moved := from_the_end_of(route)):
            return moved
    return None


def _aim(
    routes: Routes, heroes: dict[Square, Combatant], left: int, *, is_engaged: bool
) -> _Aim | None:
    """Whom to go for: with the favourite weapon that can strike now, or else the nearest one."""
    board, enemy_id = routes.board, routes.combatant_id
    carried = list(board.profile(enemy_id).weapons)
    melee = striking.longest_arm(board, enemy_id)
    ways: list[Reach] = [melee]
    if "shot" in carried:
        is_armed = board.profile(enemy_id).weapons.get(melee) != BARE_HANDS
        ways.insert(int((is_engaged and is_armed) or carried[0] != "shot"), "shot")
    aims = []
    for way in ways:
        if aim := _nearest(routes, heroes, way, left if is_engaged else None):
            if aim.distance <= left and not aim.is_crowded:
                return aim
            aims.append(aim)
    return min(aims, key=lambda aim: (aim.is_crowded, aim.distance), default=None)


def _nearest(
    routes: Routes, heroes: dict[Square, Combatant], way: Reach, limit: int | None
) -> _Aim | None:
    """The heroes nearest on foot. Where friends hold every post, it queues behind the nearest."""
    posts: dict[Square, list[str]] = {}
    for square, hero in heroes.items():
        for post in _posts(routes, square, way):
            posts.setdefault(post, []).append(hero.id)
    held = {post for post in posts if not routes.can_stop(post)}
    best: dict[bool, _Aim] = {}
    for square, cost in routes.nearest_first():
        done = best.get(len(held) == len(posts))
        if (done and cost > done.distance) or (limit is not None and cost > limit):
            break
        if square in posts:
            aim = best.setdefault(square in held, _Aim(cost, {}, way, square in held))
            for hero_id in posts[square] if cost == aim.distance else ():
                aim.posts.setdefault(hero_id, square)
    return best.get(False) or best.get(True)


def _posts(routes: Routes, hero: Square, way: Reach) -> Iterable[Square]:
    board, key = routes.board, routes.combatant_id
    if way != "shot":
        places = (
            at for post in striking.posts(board, hero, way) for at in board.stances(key, post)
        )
        yield from filter(routes.can_enter, places)
        return
    own = board.token(key).squares
    for direction in LINES:
        for square in islice(striking.line(board, hero, direction), board.profile(key).farthest):
            if square not in own and (square in board.standing or square in board.lurking):
                break
            yield from board.stances(key, square) if own[1:] else (square,)


def _proposal(routes: Routes, aim: _Aim, left: int, reason: Message, dice: DiceSource) -> Proposal:
    board, enemy_id = routes.board, routes.combatant_id
    target_id, tie = _tie_broken(board, enemy_id, aim.posts, dice)
    whole = routes.to(aim.posts[target_id])
    assert whole
    squares = whole.squares[: left + 1]
    while len(squares) > 1 and (
        not routes.can_stop(squares[-1]) or routes.along(squares).cost > left
    ):
        squares = squares[:-1]
    attack = None
    if squares == whole.squares:
        weapon = board.profile(enemy_id).weapons[aim.way]
        attack = board.rules.request("every", enemy_id, target_id, weapon)
    return Proposal(enemy_id, routes.along(squares), reason, target_id, attack, tie)


def _tie_broken(
    board: Board, enemy_id: str, nearest: Collection[str], dice: DiceSource
) -> tuple[str, Event | None]:
    """Picks one of the nearest heroes by a die. Two or three share an ordinary die's faces."""
    tied = [hero for hero in board.fight.in_order() if hero.id in nearest]
    if len(tied) == 1:
        return tied[0].id, None
    each = _TIE_DIE // len(tied) if _TIE_DIE % len(tied) == 0 else 1
    die = Expression((Pool(1, each * len(tied)),))
    ends = ((hero, each * number) for number, hero in enumerate(tied, 1))
    shares = tuple(f"{f'{end - each + 1}–' * (each > 1)}{end} {hero.name}" for hero, end in ends)
    label = msg("Tie-break ({shares})", shares=shares)
    roll = dice.roll(die, Purpose("tie", label))
    chosen = tied[min(max(roll.total - 1, 0) // each, len(tied) - 1)]
    message = msg("{tie}: {face} on {die}", tie=label, face=roll.total, die=str(die))
    about = (enemy_id, *(hero.id for hero in tied))
    return chosen.id, Event(message, (Working(msg("Dice"), roll),), about=about)


def _flight(board: Board, stay: Route, left: int, enemy_id: str) -> Proposal:
    """One that is routed leaves the map once out of sight, and surrenders if it is cornered."""
    route = _away(board, enemy_id, left) or stay
    is_seen = any(square in board.sight for square in board.token(enemy_id).squares)
    if not is_seen and (escape := board.rules.giving_up(board.fight, enemy_id, is_cornered=False)):
        return Proposal(enemy_id, stay, msg("Out of sight, it leaves the map"), giving_up=escape)
    is_cornered = left and route.end == stay.end and board.profile(enemy_id).intelligent
    if is_cornered and (plea := board.rules.giving_up(board.fight, enemy_id, is_cornered=True)):
        return Proposal(enemy_id, stay, msg("Cornered, it surrenders"), giving_up=plea)
    return Proposal(enemy_id, route, msg("It flees"))


def _away(board: Board, enemy_id: str, left: int) -> Route | None:
    routes, heroes = Routes(board, enemy_id, left), board.foes_of(enemy_id)

    def safety(square: Square) -> int:
        return min((steps_between(square, hero) for hero in heroes), default=0)

    return routes.to(max((routes.start, *routes.costs()), key=safety))
