"""Initiative: one test of Agility (Quickness) for the whole fight."""

from collections.abc import Sequence

from gmscreen.rules.chronicle.rolls import Attempt, ability_attempt
from gmscreen.rules.chronicle.sheet import ChronicleSheet, sheet_of
from gmscreen.rules.combat import Combatant, Context, Initiative, Slot
from gmscreen.rules.combat.slots import one_turn_each
from gmscreen.rules.dice import HouseRules
from gmscreen.rules.events import Event
from gmscreen.rules.fields import Field
from gmscreen.text import msg


def initiative_attempt(sheet: ChronicleSheet) -> Attempt:
    return ability_attempt(sheet, "agility", "quickness", msg("Initiative"))


def roll_initiative(combatant: Combatant, context: Context) -> tuple[Initiative, Event]:
    working = initiative_attempt(sheet_of(combatant)).roll(combatant.name, context, "initiative")
    message = msg("Initiative of {name}: {total}", name=combatant.name, total=working.total)
    event = Event(message, (working,), about=(combatant.id,))
    return typed_initiative(combatant, working.total, None), event


def typed_initiative(combatant: Combatant, total: int, mark: str | None) -> Initiative:
    sheet = sheet_of(combatant)
    tiebreak = (sheet.rank("agility"), sheet.bonus_dice("agility", "quickness"))
    return Initiative(total=total, tiebreak=tiebreak)


def initiative_marks() -> tuple[Field, ...]:
    return ()


def acts_last(initiative: Initiative) -> bool:
    return False


def rolls_each_round(rules: HouseRules) -> bool:
    return False


def slots(order: Sequence[Combatant], round_number: int) -> list[Slot]:
    return one_turn_each(order)
