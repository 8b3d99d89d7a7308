"""The tables of a house's history, holdings, fortune and wars, against the rules' own figures."""

import random
from collections import Counter
from itertools import product

import pytest

from gmscreen.rules.chronicle.army.costs import Costs
from gmscreen.rules.chronicle.houses import (
    actions,
    bands,
    creation,
    fortune,
    holdings,
    legality,
    war,
)
from gmscreen.rules.chronicle.houses.catalogue import standard
from gmscreen.rules.chronicle.houses.estate import Episode, Estate, History, Holding
from gmscreen.rules.chronicle.houses.fortune import Steward
from gmscreen.rules.chronicle.settings import STEEP_STATUS
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.dice import TypedDice

BOOKS = holdings.Books(standard(), Costs())
RESOURCES = ("defence", "influence", "lands", "law", "population", "power", "wealth")


def estate(*kinds, realm="north", **totals):
    """Each terrain begins a domain, in which what follows it stands."""
    house, domain = Estate(realm=realm, resources=dict.fromkeys(RESOURCES, 100) | totals), 0
    for kind in kinds:
        is_a_domain = standard()[kind].group == "terrain"
        house = holdings.added(house, Holding(id=0, kind=kind, domain=0 if is_a_domain else domain))
        domain = house.holdings[-1].id if is_a_domain else domain
    return house


@pytest.mark.parametrize(
    ("total", "status", "steeper", "law", "population"),
    [
        (0, 2, 2, -20, -10),
        (10, 2, 2, -10, -5),
        (11, 3, 3, -5, 0),
        (40, 4, 5, -1, 3),
        (70, 7, 8, 2, -5),
        (300, 8, 8, 5, -10),
    ],
)
def test_the_bands(total, status, steeper, law, population):
    assert bands.maximum_status(total) == status
    assert bands.maximum_status(total, frozenset([STEEP_STATUS])) == steeper
    assert [bands.fortune_modifier(k, total) for k in ("law", "population")] == [law, population]


def test_madness_is_six_less_2d6_to_each_resource():
    episode, _ = creation.roll_episode(
        TypedDice([1, 2, 3, 1, 1, 6, 6, *[3] * 10]), random.Random(0)
    )
    assert list(episode.shift.values()) == [4, -6, 0, 0, 0, 0, 0]


def test_a_resource_becomes_zero_only_at_the_end_of_the_history():
    episodes = Episode(event="doom", shift={"law": -9}), Episode(event="glory", shift={"law": 6})
    assert creation.starting_resources(History(scores={"law": 5}, episodes=episodes))["law"] == 2


@pytest.mark.parametrize(
    ("kinds", "codes"),
    [
        (("hills", "large_town", "castle", "sept", "artisan"), []),
        (("hills", "mine", "mine"), []),
        (("plains", "mine"), ["needs"]),
        (("hills", "small_town", "plains", "marketplace"), ["needs"]),
        (("plains", "tower", "hamlet", "sept"), ["needs"]),
        (("hills", "mine", "mine", "mine"), ["crowded"]),
        (("hills", "maester", "plains", "maester"), ["repeated"]),
        (
            ("hills", "light_woods", "dense_woods", "hamlet", "small_town", "road", "road"),
            ["twice"] * 3,
        ),
        (("river",), ["no_domain"]),
        (("first_heir", "second_heir", "second_heir", "first_heir"), ["heir"]),
        (("superior_castle", "superior_castle", "tower"), ["over_defence"]),
    ],
)
def test_the_rules_that_holdings_break(kinds, codes):
    assert [fault.code for fault in legality.faults(estate(*kinds), BOOKS)] == codes


def test_a_holding_outside_its_realms_or_above_its_influence_is_a_fault():
    house = estate("wetlands", "grassland", "godswood", "maester", realm="dorne", influence=19)
    assert [f.code for f in legality.faults(house, BOOKS)] == ["realm"] * 3 + ["influence"]


def test_an_enlargement_costs_the_difference_while_the_old_stronghold_serves():
    house = estate("hills", "hall")
    larger = Holding(id=0, kind="castle", domain=1, replaces=2)
    house, _ = actions.begun(house, larger, standard(), TypedDice([1] * 10))
    assert house.holdings[-1].months == 96 - 60 + 10
    for _ in range(46):
        assert holdings.seat(house, standard()).kind == "hall"
        assert holdings.invested(house, BOOKS)["defence"] == 40
        house, _ = actions.advanced(house)
    assert [each.kind for each in house.holdings] == ["hills", "castle"]
    assert holdings.invested(house, BOOKS)["defence"] == 40


def test_the_odds_of_a_fortune_match_every_way_that_the_dice_can_fall():
    results = {"disaster": (5,), "curse": (3, 9, 16, 19, 23, 29), "decline": (4, 7, 10, 13, 17)}
    results |= {"blessing": (14, 18, 20, 26, 27, 30, 35), "boon": (12, 28, 36)}
    ways = Counter()
    for *test, one, two in product(range(1, 7), repeat=6):
        # Status 2 and a banner house keep three dice of four. Law 15, Population 35, a godswood.
        total = sum(sorted(test)[1:]) - 5 + 3 + one + two - 6
        named = (key for key, totals in results.items() if total in totals)
        ways["disaster" if total <= 2 else next(named, "growth")] += 1 / 6**6
    house, books = estate("hills", "godswood", law=15, population=35), BOOKS._replace(banners=1)
    odds = fortune.fortune_roll(house, books, Steward.of_ranks("Tom", 2, 1)).odds()
    assert odds == pytest.approx(dict(ways))


def test_a_head_for_numbers_adds_cunning_and_a_port_makes_the_market_roll():
    ranks = {"status": 3, "cunning": 4}
    steward = Steward.of_sheet(
        "Ana", ChronicleSheet(abilities=ranks, qualities=("Head for Numbers",))
    )
    house = estate("plains", "coast", "small_town", "port", "marketplace", law=45, population=15)
    assert (
        fortune.fortune_roll(house, BOOKS, steward).roll(TypedDice([2, 2, 2]))[-1].total
        == 6 + 4 + 5
    )
    growth = fortune.results()["growth"]
    shift, _ = fortune.effect(house, BOOKS, growth, ["wealth"], TypedDice([5]), steward.wealth)
    assert shift == {"wealth": 1 + 1 + 5}


def test_a_kept_domain_changes_hands_with_its_points():
    loser, victor = estate("hills", "hamlet", "tower", "mine", "plains"), estate("plains")
    dice = TypedDice([2, 3, 4, 5, 6, 6, 3])
    after = war.after_battle(loser, victor, BOOKS, war.Spoils(1), dice, (7, 4))
    assert list(after.loser.resources.values()) == [90, 100, 83, 98, 96, 93, 100 - 12 - 10]
    assert list(after.victor.resources.values()) == [110, 100, 117, 97, 104, 96, 100 + 2 + 10]
    assert [each.kind for each in after.loser.holdings] == ["plains"]
    assert [each.domain for each in after.victor.holdings] == [0, 0, 2, 2, 2]


def test_a_razed_stronghold_is_nobodys_and_a_battle_for_no_domain_costs_only_law():
    loser, victor = estate("hills", "tower"), estate()
    razed = war.Spoils(1, stronghold_stands=False)
    after = war.after_battle(loser, victor, BOOKS, razed, TypedDice([1] * 7))
    assert (after.loser.resources["defence"], after.victor.resources["defence"]) == (90, 100)
    after = war.after_battle(loser, victor, BOOKS, war.Spoils(), TypedDice([4]))
    assert (after.loser, after.victor) == (estate("hills", "tower", law=96), victor)
