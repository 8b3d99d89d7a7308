import pytest

from gmscreen.rules.chronicle.intrigue import attempts, endings
from gmscreen.rules.combat import RuleBreach, order, rounds
from tests.rules.chronicle.intrigue.feast import Feast, alys, borros
from tests.rules.chronicle.intrigue.test_influence import dice
from tests.rules.chronicle.people import person

CAT = ("Cat", person(persuasion=5), "party")


def test_initiative_is_status_with_ties_to_reputation_and_the_eloquent_first():
    famous = person(specialties={"status": {"reputation": 1}})
    others = [("Cat", famous, "enemy"), ("Dan", person().evolve(qualities=("Eloquent",)), "enemy")]
    table = Feast(others=others, start=False)
    faces = [3, 3, 3, 3, 4, 4, 4, 6, 6, 1, 1, 1]
    table.run(order.roll_initiative, ["Alys", "Borros", "Cat", "Dan"], faces=faces)
    assert table.fight.tracker.order == ("Dan", "Cat", "Alys", "Borros")


def test_help_adds_up_until_the_next_test_against_an_opponent():
    table = Feast(others=[CAT])
    table.feel("Cat", "Alys", 1)
    assert dice(table, "Cat", "assist", "Alys") == "5D"
    for total in (9, 8, 9):
        table.roll("Cat", "assist", "Alys", total)
    table.roll("Alys", "mollify", "Cat", 1)
    assert dice(table, technique="convince") == "4D+5"
    table.roll("Alys", "influence", "Borros", 1)
    assert dice(table, technique="convince") == "4D+1"


def test_considering_helps_one_test_of_the_next_exchange_within_the_limit():
    table = Feast(alys().with_specialty("persuasion", "charm", 3))
    table.act("Alys", "consider")
    assert dice(table) == "4D+3B+1"
    table.new_exchange()
    assert dice(table) == "4D+4B+1"
    table.roll("Alys", "influence", "Borros", 1)
    assert dice(table) == "4D+3B+1"


def test_one_degree_of_fast_talk_does_nothing_nor_any_against_someone_withdrawn():
    table = Feast()
    table.roll("Alys", "fast_talk", "Borros", 16)
    defences = [attempts.defence(table.fight, table["Borros"]).total]
    table.act("Borros", "withdraw", faces=[1, 2, 2])
    table.roll("Alys", "fast_talk", "Borros", 17)
    for _ in range(2):
        table.new_exchange()
        defences.append(attempts.defence(table.fight, table["Borros"]).total)
    assert defences == [8, 5, 8]


def test_the_manipulated_use_that_technique_in_the_next_exchange():
    table = Feast()
    table.roll("Alys", "manipulate", "Borros", 12, imposed="seduce")
    table.new_exchange()
    assert table.proposed("Borros", "influence", "Alys")["technique"] == "seduce"
    with pytest.raises(RuleBreach):
        table.roll("Borros", "influence", "Alys", 1, technique="taunt")
    table.new_exchange()
    table.roll("Borros", "influence", "Alys", 1, technique="taunt")


def test_mollify_restores_persuasion_and_further_degrees_up_to_the_maximum():
    table = Feast(others=[CAT])
    table.damage("Alys", 8)
    table.roll("Cat", "mollify", "Alys", 17)
    assert table.health("Alys") == 7
    table.roll("Cat", "mollify", "Alys", 12)
    assert table.health("Alys") == 9
    table.damage("Alys", 9)
    assert table.objection("Cat", "mollify", "Alys")
    assert table.objection("Cat", "mollify", "Cat")


def test_reading_someone_gives_one_die_against_them_alone():
    table = Feast(others=[("Cat", person(), "enemy")])
    for _ in range(2):
        table.roll("Alys", "read_target", "Borros", 8)
    assert "Dislike (5), using Convince, for Friendship" in table.report
    assert [dice(table, target=who, technique="taunt") for who in ("Borros", "Cat")] == [
        "5D+1",
        "4D",
    ]


@pytest.mark.parametrize(("total", "rating"), [(11, 5), (12, 4)])
def test_reputation_is_tried_once(total, rating):
    table = Feast()
    table.roll("Alys", "shield", "Borros", total)
    table.new_exchange()
    assert table.feels("Borros", "Alys") == rating
    assert "already tried" in table.objection("Alys", "shield", "Borros")


