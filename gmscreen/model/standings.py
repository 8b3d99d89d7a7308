"""A contest as it is drawn: on the GM's screen, on the players' and on paper."""

from typing import NamedTuple

from gmscreen.heraldry.arms import Arms
from gmscreen.heraldry.figures import OwnFigure
from gmscreen.text import Text


class Plate(NamedTuple):
    """Someone's name and shield. One who `is_out` has lost at this place."""

    name: str
    arms: Arms | None = None
    own_figures: tuple[OwnFigure, ...] = ()
    is_party: bool = False
    is_out: bool = False
    note: Text = ""


class Standings(NamedTuple):
    """A joust has `places`, numbered as a tourney's are, and a name for each of its `rounds`.

    Another contest has a `field`. `match` is the one in the lists, or 0, and `news` says how
    things stand.
    """

    title: str
    contest: Text
    news: Text = ""
    places: tuple[Plate | None, ...] = ()
    rounds: tuple[Text, ...] = ()
    match: int = 0
    field: tuple[Plate, ...] = ()
