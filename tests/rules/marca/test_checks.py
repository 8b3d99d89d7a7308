import pytest

from gmscreen.text import render
from tests.rules.marca.cast import check, hero


def succeeding(sheet, check_id, sides, **options):
    faces = range(1, sides + 1)
    return [face for face in faces if check(sheet, check_id, face, **options).tone == "good"]


@pytest.mark.parametrize(
    ("class_id", "doors", "traps"),
    [("fighter", [1], [1]), ("elf", [1, 2], [1]), ("dwarf", [1], [1, 2])],
)
def test_elves_find_doors_and_dwarves_traps_twice_as_often(class_id, doors, traps):
    assert succeeding(hero(class_id), "secret_doors", 6) == doors
    assert succeeding(hero(class_id), "traps", 6) == traps


def test_thieves_find_traps_by_a_percentage_that_grows_with_their_level():
    chances = [len(succeeding(hero("thief", level), "traps", 100)) for level in range(1, 10)]
    assert chances == [14, 17, 20, 23, 33, 43, 53, 63, 73]


def test_a_fixed_chance_or_save_is_the_one_rolled_against():
    sheet = hero().overridden("secret_doors", 3).overridden("save_wands", 19)
    assert succeeding(sheet, "secret_doors", 6) == [1, 2, 3]
    assert succeeding(sheet, "save_wands", 20) == [19, 20]


def test_a_score_check_rolls_the_score_or_under():
    assert succeeding(hero(wisdom=4), "wisdom", 20) == [1, 2, 3, 4]


def test_an_attack_from_the_sheet_says_which_armour_class_it_hits():
    event = check(hero(gear=("mace",), strength=13), "attack:0", 13)
    assert render(event.message) == "A, Mace: 14 · hits AC 5 [14] or worse"


def test_an_attack_from_the_sheet_takes_the_difficulty_as_an_armour_class():
    assert succeeding(hero(gear=("mace",)), "attack:0", 20, difficulty=1) == [18, 19, 20]
    assert succeeding(hero(gear=("mace",)), "attack:0", 20, difficulty=-5) == [20]


def test_damage_from_the_sheet_is_at_least_one():
    event = check(hero(gear=("mace",), strength=3), "damage:0", 2)
    assert render(event.message) == "A, Mace, damage: 1"
