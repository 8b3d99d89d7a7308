"""A battle in a campaign: by commands, with real sheets and houses, reopened and undone."""

import pytest

from gmscreen.campaign.battles import battles, play
from gmscreen.campaign.characters import library
from gmscreen.campaign.core import recycle_bin
from gmscreen.campaign.exchange import exporting
from gmscreen.campaign.houses import armies, houses
from gmscreen.campaign.players.building import players_view
from gmscreen.campaign.players.stage import Stage
from gmscreen.cli.table import described
from gmscreen.model.house import House
from gmscreen.model.records import BATTLE, BATTLE_STATE, CHARACTER, HOUSE, UNIT
from gmscreen.rules.chronicle.battle import strikes
from gmscreen.rules.chronicle.battle.fray import Order
from gmscreen.rules.chronicle.battle.state import Work
from gmscreen.rules.chronicle.houses.estate import Holding
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.dice.sources import DiceNeeded
from gmscreen.rules.events import total_of
from gmscreen.rules.real_dice import RealDice
from gmscreen.text import UserError, msg
from tests.campaign.game import Game
from tests.rules.chronicle.battle.fields import FOOT, HORSE, SHIPS

SHEET = ChronicleSheet(
    abilities={"warfare": 3, "endurance": 3},
    specialties={"warfare": {"command": 1}},
    destiny_points=2,
)
CHARGE = "order 1 charge 2 dice 4,3,2,1,5,4,3,1"


@pytest.fixture
def game(tmp_path):
    """Ash's horse, under Ada, faces Birch's three foot, with whom Bran stands."""
    game = Game(tmp_path / "war.gmscreen")
    resources = {"power": 40, "influence": 20, "wealth": 9, "population": 9}
    records = {
        (HOUSE, key): House(id=key, name=key.title(), resources=resources)
        for key in ("ash", "birch")
    }
    records[UNIT, "horse"] = HORSE.evolve(id="horse", house="ash")
    records[UNIT, "foot"] = FOOT.evolve(id="foot", house="birch", count=3)
    game.campaign.commit(msg("Battle"), records)
    game.shelve("Ada", "chronicle", sheet=SHEET, is_player=True, id="ada")
    game.shelve("Bran", "chronicle", sheet=SHEET, is_unique=True, id="bran")
    game.do(
        "battle The Ford",
        "war house Ash",
        "war house Birch",
        "war commander a Ada",
        "war hero b Bran",
    )
    game.do("war place 1 2,10 2 10,10 3 10,12 4 10,14 p3 0,0")
    yield game
    game.campaign.close()


def shown(game):
    return described(game.campaign)[0]["battle"]


def to_the_orders(game):
    while shown(game)["step"] != "orders":
        game.do("war next")


def test_commands_play_a_whole_battle_which_reopens_and_undoes(game):
    to_the_orders(game)
    before = shown(game)
    game.do(CHARGE)
    after = shown(game)
    assert [unit["state"] for unit in after["units"]] == [
        "organised",
        "disorganised",
        "organised",
        "organised",
    ]
    game.reopen()
    assert (described(game.campaign)[0]["scene"], shown(game)) == ("battle", after)
    game.do("undo")
    assert shown(game) == before
    game.do("orden 2 rendirse dados 6,6,6,6,6,6,6,6,6")
    assert (shown(game)["step"], shown(game)["winner"]) == ("over", "a")


def test_an_order_writes_the_state_alone(game):
    to_the_orders(game)
    battle = battles.in_play(game.campaign)
    fray = battles.fray_of(game.campaign, battle.id)
    assert list(play.changes_of(game.campaign, fray)) == [(BATTLE_STATE, battle.id)]
    game.do(CHARGE)
    assert game.campaign.get(BATTLE, battle.id) is battle


def test_units_follow_their_roster_only_until_the_battle_begins(game):
    armies.edit(game.campaign, "foot", count=2, training="veteran")
    assert [unit["discipline"] for unit in shown(game)["units"]] == [3, 3, 3]
    game.do("war next")
    armies.edit(game.campaign, "foot", count=1, training="green")
    assert [unit["discipline"] for unit in shown(game)["units"]] == [3, 3, 3]


def test_an_attached_characters_harm_goes_to_their_sheet(game):
    game.do("war act Bran attach 2")
    to_the_orders(game)
    game.do(CHARGE)
    assert game.campaign.get(CHARACTER, "bran").sheet.harm.damage == 2
    game.do("war injury Bran")
    harm = game.campaign.get(CHARACTER, "bran").sheet.harm
    assert (harm.damage, harm.marks) == (0, {"injuries": 1})


def test_a_house_is_led_by_its_highest_and_its_roster_attaches_heroes(game):
    campaign = game.campaign
    game.shelve("Cole", "chronicle", sheet=SHEET.with_rank("status", 5), id="cole")
    houses.enrol(campaign, "birch", ["bran", "cole"])
    armies.edit(campaign, "foot", commander="bran")
    game.do("battle Another", "war house Birch")
    people = [(each["name"], each["role"], each["attached"]) for each in shown(game)["characters"]]
    assert people == [("Cole", "commander", None), ("Bran", "hero", "1")]


