"""The board in play, as the GM sees it."""

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.dungeons.previews import Likenesses, shade_of
from gmscreen.model.diagram import Diagram, Piece
from gmscreen.rules.board.position import Board
from gmscreen.rules.combat import conditions, helpless


def gms_diagram(campaign: Campaign, board: Board) -> Diagram:
    """The GM's board. A piece's key is its combatant's id, or "" for a figure that still waits.

    One that `is_hidden` is one that the players don't see.
    """
    likenesses, health, active = Likenesses(campaign), board.system.health, board.fight.active
    pieces = []
    for key, token in board.tokens.items():
        combatant = board.fight.combatants[key]
        gauge = health.gauges(combatant.sheet)[0]
        piece = Piece(
            key,
            combatant.name,
            token.at,
            token.facing,
            combatant.side,
            health.state(combatant.sheet).severity,
            gauge.value / max(gauge.maximum, 1),
            is_active=combatant is active,
            is_hidden=board.is_unseen(key),
            helpless=cause.id if (cause := helpless.cause(combatant)) else "",
            is_large=token.is_large,
            is_neutral=combatant.stands_aside,
            conditions=len(conditions.visible(combatant, board.system)),
        )
        pieces.append(likenesses.dressed(piece, combatant.character_id))
    for figure in board.waiting.values():
        piece = Piece("", figure.name, figure.at, figure.facing, figure.side, is_hidden=True)
        piece = piece._replace(is_large=figure.is_large, is_neutral=figure.is_neutral)
        pieces.append(likenesses.dressed(piece, figure.character_id))
    rows = list(board.dungeon.rows)
    for (x, y), symbol in board.doors.items():
        rows[y] = rows[y][:x] + symbol + rows[y][x + 1 :]
    remarks = tuple((remark.at, remark.text) for remark in board.dungeon.remarks)
    shade = shade_of(board, range(board.dungeon.width), range(board.dungeon.height))
    return Diagram(tuple(rows), tuple(pieces), shade, remarks)
