"""What the list of combatants shows of a CHFJR fight."""

from gmscreen.rules.chronicle import destiny_column
from gmscreen.rules.chronicle.fight.odds import guard
from gmscreen.rules.chronicle.tourney.state import IN_A_MELEE
from gmscreen.rules.combat import Combatant, Fight
from gmscreen.rules.combat.action_odds import Guard
from gmscreen.rules.combat.scenes import Scene
from gmscreen.rules.dice import HouseRules
from gmscreen.rules.fields import Field, FieldValue


class Combat(Scene):
    compared = "technique"

    def guard(self, odds: object, fight: Fight, target: Combatant, rules: HouseRules) -> Guard:
        return guard(target, rules, fight.tracker.round)

    def side_of(self, combatant: Combatant) -> str:
        """In a melee, each NPC fights for themselves."""
        is_alone = combatant.side != "party" and IN_A_MELEE in combatant.memo
        return combatant.id if is_alone else combatant.side

    def columns(self, combatant: Combatant) -> tuple[Field, ...]:
        return (destiny_column.of(combatant),)

    def with_value(self, combatant: Combatant, field_id: str, value: FieldValue) -> Combatant:
        if field_id == destiny_column.FIELD.id:
            return destiny_column.edited(combatant, int(value))
        return super().with_value(combatant, field_id, value)
