import random

import pytest

from gmscreen.rules.combat import acting
from gmscreen.rules.forecast import tally
from gmscreen.rules.forecast.balance import Balancing
from gmscreen.rules.forecast.playing import MAX_ROUNDS, Arena, Setup
from gmscreen.rules.forecast.tally import Forecast, wilson
from gmscreen.rules.npcs import generate
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import UserError
from tests.rules.chronicle.people import person
from tests.rules.marca.cast import hero, monster, weapon
from tests.rules.ryf.cast import fighter
from tests.rules.table import Table


def setup_of(table, morale=False):
    return Setup(table.fight, table.system, table.rules, morale)


def forecast(table, fights=30, seed=1, morale=False):
    return Forecast(setup_of(table, morale), seed, fights).complete()


def melee(system, seed=1):
    table = Table(system, [rule.id for rule in system.house_rules if seed % 2])
    for number, npc in enumerate(generate(system, "secondary", None, 6, random.Random(seed))):
        table.add(f"N{number}", npc.sheet, "party" if number % 2 else "enemy")
    return table


def requests_in(table, monkeypatch, fights=1):
    """Each request that a forecast makes, with the rule that it breaks, if any."""
    made, resolve = [], table.system.actions.resolve

    def watched(fight, request, context):
        made.append((request, acting.objection(fight, request, table.system)))
        return resolve(fight, request, context)

    with monkeypatch.context() as patch:
        # CHFJR's are wrapped, to add the options of destiny.
        rules = getattr(table.system.actions, "rules", table.system.actions)
        patch.setattr(rules, "resolve", watched)
        forecast(table, fights, morale=True)
    return made


def begun(game, party, enemy):
    table = Table(SYSTEMS[game])
    table.add("A", party, "party", initiative=20)
    table.add("B", enemy, initiative=1)
    table.start()
    return table


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
@pytest.mark.parametrize("seed", range(4))
def test_tactics_break_no_rule_under_any_condition(system, seed, monkeypatch):
    table, chance = melee(system, seed), random.Random(seed)
    table.start()
    for condition in system.actions.conditions():
        table.condition(f"N{chance.randrange(4)}", condition.id, chance.choice([None, 2]))
    made = requests_in(table, monkeypatch, 4)
    assert made
    assert not [each for each in made if each[1]]


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_a_seed_repeats_a_forecast(system):
    table = melee(system)
    first, again, other = (forecast(table, 12, seed) for seed in (5, 5, 6))
    assert (first.rounds, first.falls) == (again.rounds, again.falls) != (other.rounds, other.falls)
    assert sum(ends.total() for ends in first.rounds.values()) == first.winners.total() == 12
    assert all(first.deaths[key] <= first.falls[key] for key in table.fight.combatants)


@pytest.mark.parametrize(
    ("wins", "fights", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1)), (0, 0, (0, 1))],
)
def test_the_interval_is_wilsons(wins, fights, interval):
    assert wilson(wins, fights) == pytest.approx(interval, abs=1e-4)


def harmless_duel():
    table = Table(SYSTEMS["chronicle"])
    table.add("A", side="party", protection=99)
    table.add("B", protection=99)
    return table


def test_a_fight_that_nobody_can_win_is_a_stalemate_at_the_cap():
    result = forecast(harmless_duel(), 2)
    assert (result.winners, result.party_wins, result.mean_rounds) == ({None: 2}, 0, MAX_ROUNDS)


def test_endless_fights_stop_early_unless_a_number_is_asked_for(monkeypatch):
    monkeypatch.setattr(tally, "USUAL_WORK", 2400)
    assert Forecast(setup_of(harmless_duel()), 1).complete().fights == 12
    assert forecast(harmless_duel(), 13).fights == 13


def test_a_side_that_is_already_down_has_lost():
    table = begun("ryf", fighter(), fighter())
    table.damage("B", 20)
    result = forecast(table)
    assert (result.party_wins, result.mean_rounds, result.falls["B"], result.deaths["B"]) == (
        1,
        0,
        30,
        0,
    )


@pytest.mark.parametrize(("side", "lack"), [("party", "enemy"), ("enemy", "party's side")])
def test_a_forecast_needs_both_sides(side, lack):
    table = Table()
    table.add("A", side=side)
    with pytest.raises(UserError, match=lack):
        Arena(setup_of(table), 1)


@pytest.mark.parametrize("game", SYSTEMS)
def test_whoever_has_attacked_this_turn_does_not_again(game, monkeypatch):
    sheet = SYSTEMS[game].sheets.quick({})
    table = begun(game, sheet, sheet)
    assert requests_in(table, monkeypatch)[0][0].actor == "A"
    table.act("A", "attack", "B", totals={"attack": 0})
    assert requests_in(table, monkeypatch)[0][0].actor == "B"


def test_a_blow_that_can_still_be_absorbed_is():
    table = begun("chronicle", person("longsword"), person("longsword"))
    table.act("A", "attack", "B", totals={"attack": 30})
    assert table.state("B") == "defeated"
    assert forecast(table).mean_rounds > 1


def test_the_best_weapon_is_used_and_fists_only_with_no_other(monkeypatch):
    armed = hero(gear=("dagger", "longsword"))
    weak = monster("9", weapons=(weapon("Sting", "1d1"),))
    made = requests_in(begun("marca", armed, weak), monkeypatch)
    assert {(r.actor, r.weapon) for r, _ in made} == {("A", "weapon:1"), ("B", "weapon:0")}


def test_the_fallen_get_up_and_rearm_before_they_attack(monkeypatch):
    table = begun("ryf", fighter(), fighter())
    table.condition("A", "prone")
    table.condition("A", "disarmed")
    own = [r.action for r, _ in requests_in(table, monkeypatch) if r.actor == "A"]
    assert own[:4] == ["draw_weapon", "attack", "stand_up", "attack"]


def test_monsters_flee_only_where_morale_is_checked():
    table = Table(SYSTEMS["marca"])
    table.add("A", hero(level=20, gear=("longsword", "plate")), "party")
    for name in "BCD":
        table.add(name, monster("1", morale=1))
    assert forecast(table).falls.total() == 3 * 30
    routed = forecast(table, morale=True)
    assert (routed.party_wins, routed.falls.total()) == (1, 30)


def balanced(party, enemy):
    def setup_with(count):
        table = Table(SYSTEMS["marca"])
        table.add("A", side="party", **party)
        for number in range(count):
            table.add(f"E{number}", **enemy)
        return setup_of(table)

    balancing = Balancing(setup_with, 1, 1)
    for _ in balancing.run():
        pass
    return balancing


def test_balancing_finds_where_the_chance_crosses_each_mark():
    balancing = balanced({"health": 16, "thac0": 12}, {"health": 2})
    easy, even, deadly = balancing.result
    assert easy.number < even.number < deadly.number
    assert easy.party_wins >= 0.85 > balancing.tried[easy.number + 1]
    assert deadly.party_wins <= 0.25 < balancing.tried[deadly.number - 1]
    assert abs(even.party_wins - 0.5) == min(abs(wins - 0.5) for wins in balancing.tried.values())


def test_one_that_is_already_deadly_makes_no_easy_or_even_fight():
    assert balanced({"health": 1}, {"health": 99, "thac0": 2}).result == (None, None, (1, 0))
