"""A dice expression as a value. `str()` gives notation that parses back to it."""

from enum import IntEnum
from typing import NamedTuple, TypeAlias

from gmscreen.text import UserError

# What a hint offers as its `example_rolls`. A campaign puts those of its own games in their place.
ANY_ROLLS = ("1o3d10+8", "4D+2B", "2d6")


class DiceError(UserError):
    """Notation or typed faces that can't be used, or odds too large to work out."""


class Position(IntEnum):
    """Which of three sorted dice is the target die."""

    LOW = 0
    MIDDLE = 1
    HIGH = 2


class TargetDie(NamedTuple):
    """Rápido y Fácil's 1o3d10."""

    position: Position = Position.MIDDLE

    @property
    def number(self) -> int:
        return 3

    def __str__(self) -> str:
        return "1o3d10"


class Pool(NamedTuple):
    """Ordinary dice. A die that shows one of `rerolls` is rolled again, once.

    `skip` of the highest are dropped before those to `keep` are chosen. An exploding die and its
    extra faces are kept or dropped as one.
    """

    number: int
    sides: int
    keep: int | None = None
    keep_lowest: bool = False
    explodes: bool = False
    sign: int = 1
    skip: int = 0
    rerolls: tuple[int, ...] = ()

    @property
    def kept(self) -> int:
        return self.number if self.keep is None else min(self.keep, self.number)

    def __str__(self) -> str:
        rerolls = "".join(f"r{face}" for face in self.rerolls)
        if len(self.rerolls) > 2 and self.rerolls[-1] == len(self.rerolls):
            rerolls = f"r<={len(self.rerolls)}"
        keep = "" if self.keep is None else f"{'kl' if self.keep_lowest else 'kh'}{self.keep}"
        if self.skip:
            keep = f"dl{self.number - self.kept - self.skip}dh{self.skip}"
        dice = f"{self.number}d{self.sides}{rerolls}{'!' * self.explodes}{keep}"
        return "-" * (self.sign < 0) + dice


class RankTest(NamedTuple):
    """A CHFJR test: test dice, bonus dice and penalty dice.

    `extra` bonus dice count past the limit. With `rerolls_sixes`, each 6 is rolled again, once.
    One that is rolled `twice` keeps the better result.
    """

    rank: int
    bonus: int = 0
    penalty: int = 0
    extra: int = 0
    rerolls_sixes: bool = False
    twice: bool = False

    @property
    def number(self) -> int:
        return self.pool.number * (1 + self.twice)

    @property
    def pool(self) -> Pool:
        """One throw. Bonus dice count only up to the number of test dice."""
        number = self.rank + min(self.bonus, self.rank) + self.extra
        keep = max(self.rank - self.penalty, 0)
        return Pool(number, 6, keep, False, False, 1, 0, (6,) if self.rerolls_sixes else ())

    def __str__(self) -> str:
        bonus = f"+{self.bonus}B" if self.bonus else ""
        penalty = f"-{self.penalty}D" if self.penalty else ""
        extra = f"+{self.extra}B!" if self.extra else ""
        marks = "r6" * self.rerolls_sixes + "k" * self.twice
        return f"{self.rank}D{marks}{bonus}{extra}{penalty}"


class Product(NamedTuple):
    """One sum times another, or divided by it and rounded down. A plain number has no terms."""

    left: "Expression"
    divides: bool
    right: "Expression"
    sign: int = 1

    @property
    def number(self) -> int:
        return self.left.dice_count + self.right.dice_count

    def of(self, left: int, right: int) -> int:
        return left // right if self.divides else left * right

    def __str__(self) -> str:
        left, right = self.left.notation(), self.right.notation()
        if not _stands_alone(self.left, (Pool, Product)):
            left = f"({left})"
        if not _stands_alone(self.right, (Pool,)):
            right = f"({right})"
        return f"{'-' * (self.sign < 0)}{left}{'/' if self.divides else '*'}{right}"


Term: TypeAlias = TargetDie | Pool | RankTest | Product
_POSITION_WORDS = {Position.LOW: ("low", "bajo"), Position.HIGH: ("high", "alto")}


class Expression(NamedTuple):
    """A sum of dice, and all that was said of it. A target die or a test is its first term.

    With a `comparison`, such as `<=`, the difficulty is simply compared; without, the game's rule
    judges it. `repeats` is 0 for a roll that is simply made once.
    """

    terms: tuple[Term, ...]
    modifier: int = 0
    difficulty: int | None = None
    label: str = ""
    comparison: str = ""
    repeats: int = 0
    is_secret: bool = False

    @property
    def dice_count(self) -> int:
        """How many dice are thrown before any explodes or is rolled again."""
        return sum(term.number for term in self.terms) * (self.repeats or 1)

    @property
    def once(self) -> "Expression":
        return Expression(*self[:5], 0, self.is_secret) if self.repeats else self

    @property
    def in_one_go(self) -> "Expression":
        """The bare sum of all its repeats."""
        times = self.repeats or 1
        return Expression(self.terms * times, self.modifier * times)

    def notation(self, *, spanish: bool = False) -> str:
        """The dice, their repeats and the modifier alone."""
        if not self.terms:
            return str(self.modifier)
        first, words = self.terms[0], list(map(str, self.terms))
        if isinstance(first, Product) and first.sign < 0:
            words[0] = f"-({words[0][1:]})"  # or the sign would be that of its left side
        text = "+".join(words).replace("+-", "-")
        if self.modifier:
            text += f"{self.modifier:+d}"
        if isinstance(first, TargetDie) and first.position != Position.MIDDLE:
            text += f" {_POSITION_WORDS[first.position][spanish]}"
        if self.repeats:
            begins_with_dice = not isinstance(first, Product) and text[0] != "-"
            text = f"{self.repeats}{'x' if begins_with_dice else '#'}{text}"
        return text

    def __str__(self) -> str:
        text = "/gr " * self.is_secret + self.notation()
        if self.difficulty is not None:
            text += f" {self.comparison or 'vs'} {self.difficulty}"
        return text + (f" # {self.label}" if self.label else "")


def _stands_alone(operand: Expression, kinds: tuple[type[Pool | Product], ...]) -> bool:
    """Whether it needs no brackets in a product."""
    if not operand.terms:
        return operand.modifier >= 0
    first, *others = operand.terms
    return isinstance(first, kinds) and first.sign > 0 and not (others or operand.modifier)
