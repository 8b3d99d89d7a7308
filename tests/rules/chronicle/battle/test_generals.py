"""The tactics, deployment, generated fields and the forecast."""

import os
from math import sqrt
from random import Random

import pytest

from gmscreen.rules.chronicle.army.generator import drilled
from gmscreen.rules.chronicle.army.profile import experience_spent
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.chronicle.battle import (
    command,
    deploying,
    forecast,
    harm,
    landscapes,
    orders,
    routes,
    steps,
    tables,
    tactics,
)
from gmscreen.rules.chronicle.battle.forecast import Forecast, on_open_field
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.combat import Context
from gmscreen.rules.dice import RandomDice
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import UserError
from tests.rules.chronicle.battle.fields import (
    BOWS,
    FOOT,
    HORSE,
    OBEYS,
    SAPPERS,
    SHIPS,
    field,
    give,
)

IS_LONG = bool(os.environ.get("GMSCREEN_LONG_TESTS"))
PIKES = FOOT.evolve(ranks={"fighting": 3, "athletics": 3, "endurance": 3})
ELITE = Unit(id="", training="elite", ranks={"fighting": 5, "athletics": 4, "endurance": 4})
GREEN = Unit(id="", training="green", ranks={"fighting": 3})
GALLEYS = SHIPS.evolve(ranks={"fighting": 4, "marksmanship": 3})
LEVIES = Unit(id="", training="green", types=("peasant_levies",))


def armies(ours, theirs, ground=None, seed=1, **settings):
    """On the open field or, with the second defending, on a generated one."""
    chance = Random(seed)
    context = Context(SYSTEMS["chronicle"], RandomDice(chance), frozenset(), chance)
    battle = on_open_field(context, ("Ours", ours), ("Theirs", theirs)).battle.evolve(**settings)
    if ground is not None:
        sides = battle.sides[0], battle.sides[1].evolve(defends=True)
        battle = battle.evolve(field=landscapes.generate(ground, chance), sides=sides)
    return Fray(battle, None, context)


def proposed(fray):
    order = tactics.propose(fray, "a")
    return order and (order.kind, order.unit, order.target)


def test_a_unit_attacks_charges_shoots_or_closes_as_the_distance_allows():
    assert proposed(field([(HORSE, (5, 5))], [(FOOT, (6, 5))])) == ("attack", "1", "2")
    assert proposed(field([(HORSE, (5, 5))], [(FOOT, (20, 5))])) == ("charge", "1", "2")
    assert tactics.propose(field([(BOWS, (5, 5))], [(FOOT, (20, 5))]), "a").shoots
    assert tactics.propose(field([(PIKES, (0, 5))], [(FOOT, (39, 5))]), "a").to == (16, 5)
    assert tactics.propose(field([(BOWS, (9, 5))], [(FOOT, (39, 5))]), "a").to == (19, 5)


@pytest.mark.parametrize(("state", "kind"), [("disorganised", "organise"), ("routed", "rally")])
def test_a_broken_unit_is_brought_back_before_another_marches(state, kind):
    fray = field([(PIKES, (20, 0)), (PIKES, (20, 1))], [(FOOT, (39, 39))])
    harm.worsen(fray, fray.pieces["2"], "disorganised")
    fray.pieces["2"].set(state=state)
    assert proposed(fray) == (kind, "2", "")


def test_a_unit_makes_for_the_bridge():
    paint = {"river": [(20, y) for y in range(40)], "bridge": [(20, 39)]}
    fray = field([(PIKES, (19, 0))], [(FOOT, (21, 0))], paint)
    assert tactics.propose(fray, "a").to == (19, 16)


