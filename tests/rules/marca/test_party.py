import pytest

from gmscreen.rules.dice import TypedDice
from gmscreen.rules.dice.sources import roll_faces
from gmscreen.text import UserError, render
from tests.rules.marca.cast import MARCA, monster, value

PARTY = MARCA.party
NEEDS = {
    "cleric": {"wisdom": 10},
    "elf": {"intelligence": 12, "dexterity": 13},
    "dwarf": {"constitution": 9},
    "fighter": {},
    "ranger": {"strength": 12, "dexterity": 9, "wisdom": 12},
    "paladin": {"strength": 12, "wisdom": 12, "charisma": 12},
    "halfling": {"dexterity": 9, "constitution": 9},
    "thief": {"dexterity": 10},
    "magic_user": {"intelligence": 12},
}
TANK, HEALER, DAMAGE = ("fighter", "tank"), ("cleric", "healer"), ("thief", "damage")


def test_a_score_is_four_dice_without_the_lowest():
    assert roll_faces(PARTY.score_dice(), [2, 6, 1, 5]).total == 13


@pytest.mark.parametrize("class_id", NEEDS)
def test_a_class_takes_exactly_its_required_scores(class_id):
    scores = {score.id: 3 for score in PARTY.scores()} | NEEDS[class_id]
    assert PARTY.class_objection(class_id, scores) is None
    for key, least in NEEDS[class_id].items():
        assert str(least) in render(PARTY.class_objection(class_id, scores | {key: least - 1}))


def test_fighters_and_paladins_tank_clerics_heal_and_anyone_deals_damage():
    special = {"fighter": ["tank"], "paladin": ["tank"], "cleric": ["healer"]}
    assert {each.id: [duty.id for duty in PARTY.duties(each.id)] for each in PARTY.classes()} == {
        class_id: [*special.get(class_id, []), "damage"] for class_id in NEEDS
    }


@pytest.mark.parametrize(
    ("members", "problems"),
    [
        ([TANK, DAMAGE], []),
        ([TANK, TANK, HEALER, HEALER, *[DAMAGE] * 5], []),
        ([HEALER, DAMAGE], ["Tanks: 0 (must be 1–2)"]),
        ([TANK] * 3 + [DAMAGE], ["Tanks: 3 (must be 1–2)"]),
        ([TANK, DAMAGE] + [HEALER] * 3, ["Healers: 3 (must be 0–2)"]),
        ([TANK, HEALER], ["Damage dealers: 0 (must be at least 1)"]),
        ([("dwarf", "tank"), DAMAGE], ["Tanks: 0 (must be 1–2)", "Tanks: only Fighter, Paladin"]),
    ],
)
def test_the_review_names_what_the_party_lacks_or_has_too_many_of(members, problems):
    assert [render(f.text) for f in PARTY.review(members) if not f.satisfied] == problems


@pytest.mark.parametrize(
    ("classes", "sides"),
    [("fighter dwarf ranger paladin", 8), ("cleric elf halfling", 6), ("thief magic_user", 4)],
)
def test_a_new_character_rolls_the_classs_hit_die_and_is_armed(classes, sides):
    for class_id in classes.split():
        sheet = PARTY.create(class_id, {"constitution": 13}, TypedDice([sides]))
        assert (sheet.level, value(sheet, "health")) == (1, sides + 1)
        assert sheet.weapons
        with pytest.raises(UserError):
            PARTY.create(class_id, {}, TypedDice([sides + 1]))


def test_an_impossible_score_is_refused():
    with pytest.raises(UserError, match="Strength"):
        PARTY.create("fighter", {"strength": 19}, TypedDice([4]))


def test_a_new_caster_has_a_spell_and_a_clerics_is_the_healing_one():
    made = {key: PARTY.create(key, {}, TypedDice([1])) for key in NEEDS}
    assert {key: (len(s.prepared), len(s.book)) for key, s in made.items() if s.prepared} == {
        "cleric": (1, 0),
        "magic_user": (1, 1),
        "elf": (1, 1),
    }
    assert made["cleric"].prepared == ("cure_light_wounds",)


def test_the_xp_of_the_slain_is_split_equally_and_the_remainder_shown():
    slain = [monster("2+1"), monster("1"), monster("9").overridden("xp", 12)]
    award = MARCA.advancement.award(slain, 4)
    assert award.each == 11
    assert render(award.explanation) == (
        "47 XP for 3 slain enemies, divided by 4: 11 each, with a remainder of 3."
    )


def test_with_no_players_or_no_slain_there_is_nothing_to_award():
    assert MARCA.advancement.award([monster()], 0).each == MARCA.advancement.award([], 3).each == 0
