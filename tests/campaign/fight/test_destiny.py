"""Destiny points, Glory and daily qualities, before and after the roll."""

import pytest

from gmscreen.campaign.characters import destiny, library, qualities, sheets
from gmscreen.campaign.core import settings
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.houses import annals
from gmscreen.campaign.nights import nights
from gmscreen.model.character import Character
from gmscreen.model.house import House
from gmscreen.model.records import CHARACTER, COMBATANT, HOUSE
from gmscreen.rules.chronicle.effects import CharacterQuality, Effect
from gmscreen.rules.chronicle.gear import weapon_table
from gmscreen.rules.chronicle.houses.estate import Holding
from gmscreen.rules.chronicle.settings import HOUSE_RULES
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.dice import TypedDice
from gmscreen.rules.dice.sources import DiceNeeded
from gmscreen.rules.real_dice import RealDice
from gmscreen.text import Bilingual, UserError, msg

ALYS = sheets.Subject(CHARACTER, "Alys")


def seat(game, alys=None, bran=None):
    """Alys strikes with 3D+1B for 4 a degree. Bran has defence 9 and Health 12."""
    hers = {
        "abilities": {"fighting": 3, "athletics": 3},
        "specialties": {"fighting": {"long_blades": 1}},
        "weapons": (weapon_table()["longsword"],),
        "destiny_points": 2,
    }
    his = {"abilities": {"agility": 5, "endurance": 4}, "destiny_points": 1}
    for name, fields in (("Alys", hers | (alys or {})), ("Bran", his | (bran or {}))):
        who = Character(
            id=name, name=name, sheet=ChronicleSheet(**fields), is_player=name == "Alys"
        )
        game.table.add_characters([(who, 1)])
    game.do("initiative Alys 20", "initiative Bran 10", "start")


def uses(game, name):
    return [use.id for use in destiny.uses(game.campaign, (COMBATANT, game[name].id)) if use.test]


@pytest.mark.parametrize(
    ("faces", "use", "health", "points", "left"),
    [
        ("3 3 2 1", "bonus dice 6", 8, 2, 1),  # 8 becomes 12
        ("3 3 2 1", "turn", 8, 2, 1),  # all four dice: 9
        ("5 4 4 1", "all", 4, 1, 1),  # 13 becomes 14, a second degree
        ("5 4 2 1", "five", 4, 1, 1),
        ("1 1 1 1", "succeed", 8, 1, 1),
    ],
)
def test_a_point_after_the_roll_works_the_blow_out_again(game, faces, use, health, points, left):
    seat(game)
    game.do(f"attack Bran dice {faces}")
    first = game.records
    game.do(f"destiny Alys {use}")
    sheet = game.campaign.get(*ALYS).sheet
    assert (game.health("Bran"), sheet.destiny_points, sheet.destiny_left) == (health, points, left)
    assert game["Alys"].sheet == sheet
    assert uses(game, "Alys") == []  # one point for each test
    game.do("undo")
    assert game.records == first
    assert "five" in uses(game, "Alys")


def test_the_working_names_the_point(game):
    seat(game)
    done = game.do("attack Bran dice 3 3 2 1", "destiny Alys bonus dice 6")
    assert done.events[0].lines() == ["Alys spends a destiny point: +1B. The result is now:"]
    working = done.events[1].lines()[1]
    assert "([3] [3] 2 1 [6]) = 12" in working
    assert "3D+2B (Long Blades +1B, destiny spent +1B)" in working


def test_a_point_before_the_roll_is_paid_in_the_same_step(game):
    seat(game)
    game.do("attack Bran destiny five dice 2 1 1 1")
    assert (game.health("Bran"), game["Alys"].sheet.destiny_points) == (8, 1)
    game.do("undo")
    assert (game.health("Bran"), game["Alys"].sheet.destiny_points) == (12, 2)


def test_a_spent_point_cancels_a_penalty_die(game):
    seat(game, {"flaws": {"fighting": 1}})
    game.do("attack Bran dice 4 4 4 1")
    assert game.health("Bran") == 12
    game.do("destiny Alys steady")
    assert game.health("Bran") == 8


