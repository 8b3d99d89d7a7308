"""Terrain, weather, ships, damage, characters, several sides, and a battle with no map."""

import pytest

from gmscreen.rules.chronicle.battle import (
    characters,
    command,
    harm,
    legality,
    moving,
    mustering,
    overruling,
    steps,
    strikes,
)
from gmscreen.rules.chronicle.battle.characters import Deed
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.state import Work
from gmscreen.rules.chronicle.gear import weapon_table
from gmscreen.rules.chronicle.sheet import INJURIES, ChronicleSheet
from gmscreen.rules.combat.actions import RuleBreach
from gmscreen.rules.events import total_of
from tests.rules.chronicle.battle.fields import (
    BOWS,
    FOOT,
    HORSE,
    MISSES,
    OBEYS,
    SHIPS,
    field,
    give,
    next_round,
    rolling,
    until,
)

EVERYWHERE = [(x, y) for x in range(40) for y in range(40)]
KNIGHT = ChronicleSheet(
    abilities={"endurance": 3, "fighting": 5, "athletics": 4, "status": 4},
    weapons=(weapon_table()["longsword"],),
)


def steps_east(fray):
    return max((x for x, _ in legality.reach(fray, "1").walk), default=0)


@pytest.mark.parametrize(
    ("terrains", "sky", "foot", "horse", "cover"),
    [
        ("grassland", {}, 4, 6, 0),
        ("wetlands", {}, 3, 5, 0),
        ("hills stream", {}, 2, 4, 0),
        ("mountains", {}, 2, 0, 0),
        ("mountains road", {}, 3, 5, 0),
        ("large_town", {}, 3, 5, 2),
        ("large_city", {}, 3, 0, 5),
        ("dense_woods", {}, 4, 6, 5),
        ("river", {}, 0, 0, 0),
        ("stream", {"weather": "long_rain"}, 0, 0, 0),
        ("hills", {"weather": "long_rain"}, 2, 4, 0),
        ("mountains stream", {"weather": "heavy_snow"}, 1, 0, 0),
        ("bridge", {"light": "dark"}, 2, 4, 0),
    ],
)
def test_terrain_slows_bars_and_covers(terrains, sky, foot, horse, cover):
    paint = dict.fromkeys(terrains.split(), EVERYWHERE[1:-1])
    for unit, spaces in ((FOOT, foot), (HORSE, horse)):
        fray = field([(unit, (0, 0))], [(FOOT, (39, 39))], paint=paint, **sky)
        assert steps_east(fray) == spaces
    steps.place(fray, "1", (5, 5), force=True)
    assert total_of(strikes.defence(fray, fray.pieces["1"])) == 5 + cover


def test_every_space_that_is_shown_for_a_sprint_is_allowed_and_no_other():
    paint = {"hills": EVERYWHERE[::7], "lake": EVERYWHERE[3::23]}
    fray = field([(FOOT, (9, 9)), (FOOT, (9, 10))], [(FOOT, (12, 9))], paint=paint)
    piece = fray.pieces["1"]
    assert moving.sprints(fray, piece) == {
        s for s in EVERYWHERE if moving.can_sprint(fray, piece, s)
    }


@pytest.mark.parametrize(
    ("settings", "dice"),
    [
        ({"light": "dim"}, "4D-2D"),
        ({"weather": "heavy_rain"}, "4D-2"),
        ({"weather": "heavy_snow"}, "4D-4D-2"),
        ({"paint": {"hills": [(0, 0)]}}, "4D+1B"),
        ({"paint": {"mountains": [(0, 0)], "hills": [(9, 0)]}}, "4D+2B"),
        ({"paint": {"hills": [(0, 0), (9, 0)]}}, "4D"),
    ],
)
def test_light_weather_and_height_change_a_shot(settings, dice):
    fray = field([(BOWS, (0, 0))], [(FOOT, (9, 0))], **settings)
    assert give(fray, "attack", "1", "2", rolls=(OBEYS, MISSES))[1] == dice


def test_only_the_best_cover_counts_and_a_fortification_holds_so_many():
    tower = Work(id="w1", kind="tower", spaces=((5, 5), (5, 6)))
    fray = field(
        [(FOOT, (0, 0))], [(FOOT, (5, 5)), (FOOT, (5, 6))], {"ruin": [(5, 5), (5, 6)]}, (tower,)
    )
    steps.dig_in(fray, "1")
    assert [strikes.cover(fray, piece).value for piece in fray.pieces.values()] == [1, 3, 2]
    give(fray, "move", "1", to=(1, 0), rolls=[OBEYS])
    assert strikes.cover(fray, fray.pieces["1"]).value == 0


