"""Each benefit and drawback of a fight does what the rules say, and the odds know of it."""

from statistics import fmean, pstdev

import pytest

from gmscreen.rules.chronicle import recovery
from gmscreen.rules.chronicle.fight import defence, strokes
from gmscreen.rules.chronicle.intrigue import attempts
from gmscreen.rules.combat import Context, Request
from gmscreen.rules.dice import RandomDice
from gmscreen.rules.dice.verdict import success_told
from tests.rules.chronicle.intrigue.feast import Feast, alys, borros
from tests.rules.chronicle.people import GAME, duel, person
from tests.rules.sampling import IS_LONG, STANDARD_ERRORS, is_likely

RANKS = {"fighting": 4, "marksmanship": 4, "athletics": 3, "agility": 3, "endurance": 6}


def gifted(lines, *gear):
    specialties = {"athletics": {"strength": 2}, "agility": {"acrobatics": 2}}
    return person(*gear, specialties=specialties, **RANKS).evolve(qualities=tuple(lines))


def blow(lines, weapon, **options):
    table = duel(gifted(lines, weapon), person())
    return strokes.blows(table.fight, Request("Ana", "attack", "Bor", options=options))[0].stroke


@pytest.mark.parametrize(
    ("line", "weapon", "options", "dice", "damage", "traits"),
    [
        ("Accurate", "hunting_bow", {"cover": "some"}, "5D", 3, {}),
        ("Accurate", "hunting_bow", {}, "4D", 3, {}),
        ("Deadly Shot", "hunting_bow", {}, "4D", 3, {"vicious": True, "piercing": 1}),
        ("Deft Hands", "heavy_crossbow", {}, "4D", 5, {"reload_greater": 0, "reload_lesser": 1}),
        ("Deft Hands", "light_crossbow", {}, "4D", 4, {"reload_lesser": False}),
        ("Maestría con arma (Espada larga)", "longsword", {}, "4D", 5, {}),
        ("Weapon Mastery (Mace)", "longsword", {}, "4D", 4, {}),
        ("Improved Weapon Mastery (Longsword)", "longsword", {}, "4D", 6, {}),
        ("Weapon Savant", "bastard_sword", {}, "4D", 4, {}),
        ("Long Blade Fighter I", "longsword", {}, "4D+1", 4, {}),
        ("Short Blade Fighter I", "dagger", {}, "4D", 1, {"piercing": 1}),
        ("Bludgeon Fighter I", "mace", {}, "4D", 3, {"shattering": 1}),
        ("Brawler I", "fist", {}, "4D", 1, {"fast": True}),
        ("Brawler II", "fist", {}, "4D+3", 3, {"powerful": True}),
        ("Animal Cohort", "mace", {"use:animal_cohort": True}, "5D", 3, {}),
        ("Animal Cohort", "mace", {}, "4D", 3, {}),
        ("Pious", "mace", {"use:pious": True}, "5D", 3, {}),
        ("Lucky", "mace", {"use:lucky": True}, "4Dk", 3, {}),
        ("Craven", "mace", {}, "4D−1D", 3, {}),
        ("Maimed (arm)", "hunting_bow", {}, "4D−2D", 3, {}),
    ],
)
def test_a_quality_changes_an_attack(line, weapon, options, dice, damage, traits):
    stroke = blow([line], weapon, **options)
    assert (stroke.attempt.notation, stroke.base.total) == (dice, damage)
    assert {key: getattr(stroke.weapon, key) for key in traits} == traits


@pytest.mark.parametrize(
    ("line", "condition", "gains"),
    [
        ("Shield Mastery", "", (1, 1)),
        ("Sinister", "", (2, 0)),
        ("Anointed", "anointed", (5, 5)),
        ("Cohort", "cohort", (2, 2)),
        ("Acrobatic Defence", "acrobatic_defence", (4, 4)),
        ("Good cook", "unhindered", (2, 2)),
    ],
)
def test_a_quality_changes_the_number_to_hit_in_rounds_1_and_2(line, condition, gains):
    table, found = duel(person(), gifted([line], "mace", "shield", "hard_leather")), []
    if condition:
        table.condition("Bor", condition)
    for _ in gains:
        found.append(defence.opposition(table.fight, table["Bor"], Request("", "attack")).total)
        table.next(2)
    assert tuple(each - (3 + 3 + 2 - 2 + 2) for each in found) == gains


def test_what_could_apply_is_offered_beside_the_roll():
    sheet = gifted(["Pious", "Erudición (Historia)"], "mace").evolve(destiny_points=1, glory=1)
    table = duel(sheet, person())
    options = {"use:pious", "glory", "destiny"}
    assert {key for key in table.proposed("Ana", "attack", "Bor") if ":" in key} == {"use:pious"}
    assert options <= table.proposed("Ana", "attack", "Bor").keys()
    assert not options & table.proposed("Ana", "aim").keys()


@pytest.mark.parametrize(
    ("lines", "action", "options"),
    [
        (["Lucky", "Craven", "Brawler II"], "attack", {"use:lucky": True, "destiny": "bonus"}),
        (["Inept", "Water Dancer II"], "test", {"ability": "agility", "difficulty": 15}),
    ],
)
def test_the_odds_agree_with_resolutions(lines, action, options):
    foe = gifted(["Sinister", "Improved Armour Mastery"], "shield", "hard_leather")
    table = duel(gifted(lines), foe.with_rank("agility", 8).with_rank("endurance", 30))
    request = Request("Ana", action, "Bor" if action == "attack" else None, options=options)
    odds = GAME.odds.of(table.fight, request, table.rules)
    context = Context(GAME, RandomDice(table.chance), table.rules, table.chance)
    trials, successes, damages = 100_000 if IS_LONG else 1500, 0, []
    for _ in range(trials):
        outcome = GAME.actions.resolve(table.fight, request, context)
        successes += success_told(outcome.events[0].message)
        damages.append(outcome.fight.combatants["Bor"].sheet.harm.damage)
    assert 0.2 < odds.success < 0.9
    assert is_likely(successes, trials, odds.success)
    if action == "attack":
        error = pstdev(damages) / trials**0.5
        assert abs(fmean(damages) - odds.mean.value) <= STANDARD_ERRORS * error


@pytest.mark.parametrize(
    ("hers", "his", "action", "dice", "against"),
    [
        ("", "", "influence", "4D+1", 8),
        ("", "Respected", "influence", "4D−1D+1", 8),
        ("Bastard Born", "", "influence", "4D+1", 8),
        ("Mute", "", "influence", "4D−2D+1", 8),
        ("Craven", "", "influence", "4D−1D+1", 8),
        ("", "Sinister", "influence", "4D+1", 10),
        ("", "Mute", "read_target", "3D−2D", 8),
    ],
)
def test_a_quality_changes_an_intrigue(hers, his, action, dice, against):
    fight = Feast(alys(qualities=(hers,)), borros(qualities=(his,))).fight
    request = Request("Alys", action, "Borros", options={"technique": "taunt"})
    assert attempts.attempt(fight, request).notation == dice
    assert attempts.difficulty(fight, request).total == against


def test_a_bastard_is_hindered_only_with_their_betters():
    fight = Feast(his=borros(drawbacks=("Bastardo",))).fight
    request = Request("Borros", "influence", "Alys", options={"technique": "taunt"})
    assert attempts.attempt(fight, request).notation == "3D−1D−2"


def test_poor_health_hinders_recovery():
    table = duel(gifted(["Mala salud"]), person())
    assert recovery.mending_test(table.fight, Request("Ana", "mend_wound"))[1].notation == "6D−3"
