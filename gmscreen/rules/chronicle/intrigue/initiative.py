"""Initiative in an intrigue: one test of Status (Reputation)."""

from gmscreen.rules.chronicle.initiative import initiative_marks as initiative_marks
from gmscreen.rules.chronicle.initiative import rolls_each_round as rolls_each_round
from gmscreen.rules.chronicle.initiative import slots as slots
from gmscreen.rules.chronicle.intrigue.parts import INTRIGUE
from gmscreen.rules.chronicle.rolls import ability_attempt
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Combatant, Context, Initiative
from gmscreen.rules.events import Event
from gmscreen.text import msg


def roll_initiative(combatant: Combatant, context: Context) -> tuple[Initiative, Event]:
    sheet = sheet_of(combatant)
    attempt = ability_attempt(sheet, "status", "reputation", msg("Initiative"), (INTRIGUE,))
    working = attempt.roll(combatant.name, context, "initiative")
    message = msg("Initiative of {name}: {total}", name=combatant.name, total=working.total)
    for cause, _ in sheet.effects("first"):
        message = msg("{what} · {cause}: goes first", what=message, cause=cause)
    event = Event(message, (working,), about=(combatant.id,))
    return typed_initiative(combatant, working.total, None), event


def typed_initiative(combatant: Combatant, total: int, mark: str | None) -> Initiative:
    sheet = sheet_of(combatant)
    tiebreak = (sheet.bonus_dice("status", "reputation"), sheet.rank("status"))
    return Initiative(total=total, tiebreak=tiebreak, is_first=sheet.amount("first") > 0)


def acts_last(initiative: Initiative) -> bool:
    return False
