"""Neighbours, facings, and the rooms of a map."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from gmscreen.rules.board.dungeon import (
    CLOSED_DOOR,
    FLOOR,
    OPEN_DOOR,
    SECRET_DOOR,
    TRAP,
    TREASURE,
    Facing,
    Square,
)

Area: TypeAlias = frozenset[Square]

GROUND = FLOOR + TRAP + TREASURE
DOORS = CLOSED_DOOR + OPEN_DOOR + SECRET_DOOR
STEPS: dict[Facing, Square] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
LINES = (*STEPS.values(), (1, -1), (1, 1), (-1, 1), (-1, -1))


def sides(square: Square) -> list[Square]:
    x, y = square
    return [(x + dx, y + dy) for dx, dy in STEPS.values()]


def around(square: Square) -> list[Square]:
    """The four sides, then the four corners."""
    x, y = square
    return [(x + dx, y + dy) for dx, dy in LINES]


def ahead(square: Square, facing: Facing, distance: int = 1) -> Square:
    dx, dy = STEPS[facing]
    return square[0] + dx * distance, square[1] + dy * distance


def front_diagonals(square: Square, facing: Facing) -> tuple[Square, Square]:
    (x, y), (dx, dy) = ahead(square, facing), STEPS[facing]
    return (x + dy, y - dx), (x - dy, y + dx)


def steps_between(one: Square, other: Square) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def towards(origin: Square, goal: Square, facing: Facing) -> Facing:
    """The facing that looks most nearly at the goal. The present one wins a tie."""
    dx, dy = goal[0] - origin[0], goal[1] - origin[1]
    return max((facing, *STEPS), key=lambda way: STEPS[way][0] * dx + STEPS[way][1] * dy)


class Rooms:
    """A room is the floor connected without crossing a door. Each is traced when first needed."""

    def __init__(self, rows: tuple[str, ...]) -> None:
        self._rows = rows
        self._known: dict[Square, Area] = {}

    def at(self, square: Square) -> Area:
        """A door is an area of its own, and a wall is in none."""
        if square in self._known:
            return self._known[square]
        if not self._is(square, GROUND):
            return frozenset([square] if self._is(square, DOORS) else [])
        room, edge = {square}, [square]
        while edge:
            fresh = [s for s in sides(edge.pop()) if s not in room and self._is(s, GROUND)]
            room.update(fresh)
            edge += fresh
        self._known.update(dict.fromkeys(room, frozenset(room)))
        return self._known[square]

    def __iter__(self) -> Iterator[Area]:
        """In reading order."""
        squares = ((x, y) for y, row in enumerate(self._rows) for x in range(len(row)))
        return iter(dict.fromkeys(self.at(s) for s in squares if self._is(s, GROUND)))

    def _is(self, square: Square, symbols: str) -> bool:
        (x, y), rows = square, self._rows
        return 0 <= y < len(rows) and 0 <= x < len(rows[y]) and rows[y][x] in symbols


@lru_cache(maxsize=4)
def rooms_of(rows: tuple[str, ...]) -> Rooms:
    return Rooms(rows)
