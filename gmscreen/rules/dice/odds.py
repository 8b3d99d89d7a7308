"""Exact odds. Explosions are followed until what is left is below `TAIL`."""

from functools import lru_cache
from math import ceil, comb, log

from gmscreen.rules.dice.distribution import Distribution
from gmscreen.rules.dice.expression import (
    ChronicleTest,
    DiceError,
    Expression,
    Pool,
    Position,
    TargetDie,
    Term,
)
from gmscreen.rules.dice.verdict import HouseRules, lowest_success, one_fails
from gmscreen.text import msg

TAIL = 1e-15
# In steps of one multiplication and one addition: a second or two on a laptop.
MAX_WORK = 15_000_000
# What one of icepool's steps costs in ours, with its whole-number weights.
_KEEP_STEP = 8


def distribution(expression: Expression) -> Distribution:
    if work(expression) > MAX_WORK:
        raise DiceError(
            msg(
                "The odds of {dice} would take over {limit} million steps, which is the limit. "
                "It can still be rolled.",
                dice=expression.notation(),
                limit=MAX_WORK // 1_000_000,
            )
        )
    totals = _sum_of(expression.terms)
    return totals._replace(lowest=totals.lowest + expression.modifier)


def chance_of_success(expression: Expression, difficulty: int, rules: HouseRules) -> float:
    needed = lowest_success(expression, difficulty, rules)
    chance = distribution(expression).at_least(needed)
    first = expression.terms[0]
    if isinstance(first, TargetDie) and one_fails(expression, rules):
        the_rest = _sum_of(expression.terms[1:]).at_least(needed - expression.modifier - 1)
        chance -= target_die_faces(first.position)[1] * the_rest
    return max(chance, 0.0)


def target_die_faces(position: Position) -> dict[int, float]:
    """The chance of each face on one throw of three dice, before any explosion."""

    def throws_up_to(face: int) -> int:
        return sum(comb(3, n) * face**n * (10 - face) ** (3 - n) for n in range(position + 1, 4))

    return {face: (throws_up_to(face) - throws_up_to(face - 1)) / 1000 for face in range(1, 11)}


def work(expression: Expression) -> int:
    """An upper estimate of the steps needed, cheap enough to refuse with at once."""
    steps, span = 0, 1
    for term in expression.terms:
        term_steps, term_span = _term_work(term.pool if isinstance(term, ChronicleTest) else term)
        steps += term_steps + span * term_span
        span += term_span
    return steps


def _term_work(term: TargetDie | Pool) -> tuple[int, int]:
    if isinstance(term, TargetDie):
        return 0, 10 * _depth(max(target_die_faces(Position.HIGH).values()))
    count = term.number
    width = term.sides * (_depth(1 / term.sides) if term.explodes else 1)
    if term.keep is not None and term.keep < count:
        states = term.keep**2 * width // 2 + count
        return _KEEP_STEP * width * states * (term.keep + count // 8 + 1), term.keep * width
    return count**2 * width // 2 * (width if term.explodes else 3), count * width


@lru_cache(maxsize=64)
def _sum_of(terms: tuple[Term, ...]) -> Distribution:
    total = Distribution.certain(0)
    for term in terms:
        if isinstance(term, TargetDie):
            total = total.plus(_exploded(target_die_faces(term.position)))
        else:
            pool = term.pool if isinstance(term, ChronicleTest) else term
            total = total.plus(_pool(pool) if pool.sign > 0 else _pool(pool).negated())
    return total


def _pool(pool: Pool) -> Distribution:
    if pool.keep is not None and pool.keep < pool.number:
        return _kept(pool, pool.keep)
    total = Distribution.certain(0)
    faces = dict.fromkeys(range(1, pool.sides + 1), 1 / pool.sides)
    for _ in range(pool.number):
        total = total.plus(_exploded(faces)) if pool.explodes else total.plus_die(pool.sides)
    return total if pool.explodes else _mirrored(total)


def _mirrored(total: Distribution) -> Distribution:
    """A sum of fair dice is symmetric, and the sliding window rounds its upper tail away."""
    half, middle = divmod(len(total.chances), 2)
    return total._replace(chances=total.chances[: half + middle] + total.chances[:half][::-1])


def _kept(pool: Pool, keep: int) -> Distribution:
    if keep == 0:
        return Distribution.certain(0)
    import icepool  # slow to import, and most rolls never need it

    die = icepool.d(pool.sides)
    if pool.explodes:
        die = die.explode(depth=_depth(1 / pool.sides) - 1, end=icepool.Reroll)
    totals = (die.lowest if pool.keep_lowest else die.highest)(pool.number, keep)
    ways = totals.denominator()
    return Distribution.of({total: weight / ways for total, weight in totals.items()})


def _exploded(faces: dict[int, float]) -> Distribution:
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
