"""Running a house. The first five tests are the rules' worked examples."""

import json

import pytest

from gmscreen.campaign.calendar import due
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.exchange import exporting
from gmscreen.campaign.exchange.merging import merge
from gmscreen.campaign.houses import accounts, annals, armies, houses, new_houses
from gmscreen.campaign.relations import relations
from gmscreen.campaign.stewardship import (
    banner_houses,
    estates,
    founding,
    giving,
    house_actions,
    months,
    passing_months,
    spoils,
)
from gmscreen.drawing.printouts.records import last_year
from gmscreen.model.house import House
from gmscreen.model.records import ANNAL, CHARACTER, HOUSE, RELATIVE, REMINDER, TOURNEY, UNIT
from gmscreen.model.relative import Office, Relative
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.chronicle.houses import bands, holdings, legality
from gmscreen.rules.chronicle.houses.estate import Holding, PlayerDie
from gmscreen.rules.chronicle.houses.settings import Amendment
from gmscreen.rules.chronicle.houses.war import Spoils
from gmscreen.rules.dice import TypedDice
from gmscreen.text import UserError, msg, render
from tests.campaign.game import Game
from tests.formats import format_1

KEY = "frost"
START = {
    "defence": 29,
    "influence": 33,
    "lands": 49,
    "law": 17,
    "population": 19,
    "power": 22,
    "wealth": 25,
}


def put(campaign, kind, record):
    campaign.commit(msg("Edit"), {(kind, record.id): record})


def frost(campaign):
    return campaign.get(HOUSE, KEY)


def free(campaign):
    return holdings.free(frost(campaign), accounts.books_of(campaign, frost(campaign)))


@pytest.fixture
def campaign(game):
    """The house of the examples, with its holdings and its steward, followed month by month."""
    campaign = game.campaign
    put(campaign, HOUSE, House(id=KEY, name="Frost", realm="north", resources=START))
    for kind in ("hills", "small_town", "river", "light_woods", "hall", "mine", "marketplace"):
        estates.add(campaign, KEY, Holding(id=0, kind=kind, domain=int(kind != "hills")))
    estates.add(campaign, KEY, Holding(id=0, kind="plains"))
    estates.add(campaign, KEY, Holding(id=0, kind="hamlet", domain=8))
    post = Office(house=KEY, title="steward")
    put(
        campaign,
        RELATIVE,
        Relative(id="s", house=KEY, name="Tom", status=4, stewardship=1, offices=(post,)),
    )
    months.follow(campaign, KEY, "followed")
    return campaign


def test_creation(game):
    campaign = game.campaign
    put(campaign, HOUSE, House(id=KEY, name="Frost", realm="north"))
    founding.roll_resources(campaign, TypedDice([6, 6, 4, 2, 2, 2, 2] * 7), KEY)
    assert list(frost(campaign).resources.values()) == [29, 34, 44, 14, 19, 19, 19]
    for face in (4, 3):
        founding.roll_player_die(campaign, TypedDice([face]), KEY)
    dice = tuple(die.evolve(resource="law") for die in frost(campaign).history.dice)
    assert not founding.edit_history(campaign, KEY, dice=dice).warnings
    assert frost(campaign).resources["law"] == 21
    founding.roll_founding(campaign, TypedDice([5, 3]), KEY)
    for faces in ([4, 4, 4, 2, 5, 1, 6], [3, 3, 3, 3, 4, 2]):
        assert founding.next_step(frost(campaign)) == "episode"
        founding.roll_episode(campaign, TypedDice(faces), KEY)
    assert (frost(campaign).resources, founding.next_step(frost(campaign))) == (START, "")
    assert bands.maximum_status(START["influence"]) == 4
    third = (*dice, PlayerDie(face=1, resource="law"))
    assert founding.edit_history(campaign, KEY, dice=third).warnings


