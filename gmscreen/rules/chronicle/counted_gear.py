"""Gear whose figures already count its bearer's benefits, which must not be added twice."""

from typing import TypeVar

from gmscreen.rules.chronicle.effects import weapon_tag, weapon_tags
from gmscreen.rules.chronicle.gear import Armour, Weapon, armour_table, weapon_table
from gmscreen.rules.chronicle.sheet import ChronicleSheet

G = TypeVar("G", Weapon, Armour)


def plain_weapon(sheet: ChronicleSheet, weapon: Weapon) -> Weapon:
    """The weapon less what the benefits add, where that is just what sets it above the table's."""
    tags = weapon_tags(weapon)
    gains = {on: sheet.amount(on, *tags) for on in ("piercing", "shattering", "defensive")}
    gains["damage"] = sheet.amount("damage", *tags) if weapon.damage_ability else 0
    alike = [each for each in weapon_table().values() if each.specialty == weapon.specialty]
    return _less(weapon, alike, gains)


def plain_armour(sheet: ChronicleSheet, armour: Armour) -> Armour:
    gains = {
        "rating": sheet.amount("protection", "armoured"),
        "penalty": -sheet.amount("armour_penalty"),
        "bulk": sheet.amount("armour_bulk"),
    }
    return _less(armour, list(armour_table().values()), gains)


def _less(gear: G, table: list[G], gains: dict[str, int]) -> G:
    names = {weapon_tag(gear.name.en), weapon_tag(gear.name.es)}
    for listed in table:
        if names & {weapon_tag(listed.name.en), weapon_tag(listed.name.es)}:
            own = {key: getattr(listed, key) for key in gains}
            counted = {k: n for k, n in own.items() if getattr(gear, k) == n + gains[k]}
            return gear.evolve(**counted)
    return gear
