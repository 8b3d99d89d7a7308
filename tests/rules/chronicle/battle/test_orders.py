"""The worked examples, and each order with its standing order."""

import pytest

from gmscreen.rules.chronicle.battle import command, legality, orders, overruling, steps, strikes
from gmscreen.rules.chronicle.battle.fray import Order
from gmscreen.rules.chronicle.battle.state import Work
from gmscreen.rules.chronicle.battle.tables import ORDERS
from gmscreen.rules.combat.actions import RuleBreach
from gmscreen.rules.dice import TypedDice
from gmscreen.rules.events import total_of
from gmscreen.text import UserError
from tests.rules.chronicle.battle.fields import (
    BOWS,
    FOOT,
    HORSE,
    MISSES,
    OBEYS,
    SAPPERS,
    field,
    give,
    next_round,
    rolling,
    until,
)

WALL = {"wall": [(11, y) for y in range(40) if y != 10], "gate": [(11, 10)]}


def faces(fray, *thrown):
    fray.context = fray.context._replace(dice=TypedDice(thrown))


def needed(fray, kind, unit, **more):
    return total_of(command.difficulty(fray, Order(kind, unit, **more)))


def guard(fray, unit, is_shot=False):
    return total_of(strikes.defence(fray, fray.pieces[unit], is_shot))


def face_off(ours=FOOT, theirs=FOOT, **settings):
    """Unit 1 at 10,10 and unit 2 just east of it, with a reserve so that the battle goes on."""
    return field(
        [(ours, (10, 10))], [(theirs, (11, 10)), (FOOT, (39, 39))], advanced=True, **settings
    )


def charged(**settings):
    fray = field([(HORSE, (2, 10))], [(FOOT, (10, 10))], **settings)
    faces(fray, 4, 3, 2, 1, 5, 4, 3, 1)
    orders.give(fray, Order("charge", "1", "2"))
    return fray, fray.pieces["2"]


def test_example_1_a_charge_disorganises_the_foot():
    fray, foot = charged()
    told = [line for event in fray.events for line in event.lines("en")]
    assert "Commander of a orders Cavalry 1 (Charge): 9 against 3 · success, 2 degrees" in told
    assert "Cavalry 1 attacks Infantry 2: 12 against 5 · success, 2 degrees" in told
    assert "Infantry 2 takes 13 damage: Disorganised" in told
    assert (foot.now.state, foot.now.marks, needed(fray, "organise", "2")) == ("disorganised", 1, 9)
    assert fray.pieces["1"].now.at == (9, 10)


def test_example_2_a_second_order_is_harder_and_the_mark_stays():
    fray, foot = charged()
    faces(fray, 3, 3, 2, 1)
    orders.give(fray, Order("organise", "2"))
    assert (foot.now.state, needed(fray, "organise", "2")) == ("disorganised", 12)
    faces(fray, 6, 4, 3, 1)
    orders.give(fray, Order("organise", "2"))
    assert (foot.now.state, foot.health) == ("organised", 9)
    assert fray.attempt(foot, "fighting").notation == "2D−1D"
    assert total_of(command.discipline(fray, foot)) == 9


@pytest.mark.parametrize(("formations", "rally"), [(False, 9), (True, 15)])
def test_example_3_a_standing_attack_routs_it(formations, rally):
    fray, foot = charged(formations=formations)
    until(next_round(fray), "standing")
    faces(fray, 3, 2, 2, 1)
    orders.follow(fray)
    assert "Infantry 2 takes 3 damage: Routed" in [event.lines("en")[0] for event in fray.events]
    assert (foot.now.at, needed(fray, "rally", "2")) == ((26, 10), rally)


def test_a_failed_order_leaves_the_old_standing_order_and_a_critical_one_nothing():
    fray = face_off()
    give(fray, "attack", "1", "2", rolls=(OBEYS, MISSES))
    give(next_round(fray), "defend", "1", rolls=[5])
    next_round(fray, 5)
    assert fray.pieces["2"].health == 9 - (4 - 3)
    give(fray, "defend", "1", rolls=[1])
    with pytest.raises(RuleBreach, match="nothing more"):
        give(fray, "defend", "1", rolls=[OBEYS])
    assert next_round(fray).pieces["2"].health == 8


