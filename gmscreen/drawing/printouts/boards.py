"""A dungeon: its plan and key, the board to play on, and the tokens."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gmscreen.campaign.characters import library
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.dungeons import previews
from gmscreen.campaign.dungeons.play.entering import game_of
from gmscreen.drawing.board import INK_SAVING, PAPER, Look, paint_diagram, paint_token
from gmscreen.drawing.board.fittings import paint_fitting
from gmscreen.drawing.pages import cutting
from gmscreen.drawing.pages.boxes import END, MIDDLE, Box, beside, padded, within, wrapped
from gmscreen.drawing.pages.flow import Block, Chapter, Flow
from gmscreen.drawing.pages.lettering import label, mixed, text
from gmscreen.drawing.pages.prose import (
    captioned,
    column_width,
    dotted,
    gallery,
    heading,
    section,
    title,
)
from gmscreen.drawing.pages.style import ASIDE, LEAD_IN, PLAIN, PROSE, Palette
from gmscreen.drawing.printouts import tiles
from gmscreen.drawing.printouts.press import Press
from gmscreen.drawing.printouts.tiles import SQUARE, Tile
from gmscreen.model.diagram import Diagram, Piece
from gmscreen.model.records import CHARACTER, DELVE
from gmscreen.rules.board.dungeon import (
    CLOSED_DOOR,
    OPEN_DOOR,
    SECRET_DOOR,
    TRAP,
    TREASURE,
    Dungeon,
    Square,
)
from gmscreen.rules.combat.roster import free_names
from gmscreen.text import Text, msg, nmsg, render, tr

_FITTINGS = {
    CLOSED_DOOR: msg("Closed door"),
    OPEN_DOOR: msg("Open door"),
    SECRET_DOOR: msg("Secret door"),
    TRAP: msg("Trap"),
    TREASURE: msg("Treasure"),
}
_LARGEST_IN_PLAN, _SYMBOL, _GAP = 14, 7, 5


class Board(NamedTuple):
    """A map to print. The players' is made from a diagram with no secrets, and has no notes."""

    name: str
    version: Text
    diagram: Diagram
    tokens: tuple[Piece, ...]
    notes: str = ""


def gm_board(campaign: Campaign, dungeon: Dungeon) -> Board:
    diagram = previews.prepared_diagram(campaign, dungeon)
    diagram = diagram._replace(pieces=_numbered(diagram.pieces))
    return Board(dungeon.name, msg("GM's map"), diagram, diagram.pieces, dungeon.notes)


def players_board(campaign: Campaign, dungeon: Dungeon, *, whole_floor: bool) -> Board:
    """The map that the players have explored, without the dungeon's telltale name."""
    if whole_floor:
        diagram, version = previews.handout_diagram(dungeon), msg("The whole floor")
    else:
        delve = campaign.get(DELVE, dungeon.id)
        diagram = previews.charted_diagram(delve.chart)[0] if delve else Diagram(())
        version = msg("What is explored") if diagram.rows else msg("Nothing has been explored yet")
    likenesses, heroes = previews.Likenesses(campaign), []
    for key, name, mask in _heroes(campaign, dungeon):
        piece = Piece("", mask or name, (0, 0), "north", "party")
        heroes.append(likenesses.as_known(piece, key, is_masked=bool(mask)))
    return Board(tr("Players' map"), version, diagram, _numbered(heroes))


def _heroes(campaign: Campaign, dungeon: Dungeon) -> Iterator[tuple[str, str, str]]:
    """Who would enter: the id of each one's character, their name and their public name."""
    party = library.living_party(campaign, game_of(campaign, dungeon))
    yield from ((each.id, each.name, each.public_name) for each in party)
    for figure in (each for each in dungeon.figures if each.side == "party"):
        own = campaign.get(CHARACTER, figure.character_id) if figure.character_id else None
        if not party or (own and not own.is_player):
            yield (
                figure.character_id,
                figure.name,
                figure.public_name or (own.public_name if own else ""),
            )


def _numbered(pieces: Sequence[Piece]) -> tuple[Piece, ...]:
    """Numbers namesakes, so that their tokens can be told apart. Each side counts its own."""
    counts = Counter((piece.side, piece.name) for piece in pieces)
    names = {}
    for (side, name), count in counts.items():
        others = (other for its_side, other in counts if its_side == side and other != name)
        names[side, name] = iter(free_names(name, count, others) if count > 1 else [name])
    return tuple(piece._replace(name=next(names[piece.side, piece.name])) for piece in pieces)


