"""The archery contest: one test an archer at each end, ever harder."""

from collections.abc import Sequence

from gmscreen.rules.chronicle.rolls import Attempt, ability_attempt
from gmscreen.rules.chronicle.sheet import ChronicleSheet, sheet_of
from gmscreen.rules.combat import Combatant, Context
from gmscreen.rules.combat.chances import check_odds, judged
from gmscreen.rules.dice import HouseRules
from gmscreen.rules.events import Event
from gmscreen.text import msg

FIRST_DIFFICULTY, STEP = 6, 3


def difficulty(distance: int) -> int:
    """With the butts so many steps from where they began."""
    return FIRST_DIFFICULTY + STEP * distance


def shot(sheet: ChronicleSheet) -> Attempt:
    return ability_attempt(sheet, "marksmanship", "bows")


def chance(archer: Combatant, distance: int, rules: HouseRules) -> float:
    dice = shot(sheet_of(archer)).expression
    return check_odds(judged(dice, difficulty(distance), rules)).success or 0.0


def shoot(
    archers: Sequence[Combatant], distance: int, context: Context
) -> tuple[list[str], list[Event]]:
    """The ids of those who miss the next end, and what happened."""
    mark, missed = difficulty(distance), []
    events = [Event(msg("Archery, at difficulty {n}", n=mark), tone="heading")]
    for archer in archers:
        attempt = shot(sheet_of(archer))
        test = attempt.roll(archer.name, context.rolled_by(archer.side), "shot")
        verdict = attempt.verdict(test, mark, context)
        missed += [archer.id] * (not verdict.success)
        told = msg(
            "{what}: {total} against {difficulty} · {result}",
            what=archer.name,
            total=test.total,
            difficulty=mark,
            result=verdict.label,
        )
        events.append(Event(told, (test,), about=(archer.id,)))
    return missed, events
