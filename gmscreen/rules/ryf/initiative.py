"""Initiative, with the stolen turn and the fumble."""

from collections.abc import Sequence

from gmscreen.rules.combat import Combatant, Context, Initiative, Slot, Turn
from gmscreen.rules.combat.slots import one_turn_each
from gmscreen.rules.dice import HouseRules, Position, Roll
from gmscreen.rules.events import Event, Modifier
from gmscreen.rules.fields import Field
from gmscreen.rules.ryf.rolls import ENCUMBRANCE, Attempt, derived_attempt
from gmscreen.rules.ryf.sheet import RyfSheet, sheet_of
from gmscreen.text import msg

TEN = "ten"
EXTRA = "extra"
FUMBLE = "fumble"
FUMBLE_NEXT_DIE = 5
_MARKS = (
    Field(EXTRA, msg("Stolen turn"), "flag", words=("extra", "extra")),
    Field(FUMBLE, msg("Fumble"), "flag", words=("fumble", "pifia")),
)


def initiative_attempt(sheet: RyfSheet) -> Attempt:
    attempt = derived_attempt(sheet, "initiative", msg("Initiative"))
    return attempt.plus(Modifier(ENCUMBRANCE, -sheet.value("encumbrance")))


def is_fumble(roll: Roll, position: Position) -> bool:
    """A target die of 1 with the next die up at 5 or less. With the highest die, three 1s."""
    if roll.natural != 1:
        return False
    faces = sorted(die.face for die in roll.throws[0].dice)
    return position == Position.HIGH or faces[position + 1] <= FUMBLE_NEXT_DIE


def roll_initiative(combatant: Combatant, context: Context) -> tuple[Initiative, Event]:
    attempt = initiative_attempt(sheet_of(combatant))
    roll, working = attempt.roll(combatant.name, "initiative", context)
    message = msg("Initiative of {name}: {total}", name=combatant.name, total=roll.total)
    mark = None
    if is_fumble(roll, attempt.position):
        mark, message = FUMBLE, msg("{what} · {note}", what=message, note=msg("Fumble"))
    elif roll.natural == 10 and sheet_of(combatant).hit_points > 0:
        mark, message = TEN, msg("{what} · {note}", what=message, note=msg("10 on the target die"))
    event = Event(message, (working,), about=(combatant.id,))
    return typed_initiative(combatant, roll.total, mark), event


def typed_initiative(combatant: Combatant, total: int, mark: str | None) -> Initiative:
    tiebreak = (sheet_of(combatant).value("initiative"),)
    return Initiative(total=total, tiebreak=tiebreak, marks=(mark,) if mark else ())


def initiative_marks() -> tuple[Field, ...]:
    return _MARKS


def acts_last(initiative: Initiative) -> bool:
    return FUMBLE in initiative.marks


def rolls_each_round(rules: HouseRules) -> bool:
    return False


def slots(order: Sequence[Combatant], round_number: int) -> list[Slot]:
    if round_number > 1 or not any(c.initiative and c.initiative.marks for c in order):
        return one_turn_each(order)
    sides_with_a_ten = {c.side for c in order if c.joined == 0 and (_has(c, TEN) or _has(c, EXTRA))}
    first_round = []
    for combatant in order:
        first_round.append(Slot(Turn(combatant.id), skipped=_has(combatant, FUMBLE)))
        ten_at_the_start = _has(combatant, TEN) and combatant.joined == 0
        if (ten_at_the_start and sides_with_a_ten == {combatant.side}) or _has(combatant, EXTRA):
            first_round.append(Slot(Turn(combatant.id, extra=1)))
    return first_round


def _has(combatant: Combatant, mark: str) -> bool:
    return combatant.initiative is not None and mark in combatant.initiative.marks
