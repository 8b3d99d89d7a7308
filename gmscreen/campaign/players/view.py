"""The players' view. What has no field here can't reach their window."""

from typing import NamedTuple

from gmscreen.heraldry.arms import Arms
from gmscreen.heraldry.figures import OwnFigure
from gmscreen.model.diagram import Diagram, Piece
from gmscreen.model.passages import Passage
from gmscreen.model.standings import Standings
from gmscreen.model.war_map import WarMap
from gmscreen.rules.dice import Roll
from gmscreen.text import Text, msg


class Fighter(NamedTuple):
    """`health` is the present and the maximum, and is the party's alone.

    The `state` of one who is not `in_sight` is the one in which they were last seen. `known`
    is what the party has found out about them in this scene.
    """

    piece: Piece
    state_id: str
    state: Text
    health: tuple[int, int] | None = None
    in_sight: bool = True
    known: tuple[Text, ...] = ()

    @property
    def status(self) -> Text:
        return (
            self.state
            if self.in_sight
            else msg("{what} ({why})", what=self.state, why=msg("out of sight"))
        )


class PublicRoll(NamedTuple):
    caption: Text
    label: Text
    roll: Roll


class Card(NamedTuple):
    """Something that the GM holds up. `portrait` is in base 64."""

    title: str
    lines: tuple[Text, ...] = ()
    portrait: str = ""
    arms: Arms | None = None
    own_figures: tuple[OwnFigure, ...] = ()
    passages: tuple[Passage, ...] = ()
    turns: int = 0


class PlayersView(NamedTuple):
    """`fighters` are in the order of play, and `rolls` end with the latest."""

    round: int = 0
    fighters: tuple[Fighter, ...] = ()
    rolls: tuple[PublicRoll, ...] = ()
    board: Diagram | None = None
    card: Card | None = None
    is_blank: bool = False
    standings: Standings | None = None
    # The round, as the kind of scene calls it.
    heading: Text = ""
    war_map: WarMap | None = None

    @property
    def active(self) -> str | None:
        return next((each.piece.name for each in self.fighters if each.piece.is_active), None)
