"""A block's figures already count its benefits, which must not be added to them again."""

import pytest

from gmscreen.readers.stat_blocks import read_stat_blocks
from gmscreen.rules.chronicle.arms import base_damage, weapon_attempt, wielded
from gmscreen.rules.chronicle.intrigue.dispositions import reputes
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.events import total_of
from gmscreen.text import LANGUAGES
from tests.readers.stat_blocks.test_round_trip import assert_reads_back

BLOCK = """Sergeant
Agility 4
Endurance 3 (Resilience 2B)
Marksmanship 4 (Bows 1B)
Benefits: Tough, Armour Mastery, Expertise (Bows), Weapon Mastery (Longbow), Deadly Shot
Drawbacks: Maimed (leg)
Health {health}
Armour: Mail
Armour rating {protection}
Attack: Longbow {dice}, {damage} damage; Piercing {piercing}
"""
COUNTED = {"health": 11, "protection": 6, "dice": "5D", "damage": 7, "piercing": 2}
UNCOUNTED = {"health": 9, "protection": 5, "dice": "4D", "damage": 6, "piercing": 1}


@pytest.mark.parametrize("printed", [COUNTED, UNCOUNTED])
def test_what_a_block_prints_stays_as_it_is(printed):
    (reading,) = read_stat_blocks(BLOCK.format(**printed))
    sheet = reading.sheet
    (bow,) = sheet.weapons
    assert sheet.value("health") == printed["health"]
    assert sheet.value("protection") == printed["protection"]
    assert weapon_attempt(sheet, bow).notation == printed["dice"]
    assert total_of(base_damage(sheet, bow)) == printed["damage"]
    assert (bow.piercing, sheet.armed(bow).piercing, sheet.armour[0].rating) == (1, 2, 5)
    assert bool(sheet.overrides or bow.test) == (printed is UNCOUNTED)
    for language in LANGUAGES:
        assert_reads_back("Sergeant", sheet, "", language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_someone_is_known_as_reads_back(language):
    for known in (tuple(reputes()), ("cruel",), ("treacherous", "bastard")):
        assert_reads_back("Borros", ChronicleSheet(repute=known), "", language)


@pytest.mark.parametrize(
    "gear",
    ["Longbow 5D+2B, 6 damage\nShortsword 3D, 3 damage", "Possessions: longbow, shortsword"],
)
def test_a_scout_starts_with_the_bow_that_the_block_lists_first(gear):
    block = f"Scout\nAgility 4, Fighting 3, Marksmanship 5 (Bows 3B)\nBenefits: Double Shot\n{gear}"
    (reading,) = read_stat_blocks(block)
    assert wielded(reading.sheet, "")[1].name.en == "Longbow"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("printed", "test"), [("4D+1", ""), ("4D+2", "4D+2")])
def test_a_castle_forged_weapon_adds_one_unless_its_test_is_printed(printed, test, language):
    block = f"Knight\nFighting 4, Athletics 3\nAttack: Longsword {printed}, 4 damage; Castle-forged"
    (reading,) = read_stat_blocks(block)
    (sword,) = reading.sheet.weapons
    assert (sword.castle_forged, sword.test) == (True, test)
    assert weapon_attempt(reading.sheet, sword).expression.notation() == printed
    assert_reads_back("Knight", reading.sheet, "", language)


def test_a_last_benefit_does_not_run_on_into_the_notes():
    sheet = ChronicleSheet(qualities=("Agility 5", "\U0007aad0¨Ý"))
    assert_reads_back("Borros", sheet, "Limps", "es")