def test_foot_scales_a_wall_and_horse_batters_its_gate_while_the_garrison_stays():
    paint = {"wall": [(20, y) for y in range(40)], "gate": [(20, 9)]}
    assert proposed(field([(PIKES, (19, 5))], [(FOOT, (20, 5))], paint))[0] == "scale"
    assert proposed(field([(HORSE, (19, 9))], [(FOOT, (25, 5))], paint))[0] == "batter"
    fray = field([(PIKES, (12, 5))], [(PIKES, (20, 5))], paint)
    assert tactics.propose(fray, "b").kind == "ready"


@pytest.mark.parametrize(
    ("ground", "settings"),
    [
        (["river", "hills", "coast"], {}),
        (["castle", "dense_woods"], {"advanced": True, "facing": True, "formations": True}),
        (["mountains", "small_castle"], {"light": "dim"}),
        (None, {"has_map": False, "advanced": True}),
    ],
)
def test_every_proposed_order_is_legal(ground, settings):
    for seed in range(40 if IS_LONG else 1):
        army = [PIKES.evolve(count=2), HORSE, BOWS, SAPPERS, SHIPS]
        fray, given = armies(army, army, ground, seed, **settings), 0
        kit = {"1": {"gear": ("ladders",)}, "5": {"engines": ("catapult", "scorpion")}}
        kit |= {"2": {"gear": ("ram",)}, "7": {"gear": ("oil",)}}
        troops = tuple(t.evolve(**kit.get(t.id, {})) for t in fray.battle.troops)
        fray = forecast.ready(Fray(fray.battle.evolve(troops=troops), None, fray.context))
        while fray.now.step != "over" and fray.now.round < 15:
            if (side := command.whose_turn(fray)) is None:
                steps.advance(fray)
            elif order := tactics.propose(fray, side):
                assert orders.give(fray, order) is None
                given += 1
            else:
                steps.pass_turn(fray)
        assert given > 5


@pytest.mark.parametrize("seed", range(40 if IS_LONG else 3))
def test_on_any_generated_field_all_are_deployed_legally_and_can_meet(seed):
    kinds = [*tables.LANDS, *tables.FEATURES, list(tables.WORKS)[seed % 5]]
    army = [PIKES.evolve(count=8), HORSE, BOWS, SHIPS]
    fray = armies(army, army, kinds, seed)
    assert deploying.deploy(fray) == []
    assert steps.next_to_place(fray) == []
    assert all(steps.placing_objection(fray, p, p.now.at) is None for p in fray.pieces.values())
    (work,) = fray.battle.field.works
    inside = [piece for piece in fray.pieces.values() if piece.now.at in work.spaces]
    assert [piece.side for piece in inside] == ["b"] * [1, 2, 3, 5, 10][seed % 5]
    foot = fray.pieces["1"]
    assert routes.route(fray, foot, inside[0].now.at).leads_from(foot.now.at)


@pytest.mark.parametrize("army", [[PIKES], [PIKES, HORSE, BOWS], [PIKES, GALLEYS]])
def test_mirrored_armies_win_equally_often_and_seldom_stall(army):
    battles = 10_000 if IS_LONG else 80
    found = Forecast(armies(army, army), 1, battles).complete()
    assert abs(found.winners["a"] - found.winners["b"]) <= 3 * sqrt(battles)
    assert found.wins("") <= 0.03


@pytest.mark.parametrize(
    ("strong", "weak"),
    [
        ([ELITE], [GREEN]),
        ([HORSE], [LEVIES.evolve(count=2)]),
        ([PIKES.evolve(count=4)], [PIKES.evolve(count=2)]),
    ],
)
def test_the_better_or_larger_army_wins_from_either_end_and_loses_fewer(strong, weak):
    assert Forecast(armies(weak, strong), 1, 20).complete().wins("b") >= 0.8
    found = Forecast(armies(strong, weak), 1, 20).complete()
    assert found.wins("a") >= 0.8
    assert found.lost["1"] < list(found.lost.values())[-1]


