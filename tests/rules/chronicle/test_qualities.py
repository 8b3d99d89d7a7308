from collections import Counter
from random import Random

import pytest

from gmscreen.model.upgrades.format_2 import benefits
from gmscreen.rules.chronicle.abilities import abilities
from gmscreen.rules.chronicle.checks import attempt_of
from gmscreen.rules.chronicle.form import derived, edit
from gmscreen.rules.chronicle.gear import armour_table
from gmscreen.rules.chronicle.qualities import quality_named, read_line
from gmscreen.rules.chronicle.quality_words import recalled, warnings
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.dice import RandomDice, parse
from gmscreen.rules.dice.odds import distribution
from gmscreen.rules.dice.sources import TooFewFacesError, roll_faces
from gmscreen.text import render


@pytest.mark.parametrize(
    ("text", "english"),
    [
        ("DISPARO MORTIFERO", "Deadly Shot"),
        ("Erudición (venenos)", "Knowledge Focus"),
        ("Carismática: Seducir", "Charismatic"),
        ("armor mastery", "Armour Mastery"),
        ("Honor bound", "Honour-Bound"),
        ("Water Dancer", "Water Dancer I"),
        ("Danzarín del agua 2", "Water Dancer II"),
    ],
)
def test_a_quality_is_known_however_it_is_written(text, english):
    assert quality_named(text).name.en == english


def test_only_known_qualities_are_listed_and_each_once():
    sheet = ChronicleSheet(
        qualities=("Pericia (Arcos)", "Buen cocinero", "Expertise (Ride)", "Fast Talker"),
        drawbacks=("Mudo",),
        flaws={"will": 1},
    )
    assert [each.name.en for each in sheet.known_qualities()] == ["Expertise", "Mute", "Flaw"]


def test_drawbacks_are_kept_apart_from_benefits():
    sheet = edit(edit(ChronicleSheet(), "new_quality", "Lucky"), "new_quality", "Craven")
    sheet = edit(sheet, "new_drawback", "Snores")
    assert (sheet.qualities, sheet.drawbacks) == (("Lucky",), ("Craven", "Snores"))
    assert edit(sheet, "drawback:0", "").drawbacks == ("Snores",)


def sheet_with(*lines, **fields):
    """Every rank is 3, and every specialty that a quality reads has 2B."""
    specialties = {
        "endurance": {"resilience": 2},
        "will": {"dedication": 2},
        "fighting": {"fencing": 2},
        "knowledge": {"education": 2},
    }
    ranks = dict.fromkeys(abilities(), 3)
    return ChronicleSheet(abilities=ranks, specialties=specialties, qualities=lines, **fields)


@pytest.mark.parametrize(
    ("line", "taken"),
    [
        ("Pericia en arcos", ["expertise:marksmanship:bows"]),
        ("Expertise: Fighting - Long Blades", ["expertise:fighting:long_blades"]),
        ("Dotada (Brío y Combate c/c)", ["talented:athletics", "talented:fighting"]),
        ("Water Dancer I-III", ["water_dancer_3", "water_dancer_2", "water_dancer_1"]),
        ("Puños de acero I y II", ["brawler_2", "brawler_1"]),
        ("Long Blade Fighter III", ["long_blade_fighter_1"]),
        ("Armour Mastery (Improved)", ["improved_armour_mastery", "armour_mastery"]),
        ("Mutilado (mano derecha)", ["maimed:arm"]),
        ("Tough: +2 Health", ["tough"]),
        ("Heir to the Throne of Lies", []),
    ],
)
def test_subjects_and_grades_are_read_as_people_type_them(line, taken):
    assert [each.id for each in read_line(line)] == taken


@pytest.mark.parametrize(
    ("line", "check", "dice"),
    [
        ("Expertise (Ride)", "animal_handling:ride", "4D"),
        ("Expertise (Ride)", "animal_handling:train", "3D"),
        ("Talented (Cunning)", "cunning", "3D+1"),
        ("Water Dancer I", "awareness", "3D+3"),
        ("Water Dancer II", "agility", "3D+3"),
        ("Anointed", "status", "3D+2"),
        ("Head of House", "status", "3D+2"),
        ("Heir", "status", "3D+1"),
        ("Maester", "will", "3D+3"),
        ("Blood of the First Men", "endurance", "3D+2"),
        ("Charismatic (Charm)", "persuasion:charm", "3D+2"),
        ("Flaw (Will)", "will", "3D−1D"),
        ("Dwarf", "persuasion:seduce", "3D−1D"),
        ("Eunuch", "persuasion", "3D−1D"),
        ("Maimed (leg)", "athletics", "3D−1D"),
        ("Maimed (arm)", "persuasion", "3Dr6"),
        ("Ignoble", "status", "3D−1D"),
        ("Reviled", "status", "3D−1D"),
        ("Outcast", "status", "3D−2D"),
        ("Supreme Arrogance", "awareness", "3D−3"),
        ("Marked", "persuasion", "3Dr6"),
        ("Honour-Bound", "deception", "3Dr6"),
        ("Inept", "agility", "3Dr6"),
        ("Forgetful", "cunning", "3Dr6"),
    ],
)
def test_a_quality_changes_a_test_by_name(line, check, dice):
    attempt = attempt_of(sheet_with(line), check)
    assert attempt.notation == dice
    working = attempt.working(RandomDice(Random(1)).roll(attempt.expression)).text()
    assert (line.split(" (")[0] in working) == (dice != "3D")


