import random
from statistics import mean

import pytest

from gmscreen.rules.marca.sheet import MarcaSheet
from tests.rules.marca.cast import MARCA, duel, dummy, hero, monster, value

NPCS = MARCA.npcs
BANDS = {"filler": (1, 2), "secondary": (3, 5), "main": (6, 9), "epic": (10, 14)}
ROLES = [
    *("guard", "knight", "archer", "bandit", "sellsword", "scholar"),
    *("noble", "priest", "merchant", "thief", "hunter", "peasant"),
]
LEVEL_LIMITS = {"halfling": 8, "elf": 10, "dwarf": 12}


def batch(tier, role, seed=1):
    chance = random.Random(seed)
    return [NPCS.equipped(NPCS.trained(tier, role, chance), tier, role, chance) for _ in range(20)]


def names(items):
    return {item.name.en for item in items}


@pytest.mark.parametrize("role", ROLES)
def test_npcs_are_legal_varied_and_in_their_band(role):
    for tier, (lowest, highest) in BANDS.items():
        sheets = batch(tier, role)
        assert len({(s.level, *s.scores.values()) for s in sheets}) >= 18
        for sheet in sheets:
            assert lowest <= sheet.level <= min(highest, LEVEL_LIMITS.get(sheet.class_id, 99))
            assert NPCS.tier_of(sheet) == tier
            assert MARCA.party.class_objection(sheet.class_id, sheet.scores) is None
            assert all(3 <= score <= 18 for score in sheet.scores.values())
            assert len(names(sheet.weapons)) == len(sheet.weapons) > 0
            assert MarcaSheet.model_validate_json(sheet.model_dump_json()) == sheet


@pytest.mark.parametrize("role", ["archer", "hunter"])
def test_archers_shoot_first_and_shoot_well(role):
    for sheet in (sheet for tier in BANDS for sheet in batch(tier, role)):
        assert sheet.weapons[0].ranged
        assert sheet.scores["dexterity"] == max(sheet.scores.values()) >= 13
        assert not sheet.shield


def test_each_tier_is_tougher_than_the_last():
    for key, sign in (("health", 1), ("thac0", -1), ("armour_class", -1)):
        means = [sign * mean(value(s, key) for s in batch(tier, "guard")) for tier in BANDS]
        assert means == sorted(set(means))


def test_the_same_seed_gives_the_same_npcs():
    assert batch("main", "bandit") == batch("main", "bandit") != batch("main", "bandit", seed=2)


def test_new_gear_suits_the_class_whatever_the_role_and_changes_nothing_else():
    chance = random.Random(1)
    for role in ROLES:
        wizard = NPCS.equipped(hero("magic_user", 4), "main", role, chance)
        assert wizard.evolve(weapons=()) == hero("magic_user", 4)
        assert set() < names(wizard.weapons) <= {"Staff", "Dagger"}
        cleric = NPCS.equipped(hero("cleric"), "main", role, chance)
        assert names(cleric.weapons) <= {"Mace", "Hammer", "Staff", "Sling"}


def test_a_monster_given_gear_keeps_its_claws():
    badger = next(sheet for name, sheet, _ in NPCS.bestiary() if name.en == "Grave badger")
    armed = NPCS.equipped(badger, "filler", "guard", random.Random(1))
    assert names(armed.weapons) > {"Claw", "Bite"}


def test_a_monsters_tier_follows_its_hit_dice():
    tiers = [NPCS.tier_of(monster(dice)) for dice in ("½", "2+2", "3", "9", "30")]
    assert tiers == ["filler", "filler", "secondary", "main", "epic"]


def test_the_bestiary_has_monsters_over_every_tier():
    bestiary = NPCS.bestiary()
    assert len({c.name.en for c in bestiary}) == len({c.name.es for c in bestiary}) == len(bestiary)
    assert {NPCS.tier_of(sheet) for _, sheet, _ in bestiary} == set(BANDS)


def test_every_monster_can_use_each_of_its_attacks():
    for _, sheet, _ in NPCS.bestiary():
        for index in (n for n, w in enumerate(sheet.weapons) if w.damage and not w.is_breath):
            table = duel(sheet, dummy(health=500))
            totals = {"attack": 30, "damage": 1}
            table.act("A", "all_attacks", "B", totals=totals, weapon=f"weapon:{index}")
            assert table.health("B") <= 500 - sheet.weapons[index].attacks
