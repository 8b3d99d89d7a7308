"""Degrees of success, as a fight, an intrigue and a joust all count them."""

from collections.abc import Iterable
from functools import lru_cache

from gmscreen.rules.combat.chances import judged
from gmscreen.rules.dice import Expression, HouseRules, Verdict
from gmscreen.rules.dice.distribution import Distribution
from gmscreen.rules.dice.verdict import MAX_DEGREES
from gmscreen.rules.events import Modifier
from gmscreen.text import nmsg


def times_degrees(base: int, degrees: int) -> Modifier:
    label = nmsg("({base} × {n} degree)", "({base} × {n} degrees)", degrees, base=base)
    return Modifier(label, base * degrees)


def degrees_of(results: Iterable[tuple[Verdict, float]]) -> Distribution:
    """The chance of each number of degrees, where 0 is a failure."""
    chances = [0.0] * (MAX_DEGREES + 1)
    for verdict, chance in results:
        chances[verdict.degrees] += chance
    # As shares of the whole, so that what is certain is exactly 1 despite rounding.
    return Distribution(0, tuple(chance / sum(chances) for chance in chances))


@lru_cache(maxsize=512)
def degrees_against(dice: Expression, difficulty: int, rules: HouseRules) -> Distribution:
    return degrees_of(judged(dice, difficulty, rules))
