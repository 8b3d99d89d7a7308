import pytest

from gmscreen.rules.combat import RuleBreach
from tests.rules.chronicle.people import GAME, attack, button, duel, person, scout
from tests.rules.table import Table


def dummy(*gear):
    """Combat defence 6 before armour, and Health 60."""
    return person(*gear, endurance=20)


def lost(table, name="Bor"):
    return table[name].sheet.harm.damage


def test_initiative_ties_go_by_agility_then_quickness():
    table = Table(GAME)
    table.add("slow", person(agility=2, specialties={"agility": {"quickness": 2}}), initiative=9)
    table.add("agile", person(agility=3), initiative=9)
    table.add("quick", person(agility=3, specialties={"agility": {"quickness": 1}}), initiative=9)
    table.add("lucky", person(agility=1), initiative=10)
    assert table.fight.tracker.order == ("lucky", "quick", "agile", "slow")


@pytest.mark.parametrize(
    ("total", "degrees"), [(5, 0), (6, 1), (10, 1), (11, 2), (15, 2), (16, 3), (21, 4), (60, 4)]
)
def test_damage_is_base_damage_times_degrees(total, degrees):
    table = duel(person("longsword", athletics=3), dummy())
    attack(table, total)
    assert lost(table) == 4 * degrees


def test_a_tie_misses_under_the_house_rule():
    table = duel(person("longsword"), dummy(), rules=["chronicle.ties_fail"])
    attack(table, 6)
    assert lost(table) == 0


def test_bonus_dice_are_rolled_and_a_penalty_die_keeps_one_fewer():
    table = duel(person("mace", fighting=4, specialties={"fighting": {"bludgeons": 2}}), dummy())
    table.act("Ana", "attack", "Bor", faces=[6, 5, 4, 4, 3, 1], penalty=1)
    assert "15 against Defence 6" in table.report


@pytest.mark.parametrize(("dice", "test"), [(0, "3D−2D"), (1, "3D−1D"), (2, "3D"), (7, "3D+3B")])
def test_training_takes_bonus_dice_and_its_shortfall_is_penalty_dice(dice, test):
    sheet = person("flail", fighting=3, specialties={"fighting": {"bludgeons": dice}})
    assert button(sheet, "attack:0") == test


def test_with_no_die_left_only_the_modifier_counts():
    table = duel(person("flail"), dummy())
    table.act("Ana", "attack", "Bor", faces=[6, 6], modifier=2)
    assert "2 against Defence 6" in table.report


def test_injuries_and_fatigue_lower_the_result_and_wounds_the_dice():
    sheet = person("mace", fighting=4, endurance=4)
    sheet = sheet.harmed(marks={"injuries": 2, "fatigue": 1, "wounds": 1})
    assert button(sheet, "attack:0") == "4D−1D−3"


@pytest.mark.parametrize(
    ("weapon", "armour", "damage"),
    [
        ("mace", "mail", 0),
        ("mace", "padded", 1),
        ("stiletto", "hard_leather", 1),
        ("stiletto", "padded", 2),
    ],
)
def test_protection_less_piercing_comes_off_the_damage(weapon, armour, damage):
    table = duel(person(weapon), dummy(armour))
    attack(table, 6)
    assert lost(table) == damage


def test_powerful_adds_strength_dice_before_degrees():
    strong = {"athletics": {"strength": 2}}
    for weapon, base in (("mattock", 2 + 1 + 2), ("woodsmans_axe", 2 + 1)):
        table = duel(person(weapon, specialties=strong), dummy())
        attack(table, 11)
        assert lost(table) == base * 2


def test_a_net_deals_nothing_and_a_fist_at_least_one():
    table = duel(person("net"), dummy())
    attack(table, 21)
    assert lost(table) == 0
    attack(table, 21, weapon="unarmed")
    assert lost(table) == 4


