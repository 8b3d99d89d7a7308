"""A player character and their combatant are one person: a change to either reaches both."""

from collections.abc import Callable

from gmscreen.model.character import Character
from gmscreen.model.records import CHARACTER, COMBATANT, Changes
from gmscreen.rules.combat import Combatant, Fight

_SHARED = ("name", "gender", "sheet", "counters")


def with_linked_changes(
    changes: Changes, fight: Fight, player_character: Callable[[str], Character | None]
) -> Changes:
    linked = dict(changes)
    for value in changes.values():
        if isinstance(value, Combatant) and value.character_id:
            key = (CHARACTER, value.character_id)
            if key not in changes and (character := player_character(value.character_id)):
                linked[key] = character.evolve(**_shared(value))
        elif isinstance(value, Character) and value.is_player:
            for combatant in fight.combatants.values():
                if combatant.character_id == value.id and (COMBATANT, combatant.id) not in changes:
                    linked[COMBATANT, combatant.id] = combatant.evolve(**_shared(value))
    return linked


def _shared(person: Character | Combatant) -> dict[str, object]:
    return {name: getattr(person, name) for name in _SHARED}