@pytest.mark.parametrize("use", ["hinder", "foil"])
def test_the_victim_can_turn_the_blow_and_the_attacker_cancel_that(game, use):
    seat(game)
    game.do("attack Bran dice 4 4 4 1", f"destiny Bran {use}")
    assert (game.health("Bran"), game["Bran"].sheet.destiny_left) == (12, 0)
    game.do("destiny Alys cancel")
    assert game.health("Bran") == 8
    assert [game[name].sheet.destiny_left for name in ("Alys", "Bran")] == [1, 0]


def test_lucky_keeps_the_better_roll_once_a_day_and_glory_adds_a_die(game):
    seat(game, {"qualities": ("Afortunada",), "glory": 1})
    game.do("attack Bran dice 1 1 1 1", "use Alys lucky dice 4 4 4 1")
    assert game.health("Bran") == 8
    game.do("destiny Alys five")
    assert game.health("Bran") == 4
    game.do("attack Bran dice 1 1 1 1")
    assert "lucky" not in uses(game, "Alys")
    game.do("use Alys glory dice 6", "end", "wait 1 day")
    assert (game["Alys"].sheet.glory, game.campaign.get(*ALYS).sheet.used_today) == (0, ())


def test_real_dice_are_asked_for_the_added_die_alone(game):
    seat(game)
    game.do("attack Bran dice 3 3 2 1")
    before, step = game.records, game.campaign.undo_label
    use = destiny.uses(game.campaign, ALYS)[0]
    with pytest.raises(DiceNeeded) as needed:
        use.run(game.campaign, RealDice(("party",), (), 1))
    assert str(needed.value.expression) == "1D"
    assert (game.records, game.campaign.undo_label, game.campaign.redo_label) == (
        before,
        step,
        None,
    )


def test_a_typed_total_takes_a_new_total(game):
    seat(game)
    game.do("attack Bran total 8")
    with pytest.raises(UserError, match="typed as a total"):
        game.do("destiny Alys bonus")
    game.do("destiny Alys bonus total 14")
    assert game.health("Bran") == 4


def test_a_roll_from_the_sheet_of_someone_away_from_the_table(game):
    sheet = ChronicleSheet(
        abilities={"knowledge": 4},
        specialties={"knowledge": {"education": 2}},
        qualities=("Erudición (Heráldica)",),
        destiny_points=1,
    )
    library.add(game.campaign, [Character(id="Alys", name="Alys", sheet=sheet, is_player=True)])
    done = game.campaign.taping(
        lambda c, dice: sheets.roll_check(c, dice, ALYS, "knowledge:education", 21),
        TypedDice((6, 5, 3, 3, 2, 1)),
    )
    assert done.events[0].working[0].total == 17
    assert game.do("use Alys erudición").events[-1].working[0].total == 20
    assert "25 against 21, success" in game.do("destiny Alys five").events[-1].lines()[0]
    assert game.campaign.get(*ALYS).sheet.destiny_points == 0


def test_burning_a_point_escapes_death_or_clears_damage_but_not_wounds(game):
    seat(game, {"weapons": (weapon_table()["longsword"].evolve(vicious=True),)})
    game.do("attack Bran total 30")
    assert game.state("Bran") == "dead"
    game.do("destiny Bran escape")
    assert (game.state("Bran"), game["Bran"].sheet.destiny_points) == ("defeated", 0)
    game.do("undo", "undo", "attack Bran total 9", "act wound by Bran", "Bran -5")
    game.do("destiny Bran recover")
    assert (game.health("Bran"), game["Bran"].sheet.harm.marks) == (12, {"wounds": 1})


def test_an_extra_action_can_be_cancelled_by_a_foe(game):
    seat(game)
    game.do("act aim", "act aim", "destiny Alys action")
    assert not game.do("attack Bran total 1").warnings
    game.do("undo", "destiny Bran cancel")
    assert game.do("attack Bran total 1").warnings


def test_spent_points_return_with_the_story_and_burnt_ones_do_not(game):
    seat(game)
    game.do("destiny Alys detail", "destiny Alys twist")
    with pytest.raises(UserError, match="nothing to spend"):
        game.do("destiny Alys detail")
    game.do("story end")
    assert game["Alys"].sheet.destiny_left == 1
    game.do("undo")
    nights.end(Table(game.campaign), {}, ends_story=True)
    assert game.campaign.get(*ALYS).sheet.destiny_left == 1


