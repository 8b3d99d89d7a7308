"""Ability tests: test dice, bonus dice, penalty dice and modifiers, each with its cause."""

from collections import Counter
from functools import reduce
from typing import NamedTuple

from gmscreen.rules.chronicle import destiny
from gmscreen.rules.chronicle.abilities import full_name, specialty_name
from gmscreen.rules.chronicle.effects import EVERY_DIE, ON_TESTS, Boon, Change
from gmscreen.rules.chronicle.gear import named_value
from gmscreen.rules.chronicle.sheet import FATIGUE, FRUSTRATION, INJURIES, WOUNDS, ChronicleSheet
from gmscreen.rules.combat import Combatant, Context, Fight, Request
from gmscreen.rules.dice import Expression, Purpose, RankTest, Roll, Verdict, judge
from gmscreen.rules.events import Modifier, Working, total_of
from gmscreen.rules.fields import MODIFIER, Field
from gmscreen.text import Message, Text, labelled, msg, signed

# The id under which a typed total stands for the actor's own test, whatever the action.
OWN_ROLL = "attack"
# Before the id of a boon, it is the option of a request that chooses it.
USE = "use:"
DESTINY, GLORY = "destiny", "glory"
# What the GM can add to any test, as `Attempt.adjusted` reads it.
ADJUSTMENTS = (
    Field(
        "bonus", msg("Bonus +B"), "number", hint=msg("Bonus dice"), words=("bonus", "bonificación")
    ),
    Field(
        "penalty",
        msg("Penalty −D"),
        "number",
        hint=msg("Penalty dice"),
        words=("penalty", "penalización"),
    ),
    MODIFIER._replace(is_rare=True),
)
FRUSTRATED_ABILITIES = ("persuasion", "deception")

_GM_MODIFIER = msg("GM's modifier")
_FLAW, _WOUNDS, _FRUSTRATION = msg("flaw"), msg("wounds"), msg("frustration")
_INJURIES, _FATIGUE = msg("injuries"), msg("fatigue")


