"""A format 1 sheet whose gear already counted a benefit keeps its numbers."""

import pytest

from gmscreen.model.upgrades.format_2.benefits import convert
from gmscreen.rules.chronicle.arms import base_damage
from gmscreen.rules.chronicle.gear import armour_table, weapon_table
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.events import total_of


def upgraded(line, **gear):
    sheet = ChronicleSheet(qualities=(line,), **gear).model_dump(mode="json")
    (record,) = convert(("character", "a"), {"sheet": sheet}, None).values()
    return ChronicleSheet.model_validate(record["sheet"])


@pytest.mark.parametrize(
    ("line", "figures", "damage"),
    [
        ("Weapon Mastery (Longsword)", {"damage": 2}, 4),
        ("Maestría con arma (espada larga)", {"damage": 2}, 4),
        ("Improved Weapon Mastery (Longsword)", {"damage": 3}, 5),
        ("Weapon Mastery (Longsword)", {"damage": 2, "damage_ability": ""}, 2),
        ("Weapon Mastery (Mace)", {"damage": 2}, 4),
        ("Maestría con armaduras", {"damage": 2}, 4),
    ],
)
def test_a_mastery_is_not_added_to_damage_twice(line, figures, damage):
    sheet = upgraded(line, weapons=(weapon_table()["longsword"].evolve(**figures),))
    assert total_of(base_damage(sheet, sheet.weapons[0])) == damage


@pytest.mark.parametrize(
    ("line", "weapon", "figure", "value"),
    [
        ("Deadly Shot", "longbow", "piercing", 2),
        ("Short Blade Fighter I", "dagger", "piercing", 1),
        ("Dominio de armas contundentes I", "mace", "shattering", 1),
        ("Shield Mastery", "shield", "defensive", 3),
    ],
)
def test_nor_to_a_weapon_s_quality(line, weapon, figure, value):
    sheet = upgraded(line, weapons=(weapon_table()[weapon].evolve(**{figure: value}),))
    assert getattr(sheet.armed(sheet.weapons[0]), figure) == value


def test_nor_to_protection():
    sheet = upgraded("Armour Mastery", armour=(armour_table()["mail"].evolve(rating=6),))
    assert sheet.value("protection") == 6