def test_holdings(campaign):
    assert [free(campaign)[key] for key in ("lands", "defence", "wealth")] == [1, 9, 5]
    assert (
        estates.faults(campaign, frost(campaign), accounts.books_of(campaign, frost(campaign)))
        == []
    )


def test_fortune(game, campaign):
    game.do("wait 30 days")
    months.roll_fortune(campaign, TypedDice([6, 5, 4, 3, 1]), KEY)
    assert frost(campaign).turn.omen == 18
    months.settle_fortune(campaign, TypedDice([3]), KEY, ["wealth"], "A new seam")
    assert frost(campaign).resources == START | {"wealth": 28}
    (line,) = annals.entries(campaign, KEY)
    assert (render(line.text), line.shift, line.story) == (
        "Fortune roll: 18, Blessing",
        {"wealth": 3},
        "A new seam",
    )
    assert "−5 Law +5 Mine = 18" in line.working[0].en


def test_exchange(campaign):
    houses.edit(campaign, KEY, resources=START | {"wealth": 28})
    assert free(campaign)["wealth"] == 8
    assert not house_actions.exchange(campaign, KEY, "wealth", "law", 3).warnings
    assert frost(campaign).resources == START | {"wealth": 22, "law": 20}
    assert not house_actions.exchange(campaign, KEY, "power", "law", 1).warnings
    assert frost(campaign).resources == START | {"wealth": 22, "law": 21, "power": 20}
    assert bands.fortune_modifier("law", 21) == -2
    assert "one action a month" in render(
        house_actions.exchange(campaign, KEY, "power", "law", 1).warnings[0]
    )
    with pytest.raises(UserError, match="Law can't be turned into Power"):
        house_actions.exchange(campaign, KEY, "law", "power", 1)


def test_gifts(game, campaign):
    knight = game.shelve("Knight", "chronicle")
    put(campaign, CHARACTER, knight.evolve(sheet=knight.sheet.evolve(coin=450, glory=2)))
    giving.give(campaign, KEY, knight.id, "coin", "wealth", 450)
    giving.give(campaign, KEY, knight.id, "glory", "law", 2)
    sheet = campaign.get(CHARACTER, knight.id).sheet
    assert (sheet.coin, sheet.glory) == (50, 0)
    assert frost(campaign).resources == START | {"wealth": 27, "law": 19}
    giving.draw_coin(campaign, KEY, knight.id)
    assert (campaign.get(CHARACTER, knight.id).sheet.coin, frost(campaign).resources["wealth"]) == (
        250,
        26,
    )


def test_a_players_die_does_not_stand_for_the_first_rolls(game):
    put(game.campaign, HOUSE, House(id=KEY, name="Frost", realm="north"))
    founding.roll_player_die(game.campaign, TypedDice([4]), KEY)
    assert founding.next_step(frost(game.campaign)) == "resources"


def test_an_event_rolled_again_keeps_what_play_has_done(game, campaign):
    founding.roll_episode(campaign, TypedDice([1, 1, 1]), KEY, event="victory")
    game.do("month Frost: +1 Power")
    founding.roll_episode(campaign, TypedDice([2, 2, 5]), KEY, 0, "victory")
    assert frost(campaign).resources["power"] == 22 + 5 + 1


def test_a_typed_month_is_one_step_and_moves_the_calendar(game, campaign):
    before = game.records
    game.do("month Frost: Wealth dice 6,5,4,3,1,3")
    assert frost(campaign).resources["wealth"] == 28
    assert campaign.calendar.date_of(campaign.calendar.now) == (1, 2, 1)
    assert not due.pending(campaign)
    game.do("undo")
    assert game.records == before


def test_the_third_month_with_no_roll_is_a_warning(game, campaign):
    game.do("wait 90 days")
    warned = [bool(months.take_point(campaign, KEY, "wealth").warnings) for _ in range(3)]
    assert (warned, frost(campaign).resources["wealth"]) == ([False, False, True], 25 + 3)
    with pytest.raises(UserError, match="No month is due"):
        months.take_point(campaign, KEY, "wealth")


