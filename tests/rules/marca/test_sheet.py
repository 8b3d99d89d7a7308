import pytest
from pydantic import ValidationError

from gmscreen.rules.dice import DiceError
from gmscreen.rules.marca.hit_dice import HitDice
from gmscreen.rules.marca.sheet import MarcaSheet
from gmscreen.text import UserError, render
from tests.rules.marca.cast import MARCA, derived, hero, monster, value, weapon

SAVES = ("death", "wands", "paralysis", "breath", "spells")
# The THAC0 at each level from 1, written out in full.
FIGHTING = [19, 19, 18, 17, 16, 15, 14, 14, 13, 12, 12, 11, 10, 9, 9]
PRAYING = [19, 19, 19, 18, 18, 17, 17, 17, 16, 16, 15, 14, 13, 13, 12, 12, 11, 11, 10, 10, 9, 9]
STUDYING = [19] * 3 + [18] * 4 + [17] * 3 + [16, 16, 15, 14, 14, 13, 13, 13, 12, 12, 11, 11, 11, 10]


def saves(sheet):
    return "/".join(str(value(sheet, f"save_{save}")) for save in SAVES)


def rows(sheet):
    return [row for section in MARCA.sheets.sections(sheet) for row in section.rows]


def test_score_modifiers_run_from_minus_three_to_plus_three():
    modifiers = [hero(strength=score).modifier("strength").value for score in range(3, 19)]
    assert modifiers == [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3]


@pytest.mark.parametrize(
    ("classes", "expected"),
    [
        (("fighter", "dwarf", "elf", "halfling", "ranger", "paladin"), FIGHTING),
        (("cleric", "thief"), PRAYING),
        (("magic_user",), [*STUDYING, 10]),
    ],
)
def test_thac0_follows_class_and_level(classes, expected):
    for class_id in classes:
        assert [value(hero(class_id, n + 1), "thac0") for n in range(len(expected))] == expected


def test_a_monsters_thac0_follows_its_hit_dice():
    expected = [19, 18, 17, 16, 15, 14, 13, 12, 12, 11, 11, 10, 10, 9, 9, 9]
    assert [value(monster(str(n)), "thac0") for n in range(1, 17)] == expected


@pytest.mark.parametrize(("dice", "thac0"), [("½", 19), ("1-1", 19), ("1+1", 18), ("9+3", 11)])
def test_hit_dice_with_a_plus_attack_as_the_next_number_up(dice, thac0):
    assert value(monster(dice), "thac0") == thac0


@pytest.mark.parametrize(
    ("class_id", "level", "expected"),
    [
        ("cleric", 4, "11/12/14/16/15"),
        ("cleric", 5, "9/10/12/14/12"),
        ("cleric", 17, "2/4/6/6/5"),
        ("elf", 1, "12/13/13/15/15"),
        ("elf", 10, "6/7/7/7/9"),
        ("dwarf", 7, "4/5/6/7/8"),
        ("halfling", 3, "8/9/10/13/12"),
        ("fighter", 9, "8/9/10/9/12"),
        ("fighter", 30, "3/3/4/4/6"),
        ("ranger", 4, "10/11/12/13/14"),
        ("paladin", 1, "12/13/14/15/16"),
        ("thief", 9, "10/11/9/12/10"),
        ("magic_user", 5, "13/13/13/16/14"),
        ("magic_user", 16, "7/5/6/8/6"),
    ],
)
def test_saves_follow_class_and_level(class_id, level, expected):
    assert saves(hero(class_id, level)) == expected


def test_a_monster_saves_as_a_fighter_of_its_hit_dice_unless_told_otherwise():
    assert saves(monster("4+1")) == "10/11/12/13/14"
    assert saves(monster("½")) == "12/13/14/15/16"
    assert saves(monster("2", saves_as="cleric", save_level=5)) == "9/10/12/14/12"


@pytest.mark.parametrize(
    ("dice", "specials", "xp"),
    [
        ("½", 1, 6),
        ("1-1", 0, 5),
        ("1", 2, 16),
        ("1+2", 0, 15),
        ("2-1", 0, 20),
        ("2+1", 0, 25),
        ("4+1", 2, 275),
        ("6+3", 1, 650),
        ("7+1", 0, 450),
        ("10+2", 1, 1600),
        ("16", 0, 1350),
        ("40", 1, 4500 + 2 * 19 * 250),
    ],
)
def test_xp_follows_hit_dice_and_specials(dice, specials, xp):
    assert value(monster(dice, specials=specials), "xp") == xp


def test_a_character_is_worth_the_xp_of_as_many_hit_dice_as_levels():
    assert value(hero("thief", 5), "xp") == 175


def test_armour_shield_and_dexterity_lower_the_armour_class():
    assert value(hero(), "armour_class") == 9
    assert value(hero(dexterity=4), "armour_class") == 11
    armour_class = derived(hero(gear=("chain_mail", "shield"), dexterity=16))["armour_class"]
    assert armour_class.value == 2
    assert render(armour_class.formula) == (
        "Chain mail 5 − Shield 1 − Dexterity 2 = 2 (ascending 17)"
    )


