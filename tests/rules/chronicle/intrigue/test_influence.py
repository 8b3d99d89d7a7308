import pytest

from gmscreen.model.regards import faded
from gmscreen.rules.chronicle.intrigue import attempts
from gmscreen.rules.combat import Request, RuleBreach, rounds
from gmscreen.rules.combat.combatant import Regard
from gmscreen.text import UserError
from tests.rules.chronicle.intrigue.feast import Feast, alys, borros
from tests.rules.chronicle.people import person


def dice(table, actor="Alys", action="influence", target="Borros", **options):
    return attempts.attempt(table.fight, Request(actor, action, target, options=options)).notation


def test_example_1_charm_takes_seven_or_one_after_two_frustration():
    table = Feast()
    table.act("Alys", "influence", "Borros", faces=[6, 5, 4, 3, 2, 1], technique="charm")
    assert "19 against 8, success, 3 degrees" in table.report
    assert table.health("Borros") == 2
    table.act("Borros", "frustration", count=2)
    assert table.health("Borros") == 8
    assert dice(table, "Borros", target="Alys", technique="convince") == "3D−2D−2"


def test_example_2_a_success_for_no_loss_still_bars_a_worse_disposition():
    table = Feast()
    table.next()
    table.act("Borros", "influence", "Alys", faces=[6, 5, 3], technique="intimidate")
    assert "12 against 10, success, 1 degree" in table.report
    assert table.health("Alys") == 9
    table.new_exchange()
    with pytest.raises(RuleBreach):
        table.act("Alys", "shift", "Borros", worse=True)
    table.new_exchange()
    table.act("Alys", "shift", "Borros", worse=True)
    assert table.feels("Alys", "Borros") == 4


def test_example_3_fast_talk_then_a_lie():
    table = Feast()
    table.act("Alys", "fast_talk", "Borros", faces=[6, 4, 4, 2])
    assert "17 against 12, success, 2 degrees" in table.report
    table.new_exchange()
    table.act("Alys", "influence", "Borros", [6, 5, 5, 1], technique="bargain", deceive=True)
    assert "16 against 6, success, 3 degrees" in table.report
    assert table.health("Borros") == 5
    table.new_exchange()
    assert attempts.defence(table.fight, table["Borros"]).total == 8


def test_example_4_seduction_wears_off_to_a_step_worse_than_before():
    table = Feast()
    table.defeat("seduce")
    regard = table["Borros"].regards["Alys"]
    assert [faded(regard, days).disposition for days in range(8)] == [1, 2, 3, 4, 5, 6, 6, 6]
    assert "only feigns" in table.report


def test_example_5_a_starting_disposition_and_a_price():
    table = Feast(alys(repute=("attractive", "bastard")))
    merchant = table["Borros"].evolve(regards={"Alys": Regard(steps=2)})
    table.fight = table.fight.replacing(merchant)
    assert table.feels("Borros", "Alys") == 6
    table.feel("Borros", "Alys", 2)
    table.defeat("bargain", price=500)
    assert "30% off, so 500 becomes 350" in table.report


def test_starting_steps_are_summed_before_they_are_clamped_and_spare_the_players():
    awful = person().evolve(repute=("hideous", "treacherous", "beyond", "just"))
    bastard = person().evolve(drawbacks=("Bastardo", "Reviled"))
    table = Feast(others=[("Cat", awful, "party"), ("Dan", bastard, "party")])
    assert [table.feels(who, "Cat") for who in ("Borros", "Alys")] == [7, 4]
    assert table.feels("Borros", "Dan") == 6


@pytest.mark.parametrize(
    ("rating", "honest", "lying"),
    [
        (1, "+5", "−2"),
        (2, "+3", "−1"),
        (4, "", ""),
        (5, "−2", "+1"),
        (6, "−4", "+2"),
        (7, "−6", "+3"),
    ],
)
def test_the_speakers_own_disposition_modifies_their_tests(rating, honest, lying):
    table = Feast()
    table.feel("Alys", "Borros", rating)
    assert dice(table, technique="convince") == dice(table, action="mollify") == f"4D{honest}"
    table.play("Alys", objective="deceit")
    assert dice(table, technique="convince") == f"3D{lying}"


@pytest.mark.parametrize(
    ("technique", "before", "after", "said"),
    [
        ("bargain", 1, 1, "100% off"),
        ("bargain", 7, 7, "faulty"),
        ("charm", 5, 4, "+1D"),
        ("convince", 5, 5, "agrees"),
        ("intimidate", 5, 6, "Amiable (3)"),
        ("intimidate", 2, 6, "Affectionate (1)"),
        ("intimidate", 7, 7, "Amiable (3)"),
        ("seduce", 4, 1, "gives in"),
        ("seduce", 7, 3, "warms"),
        ("taunt", 3, 4, "does it\n"),
        ("taunt", 5, 6, "risk is small"),
        ("taunt", 6, 6, "attacks"),
    ],
)
def test_each_technique_has_its_result(technique, before, after, said):
    table = Feast()
    table.feel("Borros", "Alys", before)
    table.defeat(technique)
    assert (table.state("Borros"), table.feels("Borros", "Alys")) == ("defeated", after)
    assert said in table.report


