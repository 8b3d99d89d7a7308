"""How a unit would get at a garrison: where it stands, what it climbs, and how long it takes."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from gmscreen.rules.chronicle.battle import deeds, moving, routes, strikes
from gmscreen.rules.chronicle.battle.fray import BARRIER_STRENGTH, Fray
from gmscreen.rules.chronicle.battle.ground import around, distance
from gmscreen.rules.chronicle.battle.pieces import Piece
from gmscreen.rules.chronicle.battle.state import Space

# An assault that would take more rounds than this, besides the march, is not tried.
HOPELESS = 20


class Assault(NamedTuple):
    """It stands at `post` to storm `barrier`. With neither, it just makes for the enemy."""

    rounds: float
    foe: Piece
    post: Space | None = None
    barrier: Space | None = None


def assaults(
    fray: Fray, piece: Piece, foe: Piece, fighting: float, *, waits: bool = False
) -> Iterator[Assault]:
    """Each way to an enemy in a stronghold that the unit would beat in `fighting` rounds.

    One that `waits` also counts the posts at which a friend stands now.
    """
    start, goal, spaces = piece.now.at, foe.now.at, fray.ground.spaces
    if fighting > HOPELESS:
        return
    if not (start and goal):
        yield Assault(fighting, foe)
        return
    is_inside, speed = start in fray.ground.works, max(moving.pace(fray, piece), 1) * 2
    if not spaces[goal].barrier:
        is_open = is_inside or routes.is_open(fray, piece, goal)
        entry = 0 if is_open else _rounds_to_pass(fray, piece)
        if entry + fighting <= HOPELESS:
            yield Assault(entry + fighting + distance(start, goal) / speed, foe)
        return
    entry, passable = _rounds_to_pass(fray, piece), fray.ground.open_to(piece.stats.gait)
    beside = (s for s in around(goal) if s in spaces and s not in fray.occupied)
    walls = [goal, *(s for s in beside if spaces[s].barrier)] if routes.climbs(piece) else []
    for wall in walls or [goal] * (spaces[goal].barrier == "gate"):
        for post in (each for each in around(wall) if each in passable):
            rounds = fighting + (0 if post == start and piece.now.is_up else entry)
            is_parted = (post in fray.ground.works) != is_inside and not fray.ground.breached
            other = fray.occupied.get(post, piece)
            is_free = other is piece or (waits and other.side == piece.side)
            if rounds <= HOPELESS and is_free and (spaces[start].barrier or not is_parted):
                march = 1 + distance(start, post) / speed if post != start else 0
                yield Assault(rounds + march + (wall != goal) / 2, foe, post, wall)


def _rounds_to_pass(fray: Fray, piece: Piece) -> float:
    """How long it takes, on average, to climb a wall or, if it can't, to break a gate."""
    climbs, attempt = routes.climbs(piece), fray.attempt(piece, "athletics")
    if climbs and any(gear.climbs for gear in piece.gear):
        return 1
    for gear in piece.gear:
        attempt = attempt.with_dice(gear.name, gear.climbing if climbs else gear.battering)
    hits = strikes.grades(attempt.expression, deeds.AGAINST_WORKS, fray.context.rules)[2:]
    rate = sum(hits) if climbs else sum(n * p for n, p in enumerate(hits, 1)) / BARRIER_STRENGTH
    return 1 / rate if rate else inf


def way_out(fray: Fray, piece: Piece) -> Space | None:
    """Where a unit that can do nothing at the foot of a wall goes, to make room for another."""
    start, spaces = fray.where(piece), fray.ground.spaces

    def is_post(space: Space) -> bool:
        return any(s in spaces and spaces[s].barrier for s in around(space))

    if not (start and is_post(start)):
        return None
    clear = (space for space in moving.walks(fray, piece) if not is_post(space))
    return max(clear, key=lambda space: distance(space, start), default=None)
