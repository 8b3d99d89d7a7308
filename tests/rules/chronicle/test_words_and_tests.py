import pytest

from gmscreen.rules.chronicle.rolls import Attempt
from gmscreen.text import render
from tests.rules.chronicle.people import (
    attack,
    button,
    click,
    duel,
    maester,
    offered,
    person,
    scout,
)


def talk():
    """Bor has intrigue defence 6, Will 2 and Composure 6."""
    return duel(person(cunning=3, persuasion=4, will=5, awareness=6), person())


def composure_lost(table):
    return table["Bor"].sheet.mark("lost_composure")


@pytest.mark.parametrize(
    ("technique", "rank"),
    {
        "bargain": 3,
        "incite": 3,
        "charm": 4,
        "seduce": 4,
        "convince": 5,
        "intimidate": 5,
        "taunt": 6,
    }.items(),
)
def test_each_technique_takes_its_force_from_its_own_ability(technique, rank):
    table = talk()
    attack(table, 6, "influence", technique=technique, disposition="1")
    assert (composure_lost(table), table.health("Bor")) == (rank - 1, 6)


@pytest.mark.parametrize(("total", "lost"), [(5, 0), (6, 0), (11, 2), (16, 5)])
def test_influence_is_multiplied_by_degrees_before_indifference_stops_four(total, lost):
    table = talk()
    attack(table, total, "influence", technique="bargain")
    assert composure_lost(table) == lost


def test_the_best_technique_is_proposed_and_the_sheets_disposition_applies():
    table = duel(maester(), person().evolve(disposition=7))
    proposed = table.proposed("Ana", "influence", "Bor")
    assert (proposed["technique"], proposed["disposition"]) == ("convince", "")
    attack(table, 21, "influence")
    assert composure_lost(table) == 3 * 4 - 7


def test_a_liar_rolls_deception():
    table = talk()
    table.act("Ana", "influence", "Bor", faces=[3, 3], technique="taunt", deceive=True)
    assert composure_lost(table) == 2


def test_frustration_buys_back_composure_lost_past_zero():
    table = talk()
    attack(table, 11, "influence", technique="taunt")
    assert table.state("Bor") == "defeated"
    assert offered(table) == ["Bor: 2 frustration (Composure 2)"]
    assert table.objection("Bor", "wound")
    click(table, "Bor: 2 frustration (Composure 2)")
    assert (composure_lost(table), table.state("Bor"), offered(table)) == (4, "healthy", [])


def test_more_frustration_than_will_is_defeat():
    table = talk()
    attack(table, 11, "influence", technique="taunt")
    table.act("Bor", "frustration", count=3)
    assert (composure_lost(table), table.state("Bor")) == (2, "defeated")


def test_frustration_hinders_only_persuasion_and_deception():
    sheet = person().with_mark("frustration", 1)
    dice = [button(sheet, check) for check in ("persuasion", "deception", "will")]
    assert dice == ["2D−1D", "2D−1D", "2D"]


@pytest.mark.parametrize(
    ("faces", "result"),
    [
        ([1, 1, 2, 1], "critical failure"),
        ([1, 2, 2, 1], "failure"),
        ([3, 3, 3, 1], "success, 1 degree"),
    ],
)
def test_a_test_is_judged_against_its_difficulty(faces, result):
    table = duel(scout(), person())
    table.act("Ana", "test", faces=faces, ability="awareness:notice", difficulty=9)
    assert f"against 9, {result}" in table.report


def test_a_passive_value_counts_the_rivals_specialty():
    table = duel(person(), scout())
    table.act("Ana", "passive", "Bor", faces=[6, 6])
    assert "12 against 13, failure" in table.report
    table.act("Ana", "passive", "Bor", faces=[6, 6], against="awareness")
    assert "12 against 12, success" in table.report


@pytest.mark.parametrize(
    ("faces", "result"),
    [([6, 6, 1, 1], "success, 3 degrees"), ([3, 3, 2, 4], "a tie"), ([3, 3, 4, 4], "failure")],
)
def test_the_higher_of_two_rivals_wins(faces, result):
    table = duel(person(), person())
    table.act("Ana", "opposed", "Bor", faces=faces, ability="athletics")
    assert f", {result}" in table.report


def test_a_language_that_they_lack_totals_zero():
    table = duel(person(), person())
    table.act("Ana", "test", faces=[6], ability="language:high_valyrian", difficulty=3)
    assert "0 against 3, failure" in table.report


def test_a_die_that_a_flag_gives_is_worded_as_one():
    attempt = Attempt("Sword", 3).with_dice("prone foe", True)
    assert render(attempt.working(None).note, "en") == "4D (prone foe +1D)"
