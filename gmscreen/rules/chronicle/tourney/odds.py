"""The exact odds of a pass and of a joust, from the same numbers that resolve them.

A joust's odds suppose that both keep their tactics, and that neither takes an injury or a wound.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import product
from typing import NamedTuple, TypeAlias

from gmscreen.rules.chronicle.degrees import degrees_against
from gmscreen.rules.chronicle.tourney import lances
from gmscreen.rules.chronicle.tourney.joust import (
    BREATH_DIFFICULTY,
    MOST_PASSES,
    SIDES,
    Lists,
    can_ride,
    last_standing,
)
from gmscreen.rules.chronicle.tourney.state import Tactic
from gmscreen.rules.dice import DiceError, Expression, HouseRules
from gmscreen.text import msg

# How many pairs of states a joust's odds may go through, for knights of outlandish Health.
_MOST_STATES = 1500
# With no judges: the chance that is too small to follow, and the pairs of states followed in all.
_NEGLIGIBLE, _MOST_STEPS = 1e-7, 20_000
_TOO_TOUGH = msg("These knights are too tough for exact odds.")
# A knight's damage and temporary hit points.
_State: TypeAlias = tuple[int, int]
# Whether a knight can go on after a pass, and whether they fell.
_Fate: TypeAlias = tuple[bool, bool]
_Fates: TypeAlias = dict[_Fate, dict[_State, float]]
# Damage, whether the knight falls, and its chance.
_Blows: TypeAlias = tuple[tuple[int, bool, float], ...]
_Pair: TypeAlias = tuple[_State, _State]


class LanceOdds(NamedTuple):
    hits: float
    unhorses: float


class JoustOdds(NamedTuple):
    """Each side's chance to win with the next pass, and to win in the end."""

    this_pass: tuple[float, ...]
    joust: tuple[float, ...]


class _Knight(NamedTuple):
    """All that a knight's fate depends on. `blows` are those of each pass that is left.

    `breaths` are the Health regained between passes, and its chance.
    """

    health: int
    blows: tuple[_Blows, ...]
    breaths: tuple[tuple[int, float], ...]
    now: _State
    rested: int


def of_lance(blow: lances.Lance, rules: HouseRules) -> LanceOdds:
    misses = dict(_degrees(blow.attempt.expression, blow.passive.total, rules)).get(0, 0.0)
    (blows,) = _blows(blow, rules, 1)
    return LanceOdds(1 - misses, sum(chance for _, fell, chance in blows if fell))


def of_joust(lists: Lists, tactics: Sequence[Tactic], rules: HouseRules) -> JoustOdds:
    """For a joust that is not yet decided. Raises `DiceError` if it is too much to work out."""
    knights, is_down = [], not any(map(can_ride, lists.sheets))
    for side, sheet in enumerate(lists.sheets):
        damage, dice = sheet.harm.damage, lances.breath(sheet).expression
        rested = lists.riders[side].damage_at_start if lists.passes else damage
        breaths = (
            _degrees(dice, BREATH_DIFFICULTY, rules) if tactics[side].breathes else ((0, 1.0),)
        )
        left = 1 if lists.is_by_the_book else MOST_PASSES - lists.passes
        blows = _blows(lists.lance(1 - side, tactics), rules, left)
        now = min(damage, rested) if is_down else damage, sheet.harm.temporary
        knights.append(_Knight(sheet.value("health"), blows, breaths, now, rested))
    if lists.is_by_the_book:
        return _without_end(knights[0], knights[1], is_first=not lists.passes)
    return _played_out(knights[0], knights[1], lists.passes)


def _degrees(dice: Expression, difficulty: int, rules: HouseRules) -> tuple[tuple[int, float], ...]:
    """Each number of degrees that can come up, with its chance."""
    return tuple(each for each in degrees_against(dice, difficulty, rules).items() if each[1])


def _blows(blow: lances.Lance, rules: HouseRules, passes: int) -> tuple[_Blows, ...]:
    """What a lance does in each of so many passes, as its victim tires."""
    hits = _degrees(blow.attempt.expression, blow.passive.total, rules)
    saddle, chances = (
        blow.saddle.expression,
        [defaultdict[tuple[int, bool], float](float) for _ in range(passes)],
    )
    for degrees, chance in hits:
        amounts = [
            blow.damage(degrees, fell=fell).total if degrees else 0 for fell in (False, True)
        ]
        for number, found in enumerate(chances):
            difficulty = lances.SADDLE_DIFFICULTIES.get(degrees, 0) + lances.WEARINESS * number
            for kept, share in _degrees(saddle, difficulty, rules) if degrees else ((1, 1.0),):
                found[amounts[not kept], not kept] += chance * share
    return tuple(tuple((*fate, chance) for fate, chance in found.items()) for found in chances)


