"""Families and houses through imports, erasing, edits of the calendar, and handouts."""

import pytest

from gmscreen.campaign.calendar import editing
from gmscreen.campaign.core import recycle_bin
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.dungeons.previews import Likenesses
from gmscreen.campaign.exchange.exporting import everything, selection
from gmscreen.campaign.exchange.merging import merge
from gmscreen.campaign.families import charts, milestones, people
from gmscreen.campaign.houses import accounts, annals, families, houses, new_houses
from gmscreen.campaign.stewardship import banner_houses, estates, months
from gmscreen.campaign.tourneys import standings
from gmscreen.model.bundle import Bundle
from gmscreen.model.diagram import Piece
from gmscreen.model.house import House, months_due
from gmscreen.model.records import ANNAL, CHARACTER, HOUSE, RELATIVE
from gmscreen.model.tourney import Entrant
from gmscreen.rules.chronicle.houses import catalogue, legality
from gmscreen.rules.chronicle.houses.estate import Holding
from gmscreen.text import render
from tests.campaign.families.test_families import campaign  # noqa: F401
from tests.campaign.game import Game

# ruff: noqa: F811


def ages(campaign):
    return {key: charts.age_of(campaign, each) for key, each in campaign.all(RELATIVE).items()}


def owed(campaign, key):
    return months_due(campaign.calendar, houses.required(campaign, key), campaign.calendar.now)


@pytest.mark.parametrize("count", [8, 15])
def test_another_length_of_year_changes_no_age_and_no_month_owed(game, campaign, count):
    months.follow(campaign, "ford", "own")
    people.give_sheet(campaign, "Anna")
    game.do("wait 125 days")
    before = ages(campaign)
    names = "\n".join(f"Month {chr(97 + n)}, 27" for n in range(count))
    typed = editing.as_typed(campaign.calendar)._replace(months=names, first_day="20/2")
    editing.save(campaign, typed)
    assert ages(campaign) == before
    assert owed(campaign, "ford") == 4


@pytest.mark.parametrize("later", ["here", "there"])
def test_a_house_of_another_campaign_arrives_as_it_was(game, campaign, tmp_path, later):
    with (other := Game(tmp_path / "other.gmscreen")).campaign:
        (game if later == "here" else other).do("wait 120 months")
        new_houses.generate(other.campaign, "far")
        months.follow(other.campaign, "far", "own")
        months.follow(campaign, "ford", "own")
        expected, text = ages(campaign) | ages(other.campaign), everything(other.campaign).to_json()
    merge(campaign, Bundle.from_json(text))
    assert ages(campaign) == expected
    assert (owed(campaign, "ford"), owed(campaign, "far")) == (0, 0)
    assert annals.entries(campaign, "far")[0].at == campaign.calendar.now
    assert houses.required(campaign, "far").part == "followed"
    game.do("wait 3 months")
    assert owed(campaign, "far") == 3
    assert not merge(campaign, Bundle.from_json(text)).copied


def test_a_character_sent_to_an_older_campaign_keeps_their_age(campaign, tmp_path):
    people.give_sheet(campaign, "Anna")
    key = families.person(campaign, "Anna").character
    with (other := Game(tmp_path / "other.gmscreen")).campaign as older:
        other.do("wait 120 months")
        merge(older, Bundle.from_json(selection(campaign, [key]).to_json()))
        assert older.calendar.age(older.get(CHARACTER, key).born, older.calendar.now) == 32


def test_erasing_a_house_spares_those_who_married_into_another(campaign):
    milestones.marry(campaign, "Anna", "Vale")
    recycle_bin.erase(campaign, [(HOUSE, "ford")])
    kin = families.kinship(campaign)
    assert set(kin.people) == {"Anna", "Vale"}
    (wife,) = kin.spouses(kin.people["Vale"])
    assert (wife.house, wife.standing) == ("vale", "wed")


def test_a_handouts_chronicle_has_no_disposition_and_no_secret_name(campaign):
    houses.edit(campaign, "vale", liege="ford")
    banner_houses.set_loyalty(campaign, "vale", 6)
    people.edit(campaign, "Dick", is_secret=True)
    estates.add(campaign, "ford", Holding(id=0, kind="other_heir", name="Dick"))
    estates.add(campaign, "ford", Holding(id=0, kind="tower"))
    told = charts.public_chronicle(campaign, houses.required(campaign, "ford"))
    assert [render(each.text) for each in told] == ["New holding: Tower"]


@pytest.mark.parametrize("is_secret", [False, True])
def test_the_players_see_no_arms_on_a_secret_relative(campaign, is_secret):
    people.give_sheet(campaign, "Dick")
    people.edit(campaign, "Dick", is_secret=is_secret)
    key = families.person(campaign, "Dick").character
    piece = Likenesses(campaign).as_known(
        Piece("a", "Dick", (0, 0), "north", "enemy"), key, is_masked=False
    )
    entrant = Entrant(id="a", name="Dick", character=key, sheet=campaign.get(CHARACTER, key).sheet)
    plate = standings.plate(campaign, entrant, is_public=True)
    assert (piece.arms is None, plate.arms is None) == (is_secret, is_secret)


def test_a_chronicle_is_read_without_those_of_other_houses(campaign, monkeypatch):
    milestones.marry(campaign, "Anna", "Vale")
    milestones.die(campaign, "Lord")
    campaign.close()
    with Campaign(campaign.path) as again:
        read_all = again.store.read_all
        monkeypatch.setattr(again.store, "read_all", lambda k: k is not ANNAL and read_all(k))
        assert [len(annals.entries(again, key)) for key in ("ford", "vale")] == [2, 1]


@pytest.mark.parametrize(("status", "is_broken"), [(3, False), (4, True)])
def test_an_heirs_status_is_below_the_heads(campaign, status, is_broken):
    people.edit(campaign, "Brana", status=status)
    house = houses.required(campaign, "ford")
    faults = estates.faults(campaign, house, accounts.books_of(campaign, house))
    assert ("heirs_status" in [each.code for each in faults]) == is_broken


@pytest.mark.parametrize(("left", "codes"), [(0, []), (5, ["needs"])])
def test_a_project_meets_no_requirement(left, codes):
    land = Holding(id=1, kind="plains"), Holding(id=2, kind="hall", domain=1, months=left)
    house, artisan = House(id="a", name="A", holdings=land), Holding(id=3, kind="artisan", domain=1)
    assert [code for code, _ in legality.broken_by(house, artisan, catalogue.standard())] == codes