def test_real_dice_are_asked_for_a_players_order_and_not_for_the_enemys(game):
    to_the_orders(game)
    key, dice = battles.in_play(game.campaign).id, RealDice({"party"}, [], 1)
    with pytest.raises(DiceNeeded) as asked:
        play.give(game.campaign, dice, key, Order("defend", "1"))
    assert asked.value.purpose.roller == "Ada"
    assert play.give(game.campaign, dice, key, Order("defend", "2")).events


def test_a_burnt_destiny_point_turns_a_failed_order(game):
    game.do("war unit 1 marks 2")
    to_the_orders(game)
    game.do("order 1 move 4,10 dice 2,2,2,2")
    assert shown(game)["units"][0]["at"] == (2, 10)
    game.do("destiny Ada five")
    assert shown(game)["units"][0]["at"] == (4, 10)
    assert game.campaign.get(CHARACTER, "ada").sheet.destiny_points == 1


def test_the_envoy_and_burning_cost_the_houses(game):
    game.do("war envoy Ash dice 4", "war set advanced")
    to_the_orders(game)
    game.do("order 1 burn dice 6,6,6,6")
    ash, birch = (game.campaign.get(HOUSE, key).resources for key in ("ash", "birch"))
    assert (ash["influence"], birch["wealth"], birch["population"]) == (16, 8, 8)


@pytest.mark.parametrize(("hero", "unit"), [("Ada", "2"), ("Bran", "1")])
def test_a_fight_with_ten_men_opens_as_a_fight_and_returns(game, hero, unit):
    full = shown(game)["units"][int(unit) - 1]["health"]
    for defeated, health in ((6, full), (4, full - 1)):
        game.do(f"war act {hero} fight {unit} anyway")
        assert described(game.campaign)[0]["scene"] == "fight"
        men = [name for name in game.names if name != hero]
        assert (len(men), len(game.names), game.turn[0]) == (10, 11, 1)
        game.do(*(f"{name} -99" for name in men[:defeated]), "end")
        assert (game.names, shown(game)["units"][int(unit) - 1]["health"]) == ([hero], health)
    game.do(f"war act {hero} fight {unit} anyway", f"{hero} -99", "end")
    assert next(each for each in shown(game)["characters"] if each["name"] == hero)["fallen"]
    assert sorted(each.name for each in library.shelved(game.campaign)) == ["Ada", "Bran"]


def test_a_siege_is_prepared_by_commands(game):
    game.do(
        "war host Outlaws: 2 green engineers; trained archers", "war set 20x20", "war set dim light"
    )
    game.do(
        "war paint wall 8,0 8,19",
        "war paint small castle 9,9 11,15",
        "war equip 5 trebuchet, mantlets",
    )
    game.do("war place 5 0,5 6 0,6 7 0,7", "war next", "war next", "war next")
    assert [unit["defence"] for unit in shown(game)["units"]][1:4] == [5 + 6] * 3
    game.do("order 5 fire 8,5 dice 6,6")
    assert game.campaign.get(BATTLE_STATE, battles.in_play(game.campaign).id).wear == {"8,5": 1}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("order 9 attack 2", "number on its counter"),
        ("order 1 dance", "one of"),
        ("order 1 attack", "needs a target"),
        ("order 1 attack 2", "out of reach"),
        ("order 1 move 99,99", "not on the field"),
        ("order 1 move 10,10", "taken"),
        ("order 1 trample 2", "switched off"),
        ("order 1 charge 2 quickly", "“quickly”"),
        ("war house Ash", "already in the battle"),
        ("war set 500x500", "100"),
        ("war act Bran dance", "one of"),
        ("war end nobody", "not in the battle"),
    ],
)
def test_a_wrong_command_names_its_cause_and_changes_nothing(game, line, cause):
    to_the_orders(game)
    before = exporting.everything(game.campaign).to_json()
    with pytest.raises(UserError, match=cause):
        game.do(line)
    assert exporting.everything(game.campaign).to_json() == before


def test_a_destroyed_unit_neither_marches_nor_obeys_and_its_power_is_lost_with_it(game):
    campaign = game.campaign
    for unit, place in (("horse", 0), ("foot", 2)):
        armies.set_health(campaign, unit, place, 0)
    assert [unit["id"] for unit in shown(game)["units"]] == ["2", "3"]
    assert "destroyed" in armies.order_objection(campaign, "horse", "").template
    recycle_bin.discard(campaign, [(UNIT, "horse")])
    armies.edit(campaign, "foot", count=1)
    assert [campaign.get(HOUSE, key).resources["power"] for key in ("ash", "birch")] == [
        40 - 10,
        40 - 9,
    ]
    recycle_bin.restore(campaign, [(UNIT, "horse")])
    assert campaign.get(HOUSE, "ash").resources["power"] == 40


