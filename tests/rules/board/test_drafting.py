import random

import pytest
from pydantic import ValidationError

from gmscreen.readers.maps import read_map
from gmscreen.rules.board.drafting import edits
from gmscreen.rules.board.drafting.digging import dig_dungeon
from gmscreen.rules.board.drafting.stocking import Creature, Expedition, generate
from gmscreen.rules.board.dungeon import Dungeon, Figure
from gmscreen.text import UserError

ROCK = Dungeon(id="x", name="Rock", rows=("#",))
CELL = read_map("#####\n#A.^#\n#####\n\nA: Ana, hero\n(3, 1): Darts")
BESTIARY = [Creature(n, Figure(id="", name=str(n), at=(0, 0))) for n in (1, 2, 3, 5, 8, 11)]
HEROES = [Figure(id=name, name=name, at=(0, 0), side="party") for name in "ABCD"]


def reached(dungeon, start, barred):
    seen = {start}
    while fresh := {
        near
        for x, y in seen
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
        if dungeon.at(near) not in barred and near not in seen
    }:
        seen |= fresh
    return seen


def squares(dungeon, symbols):
    rows = enumerate(dungeon.rows)
    return {(x, y) for y, row in rows for x, symbol in enumerate(row) if symbol in symbols}


def test_a_room_is_dug_with_a_wall_all_round():
    dungeon, shift = edits.dig(ROCK, edits.rectangle((7, -2), (5, -3)))
    assert (dungeon.rows, shift) == (("#####", "#...#", "#...#", "#####"), (-4, 4))


def test_a_corridor_runs_its_longer_way_first_and_spares_what_it_crosses():
    dungeon, _ = edits.dig(CELL, edits.corridor((2, 1), (5, 2)))
    assert dungeon.rows == ("#######", "#..^..#", "#####.#", "#######")


def test_figures_and_notes_move_with_a_map_that_grows_up_and_left():
    dungeon, shift = edits.dig(CELL, [(-1, 0)])
    assert (shift, dungeon.figures[0].at, dungeon.remarks[0].at) == ((2, 1), (3, 2), (5, 2))


def test_wall_buries_what_is_there_and_the_map_shrinks():
    dungeon, _ = edits.paint(CELL, [(1, 1), (3, 1)], "#")
    assert (dungeon.rows, dungeon.figures, dungeon.remarks) == (("###", "#.#", "###"), (), ())
    assert edits.paint(dungeon, [(1, 1)], "#").dungeon.rows == ("#",)


def test_a_second_stroke_opens_a_door():
    closed = edits.paint(CELL, [(2, 1)], "+").dungeon
    assert (closed.at((2, 1)), edits.paint(closed, [(2, 1)], "+").dungeon.at((2, 1))) == ("+", "/")


def test_erasing_leaves_floor_but_walls_up_a_secret_door():
    dungeon = edits.paint(CELL, [(2, 1)], "?").dungeon
    dungeon = edits.erase(dungeon, edits.rectangle((0, 0), (4, 2))).dungeon
    assert (dungeon.rows[1], dungeon.figures, dungeon.remarks) == ("#.#.#", (), ())


def test_a_figure_has_plain_floor_to_itself():
    for square in ((0, 0), (1, 1), (3, 1), (9, 9)):
        with pytest.raises(UserError):
            edits.with_figure(CELL, Figure(id="b", name="Bo", at=square))
    with pytest.raises(UserError, match="stands there"):
        edits.paint(CELL, [(1, 1)], "^")


def test_a_map_grows_to_its_limit_and_no_further():
    widest = edits.dig(ROCK, edits.rectangle((0, 0), (199, 0))).dungeon
    assert widest.width == 200
    with pytest.raises(UserError, match="200×200"):
        edits.dig(widest, [(200, 1)])


@pytest.mark.parametrize(
    "fault",
    [
        {"rows": ()},
        {"rows": ("#####", "#.", "#####")},
        {"rows": ("#####", "#..x#", "#####")},
        {"rows": ("#####",) * 3},
        {"figures": CELL.figures * 2},
        {"remarks": ({"at": (9, 0), "text": "x"},)},
    ],
)
def test_a_broken_dungeon_is_no_value(fault):
    with pytest.raises(ValidationError):
        Dungeon.model_validate(dict(CELL) | fault)


@pytest.mark.parametrize("seed", range(24))
def test_a_random_dungeon_is_connected_and_stocked_for_its_level(seed):
    rooms, level = (2, 5, 9, 20)[seed % 4], (1, 3, 8)[seed % 3]
    dungeon = generate(ROCK, Expedition(rooms, level, 4), HEROES, BESTIARY, random.Random(seed))
    assert Dungeon.model_validate(dungeon.model_dump()) == dungeon
    assert len(dig_dungeon(rooms, random.Random(seed)).rooms) == rooms
    start = dungeon.figures[0].at
    assert reached(dungeon, start, "#") == squares(dungeon, ".+?^$")
    assert all(squares(dungeon, symbol) for symbol in ("+^$?" if rooms > 3 else "+^$"))
    enemies = [figure for figure in dungeon.figures if figure.side == "enemy"]
    assert len(dungeon.figures) - len(enemies) == 4
    assert 0 < max(int(enemy.name) for enemy in enemies) <= level + 2
    assert {enemy.at for enemy in enemies} <= reached(dungeon, start, "#?")
    assert {enemy.at for enemy in enemies}.isdisjoint(reached(dungeon, start, "#?+"))
    for x, y in squares(dungeon, "+?"):
        walls = [dungeon.at(s) == "#" for s in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))]
        assert walls in ([True, True, False, False], [False, False, True, True])
