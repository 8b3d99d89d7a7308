import itertools

import pytest

from gmscreen.rules.combat import RuleBreach, roster, rounds
from gmscreen.rules.combat.acting import perform
from gmscreen.rules.combat.health import set_health
from tests.rules.chronicle.people import GAME, attack, click, duel, offered, person

FATES = ["Kill: Bor", "Capture: Bor", "Knock out: Bor", "Spare: Bor"]


def struck(damage, *, vicious=False, endurance=3, already=0, **marks):
    """Bor has just taken exactly that damage."""
    ana = GAME.sheets.quick({"damage": damage})
    ana = ana.evolve(weapons=(ana.weapons[0].evolve(vicious=vicious),))
    table = duel(ana, person(endurance=endurance).harmed(damage=already, marks=marks))
    attack(table, 6)
    return table


def test_a_hit_comes_off_health_and_offers_injuries_or_a_wound():
    table = struck(5)
    assert table.health("Bor") == 4
    assert offered(table) == [
        "Bor: 1 injury (Health 7)",
        "Bor: 2 injuries (Health 9)",
        "Bor: a wound (Health 9)",
    ]


def test_injuries_can_be_taken_one_after_another_and_never_refund_earlier_damage():
    table = struck(5, already=2)
    click(table, "Bor: 1 injury (Health 5)")
    click(table, "Bor: 1 injury (Health 7)")
    assert (table.health("Bor"), table["Bor"].sheet.mark("injuries"), offered(table)) == (7, 2, [])


def test_damage_past_zero_must_be_absorbed_too():
    table = struck(14)
    assert (table.health("Bor"), table.state("Bor")) == (0, "defeated")
    assert offered(table) == [
        "Bor: 2 injuries (Health 1)",
        "Bor: 3 injuries (Health 4)",
        "Bor: a wound (Health 9)",
        *FATES,
    ]
    table.act("Bor", "injury")
    assert table.state("Bor") == "defeated"
    table.act("Bor", "injury")
    assert (table.health("Bor"), table.state("Bor")) == (1, "hurt")


def test_every_offer_leaves_what_absorbing_before_the_damage_would():
    for damage, already, vicious in itertools.product(range(1, 20), (0, 4, 8), (False, True)):
        table = struck(damage, already=already, vicious=vicious, injuries=1)
        landed = table.fight
        for _, request in GAME.actions.follow_ups(landed):
            if request.actor == "Bor":
                table.fight = landed
                table.run(perform, request)
                absorbed = damage if request.action == "wound" else 3 * request.number("count")
                assert table.health("Bor") == 9 - already - max(damage - absorbed, 0) > 0
                assert table.state("Bor") == "hurt"
                assert table["Bor"].sheet.mark("injuries") <= 3


def test_injuries_stop_at_endurance():
    table = struck(5, injuries=3)
    assert offered(table) == ["Bor: a wound (Health 9)"]
    with pytest.raises(RuleBreach):
        table.act("Bor", "injury")


def test_wounds_equal_to_endurance_kill_and_the_last_is_not_offered():
    table = struck(2, wounds=2)
    assert offered(table) == ["Bor: 1 injury (Health 9)"]
    table.act("Bor", "wound")
    assert (table.state("Bor"), offered(table)) == ("dead", [])
    table.run(set_health, "Bor", 5)
    assert (table.state("Bor"), table["Bor"].sheet.mark("wounds")) == ("hurt", 2)


def test_a_vicious_defeat_is_death_unless_enough_is_absorbed():
    table = struck(12, vicious=True)
    assert table.state("Bor") == "dead"
    assert not set(FATES) & set(offered(table))
    table.act("Bor", "injury")
    assert table.state("Bor") == "dead"
    click(table, "Bor: 1 injury (Health 3)")
    assert table.state("Bor") == "hurt"


def test_a_vicious_hit_that_does_not_defeat_leaves_later_damage_ordinary():
    table = struck(8, vicious=True)
    table.damage("Bor", 5)
    assert table.state("Bor") == "defeated"


def test_a_hit_on_the_dead_offers_no_way_back():
    table = struck(9, vicious=True)
    attack(table, 6, force=True)
    assert (table.state("Bor"), offered(table)) == ("dead", [])


def test_a_hit_on_the_defeated_offers_only_their_fate():
    assert offered(struck(2, already=9)) == FATES


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda table: table.next(),
        lambda table: table.next(2),
        lambda table: table.act("Ana", "aim"),
        lambda table: attack(table, 1),
        lambda table: table.heal("Bor", 1),
        lambda table: table.run(rounds.end),
    ],
)
def test_the_offer_lapses_when_play_moves_on(meanwhile):
    table = struck(5)
    meanwhile(table)
    assert offered(table) == []
    with pytest.raises(RuleBreach):
        table.act("Bor", "wound")


def test_the_offer_goes_with_a_victim_who_leaves():
    table = struck(5)
    table.run(roster.leave, {"Bor"})
    assert offered(table) == []


def test_only_the_victim_can_absorb_and_a_forced_mark_refunds_nothing():
    table = struck(5)
    table.run(set_health, "Ana", 5)
    table.act("Ana", "wound", force=True)
    assert (table.health("Ana"), table.health("Bor")) == (5, 4)


def test_typed_damage_replaces_the_offer_with_its_own():
    table = struck(5)
    table.damage("Bor", 2)
    assert offered(table) == ["Bor: 1 injury (Health 4)", "Bor: a wound (Health 4)"]


def test_typed_damage_stops_at_zero_and_offers_a_wound_and_a_fate():
    table = duel(person(), person())
    table.damage("Bor", 50)
    assert (table.state("Bor"), offered(table)) == ("defeated", ["Bor: a wound (Health 6)", *FATES])
    table.heal("Bor", 1)
    assert table.health("Bor") == 1


@pytest.mark.parametrize(
    ("fate", "state", "conditions"),
    [
        ("Kill: Bor", "dead", []),
        ("Capture: Bor", "healthy", ["captive"]),
        ("Knock out: Bor", "healthy", ["unconscious"]),
        ("Spare: Bor", "healthy", []),
    ],
)
def test_the_victors_choice_closes_the_offer_and_outlasts_the_fight(fate, state, conditions):
    table = struck(9)
    click(table, fate)
    assert offered(table) == []
    table.run(rounds.end)
    assert (table.state("Bor"), [c.id for c in table["Bor"].conditions]) == (state, conditions)


def test_nobody_decides_the_fate_of_someone_standing():
    assert "still has Health" in struck(1).objection("Ana", "fate", "Bor")


def test_health_refills_after_the_fight_while_injuries_wounds_and_fatigue_stay():
    table = struck(5, injuries=1, wounds=1, fatigue=1, frustration=1, lost_composure=2)
    table.run(rounds.end)
    assert (table.health("Bor"), table.state("Bor")) == (9, "hurt")
    assert table["Bor"].sheet.harm.marks == {"injuries": 1, "wounds": 1, "fatigue": 1}


def test_rest_and_mending_come_after_the_fight():
    table = struck(1, injuries=3, wounds=1, fatigue=1)
    assert "after the fight" in table.objection("Bor", "rest")
    table.run(rounds.end)
    table.act("Bor", "rest")
    table.act("Bor", "mend_injuries", faces=[5, 6], healer="Ana")
    table.act("Bor", "mend_wound", faces=[5, 4, 4])
    assert table["Bor"].sheet.harm.marks == {"injuries": 1, "wounds": 1}
    table.act("Bor", "mend_wound", faces=[5, 5, 4])
    assert table["Bor"].sheet.harm.marks == {"injuries": 1}