def test_orders_go_by_turns_until_they_are_spent_or_passed():
    fray, turns = face_off(), []
    while side := command.whose_turn(fray):
        turns.append((side, command.orders_left(fray, side)))
        if turns[-1] == ("b", 2):
            steps.pass_turn(fray)
        else:
            give(fray, "set", "1" if side == "a" else "2", rolls=[OBEYS])
    assert turns == [("a", 3), ("b", 3), ("a", 2), ("b", 2), ("a", 1)]
    with pytest.raises(RuleBreach, match="no orders left"):
        give(fray, "set", "1", rolls=[OBEYS])
    give(fray, "set", "1", rolls=[OBEYS], force=True)
    assert fray.events[-2].lines("en")[0].startswith("The GM overrules")


def test_each_order_has_its_modifier():
    fray = face_off()
    by_modifier = {
        3: "ambush force_back pincer reform sap scale set burn suppress trample wheel",
        6: "blitz envelop hammer probe split",
    }
    harder = {kind: extra for extra, kinds in by_modifier.items() for kind in kinds.split()}
    assert {k: needed(fray, k, "1") - 6 for k in ORDERS} == dict.fromkeys(ORDERS, 0) | harder


def test_attack_shoots_within_range_and_then_shoots_the_nearest():
    fray = field([(BOWS, (0, 0))], [(FOOT, (20, 0)), (FOOT, (0, 21)), (FOOT, (5, 5))])
    assert legality.targets(fray, "1", "attack") == ["4", "2"]
    assert give(fray, "attack", "1", "2", rolls=(OBEYS, 10)) == ["3D+1B", "4D"]
    next_round(next_round(fray), 15)
    assert [fray.pieces[key].condition for key in "234"] == ["damaged", "unhurt", "disorganised"]
    assert fray.pieces["2"].health == 9 - (4 * 2 - 3)


def test_charge_reaches_a_sprint_and_never_an_adjacent_enemy():
    fray = field([(FOOT, (0, 0))], [(FOOT, (17, 0)), (FOOT, (9, 9)), (FOOT, (0, 1))])
    assert legality.targets(fray, "1", "charge") == ["2"]


def test_defend_replaces_defence_even_if_lower_and_is_rolled_each_round():
    fray = face_off(paint={"light_woods": [(10, 10)]})
    assert give(fray, "defend", "1", rolls=(OBEYS, 3))[1] == "3D"
    assert guard(fray, "1") == 3 + 2
    assert guard(next_round(next_round(fray), 14), "1") == 14 + 2


def test_fighting_withdrawal_attacks_moves_half_and_falls_back_on_the_commander():
    fray = face_off()
    steps.place(fray, "p1", (0, 10))
    assert give(fray, "withdraw", "1", "2", rolls=(OBEYS, MISSES))[1] == "2D-1D"
    assert fray.pieces["1"].now.at == (8, 10)
    assert next_round(next_round(fray)).pieces["1"].now.at == (4, 10)
    give(fray, "withdraw", "1", "2", rolls=[1], force=True)
    assert (fray.pieces["1"].now.state, fray.pieces["1"].now.marks) == ("disorganised", 1)


def test_move_goes_its_movement_anywhere_and_four_times_that_in_a_line():
    fray = field([(FOOT, (10, 10))], [(FOOT, (39, 39))], paint={"lake": [(11, 10)]})
    reach = legality.reach(fray, "1")
    assert (12, 10) in reach.walk
    assert (10, 26) in reach.sprint
    assert not {(10, 27), (13, 10), (20, 10)} & (reach.walk | reach.sprint)
    give(fray, "move", "1", to=(10, 26), rolls=[OBEYS])
    assert next_round(next_round(fray)).pieces["1"].now.at == (10, 26)


def test_rally_makes_a_routed_unit_disorganised_with_no_new_mark():
    fray = face_off()
    overruling.adjust(fray, "1", state="routed", marks=1)
    assert [offer.rule.id for offer in legality.offers(fray, "1")] == ["rally", "surrender"]
    give(fray, "rally", "1", rolls=[9])
    assert (fray.pieces["1"].now.state, fray.pieces["1"].now.marks) == ("disorganised", 1)