def test_incite_turns_the_loser_against_a_third_party_who_is_forgiven_a_step_a_day():
    table = Feast(others=[("Cat", person(), "enemy")])
    table.feel("Borros", "Cat", 3)
    table.defeat("incite")
    table.click("Against Cat")
    assert table["Borros"].regards["Cat"] == Regard(disposition=7, fades_to=3)
    assert "Borros attacks Cat" in table.report
    assert table.offered == []


def test_frustration_that_averts_a_defeat_takes_its_result_back():
    table = Feast()
    before = table["Borros"].regards
    table.roll("Alys", "influence", "Borros", 23, technique="charm")  # 4 × 4 − 5 = 11
    assert table.feels("Borros", "Alys") == 4
    table.click("Borros: 1 frustration (Composure 1)")
    assert (table.state("Borros"), table["Borros"].regards) == ("shaken", before)


def test_more_frustration_than_will_is_a_defeat_with_the_techniques_result():
    table = Feast()
    table.roll("Alys", "influence", "Borros", 13, technique="charm")
    table.act("Borros", "frustration", count=4)
    assert (table.state("Borros"), table.feels("Borros", "Alys")) == ("defeated", 4)


def test_charm_gives_a_die_throughout_the_next_intrigue_only():
    table, seen = Feast(), []
    table.defeat("charm")
    for _ in range(2):
        table.run(rounds.end)
        table.start()
        seen.append(dice(table, technique="convince"))
    assert seen == ["5D+1", "4D+1"]


def test_a_speaker_goes_on_with_their_last_technique():
    table = Feast()
    assert table.proposed("Alys", "influence", "Borros")["technique"] == "charm"
    table.roll("Alys", "influence", "Borros", 1, technique="taunt")
    assert table.proposed("Alys", "influence", "Borros")["technique"] == "taunt"


def test_several_are_addressed_with_a_share_of_the_dice_each():
    table = Feast(others=[("Cat", person(), "enemy")])
    options = {"technique": "charm", "also": "Cat"}
    # 3D+1B keeps 17, +1: 3 degrees over 8. 1D+1B keeps 6: 1 degree over 6, and 4 − 4 is nothing.
    table.act("Alys", "address", "Borros", [6, 6, 5, 1, 6, 2], split="3+1, 1+1", **options)
    assert (table.health("Borros"), table.health("Cat")) == (2, 6)
    assert "6 against 6, success, 1 degree" in table.report
    request = Request("Alys", "address", "Borros", options=options)
    assert [a.notation for _, a in attempts.arguments(table.fight, request)] == ["2D+1B+1", "2D+1B"]
    for split in ("4, 0", "3, 2", "2+2, 2+1", "4", "x, y"):
        with pytest.raises(UserError, match="Split 4D"):
            table.act("Alys", "address", "Borros", split=split, **options)


@pytest.mark.parametrize(
    ("hers", "his", "options", "rolled"),
    [
        ("Charismatic (Convince)", "", {}, "4D−2"),
        ("Authority", "", {}, "4D−2"),
        ("Treacherous", "", {"deceive": True}, "3D+5"),
        ("", "Dutiful", {}, "4D−1D−4"),
        ("", "Dutiful", {"technique": "taunt"}, "4D−4"),
    ],
)
def test_qualities_change_the_test(hers, his, options, rolled):
    table = Feast(alys(qualities=(hers,)), borros(qualities=(his,)))
    table.feel("Alys", "Borros", 6)
    assert dice(table, **{"technique": "convince", **options}) == rolled


def test_compelling_adds_to_the_value_and_magnetic_to_the_shift():
    table = Feast(alys(qualities=("Compelling (Charm)", "Magnetic")))
    table.roll("Alys", "influence", "Borros", 13, technique="charm")
    assert table.health("Borros") == 9 - (5 * 2 - 5)
    assert "Compelling" in table.report
    table.defeat("charm")
    assert table.feels("Borros", "Alys") == 3


def test_the_naive_fall_to_lies_and_a_eunuch_is_not_seduced():
    table = Feast(his=borros(drawbacks=("Naive", "Eunuch")))
    table.roll("Alys", "influence", "Borros", 5, deceive=True)
    assert "5 against 5, success" in table.report
    with pytest.raises(RuleBreach):
        table.roll("Alys", "influence", "Borros", 20, technique="seduce")


def test_destiny_moves_a_disposition_wins_outright_and_softens_a_defeat():
    table = Feast(alys(destiny_points=2), borros(destiny_points=1))
    table.act("Alys", "destiny_shift", "Borros")
    table.act("Alys", "destiny_win", "Borros", technique="intimidate")
    assert (table.state("Borros"), table.feels("Borros", "Alys")) == ("defeated", 6)
    assert (table["Alys"].sheet.destiny_points, table["Alys"].sheet.destiny_left) == (1, 0)
    table.click("Borros: Burn: choose their own defeat")
    assert (table.state("Borros"), table.feels("Borros", "Alys")) == ("defeated", 4)
    assert table["Borros"].sheet.destiny_points == 0
