import re

import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from gmscreen.campaign.characters import sheets
from gmscreen.campaign.commands.verbs import run_command
from gmscreen.campaign.fight.table import Table
from gmscreen.drawing.pages.paper import Paper
from gmscreen.model.encounter import Encounter, Member
from gmscreen.rules.chronicle.mounts import mount_table
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import render
from tests.drawing.printouts.making import npc
from tests.drawing.printouts.reading import has_colour, text_of
from tests.rules.chronicle.people import scout


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_a_full_sheet_has_every_line_of_the_sheet_on_one_page(shop, system, language):
    shop.keep(character := npc(system.id, "epic"))
    (page,) = shop.print("npcs", "sheets", language=language, paper=Paper("letter", True))
    for value in system.sheets.at_a_glance(character.sheet):
        assert f"{value.value} {render(value.label, language)}" in page.body
    for section in system.sheets.sections(character.sheet):
        for row in section.rows:
            if any(field.id.startswith("mark:") for field in row.fields):
                continue  # these are boxes
            numbers = (str(field.value) for field in row.fields if field.kind == "number")
            parts = (render(row.label, language), *numbers, render(row.dice, language))
            assert re.search(".{0,60}".join(map(re.escape, parts)), page.body)
    for kind in system.sheets.gear_kinds():
        for item in character.sheet.gear(kind.slot):
            assert render(system.sheets.gear_summary(item), language) in page.body


@pytest.mark.parametrize(
    ("system", "values", "shown", "left_out"),
    [
        (
            "ryf",
            {"attributes": {"physique": 6, "dexterity": 7}, "skills": {"agility": 3}},
            ["24 Hit points 15 Defence", "Physique 6", "Dexterity 7: Agility 3 (+10)"],
            "Swimming",
        ),
        (
            "chronicle",
            {"abilities": {"endurance": 4}, "specialties": {"fighting": {"axes": 1}}},
            ["6 Combat defence", "6 Intrigue defence", "Fighting Axes 1B 2D", "Endurance 4D"],
            "Thievery",
        ),
        (
            "marca",
            {"class_id": "fighter", "scores": {"strength": 16}, "morale": 6},
            ["Class Fighter, Level 1", "Strength +2 ≤16", "Death ≥12", "Morale 6 (2d6)"],
            "Specials",
        ),
    ],
)
def test_a_card_has_what_is_needed_and_not_what_everyone_has(shop, system, values, shown, left_out):
    shop.keep(npc(system, sheet=SYSTEMS[system].sheet_type.model_validate(values)))
    text = text_of(shop.print("npcs"))
    for value in shown:
        assert value in text
    assert left_out not in text


@pytest.mark.parametrize("layout", ["cards", "sheets"])
def test_a_flaw_is_printed_as_the_dice_that_it_costs(shop, layout):
    values = {"abilities": {"knowledge": 4}, "flaws": {"marksmanship": 1}}
    shop.keep(npc("chronicle", sheet=SYSTEMS["chronicle"].sheet_type.model_validate(values)))
    assert "Defecto: Puntería −1D" in text_of(shop.print("npcs", layout, language="es"))


@pytest.mark.parametrize(
    ("values", "apart"),
    [
        ({"flaws": {"marksmanship": 1}}, "Marksmanship 2D−1D"),
        ({"flaws": {"agility": 1, "warfare": 1}}, "Warfare 2D−1D"),
        ({"drawbacks": ["Ignoble"]}, "Persuasion 2D−1D"),
    ],
)
def test_an_ability_that_rolls_unlike_all_the_others_is_named(shop, values, apart):
    shop.keep(npc("chronicle", sheet=SYSTEMS["chronicle"].sheet_type.model_validate(values)))
    text = text_of(shop.print("npcs"))
    assert apart in text
    assert re.search(r"All others 2D [A-Z]", text)


@pytest.mark.parametrize("layout", ["cards", "sheets"])
def test_a_rider_with_a_bow_has_boxes_for_all_that_a_scene_uses_up(shop, layout):
    sheet = scout().evolve(mounts=(mount_table()["courser"],), destiny_points=1)
    shop.keep(
        rider := npc(
            "chronicle", sheet=sheet.evolve(qualities=("Double Shot",)), born=-25 * 525_600
        )
    )
    text = text_of(shop.print("npcs", layout))
    assert re.search(
        "Health Injuries Wounds Composure (Frustration Fatigue )?Destiny Courser Longbow", text
    )
    assert re.search(r"Longbow.{0,60}5D\+2B", text)
    assert "Double Shot" in text
    assert "25 years old" in text
    assert "years old" not in text_of(
        shop.print("npcs", layout, [rider.id], handout=True, reveal=True)
    )


def test_cards_go_several_to_a_page_and_stay_whole(shop):
    systems = [*SYSTEMS] * 4
    shop.keep(*(npc(key, name=f"Name{n}x", notes=f"End{n}x") for n, key in enumerate(systems)))
    pages = shop.print("npcs")
    assert len(pages) <= len(systems) / 3
    for page in pages:
        assert re.findall(r"Name(\d+)x", page.body) == re.findall(r"End(\d+)x", page.body)


def test_a_giant_gets_boxes_that_stand_for_several_points(shop):
    shop.keep(npc(sheet=SYSTEMS["ryf"].sheets.quick({"physique": 100})))
    assert "Each box is 5 points." in text_of(shop.print("npcs"))


def test_a_portrait_is_printed_and_loses_its_colour_in_black_and_white(shop):
    shop.keep(character := npc())
    image, buffer = QImage(20, 20, QImage.Format.Format_RGB32), QBuffer()
    image.fill(0x22AA44)
    image.save(buffer, "PNG")
    sheets.set_portrait(shop.campaign, character, bytes(buffer.data().data()))
    assert shop.print("npcs", "sheets", black_and_white=True)[0].images == 1
    assert not has_colour(shop.path)
    sheets.set_portrait(shop.campaign, character, b"not a picture")
    assert shop.print("npcs", "sheets")[0].images == 0


def test_an_encounter_lists_its_enemies_and_puts_everyone_on_a_blank_grid(shop):
    guard = npc(name="Guard", sheet=SYSTEMS["ryf"].sheets.quick({"defence": 14, "attack": 9}))
    spy, hero = npc(name="Spy"), npc(name="Aldara", is_player=True)
    members = Member(character_id=guard.id, count=2), Member(character_id=spy.id, hidden=True)
    shop.keep(guard, spy, hero, Encounter(id="e", name="Toll", members=members))
    text = text_of(shop.print("encounters"))
    assert "Guard 2 14 0 Weapon +9 [Damage 2d6] 20" in text
    assert "Name 1 2 3 4 5 6 7 8 9 10 Aldara Guard 1 Guard 2 Spy" in text
    handout = text_of(shop.print("encounters", handout=True))
    assert "2 enemies" in handout
    assert "Spy" not in handout


def test_those_made_up_at_the_table_can_be_printed(shop):
    run_command(Table(shop.campaign), "add 2 Thug physique=5 defence=11")
    assert "Thug 2 RyF 20 Hit points 11 Defence" in text_of(shop.print("npcs"))
    assert "Thug 1 11 0" in text_of(shop.print("encounters"))
