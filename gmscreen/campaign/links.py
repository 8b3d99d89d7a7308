"""A player character and their combatant are one person: a change to either reaches both."""

from collections.abc import Callable

from gmscreen.model.character import SHARED_WITH_COMBATANT, Character
from gmscreen.model.records import CHARACTER, COMBATANT, Changes
from gmscreen.rules.combat import Combatant, Fight


def with_linked_changes(
    changes: Changes, fight: Fight, player_behind: Callable[[Combatant], Character | None]
) -> Changes:
    linked = dict(changes)
    for value in changes.values():
        if isinstance(value, Combatant) and (player := player_behind(value)):
            linked.setdefault((CHARACTER, player.id), player.evolve(**_shared(value)))
        elif isinstance(value, Character) and value.is_player:
            for combatant in fight.combatants.values():
                if combatant.character_id == value.id:
                    # Copies of an NPC don't become a player character along with it.
                    update = _shared(value) if player_behind(combatant) else {"character_id": None}
                    linked.setdefault((COMBATANT, combatant.id), combatant.evolve(**update))
    return linked


def _shared(person: Character | Combatant) -> dict[str, object]:
    return {name: getattr(person, name) for name in SHARED_WITH_COMBATANT}