def test_ships_keep_to_water_and_carry_one_unit_which_shares_their_fate():
    ours = [(SHIPS, (0, 5)), (FOOT, (1, 5)), (FOOT, (1, 9))]
    fray = field(ours, [(FOOT, (20, 20))], {"river": [(0, y) for y in range(40)]})
    assert {x for x, _ in legality.reach(fray, "1").walk} == {0}
    give(fray, "move", "2", to=(0, 5), rolls=[OBEYS])
    give(fray, "move", "1", to=(0, 9), rolls=[OBEYS])
    assert (4, 9) in legality.reach(fray, "2").walk
    assert not legality.reach(fray, "3").ships
    harm.hurt(fray, fray.pieces["1"], 99)
    assert fray.pieces["2"].now.state == "destroyed"


@pytest.mark.parametrize(
    ("state", "marks", "damage", "after", "taken"),
    [
        ("organised", 0, 8, "organised", 1),
        ("organised", 0, 18, "disorganised", 2),
        ("organised", 0, 19, "destroyed", 10),
        ("organised", 2, 9, "destroyed", 10),
        ("disorganised", 1, 1, "routed", 5),
        ("disorganised", 1, 0, "disorganised", 0),
        ("routed", 1, 1, "destroyed", 10),
    ],
)
def test_damage_to_a_unit_and_to_whoever_is_attached(state, marks, damage, after, taken):
    tough = KNIGHT.with_rank("endurance", 5)
    fray = field([(FOOT, (20, 20))], [(FOOT, (0, 20))], people=[("a", "hero", tough)])
    overruling.adjust(fray, "1", state=state, marks=marks)
    characters.act(fray, Deed("attach", "p3", "1", force=True))
    harm.hurt(fray, fray.pieces["1"], damage)
    assert (fray.pieces["1"].now.state, fray.people["p3"].sheet.harm.damage) == (after, taken)


def with_a_knight(role="hero", **more):
    ours = [(FOOT, (10, 10)), (FOOT, (10, 11)), (FOOT, (0, 0))]
    fray = field(ours, [(FOOT, (11, 10))], people=[("a", role, KNIGHT)], **more)
    for who in ("p1", "p3"):
        steps.place(fray, who, (10, 10))
    rolling(fray, 20, 10)
    until(fray, "initiative")
    steps.advance(fray)
    return fray


def test_attaching_helps_once_and_a_leader_then_gives_no_orders():
    fray = with_a_knight()
    assert fray.now.step == "first"
    assert list(characters.offers(fray, "p1")) == ["attach", "renounce"]
    characters.act(fray, Deed("attach", "p3", "1"))
    assert give(until(fray, "orders"), "attack", "1", "4", rolls=(3, MISSES))[1] == "3D"
    characters.act(fray, Deed("attach", "p1", "1", force=True))
    assert (
        total_of(command.discipline(fray, fray.pieces["1"])),
        command.orders_left(fray, "a"),
    ) == (3, 0)
    assert list(characters.offers(until(fray, "second"), "p3")) == ["detach"]


def test_a_character_has_five_attacks_at_twenty_more_and_is_attacked_with_two_more_dice():
    fray = with_a_knight()
    rolling(fray, 24, 25, *[MISSES] * 3)
    for _ in range(5):
        characters.act(fray, Deed("attack", "p3", "4"))
    assert fray.pieces["4"].health == 9 - (5 - 3)
    with pytest.raises(RuleBreach, match="five rounds"):
        characters.act(fray, Deed("attack", "p3", "4"))
    assert give(until(fray, "orders"), "attack", "4", "p3", rolls=(OBEYS, 8))[1] == "4D"
    assert fray.people["p3"].sheet.health_left == 9 - 4


def test_anyone_can_organise_with_warfare_against_discipline():
    fray = with_a_knight()
    overruling.adjust(fray, "2", state="disorganised")
    for total, state in ((8, "disorganised"), (9, "organised")):
        rolling(fray, total)
        characters.act(fray, Deed("organise", "p3", "2"))
        assert fray.pieces["2"].now.state == state