def test_a_monster_keeps_the_better_of_its_hide_and_its_armour():
    mail = hero(gear=("chain_mail",)).armour
    assert value(monster(natural_armour=7, armour=mail), "armour_class") == 5
    assert value(monster(natural_armour=2, armour=mail), "armour_class") == 2


def test_a_monster_ignores_the_scores_that_its_sheet_does_not_show():
    beast = MARCA.sheets.edit(hero(dexterity=18), "class_id", "monster")
    assert (value(beast, "armour_class"), value(beast, "movement")) == (9, 5)


def test_constitution_changes_each_hit_die_but_leaves_at_least_one():
    assert value(hero(level=3, constitution=16).evolve(hit_rolls=(8, 1, 4)), "health") == 19
    assert value(hero(level=3, constitution=3).evolve(hit_rolls=(8, 1, 4)), "health") == 5 + 1 + 1


@pytest.mark.parametrize(("dice", "health"), [("½", 3), ("1-1", 4), ("2+1", 10), ("3", 14)])
def test_hit_dice_not_rolled_count_as_their_average_rounded_up(dice, health):
    assert value(monster(dice), "health") == health


def test_a_new_level_keeps_the_dice_already_rolled():
    sheet = MARCA.sheets.edit(hero(), "hit_rolls", "8")
    assert value(MARCA.sheets.edit(sheet, "level", 3), "health") == 8 + 9


@pytest.mark.parametrize("faces", ["9", "0", "3, 4", "x"])
def test_hit_die_faces_must_be_possible(faces):
    with pytest.raises(DiceError):
        MARCA.sheets.edit(hero(), "hit_rolls", faces)


def test_characters_move_five_plus_dexterity():
    assert [value(hero(dexterity=n), "movement") for n in (3, 10, 13)] == [2, 5, 6]


def test_a_monsters_metres_are_halved_into_squares():
    in_metres = [monster(pace=n, pace_unit="metres") for n in (12, 9, 1)]
    assert [value(sheet, "movement") for sheet in (*in_metres, monster())] == [6, 4, 1, 5]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("1/2", "½"), (" 2 + 1 ", "2+1"), ("1−1", "1-1"), ("3D8+2", "3+2"), ("12", "12")],
)
def test_hit_dice_are_read_as_people_write_them(typed, shown):
    assert str(HitDice.read(typed)) == shown


@pytest.mark.parametrize("typed", ["", "0", "2+", "100", "2d7", "1 2", "many"])
def test_other_hit_dice_are_refused(typed):
    with pytest.raises(UserError, match="Hit dice"):
        HitDice.read(typed)


def test_a_broken_requirement_or_level_limit_is_pointed_out():
    labels = [render(row.label) for row in rows(hero("elf", 11, dexterity=13))]
    assert {"Needs INT 12", "Up to level 10"} <= set(labels)


@pytest.mark.parametrize("sheet", [hero("elf", 3), monster("2+1")], ids=["hero", "monster"])
def test_every_input_takes_its_own_value_and_each_of_its_choices(sheet):
    for field in (field for row in rows(sheet) for field in row.fields):
        for typed in (field.value, *(choice.id for choice in field.choices)):
            edited = MARCA.sheets.edit(sheet, field.id, field.checked(typed))
            shown = {f.id: f.value for row in rows(edited) for f in row.fields}
            assert shown[field.id] == typed
            assert MarcaSheet.model_validate_json(edited.model_dump_json()) == edited


def test_a_combatant_made_on_the_spot_is_a_monster_with_the_numbers_given():
    sheet = MARCA.sheets.quick({"hit_dice": "3+1", "armour_class": 4, "attacks": 2})
    keys = ("health", "armour_class", "thac0", "xp")
    assert [value(sheet, key) for key in keys] == [15, 4, 16, 50]
    assert sheet.weapons[0].attacks == 2
    assert value(MARCA.sheets.quick({"health": 22}), "health") == 22


@pytest.mark.parametrize("broken", [{"class_id": "bard"}, {"saves_as": "monster"}, {"level": 0}])
def test_a_stored_sheet_that_the_tables_cannot_serve_is_refused(broken):
    with pytest.raises(ValidationError):
        MarcaSheet.model_validate(broken)


def test_damage_takes_only_ordinary_dice():
    with pytest.raises(DiceError):
        weapon("Odd", "1o3d10")


def test_a_monsters_main_values_say_how_it_fights():
    sheet = monster("2+1", natural_armour=6, weapons=(weapon("Claw", "1d4", attacks=2),))
    assert [render(line, "en") for line in MARCA.sheets.highlights(sheet)] == [
        "Hit dice: 2+1",
        "Armour class: 6",
        "Movement: 5",
        "2 × Claw: 1d4",
    ]
