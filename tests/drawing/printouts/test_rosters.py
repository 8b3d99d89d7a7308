import re

import pytest

from gmscreen.campaign.demo.contents import fill_demo
from gmscreen.campaign.houses import armies, houses
from gmscreen.drawing.pages.paper import Paper
from gmscreen.drawing.printouts.rosters import save_roster
from gmscreen.rules.chronicle.army.costs import Costs
from tests.drawing.printouts.making import LONG_NOTES, house, npc, shield, unit
from tests.drawing.printouts.reading import A4, LETTER, has_colour, read, text_of

GUARD = {"name": "Ford Guard", "types": ("infantry", "archers")}


def test_a_card_has_every_value_of_the_worked_example(shop):
    shop.keep(house(), unit(**GUARD, ranks={"endurance": 3, "marksmanship": 4}))
    card = text_of(shop.print("rosters")).partition("Unit cards")[2]
    for value in (
        "Ford Guard Trained · Infantry + Archers · 100 soldiers",
        "9 Discipline 4 Defence 3 Armour 9 Health 40 Movement",
        "Endurance 3",
        "Marksmanship 4",
        "All others 2",
        "Fighting: 2D, damage 3 (Athletics+1)",
        "Missiles: 4D, damage 4 (Agility+2), long range",
        "protection 3, defence −2, bulk 0",
        "6 + 0 + 3 = 9, Challenging",
        "5 + 4 + 3 = 12",
        "60 XP, 0 left",
    ):
        assert value in card


def test_the_table_and_budgets_add_up_in_spanish(shop):
    resources = {"power": 20, "wealth": 30, "population": 25}
    levies = unit(1, training="green", types=("peasant_levies",), count=3)
    shop.keep(house(motto="Aquí seguimos", resources=resources), unit(**GUARD), levies)
    text = text_of(shop.print("rosters", language="es"))
    for value in (
        "«Aquí seguimos»",
        "Poder 21 / 20 Exceso de 1",
        "Población 6 / 25 Sin gastar: 19",
        "Ford Guard Competente · Infantería + Arqueros 1 12 9 Moderada 4 3 6 3 / 4 40 12",
        "Total 4 21",
        "Reglas incumplidas",
    ):
        assert value in text


def test_a_roster_names_its_cost_table(shop):
    shop.keep(house(), unit(**GUARD))
    armies.set_costs(shop.campaign, costs := Costs(preset="published"))
    text = text_of(shop.print("rosters"))
    assert f"Cost table: {costs.name.en}" in text
    assert "3 + 4 + 3 = 10" in text


def test_a_card_has_a_box_to_tick_for_each_point_of_health_of_each_unit(shop):
    shop.keep(house(), unit(count=3, ranks={"endurance": 4}))
    (page,) = shop.print("rosters")
    squares = [area for area in page.paths if area.size == pytest.approx((3.4, 3.4), abs=0.3)]
    assert len(squares) == 3 * 12


@pytest.mark.parametrize("count", [0, 1, 40])
@pytest.mark.parametrize(
    ("paper", "size"),
    [(Paper("a4"), A4), (Paper("letter"), LETTER), (Paper("letter", True), LETTER[::-1])],
)
def test_no_page_is_blank_and_no_short_card_is_split(shop, count, paper, size):
    units = [unit(n, name=f"Band{n}x", notes=f"End{n}x") for n in range(count)]
    if units:
        units[count // 2] = units[count // 2].evolve(notes=LONG_NOTES)
    shop.keep(house(), *units)
    pages = shop.print("rosters", paper=paper)
    for number, page in enumerate(pages, 1):
        assert page.size == pytest.approx(size, abs=0.2)
        assert page.body
        assert page.text.startswith("Saga House Ford: roster")
        assert page.text.endswith(f"{number} / {len(pages)}")
        assert not page.images
        assert all(14 < line.left < line.right < size[0] - 14 for line in page.lines)
        for ending in re.findall(r"End(\d+)x", page.body):
            assert f"Band{ending}x" in page.body
    text = text_of(pages)
    assert all(text.count(f"Band{n}x") == 2 for n in range(count))
    assert " ".join(re.findall(r"word\d+", text)) == (LONG_NOTES if units else "")
    assert sum("word" in page.body for page in pages) >= 3 * bool(units)
    assert ("This house has no units." in text) == (not units)


def test_the_header_of_the_table_is_repeated(shop):
    shop.keep(house(), *(unit(n) for n in range(40)))
    tabled = [page for page in shop.print("rosters") if "Infantry 1 9 6 " in page.body]
    assert len(tabled) > 1
    assert all("Unit No. Power Discipline" in page.body for page in tabled)


def test_a_roster_is_saved_with_no_campaign_on_the_paper_of_the_locale(shop, monkeypatch):
    shop.keep(home := house(), unit(**GUARD))
    for locale, size in (("es_MX.UTF-8", LETTER), ("es_ES.UTF-8", A4), ("C", A4)):
        monkeypatch.setenv("LC_ALL", locale)
        save_roster(armies.roster_of(shop.campaign, home), shop.path, None)
        assert read(shop.path)[0].size == pytest.approx(size, abs=0.2)


def test_a_house_pack_has_all_that_the_house_has(shop):
    arms, member = shield(), npc("chronicle", name="Ser Oswin")
    home = house(shield=arms.id, members=(member.id,), realm="north", resources={"law": 33})
    shop.keep(arms, member, home, house(id="v", name="House Vale", liege="ford"), unit(**GUARD))
    (page,) = shop.print("houses", None, ["ford"], parts={"army"})
    for value in ("Gules, a chief or", "North", "33 Law", "House Vale Banner house", "Ser Oswin"):
        assert value in page.body
    assert GUARD["name"] in page.body
    pages = shop.print("houses", None, ["ford"], parts={"sheets", "arms", "cutouts", "tents"})
    assert GUARD["name"] not in pages[0].body
    chapters = ("House Ford", "Ser Oswin", "House Ford", "Shields to cut out", "Table tents")
    for page, chapter in zip(pages, chapters, strict=True):
        assert f"Saga {chapter}" in page.text


def test_the_players_house_prints_whole_and_a_rival_as_all_know_it(shop):
    fill_demo(shop.campaign)
    ids = {each.name: each.id for each in houses.houses(shop.campaign)}

    def printed(name, **setup):
        return " ".join(p.body for p in shop.print("houses", None, [ids[f"House {name}"]], **setup))

    own, secret = printed("Valdeluz", handout=True), "True parent: Ramiro Villacuervo"
    for value in ("A ferryman", "Marketplace", "Beltrán Ríos", "Sisebuto Barcas", "marries Elvira"):
        assert value in own
    assert secret not in own
    assert secret in printed("Valdeluz")
    shop.print("houses", None, [ids["House Villacuervo"]], black_and_white=True)
    assert not has_colour(shop.path)
    rival = printed("Villacuervo", handout=True)
    assert all(value in rival for value in ("Conquest", "1. Vermudo Villacuervo"))
    assert not any(value in rival for value in ("Cebrián", "Guilds", "Influence", "Pikes"))


def test_a_pack_does_not_end_with_one_unit_card_that_could_fit(shop):
    fill_demo(shop.campaign)
    crag = next(each for each in houses.houses(shop.campaign) if each.name == "House Peñafría")
    _, last = shop.print("houses", None, [crag.id], paper=Paper("a4"))
    assert last.body.count("Goatherds") == 2  # in the army's table, and on their card


def test_the_pack_of_a_bare_house_is_one_page(shop):
    shop.keep(house())
    assert [page.body for page in shop.print("houses")] == ["House Ford"]
