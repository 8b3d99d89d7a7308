from gmscreen.text import LANGUAGES, render
from tests.rules.marca.cast import MARCA

TABLES = MARCA.reference.tables()


def test_every_table_has_at_most_three_full_columns_in_both_languages():
    for table in TABLES:
        assert table.rows
        for cells in (table.columns, *(row.cells for row in table.rows)):
            assert len(cells) == len(table.columns) <= 3
            for text in (render(cell, language) for cell in cells for language in LANGUAGES):
                assert 0 < len(text) <= 80
                assert "{" not in text


def test_rows_give_the_rules_numbers_and_say_where_they_come_from():
    sources = {tuple(map(render, row.cells)): row.source for t in TABLES for row in t.rows}
    expected = {
        ("13–15", "+1"): "public",
        ("Cleric, Thief", "6–8", "17"): "public",
        ("Magic-user", "24+", "10"): "public",
        ("Monster", "8–9", "12"): "public",
        ("Dwarf, Halfling", "4–6", "6 / 7 / 8 / 10 / 10"): "public",
        ("Thief", "1–4", "14 / 15 / 13 / 16 / 14"): "own",
        ("Paladin", "1+", "+2 on the roll"): "public",
        ("4+", "125", "75"): "public",
        ("Elf", "INT 12, DEX 13", "d6, level 2 at 4000 XP, up to level 10"): "public",
        ("Traps", "Thief, level 5", "33%"): "public",
        ("Secret doors", "Elf", "2 in 6"): "public",
        ("Charge", "+2 to the attack."): "own",
        ("Tanks", "1–2", "Fighter, Paladin"): "stated",
        ("Plate", "AC 3 [16]"): "public",
    }
    assert {cells: sources.get(cells) for cells in expected} == expected
