"""Turns faces into a result that keeps its dropped, rerolled and exploded dice."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from gmscreen.rules.dice.expression import Expression, Pool, Product, RankTest, TargetDie, Term

NextFace: TypeAlias = Callable[[int], int]
Origin: TypeAlias = Literal["rolled", "faces", "total"]
SLOT = "{}"
_DICE_WORD = re.compile(r"[0-9]+[dDo][^-+*/()]*")
_SPACED = str.maketrans({"+": " + ", "-": " − ", "*": " × ", "/": " ÷ "})


class Die(NamedTuple):
    """One face. That of a die that is `rerolled` is not kept, and the next takes its place."""

    face: int
    kept: bool = True
    exploded: bool = False
    rerolled: bool = False


# Dice are shared, as finding one takes less time than making it.
_die = cache(Die)


class Throw(NamedTuple):
    """Dice that were thrown together, in the order in which they fell."""

    sides: int
    dice: tuple[Die, ...]
    sign: int = 1


class Roll(NamedTuple):
    """A result, with the dice that gave it.

    `origin` says whether the GM typed the faces, or only the total (then `throws` is empty). Where
    the throws are not simply added, `shape` is their formula with a `SLOT` for each.
    """

    total: int
    throws: tuple[Throw, ...] = ()
    modifier: int = 0
    origin: Origin = "rolled"
    shape: str = ""
    # Above 0 if it succeeds whatever its total, and below if it fails.
    forced: int = 0

    @property
    def natural(self) -> int | None:
        """The first face that counts: the target die, or the d20."""
        if not self.throws:
            return None
        for die in self.throws[0].dice:
            if die.kept:
                return die.face
        return None

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(die.face for throw in self.throws for die in throw.dice)


def evaluate(expression: Expression, next_face: NextFace, origin: Origin) -> Roll:
    """Repeats are added up."""
    if expression.repeats:
        expression = expression.in_one_go
    total, shape = expression.modifier, ""
    throws: list[Throw] = []
    for term in expression.terms:
        if type(term) is Pool:
            total += _pool(term, next_face, throws)
        else:
            total += _other(term, next_face, throws)
            if type(term) is Product:
                shape = shape or _shape(expression.terms)
            elif type(term) is RankTest and term.twice:
                shape = f"{SLOT} | {SLOT}"
    return Roll(total, tuple(throws), expression.modifier, origin, shape)


@lru_cache(maxsize=256)
def _shape(terms: tuple[Term, ...]) -> str:
    bare = tuple(TargetDie() if isinstance(term, TargetDie) else term for term in terms)
    formula = _DICE_WORD.sub(SLOT, Expression(bare).notation()).translate(_SPACED)
    return re.sub(r"(^|\() − ", r"\1−", formula)


def _other(term: Term, next_face: NextFace, throws: list[Throw]) -> int:
    if isinstance(term, Product):
        left, right = term.left.modifier, term.right.modifier
        for each in term.left.terms:
            left += _other(each, next_face, throws)
        for each in term.right.terms:
            right += _other(each, next_face, throws)
        return term.sign * term.of(left, right)
    if isinstance(term, TargetDie):
        return _target_die(term, next_face, throws)
    if isinstance(term, RankTest) and term.twice:
        return _better_of_two(term.pool, next_face, throws)
    return _pool(term.pool if isinstance(term, RankTest) else term, next_face, throws)


def _better_of_two(pool: Pool, next_face: NextFace, throws: list[Throw]) -> int:
    totals = [_pool(pool, next_face, throws), _pool(pool, next_face, throws)]
    worse = -1 if totals[0] >= totals[1] else -2
    throws[worse] = dropped_whole(throws[worse])
    return max(totals)


def dropped_whole(throw: Throw) -> Throw:
    return throw._replace(dice=tuple(die._replace(kept=False) for die in throw.dice))


def _target_die(term: TargetDie, next_face: NextFace, throws: list[Throw]) -> int:
    total = 0
    while True:
        faces = [next_face(10), next_face(10), next_face(10)]
        target = sorted(faces)[term.position]
        dice = [_die(face, False) for face in faces]
        dice[faces.index(target)] = _die(target, True, target == 10)
        throws.append(Throw(10, tuple(dice)))
        total += target
        if target != 10:
            return total


def _pool(pool: Pool, next_face: NextFace, throws: list[Throw]) -> int:
    number, sides, keep, keep_lowest, explodes, sign, skip, rerolls = pool
    values, dice = [], []
    # Where each die's faces begin among `dice`.
    starts = []
    for _ in range(number):
        face = next_face(sides)
        if face in rerolls:
            dice.append(_die(face, False, False, True))
            face = next_face(sides)
        starts.append(len(dice))
        value = face
        while explodes and face == sides:
            dice.append(_die(face, True, True))
            face = next_face(sides)
            value += face
        dice.append(_die(face))
        values.append(value)
    total = sum(values)
    if keep is not None:
        ranked = sorted(range(number), key=values.__getitem__, reverse=not keep_lowest)
        for dropped in ranked[:skip] + ranked[skip + keep :]:
            total -= values[dropped]
            place = starts[dropped]
            while dice[place].exploded:
                dice[place] = _die(sides, False, True)
                place += 1
            dice[place] = _die(dice[place].face, False)
    throws.append(Throw(sides, tuple(dice), sign))
    return sign * total
