"""Merges the dungeon in play, the tally of the slain, and the treasure and trap tables."""

from collections.abc import Mapping

from gmscreen.campaign.campaign import Campaign
from gmscreen.model.bundle import Bundle
from gmscreen.model.records import COMBATANT, DELVE, DUNGEON, FIND_TABLE, ONLY, SLAIN, Changes, Key
from gmscreen.rules.combat import Combatant
from gmscreen.rules.values import Value
from gmscreen.text import Message, msg


def merge_delves(
    campaign: Campaign, bundle: Bundle, merged: Changes, dungeon_ids: Mapping[str, str]
) -> tuple[dict[Key, Value | None], list[Message]]:
    """The changes to add to `merged`, which has the fight and the dungeons, and any warnings.

    `dungeon_ids` gives the id here of each of the bundle's dungeons that has another.
    """
    changes: dict[Key, Value | None] = {}
    warnings: list[Message] = []
    for key, table in bundle.of(FIND_TABLE).items():
        ours = campaign.get(FIND_TABLE, key)
        if ours is None:
            changes[FIND_TABLE, key] = table
        elif ours != table:
            warnings = [msg("The file has other treasure or trap tables. These are kept.")]
    # Play in a dungeon belongs to its fight, and that is taken whole only onto an empty table.
    delve = bundle.of(DELVE).get(ONLY)
    if not campaign.fight.combatants and campaign.board is None:
        fresh = {k: slain for k, slain in bundle.of(SLAIN).items() if not campaign.get(SLAIN, k)}
        changes |= {(SLAIN, key): slain for key, slain in fresh.items()}
        if delve and delve.dungeon_id in bundle.of(DUNGEON):
            dungeon_id = dungeon_ids.get(delve.dungeon_id, delve.dungeon_id)
            changes[DELVE, ONLY] = delve.evolve(dungeon_id=dungeon_id)
        return changes, warnings
    for (kind, key), value in merged.items():
        if kind is COMBATANT and isinstance(value, Combatant) and not campaign.get(kind, key):
            changes[kind, key] = value.evolve(token=None)
    if delve and delve != campaign.get(DELVE, ONLY):
        warning = msg("The table is in use, so the play in the file's dungeon is left out.")
        return changes, [*warnings, warning]
    return changes, warnings
