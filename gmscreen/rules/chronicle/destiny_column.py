"""The destiny points left, as a column of the list of combatants in any kind of scene."""

from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Combatant
from gmscreen.rules.fields import Field
from gmscreen.text import msg, pmsg

FIELD = Field("destiny", pmsg("destiny points", "DP"), "number", hint=msg("Destiny points left"))


def of(combatant: Combatant) -> Field:
    return FIELD._replace(value=sheet_of(combatant).destiny_left)


def edited(combatant: Combatant, left: int) -> Combatant:
    """Those taken away are spent, and will return. Any beyond what they had are gained."""
    points = max(sheet_of(combatant).destiny_points, left)
    sheet = sheet_of(combatant).evolve(destiny_points=points, destiny_spent=points - left)
    return combatant.evolve(sheet=sheet)
