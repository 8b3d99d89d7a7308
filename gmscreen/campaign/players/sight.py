"""Who and what the players know of."""

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.dungeons.previews import charted_diagram, shade_of
from gmscreen.campaign.fight.sightings import seen_in
from gmscreen.model.diagram import Diagram, Piece
from gmscreen.rules.board.position import Board
from gmscreen.rules.combat import Combatant, sightings


def known(campaign: Campaign) -> dict[str, Combatant]:
    """The combatants in the players' order of play, each under the name that they read.

    It has whoever they have met, even out of sight now, but no enemy who is off the board.
    """
    board = campaign.board
    fight = sightings.noticed(campaign.fight, seen_in(campaign.fight, board), campaign.system)
    return {
        c.id: c.evolve(name=sightings.players_name(c))
        for c in fight.in_order()
        if sightings.is_met(c) and not c.hidden
        if board is None or c.side == "party" or c.id in board.tokens
    }


def in_sight(campaign: Campaign) -> dict[str, Combatant]:
    """The `known` combatants whom the players see now."""
    seen = seen_in(campaign.fight, campaign.board)
    return {key: combatant for key, combatant in known(campaign).items() if key in seen}


def explored_diagram(board: Board, pieces: dict[str, Piece]) -> Diagram | None:
    """The players' map, cut to what is known so that its size and corner tell nothing more.

    An edit to a square that they are looking at shows at once, but nothing beyond it does.
    """
    chart = board.delve.chart
    chart = chart.showing(board.terrain.news(board.sight, chart), only_known=True)
    diagram, (xs, ys) = charted_diagram(chart)
    if not diagram.rows:
        return None
    placed = [
        piece._replace(
            at=(token.at[0] - xs.start, token.at[1] - ys.start),
            facing=token.facing,
            is_large=token.is_large,
        )
        for key, piece in pieces.items()
        if key in board.seen
        and (token := board.tokens.get(key))
        and any(s in chart for s in token.squares)
    ]
    return diagram._replace(pieces=tuple(placed), shade=shade_of(board, xs, ys))