class Attempt(NamedTuple):
    """A test that is ready to be rolled. Bonus dice below zero become penalty dice.

    `changes` are those that are rarer: added test dice, rerolls and the like. `offered` are the
    boons that could be chosen for it, and `taken` those that were. `tags` are its situation.
    """

    label: Text
    rank: int
    bonus: tuple[Modifier, ...] = ()
    penalty: tuple[Modifier, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    changes: tuple[Change, ...] = ()
    offered: tuple[Boon, ...] = ()
    taken: tuple[Boon, ...] = ()
    tags: tuple[str, ...] = ()

    @property
    def expression(self) -> Expression:
        bonus = total_of(self.bonus)
        penalty = total_of(self.penalty) + max(-bonus, 0)
        if self.changes:
            test = self._changed_test(max(bonus, 0), penalty)
        elif self.rank:
            test = RankTest(self.rank, min(max(bonus, 0), self.rank), penalty)
        else:
            test = RankTest(1, 0, 1)  # a roll needs a die, so rank 0 throws one and drops it
        return Expression((test,), total_of(self.modifiers))

    @property
    def test_dice(self) -> int:
        """Its rank and the dice added to it, which is what there is to split between targets."""
        return self.rank + sum(change.amount for change in self.changes if change.on == "dice")

    @property
    def notation(self) -> str:
        return self.expression.notation().replace("-", "−")

    def with_bonus(self, cause: Text, dice: int) -> "Attempt":
        return self._replace(bonus=(*self.bonus, Modifier(cause, int(dice)))) if dice else self

    def with_penalty(self, cause: Text, dice: int) -> "Attempt":
        return self._replace(penalty=(*self.penalty, Modifier(cause, int(dice)))) if dice else self

    def with_dice(self, cause: Text, dice: int) -> "Attempt":
        """More test dice, or penalty dice if `dice` is below zero."""
        return self.changed(Change("dice", cause, int(dice)))  # a flag would be shown as "True"

    def changed(self, change: Change) -> "Attempt":
        on, cause, amount = change
        if on == "result":
            return self.plus(cause, amount)
        if on == "bonus":
            return self.with_bonus(cause, amount)
        if on == "penalty" or (on == "dice" and amount < 0):
            return self.with_penalty(cause, amount if on == "penalty" else -amount)
        return self._replace(changes=(*self.changes, change)) if amount else self

    def taking(self, boon: Boon) -> "Attempt":
        others = tuple(each for each in self.offered if each.id != boon.id)
        attempt = self._replace(offered=others, taken=(*self.taken, boon))
        if boon.id == "cancel":
            last = [each for each in self.taken if each.cost == boon.cost][-1]
            boon = boon._replace(
                changes=tuple(Change(c.on, boon.name, -c.amount) for c in last.changes)
            )
        return reduce(Attempt.changed, boon.changes, attempt)

    @staticmethod
    def paid(sheet: ChronicleSheet, boon: Boon, name: str) -> ChronicleSheet:
        """The sheet of whoever pays for a boon, afterwards."""
        return destiny.paid(sheet, boon.cost, boon.id, name)

    @staticmethod
    def house_bill(boon: Boon) -> tuple[dict[str, int], Message] | None:
        """What a boon costs the house of whoever takes it, with the line for its chronicle."""
        price = {"influence": destiny.INFLUENCE_A_BONUS_DIE}
        why = msg("Influence spent for +1B in an intrigue")
        return (price, why) if boon.cost == "influence" else None

    @staticmethod
    def told(boon: Boon, name: str) -> Message:
        return destiny.told(name, boon.cost, boon.name)

    @property
    def forced(self) -> int:
        """Above 0 if a burnt point makes it succeed, and below if one makes it fail."""
        return sum(change.amount for change in self.changes if change.on == "outcome")

    def plus(self, cause: Text, value: int) -> "Attempt":
        return (
            self._replace(modifiers=(*self.modifiers, Modifier(cause, int(value))))
            if value
            else self
        )

    def adjusted(self, request: Request) -> "Attempt":
        """The attempt with the boons that were chosen, and what the GM has added."""
        chosen = [boon for boon in self.offered if request.flag(f"{USE}{boon.id}")]
        if request.flag(GLORY):
            chosen.append(destiny.GLORY)
        if point := destiny.chosen(request.text(DESTINY)):
            chosen.append(point)
        return (
            reduce(Attempt.taking, chosen, self)
            .with_bonus(_GM_MODIFIER, request.number("bonus"))
            .with_penalty(_GM_MODIFIER, request.number("penalty"))
            .plus(_GM_MODIFIER, request.number("modifier"))
        )

    def roll(self, name: str, context: Context, purpose_id: str = OWN_ROLL) -> Working:
        return self.working(context.dice.roll(self.expression, self.purpose(name, purpose_id)))

    def purpose(self, name: str, purpose_id: str = OWN_ROLL) -> Purpose:
        return Purpose(purpose_id, labelled(name, self.label), name, test=self)

    def working(self, roll: Roll) -> Working:
        return Working(self.label, roll, self.modifiers, self._note(self.expression))

    def verdict(self, working: Working, difficulty: int, context: Context) -> Verdict:
        assert working.roll
        return judge(self.expression, working.roll, difficulty, context.rules)

    def _changed_test(self, bonus: int, penalty: int) -> RankTest:
        amounts = Counter[str]()
        for on, _, amount in self.changes:
            amounts[on] += amount
        rank, extra = self.rank + amounts["dice"], max(amounts["extra_bonus"], 0)
        bonus = min(bonus, rank)
        turned = max(min(amounts["bonus_to_dice"], bonus + extra), 0)
        rank, bonus, extra = rank + turned, max(bonus - turned, 0), extra - max(turned - bonus, 0)
        within = min(extra, rank - bonus)
        sixes, twice = amounts["reroll_sixes"] > 0, amounts["reroll"] > 0
        if not rank:
            rank, penalty = 1, 1
        return RankTest(rank, bonus + within, penalty, extra - within, sixes, twice)

    def _note(self, expression: Expression) -> Text:
        dice = str(expression.terms[0]).replace("-", "−")
        causes = (
            *[named_value(cause, f"{signed(n)}B") for cause, n in self.bonus],
            *[named_value(cause, f"{signed(-n)}D") for cause, n in self.penalty],
            *map(_named_change, self.changes),
        )
        return msg("{name} ({detail})", name=dice, detail=causes) if causes else dice


def change_text(on: str, amount: int) -> Text:
    """A change to a test in a few characters, such as "+1D"."""
    match on:
        case "dice" | "penalty":
            return f"{signed(amount if on == 'dice' else -amount)}D"
        case "bonus" | "extra_bonus":
            return f"{signed(amount)}B"
        case "bonus_to_dice":
            return f"{amount}B → {amount}D" if 0 < amount < EVERY_DIE else "B → D" * (amount > 0)
        case "outcome":
            return msg("success") if amount > 0 else msg("failure")
        case "reroll_sixes":
            return msg("rerolls 6s")
        case "reroll":
            return msg("better of two rolls")
    return signed(amount)


def _named_change(change: Change) -> Text:
    text = change_text(change.on, change.amount)
    return (
        named_value(change.cause, text) if isinstance(text, str) else labelled(change.cause, text)
    )


def situation(fight: Fight, combatant: Combatant, scene: str = "fight") -> tuple[str, ...]:
    """The tags that a kind of scene gives to someone's tests and defences."""
    tags = (scene, *[condition.id for condition in combatant.conditions])
    return (*tags, "round_1") if fight.tracker.round == 1 else tags


def qualified(
    attempt: Attempt,
    sheet: ChronicleSheet,
    tags: tuple[str, ...],
    target: ChronicleSheet | None = None,
    printed: tuple[str, ...] | None = None,
) -> Attempt:
    """The attempt with what the qualities of its maker, and of its `target`, do in a situation.

    A test that a stat block has `printed` already holds the benefits that suit those tags alone.
    """
    attempt = attempt._replace(tags=tags)
    if sheet.qualities or sheet.drawbacks:
        own = tags if target is None else (*tags, *_towards(sheet, target))
        changes, offered = sheet.remembered(
            (Change, own, printed), lambda: _own_changes(sheet, own, printed)
        )
        attempt = reduce(Attempt.changed, changes, attempt._replace(offered=offered))
    if target and (target.qualities or target.drawbacks):
        theirs = target.remembered((Boon, tags), lambda: _foes_changes(target, tags))
        attempt = reduce(Attempt.changed, theirs, attempt)
    return attempt


def _towards(sheet: ChronicleSheet, target: ChronicleSheet) -> tuple[str, ...]:
    shield = any(weapon.specialty == "shields" for weapon in target.at_hand().values())
    higher = target.rank("status") > sheet.rank("status")
    return ("aimed", "" if shield else "shieldless", "higher_status" if higher else "")


def _own_changes(
    sheet: ChronicleSheet, tags: tuple[str, ...], printed: tuple[str, ...] | None
) -> tuple[tuple[Change, ...], tuple[Boon, ...]]:
    counted = [] if printed is None else [each for each in sheet.in_force(*printed) if each[2] > 0]
    changes, boons = [], dict[str, Boon]()
    for taken, effect, amount in sheet.in_force(*tags):
        if effect.on not in ON_TESTS or effect.use == "foes":
            continue
        change = Change(effect.on, taken.name, amount)
        if effect.use == "always":
            if effect.on.startswith("reroll") or (taken, effect, amount) not in counted:
                changes.append(change)
        elif taken.id not in sheet.used_today:
            boon = Boon(taken.id, taken.name, (), "daily" if effect.use == "daily" else "")
            boon = boons.get(taken.id, boon)
            boons[taken.id] = boon._replace(changes=(*boon.changes, change))
    return tuple(changes), tuple(boons.values())


def _foes_changes(target: ChronicleSheet, tags: tuple[str, ...]) -> tuple[Change, ...]:
    # A Persuasion specialty is its technique too, for a test that names no other.
    used = [tag.replace("persuasion:", "technique:") for tag in tags]
    return tuple(
        Change(effect.on, taken.name, amount)
        for taken, effect, amount in target.in_force(*tags, *used)
        if effect.use == "foes" and effect.on in ON_TESTS
    )


def hindered(attempt: Attempt, sheet: ChronicleSheet, ability: str) -> Attempt:
    """The attempt with the sheet's flaw in that ability, and all the harm that it bears."""
    attempt = attempt.with_penalty(_FLAW, sheet.flaws.get(ability, 0))
    if not sheet.harm.marks:
        return attempt
    if ability in FRUSTRATED_ABILITIES:
        attempt = attempt.with_penalty(_FRUSTRATION, sheet.mark(FRUSTRATION))
    return (
        attempt.with_penalty(_WOUNDS, sheet.mark(WOUNDS))
        .plus(_INJURIES, -sheet.mark(INJURIES))
        .plus(_FATIGUE, -sheet.mark(FATIGUE))
    )


def ability_attempt(
    sheet: ChronicleSheet,
    ability: str,
    specialty: str = "",
    label: Text = "",
    tags: tuple[str, ...] = (),
    target: ChronicleSheet | None = None,
) -> Attempt:
    """`tags` and `target` are the situation, for the qualities of both."""
    attempt = Attempt(label or full_name(ability, specialty), sheet.rank(ability, specialty))
    if dice := sheet.bonus_dice(ability, specialty):
        attempt = attempt.with_bonus(specialty_name(ability, specialty), dice)
    attempt = qualified(attempt, sheet, (ability, f"{ability}:{specialty}", *tags), target)
    return hindered(attempt, sheet, ability)
