import random
from itertools import product

import pytest

from gmscreen.rules.chronicle.abilities import abilities
from gmscreen.rules.chronicle.army.reference import army_tables
from gmscreen.text import LANGUAGES, render
from tests.rules.chronicle.people import GAME, button, maester, person, scout

BANDS = {"filler": (10, 12), "secondary": (14, 16), "main": (18, 21), "epic": (23, 24)}
BEST_AT = {
    **dict.fromkeys(("guard", "knight", "bandit", "sellsword"), "fighting"),
    **dict.fromkeys(("noble", "merchant"), "persuasion"),
    "archer": "marksmanship",
    "scholar": "knowledge",
    "priest": "will",
    "thief": "thievery",
    "hunter": "survival",
    "peasant": "endurance",
}


def batch(tier, role, count=20):
    chance = random.Random(f"{tier} {role}")
    trained = (GAME.npcs.trained(tier, role, chance) for _ in range(count))
    return [GAME.npcs.equipped(sheet, tier, role, chance) for sheet in trained]


@pytest.mark.parametrize(("tier", "role"), list(product(BANDS, BEST_AT)))
def test_npcs_land_in_their_band_make_sense_and_vary(tier, role):
    sheets = batch(tier, role)
    for sheet in sheets:
        ranks = sorted(sheet.rank(key) for key in abilities() if key not in ("status", "language"))
        assert BANDS[tier][0] <= sum(ranks[-4:]) <= BANDS[tier][1]
        assert GAME.npcs.tier_of(sheet) == tier
        assert 3 <= sheet.rank(BEST_AT[role]) == ranks[-1] <= 7
        assert not any("−" in button(sheet, f"attack:{i}") for i in range(len(sheet.weapons)))
        for ability, known in sheet.specialties.items():
            assert known.keys() <= abilities()[ability].specialties.keys()
            assert max(known.values()) <= sheet.rank(ability)
        assert not (sheet.weapons[0].two_handed and sheet.weapons[-1].specialty == "shields")
        assert GAME.sheet_type.model_validate_json(sheet.model_dump_json()) == sheet
    assert len({frozenset(sheet.abilities.items()) for sheet in sheets}) >= 16


@pytest.mark.parametrize(("tier", "role"), list(product(BANDS, ("archer", "hunter"))))
def test_those_who_shoot_lead_with_a_bow_that_they_have_dice_for(tier, role):
    for sheet in batch(tier, role):
        assert sheet.weapons[0].specialty == "bows"
        assert sheet.bonus_dice("marksmanship", "bows") >= 1
        assert sheet.rank("marksmanship") >= 3


def test_any_role_equips_someone_untrained_and_changes_only_their_gear():
    for tier, role in product(BANDS, BEST_AT):
        sheet = GAME.npcs.equipped(maester(), tier, role, random.Random(1))
        assert not any(weapon.training for weapon in sheet.weapons)
        assert sheet.evolve(weapons=(), armour=(), mounts=()) == maester().evolve(
            weapons=(), armour=()
        )


def test_a_sheet_takes_the_nearest_tier():
    sheets = (person(status=7), maester(), scout(), person(will=9, agility=9, cunning=9))
    assert list(map(GAME.npcs.tier_of, sheets)) == ["filler", "secondary", "secondary", "epic"]


def test_experience_buys_specialty_dice_ranks_and_destiny():
    sheet = maester()
    costs = {p.id: p.cost for p in GAME.advancement.purchases(sheet)}
    wanted = (
        "specialty:knowledge:education",
        "rank:will",
        "rank:language:high_valyrian",
        "destiny",
    )
    assert [costs[key] for key in wanted] == [10, 30, 30, 50]
    for key in wanted:
        sheet = GAME.advancement.buy(sheet, key)
    assert (button(sheet, "knowledge:education"), button(sheet, "will")) == ("4D+3B", "4D")
    assert (sheet.languages, sheet.destiny_points) == ({"high_valyrian": 3}, 1)


def test_dice_beyond_the_rank_and_ranks_beyond_seven_are_objected_to():
    sheet = person(will=7, specialties={"agility": {"dodge": 2, "balance": 1}})
    objected = {p.id for p in GAME.advancement.purchases(sheet) if p.objection}
    assert objected == {"rank:will", "specialty:agility:dodge"}


def test_the_award_follows_the_strongest_foe_and_the_numbers():
    foes = [person(), scout(), person()]
    assert [GAME.advancement.award(foes, players).each for players in (3, 2)] == [2, 3]
    assert GAME.advancement.award([], 4).each == 0


def test_reference_tables_are_narrow_whole_and_in_both_languages():
    for table in GAME.reference.tables():
        assert table.rows
        assert len(table.columns) <= 3 or table in army_tables()
        for row, language in product(table.rows, LANGUAGES):
            cells = [render(cell, language) for cell in row.cells]
            assert len(cells) == len(table.columns)
            assert all(cell and "{" not in cell and len(cell) <= 110 for cell in cells)


def test_only_the_difficulties_in_the_source_are_marked_as_stated():
    rows = GAME.reference.tables()[0].rows
    assert [row.cells[1] for row in rows if row.source == "stated"] == ["0", "3", "9"]


def test_a_strong_horse_is_filler_and_a_beast_that_can_fight_is_more():
    horse = person(agility=4, athletics=5, awareness=3, endurance=6, fighting=3)
    assert GAME.npcs.tier_of(horse) == "filler"
    assert GAME.npcs.tier_of(horse.with_rank("fighting", 5)) == "main"