def test_influence_buys_dice_before_the_roll(game, campaign):
    game.do("wait 30 days")
    months.roll_fortune(campaign, TypedDice([6, 4, 6, 5, 4, 3, 1]), KEY, 2)
    assert (frost(campaign).turn.omen, frost(campaign).resources["influence"]) == (28, 23)


def test_a_project_counts_from_the_month_when_it_is_finished(game, campaign):
    house_actions.begin_project(
        campaign, TypedDice([2]), KEY, Holding(id=0, kind="maester", domain=8)
    )
    for total in (4, 4 + 3):
        game.do("month Frost: Power dice 1,1,1,1,1")
        assert f"roll: {total}," in annals.entries(campaign, KEY)[-1].text.en


def test_a_unit_and_a_banner_house_tie_up_their_power_from_the_start(game, campaign):
    houses.edit(campaign, KEY, resources=START | {"power": 40})
    recruits = Holding(id=0, kind="recruits", option="infantry", training="trained")
    house_actions.begin_project(campaign, TypedDice([1]), KEY, recruits)
    house_actions.begin_project(campaign, TypedDice([1, 1]), KEY, Holding(id=0, kind="banner"))
    left = free(campaign)["power"]
    game.do("month Frost: +1 Law", "month Frost: +1 Law")
    army = armies.roster_of(campaign, frost(campaign)).army
    assert (len(army.profiles), army.banner_power) == (1, 20)
    assert free(campaign)["power"] == left == 20 - army.unit_power
    assert len(frost(campaign).holdings) == 9


def test_a_cheaper_type_refunds_nothing(campaign):
    armies.add(campaign, KEY, Unit(id="u", types=("cavalry",)))
    left = free(campaign)["power"]
    house_actions.retrain(campaign, "u", "archers")
    assert (campaign.get(UNIT, "u").types, free(campaign)["power"]) == (("archers",), left)
    assert frost(campaign).resources["power"] < 22


def test_a_tournament_spends_wealth_and_prepares_its_tourney(campaign):
    house_actions.host_tournament(campaign, TypedDice([2]), KEY, "regional", ["joust", "melee"])
    assert frost(campaign).resources == START | {"wealth": 25 - 5 - 2, "influence": 33 + 5}
    (tourney,) = campaign.all(TOURNEY).values()
    assert (tourney.host, tourney.prizes) == (KEY, {"joust": 200, "melee": 200})


@pytest.mark.parametrize("at_once", [True, False])
def test_a_malicious_banner_house_is_lost_with_the_power_of_the_last(game, campaign, at_once):
    for key in "ab":
        put(campaign, HOUSE, House(id=key, name=key, liege=KEY))
    if at_once:
        banner_houses.set_loyalty(campaign, "a", 7)
    else:
        relations.set_disposition(campaign, (HOUSE, "a"), (HOUSE, KEY), 7)
        game.do("month Frost: +1 Law")
    assert (campaign.get(HOUSE, "a").liege, frost(campaign).resources["power"]) == ("", 22 - 10)
    assert banner_houses.loyalty(campaign, campaign.get(HOUSE, "b")) == 2


def test_a_banner_house_can_take_the_fortune(game, campaign):
    put(campaign, HOUSE, House(id="a", name="Ash", liege=KEY, resources={"law": 9}))
    game.do("wait 30 days")
    months.roll_fortune(campaign, TypedDice([1] * 6), KEY)
    months.settle_fortune(campaign, TypedDice([4]), KEY, ["law"], banner_id="a")
    assert (frost(campaign).resources, campaign.get(HOUSE, "a").resources) == (START, {"law": 5})


def test_due_months_are_resolved_but_the_players_wait_for_them(game, campaign):
    put(campaign, HOUSE, House(id="own", name="Ours", resources=START))
    months.follow(campaign, "own", "own")
    game.do("wait 100 days resolve")
    assert len(annals.entries(campaign, KEY)) == 3
    assert [render(each.title) for each in due.pending(campaign)] == ["Ours: 3 months to play"]


