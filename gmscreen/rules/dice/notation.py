"""Reads dice notation. Anything not understood is an error, never a partial roll."""

import re
from functools import lru_cache

from gmscreen.rules.dice.arithmetic import (
    NUMBER,
    TARGET_DIE,
    TEST_DICE,
    Addend,
    addends,
    bounded,
    summed,
)
from gmscreen.rules.dice.expression import (
    ANY_ROLLS,
    DiceError,
    Expression,
    Position,
    RankTest,
    TargetDie,
)
from gmscreen.text import msg

MAX_LENGTH = 200
MAX_DICE = 1000

MINUS_SIGNS = str.maketrans("−–—\N{NON-BREAKING HYPHEN}", "----")
_SIGNS = MINUS_SIGNS | str.maketrans(
    {"≤": "<=", "≥": ">=", "÷": "/", "·": "*", "\N{MULTIPLICATION X}": "×"}
)
_POSITIONS = {
    "low": Position.LOW,
    "bajo": Position.LOW,
    "middle": Position.MIDDLE,
    "medio": Position.MIDDLE,
    "high": Position.HIGH,
    "alto": Position.HIGH,
}
_POSITION = re.compile(rf"\s({'|'.join(_POSITIONS)})\b", re.IGNORECASE | re.ASCII)
# After an r, a comparison names the faces to roll again.
_VERSUS = re.compile(
    r"(?<![a-z])(?:vs\.?|contra|dc|cd)(?![a-z])|(?<![ro=])(?P<compared>[<>]=?|=[<>])", re.IGNORECASE
)
_COMPARISONS = {"=<": "<=", "=>": ">="}
_PLAIN = re.compile(r"[0-9d+-]*")
_DIFFICULTY = re.compile(r"[+-]?[0-9]+")
_LOOSE_SUFFIX = re.compile(r"(?<=[0-9%!]) (?=(?:k[hl]?|d[hl]|ro?)[0-9]|k[hl]\b)", re.IGNORECASE)


@lru_cache(maxsize=512)
def parse(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise DiceError(msg("A roll can have at most {limit} characters.", limit=MAX_LENGTH))
    formula, repeats, label, is_secret = text, 0, "", False
    if not _PLAIN.fullmatch(text):
        from gmscreen.rules.dice.wrapping import unwrap  # a start reads only plain damage

        formula, repeats, label, is_secret = unwrap(" ".join(text.split()))
    formula, position = _take_position(formula.translate(_SIGNS))
    formula, comparison, difficulty = _take_difficulty(formula)
    if not formula.strip():
        raise DiceError(msg("Type a roll, such as {example_rolls}.", example_rolls=ANY_ROLLS))
    parts = addends(_LOOSE_SUFFIX.sub("", formula.strip()))
    is_test = any(TEST_DICE.fullmatch(str(part.what)) for part in parts)
    dice = _test(parts) if is_test else _sum(parts, position)
    if position is not None and not isinstance(dice.terms[0], TargetDie):
        raise DiceError(msg("Low and high go only with the target die, 1o3d10."))
    modifier = bounded(str(dice.modifier))
    expression = Expression(dice.terms, modifier, difficulty, label, comparison, repeats, is_secret)
    if expression.dice_count > MAX_DICE:
        raise DiceError(msg("A roll can have at most {limit} dice.", limit=MAX_DICE))
    return expression


def _take_position(formula: str) -> tuple[str, Position | None]:
    found = _POSITION.search(formula)
    if not found:
        return formula, None
    return formula[: found.start()] + formula[found.end() :], _POSITIONS[found[1].lower()]


def _take_difficulty(formula: str) -> tuple[str, str, int | None]:
    found = _VERSUS.search(formula)
    if not found:
        return formula, "", None
    difficulty = re.sub(r"^([+-]) ", r"\1", formula[found.end() :].strip())
    compared = found["compared"] or ""
    if not _DIFFICULTY.fullmatch(difficulty):
        problem = msg("After “{word}” goes one whole number, as in 2d6 vs 7.", word=found[0])
        if compared:
            problem = msg("After “{word}” goes one whole number, as in 1d100<=45.", word=compared)
        raise DiceError(problem)
    return formula[: found.start()], _COMPARISONS.get(compared, compared), bounded(difficulty)


def _sum(parts: list[Addend], position: Position | None) -> Expression:
    targets = [part for part in parts if TARGET_DIE.fullmatch(str(part.what))]
    dice = summed([part for part in parts if part not in targets])
    if targets:
        if len(targets) > 1 or targets[0].sign < 0:
            raise DiceError(msg("A roll has one target die, and it is added."))
        target = TargetDie(Position.MIDDLE if position is None else position)
        return Expression((target, *dice.terms), dice.modifier)
    if not dice.terms:
        raise DiceError(
            msg("There are no dice to roll. Try {example_rolls}.", example_rolls=ANY_ROLLS)
        )
    return dice


def _test(parts: list[Addend]) -> Expression:
    counted = []
    for part in parts:
        text = str(part.what)
        if found := TEST_DICE.fullmatch(text):
            counted.append((part.sign, bounded(found[1]), found[2].lower()))
        elif NUMBER.fullmatch(text):
            counted.append((part.sign, bounded(text), ""))
        else:
            _sum([part], None)  # names a term that is no dice at all
            raise DiceError(msg("A test such as 4D+2B can't be mixed with “{text}”.", text=text))
    (sign, rank, letter), *rest = counted
    marks = letter[1:] if letter.startswith("d") else ""
    letter = letter.removesuffix(marks)
    bare_rank = not letter and any(kind == "b" for _, _, kind in rest)
    is_misplaced = any(kind not in ("", "d", "b", "b!") for _, _, kind in rest)
    if sign < 0 or rank < 1 or is_misplaced or not (letter == "d" or bare_rank):
        raise DiceError(msg("A test begins with its test dice, at least one, as in 4D+2B."))
    rank += sum(count for sign, count, kind in rest if kind == "d" and sign > 0)
    penalty = sum(count for sign, count, kind in rest if kind == "d" and sign < 0)
    bonus = sum(sign * count for sign, count, kind in rest if kind == "b")
    extra = sum(sign * count for sign, count, kind in rest if kind == "b!")
    if min(bonus, extra) < 0:
        raise DiceError(msg("Bonus dice are added. A penalty die is written −1D."))
    modifier = sum(sign * count for sign, count, kind in rest if not kind)
    test = RankTest(rank, bonus, penalty, extra, "r6" in marks, "k" in marks)
    return Expression((test,), modifier)
