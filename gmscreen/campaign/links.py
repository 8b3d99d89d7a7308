"""A player character and their combatant are one person: a change to either reaches both."""

from collections.abc import Callable

from gmscreen.model.character import SHARED_WITH_COMBATANT, Character
from gmscreen.model.records import CHARACTER, COMBATANT, Changes
from gmscreen.rules.combat import Combatant, Fight
from gmscreen.rules.combat.roster import free_names
from gmscreen.text import fold


def with_linked_changes(
    changes: Changes, fight: Fight, player_behind: Callable[[Combatant], Character | None]
) -> Changes:
    linked = dict(changes)
    for value in changes.values():
        if isinstance(value, Combatant) and value.id in fight.combatants:
            if player := player_behind(value):
                update = _differences(fight.combatants[value.id], value)
                linked.setdefault((CHARACTER, player.id), player.evolve(**update))
        elif isinstance(value, Character) and value.is_player:
            at_table = [c for c in fight.combatants.values() if c.character_id == value.id]
            for combatant in at_table:
                update = _differences(player_behind(combatant) or value, value)
                # Several copies of an NPC can't all become the one player character.
                update = update if len(at_table) == 1 else {"character_id": None}
                if "name" in update:
                    update["name"] = _free_name(value.name, combatant, fight, linked)
                linked.setdefault((COMBATANT, combatant.id), combatant.evolve(**update))
    return linked


def _free_name(name: str, combatant: Combatant, fight: Fight, changes: Changes) -> str:
    """A name that comes back from a backup may have been taken since."""
    changed = (value for value in changes.values() if isinstance(value, Combatant))
    everyone = fight.replacing(*changed).combatants.values()
    taken = [fold(c.name) for c in everyone if c.id != combatant.id]
    return free_names(name, 1, taken)[0] if fold(name) in taken else name


def _differences(before: Character | Combatant, after: Character | Combatant) -> dict[str, object]:
    """Only what changed, so that a number added at the table is not taken for a new name."""
    values = {name: getattr(after, name) for name in SHARED_WITH_COMBATANT}
    return {name: value for name, value in values.items() if value != getattr(before, name)}
