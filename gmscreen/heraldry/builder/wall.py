"""Walls of whole arms to pick from."""

import random
from collections.abc import Sequence
from functools import partial

from gmscreen.heraldry.arms import Arms
from gmscreen.heraldry.builder.options import Option
from gmscreen.heraldry.generator.rerolling import variation
from gmscreen.heraldry.generator.rolling import banner_arms, random_arms

WALL_SIZE = 100
_TRIES_FOR_A_VARIATION = 6


def wall(kind: str, arms: Arms, taken: Sequence[Arms], chance: random.Random) -> list[Option]:
    """`kind` is "random", "similar" or "banner". Each is rolled when first seen."""
    made: dict[int, Arms] = {}

    def roll(others: Sequence[Arms]) -> Arms:
        if kind == "banner":
            return banner_arms(arms, chance, others)
        if kind == "similar":
            return _similar(arms, chance, others)
        return random_arms(chance, others)

    def make(place: int) -> Arms:
        if place not in made:
            made[place] = arms.evolve(field=roll([*taken, *made.values()]).field)
        return made[place]

    return [Option("", partial(make, place)) for place in range(WALL_SIZE)]


def _similar(arms: Arms, chance: random.Random, others: Sequence[Arms]) -> Arms:
    """One step away if that gives something new, and else further."""
    fields, found = {other.field for other in others}, arms
    for attempt in range(2 * _TRIES_FOR_A_VARIATION):
        found = variation(arms if attempt < _TRIES_FOR_A_VARIATION else found, chance)
        if found.field not in fields:
            break
    return found