def test_craven_is_overcome_by_will_and_anointed_is_daily(game):
    seat(game, {"drawbacks": ("Cobarde",), "qualities": ("Ungida",), "abilities": {"will": 3}})
    game.do("use Alys find_courage dice 6 6 6", "use Alys anointed")
    assert [each.id for each in game["Alys"].conditions] == ["emboldened", "anointed"]
    game.do("next", "next")
    assert [each.id for each in game["Alys"].conditions] == ["emboldened"]
    assert "anointed" not in [use.id for use in destiny.uses(game.campaign, ALYS)]


def test_the_catalogue_reaches_the_sheets_which_keep_it_when_they_leave(game):
    seat(game, {"qualities": ("Sangre de gigante", "Fast")})
    giant = CharacterQuality(
        id="giant",
        name=Bilingual.same("Sangre de gigante"),
        effects=(Effect(on="health", value=4),),
    )
    qualities.save(game.campaign, giant)
    fast = qualities.catalogue(game.campaign)["fast"]
    qualities.save(game.campaign, fast.evolve(effects=(Effect(on="movement", value=3),)))
    alone = ChronicleSheet.model_validate_json(game["Alys"].sheet.model_dump_json())
    assert (alone.value("health"), alone.value("movement")) == (10, 7)
    qualities.discard(game.campaign, "fast")
    qualities.discard(game.campaign, "giant")
    assert [game["Alys"].sheet.value(key) for key in ("health", "movement")] == [6, 5]
    library.add(game.campaign, [Character(id="guest", name="Guest", sheet=alone)])
    assert game.campaign.get(CHARACTER, "guest").sheet.value("health") == 10


def test_the_setting_makes_a_flaw_lower_derived_and_passive_values(game):
    seat(game, bran={"flaws": {"endurance": 1}})
    assert game.health("Bran") == 12
    settings.set_house_rule(game.campaign, HOUSE_RULES[1], True)
    assert (game.health("Bran"), game["Bran"].sheet.passive("endurance")) == (9, 12)
    settings.set_house_rule(game.campaign, HOUSE_RULES[1], False)
    assert game.health("Bran") == 12


def test_a_point_works_an_argument_out_again(game):
    seat(game, {"abilities": {"persuasion": 4}}, {"abilities": {"will": 4}})
    game.do("end", "intrigue", "act influence Bran by Alys technique charm dice 3 3 2 2")
    assert game["Bran"].sheet.composure_left == 12  # 10 against 6: 4 × 1 − 4
    game.do("destiny Alys five")
    assert game["Bran"].sheet.composure_left == 8


@pytest.mark.parametrize(("influence", "left"), [(23, 21), (21, None)])
def test_free_influence_buys_a_die_for_a_members_test_of_intrigue(game, influence, left):
    seat(game, {"abilities": {"fighting": 3, "persuasion": 3}})
    heir = Holding(id=1, kind="first_heir")  # which ties up 20
    house = House(
        id="h", name="H", resources={"influence": influence}, holdings=(heir,), members=("Alys",)
    )
    game.campaign.commit(msg("Edit"), {(HOUSE, "h"): house})
    game.do("attack Bran dice 1 1 1 1")
    assert "influence" not in uses(game, "Alys")
    game.do("intrigue", "initiative Alys 20", "initiative Bran 10", "start")
    game.do("act influence Bran technique convince dice 1 2 4")
    assert ("influence" in uses(game, "Alys")) == bool(left)
    assert "influence" not in uses(game, "Bran")
    if left:
        before = game.records
        done = game.do("destiny Alys influencia dice 6")
        assert "(1 [2] [4] [6])" in done.events[1].lines()[1]
        assert game.campaign.get(HOUSE, "h").resources == {"influence": left}
        assert [line.shift for line in annals.entries(game.campaign, "h")] == [{"influence": -2}]
        game.do("destiny Alys five")  # the test is worked out again, and paid for once
        assert game.campaign.get(HOUSE, "h").resources == {"influence": left}
        assert len(annals.entries(game.campaign, "h")) == 1
        game.do("undo", "undo")
        assert game.records == before
