import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmscreen.rules.combat import Fight, Tracker, order, roster, rounds
from gmscreen.text import UserError
from tests.rules.table import Table


def drag(table, name, before):
    table.fight = order.move(table.fight, name, before).fight


def names(table):
    return "".join(table.fight.tracker.order)


def test_turns_go_highest_first_and_then_a_new_round_opens(table):
    assert (table.next(2), table.round) == (["C", "D"], 1)
    assert (table.next(), table.round) == (["A"], 2)


def test_removing_someone_who_has_acted_leaves_the_turn_alone(table):
    table.run(roster.leave, {"A"})
    assert (table.active, table.next(3)) == ("B", ["C", "D", "B"])


@pytest.mark.parametrize(("leaving", "active"), [("B", "C"), ("BC", "D"), ("BD", "C")])
def test_removing_the_active_combatant_passes_the_turn_on(table, leaving, active):
    table.run(roster.leave, set(leaving))
    assert (table.active, table.round) == (active, 1)


def test_removing_the_last_in_its_own_turn_opens_the_next_round(table):
    table.next(2)
    table.run(roster.leave, {"D"})
    assert (table.active, table.round) == ("A", 2)


def test_removing_the_only_one_standing_leaves_nobody_active_until_someone_recovers(table):
    for name in "ACD":
        table.damage(name, 20)
    table.run(roster.leave, {"B"})
    assert table.active is None
    table.heal("D", 5)
    assert (table.next(), table.round) == (["D"], 1)


def test_someone_who_joins_above_the_active_turn_waits_for_the_next_round(table):
    table.add("E", initiative=35)
    assert table.active == "B"
    assert table.next(5) == ["C", "D", "A", "E", "B"]


def test_someone_who_joins_below_the_active_turn_acts_this_round(table):
    table.add("E", initiative=15)
    assert table.next(4) == ["C", "E", "D", "A"]


def test_a_late_joiner_rolls_initiative_at_once(table):
    table.run(roster.join, [table["A"].evolve(id="E", name="E", initiative=None)], faces=[3, 7, 9])
    assert (table["E"].initiative.total, names(table)) == (14, "ABCED")


@pytest.mark.parametrize(
    ("name", "total", "this_round", "next_round"),
    [
        ("B", 50, "CD", "BACD"),
        ("B", 1, "CD", "ACDB"),
        ("A", 1, "CD", "BCDA"),
        ("D", 50, "DC", "DABC"),
    ],
)
def test_changing_an_initiative_gives_everyone_one_turn(table, name, total, this_round, next_round):
    table.initiative(name, total)
    assert table.active == "B"
    assert "".join(table.next(6)) == this_round + next_round


def test_a_round_opens_with_the_first_who_can_act(table):
    table.damage("A", 99)
    table.damage("C", 20)
    assert (table.next(2), table.round) == (["D", "B"], 2)


def test_someone_healed_after_their_place_has_passed_waits(table):
    table.damage("C", 20)
    table.next()
    table.heal("C", 5)
    assert table.next(3) == ["A", "B", "C"]


def test_with_everyone_down_next_says_so_and_stops(table):
    for name in "ABCD":
        table.damage(name, 20)
    with pytest.raises(UserError, match="Everyone is down"):
        table.next()
    assert (table.active, table.round) == ("B", 1)
    assert rounds.upcoming(table.fight, table.system) is None


def test_an_empty_fight_neither_starts_nor_advances():
    with pytest.raises(UserError, match="nobody"):
        Table().start()
    with pytest.raises(UserError, match="not started"):
        Table().next()


def test_a_fight_starts_only_once(table):
    with pytest.raises(UserError, match="already started"):
        table.start()


def test_one_combatant_takes_a_turn_each_round():
    table = Table()
    table.add("A", initiative=5)
    table.start()
    assert (table.next(2), table.round) == (["A", "A"], 3)
    table.run(roster.leave, {"A"})
    assert table.fight == Fight(Tracker(), {})


def tied(seed=1):
    table = Table(seed=seed)
    for name in "ABC":
        table.add(name, initiative=12)
    table.start()
    return table


def test_ties_are_drawn_by_chance():
    assert len({names(tied(seed)) for seed in range(60)}) == 6


@pytest.mark.parametrize("dragged", [False, True])
def test_the_order_of_a_tie_survives_damage_rounds_and_saving(dragged):
    table = tied()
    first, second, third = names(table)
    if dragged:
        drag(table, third, second)
        second, third = third, second
    table.damage(second, 3)
    saved = Tracker.model_validate_json(table.fight.tracker.model_dump_json())
    table.fight = table.fight._replace(tracker=saved)
    assert table.next(5) == [second, third, first, second, third]


@pytest.mark.parametrize(
    ("dragged", "before", "total", "expected"),
    [("D", "A", 15, "DABCE"), ("D", "A", 35, "DAEBC"), ("A", None, 15, "BCEDA")],
)
def test_a_newcomer_is_placed_among_those_who_were_not_dragged(
    table, dragged, before, total, expected
):
    drag(table, dragged, before)
    table.add("E", initiative=total)
    assert names(table) == expected


def test_ending_keeps_wounds_and_resetting_gives_them_back(table):
    table.damage("A", 6)
    table.condition("A", "cursed")
    table.condition("A", "dazed", 9)
    running = table.fight
    table.run(rounds.end)
    assert (table.round, table.active, table.health("A")) == (0, None, 14)
    assert [condition.id for condition in table["A"].conditions] == ["cursed"]
    table.fight = rounds.reset(running, table.system).fight
    assert (table.round, table.health("A"), table["A"].conditions) == (0, 20, ())
    assert table["A"].initiative is None


def test_the_fight_before_an_end_or_a_reset_is_whole_for_undo(table):
    table.next(12)
    table.damage("A", 6)
    table.condition("C", "prone", 2)
    kept = table.fight

    def saved():
        return [value.model_dump_json() for value in (kept.tracker, *kept.in_order())]

    before = saved()
    rounds.reset(kept, table.system)
    table.run(rounds.end)
    assert saved() == before
    table.fight = kept
    assert (table.round, table.active, table.health("A"), table.next()) == (4, "B", 14, ["C"])


STEPS = st.tuples(
    st.sampled_from(["next", "next", "initiative", "drag", "leave", "join", "down", "heal"]),
    st.integers(0, 40),
    st.integers(0, 40),
)


def meddle(table, step, name, value, newcomer):
    present = table.fight.tracker.order
    match step:
        case "initiative":
            table.initiative(name, value)
        case "drag":
            drag(table, name, present[value % len(present)])
        case "join":
            table.add(newcomer, initiative=value)
        case "down":
            table.damage(name, 20)
        case _:
            table.heal(name, 20)


@given(st.lists(STEPS, max_size=40))
def test_whatever_the_gm_does_nobody_acts_twice_and_next_is_as_announced(steps):
    table = tied()
    played = {(1, table.fight.tracker.active)}
    for number, (step, who, value) in enumerate(steps):
        present, before = table.fight.tracker.order, (table.round, table.fight.tracker.active)
        name = present[who % len(present)]
        if step == "next" and (announced := rounds.upcoming(table.fight, table.system)):
            table.next()
            assert table.fight.tracker.active == announced
        elif step == "leave" and len(present) > 1:
            table.run(roster.leave, {name})
        else:
            meddle(table, step, name, value, newcomer=f"N{number}")
            assert (table.round, table.fight.tracker.active) == before
        now = (table.round, table.fight.tracker.active)
        if now != before and table.active:
            assert now not in played
            played.add(now)
