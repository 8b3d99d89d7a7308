"""All that is needed to draw a board. Whoever builds one chooses what is in it."""

from typing import NamedTuple

from gmscreen.heraldry.arms import Arms
from gmscreen.heraldry.figures import OwnFigure
from gmscreen.rules.board.dungeon import Facing, Square
from gmscreen.rules.combat import Severity, Side

# A square about which nothing is known.
UNKNOWN = " "


class Piece(NamedTuple):
    """A figure on the board. `health` is a share from 0 to 1, and `portrait` is in base 64."""

    key: str
    name: str
    at: Square
    facing: Facing
    side: Side
    severity: Severity = Severity.WHOLE
    health: float | None = None
    arms: Arms | None = None
    portrait: str = ""
    is_active: bool = False
    is_hidden: bool = False
    # The imported figures that the arms bear.
    own_figures: tuple[OwnFigure, ...] = ()
    is_intelligent: bool = False


class Scene(NamedTuple):
    """`rows` are in the symbols of the text map, or `UNKNOWN`.

    The `veiled` squares are shown to the GM, but the players have yet to discover them.
    """

    rows: tuple[str, ...]
    pieces: tuple[Piece, ...] = ()
    veiled: frozenset[Square] = frozenset()
    remarks: tuple[tuple[Square, str], ...] = ()