def test_ready_attacks_whoever_comes_within_reach_or_waits_for_its_trigger():
    fray = field([(BOWS, (0, 0)), (BOWS, (0, 1))], [(FOOT, (30, 0))])
    give(fray, "ready", "1", rolls=[OBEYS])
    give(fray, "ready", "2", trigger="the horn", rolls=[OBEYS])
    give(next_round(fray), "move", "3", to=(19, 0), rolls=(OBEYS, 5))
    assert (fray.pieces["3"].health, fray.pieces["1"].now.standing) == (8, "attack")
    rolling(fray, 5)
    overruling.signal(fray, "2")
    assert fray.pieces["3"].health == 7


def test_regroup_regains_one_health_a_degree():
    fray = face_off()
    overruling.adjust(fray, "1", health=2)
    give(fray, "regroup", "1", rolls=[16])
    assert fray.pieces["1"].health == 5


def test_retreat_carries_on_until_it_leaves_and_a_critical_failure_routs():
    fray = face_off()
    give(fray, "retreat", "2", rolls=[1])
    assert fray.pieces["2"].now.state == "routed"
    steps.place(fray, "3", (20, 10))
    give(fray, "retreat", "1", rolls=[OBEYS])
    assert next_round(next_round(fray)).pieces["1"].now.at == (2, 10)
    assert (next_round(fray).pieces["1"].now.gone, fray.now.winner) == ("left", "b")


def test_surrender_is_one_order_tested_for_each_unit():
    fray = face_off()
    give(fray, "surrender", "2", rolls=(6, 5))
    assert (fray.pieces["2"].now.gone, fray.pieces["3"].now.state) == ("surrendered", "routed")
    assert command.orders_left(fray, "b") == 2


def test_ambush_adds_a_die_and_two_damage_and_shows_the_unit():
    fray = face_off(paint={"ruin": [(10, 10)]})
    for total, is_hidden in ((7, False), (8, True)):
        rolling(fray, total)
        steps.hide(fray, "1", force=True)
        assert fray.pieces["1"].now.is_hidden == is_hidden
    assert legality.targets(fray, "2", "attack") == []
    assert give(fray, "ambush", "1", "2", rolls=(OBEYS, 5))[1] == "3D"
    assert (fray.pieces["2"].health, fray.pieces["1"].now.is_hidden) == (9 - (6 - 3), False)


@pytest.mark.parametrize(("kind", "damage"), [("blitz", 6 - 3), ("trample", 11 - 3)])
def test_blitz_and_trample_strike_each_enemy_on_the_way(kind, damage):
    fray = field([(HORSE, (0, 0))], [(FOOT, (3, 0)), (FOOT, (4, 0))], advanced=True)
    assert give(fray, kind, "1", "2", rolls=(OBEYS, 5, 5))[1:] == ["4D", "4D-1D"]
    assert [fray.pieces[key].health for key in "23"] == [9 - damage] * 2
    assert fray.pieces["1"].now.at == (5, 0)
    assert "trample" not in [offer.rule.id for offer in legality.offers(fray, "2")]


def test_envelop_shares_shots_and_strikes_an_enemy_that_moves_off():
    fray = field([(FOOT, (10, 10)), (BOWS, (0, 10))], [(FOOT, (11, 10))], advanced=True)
    give(fray, "envelop", "1", "3", rolls=(OBEYS, MISSES))
    give(fray, "attack", "2", "3", rolls=(OBEYS, 5))
    assert [fray.pieces[key].health for key in "13"] == [8, 8]
    give(fray, "move", "3", to=(15, 10), rolls=(OBEYS, 5))
    assert (fray.pieces["3"].health, fray.pieces["3"].now.at) == (7, (15, 10))