@lru_cache(maxsize=128)
def _played_out(first: _Knight, second: _Knight, passes: int) -> JoustOdds:
    """Follows the chance of each pair of states through the passes that are left.

    A knight's fate depends only on their own state and the other's lance, so a pair's chances are
    the products of each one's.
    """
    knights, wins, this_pass = (first, second), [0.0, 0.0], list[float]()

    @cache
    def fates(number: int, side: int, state: _State) -> _Fates:
        knight = knights[side]
        return _after_a_pass(knight, knight.blows[number - passes], state, breathes=number > 0)

    pairs = {(first.now, second.now): 1.0}
    for number in range(passes, MOST_PASSES):
        if len(pairs) > _MOST_STATES:
            raise DiceError(_TOO_TOUGH)
        ended = _ended(pairs, partial(fates, number))
        wins = [wins[side] + ended[side] for side in SIDES]
        pairs = _going_on(pairs, partial(fates, number))
        this_pass = this_pass or list(wins)
    by_lot = sum(pairs.values()) / 2
    return JoustOdds(tuple(this_pass), tuple(chance + by_lot for chance in wins))


@lru_cache(maxsize=128)
def _without_end(first: _Knight, second: _Knight, *, is_first: bool) -> JoustOdds:
    """Follows a joust whose passes are all alike, until its states keep the same proportions.

    From then on each pass ends it in the same proportion too, so what is left is shared out by
    that. Two knights who can never beat each other both have no chance.
    """
    knights, wins, this_pass = (first, second), [0.0, 0.0], list[float]()

    @cache
    def fates(breathes: bool, side: int, state: _State) -> _Fates:
        return _after_a_pass(knights[side], knights[side].blows[0], state, breathes=breathes)

    pairs, left, steps = {(first.now, second.now): 1.0}, 1.0, 0
    while (steps := steps + len(pairs)) < _MOST_STEPS:
        breathes = bool(this_pass) or not is_first
        ended = _ended(pairs, partial(fates, breathes))
        wins = [wins[side] + left * ended[side] for side in SIDES]
        this_pass = this_pass or ended
        after = _going_on(pairs, partial(fates, breathes))
        going_on = sum(after.values())
        left *= going_on
        after = {pair: chance / going_on for pair, chance in after.items()}
        change = sum(abs(chance - pairs.get(pair, 0)) for pair, chance in after.items())
        # States that are still turning up may be the only ones in which it can end.
        if left < _NEGLIGIBLE or (left * change < _NEGLIGIBLE and after.keys() == pairs.keys()):
            rest = left / sum(ended) if any(ended) else 0
            return JoustOdds(tuple(this_pass), tuple(wins[s] + rest * ended[s] for s in SIDES))
        pairs = after
    raise DiceError(_TOO_TOUGH)


def _ended(pairs: dict[_Pair, float], fates: Callable[[int, _State], _Fates]) -> list[float]:
    """Each side's chance to win with one pass."""
    wins = [0.0, 0.0]
    for pair, chance in pairs.items():
        for side, share in enumerate(_endings(fates(0, pair[0]), fates(1, pair[1]))):
            wins[side] += chance * share
    return wins


def _endings(first: _Fates, second: _Fates) -> list[float]:
    chances = [0.0, 0.0]
    for (one, ours), (other, theirs) in product(first.items(), second.items()):
        if (side := last_standing(*zip(one, other, strict=True))) is not None:
            chances[side] += sum(ours.values()) * sum(theirs.values())
    return chances


def _going_on(
    pairs: dict[_Pair, float], fates: Callable[[int, _State], _Fates]
) -> dict[_Pair, float]:
    """The pairs that ride again, which are those who met the same fate.

    One knight moves on and then the other, which takes far fewer steps than both at once.
    """
    halfway = defaultdict[tuple[_Fate, _State, _State], float](float)
    for (moving, waiting), chance in pairs.items():
        for fate, states in fates(0, moving).items():
            for state, share in states.items():
                halfway[fate, state, waiting] += chance * share
    after = defaultdict[_Pair, float](float)
    for (fate, state, waiting), chance in halfway.items():
        for other, share in fates(1, waiting).get(fate, {}).items():
            after[state, other] += chance * share
    return after


def _after_a_pass(knight: _Knight, blows: _Blows, state: _State, *, breathes: bool) -> _Fates:
    """Someone who is defeated has the state in which they would ride again, if both were."""
    damage, temporary = state
    fates = defaultdict[_Fate, dict[_State, float]](lambda: defaultdict(float))
    breaths = knight.breaths if breathes and damage else ((0, 1.0),)
    for (regained, share), (amount, fell, chance) in product(breaths, blows):
        total = max(damage - regained, 0) + max(amount - temporary, 0)
        is_able = total < knight.health
        after = total if is_able else knight.rested, max(temporary - amount, 0)
        fates[is_able, fell][after] += share * chance
    return dict(fates)
