import pytest

from gmscreen.campaign.calendar import due
from gmscreen.campaign.characters import library
from gmscreen.campaign.core import lookup
from gmscreen.campaign.families import charts, milestones, people
from gmscreen.campaign.houses import annals, families, houses, new_houses
from gmscreen.campaign.relations import relations
from gmscreen.heraldry import read_blazon
from gmscreen.model.family import Family, Kinship
from gmscreen.model.family_tree import trees_of
from gmscreen.model.house import House
from gmscreen.model.records import CHARACTER, HOUSE, RELATIVE, SHIELD
from gmscreen.model.relative import Office, Relative
from gmscreen.model.shield import Shield
from gmscreen.rules.calendar.units import DAY
from gmscreen.text import UserError, msg, render

YEAR = 360 * DAY


def someone(name, age, *parents, house="ford", office="", **more):
    offices = (Office(house=house, title=office),) if office else ()
    gender = "feminine" if name.endswith("a") else "masculine"
    known = {"id": name, "name": name, "house": house, "gender": gender, "parents": parents}
    return Relative(born=-age * YEAR, offices=offices, **known | more)


FAMILY = (
    someone("Old", 80, died=-YEAR),
    someone("Lord", 55, "Old", office="head", spouses=("Wilma",), status=4),
    someone("Wilma", 50, standing="wed"),
    someone("Uncle", 50, "Old"),
    someone("Snow", 34, "Lord", standing="bastard"),
    someone("Snowlet", 10, "Snow"),
    someone("Anna", 32, "Lord", "Wilma"),
    someone("Bran", 30, "Lord", "Wilma", died=-YEAR),
    someone("Brana", 8, "Bran"),
    someone("Crow", 28, "Lord", "Wilma", is_barred=True),
    someone("Dick", 20, "Lord", "Wilma"),
    someone("Vale", 35, house="vale", office="head"),
)


def family(everyone=FAMILY, realm="north"):
    return Family(House(id="ford", name="House Ford", realm=realm), Kinship(everyone))


def names(found):
    return [each.name for each in found]


@pytest.fixture
def campaign(game):
    changes = {(RELATIVE, each.id): each for each in FAMILY}
    for key, blazon in (("ford", "Gules"), ("vale", "Or")):
        changes[SHIELD, key] = Shield(id=key, name=key, arms=read_blazon(blazon).arms)
        changes[HOUSE, key] = House(id=key, name=f"House {key.title()}", realm="north", shield=key)
    game.campaign.commit(msg("Edit"), changes)
    return game.campaign


def ford(campaign):
    return families.family_of(campaign, campaign.get(HOUSE, "ford"))


def chronicle(campaign, house="ford"):
    return [render(each.text) for each in annals.entries(campaign, house)]


@pytest.mark.parametrize(
    ("realm", "line"),
    [("north", ["Brana", "Dick", "Anna", "Uncle"]), ("dorne", ["Anna", "Brana", "Dick", "Uncle"])],
)
def test_sons_and_their_issue_come_first_but_in_dorne_and_no_bastard_inherits(realm, line):
    assert names(family(realm=realm).line) == line


def test_a_named_heir_goes_before_all_others(campaign):
    people.set_offices(campaign, "Snow", "ford", ["heredero", "Castellan"])
    assert names(ford(campaign).line)[:2] == ["Snow", "Brana"]
    people.set_offices(campaign, "Anna", "ford", ["heir"])
    assert campaign.get(RELATIVE, "Snow").titles_in("ford") == ("Castellan",)


def shown(branch):
    below = (key for u in branch.unions for child in u.children for key in shown(child))
    return [branch.person, *(u.partner for u in branch.unions if u.partner), *below]


def test_the_tree_has_everyone_once():
    (tree,) = trees_of(family())
    assert sorted(shown(tree)) == sorted(each.id for each in FAMILY if each.house == "ford")


def test_a_long_dynasty_and_an_imported_ring_of_parents_lose_nobody():
    dynasty = [someone(f"G{n}", 400 - 25 * n, f"G{n - 1}") for n in range(14)]
    ring = [someone("Egg", 5, "Hen", office="head"), someone("Hen", 6, "Egg")]
    trees = trees_of(whole := family(dynasty + ring))
    assert {key for tree in trees for key in shown(tree)} == {p.id for p in dynasty + ring}
    assert max(tree.generations for tree in trees) == 5
    assert names(whole.line) == ["Hen"]