@pytest.mark.parametrize(
    ("line", "armour", "changed"),
    [
        ("Tough", "", {"health": 2}),
        ("Blood of the First Men", "", {"health": 2}),
        ("Childhood Disease", "", {"health": -2}),
        ("Stubborn", "", {"composure": 2}),
        ("Fast", "", {"movement": 1, "sprint": 9}),
        ("Crippled", "", {"movement": -2, "sprint": -8}),
        ("Dwarf", "", {"movement": -1, "sprint": -4}),
        ("Maimed (leg)", "", {"movement": -2, "sprint": -8}),
        ("Blood of the Rhoyne", "", {"combat_defence": 2, "guarded_defence": 2}),
        ("Water Dancer III", "", {"combat_defence": 2, "guarded_defence": 2}),
        ("Water Dancer III", "mail", {}),
        ("Armour Mastery", "", {}),
        ("Armour Mastery", "mail", {"protection": 1, "movement": 1, "sprint": 5}),
        (
            "Improved Armour Mastery",
            "hard_leather",
            {"protection": 2, "combat_defence": 1, "guarded_defence": 1},
        ),
    ],
)
def test_a_quality_changes_derived_values(line, armour, changed):
    worn = (armour_table()[armour],) if armour else ()
    plain, gifted = (derived(sheet_with(*lines, armour=worn)) for lines in ((), (line,)))
    pairs = zip(plain, gifted, strict=True)
    assert {a.id: b.value - a.value for a, b in pairs if a.value != b.value} == changed


def test_worked_example_3_knowledge_focus_turns_bonus_dice_into_test_dice():
    attempt = attempt_of(
        sheet_with("Erudición (Heráldica)").with_rank("knowledge", 4), "knowledge:education"
    )
    focused = attempt.taking(*attempt.offered)
    totals = [roll_faces(a.expression, (6, 5, 3, 3, 2, 1)).total for a in (attempt, focused)]
    assert (focused.notation, totals) == ("6D", [17, 20])


@pytest.mark.parametrize("notation", ["1Dr6+1B+1B!", "2Dk", "1Dr6k", "2D+2B+1B!-1D"])
def test_the_odds_of_rerolls_are_those_of_every_way_the_dice_can_fall(notation):
    expression = parse(notation)
    assert str(expression) == notation
    chances, waiting = Counter(), [()]
    while waiting:
        faces = waiting.pop()
        try:
            chances[roll_faces(expression, faces).total] += 6.0 ** -len(faces)
        except TooFewFacesError:
            waiting += [(*faces, face) for face in range(1, 7)]
    assert {t: c for t, c in distribution(expression).items() if c} == pytest.approx(chances)


def test_unmet_needs_are_warnings_and_other_text_is_recalled():
    sheet = sheet_with("Double Shot", "Good cook", "Master of Ravens", "Stubborn")
    amiss = [render(each) for line in sheet.qualities for each in warnings(sheet, line)]
    assert amiss == ["Needs Marksmanship 5, Bows 3B"]
    assert recalled(sheet, "fighting") == ["Good cook"]
    assert "in secret" in render(recalled(sheet, "animal_handling")[1])


def test_a_subject_is_picked_on_the_sheet():
    sheet = edit(ChronicleSheet(), "pick_quality", "expertise")
    sheet = edit(sheet, "subject:quality:0", "marksmanship:bows")
    assert sheet.qualities == ("Expertise (Bows)",)


def test_gear_of_format_1_that_counted_a_benefit_keeps_its_value():
    mail = armour_table()["mail"]
    for rating in (5, 6):  # as the GM picked it, and as a block printed it
        old = sheet_with("Maestría con armaduras", armour=(mail.evolve(rating=rating),))
        (new,) = benefits.convert(("character", ""), {"sheet": old.model_dump()}, None).values()
        assert ChronicleSheet.model_validate(new["sheet"]).value("protection") == 6
