import pytest

from gmscreen.rules.combat import Condition, conditions, roster
from gmscreen.text import UserError
from tests.rules.table import Table


def left(table, name):
    return conditions.rounds_left(table[name].conditions[0], table.fight.tracker)


def ends_at(table, name):
    """The round and the turn at whose start the condition is gone."""
    for _ in range(20):
        table.next()
        if not table[name].conditions:
            return table.round, table.active
    return None


@pytest.mark.parametrize("bearer", "ABD")
def test_a_duration_ends_at_the_turn_in_which_it_began(table, bearer):
    table.condition(bearer, "dazed", 2)
    assert ends_at(table, bearer) == (3, "B")


def test_the_rounds_left_go_down_once_a_round(table):
    table.condition("D", "dazed", 2)
    shown = []
    for _ in range(8):
        shown.append(left(table, "D"))
        table.next()
    assert shown == [2, 2, 2, 2, 1, 1, 1, 1]


def test_a_duration_set_before_the_start_counts_whole_rounds():
    table = Table()
    table.add("A", initiative=2)
    table.add("B", initiative=1)
    table.condition("B", "dazed", 2)
    table.start()
    assert ends_at(table, "B") == (3, "A")


def test_a_condition_with_no_duration_stays(table):
    table.condition("A", "cursed")
    assert ends_at(table, "A") is None


def test_joining_and_reordering_tick_nothing(table):
    table.condition("C", "dazed", 1)
    table.add("E", initiative=50)
    table.initiative("B", 1)
    assert left(table, "C") == 1
    assert ends_at(table, "C") == (2, "B")


def test_a_duration_ends_in_its_place_when_whoever_began_it_is_down(table):
    table.condition("D", "dazed", 1)
    table.damage("B", 99)
    assert ends_at(table, "D") == (2, "C")


@pytest.mark.parametrize("turns_later", range(4))
def test_a_duration_ends_in_its_place_when_whoever_began_it_has_left(table, turns_later):
    table.condition("A", "dazed", 1)
    table.next(turns_later)
    table.run(roster.leave, {"B"})
    assert left(table, "A") == 1
    assert ends_at(table, "A") == (2, "C")


def test_a_duration_begun_by_the_last_in_order_ends_with_the_round_once_they_leave(table):
    table.next(2)
    table.condition("B", "dazed", 1)
    table.run(roster.leave, {"D"})
    assert left(table, "B") == 1
    assert ends_at(table, "B") == (3, "A")


@pytest.mark.parametrize("holder", "AB")
def test_a_hold_ends_as_soon_as_the_holder_leaves(table, holder):
    table.fight = table.fight.replacing(table["C"].under(Condition(id="pinned", source=holder)))
    table.run(roster.leave, {holder})
    assert not table["C"].conditions
    assert "“Pinned” ends" in table.report


def test_setting_a_condition_again_replaces_its_duration(table):
    table.condition("A", "Mareado", 1)
    table.condition("A", "mareádo", 3)
    assert [condition.id for condition in table["A"].conditions] == ["Mareado"]
    assert left(table, "A") == 3


@pytest.mark.parametrize("text", ["prone", "PRONE", "tumbado", "Tumbada", "derribado"])
def test_a_rule_s_condition_is_known_in_both_languages(table, text):
    table.condition("A", text)
    assert table["A"].has("prone")


@pytest.mark.parametrize("text", ["", "  ", "x" * 81])
def test_an_empty_or_endless_condition_is_refused(table, text):
    with pytest.raises(UserError):
        table.condition("A", text)
