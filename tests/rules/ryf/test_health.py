import pytest

from gmscreen.rules.combat import RuleBreach
from gmscreen.rules.combat.health import set_health
from tests.rules.ryf.cast import die, duel, fighter, pair


@pytest.mark.parametrize(
    ("health", "state"),
    [
        (19, "hurt"),
        (6, "hurt"),
        (5, "badly_wounded"),
        (1, "badly_wounded"),
        (0, "unconscious"),
        (-9, "unconscious"),
        (-10, "dead"),
        (-30, "dead"),
    ],
)
def test_the_states_at_physique_five(health, state):
    table = duel()
    assert table.state("B") == "healthy"
    table.damage("B", 20 - health)
    assert (table.health("B"), table.state("B")) == (health, state)


def test_death_comes_at_six_times_physique_in_all():
    table = duel()
    for name, damage in (("C", 47), ("D", 48)):
        table.add(name, physique=8)
        table.damage(name, damage)
    assert (table.state("C"), table.state("D")) == ("unconscious", "dead")


def test_typed_damage_ignores_armour_and_kills_the_unconscious():
    table = duel(b=fighter(armour="plate"))
    table.damage("B", 20)
    table.damage("B", 1)
    assert (table.health("B"), table.state("B")) == (-1, "dead")


def test_an_attack_on_the_unconscious_takes_no_roll_and_kills_through_any_armour():
    table = duel(fighter("dagger"), fighter(armour="plate"))
    table.damage("B", 20)
    table.act("A", "attack", "B", [1], dodge=True)
    assert table.state("B") == "dead"


def test_healing_counts_up_from_below_zero_and_stops_at_full():
    table = duel()
    table.damage("B", 25)
    for amount, health, state in [
        (5, 0, "unconscious"),
        (1, 1, "badly_wounded"),
        (99, 20, "healthy"),
    ]:
        table.heal("B", amount)
        assert (table.health("B"), table.state("B")) == (health, state)


@pytest.mark.parametrize("blows", [[30], [20, 1]])
def test_only_the_gm_s_override_raises_the_dead(blows):
    table = duel()
    for damage in blows:
        table.damage("B", damage)
    table.heal("B", 99)
    assert (table.state("B"), len(table.outcome.warnings)) == ("dead", 1)
    table.run(set_health, "B", 7)
    assert (table.health("B"), table.state("B")) == (7, "hurt")


def test_the_unconscious_cannot_catch_their_breath():
    table = duel()
    table.damage("A", 20)
    with pytest.raises(RuleBreach, match="down"):
        table.act("A", "catch_breath")


def test_rest_heals_one_die_that_does_not_explode_and_can_wake():
    table = pair()
    table.damage("A", 22)
    table.act("A", "rest", faces=[6])
    assert table.health("A") == 4


@pytest.mark.parametrize(
    ("roll", "options", "dice"),
    [
        (die(6), {}, 1),
        (die(7), {}, 2),
        (die(10) + die(5), {}, 2),
        (die(10) + die(6), {}, 3),
        (die(7), {"difficulty": 20}, 1),
        (die(10) + die(6), {"difficulty": 5}, 4),
    ],
)
def test_a_healer_who_beats_the_difficulty_adds_dice(roll, options, dice):
    table = pair()
    table.damage("A", 25)
    table.act("A", "rest", faces=roll + [6] * dice, healer="B", **options)
    assert table.health("A") == -5 + 6 * dice


@pytest.mark.parametrize("healer", "AB")
def test_nobody_gives_care_while_down(healer):
    table = pair()
    table.damage(healer, 20)
    with pytest.raises(RuleBreach, match=f"{healer} is down"):
        table.act("A", "rest", faces=[*die(9), 1, 1], healer=healer)


def test_there_is_no_rest_during_a_fight_or_for_the_dead():
    assert "after the fight" in duel().objection("A", "rest")
    table = pair()
    table.damage("A", 30)
    assert "died" in table.objection("A", "rest")


def test_hunger_costs_two_a_day_and_is_no_hit():
    table = pair(fighter(armour="plate"))
    for days, health, state in [(10, 0, "unconscious"), (4, -8, "unconscious"), (1, -10, "dead")]:
        table.act("A", "hunger", days=days)
        assert (table.health("A"), table.state("A")) == (health, state)
