"""A relative and their character are one: a new name, age or death of either reaches both."""

from typing import cast

from gmscreen.model.calendar import Calendar
from gmscreen.model.character import Character
from gmscreen.model.kind import Changes, Records
from gmscreen.model.records import CALENDAR, CHARACTER, ONLY, RELATIVE
from gmscreen.model.relative import Relative

_SHARED = ("name", "gender", "born")


def with_characters_alike(records: Records, changes: Changes) -> Changes:
    linked = dict(changes)
    for new in changes.values():
        if not (isinstance(new, Relative) and new.character):
            continue
        old, key = records.get(RELATIVE, new.id), (CHARACTER, new.character)
        if old and key not in changes and (character := records.get(*key)):
            update = _differences(old, new)
            if old.is_dead != new.is_dead:
                update["sheet"] = character.sheet.harmed(dead=new.is_dead)
            if update:
                linked[key] = character.evolve(**update)
    return linked


def with_relatives_alike(records: Records, changes: Changes) -> Changes:
    linked = dict(changes)
    for new in changes.values():
        # Whoever has a house has been made unique or not, so a library's thousands are passed over.
        if not isinstance(new, Character) or (new.is_unique is None and not new.is_player):
            continue
        old = records.get(CHARACTER, new.id)
        update = _differences(old, new) if old else {}
        if old and old.is_dead != new.is_dead:
            calendar = changes.get((CALENDAR, ONLY)) or records.get(CALENDAR, ONLY) or Calendar()
            update["died"] = cast(Calendar, calendar).now if new.is_dead else None
        for kind, key in records.backlinks({(CHARACTER, new.id)}, "needed") if update else ():
            if kind is RELATIVE and (relative := records.get(RELATIVE, key)):
                linked.setdefault((RELATIVE, key), relative.evolve(**update))
    return linked


def _differences(old: Character | Relative, new: Character | Relative) -> dict[str, object]:
    return {
        name: getattr(new, name) for name in _SHARED if getattr(new, name) != getattr(old, name)
    }