def maps(press: Press, boards: Iterable[Board]) -> Flow:
    for board in boards:
        sheets = tiles.tiles(board.diagram, press.body)
        if board.diagram.rows and not sheets:
            continue
        name = dotted(board.name, board.version)
        yield Chapter(name)
        if sheets:
            yield from _plan(press, board, list(sheets.values()))
        else:
            yield title(board.name, [board.version], press.width)
        for tile in sheets.values():
            yield Chapter(dotted(tile.name, name), cutting.ruler())
            yield Block(_sheet(press, board.diagram, tile, sheets))
        yield from tokens(press, [board])


def _sheet(press: Press, diagram: Diagram, tile: Tile, others: dict[tuple[int, int], Tile]) -> Box:
    def paint(painter: QPainter) -> None:
        paint_diagram(painter, diagram, _look(press), tile.area)

    return tiles.sheet(paint, tile, others, press.body)


def tokens(press: Press, boards: Iterable[Board]) -> Flow:
    for board in boards:
        if cells := [cutting.marked(_token(press, p, SQUARE), p.name) for p in board.tokens]:
            yield Chapter(tr("{board}: tokens", board=board.name), cutting.ruler())
            yield from cutting.rows(cells, press.body)


def _look(press: Press) -> Look:
    return INK_SAVING if press.setup.black_and_white else PAPER


def _token(press: Press, piece: Piece, side: float) -> Box:
    upright, look = piece._replace(facing="north"), _look(press)
    return Box(side, side, draw=lambda painter, at, _: paint_token(painter, upright, look, at))


def _plan(press: Press, board: Board, sheets: list[Tile]) -> Iterator[Block]:
    diagram, width = board.diagram, press.width
    size = msg(
        "{across} × {down} squares of {side} mm",
        across=len(diagram.rows[0]),
        down=len(diagram.rows),
        side=SQUARE,
    )
    about = board.version, size, nmsg("{n} sheet", "{n} sheets", len(sheets))
    top = title(board.name, [dotted(*about)], width)
    yield top
    overview = _overview(press, diagram, sheets, press.height - top.box.height - 20)
    yield Block(within(overview, width), 4)
    present = set("".join(diagram.rows))
    symbols = (_symbol(press, symbol) for symbol in _FITTINGS if symbol in present)
    yield Block(wrapped(symbols, width, 7, 2, MIDDLE), 3)
    yield from _key(diagram, sheets, width)
    _, each = column_width(width, 40, _GAP)
    figures = [
        captioned(_token(press, piece, 9), piece.name, _sheet_of(piece.at, sheets), each)
        for piece in diagram.pieces
    ]
    yield from gallery(msg("Figures on the map"), figures, width, _GAP)
    yield from section(msg("Notes"), board.notes, width)


def _key(diagram: Diagram, sheets: list[Tile], width: float) -> Iterator[Block]:
    if diagram.remarks:
        yield heading(msg("Key to the map"), width)
    lead = LEAD_IN.sized(PROSE.size)._replace(leading=PROSE.leading)
    for number, ((x, y), words) in enumerate(diagram.remarks, 1):
        what = _FITTINGS.get(diagram.rows[y][x])
        runs = (f"{render(what)}: " if what else "", lead), (words, PROSE)
        place = text(_sheet_of((x, y), sheets), ASIDE.sized(9), 22, END)
        line = beside((text(number, lead, 8), mixed(runs, width - 8 - place.width), place))
        yield Block(line, 1.5, flows=True)


def _sheet_of(square: Square, sheets: list[Tile]) -> Text:
    found = (tile for tile in sheets if len(sheets) > 1 and tile.area.contains(*square))
    return next((msg("Sheet {name}", name=tile.name) for tile in found), "")


def _overview(press: Press, diagram: Diagram, sheets: list[Tile], tallest: float) -> Box:
    """The whole map, with the place and the name of each sheet."""
    across, down = len(diagram.rows[0]), len(diagram.rows)
    # The hatching of the rock may reach a square beyond the map.
    side = min(press.width / (across + 1), tallest / (down + 1), _LARGEST_IN_PLAN)

    def draw(painter: QPainter, area: QRectF, _: Palette) -> None:
        painter.translate(area.topLeft())
        painter.scale(side, side)
        paint_diagram(painter, diagram, _look(press))

    plan = tiles.with_names(Box(across * side, down * side, draw=draw), sheets, side)
    return padded(plan, side / 2, side / 2)


def _symbol(press: Press, symbol: str) -> Box:
    def draw(painter: QPainter, area: QRectF, _: Palette) -> None:
        painter.translate(area.center())
        painter.scale(_SYMBOL, _SYMBOL)
        paint_fitting(painter, symbol, _look(press), upright=False)

    return beside((Box(_SYMBOL, _SYMBOL, draw=draw), label(_FITTINGS[symbol], PLAIN)), 2, MIDDLE)
