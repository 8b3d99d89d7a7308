"""Marca's characters now roll no hit dice past level 9, so those over it keep their old total."""

from gmscreen.model.upgrades.step import Json

_LEVELS = range(10, 100)
_SIDES = {"cleric": 6, "elf": 6, "halfling": 6, "magic_user": 4, "thief": 4}
_MODIFIERS = {3: -3, 5: -2, 8: -1, 12: 0, 15: 1, 17: 2}


def kept(data: Json) -> Json:
    """A character, a combatant or a delve, with the same hit points as before."""
    if "survivors" in data:
        return data | {"survivors": [kept(each) for each in data["survivors"]]}
    sheet = data.get("sheet") or {}
    level, class_id = sheet.get("level", 1), sheet.get("class_id", "fighter")
    if sheet.get("system") != "marca" or class_id == "monster" or level not in _LEVELS:
        return data
    sides, score = _SIDES.get(class_id, 8), sheet.get("scores", {}).get("constitution", 10)
    modifier = next((value for top, value in _MODIFIERS.items() if score <= top), 3)
    faces = [min(face, sides) for face in sheet.get("hit_rolls", [])[:level]]
    faces += [sides // 2 + 1 - n % 2 for n in range(level - len(faces))]
    health = sum(max(face + modifier, 1) for face in faces)
    return data | {"sheet": sheet | {"overrides": {"health": health} | sheet.get("overrides", {})}}
