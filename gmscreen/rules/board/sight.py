"""What the players know of the map."""

from gmscreen.rules.board.dungeon import CLOSED_DOOR, FLOOR, OPEN_DOOR, WALL, Square
from gmscreen.rules.board.position import Board
from gmscreen.rules.board.squares import GROUND, around, sides


def known_squares(board: Board) -> dict[Square, str]:
    """Each square that the players have seen, in the symbol that they take it for.

    All round the explored floor is wall, but for the doors that can be seen from it. An unfound
    trap or treasure is floor. Nothing else about the map, not even its size, changes the result.
    """
    explored = {square for room in board.explored for square in room}
    floor = {square for square in explored if board.at(square) in GROUND}
    edge = explored.union(*map(sides, floor)) - floor
    known = dict.fromkeys((near for square in floor for near in around(square)), WALL)
    known |= {door: board.at(door) for door in edge if board.at(door) in (CLOSED_DOOR, OPEN_DOOR)}
    known |= dict.fromkeys(floor, FLOOR)
    return known | {square: board.at(square) for square in board.found & floor}
