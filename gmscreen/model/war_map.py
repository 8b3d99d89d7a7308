"""A battle as it is drawn: on the GM's screen, on the players' and on paper."""

from typing import NamedTuple

from gmscreen.heraldry.arms import Arms
from gmscreen.heraldry.figures import OwnFigure
from gmscreen.rules.chronicle.battle import tables
from gmscreen.rules.chronicle.battle.state import Battlefield, Role, Space
from gmscreen.text import Text


class Bearing(NamedTuple):
    """A house's arms, with the GM's own figures that they use."""

    arms: Arms
    own_figures: tuple[OwnFigure, ...] = ()


class Token(NamedTuple):
    """A unit's counter. `side` is the number of its side's colours, and `kind` a type of unit.

    `health` is what is left and the whole. `standing` is what its standing order does, as
    `OrderRule.then` has it. It `carries` a character, engines or a unit on board.
    """

    number: str
    name: Text
    side: int
    kind: str
    bearing: Bearing | None = None
    at: Space | None = None
    facing: int | None = None
    condition: str = "unhurt"
    health: tuple[int, int] | None = None
    standing: str = "nothing"
    has_acted: bool = False
    is_hidden: bool = False
    carries: tuple[str, ...] = ()

    @property
    def state(self) -> Text:
        return tables.CONDITIONS.get(self.condition) or tables.GONE[self.condition]

    @property
    def status(self) -> Text:
        """Its Health while that is known and is all there is to say, or else its state."""
        is_organised = self.condition in ("unhurt", "damaged")
        return "{}/{}".format(*self.health) if self.health and is_organised else self.state


class Pennant(NamedTuple):
    """A leader or a hero who is on the field alone."""

    name: str
    side: int
    role: Role
    at: Space | None = None


class Host(NamedTuple):
    name: str
    side: int
    bearing: Bearing | None = None


class Landscape(NamedTuple):
    """A field, with the walls and gates that are `breached`, and whether its streams flood."""

    field: Battlefield
    breached: frozenset[Space] = frozenset()
    floods: bool = False


class WarMap(NamedTuple):
    """`news` says how things stand. A battle with no map has no `landscape`."""

    title: str
    news: Text = ""
    landscape: Landscape | None = None
    hosts: tuple[Host, ...] = ()
    tokens: tuple[Token, ...] = ()
    pennants: tuple[Pennant, ...] = ()

    @property
    def spaces(self) -> set[Space]:
        """Those that anyone is on."""
        return set(filter(None, [t.at for t in self.tokens] + [p.at for p in self.pennants]))
