"""Creation by age, and what age and birth do to a generated NPC."""

import random
from itertools import product

import pytest

from gmscreen.rules.chronicle.making import budgets
from gmscreen.rules.chronicle.making.ages import age_at, age_rolled
from gmscreen.rules.chronicle.making.draft import Draft
from gmscreen.rules.chronicle.making.steps import STEPS, edit
from gmscreen.rules.chronicle.qualities import quality_named
from gmscreen.rules.npcs import Person, generate, roles_in
from gmscreen.text import render
from tests.rules.chronicle.people import GAME, maester, person, scout


def spent(draft):
    return [(each.spent, each.available) for each in budgets.budgets(draft)]


def warnings(draft, step):
    return [render(text) for each in STEPS if each.id == step for text in each.warnings(draft)]


def edited(draft, *edits):
    for field_id, value in edits:
        draft = edit(draft, field_id, value)
    return draft


def npcs(tier, role, count=10, **wanted):
    return generate(GAME, tier, role, count, random.Random(1), wanted=Person(**wanted))


def test_the_sources_scout_is_middle_aged():
    sheet = scout().evolve(qualities=("Accurate", "Double Shot"))
    sheet = sheet.with_specialty("stealth", "sneak", 2).with_specialty("survival", "track", 1)
    draft = Draft(years=40, sheet=sheet)
    assert spent(draft)[:4] == [(240, 240), (100, 100), (2, 3), (2, 3)]
    assert budgets.finished(draft).destiny_points == 1
    assert not any(warnings(draft, step) for step in ("abilities", "specialties", "qualities"))


def test_the_sources_maester_is_an_adult():
    benefits = ("Master of Ravens", "Knowledge Focus (Heraldry, History)")
    sheet = maester().evolve(qualities=benefits)
    sheet = sheet.with_specialty("cunning", "memory", 3).with_specialty("status", "breeding", 2)
    draft = Draft(years=25, sheet=sheet)
    assert spent(draft)[:4] == [(170 + 40, 210), (80, 80), (3, 3), (3, 4)]
    assert budgets.finished(draft).destiny_points == 1
    assert not any(warnings(draft, step) for step in ("abilities", "specialties", "qualities"))


def test_the_dice_and_the_years_give_the_same_ages():
    experience = [120, 150, 180, 180, *[210] * 5, *[240] * 4, 270, 330, 360]
    assert [age_rolled(total).ability_experience for total in range(3, 19)] == experience
    years = (9, 10, 13, 14, 18, 19, 30, 31, 50, 51, 70, 71, 80, 81, 200)
    assert [age_at(n).destiny for n in years] == [7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1, 0, 0]


def test_only_status_may_pass_the_top_rank_and_only_one_rank_of_one_pays():
    draft = Draft(years=16, sheet=person(status=6, fighting=6, healing=1, thievery=1))
    assert spent(draft)[0] == (200, 180 + 50)
    assert warnings(draft, "abilities") == [
        "Abilities: 30 XP left to spend.",
        "Ranks stop at 5 at this age: Fighting.",
        "Only one ability can be lowered to 1 for experience.",
    ]


def test_a_specialty_stops_at_its_rank():
    draft = Draft(years=5, sheet=person().with_specialty("agility", "dodge", 5))
    assert warnings(draft, "specialties") == [
        "Specialties: 10 too many.",
        "A specialty has no more dice than its rank: Dodge (Agility).",
    ]


@pytest.mark.parametrize(
    ("flaws", "drawbacks", "destiny", "broken"),
    [
        ({}, (), 1, ["needs 1 more flaw", "needs a drawback"]),
        ({"will": 1}, (), 1, ["needs 1 more flaw"]),
        ({"cunning": 1}, ("Naive",), 1, []),
        ({"cunning": 1}, ("Naive", "Owes money"), 2, []),
        ({"cunning": 2}, ("Naive", "Craven"), 3, ["more voluntary", "below their ability's rank"]),
    ],
)
def test_only_drawbacks_beyond_those_of_old_age_give_destiny(flaws, drawbacks, destiny, broken):
    sheet = person().evolve(qualities=("Lucky",), flaws=flaws, drawbacks=drawbacks)
    draft = Draft(years=60, sheet=sheet)
    assert budgets.finished(draft).destiny_points == destiny
    said = warnings(draft, "qualities")
    assert all(part in warning for part, warning in zip(broken, said, strict=True))


def test_an_unmet_need_is_a_warning():
    draft = Draft(years=16, sheet=person().evolve(qualities=("Double Shot",)))
    assert "Double Shot" in warnings(draft, "qualities")[0]


def test_half_the_gold_is_spent_and_the_change_is_kept():
    draft = edited(Draft(), ("gold", 10), ("buy:mounts", "destrier"), ("buy:mounts", "courser"))
    assert warnings(draft, "gear") == ["Half of the gold must be spent. Stags to go: 450."]
    draft = edited(draft, ("buy:weapons", "dagger"), ("bought:dagger", 2), ("sundries", 410))
    sheet = budgets.finished(draft)
    assert not warnings(draft, "gear")
    assert [item.name.en for item in (*sheet.weapons, *sheet.mounts)] == [
        *("Dagger", "Dagger", "Courser")
    ]
    assert (sheet.coin, sheet.belongings) == (5, "")
    assert budgets.finished(edit(draft, "sundries", 411)).belongings == "209 silver stags"


@pytest.mark.parametrize("tier", ["filler", "secondary", "main", "epic"])
def test_npcs_keep_to_their_age_and_meet_the_needs_of_their_benefits(tier):
    for npc in npcs(tier, None, 60):
        sheet, age = npc.sheet, age_at(npc.person.age)
        assert max(n for key, n in sheet.abilities.items() if key != "status") <= age.top_rank
        assert len(sheet.qualities) == spent(Draft(sheet=sheet))[2][0] <= age.benefits
        assert 0 <= sheet.destiny_points <= age.destiny - len(sheet.qualities)
        assert sum(sheet.flaws.values()) == age.flaws
        assert all(quality_named(line) for line in sheet.qualities)
        assert not any(
            "eeds" in text for text in warnings(Draft(years=16, sheet=sheet), "qualities")
        )
        assert bool(sheet.drawbacks) == npc.person.is_bastard


def test_any_role_can_be_asked_for_at_any_age():
    for role, years in product(roles_in("chronicle"), (0, 10, 15, 95)):
        (npc,) = npcs("epic", role.id, 1, age=years, gender="feminine", status=6, realm="dorne")
        assert (npc.person.age, npc.gender, npc.sheet.rank("status")) == (years, "feminine", 6)
        assert npc.tier == {0: "filler", 10: "filler", 15: "secondary", 95: "main"}[years]
        assert bool(npc.sheet.weapons) == (years > 10)


def test_a_knight_is_anointed_and_has_a_war_horse_and_a_lance():
    for npc in npcs("filler", "knight"):
        assert npc.sheet.qualities == ("Anointed",)
        assert npc.sheet.mount.war_trained
        assert npc.sheet.weapons[1].name.en == "War lance"


def test_a_role_can_settle_the_gender():
    genders = [{npc.gender for npc in npcs("main", role)} for role in ("lord", "lady", "septa")]
    assert genders == [{"masculine"}, {"feminine"}, {"feminine"}]