def test_walls_turn_a_lost_battle_into_a_won_one():
    many, few = [PIKES.evolve(count=3)], [PIKES.evolve(count=2)]
    assert Forecast(armies(many, few, []), 1, 15).complete().wins("b") < 0.4
    assert Forecast(armies(many, few, ["castle"]), 1, 8).complete().wins("b") > 0.7


WALL = {"wall": [(20, y) for y in range(40)]}


def test_those_who_cannot_storm_make_room_for_those_who_can():
    fray = field([(HORSE, (19, 5)), (LEVIES, (12, 9))], [(FOOT, (20, 5))], WALL)
    order = tactics.propose(fray, "a")
    assert (order.kind, order.unit) == ("move", "1")
    assert order.to[0] < 19
    fray = field([(ELITE, (12, 9)), (LEVIES, (18, 5))], [(FOOT, (20, 5))], WALL)
    order = tactics.propose(fray, "a")
    assert (order.unit, order.to) == ("1", (19, 5))


def test_a_unit_that_is_up_steps_onto_the_wall_once_it_is_free_with_no_more_climbing():
    fray = field([(ELITE, (19, 5))], [(FOOT, (20, 6))], WALL)
    fray.pieces["1"].set(is_up=True)
    assert proposed(fray)[0] == "scale"
    give(fray, "scale", "1", to=(20, 5), rolls=[OBEYS])
    assert fray.pieces["1"].now.at == (20, 5)


def test_a_siege_that_cannot_succeed_is_lifted_at_once_and_one_that_can_is_soon_decided():
    # Fighting 2 can't reach Defence 5 + 8.
    fray = forecast.ready(armies([FOOT.evolve(count=5)], [FOOT], ["castle"]))
    assert (tactics.is_hopeless(fray, "a"), tactics.is_hopeless(fray, "b")) == (True, False)
    found = Forecast(fray, 1, 2).complete()
    assert (found.wins("b"), found.share(found.rounds) <= 2) == (1, True)
    host = [LEVIES.evolve(count=4), HORSE, ELITE.evolve(count=3)]
    fray = forecast.ready(armies(host, [FOOT.evolve(count=3)], ["castle"]))
    assert not tactics.is_hopeless(fray, "a")
    found = Forecast(fray, 1, 6).complete()
    assert found.wins("a") == 1
    assert found.share(found.rounds) < 15


def test_engines_wear_down_a_stronghold_whose_garrison_they_cannot_hit():
    fray = armies([SAPPERS], [FOOT], ["superior_castle"])
    troops = fray.battle.troops[0].evolve(engines=("trebuchet",)), fray.battle.troops[1]
    fray = forecast.ready(Fray(fray.battle.evolve(troops=troops), None, fray.context))
    for _ in forecast.play_out(fray):
        if fray.now.round > 20:
            break
    assert fray.strength("w1") < 12


def test_a_pasted_unit_spends_its_experience_so_that_fleets_do_not_stall():
    veterans = SHIPS.evolve(training="veteran")
    assert experience_spent(drilled(veterans)) == 100
    assert drilled(GALLEYS) == GALLEYS
    fleet = [drilled(veterans)]
    assert Forecast(armies(fleet, fleet), 1, 20).complete().wins("") == 0


def test_armies_that_cannot_meet_end_in_a_stalemate():
    fray = field([(PIKES, (0, 0))], [(PIKES, (39, 0))], {"river": [(20, y) for y in range(40)]})
    assert Forecast(fray, 1, 2).complete().wins("") == 1


def test_a_forecast_repeats_with_its_seed_and_leaves_the_battle_as_it_was():
    fray = armies([PIKES, BOWS], [HORSE])
    before = fray.state
    one, other = (Forecast(fray, 7, 5).complete() for _ in range(2))
    assert (one.winners, one.lost, one.rounds) == (other.winners, other.lost, other.rounds)
    assert fray.state == before


def test_an_army_with_no_units_is_named():
    with pytest.raises(UserError, match="Theirs has no units"):
        armies([PIKES], [])