def test_force_back_pushes_a_space_a_degree_but_never_into_a_unit():
    fray = field([(FOOT, (10, 10))], [(FOOT, (11, 10)), (FOOT, (14, 10))], advanced=True)
    give(fray, "force_back", "1", "2", rolls=(OBEYS, 11))
    assert fray.pieces["2"].now.at == (11, 10)
    give(fray, "force_back", "1", "2", rolls=(OBEYS, 27))
    assert (fray.pieces["2"].now.at, fray.pieces["2"].health) == ((13, 10), 9)


def test_hammer_drives_the_enemy_onto_a_ready_anvil():
    fray = field([(FOOT, (10, 10)), (FOOT, (14, 10))], [(FOOT, (11, 10))], advanced=True)
    give(fray, "ready", "2", rolls=[OBEYS])
    give(fray, "hammer", "1", "3", rolls=(OBEYS, 9, 9))
    assert give(fray, "hammer", "1", "3", rolls=(OBEYS, 9, 10, 5))[-1] == "3D"
    assert (fray.pieces["3"].now.at, fray.pieces["3"].health) == ((13, 10), 8)


def test_pincer_splits_the_warfare_dice_and_needs_both_tests():
    fray = field([(FOOT, (10, 10)), (FOOT, (12, 10))], [(FOOT, (11, 10))], advanced=True)
    assert give(fray, "pincer", "1", "3", rolls=(9, 8)) == ["2D+1B", "1D"]
    assert give(fray, "pincer", "1", "3", rolls=(12, 12, 5, 5))[2:] == ["3D", "3D"]
    assert fray.pieces["3"].health == 7


def test_probing_attack_trades_a_die_for_defence_for_the_round():
    fray = face_off()
    assert give(fray, "probe", "1", "2", rolls=(OBEYS, MISSES))[1] == "2D-1D"
    assert (guard(fray, "1"), guard(next_round(fray), "1")) == (7, 5)


def test_reform_loses_the_worse_hurt_and_heals_the_other():
    fray = field([(FOOT, (1, 1)), (FOOT, (1, 2))], [(FOOT, (9, 9))], advanced=True)
    overruling.adjust(fray, "1", health=2)
    assert legality.targets(fray, "1", "reform") == []
    overruling.adjust(fray, "2", health=3)
    give(fray, "reform", "1", "2", rolls=[OBEYS])
    assert (fray.pieces["1"].now.gone, fray.pieces["2"].health) == ("merged", 9)


def test_sap_wears_a_fortification_down_and_exposes_the_engineers():
    fray = face_off(SAPPERS, works=(Work(id="w1", kind="castle", spaces=((11, 10),)),))
    before = guard(fray, "1")
    assert give(fray, "sap", "1", to=(11, 10), rolls=(OBEYS, 22))[1] == "4D"
    assert (guard(fray, "2"), guard(fray, "1")) == (5 + 8 - 3, before - 5)


def test_scale_walls_carries_on_until_it_is_up_and_then_attacks():
    kit = {"1": {"gear": ("ladders",)}}
    fray = field([(FOOT, (10, 5))], [(FOOT, (11, 5))], paint=WALL, kit=kit)
    assert (needed(fray, "scale", "1"), legality.targets(fray, "2", "attack")) == (6, [])
    assert give(fray, "scale", "1", to=(11, 5), rolls=(OBEYS, 11))[1] == "4D"
    next_round(next_round(fray), 12)
    assert (guard(fray, "2"), legality.targets(fray, "2", "attack")) == (10, ["1"])
    assert next_round(fray, 10).pieces["2"].health == 8


def test_a_siege_tower_crawls_and_climbs_with_no_test():
    fray = field(
        [(FOOT, (10, 5))], [(FOOT, (20, 5))], paint=WALL, kit={"1": {"gear": ("siege_tower",)}}
    )
    reach = legality.reach(fray, "1")
    assert (reach.walk | reach.sprint, guard(fray, "1")) == ({(9, 5), (10, 4), (10, 6)}, 10)
    give(fray, "scale", "1", to=(11, 5), rolls=[OBEYS])
    assert fray.pieces["1"].now.at == (11, 5)


