import random
from fractions import Fraction

import pytest

from gmscreen.rules.npcs import roles_in
from gmscreen.rules.ryf import form, npcs, recipes
from gmscreen.rules.ryf.gear import catalogue
from gmscreen.rules.ryf.sheet import RyfSheet
from gmscreen.rules.ryf.skills import attributes, standard_skills

BANDS = {"filler": (8, 10), "secondary": (12, 14), "main": (16, 18), "epic": (20, 20)}
ROLES = [role.id for role in roles_in("ryf")]
each_tier = pytest.mark.parametrize("tier", BANDS)


def made(tier, role, count=40):
    chance = random.Random(f"{tier} {role}")
    return [
        npcs.equipped(npcs.trained(tier, role, chance), tier, role, chance) for _ in range(count)
    ]


def skill_totals(sheet):
    return {
        key: sheet.attributes[standard_skills()[key].attribute] + points
        for key, points in sheet.skills.items()
    }


@each_tier
@pytest.mark.parametrize("role", ROLES)
def test_every_npc_lands_in_its_band_with_legal_numbers(tier, role):
    low, high = BANDS[tier]
    for sheet in made(tier, role, 100):
        totals = skill_totals(sheet).values()
        assert low <= Fraction(sum(totals), len(totals)) <= high
        assert all(1 <= points <= 10 for points in sheet.skills.values())
        assert all(4 <= n <= (12 if tier == "epic" else 10) for n in sheet.attributes.values())
        assert set(sheet.specialties) <= set(sheet.skills)


@each_tier
@pytest.mark.parametrize("role", ROLES)
def test_few_of_twenty_share_their_numbers(tier, role):
    assert len({str((sheet.attributes, sheet.skills)) for sheet in made(tier, role, 20)}) >= 17


@each_tier
@pytest.mark.parametrize(
    ("role", "skill"),
    [
        ("guard", "melee_weapons"),
        ("knight", "melee_weapons"),
        ("archer", "ranged_weapons"),
        ("bandit", "melee_weapons"),
        ("sellsword", "melee_weapons"),
        ("scholar", "history"),
        ("noble", "etiquette"),
        ("priest", "religion"),
        ("merchant", "trade"),
        ("thief", "stealth"),
        ("hunter", "tracking"),
        ("peasant", "brawn"),
    ],
)
def test_each_role_is_best_at_its_trade(tier, role, skill):
    for sheet in made(tier, role):
        assert skill_totals(sheet)[skill] == max(skill_totals(sheet).values()) > BANDS[tier][0]


@each_tier
def test_an_archer_has_a_bow_at_the_ready_and_no_shield(tier):
    for sheet in made(tier, "archer"):
        assert sheet.weapons[0].name.en in ("Short bow", "Longbow")
        assert not sheet.shield


@each_tier
def test_knights_wear_steel_and_scholars_wear_none(tier):
    assert all(sheet.value("absorption") >= 3 for sheet in made(tier, "knight"))
    assert not any(sheet.armour or sheet.shield for sheet in made(tier, "scholar"))


@each_tier
@pytest.mark.parametrize("role", ROLES)
def test_gear_suits_the_abilities(tier, role):
    for sheet in made(tier, role):
        assert any(weapon.ranged for weapon in sheet.weapons) == ("ranged_weapons" in sheet.skills)
        if "melee_weapons" in sheet.skills:
            assert not all(weapon.ranged for weapon in sheet.weapons)
        if {"Greatsword", "Warhammer", "Halberd"} & {weapon.name.en for weapon in sheet.weapons}:
            assert not sheet.shield


def test_someone_frail_gets_no_heavy_weapon():
    chance, frail = random.Random(1), RyfSheet(attributes={"physique": 3})
    weapons = [npcs.equipped(frail, "epic", "knight", chance).weapons[0] for _ in range(30)]
    assert not any(weapon.damage == "3d6" for weapon in weapons)


@pytest.mark.parametrize(
    ("total", "tier"),
    [(6, "filler"), (11, "filler"), (12, "secondary"), (16, "main"), (19, "main"), (30, "epic")],
)
def test_a_sheet_belongs_to_the_nearest_band(total, tier):
    assert npcs.tier_of(RyfSheet(skills={"law": total - 5, "music": 0})) == tier


def test_a_combatant_made_on_the_spot_is_judged_by_its_totals():
    assert npcs.tier_of(form.quick({})) == "filler"
    assert npcs.tier_of(form.quick({"attack": 18, "initiative": 15})) == "main"


@pytest.mark.parametrize("role", ROLES)
def test_recipes_name_only_what_exists(role):
    recipe = recipes.roles()[role]
    assert sorted(recipe.attributes) == sorted(attributes())
    skills = [standard_skills()[key] for key in recipe.core + recipe.other]
    assert len(set(skills)) == len(skills)
    assert skills[0].attribute == recipe.attributes[0]
    assert all(catalogue("weapons")[key].ranged for key in recipe.ranged)
    assert not any(catalogue("weapons")[key].ranged for key in recipe.melee if key)
    assert {*recipe.armour} <= {"", *catalogue("armour")}
    assert {*recipe.shield} <= {"", *catalogue("shield")}


def test_a_horse_goes_by_its_attack_and_not_by_its_brawn():
    horse = RyfSheet(attributes={"physique": 12, "intelligence": 2}, skills={"brawn": 5})
    assert npcs.tier_of(horse) == "secondary"
    assert npcs.tier_of(horse.evolve(attributes={"physique": 12})) == "main"
