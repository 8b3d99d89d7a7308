"""An army unit as the GM has chosen it. All that follows from the choices is in `profile`."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, NonNegativeInt

from gmscreen.rules.links import Prose, Ref
from gmscreen.rules.values import Name, Value

MAX_UNITS = 5000
MAX_COUNT = 999
MAX_RANK = 10
Rank: TypeAlias = Annotated[int, Field(ge=1, le=MAX_RANK)]
Upgrade: TypeAlias = Literal["armour", "fighting", "missile"]
UPGRADES: tuple[Upgrade, ...] = ("armour", "fighting", "missile")


class Unit(Value):
    """A line of a house's roster: `count` identical units. One with no name goes by its types.

    `ranks` holds the abilities that are not at the starting rank. `carries` is the id of a unit
    on board, `commander` that of a character, and `damage` has a number for each of the `count`
    that has been hurt so far. One whose training has changed in battle is still `paid_as` it was,
    and `extra_ranks` are those that it has won past elite.
    """

    id: str
    house: Annotated[str, Ref("house", "owner")] = ""
    position: int = 0
    name: Name | Literal[""] = ""
    training: str = "trained"
    paid_as: str = ""
    extra_ranks: Annotated[int, Field(ge=0, le=99)] = 0
    types: Annotated[tuple[str, ...], Field(min_length=1)] = ("infantry",)
    count: Annotated[int, Field(ge=1, le=MAX_COUNT)] = 1
    ranks: dict[str, Rank] = {}
    special_abilities: tuple[str, ...] = ()
    upgrades: tuple[Upgrade, ...] = ()
    away: bool = False
    dismounted: bool = False
    mount_athletics: Rank = 4
    mount_endurance: Rank = 4
    terrain: str = ""
    carries: Annotated[str, Ref("unit")] = ""
    commander: Annotated[str, Ref("character")] = ""
    damage: tuple[NonNegativeInt, ...] = ()
    notes: Prose = ""
    in_bin: bool = False
