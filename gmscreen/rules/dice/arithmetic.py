"""Reads the signs, products and brackets of a formula, down to a list of things to add."""

import re
from collections import deque
from typing import NamedTuple

from gmscreen.rules.dice.bounds import EVERY_EXPLOSION, bounds
from gmscreen.rules.dice.expression import DiceError, Expression, Product, Term
from gmscreen.rules.dice.pools import read_pool
from gmscreen.text import msg

MAX_NUMBER = 1_000_000
MAX_PRODUCT = 1_000_000_000
MAX_DEPTH = 20

NUMBER = re.compile(r"[0-9]+")
TEST_DICE = re.compile(r"([0-9]+)(d(?:r6)?k?|b!?)", re.IGNORECASE)
TARGET_DIE = re.compile(r"1o3d10!?", re.IGNORECASE)
# Not before a sign: in 2d6x+3, one chat's x is an explosion.
_LETTER_X = re.compile(r"(?<=[0-9%!)]) ?x ?(?=[0-9(]|d[0-9%])", re.IGNORECASE)
_OPERATOR = re.compile(r" ?([-+*×/()]) ?")
_SIGNS = {"+": 1, "-": -1}


class Addend(NamedTuple):
    """A word as it was typed, or a product of dice."""

    sign: int
    what: str | Product


def addends(formula: str) -> list[Addend]:
    """Brackets that only add are opened, and products of plain numbers are worked out."""
    return _Reader(formula).whole()


def summed(parts: list[Addend]) -> Expression:
    """Ordinary dice and numbers. It has no terms if all are numbers."""
    terms: list[Term] = []
    modifier = 0
    for sign, what in parts:
        if isinstance(what, Product):
            terms.append(what._replace(sign=sign))
        elif NUMBER.fullmatch(what):
            modifier += sign * bounded(what)
        else:
            terms.append(read_pool(what, sign))
    return Expression(tuple(terms), modifier)


def bounded(digits: str) -> int:
    if abs(number := int(digits)) > MAX_NUMBER:
        raise DiceError(
            msg("{number} is too large: the limit is {limit}.", number=digits, limit=MAX_NUMBER)
        )
    return number


class _Reader:
    def __init__(self, formula: str) -> None:
        self._formula = formula
        self._tokens = deque(filter(None, _OPERATOR.split(_LETTER_X.sub("×", formula))))
        self._last = ""

    def whole(self) -> list[Addend]:
        if self._formula.count("(") != self._formula.count(")"):
            raise self._unpaired()
        parts = self._sum(0)
        if self._tokens:
            raise self._unpaired()
        return parts

    def _sum(self, depth: int) -> list[Addend]:
        if depth > MAX_DEPTH:
            raise DiceError(msg("Brackets can be at most {limit} deep.", limit=MAX_DEPTH))
        parts = self._product(depth)
        while self._take(*_SIGNS):
            sign = _SIGNS[self._last]
            parts += _signed(sign, self._product(depth))
        if self._tokens and self._tokens[0] != ")":
            raise DiceError(
                msg(
                    "A sign such as + or × is missing before “{text}” in “{roll}”.",
                    text=self._tokens[0],
                    roll=self._formula,
                )
            )
        return parts

    def _product(self, depth: int) -> list[Addend]:
        parts = self._factor(depth)
        while True:
            after_number = NUMBER.fullmatch(self._last)
            if not self._take("*", "×", "/"):
                return parts
            operator, left = self._last, _operand(parts)
            right = _operand(self._factor(depth))
            if operator == "×" and after_number and right.terms:
                raise DiceError(msg("A repeat goes first, as in 6x4d6dl1. To multiply, write *."))
            parts = [_product_of(left, operator == "/", right)]

    def _factor(self, depth: int) -> list[Addend]:
        sign = _SIGNS[self._last] if self._take(*_SIGNS) else 1
        if self._take("("):
            parts = self._sum(depth + 1)
            if not self._take(")"):
                raise self._unpaired()
            return _signed(sign, parts)
        if not self._tokens or _OPERATOR.fullmatch(self._tokens[0]):
            if not self._last:
                raise DiceError(msg("A roll can't begin with “{sign}”.", sign=self._tokens[0]))
            raise DiceError(
                msg(
                    "Something is missing after “{sign}” in “{roll}”.",
                    sign=self._last,
                    roll=self._formula,
                )
            )
        self._last = word = self._tokens.popleft()
        if " " in word:
            raise DiceError(
                msg(
                    "“{text}” has a space in it. Put + or − between parts, or # before a label.",
                    text=word,
                )
            )
        return [Addend(sign, word)]

    def _take(self, *wanted: str) -> bool:
        if is_there := bool(self._tokens) and self._tokens[0] in wanted:
            self._last = self._tokens.popleft()
        return is_there

    def _unpaired(self) -> DiceError:
        return DiceError(msg("The brackets of “{roll}” are not in pairs.", roll=self._formula))


def _signed(sign: int, parts: list[Addend]) -> list[Addend]:
    return [Addend(sign * part.sign, part.what) for part in parts]


def _operand(parts: list[Addend]) -> Expression:
    for _, what in parts:
        if isinstance(what, str) and (TEST_DICE.fullmatch(what) or TARGET_DIE.fullmatch(what)):
            raise DiceError(
                msg("Only ordinary dice can be multiplied or divided, not “{text}”.", text=what)
            )
    operand = summed(parts)
    bounded(str(operand.modifier))
    return operand


def _product_of(left: Expression, divides: bool, right: Expression) -> Addend:
    lowest, highest = bounds(right, EVERY_EXPLOSION)
    if divides and lowest <= 0 <= highest:
        if not right.terms:
            raise DiceError(msg("Nothing can be divided by zero."))
        raise DiceError(
            msg("Dividing by “{text}” could be dividing by zero.", text=right.notation())
        )
    product = Product(left, divides, right)
    if not (left.terms or right.terms):
        number = product.of(left.modifier, right.modifier)
        return Addend(-1 if number < 0 else 1, str(abs(number)))
    if max(map(abs, bounds(Expression((product,)), EVERY_EXPLOSION))) > MAX_PRODUCT:
        raise DiceError(
            msg(
                "“{text}” could go over {limit}, which is the limit.",
                text=str(product),
                limit=MAX_PRODUCT,
            )
        )
    return Addend(1, product)
