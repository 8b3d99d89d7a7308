"""What a game tells the board about its figures."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, TypeAlias

from gmscreen.rules.combat.actions import Request
from gmscreen.rules.combat.combatant import Side
from gmscreen.text import Text

# How far a weapon strikes. A long reach takes in the front diagonals.
Reach: TypeAlias = Literal["front", "long", "shot"]
Blow: TypeAlias = Literal["single", "every", "charge", "free", "back"]
Sought: TypeAlias = Literal["treasure", "traps"]
# Gives a request as it would fall on a board, or None if it can't reach.
Placing: TypeAlias = Callable[[Request], Request | None]

# Options of a request that spreads: all whom it takes, the square that it is aimed at, as "3,4",
# and whether it is to take nobody but its target.
CAUGHT, AT, ALONE = "caught", "at", "alone"


class Profile(NamedTuple):
    """How a figure moves and fights. `weapons` has an id for each reach, the favourite first.

    Someone who `flees` or `holds_back` makes no attack, not even a free one. `pace` is the
    percentage of their movement that their conditions leave. One who `is_gone` has run off the map.
    """

    movement: int
    weapons: dict[Reach, str]
    intelligent: bool = False
    flees: bool = False
    holds_back: bool = False
    pace: int = 100
    is_large: bool = False
    is_gone: bool = False
    # The most squares that their shot flies, if it has a limit.
    farthest: int | None = None


class Outline(NamedTuple):
    """All that a line of a text map says about someone who has no sheet."""

    side: Side
    dexterity: int | None = None
    movement: int | None = None
    has_long_reach: bool = False
    intelligent: bool = False


class Spread(NamedTuple):
    """How far a spell or a breath goes, in squares, and the `shape` and `size` of any area.

    A `reach` of 0 is its user's own square, and None is anywhere.
    """

    name: Text
    reach: int | None
    shape: Literal["", "radius", "fan", "cone"] = ""
    size: int = 0
    is_touch: bool = False
    is_missile: bool = False


def caught_by(request: Request) -> list[str]:
    """The ids of all whom a request takes, which is its target unless it lists them."""
    return list(filter(None, request.text(CAUGHT, request.target or "").split("\n")))


def catching(request: Request, ids: Iterable[str]) -> Request:
    return request._replace(options={**request.options, CAUGHT: "\n".join(ids)})
