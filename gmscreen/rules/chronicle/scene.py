"""What the list of combatants shows for this game, in any kind of scene."""

from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Combatant
from gmscreen.rules.combat.scenes import Scene
from gmscreen.rules.fields import Field, FieldValue
from gmscreen.text import msg, pmsg

_DESTINY = Field("destiny", pmsg("destiny points", "DP"), "number", hint=msg("Destiny points left"))


class ChronicleScene(Scene):
    def columns(self, combatant: Combatant) -> tuple[Field, ...]:
        return (_DESTINY._replace(value=sheet_of(combatant).destiny_left),)

    def with_value(self, combatant: Combatant, field_id: str, value: FieldValue) -> Combatant:
        if field_id != _DESTINY.id:
            return super().with_value(combatant, field_id, value)
        # Fewer are spent, and come back. More than they had are gained.
        points = max(sheet_of(combatant).destiny_points, int(value))
        sheet = sheet_of(combatant).evolve(destiny_points=points, destiny_spent=points - int(value))
        return combatant.evolve(sheet=sheet)
