"""Initiative: a d6 each, highest first."""

from collections.abc import Sequence
from functools import cache

from gmscreen.rules.combat import Combatant, Context, Initiative, Slot
from gmscreen.rules.combat.slots import one_turn_each
from gmscreen.rules.dice import Expression, HouseRules, Pool, Purpose
from gmscreen.rules.events import Event, Modifier, total_of
from gmscreen.rules.fields import Field
from gmscreen.rules.marca.effects import states
from gmscreen.rules.marca.rolls import roll_with
from gmscreen.rules.marca.settings import DEXTERITY_INITIATIVE, INITIATIVE_EACH_ROUND
from gmscreen.rules.marca.sheet import sheet_of
from gmscreen.text import msg

INITIATIVE_DIE = Pool(1, 6)
INITIATIVE = msg("Initiative")
_UNTOLD, _UNTOLD_EVENT = Purpose("initiative", INITIATIVE), Event(INITIATIVE)


@cache
def _initiative(total: int) -> Initiative:
    return Initiative(total=total)


def roll_initiative(combatant: Combatant, context: Context) -> tuple[Initiative, Event]:
    adds_dexterity = DEXTERITY_INITIATIVE in context.rules
    modifiers: tuple[Modifier, ...] = (
        (sheet_of(combatant).modifier("dexterity"),) if adds_dexterity else ()
    )
    modifiers += states.modifiers(combatant, "initiative")
    if not context.narrates:
        dice = Expression((INITIATIVE_DIE,), total_of(modifiers))
        return _initiative(context.dice.roll(dice, _UNTOLD).total), _UNTOLD_EVENT
    working = roll_with(
        combatant.name, INITIATIVE, INITIATIVE_DIE, modifiers, context, purpose_id="initiative"
    )
    message = msg("Initiative of {name}: {total}", name=combatant.name, total=working.total)
    return _initiative(working.total), Event(message, (working,), about=(combatant.id,))


def typed_initiative(combatant: Combatant, total: int, mark: str | None) -> Initiative:
    return Initiative(total=total)


def initiative_marks() -> tuple[Field, ...]:
    return ()


def acts_last(initiative: Initiative) -> bool:
    return False


def rolls_each_round(rules: HouseRules) -> bool:
    return INITIATIVE_EACH_ROUND in rules


def slots(order: Sequence[Combatant], round_number: int) -> list[Slot]:
    """One who has left the map takes no turn, unless nobody else is left."""
    turns = one_turn_each(order)
    gone = {c.id for c in order if c.token is None and c.conditions and states.having(c, "gone")}
    if not gone or len(gone) == len(order):
        return turns
    return [slot._replace(skipped=slot.turn.combatant in gone) for slot in turns]
