"""Dungeons, and what the players know of them, as diagrams to draw."""

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.houses.families import secret_characters
from gmscreen.campaign.houses.houses import arms_by_character
from gmscreen.campaign.houses.saved_shields import own_figures_of
from gmscreen.heraldry.arms import Arms
from gmscreen.heraldry.figures import OwnFigure
from gmscreen.model.diagram import IN_SIGHT, REMEMBERED, Diagram, Piece
from gmscreen.model.records import CHARACTER, FIGURE, PORTRAIT
from gmscreen.rules.board.chart import Chart, Stretch
from gmscreen.rules.board.drafting.regions import in_plain_sight
from gmscreen.rules.board.dungeon import (
    CLOSED_DOOR,
    FLOOR,
    OPEN_DOOR,
    SYMBOLS,
    WALL,
    Dungeon,
    Figure,
)
from gmscreen.rules.board.position import Board

_AS_REMEMBERED = str.maketrans(dict.fromkeys(SYMBOLS, REMEMBERED))


class Likenesses:
    """Gives pieces their characters' shields and portraits. Make one for each diagram."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._arms = arms_by_character(campaign)

    def dressed(self, piece: Piece, character_id: str | None) -> Piece:
        character = self._campaign.get(CHARACTER, character_id) if character_id else None
        if character is None:
            return piece
        portrait = self._campaign.get(PORTRAIT, character.portrait) if character.portrait else None
        arms = self._arms.get(character.id)
        return piece._replace(
            arms=arms,
            portrait=portrait.image if portrait else "",
            own_figures=self.borne_by(arms) if arms else (),
        )

    def as_known(self, piece: Piece, character_id: str | None, *, is_masked: bool) -> Piece:
        """A piece as the players see it. Arms would give away a mask, or a secret house."""
        dressed = self.dressed(piece, character_id)
        if dressed.arms and (is_masked or character_id in secret_characters(self._campaign)):
            return dressed._replace(arms=None, own_figures=())
        return dressed

    def borne_by(self, arms: Arms) -> tuple[OwnFigure, ...]:
        figures = (self._campaign.get(FIGURE, key) for key in sorted(own_figures_of(arms)))
        return tuple(filter(None, figures))


def prepared_diagram(campaign: Campaign, dungeon: Dungeon) -> Diagram:
    """The GM's view of a map, with everything in it. A piece's key is its figure's id."""
    likenesses = Likenesses(campaign)
    pieces = tuple(
        likenesses.dressed(_piece(figure), figure.character_id)
        for figure in dungeon.fitted_figures()
    )
    remarks = tuple((remark.at, remark.text) for remark in dungeon.remarks)
    return Diagram(dungeon.rows, pieces, remarks=remarks)


def handout_diagram(dungeon: Dungeon) -> Diagram:
    """A map to lay out by rooms: floor and doors alone, cut so that no margin hints at a secret."""
    seen = in_plain_sight(dungeon)
    if not seen:
        return Diagram((WALL,))

    def shown(x: int, y: int) -> str:
        if (x, y) not in seen:
            return WALL
        return symbol if (symbol := dungeon.at((x, y))) in (CLOSED_DOOR, OPEN_DOOR) else FLOOR

    xs, ys = (range(min(values) - 1, max(values) + 2) for values in zip(*seen, strict=True))
    return Diagram(tuple("".join(shown(x, y) for x in xs) for y in ys))


def charted_diagram(chart: Chart) -> tuple[Diagram, tuple[range, range]]:
    """What the players have explored, with the columns and rows of the map that it covers.

    A diagram is taken to have wall beyond it, so it has a margin wherever the floor goes on.
    """
    xs, ys = chart.extent()
    if not xs:
        return Diagram(()), (xs, ys)
    rows = chart.cut_to(xs, ys)
    edges = (rows[0], rows[-1], *("".join(row[end] for row in rows) for end in (0, -1)))
    top, bottom, left, right = (int(bool(edge.replace(WALL, "").strip())) for edge in edges)
    xs, ys = range(xs.start - left, xs.stop + right), range(ys.start - top, ys.stop + bottom)
    return Diagram(chart.cut_to(xs, ys)), (xs, ys)


def shade_of(board: Board, xs: range, ys: range) -> tuple[str, ...]:
    """Which squares of these columns and rows are in sight, remembered or unknown."""
    chart = board.delve.chart
    remembered = chart.evolve(rows=tuple(row.translate(_AS_REMEMBERED) for row in chart.rows))
    lit = (Stretch(start, IN_SIGHT * length) for start, length in board.sight.runs())
    return remembered.showing(lit, only_known=True).cut_to(xs, ys)


def _piece(figure: Figure) -> Piece:
    piece = Piece(figure.id, figure.name, figure.at, figure.facing, figure.side)
    return piece._replace(
        is_large=figure.is_large,
        is_neutral=figure.is_neutral,
        is_intelligent=figure.intelligent and figure.side == "enemy",
    )
