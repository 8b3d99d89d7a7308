"""A map as the GM prepares it. Play never changes it."""

from typing import Literal, TypeAlias

from gmscreen.rules.combat import Side
from gmscreen.rules.values import Name, Value

# x and y, from 0 at the top left.
Square: TypeAlias = tuple[int, int]
Facing: TypeAlias = Literal["north", "east", "south", "west"]

WALL, FLOOR, CLOSED_DOOR, OPEN_DOOR, SECRET_DOOR, TRAP, TREASURE = "#.+/?^$"
MAX_SIDE = 200


class Figure(Value):
    """Someone who waits on the map. `character_id` is their sheet in the library, or "".

    `dexterity` and `movement`, where given, win over the sheet's.
    """

    id: str
    name: Name
    at: Square
    side: Side = "enemy"
    facing: Facing = "north"
    character_id: str = ""
    dexterity: int | None = None
    movement: int | None = None
    polearm: bool = False
    intelligent: bool = False


class Remark(Value):
    """The GM's note on a square. On a trap or a treasure, it fixes what is there."""

    at: Square
    text: str


class Dungeon(Value):
    """`rows` are equally long, in the symbols of the text map. Beyond them, all is wall."""

    id: str
    name: Name
    rows: tuple[str, ...]
    figures: tuple[Figure, ...] = ()
    remarks: tuple[Remark, ...] = ()
    notes: str = ""
    in_bin: bool = False

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def at(self, square: Square) -> str:
        x, y = square
        return self.rows[y][x] if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y]) else WALL
