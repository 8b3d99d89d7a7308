import json
import random
from collections import Counter

import pytest

from gmscreen.__main__ import main
from gmscreen.campaign.demo.contents import fill_demo
from gmscreen.campaign.houses import accounts, armies, families, houses, new_houses
from gmscreen.campaign.houses.whole_houses import Founder
from gmscreen.heraldry import tincture_warnings
from gmscreen.model.calendar import Calendar
from gmscreen.model.house import House
from gmscreen.model.records import RELATION, Settings
from gmscreen.rules.calendar.units import DAY
from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.chronicle.houses import creation, legality
from tests.rules.sampling import IS_LONG

LIEGES = 334 if IS_LONG else 8
YEAR = 360 * DAY
# The head's highest Status, by tens of Influence.
STATUS = (2, 2, 3, 4, 4, 5, 6, 7, 8)


def broken_rules(campaign, house):
    found = legality.faults(house, accounts.books_of(campaign, house))
    return [each.code for each in (*found, *armies.roster_of(campaign, house).army.faults)]


def check_family(family):
    kin, head = family.kin, family.holder("head")
    assert head.status <= STATUS[min((family.house.resources["influence"] + 9) // 10, 8)]
    assert family.heir in kin.children(head) or head in kin.parents(kin.parents(family.heir)[0])
    assert kin.parents(head)
    assert family.holder("steward")
    assert len({each.name for each in family.people}) == len(family.people)
    for person in family.people:
        assert 0 <= (person.died or 0) - person.born < 90 * YEAR
        for parent in kin.parents(person):
            oldest = 43 if parent.gender == "feminine" else 60
            assert 16 * YEAR <= person.born - parent.born <= oldest * YEAR
            assert parent.died is None or person.born <= parent.died
        assert sum(not each.is_dead for each in kin.spouses(person)) <= 1


def test_generated_houses_break_no_rule_and_banner_houses_are_weaker(game):
    campaign = game.campaign
    campaign.chance.seed(7)
    for _ in range(LIEGES // 2):
        new_houses.settle(campaign, list(new_houses.region(campaign, "", 2, 2)))
    everyone = houses.houses(campaign)
    assert len({each.name for each in everyone}) == len(everyone) == 3 * LIEGES
    for house in everyone:
        assert broken_rules(campaign, house) == []
        assert house.resources == creation.starting_resources(house.history)
        assert not tincture_warnings(houses.arms_of(campaign, house))
        check_family(families.family_of(campaign, house))
        if liege := houses.liege_of(campaign, house):
            assert house.realm == liege.realm
            assert house.history.founding == min(liege.history.founding + 1, 6)
            assert sum(house.resources.values()) < sum(liege.resources.values())
            assert all(house.resources[k] < liege.resources[k] for k in ("influence", "power"))
    words = Counter(each.word for each in campaign.all(RELATION).values())
    assert words["rival"] == LIEGES // 2 + LIEGES
    assert words["kin"] > LIEGES / 2


def test_the_banner_house_of_the_poorest_liege_is_poorer():
    resources = dict.fromkeys(tables.resources(), 3)
    liege = House(id="l", name="Poor", realm="north", resources=resources)
    made = Founder(random.Random(1), Calendar(), Settings()).house("b", liege=liege)
    assert max(made.house.resources.values()) < 3


def test_names_do_not_run_out():
    founder = Founder(random.Random(1), Calendar(), Settings())
    assert len({founder.name("dorne") for _ in range(600)}) == 600


def test_the_demos_houses_break_no_rule(game):
    fill_demo(game.campaign)
    for house in houses.houses(game.campaign):
        assert broken_rules(game.campaign, house) == []


def test_house_new_gives_the_same_whole_houses_for_a_seed(capsys):
    command = ["house", "new", "--realm", "Dorne", "--banners", "3", "--json", "--seed", "3"]
    runs = [(main(command), json.loads(capsys.readouterr().out)) for _ in range(2)]
    assert runs[0] == runs[1]
    status, (house,) = runs[0]
    assert status == 0
    assert [each["realm"] for each in (house, *house["banners"])] == ["dorne"] * 4
    units = sum(each["power"] * each["count"] for each in house["units"])
    assert house["invested"]["power"] == units + 20 + 10 + 5 <= house["resources"]["power"]
    lands = sum(each["cost"] for each in house["holdings"] if each["resource"] == "lands")
    assert house["invested"]["lands"] == lands


@pytest.mark.parametrize("flags", [("--realm", "Mordor"), ("--banners", "-1"), ("--count", "0")])
def test_house_new_names_a_bad_flag(capsys, flags):
    assert main(["house", "new", *flags]) == 2
    assert flags[0] in capsys.readouterr().err