def test_ages_follow_the_calendar_and_stop_at_death(game, campaign):
    game.do("wait 2 years")
    assert [charts.age_of(campaign, campaign.get(RELATIVE, k)) for k in ("Dick", "Bran")] == [
        22,
        29,
    ]
    people.set_age(campaign, "Dick", 40)
    people.set_years_dead(campaign, "Dick", 3)
    assert charts.age_of(campaign, campaign.get(RELATIVE, "Dick")) == 40
    assert chronicle(campaign) == []


def test_a_marriage_links_two_houses_and_impales_their_arms_in_one_step(game, campaign):
    before = game.records
    game.do("marry Anna, Vale, impaled")
    (relation,) = relations.between(campaign, (HOUSE, "ford"), (HOUSE, "vale"))
    assert relation.word == "kin"
    arms = charts.arms_of(campaign, campaign.get(RELATIVE, "Anna"))
    assert arms.field == read_blazon("Per pale or and gules").arms.field
    assert chronicle(campaign) == chronicle(campaign, "vale") == ["Anna marries Vale"]
    assert "Vale" in names(ford(campaign).kindred)
    game.do("undo")
    assert game.records == before


def test_custom_only_warns_of_a_marriage_but_the_dead_are_refused(campaign):
    done = milestones.marry(campaign, "Lord", "Brana")
    said = ["Lord has a living spouse.", "Brana is not of age yet.", "They are close kin."]
    assert list(map(render, done.warnings)) == said
    with pytest.raises(UserError, match="Bran is no longer alive"):
        milestones.marry(campaign, "Anna", "Bran")


def test_a_heads_death_offers_the_succession(game, campaign):
    game.do("dies Lord")
    assert [render(each.detail) for each in due.pending(campaign)] == ["Brana is first in line."]
    game.do("resolve")
    head = ford(campaign).holder("head")
    assert (head.name, head.status, due.pending(campaign)) == ("Brana", 4, [])
    assert names(ford(campaign).line) == ["Dick", "Anna", "Uncle"]
    assert chronicle(campaign) == ["Lord dies", "Brana succeeds as head of House Ford"]


def test_a_sheet_is_the_same_person_down_to_their_death(game, campaign):
    people.give_sheet(campaign, "Lord")
    character = campaign.get(CHARACTER, campaign.get(RELATIVE, "Lord").character)
    assert (character.name, character.born, character.is_unique) == ("Lord", -55 * YEAR, True)
    assert campaign.get(HOUSE, "ford").members == (character.id,)
    people.edit(campaign, "Lord", name="Rickard")
    slain = (renamed := campaign.get(CHARACTER, character.id)).sheet.harmed(dead=True)
    library.add(campaign, [renamed.evolve(sheet=slain)])
    assert (ford(campaign).late_head.name, chronicle(campaign)) == ("Rickard", ["Rickard dies"])
    people.set_years_dead(campaign, "Lord", None)
    assert not campaign.get(CHARACTER, character.id).is_dead


def test_a_member_is_in_the_household_until_they_are_given_a_place(game, campaign):
    hero = game.shelve("Hero")
    houses.enrol(campaign, "ford", [hero.id])
    (member,) = families.unplaced(campaign, ford(campaign))
    people.edit(campaign, member.id, name="Heron")
    people.set_parents(campaign, member.id, ["Uncle"])
    assert families.unplaced(campaign, ford(campaign)) == []
    assert names(ford(campaign).line)[-1] == campaign.get(CHARACTER, hero.id).name == "Heron"


def test_nobody_is_their_own_ancestor(campaign):
    with pytest.raises(UserError, match="their own ancestor"):
        people.set_parents(campaign, "Old", ["Brana"])


def test_added_people_suit_their_place_and_are_found_by_name(campaign):
    people.add(campaign, "ford", "baby", "newborn", "Lord")
    baby = campaign.get(RELATIVE, "baby")
    assert (baby.parents, charts.age_of(campaign, baby)) == (("Lord", "Wilma"), 0)
    assert baby.name.endswith(" Ford")
    assert [each.key for each in lookup.anything(campaign, baby.name, 5)] == ["baby"]
    with pytest.raises(UserError, match="has a family already"):
        new_houses.give_family(campaign, "ford")


def test_someone_parted_from_a_sheet_and_its_character_are_two_people(game, campaign):
    houses.enrol(campaign, "ford", [game.shelve("Hero").id])
    (member,) = families.unplaced(campaign, ford(campaign))
    people.set_character(campaign, member.id, "")
    (again,) = families.unplaced(campaign, ford(campaign))
    people.edit(campaign, again.id, name="Other")
    assert sorted(names(ford(campaign).household)) == ["Hero", "Other"]
