"""Keeps CHFJR's sheets in step with the campaign: its day, its catalogue and its rule on flaws.

The rules read nothing but a sheet, and one that is exported takes its own qualities with it.
"""

import re
from collections.abc import Mapping
from typing import Any, Protocol, cast

from gmscreen.model.calendar import Calendar
from gmscreen.model.catalogue import Catalogue
from gmscreen.model.character import Character
from gmscreen.model.kind import Changes, Key, Kind, Records
from gmscreen.model.records import (
    CALENDAR,
    CATALOGUE,
    CHARACTER,
    COMBATANT,
    ONLY,
    SETTINGS,
    Settings,
)
from gmscreen.rules.calendar.units import DAY
from gmscreen.rules.chronicle.effects import CharacterQuality
from gmscreen.rules.chronicle.settings import FLAWS_LOWER_VALUES
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.combat import Combatant

QUALITIES = "chronicle:qualities"
_HAS_QUALITIES = r'"(?:qualities|drawbacks)":\["|"flaws":\{"'


class Stored(Records, Protocol):
    def bodies(self, kind: Kind[Any]) -> Mapping[str, str]: ...


def own_qualities(catalogue: object) -> tuple[CharacterQuality, ...]:
    rows = catalogue.gear() if isinstance(catalogue, Catalogue) else ()
    return cast(tuple[CharacterQuality, ...], rows)


def people(records: Stored, changes: Changes, pattern: str) -> dict[Key, Character | Combatant]:
    """Those who are changed and, with a pattern, those at the table or whose JSON has it."""
    keys: list[Key] = []
    if pattern:
        search = re.compile(pattern).search
        keys += [
            (CHARACTER, key) for key, body in records.bodies(CHARACTER).items() if search(body)
        ]
        keys += [(COMBATANT, key) for key in records.all(COMBATANT)]
    found = {**{key: records.get(*key) for key in keys}, **changes}
    return {key: each for key, each in found.items() if isinstance(each, Character | Combatant)}


def with_sheets_kept_up(records: Stored, changes: Changes) -> Changes:
    def pair(kind: Kind[Any], key: str) -> tuple[Any, Any]:
        before = records.all(kind).get(key)
        return before, changes.get((kind, key), before)

    days = [(each or Calendar()).now // DAY for each in pair(CALENDAR, ONLY)]
    rules = [FLAWS_LOWER_VALUES in (s or Settings()).house_rules for s in pair(SETTINGS, ONLY)]
    old, new = pair(CATALOGUE, QUALITIES)
    pattern = r'"used_today":\["' if days[1] > days[0] else ""
    pattern = _HAS_QUALITIES if rules[0] != rules[1] or old != new else pattern
    found = people(records, changes, pattern)
    rows = own_qualities(new) if found else ()
    dropped = own_qualities(old) if old != new else ()
    for key, each in found.items():
        if isinstance(sheet := each.sheet, ChronicleSheet):
            kept = sheet.with_catalogue(rows, dropped)
            if days[1] > days[0] and kept.used_today:
                kept = kept.evolve(used_today=())
            has_flaws = bool(kept.flaws or kept.drawbacks)
            if kept.flaws_lower_values != (rules[1] and has_flaws):
                kept = kept.evolve(flaws_lower_values=rules[1] and has_flaws)
            if kept is not sheet:
                changes = {**changes, key: each.evolve(sheet=kept)}
    return changes
