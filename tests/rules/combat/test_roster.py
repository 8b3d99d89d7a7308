import pytest

from gmscreen.rules.combat import Combatant, roster
from gmscreen.rules.sheets import Sheet
from gmscreen.text import UserError
from tests.rules.table import Table


@pytest.mark.parametrize(
    ("name", "count", "taken", "expected"),
    [
        ("Guard", 1, [], ["Guard"]),
        ("Guard", 2, [], ["Guard 1", "Guard 2"]),
        ("Guard", 1, ["Guard"], ["Guard 2"]),
        ("Guard", 2, ["GUÁRD"], ["Guard 2", "Guard 3"]),
        ("Guard", 1, ["Guard 9", "Guard 10"], ["Guard 11"]),
        ("Guard", 1, ["Guard captain", "Old guard 3"], ["Guard"]),
        ("Guard 7", 1, ["Guard 1"], ["Guard 7"]),
        ("Guard 1", 1, ["Guard 1", "Guard 2"], ["Guard 3"]),
        ("Guard", 1, ["Guard 999999", "Guard 1000000"], ["Guard 1000001"]),
    ],
)
def test_names_are_numbered_on_from_the_highest(name, count, taken, expected):
    assert roster.free_names(name, count, taken) == expected


def test_guards_keep_their_numbers_and_their_own_wounds():
    table = Table()
    library_sheet = table.system.sheets.quick({})
    for name in roster.free_names("Guard", 3, []):
        table.add(name, library_sheet)
    table.damage("Guard 2", 5)
    table.run(roster.leave, {"Guard 1"})
    assert {name: table.health(name) for name in table.fight.combatants} == {
        "Guard 2": 15,
        "Guard 3": 20,
    }
    assert roster.free_names("Guard", 1, table.fight.combatants) == ["Guard 4"]
    assert library_sheet.harm.damage == 0


def test_a_name_is_kept_as_typed_but_on_one_line():
    assert roster.clean_name(' <b>Tom &\n"Jerry"</b>\x00=1+1 ') == '<b>Tom & "Jerry"</b> =1+1'


@pytest.mark.parametrize("name", ["", " \t", "\N{COMBINING ACUTE ACCENT}", "x" * 201])
def test_an_empty_or_endless_name_is_refused(name):
    with pytest.raises(UserError):
        roster.clean_name(name)


def test_someone_from_another_game_cannot_join(table):
    with pytest.raises(UserError, match="another game"):
        table.run(roster.join, [Combatant(id="X", name="X", sheet=Sheet(system="other"))])


def test_a_fight_is_limited_to_1000_combatants(table):
    crowd = [table["A"].evolve(id=str(number)) for number in range(997)]
    with pytest.raises(UserError, match="at most 1000"):
        table.run(roster.join, crowd)
