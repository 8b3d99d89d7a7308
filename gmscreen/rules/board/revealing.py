"""Looking around: the players' map grows, and whoever comes into sight joins the fight."""

from collections.abc import Collection, Sequence

from gmscreen.rules.board import joining
from gmscreen.rules.board.chart import Chart, Stretch
from gmscreen.rules.board.delve import Find
from gmscreen.rules.board.dungeon import FLOOR, OPEN_DOOR, SECRET_DOOR, WALL, Square
from gmscreen.rules.board.position import SOLID, Board, Means
from gmscreen.rules.board.squares import DOORS, GROUND, Area, around, sides, steps_between
from gmscreen.rules.combat import sightings
from gmscreen.rules.events import Event
from gmscreen.text import UserError, msg

# How many steps from a door its opening is noticed, in the room behind it.
EARSHOT = 12


def look_around(
    board: Board,
    means: Means,
    before: Board | None = None,
    *,
    alerted: Collection[Square] = (),
    quietly: bool = False,
) -> Board:
    """Charts what the heroes see, and brings in the figures there or on the `alerted` squares.

    Enemies who are at the table already start a fight too, unless they were in sight `before`.
    """
    board = as_seen(board)
    if not board.is_plain and (warded := board.rules.with_auras(board.fight)) is not board.fight:
        board = board.fighting(warded)
    figures = [
        figure
        for figure in board.waiting.values()
        if any(s in board.sight or (s in alerted and figure.is_hostile) for s in figure.squares)
    ]
    stirred = [c.id for s, c in board.threats.items() if s in alerted and not c.hidden]
    stirred += _come_into_sight(board, before or board)
    board, arrived = joining.arrive(board, figures, means)
    return noticing(joining.engage(board, arrived, stirred, means, quietly=quietly))


def as_seen(board: Board) -> Board:
    return charted(board, board.terrain.news(board.sight, board.delve.chart))


def noticing(board: Board) -> Board:
    """Lets the players learn the names and the looks of whoever is in sight."""
    fight = sightings.noticed(board.fight, board.seen, board.system)
    return board if fight is board.fight else board.fighting(fight)


def behind(board: Board, door: Square, watcher: Square) -> set[Square]:
    """The squares within earshot of a door, in the room on its far side from the watcher."""
    far = (s for s in sides(door) if steps_between(s, watcher) > steps_between(door, watcher))
    rooms = {board.room(square) for square in far if board.at(square) in GROUND}
    reached, edge = {door}, {door}
    for _ in range(EARSHOT):
        edge = {s for near in edge for s in sides(near) if board.at(s) not in SOLID} - reached
        reached |= edge
    return {square for square in reached if board.room(square) in rooms}


def show_room(board: Board, square: Square) -> Board:
    """Puts a room's floor, walls and doors on the players' map, but nobody who is in it."""
    room = board.room(square) if board.at(square) in GROUND else frozenset()
    doors = {s for inside in room for s in sides(inside) if board.at(s) in DOORS}
    walls = {s for inside in room for s in around(inside) if board.at(s) in WALL + SECRET_DOOR}
    shown = charted(board, list(map(board.terrain.stretch, room | doors | walls)))
    if shown is board:
        raise UserError(msg("There is no unexplored room there."))
    return shown


def charted(board: Board, stretches: Sequence[Stretch]) -> Board:
    """Charts squares. The GM gets a new room's notes, and a secret door seen open is found."""
    earlier = board.delve.chart
    chart = earlier.showing(stretches)
    if chart is earlier:
        return board
    chart = chart.filled_out(board.dungeon.width, board.dungeon.height)
    ajar = (s for s in board.delve.opened if chart.at(s) == OPEN_DOOR and s not in board.found)
    finds = [Find(at=s, symbol=SECRET_DOOR) for s in ajar if board.dungeon.at(s) == SECRET_DOOR]
    board = board.delving(chart=chart, finds=(*board.delve.finds, *finds))
    notes = [remark for remark in board.dungeon.remarks if board.at(remark.at) == FLOOR]
    entered = _newly_seen(board, earlier, stretches) if notes else ()
    told = (msg("GM's note: {text}", text=n.text) for n in notes if board.room(n.at) in entered)
    return board.telling(*(Event(message, secret=True) for message in told))


def _newly_seen(board: Board, earlier: Chart, stretches: Sequence[Stretch]) -> set[Area]:
    """The rooms that these reach, and of which nothing was known before."""
    rooms = {board.room((x + n, y)) for (x, y), symbols in stretches for n in range(len(symbols))}
    # A large room is mostly known by the square just before a stretch, which saves searching it.
    befores = ((x - 1, y) for (x, y), _ in stretches)
    rooms -= {board.room(square) for square in befores if square in earlier}
    return {room for room in rooms if not any(square in earlier for square in room)}


def _come_into_sight(board: Board, before: Board) -> list[str]:
    """The enemies newly in sight. Those being set out wait until the last has a square."""
    is_setting_out = any(c.side == "enemy" for c in board.unplaced)
    fresh = (c.id for c in board.threats.values() if c.id in board.seen and c.id not in before.seen)
    return [key for key in fresh if key in before.tokens or not is_setting_out]
