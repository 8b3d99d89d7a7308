"""Who and what the players have in sight."""

from gmscreen.campaign.campaign import Campaign
from gmscreen.model.scene import UNKNOWN, Piece, Scene
from gmscreen.rules.board.dungeon import CLOSED_DOOR, FLOOR, OPEN_DOOR, WALL, Square
from gmscreen.rules.board.position import Board
from gmscreen.rules.board.squares import GROUND, around, sides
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
    known = _known_squares(board)
    if not known:
        return None
    xs, ys = (range(min(values), max(values) + 1) for values in zip(*known, strict=True))
    placed = [
        piece._replace(at=(token.at[0] - xs.start, token.at[1] - ys.start), facing=token.facing)
        for key, piece in pieces.items()
        if (token := board.tokens.get(key)) and token.at in known
    ]
    rows = tuple("".join([known.get((x, y), UNKNOWN) for x in xs]) for y in ys)
    return Scene(rows, tuple(placed))


def _known_squares(board: Board) -> dict[Square, str]:
    """All round the explored floor is wall, but for the doors that can be seen from it."""
    explored = {square for room in board.explored for square in room}
    floor = {square for square in explored if board.at(square) in GROUND}
    edge = explored.union(*map(sides, floor)) - floor
    doors = {door: board.at(door) for door in edge if board.at(door) in (CLOSED_DOOR, OPEN_DOOR)}
    known = dict.fromkeys((beyond for door in doors for beyond in sides(door)), UNKNOWN)
    known |= dict.fromkeys((near for square in floor for near in around(square)), WALL)
    known |= doors | dict.fromkeys(floor, FLOOR)
    finds = (find for find in board.delve.finds if find.at in floor and find.symbol in GROUND)
    return known | {find.at: find.symbol for find in finds}
