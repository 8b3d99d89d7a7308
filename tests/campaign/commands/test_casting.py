"""`cast`, with a board and without."""

import pytest

from gmscreen.campaign.commands.completion import completions
from gmscreen.campaign.dungeons.play.playing import Delving
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.players import publishing
from gmscreen.campaign.players.stage import Stage
from gmscreen.model.records import COMBATANT, DUNGEON
from gmscreen.readers.maps import read_map
from gmscreen.rules.combat import Request
from gmscreen.rules.dice.sources import DiceNeeded
from gmscreen.rules.marca.sheet import MarcaSheet
from gmscreen.rules.marca.spells import slots
from gmscreen.rules.real_dice import RealDice
from gmscreen.text import UserError, msg

HALL = """The hall
##############
#M.F...a..#..#
#.......b.#c.#
#............#
#...........w#
##############

M: Mage, hero, facing east
F: Fighter, hero, facing east
a: Orc 1, enemy, facing west
b: Orc 2, enemy, facing west
c: Orc 3, enemy, facing west
w: Witch, enemy, facing west
"""


def give(game, name, *spells, level=5):
    sheet = MarcaSheet(class_id="magic_user", level=level, prepared=spells).overridden("health", 40)
    combatant = game[name].evolve(sheet=sheet)
    game.campaign.commit(msg("Spells"), {(COMBATANT, combatant.id): combatant})


@pytest.fixture
def hall(game):
    game.campaign.commit(msg("Dungeon"), {(DUNGEON, "map"): read_map(HALL)})
    game.do("enter the hall", "place Orc 3 11,2", "place Witch 12,4")
    give(game, "Mage", "fireball", "magic_missile", "burning_hands", "cure_light_wounds", "knock")
    return game


def hurt(game):
    return {c.name for c in game.campaign.fight.in_order() if c.sheet.harm.damage}


def test_a_radius_stops_at_its_edge_and_at_walls(hall):
    hall.do("cast fireball on 8,1 by Mage")
    assert hurt(hall) == {"Orc 1", "Orc 2"}
    hall.do("undo", "lanza bola de fuego sobre 6,1 por Mage")
    assert hurt(hall) == {"Fighter", "Orc 1", "Orc 2"}


def test_a_missile_needs_a_clear_line(hall):
    with pytest.raises(UserError, match="Fighter blocks the shot"):
        hall.do("cast magic missile on Orc 1 by Mage")
    with pytest.raises(UserError, match="straight or diagonal"):
        hall.do("cast magic missile on Orc 2 by Mage")
    hall.do("place Fighter 3,3", "cast magic m on Orc 1 by Mage dice 1 1 1")
    assert hurt(hall) == {"Orc 1"}


def test_a_touch_needs_a_neighbour(hall):
    hall.do("damage Fighter 5")
    with pytest.raises(UserError, match="touch reaches only"):
        hall.do("cast cure light wounds on Fighter by Mage")
    hall.do("place Mage 2,1", "cast cure by Mage dice 3")
    assert hall["Fighter"].sheet.harm.damage == 2


def test_a_fan_takes_the_three_squares_in_front(hall):
    hall.do("place Mage 7,2", "place Orc 1 8,1", "place Fighter 7,3")
    hall.do("cast burning hands on Orc 2 by Mage")
    assert hurt(hall) == {"Orc 1", "Orc 2"}


def test_with_none_left_it_is_refused_unless_anyway(hall):
    hall.do("cast knock by Mage")
    with pytest.raises(UserError, match=r"no uses of Knock left.*anyway"):
        hall.do("cast knock by Mage")
    hall.do("cast knock by Mage anyway")
    assert slots.ready(hall["Mage"].sheet)["knock"] == 0


def test_a_night_and_an_hour_bring_the_spells_back(hall):
    if hall.campaign.fight.started:
        hall.do("end")
    for _ in range(2):
        hall.do("cast knock by Mage", "wait 8 hours")
        assert slots.all_spent(hall["Mage"].sheet) == 1
        hall.do("wait 1 hour")
        assert slots.all_spent(hall["Mage"].sheet) == 0


def test_an_enemy_caster_spares_its_own_side(hall):
    give(hall, "Witch", "fireball")
    if not hall.campaign.fight.started:
        hall.do("start")
    while hall.campaign.fight.active.name != "Witch":
        hall.do("next")
    Delving(Table(hall.campaign)).play_enemies(all_in_a_row=False)
    assert hurt(hall) == {"Mage", "Fighter"}


def test_an_enemy_caster_steps_into_a_line_of_fire(hall):
    give(hall, "Witch", "magic_missile")
    hall.do("place Witch 5,2")
    if not hall.campaign.fight.started:
        hall.do("start")
    while hall.campaign.fight.active.name != "Witch":
        hall.do("next")
    Delving(Table(hall.campaign)).play_enemies(all_in_a_row=False)
    assert (hurt(hall), slots.all_spent(hall["Witch"].sheet)) == ({"Fighter"}, 1)


def test_with_no_board_it_takes_those_who_are_named(game):
    game.do("add Mage hd=5", "add 3 Orc hd=1")
    give(game, "Mage", "sleep")
    game.do("cast sleep on Orc 1, Orc 3 by Mage dice 3 4")
    assert [c.name for c in game.campaign.fight.in_order() if c.has("asleep")] == ["Orc 1", "Orc 3"]
    game.do("wait 16 turns")
    assert not game["Orc 1"].conditions


def test_spells_are_completed(hall):
    assert [c.line for c in completions(Table(hall.campaign), "cast fi")] == ["cast Fireball "]


@pytest.mark.parametrize(("side", "dice"), [("party", "5d6"), ("enemy", "1d20")])
def test_with_real_dice_the_caster_rolls_the_damage_and_the_target_the_save(hall, side, dice):
    request = Request(hall["Mage"].id, "cast", hall["Orc 1"].id, "fireball")
    with pytest.raises(DiceNeeded) as asked:
        Table(hall.campaign, RealDice([side], [], 1)).act(request)
    assert asked.value.expression.notation() == dice


def test_the_save_of_someone_hidden_in_the_area_is_not_shown(hall):
    hall.do("hide Orc 2")
    updates = []
    hall.campaign.listeners.append(updates.append)
    hall.do("cast fireball on Orc 1 by Mage")
    stage = publishing.follow(hall.campaign, Stage(), updates[-1], publishing.ALL)
    assert hurt(hall) == {"Orc 1", "Orc 2"}
    assert {key for each in stage.published for key in each.about} == {
        hall["Mage"].id,
        hall["Orc 1"].id,
    }


def test_the_calendar_offers_a_charmed_orc_its_weekly_save(hall):
    give(hall, "Mage", "charm_person")
    hall.do("cast charm person on Orc 1 by Mage anyway dice 1", "end")
    hall.do("wait 6 days")
    with pytest.raises(UserError, match="Nothing is due"):
        hall.do("resolve")
    hall.do("wait 1 day resolve dice 15")
    assert hall["Orc 1"].has("charmed")
    hall.do("wait 14 days resolve dice 16")
    assert not hall["Orc 1"].has("charmed")


@pytest.mark.parametrize("line", ["act resist by Orc 1", "acción resiste por Orc 1"])
def test_a_save_against_a_charm_can_be_typed(hall, line):
    give(hall, "Mage", "charm_person")
    hall.do("cast charm person on Orc 1 by Mage anyway dice 1", "end", f"{line} modifier 1 dice 2")
    assert hall["Orc 1"].has("charmed")
    hall.do(f"{line} dice 20")
    assert not hall["Orc 1"].has("charmed")
