"""Keeps the dice of an operation, so that a destiny point can have it played again, changed."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple, TypeAlias

from gmscreen.model.kind import Changes
from gmscreen.rules.dice import DiceSource, Expression, Purpose, RandomDice, Roll
from gmscreen.rules.dice.sources import FREE_ROLL
from gmscreen.rules.events import Event
from gmscreen.storage.history import Step
from gmscreen.text import Message

# Something chosen for a test, which only that test's game can read.
Boon: TypeAlias = Any


class Thrown(NamedTuple):
    """A roll as it stands. Its purpose has the test, if it is one, with every boon taken."""

    expression: Expression
    purpose: Purpose
    roll: Roll


class Tape:
    """The rolls of one run of an operation.

    With `earlier` rolls it is a rehearsal: they are used again, with the boons `chosen` since,
    `fresh` rolls whatever is new, and the step is kept in `rehearsed` instead of being saved.
    """

    def __init__(
        self,
        earlier: dict[Hashable, Thrown] | None = None,
        chosen: Sequence[tuple[Hashable, Boon]] = (),
        fresh: DiceSource | None = None,
    ) -> None:
        self.thrown: dict[Hashable, Thrown] = {}
        self.earlier, self.chosen, self.fresh = earlier or {}, tuple(chosen), fresh
        self.rehearsed: list[tuple[Message, Changes, Sequence[Event]]] = []
        # What the step of a rehearsal is called, once its last boon has been paid for.
        self.label: Message | None = None
        self.is_paid = self._is_rolling = False
        self._counts = Counter[Hashable]()

    @property
    def has_tests(self) -> bool:
        return any(each.purpose.test for each in self.thrown.values())

    def roll(self, dice: DiceSource, expression: Expression, purpose: Purpose) -> Roll:
        if self._is_rolling:  # typed dice fall back on others, which are taped too
            return dice.roll(expression, purpose)
        kind = (purpose.id, purpose.roller, purpose.label)
        key = (kind, self._counts[kind])
        self._counts[kind] += 1
        self._is_rolling = True
        try:
            if self.fresh is None:
                thrown = Thrown(expression, purpose, dice.roll(expression, purpose))
            else:
                if isinstance(dice, RandomDice):
                    dice.roll(expression)  # so that the draws that follow fall as they did
                dice.waive_rest()
                thrown = self._again(key, expression, purpose, self.fresh)
        finally:
            self._is_rolling = False
        self.thrown[key] = thrown
        return thrown.roll

    def _again(
        self, key: Hashable, expression: Expression, purpose: Purpose, fresh: DiceSource
    ) -> Thrown:
        from gmscreen.rules.dice.refitting import refitted  # kept off the start

        old, test = self.earlier.get(key), purpose.test
        if test is None:
            is_same = old and old.expression == expression
            roll = old.roll if old and is_same else fresh.roll(expression, purpose)
            return Thrown(expression, purpose, roll)
        for boon in (boon for of, boon in self.chosen if of == key):
            test = test.taking(boon)
            expression = test.expression._replace(difficulty=expression.difficulty)
        if old:
            roll = refitted(old.roll, old.expression, expression, fresh, purpose)
        else:
            roll = fresh.roll(expression, purpose)
        return Thrown(expression, purpose._replace(test=test), roll._replace(forced=test.forced))


class Taped(NamedTuple):
    tape: Tape
    dice: DiceSource

    def roll(self, expression: Expression, purpose: Purpose = FREE_ROLL) -> Roll:
        return self.tape.roll(self.dice, expression, purpose)

    def waive_rest(self) -> None:
        self.dice.waive_rest()


class Take(NamedTuple):
    """An operation that can be played again while `step` is the last one done.

    `base` is the id of the last step before it, and `chance` the state of the draws then.
    """

    operation: Callable[..., Any]
    tape: Tape
    events: Sequence[Event]
    base: int
    step: Step | None
    chance: tuple[Any, ...]