def test_a_shift_is_one_step_from_the_second_exchange_and_undoes_nothing_forced():
    table = Feast()
    assert table.objection("Alys", "shift", "Borros")
    table.roll("Alys", "shield", "Borros", 12)
    table.new_exchange()
    with pytest.raises(RuleBreach):
        table.act("Borros", "shift", "Alys", worse=True)
    table.act("Borros", "shift", "Alys")
    assert table.feels("Borros", "Alys") == 3
    assert "one step" in table.objection("Borros", "shift", "Alys")


def test_breeding_is_free_and_gives_dice_to_spend_on_persuasion():
    table = Feast()
    assert "Status 4" in table.objection("Alys", "breeding", "Borros")
    table.next()
    table.roll("Borros", "breeding", "Alys", 20)
    assert table.objection("Borros", "influence", "Alys") is None
    table.act("Borros", "influence", "Alys", [1, 1, 1, 1], breeding=1)
    assert dice(table, "Borros", target="Alys", breeding=2) == "3D+1B−2"
    assert dice(table, "Borros", target="Alys", breeding=1, deceive=True) == "2D+1"
    assert "already acted" in table.objection("Borros", "influence", "Alys")


def test_whoever_is_out_takes_no_turn_and_is_no_target_until_the_end():
    table = Feast(others=[CAT, ("Dan", person(), "enemy")])
    table.next()
    table.act("Borros", "yield", answer="no_counter")
    assert table.objection("Borros", "yield")
    table.act("Borros", "quit")
    assert table.next(4) == ["Cat", "Dan", "Alys", "Cat"]
    assert "out of the intrigue" in table.objection("Cat", "influence", "Borros")
    table.run(rounds.end)
    assert table.state("Borros") == "healthy"


def test_it_goes_on_until_one_of_several_sides_is_left():
    table = Feast(others=[("Cat", person(), "enemy")])
    table.play("Cat", side="third")
    table.defeat("convince")
    assert "End the intrigue" not in table.offered
    table.act("Cat", "yield")
    table.click("End the intrigue")
    assert (
        "Borros: Defeated (Alys, Convince)\nCat: Yielded\nThe intrigue is won by Alys"
        in table.report
    )
    assert (table.round, table.health("Borros")) == (0, 9)


def test_any_success_wins_a_simple_intrigue():
    table = Feast(kind="simple")
    table.roll("Alys", "influence", "Borros", 8, technique="charm")
    assert (table.state("Borros"), table.feels("Borros", "Alys")) == ("defeated", 4)
    assert table.offered == ["End the intrigue"]


def test_victory_points_of_a_complex_intrigue():
    table, scores = Feast(kind="complex", start=False), []
    for loser, how in [
        ("Borros", "quit"),
        ("Borros", "quit"),
        ("Alys", "yield"),
        ("Alys", "quit"),
        ("Borros", "yield"),
        ("Borros", "quit"),
    ]:
        table.start()
        table.act(loser, how)
        table.run(rounds.end)
        scores.append(tuple(endings.points(table.fight, side) for side in ("party", "enemy")))
    assert scores == [(1, 0), (2, 0), (2, 1), (1, 2), (2, 2), (3, 1)]
    assert "The complex intrigue is won: Party" in table.report
    table.start()
    assert endings.points(table.fight, "party") == 0


def test_steel_starts_a_fight_of_the_same_people_with_their_composure_back():
    table = Feast()
    table.defeat("taunt")
    table.act("Alys", "draw_steel", faces=[1, 1, 6, 6])
    assert (table.fight.tracker.scene, table.round, table.active) == ("fight", 1, "Borros")
    assert (table["Borros"].sheet.harm.marks, table.feels("Borros", "Alys")) == ({}, 6)


@pytest.mark.parametrize(
    ("total", "said", "rating"), [(17, "grants", 5), (12, "not enough", 5), (8, "", 5), (7, "", 6)]
)
def test_a_passing_request(total, said, rating):
    table = Feast(start=False)
    table.roll("Alys", "request", "Borros", total)
    assert said in table.report
    assert table.feels("Borros", "Alys") == rating
    assert bool(table.objection("Alys", "request", "Borros")) == (total < 12)


def test_three_more_status_is_offered_its_way():
    assert Feast(his=borros().with_rank("status", 2), start=False).offered == []
    table = Feast(his=borros().with_rank("status", 1), start=False)
    assert table.offered == ["Alys: Prevail by Status"]
