"""Class abilities: turning undead, thief skills, backstab and the rest."""

import pytest

from gmscreen.model.upgrades.format_2.thieves import keeping_traps
from gmscreen.rules.combat import Request, RuleBreach
from gmscreen.rules.marca import turning
from gmscreen.rules.marca.abilities import all_abilities
from gmscreen.rules.marca.sheet import MarcaSheet
from gmscreen.text import render
from tests.rules.marca.cast import MARCA, check, duel, dummy, hero, monster, weapon
from tests.rules.table import Table


def undead(hit_dice):
    return monster(hit_dice, traits=("undead",), morale=12)


def crypt(cleric, *hit_dice):
    table = Table(MARCA)
    table.add("A", cleric, "party", initiative=6)
    for number, dice in enumerate(hit_dice):
        table.add(f"U{number}", undead(dice), initiative=1)
    table.start()
    return table


def fleeing(table):
    return sorted(c.id for c in table.fight.in_order() if c.has("fleeing"))


def odds(table, action, target=None, actor="A"):
    return MARCA.odds.of(table.fight, Request(actor, action, target), table.rules)


def test_worked_example_3_turns_five_skeletons_and_one_zombie():
    table = crypt(hero("cleric", 3), "2", "2", *"11111")
    assert odds(table, "turn_undead").success == pytest.approx(35 / 36)
    table.act("A", "turn_undead", faces=(2, 4, 4, 4))
    assert [key for key in fleeing(table) if key > "U1"] == ["U2", "U3", "U4", "U5", "U6"]
    assert len(fleeing(table)) == 6
    assert "no attacks left" in table.objection("A", "attack", "U0")


def test_the_table_of_turning():
    wanted = [None, None, 11, 9, 7, 5, 3, turning.TURNED, turning.TURNED, turning.DESTROYED]
    assert [turning.needed(5 + more, 5) for more in range(-4, 6)] == wanted
    assert turning.needed(10, 15) == 7


def test_one_roll_is_compared_with_each_kind_and_at_least_one_is_turned():
    table = crypt(hero("cleric", 3), "3+2", "5")
    table.act("A", "turn_undead", faces=(3, 4, 1, 1))
    assert fleeing(table) == ["U0"]


def test_a_failed_turning_is_not_tried_again_in_that_fight():
    table = crypt(hero("cleric"), "1")
    table.act("A", "turn_undead", faces=(3, 3))
    table.next(2)
    with pytest.raises(RuleBreach, match="failed to turn"):
        table.act("A", "turn_undead")
    assert MARCA.actions.follow_ups(table.fight) == ()


def test_a_great_cleric_destroys_with_no_roll():
    table = crypt(hero("cleric", 6), "1", "1", "1")
    table.act("A", "turn_undead", faces=(1, 1))
    assert sorted(table.state(f"U{n}") for n in range(3)) == ["dead", "dead", "healthy"]


def test_a_paladin_turns_as_a_cleric_two_levels_lower():
    assert crypt(hero("paladin", 2), "1").objection("A", "turn_undead")
    assert odds(crypt(hero("paladin", 3), "1"), "turn_undead").success == pytest.approx(21 / 36)


@pytest.mark.parametrize(
    ("skill", "wanted"),
    [
        ("pick_locks", [17, 45, 99, 99]),
        ("remove_traps", [14, 43, 99, 99]),
        ("pick_pockets", [23, 43, 125, 125]),
        ("move_silently", [23, 43, 99, 99]),
        ("climb_walls", [87, 92, 99, 99]),
        ("hide_in_shadows", [13, 37, 99, 99]),
        ("hear_noise", [2, 4, 5, 5]),
    ],
)
def test_thief_skills_at_levels_1_6_14_and_20(skill, wanted):
    trials = [all_abilities()[skill].trial(hero("thief", level)) for level in (1, 6, 14, 20)]
    assert [trial.target for trial in trials] == wanted


def test_a_skill_is_rolled_from_the_sheet_equal_or_under():
    assert check(hero("thief"), "pick_locks", 17).tone == "good"
    assert "no other try" in render(check(hero("thief"), "pick_locks", 18).message)


def test_a_great_victims_pocket_is_harder_and_a_bad_miss_is_noticed():
    table = duel(hero("thief", 5), monster("8"))
    assert odds(table, "pick_pockets", "B").success == pytest.approx(0.25)
    table.act("A", "pick_pockets", "B", faces=(51,))
    assert "notices" in render(table.outcome.events[0].message)


def test_a_failed_climb_falls_from_halfway():
    table = duel(hero("thief", 4))
    table.act("A", "climb_walls", faces=(91, 2, 3), height=12)
    assert table["A"].sheet.harm.damage == 5


def test_a_backstab_needs_an_unaware_foe_and_is_at_plus_4_for_double_damage():
    table = duel(hero("thief", gear=["dagger"]), dummy(5))
    assert "aware" in table.objection("A", "backstab", "B")
    table.act("A", "move_silently", faces=(23,))
    chances = odds(table, "backstab", "B")
    assert (chances.success, chances.mean.value) == pytest.approx((0.55, 0.55 * 5))
    table.act("A", "backstab", "B", faces=(10, 3))
    assert (table.health("B"), table["A"].conditions) == (44, ())


def test_a_paladin_lays_on_hands_once_a_day():
    table = duel(hero("paladin", 3), hero(level=3), sides=("party", "party"))
    table.damage("B", 10)
    table.act("A", "lay_on_hands", "B", faces=())
    assert table["B"].sheet.harm.damage == 4
    table.next(2)
    assert "no uses" in table.objection("A", "lay_on_hands", "B")
    assert table["A"].conditions[0].ends_at == 24 * 60


@pytest.mark.parametrize(("level", "attacks"), [(4, 1), (5, 2), (15, 3), (20, 4)])
def test_a_fighters_attacks(level, attacks):
    table = duel(hero("fighter", level, ["longsword"]))
    table.act("A", "all_attacks", "B", faces=(20, 1) * attacks)
    assert table.health("B") == 50 - attacks


def test_a_ranger_and_a_halfling_against_their_foes():
    goblin, bow = monster(traits=("goblin",)), ["short_bow"]
    ranger = hero("ranger", 2)
    assert odds(duel(ranger, goblin), "attack", "B").success == pytest.approx(0.65)
    assert odds(duel(ranger), "attack", "B").success == pytest.approx(0.55)
    assert odds(duel(hero("halfling", gear=bow)), "attack", "B").success == pytest.approx(0.6)
    bear = monster(traits=("large",), weapons=(weapon("Paw", "1d6"),))
    assert odds(duel(hero("halfling"), bear), "attack", "A", "B").success == pytest.approx(0.45)


@pytest.mark.parametrize(("level", "chance"), [(8, 63), (12, 63)])
def test_a_thief_of_format_1_finds_traps_as_before(level, chance):
    sheet = {"system": "marca", "class_id": "thief", "level": level}
    assert MarcaSheet(**keeping_traps({"sheet": sheet})["sheet"]).value("traps") == chance