def test_a_year_is_one_step_spares_the_players_and_plays_no_month_twice(game, campaign):
    months.follow(campaign, KEY, "own")
    for key in "abc":
        new_houses.generate(campaign, key)
    before, old = game.records, set(campaign.all(ANNAL))
    game.do("year")
    assert frost(campaign) == before[HOUSE, KEY]
    assert campaign.calendar.date_of(campaign.calendar.now) == (2, 1, 1)
    for annal in (campaign.get(ANNAL, key) for key in set(campaign.all(ANNAL)) - old):
        house, was = campaign.get(HOUSE, annal.house), before[HOUSE, annal.house]
        turns = [e.at for e in annal.entries if e.text.en.startswith(("Fortune roll", "A quiet"))]
        assert len(turns) == len(set(turns)) == 12
        for key, total in house.resources.items():
            assert total == was.resources[key] + sum(e.shift.get(key, 0) for e in annal.entries)
        assert not legality.faults(house, accounts.books_of(campaign, house))
    assert len(campaign.all(ANNAL)) == len(old) + 3
    with pytest.raises(UserError, match="No NPC house has months"):
        passing_months.play_year(campaign, passes=False)
    game.do("undo")
    assert game.records == before


def test_a_lawless_npc_house_rolls_only_when_it_must(game, campaign):
    put(campaign, HOUSE, House(id="a", name="Ash", resources={"population": 20}))
    game.do("year")
    rolled = ["roll" in line.text.en for line in annals.entries(campaign, "a")]
    assert rolled == [False, False, True] * 4


def test_a_year_is_dropped_if_the_campaign_changes_under_it(campaign):
    year = passing_months.Year(campaign, passes=True)
    list(year.steps())
    houses.edit(campaign, KEY, motto="Cold")
    with pytest.raises(UserError, match="changed while"):
        year.commit()


def test_a_battle_takes_units_and_a_domain_in_one_step(campaign):
    put(campaign, HOUSE, House(id="a", name="Ash", resources=START))
    armies.add(campaign, KEY, Unit(id="u", count=3, damage=(1, 4)))
    left = free(campaign)["power"]
    spoils.after_battle(campaign, TypedDice([1] * 7), KEY, "a", Spoils(8), {"u": 1})
    assert (campaign.get(UNIT, "u").count, campaign.get(UNIT, "u").damage) == (2, (1,))
    assert (free(campaign)["power"], campaign.get(HOUSE, "a").resources["lands"]) == (left, 49 + 15)
    (reminder,) = campaign.all(REMINDER).values()
    assert campaign.calendar.date_of(reminder.at) == (1, 4, 1)


def test_typed_changes_in_a_row_make_one_line_of_the_chronicle(campaign):
    house_actions.exchange(campaign, KEY, "wealth", "lands", 1)
    for law in (18, 19, 20):
        houses.edit(campaign, KEY, "law", resources=frost(campaign).resources | {"law": law})
    assert [line.shift for line in annals.entries(campaign, KEY)] == [
        {"wealth": -2, "lands": 1},
        {"law": 3},
    ]


def test_the_gms_own_holdings_count_and_come_with_an_import(campaign, tmp_path):
    estates.amend(campaign, "mill", Amendment(group="wealth", name="Mill", cost=4, fortune=2))
    estates.add(campaign, KEY, Holding(id=0, kind="mill", domain=8))
    with pytest.raises(UserError, match="Frost still has"):
        estates.amend(campaign, "mill", None)
    other = Game(tmp_path / "other")
    with other.campaign:
        other.shelve("Guard")
        merge(other.campaign, exporting.everything(campaign))
        assert free(other.campaign)["wealth"] == free(campaign)["wealth"] == 1


