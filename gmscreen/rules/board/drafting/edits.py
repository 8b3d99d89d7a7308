"""Changes to a dungeon. A map has no set size: it is as large as what is drawn on it."""

from collections.abc import Collection, Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from gmscreen.rules.board.dungeon import (
    CLOSED_DOOR,
    FLOOR,
    MAX_FIGURES,
    MAX_SIDE,
    OPEN_DOOR,
    SECRET_DOOR,
    WALL,
    Dungeon,
    Figure,
    Remark,
    Square,
)
from gmscreen.rules.board.rooms import boxes_of, squares_in
from gmscreen.rules.board.squares import STEPS
from gmscreen.text import UserError, msg

TOO_LARGE = msg("The map is larger than the limit of {side}×{side}.", side=MAX_SIDE)
NEEDS_FLOOR = msg("A figure must stand on plain floor.")
NO_ROOM = msg("A large figure needs four free squares: its own, and those to the right and below.")
_TAKEN = msg("A figure stands there. Move it first.")
_CLOCKWISE = dict(pairwise([*STEPS, "north"]))


class Edited(NamedTuple):
    """A dungeon after an edit, and how far all moved if its top or left edge changed."""

    dungeon: Dungeon
    shift: Square = (0, 0)


def rectangle(one: Square, other: Square) -> list[Square]:
    xs, ys = (range(min(ends), max(ends) + 1) for ends in zip(one, other, strict=True))
    if max(len(xs), len(ys)) > MAX_SIDE:
        raise UserError(TOO_LARGE)
    return [(x, y) for y in ys for x in xs]


def bend(start: Square, end: Square) -> Square:
    """Where a corridor turns: it runs its longer way first."""
    is_across = abs(end[0] - start[0]) >= abs(end[1] - start[1])
    return (end[0], start[1]) if is_across else (start[0], end[1])


def corridor(start: Square, end: Square) -> list[Square]:
    return rectangle(start, bend(start, end)) + rectangle(bend(start, end), end)


def dig(dungeon: Dungeon, squares: Iterable[Square]) -> Edited:
    """Turns rock into floor, and leaves whatever else is there."""
    return _redrawn(dungeon, {square: FLOOR for square in squares if dungeon.at(square) == WALL})


def paint(dungeon: Dungeon, squares: Collection[Square], symbol: str) -> Edited:
    """Draws a symbol on squares. A closed door painted on closed doors opens them.

    Wall buries figures and remarks. Nothing else goes under a figure, which needs plain floor.
    """
    if symbol == WALL:
        return _redrawn(_cleared(dungeon, set(squares)), dict.fromkeys(squares, WALL))
    if symbol == CLOSED_DOOR and all(dungeon.at(square) == CLOSED_DOOR for square in squares):
        symbol = OPEN_DOOR
    free = set(squares) - {figure.at for figure in dungeon.figures}
    if not free:
        raise UserError(_TAKEN)
    return _redrawn(dungeon, dict.fromkeys(free, symbol))


def erase(dungeon: Dungeon, squares: Collection[Square]) -> Edited:
    """Removes the figures, remarks and features on squares, leaving bare floor and walls."""
    bare = {
        square: WALL if symbol == SECRET_DOOR else FLOOR
        for square in squares
        if (symbol := dungeon.at(square)) not in (WALL, FLOOR)
    }
    return _redrawn(_cleared(dungeon, set(squares)), bare)


def figure_at(dungeon: Dungeon, square: Square | None) -> Figure | None:
    return next((figure for figure in dungeon.figures if figure.at == square), None)


def remark_at(dungeon: Dungeon, square: Square | None) -> str:
    return next((remark.text for remark in dungeon.remarks if remark.at == square), "")


def with_figure(dungeon: Dungeon, figure: Figure) -> Dungeon:
    """The dungeon with this figure added, or in place of the one with its id."""
    there = figure_at(dungeon, figure.at)
    if there and there.id != figure.id:
        raise UserError(_TAKEN)
    if not there and dungeon.at(figure.at) != FLOOR:
        raise UserError(NEEDS_FLOOR)
    figures = {other.id: other for other in dungeon.figures} | {figure.id: figure}
    if len(figures) > MAX_FIGURES:
        raise UserError(
            msg("The map has more figures than the limit of {limit}.", limit=MAX_FIGURES)
        )
    edited = dungeon.evolve(figures=tuple(figures.values()))
    if there and figure.is_large and not there.is_large and figure not in edited.fitted_figures():
        raise UserError(NO_ROOM)
    return edited


def without_figure(dungeon: Dungeon, figure: Figure) -> Dungeon:
    return dungeon.evolve(figures=tuple(f for f in dungeon.figures if f.id != figure.id))


def turned(figure: Figure) -> Figure:
    return figure.evolve(facing=_CLOCKWISE[figure.facing])


def with_remark(dungeon: Dungeon, square: Square, text: str) -> Dungeon:
    """The dungeon with this note on a square. Empty text removes the note."""
    texts = {remark.at: remark.text for remark in dungeon.remarks} | {square: text}
    return dungeon.evolve(remarks=tuple(Remark(at=at, text=t) for at, t in texts.items() if t))


def _cleared(dungeon: Dungeon, squares: set[Square]) -> Dungeon:
    return dungeon.evolve(
        figures=tuple(figure for figure in dungeon.figures if figure.at not in squares),
        remarks=tuple(remark for remark in dungeon.remarks if remark.at not in squares),
    )


def _redrawn(dungeon: Dungeon, symbols: Mapping[Square, str]) -> Edited:
    if all(dungeon.at(square) == symbol for square, symbol in symbols.items()):
        return Edited(dungeon)
    is_inside = all(0 < x < dungeon.width - 1 and 0 < y < dungeon.height - 1 for x, y in symbols)
    if is_inside and WALL not in symbols.values():
        rows = list(dungeon.rows)
        for (x, y), symbol in symbols.items():
            rows[y] = rows[y][:x] + symbol + rows[y][x + 1 :]
        return Edited(dungeon.evolve(rows=tuple(rows)))
    drawn = dungeon.drawn() | dict(symbols)
    return framed(dungeon, {square: symbol for square, symbol in drawn.items() if symbol != WALL})


def framed(dungeon: Dungeon, drawn: Mapping[Square, str]) -> Edited:
    """The dungeon with these squares, wherever they lie, and one square of wall around them."""
    if not drawn:
        return Edited(dungeon.evolve(rows=(WALL,), remarks=(), rooms=()))
    xs, ys = (_span(values) for values in zip(*drawn, strict=True))

    def moved(square: Square) -> Square:
        return square[0] - xs.start, square[1] - ys.start

    remarks = (remark for remark in dungeon.remarks if remark.at[0] in xs and remark.at[1] in ys)
    marks = ([moved(s) for s in squares_in(boxes) if s in drawn] for boxes in dungeon.rooms)
    redrawn = dungeon.evolve(
        rows=tuple("".join([drawn.get((x, y), WALL) for x in xs]) for y in ys),
        figures=tuple(figure.evolve(at=moved(figure.at)) for figure in dungeon.figures),
        remarks=tuple(remark.evolve(at=moved(remark.at)) for remark in remarks),
        rooms=tuple(map(boxes_of, filter(None, marks))),
    )
    return Edited(redrawn, moved((0, 0)))


def _span(values: Collection[int]) -> range:
    """The range of these coordinates and a wall at each end, left off at the size limit."""
    first, last = min(values), max(values)
    if last - first >= MAX_SIDE:
        raise UserError(TOO_LARGE)
    border = int(last - first + 2 < MAX_SIDE)
    return range(first - border, last + border + 1)
