"""Where faces come from: chance, a seed, or the real dice on the table."""

import random
import re
from collections import deque
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

from gmscreen.rules.dice.expression import DiceError, Expression, Pool, Product
from gmscreen.rules.dice.notation import MINUS_SIGNS
from gmscreen.rules.dice.rolling import Roll, evaluate
from gmscreen.rules.dice.totals import is_likely_total
from gmscreen.text import Bilingual, Text, msg, nmsg


class Purpose(NamedTuple):
    """What a roll is for. Typed totals are matched by `id`; the window asks with `label`."""

    id: str
    label: Text
    # The name of whoever rolls, and their side, where known. They decide who holds the dice.
    roller: str = ""
    side: str = ""
    # The test as its game describes it, if something can still change it after the roll.
    test: Any = None


FREE_ROLL = Purpose("roll", msg("Roll"))
_SMALL = 100


class DiceSource(Protocol):
    def roll(self, expression: Expression, purpose: Purpose = FREE_ROLL) -> Roll: ...

    def waive_rest(self) -> None:
        """The attack missed, so damage faces that were typed ahead are no mistake."""


def notation_text(expression: Expression) -> Bilingual:
    return Bilingual(expression.notation(), expression.notation(spanish=True))


@lru_cache(maxsize=256)
def _each_face(expression: Expression) -> tuple[Roll, ...]:
    """All the rolls of one small die that is thrown just once, ready made. Of others, none."""
    if expression.dice_count > 1:
        return ()
    pool = expression.terms[0]
    while isinstance(pool, Product):
        (pool,) = pool.left.terms or pool.right.terms
    if not isinstance(pool, Pool) or pool.sides > _SMALL or pool.explodes or pool.rerolls:
        return ()
    faces = iter(range(1, pool.sides + 1))
    return tuple(evaluate(expression, lambda _: next(faces), "rolled") for _ in range(pool.sides))


class RandomDice:
    def __init__(self, chance: random.Random) -> None:
        self._random = chance.random

    def roll(self, expression: Expression, purpose: Purpose = FREE_ROLL) -> Roll:
        if rolls := _each_face(expression):
            return rolls[int(self._random() * len(rolls))]
        return evaluate(expression, self._face, "rolled")

    def waive_rest(self) -> None:
        pass

    def _face(self, sides: int) -> int:
        return int(self._random() * sides) + 1


class TooFewFacesError(DiceError):
    """Those that were typed may be right, as far as they go."""


class TypedDice:
    """Faces typed in one go, in the order of play, and totals that stand for whole rolls.

    `others` makes the rolls that no total covers, when no faces were typed.
    """

    def __init__(
        self,
        faces: Iterable[int] = (),
        totals: Mapping[str, int] | None = None,
        others: DiceSource | None = None,
    ) -> None:
        self._faces = deque(faces)
        self._totals = totals or {}
        self.unused_totals = set(self._totals)
        self._others = None if self._faces else others

    def roll(self, expression: Expression, purpose: Purpose = FREE_ROLL) -> Roll:
        if purpose.id in self._totals:
            self.unused_totals.discard(purpose.id)
            return Roll(self._totals[purpose.id], origin="total")
        if self._others is not None:
            return self._others.roll(expression, purpose)
        given = len(self._faces)
        try:
            return evaluate(expression, self._face, "faces")
        except IndexError:
            count, dice = expression.dice_count, notation_text(expression)
            problem = msg("Too few faces for {dice}: it takes {count}.", count=count, dice=dice)
            if given >= count:
                problem = msg(
                    "Too few faces for {dice}: a die explodes, so add those of its next roll.",
                    dice=dice,
                )
                if re.search("[0-9]r", dice.en):
                    problem = msg(
                        "Too few faces for {dice}: a die is rolled again, so add its new face.",
                        dice=dice,
                    )
            raise TooFewFacesError(problem) from None

    def waive_rest(self) -> None:
        self._faces.clear()
        self.unused_totals.clear()

    def finish(self) -> None:
        """Call once the rules are done: a face that nothing used is a mistake."""
        if self._faces:
            raise DiceError(
                nmsg(
                    "Too many faces: {faces} was left over.",
                    "Too many faces: {faces} were left over.",
                    len(self._faces),
                    faces=tuple(self._faces),
                )
            )

    def _face(self, sides: int) -> int:
        face = self._faces.popleft()
        if face == 0 and sides == 10:
            return 10
        if not 1 <= face <= sides:
            raise DiceError(msg("A d{sides} has no face {face}.", sides=sides, face=face))
        return face


class DiceNeeded(Exception):
    """The rules have reached a roll that the GM has not answered yet."""

    def __init__(self, expression: Expression, purpose: Purpose) -> None:
        super().__init__(expression)
        self.expression = expression
        self.purpose = purpose


def read_faces(text: str) -> tuple[int, ...]:
    words = re.sub(r"[,;]", " ", text).split()
    if not words:
        raise DiceError(msg("Type the faces of the dice, such as 3,7,9."))
    for word in words:
        if not re.fullmatch(r"[0-9]{1,4}", word):
            raise DiceError(msg("“{text}” is not the face of a die.", text=word))
    return tuple(map(int, words))


def roll_faces(expression: Expression, faces: Iterable[int]) -> Roll:
    dice = TypedDice(faces)
    roll = dice.roll(expression)
    dice.finish()
    return roll


class LoneTotal(NamedTuple):
    """A number typed without `=`. For several dice it may be their faces with no space between."""

    total: int

    def roll(self, expression: Expression, purpose: Purpose = FREE_ROLL) -> Roll:
        if expression.dice_count > 1 and not is_likely_total(expression, self.total):
            raise DiceError(
                msg(
                    "{total} does not look like a total of {dice}. Type the faces with spaces "
                    "between them, or ={total} if it is the total.",
                    total=self.total,
                    dice=notation_text(expression),
                )
            )
        return Roll(self.total, origin="total")

    def waive_rest(self) -> None:
        pass


def read_answer(expression: Expression, text: str) -> Roll:
    """Faces, or a total: `=17`, or a lone number that several dice could well add up to."""
    total = re.fullmatch(r"(=?)\s*(-?[0-9]{1,7})", text.translate(MINUS_SIGNS).strip())
    if total and total[1]:
        return Roll(int(total[2]), origin="total")
    if total and expression.dice_count > 1:
        return LoneTotal(int(total[2])).roll(expression)
    return roll_faces(expression, read_faces(text))