def test_a_domains_river_floats_warships_until_the_domain_is_destroyed(campaign):
    armies.add(campaign, KEY, Unit(id="u", types=("warships",)))
    assert not armies.roster_of(campaign, frost(campaign)).army.faults
    estates.remove(campaign, KEY, 1, is_destroyed=True)
    assert [f.code for f in armies.roster_of(campaign, frost(campaign)).army.faults] == ["no_water"]
    assert frost(campaign).resources["lands"] == 49 - 33


def test_format_1_houses_keep_their_resources_budgets_and_waters(tmp_path):
    path = format_1.unpacked(format_1.SQL, tmp_path / "old.gmscreen")
    saved = [json.loads(body) for (body,) in format_1.rows(path, "SELECT body FROM house")]
    assert any(old.get("waters") for old in saved)
    with Campaign(path) as campaign:
        for old in saved:
            house = campaign.get(HOUSE, old["id"])
            army, totals = armies.roster_of(campaign, house).army, old.get("resources", {})
            assert (house.resources, house.holdings, house.part) == (totals, (), "")
            assert all(each.available == totals.get(each.resource) for each in army.budgets)
            assert set(holdings.waters(house)) == set(old.get("waters", ()))


def test_news_of_today_does_not_flatten_the_chart_of_months_played_late(campaign, game):
    game.do("wait 3 months")
    campaign.commit(msg("Edit"), annals.written(campaign, frost(campaign), "A death"))
    for _ in range(3):
        months.take_point(campaign, KEY, "defence")
    course = annals.course(frost(campaign), annals.entries(campaign, KEY), campaign.calendar)
    assert [(campaign.calendar.date_of(at).month, totals[0]) for at, totals in course[:4]] == [
        (1, 29),
        (2, 30),
        (3, 31),
        (4, 32),
    ]


def test_the_catalogues_realms_and_requirements_are_the_gms(campaign):
    def faults():
        books = accounts.books_of(campaign, frost(campaign))
        return [fault.code for fault in legality.faults(frost(campaign), books)]

    estates.amend(campaign, "moor", Amendment(group="terrain", name="Moor"))
    mine = accounts.catalogue_of(campaign)["mine"].amendment
    estates.amend(campaign, "mine", mine.evolve(realms=("dorne",), needs=("moor",), influence=34))
    assert faults() == ["realm", "influence", "needs"]
    estates.amend(campaign, "moor", None)
    assert faults() == ["realm", "influence"]
    estates.amend(campaign, "mine", mine)
    assert (faults(), campaign.settings.holdings) == ([], {})


def test_a_rival_is_of_the_same_realm_and_marries_only_those_whom_the_gm_has_left_alone(campaign):
    for number in range(8):
        new_houses.generate(campaign, f"r{number}", rival=frost(campaign))
        assert campaign.get(HOUSE, f"r{number}").realm == "north"
        (tie,) = relations.between(campaign, (HOUSE, KEY), (HOUSE, f"r{number}"))
        assert tie.word == "rival"
    people = campaign.all(RELATIVE)
    couples = [
        (p, people[k]) for p in people.values() for k in p.spouses if people[k].house != p.house
    ]
    assert couples
    for one, other in couples:
        assert other.spouses == (one.id,)
        ties = relations.between(campaign, (HOUSE, one.house), (HOUSE, other.house))
        assert {each.word for each in ties} == {"ally", "kin"}
    noted = {(RELATIVE, key): each.evolve(notes="Mine") for key, each in people.items()}
    campaign.commit(msg("Edit"), noted)
    new_houses.generate(campaign, "last")
    assert all(campaign.get(*key) == each for key, each in noted.items())


def test_the_printed_year_goes_by_date_though_months_were_played_late(campaign, game):
    game.do("wait 3 months")
    campaign.commit(msg("Edit"), annals.written(campaign, frost(campaign), "A death"))
    months.take_point(campaign, KEY, "defence")
    lines = last_year(campaign, annals.entries(campaign, KEY))
    assert [render(line.text) for line in lines] == ["A quiet month", "A death"]
