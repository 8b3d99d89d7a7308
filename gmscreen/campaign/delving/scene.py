"""The board in play, as the GM sees it."""

from functools import lru_cache

from gmscreen.campaign.campaign import Campaign
from gmscreen.campaign.scenes import Likenesses
from gmscreen.model.scene import Piece, Scene
from gmscreen.rules.board.dungeon import Square
from gmscreen.rules.board.position import Board
from gmscreen.rules.board.squares import GROUND, Area


def gms_scene(campaign: Campaign, board: Board) -> Scene:
    """A piece's key is its combatant's id, or "" for a figure that still waits on the map."""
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
            is_hidden=combatant.hidden,
        )
        pieces.append(likenesses.dressed(piece, combatant.character_id))
    for figure in board.waiting.values():
        piece = Piece("", figure.name, figure.at, figure.facing, figure.side, is_hidden=True)
        pieces.append(likenesses.dressed(piece, figure.character_id))
    rows = list(board.dungeon.rows)
    for (x, y), symbol in board.doors.items():
        rows[y] = rows[y][:x] + symbol + rows[y][x + 1 :]
    remarks = tuple((remark.at, remark.text) for remark in board.dungeon.remarks)
    return Scene(tuple(rows), tuple(pieces), _veiled(board.dungeon.rows, board.explored), remarks)


@lru_cache(maxsize=2)
def _veiled(rows: tuple[str, ...], explored: frozenset[Area]) -> frozenset[Square]:
    ground = ((x, y) for y, row in enumerate(rows) for x, s in enumerate(row) if s in GROUND)
    return frozenset(ground).difference(*explored)
