import pytest

from gmscreen.rules.combat import Outcome
from gmscreen.rules.ryf import checks
from tests.rules.ryf.cast import die, duel, fighter, totals

TIES, ONES = "ryf.ties_succeed", "ryf.one_always_fails"


@pytest.mark.parametrize(
    ("points", "specialty", "wounded", "kept"),
    [
        (3, False, False, 5),
        (3, True, False, 8),
        (0, False, False, 2),
        (3, False, True, 2),
        (3, True, True, 5),
        (0, True, False, 5),
        (0, False, True, 2),
        (0, True, True, 2),
    ],
)
def test_shifts_add_up_to_choose_the_target_die(points, specialty, wounded, kept):
    table = duel(fighter(notice=points, specialties=("notice",) * specialty))
    table.damage("A", 15 if wounded else 14)
    table.act("A", "skill", faces=[8, 2, 5], skill="notice")
    assert totals(table) == [kept + 7 + points]


def test_a_specialty_explodes_on_any_ten_and_keeps_the_highest_again():
    table = duel(fighter(specialties=("notice",)))
    table.act("A", "skill", faces=[10, 5, 4, 2, 6, 9], skill="notice")
    assert totals(table) == [19 + 10]


@pytest.mark.parametrize(("skill", "bonus"), [("stealth", 10 - 3), ("brawn", 8), ("notice", 10)])
def test_armour_and_shield_hinder_only_dexterity_skills(skill, bonus):
    table = duel(fighter(armour="mail", shield="medium_shield"))
    table.act("A", "skill", faces=die(5), skill=skill)
    assert totals(table) == [5 + bonus]


def test_the_named_difficulties():
    assert [(number, name.es) for number, name in checks.difficulties()] == [
        (10, "Fácil"),
        (15, "Normal"),
        (18, "Moderada"),
        (20, "Difícil"),
        (25, "Muy difícil"),
        (30, "Casi imposible"),
    ]


@pytest.mark.parametrize(
    ("face", "difficulty", "rules", "result"),
    [
        (5, 15, [], "failure"),
        (6, 15, [], "success"),
        (5, 15, [TIES], "success"),
        (4, 15, [TIES], "failure"),
        (5, 5, [], "success"),
        (6, 5, [], "critical success"),
        (1, 10, [], "success"),
        (1, 0, [ONES], "failure"),
        (2, 10, [ONES], "success"),
    ],
)
def test_a_skill_roll_must_beat_its_difficulty(face, difficulty, rules, result):
    table = duel(rules=rules)
    table.act("A", "skill", faces=die(face), skill="notice", difficulty=difficulty)
    assert f"{face + 10} against {difficulty}, {result}\n" in table.report


def test_a_one_after_an_explosion_is_not_a_target_die_of_one():
    table = duel(rules=[ONES])
    table.act("A", "skill", faces=die(10) + die(1), skill="notice")
    assert "21 against 15, success" in table.report


@pytest.mark.parametrize(
    ("faces", "rules", "result"),
    [
        (die(6) + die(5), [], "16 to 15, success"),
        (die(4) + die(5), [], "14 to 15, failure"),
        (die(5) + die(5), [], "a tie changes nothing"),
        (die(5) + die(5), [TIES], "a tie changes nothing"),
        (die(10) + die(3) + die(2), [], "23 to 12, critical success"),
    ],
)
def test_an_opposed_roll_must_beat_the_rival(faces, rules, result):
    table = duel(rules=rules)
    table.act("A", "opposed", "B", faces, skill="stealth", against="notice")
    assert result in table.report


@pytest.mark.parametrize(
    ("face", "defence", "rules", "result"),
    [
        (3, 12, [], "success"),
        (2, 12, [], "failure"),
        (1, 10, [], "success"),
        (1, 10, [ONES], "failure"),
    ],
)
def test_an_attack_rolled_from_the_sheet_need_only_equal_the_defence(face, defence, rules, result):
    def from_the_sheet(fight, context):
        return Outcome(fight, (checks.roll_check("A", fighter(), "attack:0", defence, context),))

    table = duel(rules=rules)
    table.run(from_the_sheet, faces=die(face))
    assert f"against {defence}, {result}" in table.report


def test_skill_rolls_cost_no_action_and_need_no_turn():
    table = duel()
    table.act("B", "skill", faces=die(5))
    table.act("A", "skill", faces=die(5))
    assert (table.outcome.warnings, table.fight.tracker.spent) == ((), ())
