import pytest

from gmscreen.readers.stat_blocks import read_stat_blocks
from gmscreen.rules.combat import RuleBreach
from gmscreen.rules.combat.acting import perform
from gmscreen.text import render
from tests.rules.marca.cast import MARCA, duel, dummy, hero, monster, weapon

SWORDSMAN = hero(gear=("longsword", "short_bow"))
CLAWS = weapon("Claw", "1d3", attacks=2, natural=True)
BITE = weapon("Bite", "1d6", natural=True)
# THAC0 17, so it hits the dummy on an 8.
BEAST = monster("3", weapons=(CLAWS, BITE))


def offers(table):
    return {render(label): request for label, request in MARCA.actions.follow_ups(table.fight)}


def test_an_attack_hits_on_thac0_minus_armour_class_or_more():
    for armour_class in (9, 5, 0):
        for face in range(1, 21):
            table = duel(SWORDSMAN, dummy(armour_class))
            table.act("A", "attack", "B", faces=[face, 4])
            assert table.health("B") == (46 if face >= 19 - armour_class else 50)


def test_strength_helps_a_blow_and_its_damage():
    table = duel(hero(gear=("longsword",), strength=16, dexterity=3))
    table.act("A", "attack", "B", faces=[8, 3])
    assert table.health("B") == 45


def test_dexterity_helps_a_shot_and_no_score_helps_its_damage():
    table = duel(hero(gear=("short_bow",), strength=18, dexterity=13))
    table.act("A", "attack", "B", faces=[8])
    table.act("A", "attack", "B", faces=[9, 3])
    assert table.health("B") == 47


def test_a_weapons_own_bonuses_count():
    table = duel(monster(weapons=(weapon("Blade", "1d8+2", to_hit=1),)))
    table.act("A", "attack", "B", faces=[9, 3])
    assert table.health("B") == 45


def test_the_log_recalls_the_effect_of_a_stat_block_on_a_hit_only():
    (spider,) = read_stat_blocks("CA 6\nDG 1\nAtaque: mordisco\nDaño: 1d8 + herrumbre")
    table = duel(spider.sheet)
    table.act("A", "attack", "B", faces=[2])
    assert "herrumbre" not in table.report
    table.act("A", "attack", "B", faces=[15, 5])
    assert table.health("B") == 45
    assert "Bite on B: herrumbre" in table.report


@pytest.mark.parametrize(("damage", "health"), [("3", 47), ("", 50)])
def test_flat_damage_or_none_needs_no_dice_and_no_strength(damage, health):
    table = duel(hero(strength=18).evolve(weapons=(weapon("Touch", damage),)))
    table.act("A", "attack", "B", faces=[15])
    assert table.health("B") == health


def test_a_twenty_always_hits_and_a_one_always_misses():
    table = duel(SWORDSMAN, dummy(-10))
    table.act("A", "attack", "B", faces=[20, 4])
    table.act("A", "attack", "B", faces=[1], modifier=50)
    assert table.health("B") == 46


def test_a_hit_does_at_least_one():
    table = duel(hero(gear=("dagger",), strength=3))
    table.act("A", "attack", "B", faces=[19, 1])
    assert table.health("B") == 49


def test_typed_totals_stand_for_the_dice_and_are_never_natural():
    table = duel(hero(gear=("longsword",), strength=18), dummy(-2))
    table.act("A", "attack", "B", totals={"attack": 20, "damage": 7})
    assert table.health("B") == 50
    table.act("A", "attack", "B", totals={"attack": 21, "damage": 7})
    assert table.health("B") == 43


def test_the_log_shows_the_number_needed_and_where_it_came_from():
    table = duel(hero(gear=("mace",), strength=13), dummy(5))
    table.act("A", "attack", "B", faces=[12])
    assert table.report.splitlines() == [
        "A misses B (Mace): 13, needing 14",
        "Attack: d20 (12) +1 Strength = 13 (real dice) · THAC0 19 against AC 5",
    ]


@pytest.mark.parametrize(
    ("face", "options", "health"), [(8, {}, 46), (7, {}, 50), (6, {"bonus": 4}, 46)]
)
def test_a_charge_adds_two_to_hit_unless_the_gm_changes_it(face, options, health):
    table = duel(SWORDSMAN)
    table.act("A", "charge", "B", faces=[face, 4], **options)
    assert table.health("B") == health


