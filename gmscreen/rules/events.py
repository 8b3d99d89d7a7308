"""What the rules report. The log stores these, so they follow the language."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from gmscreen.rules.dice import DiceSource, Expression, HouseRules, Purpose, Roll, judge
from gmscreen.rules.dice.explain import faces_text
from gmscreen.rules.dice.sources import notation_text
from gmscreen.text import Language, Message, Text, labelled, msg, render, signed


class Modifier(NamedTuple):
    label: Text
    value: int


def total_of(modifiers: Iterable[Modifier]) -> int:
    return sum([modifier.value for modifier in modifiers])


class Working(NamedTuple):
    """How one number came about: dice, if any, and each modifier by name.

    The modifiers are already in the roll's total. `note` follows the sum.
    """

    label: Text
    roll: Roll | None
    modifiers: tuple[Modifier, ...] = ()
    note: Text = ""

    @property
    def total(self) -> int:
        return self.roll.total if self.roll else total_of(self.modifiers)

    def text(self, language: Language | None = None) -> str:
        line = f"{render(self.label, language)}: {self.sum_text(language)}"
        return f"{line} · {render(self.note, language)}" if self.note else line

    def sum_text(self, language: Language | None = None) -> str:
        roll = self.roll
        if roll and roll.origin == "total":
            return render(msg("{total} (typed total)", total=roll.total), language)
        parts = [faces_text(roll)] if roll else []
        parts += [f"{signed(v)} {render(name, language)}" for name, v in self.modifiers if v]
        if roll and (unnamed := roll.modifier - total_of(self.modifiers)):
            parts.append(signed(unnamed))
        total = signed(self.total).removeprefix("+")
        text = f"{' '.join(parts).removeprefix('+')} = {total}" if parts else total
        if roll and roll.origin == "faces":
            return render(msg("{sum} (real dice)", sum=text), language)
        return text


class Event(NamedTuple):
    """`about` holds the ids of the combatants that it names, the one who acts first.

    A `secret` event is for the GM's eyes alone. `kind` marks those that the players' view has to
    tell from the rest, however they are worded.
    """

    message: Message
    working: tuple[Working, ...] = ()
    tone: Literal["plain", "heading", "good", "harm", "grave"] = "plain"
    about: tuple[str, ...] = ()
    secret: bool = False
    kind: Literal["other", "round", "turn", "health", "free_roll"] = "other"

    def lines(self, language: Language | None = None) -> list[str]:
        return [render(self.message, language), *(line.text(language) for line in self.working)]


def free_roll(expression: Expression, dice: DiceSource, rules: HouseRules) -> Event:
    """A roll that belongs to no sheet, judged if it names a difficulty."""
    notation = notation_text(expression)
    label = expression.label or notation
    roll = dice.roll(expression, Purpose("roll", label))
    message = labelled(label, roll.total)
    working = (Working(notation, roll),)
    if expression.difficulty is None:
        return Event(message, working, kind="free_roll")
    verdict = judge(expression, roll, expression.difficulty, rules)
    message = msg(
        "{what} against {difficulty}, {result}",
        what=message,
        difficulty=expression.difficulty,
        result=verdict.label,
    )
    return Event(message, working, "good" if verdict.success else "plain", kind="free_roll")
