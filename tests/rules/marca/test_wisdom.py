import pytest

from gmscreen.rules.combat import Request
from gmscreen.text import render
from tests.rules.marca.cast import MARCA, derived, duel, hero


@pytest.mark.parametrize(
    ("class_id", "wisdom", "against", "face_needed"),
    [
        ("fighter", 16, "spells", 16 - 2),
        ("fighter", 5, "spells", 16 + 2),
        ("cleric", 13, "spells", 15 - 1),
        ("fighter", 18, "wands", 13),
    ],
)
def test_wisdom_modifies_saves_against_spells_alone(class_id, wisdom, against, face_needed):
    sheet = hero(class_id, wisdom=wisdom)
    table = duel(sheet)
    for face, result in ((face_needed, "success"), (face_needed - 1, "failure")):
        table.act("A", "save", faces=[face], against=against)
        assert result in table.report
    request = Request("A", "save", options={"against": against})
    odds = MARCA.odds.of(table.fight, request, table.rules)
    assert odds.success == pytest.approx((21 - face_needed) / 20)
    rows = {row.check: row for section in MARCA.sheets.sections(sheet) for row in section.rows}
    assert rows[f"save_{against}"].dice == f"≥{face_needed}"


def test_the_formula_of_the_save_names_wisdom():
    assert "Wisdom +2" in render(derived(hero(wisdom=16))["save_spells"].formula)