def test_artisans_forge_their_houses_weapons_and_better_its_walls(game):
    def numbers():
        fray = battles.fray_of(game.campaign, battles.on_table(game.campaign).id)
        horse, inside, outside = (fray.pieces[key] for key in "123")
        blows = (
            strikes.strike(fray, one, other, Order("attack", one.id, other.id))
            for one, other in ((horse, inside), (horse, outside), (inside, horse))
        )
        return [(total_of(each.attempt.modifiers), total_of(each.defence)) for each in blows]

    def employ(key, craft, months=0):
        artisan = Holding(id=1, kind="artisan", option=craft, months=months)
        house = game.campaign.get(HOUSE, key).evolve(holdings=(artisan,))
        game.campaign.commit(msg("Battle"), {(HOUSE, key): house})

    battle = battles.on_table(game.campaign)
    tower = Work(
        id="w", kind="tower", spaces=(battles.fray_of(game.campaign, battle.id).pieces["2"].now.at,)
    )
    battles.edit(game.campaign, battle.id, field=battle.field.evolve(works=(tower,)))
    (_, in_the_tower), (_, in_the_open), back = plain = numbers()
    assert in_the_tower == in_the_open + 3
    employ("ash", "weapons", months=2)
    assert numbers() == plain
    employ("ash", "weapons")
    employ("birch", "walls")
    to_the_orders(game)
    assert numbers() == [(1, in_the_open + 4), (1, in_the_open), back]


def person(game, name):
    return next(each for each in shown(game)["characters"] if each["name"] == name)


def fray_of(game):
    return battles.fray_of(game.campaign, battles.in_play(game.campaign).id)


def erase(game, key):
    recycle_bin.discard(game.campaign, [key])
    recycle_bin.erase(game.campaign, [key])


@pytest.mark.parametrize("meanwhile", [("reset", "start"), ("battle The Ford", "next")])
def test_a_fight_with_ten_men_counts_after_a_reset_or_a_look_at_the_battle(game, meanwhile):
    game.do("war act Ada fight 2 anyway")
    game.do(meanwhile[0])
    assert described(game.campaign)[0]["scene"] == ("fight" if "reset" in meanwhile else "battle")
    game.do(meanwhile[1], *(f"{name} -99" for name in game.names if name != "Ada"), "end")
    assert (game.names, shown(game)["units"][1]["health"]) == (["Ada"], 9 - 1)


def test_a_masked_npc_fights_ten_men_under_their_public_name(game):
    game.shelve("Ser Cole", "chronicle", sheet=SHEET, public_name="The Grey Knight")
    game.do("war hero b Ser Cole", "war act Ser Cole fight 1 anyway")
    view = repr(players_view(game.campaign, Stage()))
    assert "The Grey Knight" in view
    assert "Cole" not in view


def test_a_character_who_is_erased_in_mid_battle_fights_on_and_is_hurt(game):
    game.do("war act Bran attach 2")
    to_the_orders(game)
    erase(game, (CHARACTER, "bran"))
    game.do(CHARGE)
    bran = next(each for each in fray_of(game).people.values() if each.name == "Bran")
    assert bran.sheet.harm.damage == 2


def test_what_has_died_or_been_erased_before_the_battle_does_not_march(game):
    ada = game.campaign.get(CHARACTER, "ada")
    dead = ada.evolve(sheet=ada.sheet.evolve(harm=ada.sheet.harm.evolve(dead=True)))
    game.campaign.commit(msg("Battle"), {(CHARACTER, "ada"): dead})
    game.do("war next")
    assert shown(game)["units"][0]["state"] == "organised"
    assert "Ada" not in [each["name"] for each in shown(game)["characters"]]
    game.do("war restart")
    erase(game, (UNIT, "foot"))
    assert [unit["id"] for unit in shown(game)["units"]] == ["1"]


def test_a_new_unit_does_not_inherit_the_hero_of_the_one_whose_number_it_takes(game):
    game.do("war act Bran attach 4", "war remove 4", "war host Outlaws: green archers")
    assert (shown(game)["units"][-1]["id"], person(game, "Bran")["attached"]) == ("4", None)


def test_ships_take_on_board_what_their_roster_says_once_they_are_afloat(game):
    ships = SHIPS.evolve(id="ships", house="birch", count=2, carries="foot", position=1)
    game.campaign.commit(msg("Battle"), {(UNIT, "ships"): ships})

    def aboard():
        return [fray_of(game).pieces[key].now.aboard for key in "123"]

    game.do("battle Landing", "war house Birch", "war house Ash", "war deploy")
    assert aboard() == ["", "", ""]
    game.do("war paint sea 0,0 31,1", "war restart", "war deploy")
    assert aboard() == ["4", "5", ""]
    play.place(game.campaign, fray_of(game).battle.id, {"4": None})
    assert aboard() == ["", "5", ""]
    game.do("war place 4 0,0")
    assert aboard() == ["4", "5", ""]
