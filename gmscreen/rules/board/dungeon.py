"""A map as the GM prepares it. Play never changes it."""

from collections import Counter
from itertools import chain
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import ConfigDict, Field, model_validator

from gmscreen.rules.combat import Side
from gmscreen.rules.combat.combatant import PublicName, footprint
from gmscreen.rules.links import Prose, Ref
from gmscreen.rules.values import Name, Value

# x and y, from 0 at the top left.
Square: TypeAlias = tuple[int, int]
# A rectangle, by its top left and bottom right squares.
Box: TypeAlias = tuple[Square, Square]
Facing: TypeAlias = Literal["north", "east", "south", "west"]

WALL, FLOOR, CLOSED_DOOR, OPEN_DOOR, SECRET_DOOR, TRAP, TREASURE = "#.+/?^$"
SYMBOLS = frozenset((WALL, FLOOR, CLOSED_DOOR, OPEN_DOOR, SECRET_DOOR, TRAP, TREASURE))
MAX_SIDE = 200
MAX_FIGURES = 5000
MAX_DEXTERITY, MAX_MOVEMENT = 99, 9999


def area_of(box: Box) -> int:
    (left, top), (right, bottom) = box
    return (abs(right - left) + 1) * (abs(bottom - top) + 1)


class Figure(Value):
    """Someone who waits on the map. `character_id` is their sheet in the library, or "".

    `public_name`, `dexterity` and `movement`, where given, win over the sheet's.
    """

    model_config = ConfigDict(serialize_by_alias=True, validate_by_name=True)

    id: str
    name: Name
    at: Square
    public_name: PublicName = ""
    side: Side = "enemy"
    facing: Facing = "north"
    character_id: Annotated[str, Ref("character")] = ""
    dexterity: Annotated[int, Field(ge=1, le=MAX_DEXTERITY)] | None = None
    movement: Annotated[int, Field(ge=0, le=MAX_MOVEMENT)] | None = None
    has_long_reach: bool = Field(default=False, alias="polearm")
    intelligent: bool = False
    is_large: bool = False
    is_neutral: bool = False
    hidden: bool = False

    @property
    def squares(self) -> tuple[Square, ...]:
        return footprint(self.at, self.is_large)

    @property
    def is_hostile(self) -> bool:
        return self.side == "enemy" and not self.is_neutral


class Remark(Value):
    """The GM's note on a square. On a trap or a treasure, it fixes what is there."""

    at: Square
    text: str


class Dungeon(Value):
    """A map, as equally long `rows` in the symbols of the text map. Beyond them, all is wall.

    `origin` is how far edits at its top and left have moved every square, all told. It lets play be
    fitted to another version of the map. Each of `rooms` is the floor in some boxes, which the GM
    has marked as one room, whatever its shape.
    """

    id: str
    name: Name
    rows: tuple[str, ...]
    origin: Square = (0, 0)
    figures: tuple[Figure, ...] = ()
    remarks: tuple[Remark, ...] = ()
    rooms: tuple[tuple[Box, ...], ...] = ()
    notes: Prose = ""
    in_bin: bool = False

    @model_validator(mode="after")
    def _is_a_map(self) -> Self:
        if not (0 < self.height <= MAX_SIDE and 0 < self.width <= MAX_SIDE):
            raise ValueError(f"rows: from 1 to {MAX_SIDE} squares a side")
        for y, row in enumerate(self.rows):
            if len(row) != self.width or not SYMBOLS.issuperset(row):
                raise ValueError(f"rows.{y}")
        ids, squares = {f.id for f in self.figures}, {f.at for f in self.figures}
        if not len(ids) == len(squares) == len(self.figures) <= MAX_FIGURES:
            raise ValueError("figures")
        for figure in self.figures:
            if self.at(figure.at) in (WALL, CLOSED_DOOR, SECRET_DOOR):
                raise ValueError(f"figures.{figure.id}.at")
        if not all(self.contains(remark.at) for remark in self.remarks):
            raise ValueError("remarks")
        boxes = [box for room in self.rooms for box in room]
        if not all(map(self.contains, chain(*boxes))) or sum(map(area_of, boxes)) > MAX_SIDE**2:
            raise ValueError("rooms")
        return self

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def contains(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def fitted_figures(self) -> tuple[Figure, ...]:
        """The figures, where a large one with no room for its four squares takes only one."""
        if not any(figure.is_large for figure in self.figures):
            return self.figures
        under = Counter(square for figure in self.figures for square in figure.squares)

        def has_room(square: Square) -> bool:
            return under[square] == 1 and self.at(square) not in (WALL, CLOSED_DOOR, SECRET_DOOR)

        return tuple(
            f.evolve(is_large=False) if f.is_large and not all(map(has_room, f.squares)) else f
            for f in self.figures
        )

    def drawn(self) -> dict[Square, str]:
        """The symbol of every square that is not wall."""
        rows = enumerate(self.rows)
        return {(x, y): s for y, row in rows for x, s in enumerate(row) if s != WALL}

    def at(self, square: Square) -> str:
        x, y = square
        return self.rows[y][x] if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y]) else WALL
