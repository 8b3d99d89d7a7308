import pytest

from gmscreen.rules.ryf import advancement, form
from gmscreen.rules.ryf.sheet import RyfSheet
from gmscreen.text import UserError
from tests.rules.ryf.cast import SKILLS, fighter


def offer(sheet, purchase_id):
    return next((p for p in advancement.purchases(sheet) if p.id == purchase_id), None)


@pytest.mark.parametrize("points", [0, 4, 9])
def test_raising_a_skill_costs_its_new_level(points):
    sheet = fighter(law=points)
    assert offer(sheet, "skill:law")[2:] == (points + 1, None)
    assert advancement.buy(sheet, "skill:law") == fighter(law=points + 1)


def test_a_skill_past_ten_is_objected_to_but_the_gm_may_allow_it():
    assert offer(fighter(law=10), "skill:law").objection
    assert advancement.buy(fighter(law=10), "skill:law").points("law") == 11


def test_a_skill_that_the_gm_added_can_be_raised():
    sheet = form.edit(fighter(), "new_skill:dexterity", "Juggling")
    assert advancement.buy(sheet, "skill:Juggling").points("Juggling") == 2


def test_a_specialty_costs_ten_and_six_is_the_most():
    sheet = fighter()
    for skill in list(SKILLS)[:6]:
        assert offer(sheet, f"specialty:{skill}")[2:] == (10, None)
        sheet = advancement.buy(sheet, f"specialty:{skill}")
    assert len(sheet.specialties) == 6
    assert offer(sheet, "specialty:notice").objection


def test_a_destiny_point_costs_fifteen():
    assert offer(fighter(), "destiny").cost == 15
    assert advancement.buy(fighter(), "destiny").destiny_points == 1


@pytest.mark.parametrize("purchase_id", ["specialty:notice", "skill:flying", "attribute:physique"])
def test_what_is_not_on_offer_cannot_be_bought(purchase_id):
    with pytest.raises(UserError):
        advancement.buy(fighter(specialties=("notice",)), purchase_id)


@pytest.mark.parametrize(
    ("foes", "each"),
    [([], 1), ([9, 9], 1), ([9, 9, 9], 2), ([9, 13], 2), ([17], 3), ([20], 4), ([20] * 50, 5)],
)
def test_two_players_are_offered_from_one_to_five_by_the_opposition(foes, each):
    defeated = [RyfSheet(skills={"law": total - 5}) for total in foes]
    assert advancement.award(defeated, 2).each == each