def test_adaptable_in_two_hands_adds_one_and_gives_up_the_shield():
    table = duel(person("battleaxe", "shield"), dummy("mace"))
    attack(table, 11, two_hands=True)
    assert lost(table) == 3 * 2
    attack(table, 1, actor="Bor")
    assert "against Defence 6" in table.report


def test_a_charge_costs_a_die_and_adds_two_to_base_damage():
    table = duel(person("mace", fighting=3), dummy())
    table.act("Ana", "charge", "Bor", faces=[6, 5, 4])
    assert lost(table) == (2 + 2) * 2
    with pytest.raises(RuleBreach):
        attack(duel(person("hunting_bow"), dummy()), 9, "charge")


def test_caution_costs_a_die_and_guards_until_their_next_turn():
    table = duel(person("mace"), dummy())
    table.act("Ana", "cautious", "Bor", faces=[5, 5])
    assert lost(table) == 0
    table.next()
    attack(table, 8, actor="Bor")
    assert "8 against Defence 9" in table.report
    table.next(2)
    attack(table, 8, actor="Bor")
    assert "8 against Defence 6" in table.report


def test_aiming_gives_one_attack_a_bonus_die():
    table = duel(person("hunting_bow"), dummy())
    table.act("Ana", "aim")
    table.act("Ana", "attack", "Bor", faces=[1, 3, 3])
    assert (lost(table), table.outcome.warnings) == (2, ())
    assert not table["Ana"].has("aiming")


@pytest.mark.parametrize(
    ("weapon", "defence"), [("weapon:0", 10), ("weapon:1", 9), ("weapon:2", 9)]
)
def test_a_dagger_parries_unless_it_attacked_or_both_hands_are_full(weapon, defence):
    table = duel(scout(), dummy())
    attack(table, 1, weapon=weapon)
    table.next()
    attack(table, 1, actor="Bor")
    assert f"against Defence {defence}" in table.report


def test_a_weapon_that_attacked_parries_again_from_their_next_turn():
    table = duel(person("braavosi_blade", "left_hand_dagger", "buckler"), dummy())
    attack(table, 1)
    attack(table, 1, actor="Bor")
    assert "against Defence 8" in table.report
    table.next(2)
    attack(table, 1, actor="Bor")
    assert "against Defence 9" in table.report


def test_one_dodge_replaces_defence_until_their_next_turn_even_if_it_is_worse():
    table = duel(scout(), dummy())
    table.act("Ana", "dodge", faces=[1, 1, 1, 2])
    table.next()
    attack(table, 5, actor="Bor")
    assert "Bor hits Ana (Fist): 5 against a dodge of 5" in table.report
    table.next(2)
    attack(table, 5, actor="Bor")
    assert "Bor misses" in table.report


def test_a_dodge_declared_with_the_attack_is_rolled_after_it():
    table = duel(person("mace"), dummy())
    table.act("Ana", "attack", "Bor", faces=[4, 4, 6, 3], dodge=True)
    assert "misses Bor (Mace): 8 against a dodge of 9" in table.report


def test_a_weapons_other_qualities_are_recalled_in_the_working():
    sheet = person("mace")
    table = duel(sheet.evolve(weapons=(sheet.weapons[0].evolve(notes="Poisoned"),)), dummy())
    attack(table, 1)
    assert "Poisoned" in table.report


def test_catching_breath_heals_one_a_degree():
    table = duel(person(endurance=3), dummy())
    table.damage("Ana", 6)
    table.act("Ana", "catch_breath", faces=[4, 4, 3])
    assert table.health("Ana") == 3 + 3


def test_a_turn_holds_two_lesser_actions_one_attack_and_one_more_for_fatigue():
    table = duel(person("mace"), dummy())
    attack(table, 1)
    assert "already attacked" in table.objection("Ana", "attack", "Bor")
    assert table.objection("Ana", "aim") is None
    assert "one greater action" in table.objection("Ana", "dodge")
    table.act("Ana", "fatigue")
    assert table.objection("Ana", "dodge") is None
    table.act("Ana", "fatigue")
    assert "can't exceed Endurance" in table.objection("Ana", "fatigue")
