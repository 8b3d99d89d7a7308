"""A diagram of a board: all that is needed to draw it. Whoever builds one chooses what is in it."""

from typing import NamedTuple

from gmscreen.heraldry.arms import Arms
from gmscreen.heraldry.figures import OwnFigure
from gmscreen.rules.board.chart import UNKNOWN as UNKNOWN
from gmscreen.rules.board.dungeon import Facing, Square
from gmscreen.rules.combat import Severity, Side

# What the players know of a square, if it is not `UNKNOWN`.
IN_SIGHT, REMEMBERED = "o", "m"


class Piece(NamedTuple):
    """A figure on the board. `health` is a share from 0 to 1, and `portrait` is in base 64.

    `helpless` is the id of the condition that keeps it from acting, or "".
    """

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
    helpless: str = ""
    is_large: bool = False
    is_neutral: bool = False
    # How many conditions it is under, of those that may be shown.
    conditions: int = 0

    @property
    def span(self) -> int:
        """The squares along each of its sides."""
        return 1 + self.is_large


class Diagram(NamedTuple):
    """A board to draw. Its `rows` are in the symbols of the text map, or `UNKNOWN`.

    `shade`, where given, has rows of the same size: `IN_SIGHT`, `REMEMBERED` or `UNKNOWN`.
    """

    rows: tuple[str, ...]
    pieces: tuple[Piece, ...] = ()
    shade: tuple[str, ...] = ()
    remarks: tuple[tuple[Square, str], ...] = ()
