"""A relative and their character are one: a new name, age or death of either reaches both."""

from typing import cast

from gmscreen.model.calendar import Calendar
from gmscreen.model.character import Character
from gmscreen.model.chronicling import adding, entry
from gmscreen.model.kind import Changes, Key, Records
from gmscreen.model.records import CALENDAR, CHARACTER, HOUSE, ONLY, RELATIVE
from gmscreen.model.relative import UNPLACED, Relative
from gmscreen.rules.sheets import Harm
from gmscreen.rules.values import Value
from gmscreen.text import msg

_SHARED = ("name", "gender", "born")


def with_characters_alike(records: Records, changes: Changes) -> Changes:
    linked = dict(changes)
    for new in changes.values():
        if not (isinstance(new, Relative) and new.character):
            continue
        key = CHARACTER, new.character
        old = None if key in changes else _before(records, new)
        if old and (character := records.get(*key)):
            update = _differences(old, new)
            if old.is_dead != new.is_dead != character.is_dead:
                sheet = character.sheet
                update["sheet"] = (
                    sheet.harmed(dead=True)
                    if new.is_dead
                    else sheet.evolve(harm=Harm(wear=sheet.harm.wear))
                )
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
            update["died"] = _now(records, changes) if new.is_dead else None
        for kind, key in records.backlinks({(CHARACTER, new.id)}, "needed") if update else ():
            if kind is RELATIVE and (relative := records.get(RELATIVE, key)):
                linked.setdefault((RELATIVE, key), relative.evolve(**update))
    return linked


def with_deaths_chronicled(records: Records, changes: Changes) -> Changes:
    """Tells of each death of this very moment. One that is dated in the past is no news."""
    annals: dict[Key, Value | None] = {}
    for new in changes.values():
        if not (isinstance(new, Relative) and new.is_dead and new.died == _now(records, changes)):
            continue
        old = _before(records, new)
        if old is None or old.is_dead:
            continue
        news = msg("{name} dies", name=new.name)
        for key in dict.fromkeys((new.house, *(office.house for office in new.offices))):
            if house := records.get(HOUSE, key):
                line = entry(house, _now(records, changes), news, about=[new])
                annals |= adding(records, key, [line])
    return {**changes, **annals} if annals else changes


def _before(records: Records, new: Relative) -> Relative | Character | None:
    is_member = new.id.startswith(UNPLACED)
    member = records.get(CHARACTER, new.character) if is_member else None
    return records.get(RELATIVE, new.id) or member


def _now(records: Records, changes: Changes) -> int:
    calendar = changes.get((CALENDAR, ONLY)) or records.get(CALENDAR, ONLY) or Calendar()
    return cast(Calendar, calendar).now


def _differences(old: Character | Relative, new: Character | Relative) -> dict[str, object]:
    return {
        name: getattr(new, name) for name in _SHARED if getattr(new, name) != getattr(old, name)
    }