def test_nobody_charges_with_a_bow():
    with pytest.raises(RuleBreach, match="ranged"):
        duel(SWORDSMAN).act("A", "charge", "B", weapon="weapon:1")


def test_a_second_attack_goes_ahead_with_a_warning_until_the_next_turn():
    table = duel(SWORDSMAN)
    table.act("A", "attack", "B", faces=[2])
    assert not table.outcome.warnings
    table.act("A", "attack", "B", faces=[15, 4], weapon="weapon:1")
    assert table.health("B") == 46
    assert [render(w) for w in table.outcome.warnings] == ["A has no attacks left this turn."]
    table.next(2)
    assert table.objection("A", "attack", "B") is None


def test_repeating_the_attack_goes_claw_claw_bite():
    table = duel(BEAST)
    for name in ("Claw", "Claw", "Bite"):
        assert table.objection("A", "attack", "B") is None
        table.act("A", "attack", "B", faces=[2])
        assert f"({name})" in table.report
    assert "no attacks left" in table.objection("A", "attack", "B")


def test_natural_attacks_come_in_any_order_but_each_only_as_often_as_it_has():
    table = duel(BEAST)
    table.act("A", "attack", "B", faces=[2], weapon="weapon:1")
    assert table.objection("A", "attack", "B", "weapon:0") is None
    assert "Claw" in table.objection("A", "attack", "B", "weapon:1")


def test_a_breath_is_not_added_to_claws_and_bite():
    breath = weapon("Breath", "3d6", natural=True, ranged=True)
    table = duel(monster("3", weapons=(CLAWS, BITE, breath)))
    table.act("A", "all_attacks", "B", faces=[2, 2, 2])
    assert "Breath" not in table.report
    assert table.objection("A", "attack", "B", "weapon:2")


def test_all_attacks_takes_damage_faces_only_after_each_hit():
    table = duel(BEAST)
    table.act("A", "all_attacks", "B", faces=[7, 8, 3, 15, 6])
    assert table.health("B") == 41
    assert table.objection("A", "all_attacks", "B")


def test_all_attacks_stops_when_the_target_falls_and_keeps_the_rest():
    table = duel(BEAST, dummy(health=2))
    table.add("C", dummy())
    table.act("A", "all_attacks", "B", faces=[10, 2, 10, 3])
    assert (table.state("B"), [*offers(table)]) == ("dead", ["Enemies' morale: half are lost"])
    table.act("A", "all_attacks", "C", faces=[10, 1, 10, 6])
    assert (table.health("C"), table.outcome.warnings) == (43, ())


def test_the_remaining_attacks_are_offered_for_one_click():
    table = duel(BEAST)
    table.act("A", "charge", "B", faces=[6, 1])
    table.run(perform, offers(table)["Remaining attacks on B"], faces=[7, 8, 5])
    assert (table.health("B"), offers(table)) == (44, {})


def test_a_free_attack_costs_an_enemy_nothing_and_heroes_have_none():
    table = duel(SWORDSMAN, BEAST)
    table.act("B", "free_attack", "A", faces=[2])
    assert (table.outcome.warnings, table.fight.tracker.spent) == ((), ())
    assert "Only enemies" in table.objection("A", "free_attack", "B")


def test_a_hit_that_forces_a_save_offers_it_until_it_is_rolled():
    sting = weapon("Sting", "1d4", save="paralysis")
    table = duel(monster(weapons=(sting,)))
    table.act("A", "attack", "B", faces=[15, 1])
    assert table.proposed("B", "save")["against"] == "paralysis"
    table.run(perform, offers(table)["B, Save: Paralysis"], faces=[13])
    assert "13 against 14, failure" in table.report
    assert offers(table) == {}


def test_the_rules_survive_a_weapon_being_removed_in_mid_turn():
    table = duel(BEAST)
    table.act("A", "attack", "B", faces=[2], weapon="weapon:1")
    table.fight = table.fight.replacing(table["A"].evolve(sheet=BEAST.evolve(weapons=())))
    table.act("A", "all_attacks", "B", faces=[15, 2], weapon="weapon:1")
    assert table.health("B") == 48
