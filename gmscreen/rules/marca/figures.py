"""Figures that grow with the caster's level, written as in a rulebook: `1d4+L`, `(L/2)d6`."""

import ast
import re
from functools import lru_cache
from typing import NamedTuple

from gmscreen.rules.calendar.units import DAY, HOUR, TURN
from gmscreen.rules.combat.chances import live
from gmscreen.rules.dice import Expression, Pool
from gmscreen.rules.dice.distribution import Distribution
from gmscreen.text import UserError, msg

LONGEST = 40
_MOST_DICE = 200
_MOST_SIDES = 100
_LARGEST = 999_999
# A unit's length in minutes, or 0 for a round.
_UNITS = {"r": 0, "min": 1, "t": TURN, "h": HOUR, "days": DAY}
_EXTREMES = {"min": min, "max": max}


class Duration(NamedTuple):
    """So many rounds if `minutes` is 0, and otherwise so many times those minutes."""

    dice: Expression
    minutes: int


@lru_cache(maxsize=1024)
def dice_of(formula: str, level: int = 1, amount: int = 0) -> Expression:
    """`L`, or the Spanish `N`, is the level, and `A` a condition's amount. Division rounds down.

    A number times dice is that many of them: `3*(1d6+1)` is 3d6+3.
    """
    text = re.sub(r"(?<![0-9LN)])d(?=[0-9])", "1d", formula.replace("−", "-").replace("÷", "/"))
    text = re.sub(r"(?<=[0-9])(?=[LN(])", "*", re.sub(r"d(?=[0-9])", "**", text))
    try:
        if len(formula) > LONGEST:
            raise ValueError(formula)
        tree = ast.parse(text.strip(), mode="eval").body
        dice = _worked_out(tree, {"L": level, "N": level, "A": amount})
        if dice.dice_count > _MOST_DICE or abs(dice.modifier) > _LARGEST:
            raise ValueError(formula)
    except (SyntaxError, ValueError, KeyError, ZeroDivisionError):
        problem = msg(
            "“{text}” is not a number or dice such as 2d6 or 1d4+L, where L is the caster's level.",
            text=formula[:LONGEST],
        )
        raise UserError(problem) from None
    return dice


def number_of(formula: str | int, level: int = 1, amount: int = 0) -> int:
    """A figure with no dice in it."""
    return formula if isinstance(formula, int) else dice_of(formula, level, amount).modifier


def rolled(formula: str, level: int = 1) -> Distribution:
    """The chance of each total."""
    dice = dice_of(formula, level)
    return live(dice) if dice.terms else Distribution.certain(dice.modifier)


def duration_of(lasts: str, level: int) -> Duration:
    """Reads `1d4+L r`. The units are r, min, t, h and days."""
    count, _, unit = lasts.rpartition(" ")
    return Duration(dice_of(count, level), _UNITS[unit])


def _worked_out(node: ast.expr, known: dict[str, int]) -> Expression:
    match node:
        case ast.Constant(int(number)):
            return Expression((), number)
        case ast.Name(name):
            return Expression((), known[name])
        case ast.UnaryOp(ast.USub(), operand):
            return Expression((), -_plain(operand, known))
        case ast.Call(ast.Name(name), arguments):
            return Expression((), _EXTREMES[name](_plain(each, known) for each in arguments))
        case ast.BinOp(left, ast.Add(), right):
            one, other = _worked_out(left, known), _worked_out(right, known)
            return Expression(one.terms + other.terms, one.modifier + other.modifier)
        case ast.BinOp(left, ast.Sub(), right):
            one = _worked_out(left, known)
            return one._replace(modifier=one.modifier - _plain(right, known))
        case ast.BinOp(left, ast.Div(), right):
            return Expression((), _plain(left, known) // _plain(right, known))
        case ast.BinOp(left, ast.Mult(), right) if (times := _plain(left, known)) >= 0:
            each = _worked_out(right, known)
            pools = [Pool(p.number * times, p.sides) for p in each.terms if isinstance(p, Pool)]
            return Expression(tuple(pools) if times else (), each.modifier * times)
        case ast.BinOp(left, ast.Pow(), right) if 2 <= _plain(right, known) <= _MOST_SIDES:
            return Expression((Pool(max(_plain(left, known), 1), _plain(right, known)),))
    raise ValueError(node)


def _plain(node: ast.expr, known: dict[str, int]) -> int:
    worked_out = _worked_out(node, known)
    if worked_out.terms:
        raise ValueError(node)
    return worked_out.modifier
