"""Unique NPCs: those whose wounds, spent resources and death stay with them."""

from collections.abc import Iterable

from gmscreen.campaign.characters import library
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.model.character import Character
from gmscreen.model.kind import Key
from gmscreen.model.records import CHARACTER, COMBATANT, DELVE
from gmscreen.rules.combat import Combatant
from gmscreen.rules.combat.roster import is_numbered
from gmscreen.rules.values import Value
from gmscreen.text import msg


def set_unique(campaign: Campaign, character_id: str, is_unique: bool) -> Done:
    """Saves the GM's own choice. One who stops being unique is whole again in the library."""
    character = library.character(campaign, character_id)
    if is_unique:
        label = msg("Make {name} unique", name=character.name)
        return campaign.commit(label, _made_unique(campaign, character))
    plain = character.evolve(is_unique=False)
    if character.is_unique and not character.is_player:
        plain = plain.evolve(sheet=plain.sheet.afresh())
    label = msg("{name} is no longer unique", name=character.name)
    return campaign.commit(label, library.changes_for([plain]))


def singled_out(campaign: Campaign, character_ids: Iterable[str]) -> dict[Key, Value | None]:
    """The changes for NPCs who are given a house or a relation.

    They become unique, unless the GM has said otherwise or they stand for a group.
    """
    changes: dict[Key, Value | None] = {}
    for character in (library.character(campaign, key) for key in character_ids):
        if character.is_unique is None and not character.is_player and character.count == 1:
            changes |= _made_unique(campaign, character)
    return changes


def _made_unique(campaign: Campaign, character: Character) -> dict[Key, Value | None]:
    """One who is in play alone, at the table or waiting in a dungeon, keeps what befell them."""
    unique = character.evolve(is_unique=True)
    changes: dict[Key, Value | None] = {}
    waiting = (each for delve in campaign.all(DELVE).values() for each in delve.survivors)
    seated = _copies_among(campaign.fight.in_order(), character)
    found = [] if character.keeps_wounds else seated or _copies_among(waiting, character)
    if len(found) == 1 and (found[0].name == character.name or not is_numbered(found[0].name)):
        (only,) = found
        # The library's sheet may have been edited since the copy was made, and so may the copy's.
        sheet = character.sheet.evolve(harm=only.sheet.harm)
        if sheet.value("health") != only.sheet.value("health"):
            sheet = sheet.overridden("health", only.sheet.value("health"))
        notes = character.notes if only.notes in character.notes else only.notes
        if character.notes not in notes:
            notes = f"{character.notes}\n\n{notes}"
        shared = {"sheet": sheet, "counters": only.counters or character.counters, "notes": notes}
        unique = unique.evolve(**shared)
        if seated:
            changes[COMBATANT, only.id] = only.evolve(is_unique=True, **shared)
    return changes | {(CHARACTER, unique.id): unique}


def _copies_among(combatants: Iterable[Combatant], character: Character) -> list[Combatant]:
    game = character.sheet.system
    return [c for c in combatants if c.character_id == character.id and c.sheet.system == game]
