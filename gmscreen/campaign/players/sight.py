"""Who and what the players have in sight."""

from gmscreen.campaign.campaign import Campaign
from gmscreen.model.scene import UNKNOWN, Piece, Scene
from gmscreen.rules.board.position import Board
from gmscreen.rules.board.sight import known_squares
from gmscreen.rules.board.squares import DOORS, sides
from gmscreen.rules.combat import Combatant


def in_sight(campaign: Campaign) -> dict[str, Combatant]:
    """In the order of play. Whoever is in a room that is not explored is as good as hidden."""
    board = campaign.board
    return {
        combatant.id: combatant
        for combatant in campaign.fight.in_order()
        if not (combatant.hidden or (board and board.is_unseen(combatant.id)))
    }


def explored_scene(board: Board, pieces: dict[str, Piece]) -> Scene | None:
    """Cut to what is known, so that neither its size nor its corner tells of the rest."""
    known = known_squares(board)
    if not known:
        return None
    doors = [square for square, symbol in known.items() if symbol in DOORS]
    known = {beyond: UNKNOWN for door in doors for beyond in sides(door)} | known
    xs, ys = (range(min(values), max(values) + 1) for values in zip(*known, strict=True))
    placed = [
        piece._replace(at=(token.at[0] - xs.start, token.at[1] - ys.start), facing=token.facing)
        for key, piece in pieces.items()
        if (token := board.tokens.get(key)) and token.at in known
    ]
    rows = tuple("".join([known.get((x, y), UNKNOWN) for x in xs]) for y in ys)
    return Scene(rows, tuple(placed))
