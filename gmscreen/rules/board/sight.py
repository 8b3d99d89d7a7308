"""What the players know of the map."""

from collections.abc import Mapping
from functools import lru_cache

from gmscreen.rules.board.dungeon import FLOOR, SECRET_DOOR, WALL, Square
from gmscreen.rules.board.position import Board
from gmscreen.rules.board.squares import DOORS, GROUND, Area, around, sides


def known_squares(board: Board) -> dict[Square, str]:
    """Each square that the players have seen, in the symbol that they take it for.

    These are the explored rooms and doorways, and the walls and doors round them. An unfound
    secret door is wall, and an unfound trap or treasure is floor. Nothing else about the map, not
    even its size, makes any difference to the result.
    """
    known = dict(_outline(board.dungeon.rows, board.explored))
    for square in board.found:
        if known.get(square) == FLOOR:
            known[square] = board.at(square)
    for square, symbol in board.doors.items():
        if any(board.room(near) in board.explored for near in (square, *sides(square))):
            known[square] = symbol
    return known


def visible_tokens(board: Board) -> list[str]:
    """The ids of the combatants whose tokens the players can see, in the order of play."""
    return [key for key in board.tokens if not board.is_unseen(key)]


@lru_cache(maxsize=2)
def _outline(rows: tuple[str, ...], explored: frozenset[Area]) -> Mapping[Square, str]:
    inside = frozenset().union(*explored)
    known = {}
    for x, y in inside.union(*map(around, inside)):
        if 0 <= y < len(rows) and 0 <= x < len(rows[y]):
            symbol = rows[y][x]
            if (x, y) in inside and symbol in GROUND:
                known[x, y] = FLOOR
            elif not inside.isdisjoint([(x, y), *sides((x, y))]) and symbol in DOORS:
                known[x, y] = WALL if symbol == SECRET_DOOR else symbol
            else:
                known[x, y] = WALL
    return known
