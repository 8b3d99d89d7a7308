"""A battle: its order of battle, the sheet of orders, the counters and the field."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from gmscreen.drawing.battle import (
    paint_field,
    paint_forces,
    paint_host,
    paint_pennant,
    paint_token,
)
from gmscreen.drawing.pages import cutting
from gmscreen.drawing.pages.boxes import MIDDLE, Box, beside, padded, stack, within
from gmscreen.drawing.pages.cards import tick_boxes
from gmscreen.drawing.pages.flow import Block, Chapter, Flow
from gmscreen.drawing.pages.greys import in_greys
from gmscreen.drawing.pages.lettering import mixed, text
from gmscreen.drawing.pages.prose import (
    SECTION_GAP,
    captioned,
    column_width,
    dotted,
    gallery,
    in_columns,
    section,
    title,
)
from gmscreen.drawing.pages.style import HEADING, LEAD_IN, NAME, PLAIN, QUIET, STRONG, Palette
from gmscreen.drawing.pages.tables import Cell, Column, Table, number_column
from gmscreen.drawing.printouts import tiles, units
from gmscreen.drawing.printouts.press import Press
from gmscreen.drawing.printouts.tiles import Tile
from gmscreen.model.war_map import Landscape, Pennant, Token, WarMap
from gmscreen.rules.chronicle.army.profile import Attack
from gmscreen.rules.chronicle.battle import reference, tables
from gmscreen.rules.chronicle.battle.pieces import Piece
from gmscreen.rules.chronicle.battle.state import METRES_A_SPACE
from gmscreen.text import Text, msg, nmsg, pmsg, render, signed, tr

# The side of a space and of a counter, in millimetres.
SPACE = 15
_THEN: dict[str, Text] = {
    "attack": pmsg("standing order", "Then it attacks."),
    "carry_on": pmsg("standing order", "Then it carries on."),
    "fall_back": pmsg("standing order", "Then it falls back on the commander."),
}
_RULES = (
    (
        msg("The order test"),
        msg(
            "Warfare (Command) against Discipline, plus the order's modifier, plus 3 for each "
            "earlier order to that unit this round. On a failure the unit keeps its standing order."
        ),
    ),
    (
        msg("Damage"),
        msg(
            "Base damage × degrees − armour. At 0 Health a unit is disorganised, and takes a "
            "mark: −1D and +3 Discipline. Any more damage routs it, and then destroys it. So does "
            "a single blow of over twice its Health, or as many marks as its Endurance."
        ),
    ),
)


class Array(NamedTuple):
    """What is printed of a battle. `known` has the units whose numbers may be shown, by id.

    `leaders` are described. `orders` and `formations` are those in use.
    """

    war_map: WarMap
    sky: Sequence[Text]
    known: Mapping[str, Piece]
    leaders: Sequence[tuple[Pennant, Text]]
    orders: Sequence[tables.OrderRule]
    formations: Sequence[tables.Formation]
    notes: str = ""


def orders_of_battle(press: Press, arrays: Iterable[Array]) -> Flow:
    for array in arrays:
        picture, width = array.war_map, press.width
        yield Chapter(picture.title)
        yield title(picture.title, [dotted(msg("Order of battle"), *array.sky)], width)
        for host in picture.hosts:
            badge = _square(press, paint_host, host, 9)
            name = beside((badge, text(host.name, HEADING, width - 12)), 3, MIDDLE)
            yield Block(name, SECTION_GAP, leads=True)
            for pennant, about in (each for each in array.leaders if each[0].side == host.side):
                runs = (
                    (f"{pennant.name} ", STRONG),
                    (dotted(tables.ROLES[pennant.role], about), QUIET),
                )
                yield Block(mixed(runs, width), 1, leads=True)
            yield from _units(press, array, [t for t in picture.tokens if t.side == host.side])
        yield from section(msg("Notes"), array.notes, width)


def _inked(press: Press, painter: QPainter) -> QPainter:
    return in_greys(painter) if press.setup.black_and_white else painter


def _square(press: Press, paint: Callable[..., None], what: object, side: float) -> Box:
    """A counter, a leader's disc or a side's badge."""

    def draw(painter: QPainter, area: QRectF, _: Palette) -> None:
        paint(_inked(press, painter), what, area, saves_ink=press.setup.black_and_white)

    return Box(side, side, draw=draw)


def _units(press: Press, array: Array, tokens: Sequence[Token]) -> Iterator[Block]:
    """Of a unit that is not known there is only the name, with room to write what is found out."""
    columns = (
        Column("", 9),
        Column(msg("Unit"), share=1),
        *map(number_column, (units.DISCIPLINE, units.DEFENCE, units.ARMOUR, pmsg("short", "Move"))),
        Column(msg("Attack and damage"), 20),
        Column(units.HEALTH, 29),
    )
    table = Table(press.width, columns)

    def row(token: Token) -> list[Cell]:
        piece, room = array.known.get(token.number), table.widths[1]
        name = text(token.name, NAME.sized(9.5).inked("text"), room)
        if piece is None:
            return [_counter(press, token, 9), name, *[""] * (len(columns) - 2)]
        own, ranks = piece.profile, piece.stats.ranks
        carried = [each.name for each in piece.engines.values()] + [g.name for g in piece.gear]
        state = tables.GONE.get(piece.now.gone) or tables.STATES[piece.now.state]
        marks = nmsg("{n} mark", "{n} marks", piece.now.marks) if piece.now.marks else ""
        news = state if piece.now.gone or piece.now.state != "organised" else "", marks
        blows = (
            _blow(ranks["fighting"], own.fighting),
            _blow(ranks["marksmanship"], own.missile, piece.stats.range),
        )
        return [
            _counter(press, token, 9),
            stack((name, text(dotted(own.training, own.types, *carried, *news), QUIET, room))),
            own.discipline.total,
            own.defence,
            own.armour.rating,
            own.movement,
            stack(text(blow, PLAIN, table.widths[-2]) for blow in blows),
            tick_boxes(own.health, own.health - piece.health, table.widths[-1]),
        ]

    return table.blocks(map(row, tokens)) if tokens else iter(())


def _blow(dice: int, attack: Attack | None, spaces: int = 0) -> str:
    reach = f"{METRES_A_SPACE * spaces} m" if spaces else ""
    return dotted(f"{dice}D", str(attack.damage), reach) if attack else ""


def _counter(press: Press, token: Token, side: float) -> Box:
    """As it is cut out, with nothing that play changes."""
    plain = Token(token.number, token.name, token.side, token.kind, token.bearing)
    return _square(press, paint_token, plain, side)


def counters(press: Press, arrays: Iterable[Array]) -> Flow:
    for array in arrays:
        tokens = array.war_map.tokens
        cells = [cutting.marked(_counter(press, t, SPACE), render(t.name)) for t in tokens]
        cells += [
            cutting.marked(_square(press, paint_pennant, p, SPACE), p.name)
            for p, _ in array.leaders
        ]
        if cells:
            yield Chapter(dotted(array.war_map.title, pmsg("battle", "Counters")), cutting.ruler())
            yield from cutting.rows(cells, press.body)


def sheets_of_orders(press: Press, arrays: Iterable[Array]) -> Flow:
    """One page for each different choice of settings. Its type shrinks until all fits."""
    for orders, formations in {(tuple(a.orders), tuple(a.formations)): None for a in arrays}:
        name = tr("Orders in battle")
        top = title(name, [], press.width)
        sheets = (_orders(press.width, orders, formations, size / 2) for size in range(22, 11, -1))
        for sheet in sheets:
            if sheet.height <= press.height - top.box.height - 4:
                break
        yield from (Chapter(name), top, Block(sheet, 3))


def _orders(
    width: float,
    orders: Sequence[tables.OrderRule],
    formations: Sequence[tables.Formation],
    size: float,
) -> Box:
    count, each = column_width(width, 75, 7)
    lead, plain = LEAD_IN.sized(size)._replace(leading=PLAIN.leading), PLAIN.sized(size)

    def entry(name: Text, modifier: int, *words: Text) -> Box:
        head = render(name) + f" {signed(modifier)}" * bool(modifier)
        return mixed(
            ((f"{head}. ", lead), (" ".join(filter(None, map(render, words))), plain)), each
        )

    def group(name: Text, entries: list[Box]) -> list[Box]:
        top = padded(text(name, HEADING.sized(size + 3), each), 0, size / 12)
        return [stack((top, entries[0])), *entries[1:]] if entries else []

    steps = [
        tables.STEPS[step]
        for step in ("initiative", "engines", "first", "orders", "second", "standing")
    ]
    rules = [
        entry(msg("Each round"), 0, " → ".join(map(render, steps))),
        *(entry(n, 0, w) for n, w in _RULES),
    ]
    basic, more = (
        [
            entry(o.name, o.modifier, o.hint, _THEN.get(o.then, ""))
            for o in orders
            if bool(o.setting) == is_more
        ]
        for is_more in (False, True)
    )
    shapes = [entry(f.name, f.modifier, reference.formation_effect(f)) for f in formations]
    boxes = [*rules, *group(msg("Basic orders"), basic), *group(msg("Advanced orders"), more)]
    return in_columns([*boxes, *group(msg("Formations"), shapes)], count, 7, size / 5)


def plans(press: Press, arrays: Iterable[Array]) -> Flow:
    """The field on one page, with the armies as they stand."""
    for array in arrays:
        if array.war_map.landscape:
            yield from _plan(press, array, array.war_map.landscape, {})


def fields(press: Press, arrays: Iterable[Array]) -> Flow:
    """The plan, the empty field at the size of the counters, and the counters."""
    for array in arrays:
        if landscape := array.war_map.landscape:
            sheets = tiles.grid(landscape.field.width, landscape.field.height, press.body, SPACE)
            yield from _plan(press, array, landscape, sheets)
            for tile in sheets.values():
                paint = partial(_paint_part, press, landscape, tile.area.adjusted(-1, -1, 1, 1))
                yield Chapter(dotted(tile.name, array.war_map.title), cutting.ruler())
                yield Block(tiles.sheet(paint, tile, sheets, press.body, SPACE))
            yield from counters(press, [array])


def _paint_part(press: Press, landscape: Landscape, part: QRect | None, painter: QPainter) -> None:
    paint_field(_inked(press, painter), landscape, part, saves_ink=press.setup.black_and_white)


def _plan(
    press: Press, array: Array, landscape: Landscape, sheets: Mapping[tuple[int, int], Tile]
) -> Flow:
    picture, across, down = array.war_map, landscape.field.width, landscape.field.height
    size = msg("{across} × {down} spaces of 10 m", across=across, down=down)
    count = nmsg("{n} sheet", "{n} sheets", len(sheets)) if sheets else ""
    top = title(picture.title, [dotted(picture.news, *array.sky, size, count)], press.width)
    side = min(press.width / across, (press.height - top.box.height - 20) / down, SPACE)

    def draw(painter: QPainter, area: QRectF, _: Palette) -> None:
        painter.translate(area.topLeft())
        painter.scale(side, side)
        _paint_part(press, landscape, None, painter)
        paint_forces(_inked(press, painter), picture, saves_ink=press.setup.black_and_white)

    plan = tiles.with_names(Box(across * side, down * side, draw=draw), list(sheets.values()), side)
    yield from (Chapter(picture.title), top, Block(within(plan, press.width), 4))
    _, each = column_width(press.width, 40, 5)
    names = {host.side: host.name for host in picture.hosts}
    key = [
        captioned(_counter(press, t, 8), render(t.name), names[t.side], each)
        for t in picture.tokens
        if t.at
    ]
    yield from gallery(msg("Units"), key, press.width, 5)
