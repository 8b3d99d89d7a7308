"""What a game tells the board about its figures."""

from typing import Literal, NamedTuple, TypeAlias

from gmscreen.rules.combat.combatant import Side

# How far a weapon strikes. A long reach takes in the front diagonals.
Reach: TypeAlias = Literal["front", "long", "shot"]
Blow: TypeAlias = Literal["single", "every", "charge", "free", "back"]
Sought: TypeAlias = Literal["treasure", "traps"]


class Profile(NamedTuple):
    """How a figure moves and fights. `weapons` has an id for each reach, the favourite first.

    Someone who `flees` or `holds_back` makes no attack, not even a free one. `pace` is the
    percentage of their movement that their conditions leave. Foes pay no heed to one who
    `is_overlooked`, and one who `is_gone` has run off the map.
    """

    movement: int
    weapons: dict[Reach, str]
    intelligent: bool = False
    flees: bool = False
    holds_back: bool = False
    pace: int = 100
    is_large: bool = False
    is_overlooked: bool = False
    is_gone: bool = False


class Outline(NamedTuple):
    """All that a line of a text map says about someone who has no sheet."""

    side: Side
    dexterity: int | None = None
    movement: int | None = None
    has_long_reach: bool = False
    intelligent: bool = False