def test_a_ram_batters_the_gate_until_it_opens():
    fray = field([(FOOT, (10, 10))], [(FOOT, (20, 5))], paint=WALL, kit={"1": {"gear": ("ram",)}})
    assert (12, 10) not in legality.reach(fray, "1").walk
    assert give(fray, "batter", "1", to=(11, 10), rolls=(OBEYS, 22))[1] == "5D"
    next_round(next_round(fray), 17)
    assert (12, 10) in legality.reach(fray, "1").walk
    assert fray.pieces["1"].gear == []


def test_set_for_charge_strikes_first_with_double_damage():
    fray = field([(FOOT, (10, 10))], [(HORSE, (20, 10)), (FOOT, (39, 39))], advanced=True)
    give(fray, "set", "1", rolls=[OBEYS])
    assert give(fray, "charge", "2", "1", rolls=(OBEYS, 10, MISSES))[1:] == ["2D", "4D-1D"]
    assert fray.pieces["2"].health == 12 - (8 * 2 - 5)


def test_slash_and_burn_costs_the_lands_house():
    fray = face_off(land="them")
    give(fray, "burn", "1", rolls=[OBEYS])
    assert fray.losses == [("them", "population", 1), ("them", "wealth", 1)]


def test_split_attack_gives_each_target_at_least_one_die():
    fray = field([(HORSE, (10, 10))], [(FOOT, (11, 10)), (FOOT, (10, 11))], advanced=True)
    assert give(fray, "split", "1", "2", rolls=(OBEYS, 5, 4))[1:] == ["2D", "2D"]
    assert give(fray, "split", "1", "2", shares=(3, 1), rolls=(OBEYS, 4, 5))[1:] == ["3D", "1D"]
    assert [fray.pieces[key].health for key in "23"] == [6, 6]
    with pytest.raises(UserError, match="at least one"):
        give(fray, "split", "1", "2", shares=(4, 0), rolls=())


def test_suppressing_fire_hinders_orders_until_the_end_of_the_next_round():
    fray = field([(BOWS, (0, 0))], [(FOOT, (9, 0))], advanced=True)
    give(fray, "suppress", "1", "2", rolls=(OBEYS, 10))
    assert (fray.pieces["2"].health, needed(fray, "move", "2")) == (8, 6 + 4)
    assert needed(next_round(fray), "move", "2") == 10
    assert needed(next_round(fray, MISSES), "move", "2") == 6


def test_oil_is_poured_once_and_wildfire_burns_on():
    kit = {"2": {"gear": ("oil", "wildfire")}}
    fray = field([(HORSE, (10, 5))], [(FOOT, (11, 5))], paint=WALL, kit=kit)
    horse = fray.pieces["1"]
    give(fray, "pour", "2", "1", rolls=(OBEYS, 15))
    assert horse.health == 12 - 10
    overruling.adjust(fray, "1", health=12)
    give(fray, "pour", "2", "1", rolls=(OBEYS, 5, 2))
    assert (horse.health, fray.pieces["2"].gear) == (12 - 7, [])
    assert next_round(fray).pieces["1"].now.state == "disorganised"


def test_one_untested_order_fires_as_many_engines_as_warfare_every_other_round():
    kit = {"1": {"engines": ("trebuchet", "scorpion", "mangonel", "catapult")}}
    fray = field([(SAPPERS, (0, 5))], [(FOOT, (11, 5)), (FOOT, (15, 5))], paint=WALL, kit=kit)
    assert fray.now.step == "engines"
    give(fray, "fire", "1", to=(11, 5), rolls=[17])
    give(fray, "fire", "1", "3", rolls=[5])
    assert give(fray, "fire", "1", "3", rolls=[5]) == ["4D-1D"]
    assert (guard(fray, "2"), fray.pieces["3"].health) == (5 + 3, 9 - 3 - (6 - 3))
    assert (command.whose_turn(fray), command.orders_left(fray, "a")) == (None, 2)
    give(next_round(fray), "fire", "1", "3", rolls=[MISSES])
    assert command.whose_turn(fray) is None


def test_an_engine_can_be_wrecked():
    fray = field([(HORSE, (10, 5))], [(SAPPERS, (11, 5))], kit={"2": {"engines": ("scorpion",)}})
    give(until(fray, "orders"), "attack", "1", "2", at_engine=0, rolls=(OBEYS, 12))
    assert (fray.pieces["2"].engines, fray.pieces["2"].condition) == ({}, "unhurt")


