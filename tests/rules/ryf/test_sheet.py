import pytest

from gmscreen.rules import DiceError
from gmscreen.rules.ryf import form
from gmscreen.rules.ryf.gear import catalogue
from gmscreen.rules.ryf.skills import standard_skills
from gmscreen.text import UserError, render
from tests.rules.ryf.cast import duel, fighter, totals


def derived(sheet):
    return {value.id: value.value for value in form.derived(sheet)}


def test_derived_values_follow_their_formulas():
    assert derived(fighter(armour="mail", shield="medium_shield")) == {
        "health": 5 * 4,
        "defence": 6 + 1 + 5 + 2,
        "initiative": 7 + 2,
        "melee": 5 + 4,
        "ranged": 6 + 2,
        "absorption": 3,
        "encumbrance": 2 + 1,
    }


def test_formulas_are_shown_with_their_numbers():
    formulas = {d.id: render(d.formula) for d in form.derived(fighter(shield="small_shield"))}
    assert formulas["health"] == "Physique 5 × 4"
    assert formulas["defence"] == "Dexterity 6 + Agility 1 + 5 + Small shield 1"


def test_overridden_values_are_the_ones_that_fight():
    target = fighter().overridden("defence", 3).overridden("absorption", 1).overridden("health", 9)
    table = duel(fighter().overridden("melee", 1), target)
    table.act("A", "attack", "B", [1, 2, 9, 2, 2])
    assert (totals(table), table.health("B")) == ([3, 4], 6)


def test_each_skill_is_under_its_attribute():
    under = {}
    for skill in standard_skills().values():
        under.setdefault(skill.attribute, set()).add(skill.name.es)
    expected = {
        "physique": "Armas cuerpo a cuerpo, Brío",
        "dexterity": "Agilidad, Armas a distancia, Atletismo, Cabalgar, Escalar, Nadar, "
        "Robar bolsillos, Sigilo, Trampas/Cerraduras",
        "intelligence": "Callejeo, Comercio, Fauna, Leyes, Navegar, Ocultismo, Religión, "
        "Sanación/Hierbas, Supervivencia/Cazar, Tradición/Historia",
        "perception": "Advertir/Notar, Buscar, Disfraz, Etiqueta, Música, Rastrear, Reflejos, "
        "Rumores",
    }
    assert under == {attribute: set(names.split(", ")) for attribute, names in expected.items()}


def test_the_starting_gear_has_its_listed_numbers():
    weapons = catalogue("weapons")
    by_damage = {}
    for key, weapon in weapons.items():
        by_damage.setdefault(weapon.damage, set()).add(key)
    assert by_damage == {
        "1d6": {"dagger", "sling", "whip"},
        "1d6+2": {"short_sword", "hand_axe", "mace", "spear", "short_bow"},
        "2d6": {"longsword", "battleaxe", "longbow", "crossbow"},
        "2d6+2": {"bastard_sword", "halberd"},
        "3d6": {"greatsword", "warhammer"},
    }
    assert {key for key, weapon in weapons.items() if weapon.polearm} == {"spear", "halberd"}
    armour = [(a.absorption, a.encumbrance) for a in catalogue("armour").values()]
    assert armour == [(1, 0), (2, 1), (3, 2), (4, 3)]
    shields = [(s.defence, s.encumbrance) for s in catalogue("shield").values()]
    assert shields == [(1, 0), (2, 1), (3, 3)]


def test_a_skill_that_the_gm_adds_rolls_under_its_attribute():
    table = duel(form.edit(fighter(armour="mail"), "new_skill:dexterity", " Juggling "))
    table.act("A", "skill", faces=[3, 7, 9], skill="Juggling")
    assert totals(table) == [7 + 6 + 1 - 2]


@pytest.mark.parametrize("name", ["", "sigilo", "STEALTH", "attack:0", "x" * 41])
def test_an_added_skill_needs_a_name_of_its_own(name):
    with pytest.raises(UserError):
        form.edit(fighter(), "new_skill:dexterity", name)


def test_a_quick_combatant_has_the_default_numbers_and_the_middle_die():
    table = duel(form.quick({}), form.quick({}))
    table.act("A", "attack", "B", [1, 3, 9, 2, 5])
    assert (totals(table), table.health("B")) == ([12, 7], 13)


@pytest.mark.parametrize("damage", ["1o3d10", "4D", "3d1"])
def test_damage_must_be_dice_that_can_explode(damage):
    with pytest.raises(DiceError):
        form.quick({"damage": damage})