def test_a_blow_can_be_absorbed_until_play_goes_on_and_a_heros_fall_shakes_the_units_near():
    fray = with_a_knight()
    knight = fray.people["p3"]
    harm.wound(fray, knight, 10)
    harm.absorb(fray, knight, INJURIES)
    assert (knight.sheet.health_left, knight.sheet.mark(INJURIES)) == (9 - (10 - 3), 1)
    harm.settle(fray)
    harm.wound(fray, knight, 2)
    assert not knight.now.has_fallen
    rolling(fray, 9, 8)
    steps.advance(fray)
    assert [p.now.state for p in fray.armies["a"]] == ["organised", "disorganised", "organised"]


def test_a_fallen_commander_is_succeeded_and_with_no_leader_all_are_disorganised():
    fray = with_a_knight("sub_commander")
    assert command.orders_left(fray, "a") == 3 + 1
    rolling(fray, 12, 12)
    harm.fall(fray, fray.people["p1"])
    assert fray.commander("a").id == "p3"
    characters.act(fray, Deed("renounce", "p3", force=True))
    assert {(p.now.state, p.now.marks) for p in fray.armies["a"]} == {("disorganised", 1)}
    assert command.orders_left(next_round(fray), "a") == 1
    assert give(fray, "organise", "1", rolls=[9]) == ["2D"]
    characters.act(until(fray, "second"), Deed("lead", "p3"))
    assert fray.commander("a").id == "p3"


def test_inspiring_adds_an_order_and_a_reroll_and_leader_of_men_a_sure_rally():
    sheet = mustering.plain_sheet(4, 1).evolve(qualities=("Inspiring", "Leader of Men"))
    fray = field([(FOOT, (20, 20))], [(FOOT, (0, 0))], sheet=sheet)
    overruling.adjust(fray, "1", state="routed", marks=0)
    give(fray, "rally", "1", rolls=())
    assert (fray.pieces["1"].now.state, command.orders_left(fray, "a")) == ("disorganised", 5)
    give(fray, "organise", "1", rolls=[1])
    give(fray, "organise", "1", rolls=[6])
    assert (fray.pieces["1"].now.state, command.orders_left(fray, "a")) == ("organised", 3)


def test_a_destiny_point_lets_an_order_ignore_terrain():
    sheet = mustering.plain_sheet().evolve(destiny_points=1)
    fray = field([(FOOT, (0, 0))], [(FOOT, (39, 39))], {"mountains": EVERYWHERE}, sheet=sheet)
    with pytest.raises(RuleBreach):
        give(fray, "move", "1", to=(16, 0), rolls=())
    give(fray, "move", "1", to=(16, 0), ignores_terrain=True, rolls=[OBEYS])
    assert Fray(fray.battle, fray.state, fray.context).people["p1"].sheet.destiny_left == 0


def test_three_sides_take_turns_by_initiative_until_one_is_left():
    first = field([(FOOT, (0, 0))], [(FOOT, (5, 5))])
    battle = mustering.with_units(mustering.with_side(first.battle, "c"), "c", [FOOT])
    fray = Fray(battle, None, first.context)
    assert [each.id for each in steps.next_to_place(fray)] == ["2", "1", "3", "p3", "p1", "p2"]
    for n in range(3):
        steps.place(fray, str(n + 1), (n, n))
    rolling(fray, 5, 20, 10)
    assert until(fray, "orders").now.sequence == ("b", "c", "a")
    give(fray, "surrender", "2", rolls=[OBEYS])
    assert command.whose_turn(fray) == "c"
    give(fray, "surrender", "3", rolls=[OBEYS])
    assert (fray.now.step, fray.now.winner) == ("over", "a")


def test_with_no_map_an_attack_joins_two_units_until_one_moves():
    fray = field([(FOOT, None), (BOWS, None)], [(FOOT, None)], has_map=False)
    give(fray, "charge", "1", "3", rolls=(OBEYS, 5))
    assert give(fray, "attack", "2", "3", rolls=(OBEYS, MISSES))[1] == "4D"
    assert [piece.now.near for piece in fray.pieces.values()] == [("3",), (), ("1",)]
    next_round(next_round(fray), 5, 5)
    assert fray.pieces["3"].health == 9 - 3 - 1 - 1
    give(fray, "move", "3", rolls=[OBEYS])
    steps.set_near(fray, "2", ("3",))
    assert [piece.now.near for piece in fray.pieces.values()] == [(), ("3",), ("2",)]
