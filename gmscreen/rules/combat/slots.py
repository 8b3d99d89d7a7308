"""The round of most games, in which everyone has one turn."""

from collections.abc import Sequence
from functools import lru_cache

from gmscreen.rules.combat.combatant import Combatant
from gmscreen.rules.combat.fight import Slot, Turn


def one_turn_each(order: Sequence[Combatant]) -> list[Slot]:
    return [normal_slot(combatant.id) for combatant in order]


@lru_cache(maxsize=2048)
def normal_slot(combatant_id: str) -> Slot:
    return Slot(Turn(combatant_id))
