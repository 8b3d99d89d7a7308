"""Adds to any scene's actions the qualities, Glory and destiny to choose before the roll."""

from random import Random
from typing import Any

from gmscreen.rules.chronicle import boons, destiny
from gmscreen.rules.chronicle.conditions import OF_QUALITIES
from gmscreen.rules.chronicle.effects import Boon
from gmscreen.rules.chronicle.rolls import DESTINY, GLORY, USE, Attempt
from gmscreen.rules.chronicle.sheet import ChronicleSheet, sheet_of
from gmscreen.rules.combat import AnySystem, Combatant, ConditionRule, Context, Fight, Request
from gmscreen.rules.combat.system import ActionRules
from gmscreen.rules.dice import Expression, Purpose, RandomDice, Roll
from gmscreen.rules.dice.sources import FREE_ROLL, DiceNeeded
from gmscreen.rules.fields import Choice, Field
from gmscreen.text import LANGUAGES, UserError, labelled, msg, render

# A trial of an action is thrown away, so its dice may be any.
_UNUSED = Random(0)
_DESTINY = Field(DESTINY, msg("Destiny"), "choice", "", words=("destiny", "destino"), is_rare=True)
_GLORY = Field(
    GLORY, boons.label(destiny.GLORY), "flag", False, words=("glory", "gloria"), is_rare=True
)


class WithBoons:
    """A scene's action rules, with those options and the conditions that qualities set."""

    def __init__(self, rules: ActionRules, system: AnySystem) -> None:
        self.rules, self._system = rules, system
        # The actions that have been found to take these options.
        self._heeding: set[str] = set()

    def __getattr__(self, name: str) -> Any:
        return getattr(self.rules, name)

    def conditions(self) -> tuple[ConditionRule, ...]:
        return (*self.rules.conditions(), *OF_QUALITIES)

    def parameters(self, fight: Fight, request: Request) -> tuple[Field, ...]:
        fields, actor = self.rules.parameters(fight, request), fight.combatants[request.actor]
        sheet, others = sheet_of(actor), [c for c in fight.in_order() if c is not actor]
        # A typed command asks before it has read its target.
        target = fight.combatants.get(request.target or "") or next(iter(others), None)
        foe = target if target and request.target and target.side != actor.side else None
        could = sheet.qualities or sheet.drawbacks or sheet.destiny_left or sheet.glory
        if not (could or (foe and sheet_of(foe).destiny_left)):
            return fields
        attempt = self._first_test(fight, request, actor, target)
        if attempt is None:
            return fields
        rival = foe if foe and sheet_of(foe).destiny_left else None
        key = (WithBoons, attempt, rival and rival.name)
        return (*fields, *sheet.remembered(key, lambda: fields_of(attempt, sheet, rival)))

    def _first_test(
        self, fight: Fight, request: Request, actor: Combatant, target: Combatant | None
    ) -> Attempt | None:
        """The test that the action would roll, if it is one that takes these options."""
        action = next(each for each in self.rules.actions() if each.id == request.action)
        if action.target != "none" and target is None:
            return None
        aim = target.id if target and action.target != "none" else None
        if action.id not in self._heeding:
            trial = self._test_of(fight, request._replace(target=aim, options={GLORY: True}), actor)
            if not (trial and trial.taken):
                return None
            self._heeding.add(action.id)
        return self._test_of(fight, request._replace(target=aim, options={}), actor)

    def _test_of(self, fight: Fight, request: Request, actor: Combatant) -> Attempt | None:
        context = Context(self._system, _UntilTestOf(actor.name), frozenset(), _UNUSED, False)
        try:
            self.rules.resolve(fight, request, context)
        except DiceNeeded as needed:
            attempt: Attempt = needed.purpose.test
            return attempt
        except UserError:
            pass
        return None


class _UntilTestOf(RandomDice):
    """Stops an action at somebody's first test, so that it can be looked at."""

    def __init__(self, name: str) -> None:
        super().__init__(_UNUSED)
        self._name = name

    def roll(self, expression: Expression, purpose: Purpose = FREE_ROLL) -> Roll:
        if purpose.test and purpose.roller == self._name:
            raise DiceNeeded(expression, purpose)
        return super().roll(expression)


def fields_of(
    attempt: Attempt, sheet: ChronicleSheet, foe: Combatant | None = None
) -> tuple[Field, ...]:
    open_ones = boons.own(attempt, sheet)
    open_ones += boons.against(attempt, foe.name, sheet_of(foe)) if foe else []
    points = [_choice(boon) for boon in open_ones if boon.cost in destiny.POINTS]
    return (
        *(_flag(boon) for boon in open_ones if boon.cost not in destiny.POINTS),
        *([_DESTINY._replace(choices=(Choice("", msg("No point")), *points))] if points else []),
    )


def _choice(boon: Boon) -> Choice:
    label = labelled(msg("Burn"), boon.name) if boon.cost == "burn" else boon.name
    if boon.payer:
        return Choice(f"{boon.id}:{boon.payer}", labelled(boon.payer, label))
    return Choice(boon.id, label)


def _flag(boon: Boon) -> Field:
    if boon.cost == "glory":
        return _GLORY
    names = (render(boon.name, language).lower() for language in LANGUAGES)
    words = tuple("-".join(name.replace("(", "").replace(")", "").split()) for name in names)
    hint = msg("Once a day") if boon.cost else ""
    return Field(
        f"{USE}{boon.id}",
        boons.label(boon),
        "flag",
        False,
        hint=hint,
        words=words,
        is_rare=bool(boon.cost),
    )
