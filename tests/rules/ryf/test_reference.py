import pytest

from gmscreen.rules.ryf import menu, reference
from gmscreen.text import render


def rows(title):
    table = next(table for table in reference.tables() if render(table.title) == title)
    return [(*map(render, row.cells), row.source) for row in table.rows]


@pytest.mark.parametrize(
    ("title", "row"),
    [
        ("Target die (1o3d10)", ("Specialty", "The highest die", "stated")),
        ("Difficulties", ("Moderate", "18", "stated")),
        ("Initiative", ("Initiative", "Perception + Reflexes", "public")),
        ("Attack and damage", ("Defence", "Dexterity + Agility + 5 + shield", "ruling")),
        ("Modifiers", ("Reckless attack", "+2", "−2", "stated")),
        ("Modifiers", ("Flanking: third attacker", "+4", "—", "ruling")),
        ("Health states", ("Hurt", "Below full", "—", "own")),
        ("Recovery", ("Each day without food", "−2", "stated")),
        ("Experience", ("A specialty, up to 6", "10", "stated")),
        ("NPC tiers", ("Secondary", "12–14", "stated")),
        ("NPC tiers", ("Epic", "20", "stated")),
    ],
)
def test_the_screen_gives_the_rule_and_where_it_comes_from(title, row):
    assert row in rows(title)


def test_every_action_of_a_turn_is_on_the_screen():
    listed = {row[0] for title in ("Major actions", "Minor actions") for row in rows(title)}
    in_a_turn = (action for action in menu.ACTIONS if action.group in (menu.MAJOR, menu.MINOR))
    assert listed == {render(action.label) for action in in_a_turn}
