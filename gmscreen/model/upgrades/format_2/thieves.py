"""A Marca thief's chance to find traps stopped growing at level 8. One past it keeps it."""

from gmscreen.model.upgrades.step import Json

_LAST_LEVEL, _CHANCE = 8, 63


def keeping_traps(data: Json) -> Json:
    sheet = data["sheet"]
    if sheet.get("class_id") != "thief" or sheet.get("level", 1) <= _LAST_LEVEL:
        return data
    return data | {"sheet": sheet | {"overrides": {"traps": _CHANCE} | sheet.get("overrides", {})}}
