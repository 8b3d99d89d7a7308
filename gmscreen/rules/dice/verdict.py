"""Judges a roll against a difficulty, by the rule of the game whose notation it uses."""

import operator
from typing import NamedTuple, TypeAlias

from gmscreen.rules.dice.expression import Expression, RankTest, TargetDie
from gmscreen.rules.dice.rolling import Roll
from gmscreen.text import Message, msg, nmsg
from gmscreen.text.messages import Parameter

# The ids of the settings that are switched on. Every setting is off by default.
HouseRules: TypeAlias = frozenset[str]

TIES_SUCCEED = "ryf.ties_succeed"
ONE_ALWAYS_FAILS = "ryf.one_always_fails"
TIES_FAIL = "chronicle.ties_fail"

CRITICAL_MARGIN = 10
MARGIN_PER_DEGREE = 5
MAX_DEGREES = 4
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Verdict(NamedTuple):
    """`degrees` is 0 except on a CHFJR success. `critical` can mark a failure too."""

    success: bool
    margin: int
    critical: bool = False
    degrees: int = 0

    @property
    def label(self) -> Message:
        if self.degrees:
            return nmsg("success, {n} degree", "success, {n} degrees", self.degrees)
        if self.success:
            return msg("critical success") if self.critical else msg("success")
        return msg("critical failure") if self.critical else msg("failure")


def success_told(told: Parameter) -> bool | None:
    """Whether a message tells of a CHFJR test's success or its failure, if of either."""
    if not isinstance(told, Message | tuple):
        return None
    if isinstance(told, Message) and told.template in _TOLD:
        return _TOLD[told.template]
    parts = told.params.values() if isinstance(told, Message) else told
    return next((found for found in map(success_told, parts) if found is not None), None)


_TOLD = {
    each.label.template: each.success
    for each in (Verdict(True, 0, degrees=1), Verdict(False, 0), Verdict(False, 0, critical=True))
}


def reaches(expression: Expression, total: int, difficulty: int, rules: HouseRules) -> bool:
    """Whether a total is good enough, whatever dice gave it."""
    if expression.comparison:
        return bool(_COMPARE[expression.comparison](total, difficulty))
    first = expression.terms[0]
    if isinstance(first, TargetDie):
        return total >= difficulty + (TIES_SUCCEED not in rules)
    return total >= difficulty + (isinstance(first, RankTest) and TIES_FAIL in rules)


def one_fails(expression: Expression, rules: HouseRules) -> bool:
    first = expression.terms[0]
    return ONE_ALWAYS_FAILS in rules and isinstance(first, TargetDie) and not expression.comparison


def judge(expression: Expression, roll: Roll, difficulty: int, rules: HouseRules) -> Verdict:
    margin = roll.total - difficulty
    success = reaches(expression, roll.total, difficulty, rules)
    if expression.comparison:
        return Verdict(success, margin)
    first = expression.terms[0]
    if isinstance(first, TargetDie):
        success = success and not (one_fails(expression, rules) and roll.natural == 1)
        return Verdict(success, margin, success and margin > CRITICAL_MARGIN)
    if not isinstance(first, RankTest):
        return Verdict(success, margin)
    if roll.forced and success != (roll.forced > 0):
        return Verdict(not success, margin, False, int(not success))
    if success:
        return Verdict(True, margin, False, min(margin // MARGIN_PER_DEGREE + 1, MAX_DEGREES))
    return Verdict(False, margin, margin <= -MARGIN_PER_DEGREE)
