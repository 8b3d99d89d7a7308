"""What a sheet keeps of its campaign: its own qualities, its rule on flaws, and the day's uses."""

from typing import cast

from gmscreen.rules.chronicle.effects import CharacterQuality
from gmscreen.rules.chronicle.settings import FLAWS_LOWER_VALUES
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.sheets.upkeep import Surroundings

_HAS_QUALITIES = r'"(?:qualities|drawbacks)":\["|"flaws":\{"'
_HAS_USED_ONE = r'"used_today":\["'


def outdated(now: Surroundings) -> str:
    if FLAWS_LOWER_VALUES in now.rules ^ now.old_rules or now.rows != now.old_rows:
        return f"{_HAS_QUALITIES}|{_HAS_USED_ONE}"
    return _HAS_USED_ONE if now.is_new_day else ""


def kept_up(sheet: ChronicleSheet, now: Surroundings) -> ChronicleSheet:
    rows, dropped = (cast(tuple[CharacterQuality, ...], each) for each in (now.rows, now.old_rows))
    sheet = sheet.with_catalogue(rows, dropped)
    if now.is_new_day and sheet.used_today:
        sheet = sheet.evolve(used_today=())
    lowers = FLAWS_LOWER_VALUES in now.rules and bool(sheet.flaws or sheet.drawbacks)
    return sheet if sheet.flaws_lower_values == lowers else sheet.evolve(flaws_lower_values=lowers)
