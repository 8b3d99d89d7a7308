"""CHFJR's benefits now apply themselves, so gear whose figures counted them gives that up."""

import re

from gmscreen.model.upgrades.step import Address, Earlier, Json, Records

_RATINGS = {
    **{"Robes": 1, "Padded armour": 1, "Soft leather": 2, "Hard leather": 3, "Bone or wood": 4},
    **{"Ring mail": 4, "Hide": 5, "Mail": 5, "Breastplate": 5, "Scale armour": 6},
    **{"Splint armour": 7, "Brigandine": 8, "Half plate": 9, "Full plate": 10},
}
_PIERCING = {
    **{"Double-curved bow": 0, "Hunting bow": 0, "Longbow": 1, "Light crossbow": 0},
    **{"Medium crossbow": 1, "Myrish crossbow": 1, "Heavy crossbow": 2},
}
_DEFENSIVE = {"Buckler": 1, "Shield": 2, "Large shield": 4, "Tower shield": 6}
_ARMOUR_MASTERY = r"armou?r mastery|maestr[ií]a (?:mejorada )?con armadura"
# The benefit's names, and the slot and figure that it raises, with that figure in the tables.
_RAISED = (
    (_ARMOUR_MASTERY, "armour", "rating", _RATINGS),
    (r"deadly shot|disparo mort[ií]fero", "weapons", "piercing", _PIERCING),
    (r"shield mastery|maestr[ií]a con escudo", "weapons", "defensive", _DEFENSIVE),
)


def convert(address: Address, data: Json, earlier: Earlier) -> Records:
    sheet = data["sheet"]
    for names, slot, figure, table in _RAISED if sheet.get("system") == "chronicle" else ():
        lines = [line for line in sheet.get("qualities", ()) if re.search(names, line, re.I)]
        if lines and slot in sheet:
            gain = 1 + any(re.search("improved|mejorada", line, re.I) for line in lines)
            sheet = sheet | {slot: [_less(item, figure, gain, table) for item in sheet[slot]]}
    return {address: data | {"sheet": sheet}}


def _less(item: Json, figure: str, gain: int, table: dict[str, int]) -> Json:
    plain = item.get(figure, 0) - gain
    return item | {figure: plain} if table.get(item["name"]["en"]) == plain else item
