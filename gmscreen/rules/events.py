"""What the rules report. The log stores these, so they follow the language."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from gmscreen.rules.dice import DiceSource, Expression, HouseRules, Purpose, Roll, judge
from gmscreen.rules.dice.explain import faces_text
from gmscreen.rules.dice.sources import notation_text
from gmscreen.rules.dice.wording import comparison_text
from gmscreen.text import Language, Message, Text, labelled, msg, nmsg, render, signed

Tone: TypeAlias = Literal["plain", "heading", "good", "harm", "grave"]

Happening: TypeAlias = Literal[
    "night_began",
    "night_ended",
    "encounter",
    "tourney",
    "battle",
    # A tourney's contest, whose id is the mark's `game`.
    "won",
    # What becomes of a dungeon, in the words of `Delve.state`.
    "entered",
    "backdrop",
    "left",
    "found",
    "fight",
    "over",
    "reset",
    # How a scene that is no fight came out, in words.
    "outcome",
    "joined",
    "met",
    "unmet",
    "fell",
    "died",
    "rose",
]


class Mark(NamedTuple):
    """A fact of the story, from which recaps and the timeline are built.

    `id` is that of the character, encounter, dungeon or page, if there is one, and `who` is the
    combatant's. `worth` is the experience that a fight of that `game` had earned at a fall.
    """

    what: Happening
    name: Text = ""
    id: str = ""
    who: str = ""
    game: str = ""
    worth: int = 0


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
    tell from the rest, however they are worded. `typed` is the roll, if the GM typed one.
    """

    message: Message
    working: tuple[Working, ...] = ()
    tone: Tone = "plain"
    about: tuple[str, ...] = ()
    secret: bool = False
    kind: Literal["other", "round", "turn", "health", "free_roll"] = "other"
    typed: str = ""
    marks: tuple[Mark, ...] = ()

    def lines(self, language: Language | None = None) -> list[str]:
        return [render(self.message, language), *(line.text(language) for line in self.working)]


def free_roll(expression: Expression, dice: DiceSource, rules: HouseRules) -> Event:
    """A roll that belongs to no sheet, judged if it names a difficulty.

    A repeated roll has a working for each time, and each is judged on its own.
    """
    once, difficulty = expression.once, expression.difficulty
    label, notation = expression.label or notation_text(expression), notation_text(once)
    rolls = [dice.roll(once, Purpose("roll", each)) for each in _prompts(label, expression.repeats)]
    verdicts = [] if difficulty is None else [judge(once, r, difficulty, rules) for r in rolls]
    working = [Working(notation, roll) for roll in rolls]
    totals, successes = tuple(roll.total for roll in rolls), sum(v.success for v in verdicts)
    message = labelled(label, totals if expression.repeats else totals[0])
    if verdicts and expression.repeats:
        working = [each._replace(note=v.label) for each, v in zip(working, verdicts, strict=True)]
        message = _judged(message, expression, nmsg("{n} success", "{n} successes", successes))
    elif verdicts:
        message = _judged(message, expression, verdicts[0].label)
    elif expression.repeats > 1:
        message = msg("{what} ({total} in all)", what=message, total=sum(totals))
    tone: Tone = "good" if successes else "plain"
    secret, typed = expression.is_secret, str(expression)
    return Event(message, tuple(working), tone, (), secret, "free_roll", typed)


def _prompts(label: Text, repeats: int) -> list[Text]:
    return [
        msg("{what}, {n} of {count}", what=label, n=n, count=repeats) for n in range(1, repeats + 1)
    ] or [label]


def _judged(what: Message, expression: Expression, result: Message) -> Message:
    assert expression.difficulty is not None
    if expression.comparison:
        needed = comparison_text(expression)
        return msg("{what}, needing {needed}: {result}", what=what, needed=needed, result=result)
    return msg(
        "{what} against {difficulty}, {result}",
        what=what,
        difficulty=expression.difficulty,
        result=result,
    )