def test_a_failed_turn_still_turns_but_attackers_keep_their_bonus():
    fray = face_off(facing=True)
    give(fray, "reverse", "2", rolls=[OBEYS])
    assert legality.targets(fray, "2", "attack") == []
    give(fray, "reverse", "2", rolls=[8])
    assert give(fray, "attack", "1", "2", rolls=(OBEYS, MISSES))[1] == "3D"
    give(next_round(fray), "wheel", "2", facing=0, rolls=[OBEYS])
    assert give(fray, "attack", "1", "2", rolls=(OBEYS, MISSES))[1] == "2D+1B"
    assert give(fray, "attack", "2", "1", rolls=(OBEYS, MISSES))[1] == "2D-1D"


@pytest.mark.parametrize(
    ("formation", "modifier", "melee", "shots", "discipline", "spaces"),
    [
        ("battle", 0, 0, 0, 0, 3),
        ("checkered", 0, 0, 5, 3, 3),
        ("column", 0, 0, 0, 0, 4),
        ("mob", -3, -5, -5, 6, 4),
        ("phalanx", 6, 5, -5, 0, 2),
        ("shield_wall", 6, 5, 0, 0, 0),
        ("square", 6, 0, 0, 0, 0),
        ("tortoise", 9, 5, 5, 0, 2),
        ("wedge", 3, 0, -5, 0, 4),
    ],
)
def test_each_formation(formation, modifier, melee, shots, discipline, spaces):
    fray = face_off(formations=True)
    assert needed(fray, "form", "1", formation=formation) == 6 + modifier
    give(fray, "form", "1", formation=formation, rolls=[OBEYS])
    assert (guard(fray, "1"), guard(fray, "1", is_shot=True)) == (5 + melee, 5 + shots)
    assert needed(next_round(fray), "move", "1") == 6 + discipline
    assert 10 - min((x for x, _ in legality.reach(fray, "1").walk), default=10) == spaces
    assert legality.is_possible(fray, Order("attack", "1", "2")) == (formation != "tortoise")


def test_a_shield_wall_stops_a_wedge_and_shelters_the_unit_behind():
    fray = field([(HORSE, (2, 10))], [(FOOT, (10, 10)), (BOWS, (11, 10))], formations=True)
    overruling.adjust(fray, "1", formation="wedge")
    horse, foot, order = fray.pieces["1"], fray.pieces["2"], Order("charge", "1", "2")
    assert strikes.strike(fray, horse, foot, order).attempt.notation == "5D−1D"
    overruling.adjust(fray, "2", formation="shield_wall")
    blow = strikes.strike(fray, horse, foot, order)
    assert (blow.attempt.notation, total_of(blow.base), guard(fray, "3")) == ("4D−1D", 6, 10)


@pytest.mark.parametrize(("formation", "dice"), [("battle", "2D+1B 3D 4D"), ("square", "2D 2D 2D")])
def test_a_surrounded_unit_suffers_more_unless_in_square(formation, dice):
    ours = [(FOOT, (9, 10)), (FOOT, (10, 9)), (FOOT, (11, 10))]
    fray = field(ours, [(FOOT, (10, 10))], facing=True, formations=True)
    overruling.adjust(fray, "4", formation=formation)
    for key, facing in zip("123", (1, 2, 3), strict=True):
        overruling.adjust(fray, key, facing=facing)
    assert [
        give(fray, "attack", key, "4", rolls=(OBEYS, MISSES))[1] for key in "123"
    ] == dice.split()


def test_a_hidden_unit_that_retreats_out_of_its_cover_is_found():
    fray = field([(FOOT, (10, 10))], [(FOOT, (20, 10))], paint={"light_woods": [(10, 10)]})
    fray.pieces["1"].set(is_hidden=True)
    give(fray, "retreat", "1", rolls=[OBEYS])
    assert (fray.pieces["1"].now.at, fray.pieces["1"].now.is_hidden) == ((6, 10), False)
