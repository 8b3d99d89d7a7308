"""Keeps sheets in step with the campaign: its day, its catalogues and its house rules.

The rules read nothing but a sheet, so one that is exported takes all that it needs with it.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Protocol

from gmscreen.model import bearers
from gmscreen.model.calendar import Calendar
from gmscreen.model.catalogue import Catalogue
from gmscreen.model.kind import Changes, Key, Kind, Records
from gmscreen.model.records import (
    CALENDAR,
    CATALOGUE,
    CHARACTER,
    COMBATANT,
    ONLY,
    SETTINGS,
    TOURNEY,
    Settings,
)
from gmscreen.rules.calendar.units import DAY
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.scope import Scope
from gmscreen.rules.sheets import Gear, Sheet
from gmscreen.rules.sheets.upkeep import Surroundings


class Stored(Records, Protocol):
    @property
    def scope(self) -> Scope: ...

    @property
    def settings(self) -> Settings: ...

    @property
    def calendar(self) -> Calendar: ...

    def bodies(self, kind: Kind[Any]) -> Mapping[str, str]: ...


def with_each_sheet(
    records: Stored, changes: Changes, pattern: str, changed: Callable[[bearers.Bearer], Sheet]
) -> Changes:
    """Applies a function to the sheets among some changes and, with a `pattern`, to those in play
    and those of the library whose JSON has it. A large library is too slow to load whole.
    """
    keys: list[Key] = []
    if pattern:
        search = re.compile(pattern).search
        keys += [(CHARACTER, k) for k, body in records.bodies(CHARACTER).items() if search(body)]
        keys += [(COMBATANT, key) for key in records.all(COMBATANT)]
        keys += [(TOURNEY, k) for k, body in records.bodies(TOURNEY).items() if search(body)]
    updated = dict(changes)
    for home, record in {**{key: records.get(*key) for key in keys}, **changes}.items():
        for key, bearer in bearers.within(records, home, record):
            if (sheet := changed(bearer)) is not bearer.sheet:
                so_far = {home: updated.get(home, record)}
                updated |= bearers.with_sheet(records, so_far, key, sheet)
    return updated


def with_sheets_kept_up(records: Stored, changes: Changes) -> Changes:
    calendar, settings = changes.get((CALENDAR, ONLY)), changes.get((SETTINGS, ONLY))
    is_new_day = (
        isinstance(calendar, Calendar) and calendar.now // DAY > records.calendar.now // DAY
    )
    old_rules = frozenset(records.settings.house_rules)
    rules = frozenset(settings.house_rules) if isinstance(settings, Settings) else old_rules

    @cache
    def surroundings(game: str) -> Surroundings:
        rows, old_rows = list[Gear](), list[Gear]()
        for key in (f"{game}:{kind.slot}" for kind in SYSTEMS[game].other_catalogues):
            old = records.all(CATALOGUE).get(key)
            rows += _rows(changes.get((CATALOGUE, key), old))
            old_rows += _rows(old)
        return Surroundings(is_new_day, rules, old_rules, tuple(rows), tuple(old_rows))

    def kept_up(bearer: bearers.Bearer) -> Sheet:
        game = bearer.sheet.system
        sheet: Sheet = SYSTEMS[game].kept_up(bearer.sheet, surroundings(game))
        return sheet

    patterns = []
    if is_new_day or rules != old_rules or any(kind is CATALOGUE for kind, _ in changes):
        patterns = [SYSTEMS[game].outdated(surroundings(game)) for game in records.scope.games]
    return with_each_sheet(records, changes, "|".join(filter(None, patterns)), kept_up)


def _rows(catalogue: object) -> tuple[Gear, ...]:
    return catalogue.gear() if isinstance(catalogue, Catalogue) else ()
