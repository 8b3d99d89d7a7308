import pytest

from gmscreen.text import render
from tests.rules.ryf.cast import die, duel, fighter, pair


def warnings(table):
    return " ".join(map(render, table.outcome.warnings))


def test_a_turn_holds_one_major_action_and_one_minor():
    table = duel()
    table.act("A", "handle_object")
    table.act("A", "attack", "B", die(2))
    assert not warnings(table)
    assert "major" in table.objection("A", "catch_breath")
    assert "minor" in table.objection("A", "lie_down")
    table.next(2)
    assert table.objection("A", "catch_breath") is table.objection("A", "lie_down") is None


def test_a_second_major_action_goes_ahead_with_a_warning():
    table = duel()
    table.act("A", "catch_breath")
    table.act("A", "attack", "B", [*die(5), 1, 2])
    assert ("major" in warnings(table), table.health("B")) == (True, 17)


def test_acting_out_of_turn_warns_and_spends_nothing_of_the_active_turn():
    table = duel()
    table.act("B", "attack", "A", [*die(5), 1, 2])
    assert ("not the turn" in warnings(table), table.health("A")) == (True, 17)
    assert table.objection("A", "attack", "B") is None


def test_acting_before_the_start_warns():
    table = pair()
    table.act("A", "attack", "B", die(2))
    assert "not started" in warnings(table)


@pytest.mark.parametrize(("damage", "health"), [(7, 15), (1, 20)])
def test_catching_breath_heals_two(damage, health):
    table = duel()
    table.damage("A", damage)
    table.act("A", "catch_breath")
    assert table.health("A") == health


@pytest.mark.parametrize(("shield", "takes_major"), [(None, False), ("medium_shield", True)])
def test_standing_up_is_a_major_action_from_encumbrance_four(shield, takes_major):
    table = duel(fighter(armour="plate", shield=shield))
    table.act("A", "lie_down")
    assert table["A"].has("prone")
    table.next(2)
    table.act("A", "stand_up")
    assert not table["A"].has("prone")
    assert bool(table.objection("A", "attack", "B")) == takes_major
    assert bool(table.objection("A", "handle_object")) != takes_major


@pytest.mark.parametrize(
    ("rules", "metres"), [([], 7 + 5 + 3 // 2), (["ryf.halve_whole_run"], (7 + 5 + 3) // 2)]
)
def test_running_covers_the_die_plus_physique_plus_half_of_brawn(rules, metres):
    table = duel(fighter(armour="plate"), rules=rules)
    table.act("A", "run", faces=[3, 7, 9])
    assert f"runs {metres} m" in table.report


def test_running_takes_the_whole_turn():
    table = duel()
    table.act("A", "run", faces=die(5))
    assert table.objection("A", "handle_object")
    assert table.objection("A", "attack", "B")
    table.next()
    table.act("B", "handle_object")
    assert "minor" in table.objection("B", "run")


@pytest.mark.parametrize(("faces", "trips"), [([1, 1, 9], True), ([1, 2, 9], False)])
def test_a_runner_trips_on_a_target_die_of_one(faces, trips):
    table = duel()
    table.act("A", "run", faces=faces)
    assert table["A"].has("prone") == trips


def test_a_pursuer_is_told_the_gap():
    table = duel()
    for quarry_die, pursuer_die, news in [(9, 4, "5 m behind"), (3, 5, "3 m behind"), (2, 5, "up")]:
        table.act("A", "run", faces=die(quarry_die))
        table.next()
        table.act("B", "run", faces=die(pursuer_die), pursuing="A")
        assert news in table.report
        table.next()


def test_a_runner_is_proposed_as_a_harder_shot_until_their_next_turn():
    table = duel(b=fighter("sling"))
    table.act("A", "run", faces=die(5))
    table.next()
    assert table.proposed("B", "attack", "A")["running"]
    table.next()
    assert not table.proposed("B", "attack", "A")["running"]
