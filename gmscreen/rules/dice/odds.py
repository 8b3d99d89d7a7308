"""The exact odds of a sum of dice. Explosions are followed until what is left is below `TAIL`."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache, reduce
from itertools import accumulate, pairwise
from math import ceil, comb, log
from typing import Any

from gmscreen.rules.dice.distribution import Distribution
from gmscreen.rules.dice.expression import (
    DiceError,
    Expression,
    Pool,
    Position,
    Product,
    RankTest,
    TargetDie,
    Term,
)
from gmscreen.rules.dice.rolling import Die, Roll, Throw
from gmscreen.rules.dice.verdict import HouseRules, Verdict, judge
from gmscreen.text import msg

TAIL = 1e-15
# In steps of one multiplication and one addition: a second or two on a laptop.
MAX_WORK = 15_000_000
# What a step of keeping dice may cost in plain ones, with its whole-number weights.
_KEEP_STEP = 8
_EXPLODING_STEP = 5
_A_ONE = (Throw(10, (Die(1),)),)


def require_prompt(steps: int, dice: Expression, limit: int = MAX_WORK) -> None:
    if steps > limit:
        raise DiceError(
            msg(
                "The odds of {dice} would take over {limit} million steps, which is the limit. "
                "It can still be rolled.",
                dice=dice.notation(),
                limit=limit // 1_000_000,
            )
        )


def distribution(expression: Expression, limit: int = MAX_WORK) -> Distribution:
    """For dice that are added, once. `chances` takes products and repeats too."""
    require_prompt(work(expression), expression, limit)
    totals = _sum_of(expression.terms)
    return totals._replace(lowest=totals.lowest + expression.modifier)


def verdicts(
    expression: Expression, difficulty: int, rules: HouseRules, limit: int = MAX_WORK
) -> Iterator[tuple[Verdict, float]]:
    """Each total of a lone target die or test as `judge` sees it, with its chance."""
    totals = distribution(expression, limit)
    for total, chance in totals.items():
        if chance:
            # A target die gives its lowest total with a 1, and in no other way.
            roll = Roll(total, _A_ONE if total == totals.lowest else ())
            yield judge(expression, roll, difficulty, rules), chance


def target_die_faces(position: Position) -> dict[int, float]:
    """The chance of each face on one throw of three dice, before any explosion."""

    def throws_up_to(face: int) -> int:
        return sum(comb(3, n) * face**n * (10 - face) ** (3 - n) for n in range(position + 1, 4))

    return {face: (throws_up_to(face) - throws_up_to(face - 1)) / 1000 for face in range(1, 11)}


def work(expression: Expression) -> int:
    """An upper estimate of the steps needed, cheap enough to refuse with at once."""
    return work_and_span(expression)[0]


def work_and_span(expression: Expression) -> tuple[int, int]:
    """With an upper estimate of how many totals there are."""
    steps, span, known = 0, 1, set()
    for dice in _groups(expression.terms):
        term_steps, term_span = _term_work(dice)
        if isinstance(dice, Pool) and _adds_exploding_dice(dice):
            steps += term_steps + _EXPLODING_STEP * span * dice.number
        else:
            steps += term_steps * (dice not in known) + span * term_span
        known.add(dice)
        span += term_span
    return steps, span


def _groups(terms: tuple[Term, ...]) -> list[TargetDie | Pool]:
    """Like dice that all count are taken together, which is much less work."""
    groups: list[TargetDie | Pool] = []
    numbers: Counter[Pool] = Counter()
    for term in terms:
        assert not isinstance(term, Product)
        dice = term.pool if isinstance(term, RankTest) else term
        if isinstance(dice, Pool) and dice.kept == dice.number:
            numbers[dice._replace(number=1, keep=None, keep_lowest=False)] += dice.number
        else:
            groups.append(dice)
    return groups + [die._replace(number=number) for die, number in numbers.items()]


def _term_work(term: TargetDie | Pool) -> tuple[int, int]:
    if isinstance(term, TargetDie):
        return 0, len(_target_die(term.position).chances)
    count = term.number
    width = term.sides * (_depth(1 / term.sides) if term.explodes else 1)
    if term.keep is not None and term.keep < count:
        taken = term.keep + term.skip
        states = taken * term.keep * width // 2 + count
        return _KEEP_STEP * width * states * (taken + count // 8 + 1), term.keep * width
    if term.rerolls:
        return (count * width) ** 2 // 2 + _KEEP_STEP * width, count * width
    if term.explodes:
        span = width + count * (term.sides + 2)
        return _EXPLODING_STEP * count * (width + span) // 2, span
    return count**2 * width // 2 * 3, count * width


def _adds_exploding_dice(pool: Pool) -> bool:
    return pool.explodes and pool.sign > 0 and pool.keep is None and not pool.rerolls


@lru_cache(maxsize=256)
def _sum_of(terms: tuple[Term, ...]) -> Distribution:
    first = terms[0] if terms else None
    if isinstance(first, RankTest) and first.twice:
        return _better_of_two(_pool(first.pool))
    total = Distribution.certain(0)
    for dice in _groups(terms):
        if isinstance(dice, TargetDie):
            total = total.plus(_target_die(dice.position))
        elif _adds_exploding_dice(dice):
            total = _plus_exploding(total, dice)
        else:
            total = total.plus(_pool(dice) if dice.sign > 0 else _pool(dice).negated())
    return total


def _better_of_two(once: Distribution) -> Distribution:
    up_to = [0.0, *accumulate(once.chances)]
    return once._replace(chances=tuple(b * b - a * a for a, b in pairwise(up_to)))


@lru_cache(maxsize=16)
def _pool(pool: Pool) -> Distribution:
    if pool.keep is not None and pool.keep < pool.number:
        return _kept(pool, pool.keep)
    total = Distribution.certain(0)
    if pool.rerolls:
        return reduce(Distribution.plus, [_from_icepool(_one_die(pool))] * pool.number)
    if pool.explodes:
        return _plus_exploding(total, pool)
    for _ in range(pool.number):
        total = total.plus_die(pool.sides)
    return _mirrored(total)


def _plus_exploding(total: Distribution, pool: Pool) -> Distribution:
    for _ in range(pool.number):
        total = total.plus_exploding_die(pool.sides, TAIL)
    return total


def _mirrored(total: Distribution) -> Distribution:
    """A sum of fair dice is symmetric, and the sliding window rounds its upper tail away."""
    half, middle = divmod(len(total.chances), 2)
    return total._replace(chances=total.chances[: half + middle] + total.chances[:half][::-1])


def _kept(pool: Pool, keep: int) -> Distribution:
    if keep == 0:
        return Distribution.certain(0)
    if not (pool.explodes or pool.rerolls or pool.skip):
        highest = _highest(pool.number, pool.sides, keep)
        return highest._replace(chances=highest.chances[::-1]) if pool.keep_lowest else highest
    die = _one_die(pool)
    choose = die.lowest if pool.keep_lowest else die.highest
    return _from_icepool(choose(pool.number, keep, pool.skip or None))


def _one_die(pool: Pool) -> Any:
    import icepool  # slow to import, and most rolls never need it

    fair = icepool.d(pool.sides)
    first = fair.reroll(pool.rerolls, depth=1)
    if not pool.explodes:
        return first
    further = fair.explode(depth=_depth(1 / pool.sides) - 2, end=icepool.Reroll)
    return first.map({pool.sides: further + pool.sides})


def _from_icepool(die: Any) -> Distribution:
    ways = die.denominator()
    return Distribution.of({total: weight / ways for total, weight in die.items()})


def _highest(number: int, sides: int, keep: int) -> Distribution:
    """By the lowest face that is kept, and how many dice are above it: those are fair dice too."""
    cases, throws = [], sides**number
    for face in range(1, sides + 1):
        total = Distribution.certain(keep * face)
        for above in range(keep if face < sides else 1):
            if above:
                total = _mirrored(total.plus_die(sides - face))
            rest = number - above
            enough = sum(
                [comb(rest, below) * (face - 1) ** below for below in range(number - keep + 1)]
            )
            cases.append((total, comb(number, above) * (sides - face) ** above * enough / throws))
    return Distribution.mixed(cases)


@cache
def _target_die(position: Position) -> Distribution:
    faces = target_die_faces(position)
    top = max(faces)
    return Distribution.of(
        {
            explosions * top + face: faces[top] ** explosions * chance
            for explosions in range(_depth(faces[top]))
            for face, chance in faces.items()
            if face != top
        }
    )


def _depth(chance_of_exploding: float) -> int:
    return ceil(log(TAIL) / log(chance_of_exploding))
