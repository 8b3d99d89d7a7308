"""CHFJR's benefits now apply themselves, so gear whose figures counted them gives that up."""

import re

from gmscreen.model.upgrades.step import Address, Earlier, Json, Records
from gmscreen.text import fold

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
_SHORT_BLADES = {"Dagger": 0, "Dirk": 0, "Stiletto": 2}
_SHATTERING = {
    **{"Ball and chain": 1, "Cudgel": 0, "Flail": 1, "Mace": 0, "Maul": 1, "Morningstar": 1},
    **{"Quarterstaff": 0, "Warhammer": 2},
}
_DAMAGE = {
    **{"Battleaxe": 0, "Crowbill": -1, "Hand axe": -1, "Longaxe": 3, "Mattock": 1},
    **{"Woodsman's axe": 1, "Ball and chain": 0, "Cudgel": -1, "Flail": 3, "Mace": 0, "Maul": 1},
    **{"Morningstar": 0, "Quarterstaff": 0, "Warhammer": 0, "Fist": -3, "Gauntlet": -2},
    **{"Improvised weapon": -1, "Knife": -2, "Whip": -1, "Braavosi blade": 0},
    **{"Left-hand dagger": -1, "Small sword": -1, "Arakh": 0, "Bastard sword": 1},
    **{"Greatsword": 3, "Longsword": 1, "Halberd": 3, "Peasant tool": 2, "Poleaxe": 3},
    **{"Buckler": -2, "Shield": -2, "Large shield": -2, "Tower shield": -2, "Dagger": -2},
    **{"Dirk": -2, "Stiletto": 0, "Boar spear": 1, "Frog spear": 1, "Pike": 2, "Spear": 0},
    **{"Tourney lance": 3, "Trident": 0, "War lance": 4, "Double-curved bow": 1},
    **{"Hunting bow": 0, "Longbow": 2, "Heavy crossbow": 2, "Light crossbow": 1},
    **{"Medium crossbow": 1, "Myrish crossbow": 1, "Thrown frog spear": 1, "Thrown hand axe": 0},
    **{"Javelin": 0, "Thrown knife": -1, "Sling": -1, "Thrown spear": 0, "Thrown trident": 0},
}
_WEAPON_MASTERY = r"weapon mastery|maestr[ií]a (?:mejorada )?con armas?\b"
_ARMOUR_MASTERY = r"armou?r mastery|maestr[ií]a (?:mejorada )?con armadura"
# The benefit's names, and the slot and figure that it raises, with that figure in the tables.
_RAISED = (
    (_ARMOUR_MASTERY, "armour", "rating", _RATINGS),
    (r"deadly shot|disparo mort[ií]fero", "weapons", "piercing", _PIERCING),
    (r"shield mastery|maestr[ií]a con escudo", "weapons", "defensive", _DEFENSIVE),
    (r"short blade fighter|dominio de armas de hoja corta", "weapons", "piercing", _SHORT_BLADES),
    (r"bludgeon fighter|dominio de armas contundentes", "weapons", "shattering", _SHATTERING),
    (_WEAPON_MASTERY, "weapons", "damage", _DAMAGE),
)


def convert(address: Address, data: Json, earlier: Earlier) -> Records:
    sheet = data["sheet"]
    for names, slot, figure, table in _RAISED if sheet.get("system") == "chronicle" else ():
        lines = [line for line in sheet.get("qualities", ()) if re.search(names, line, re.I)]
        if lines and slot in sheet:
            sheet = sheet | {slot: [_less(item, figure, lines, table) for item in sheet[slot]]}
    return {address: data | {"sheet": sheet}}


def _less(item: Json, figure: str, lines: list[str], table: dict[str, int]) -> Json:
    """A Weapon Mastery is for the weapon that it names, and a fixed damage stays as it is."""
    if figure == "damage":
        names = [rf"\b{re.escape(fold(name))}" for name in item["name"].values()]
        lines = [line for line in lines if re.search("|".join(names), fold(line))]
        if not lines or item.get("damage_ability") == "":
            return item
    gain = 1 + any(re.search("improved|mejorada", line, re.I) for line in lines)
    plain = item.get(figure, 0) - gain
    return item | {figure: plain} if table.get(item["name"]["en"]) == plain else item
