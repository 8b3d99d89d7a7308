"""What is painted over the map while a spell is aimed: its range, its area and who is caught."""

from typing import NamedTuple

from PySide6.QtGui import QPainter

from gmscreen.rules.board import areas
from gmscreen.rules.board.dungeon import Square
from gmscreen.rules.board.position import Board
from gmscreen.rules.combat import Request
from gmscreen.rules.combat.board_rules import CAUGHT, caught_by
from gmscreen.text import Message, Text, labelled, msg
from gmscreen.ui.look import theme
from gmscreen.ui.panels.board.marks import paint_sights, tint


class Shown(NamedTuple):
    """`friends` and `foes` are the squares of those who are caught. `rule` forbids the aim."""

    origin: Square
    in_range: set[Square]
    area: list[Square]
    friends: list[Square]
    foes: list[Square]
    text: Text
    rule: Message | None


def shown(board: Board, request: Request | None) -> Shown | None:
    spread = areas.spread_of(board, request) if request else None
    if request is None or spread is None:
        return None
    rule, side = areas.objection(board, request), board.fight.combatants[request.actor].side
    ids = caught_by(request if CAUGHT in request.options else areas.aimed(board, request))
    caught = [board.fight.combatants[key] for key in ids if key in board.tokens]
    names = tuple(each.name for each in caught)
    return Shown(
        board.token(request.actor).at,
        set(areas.within_range(board, request.actor, spread)),
        areas.covered(board, request, spread),
        [board.token(each.id).at for each in caught if each.side == side],
        [board.token(each.id).at for each in caught if each.side != side],
        rule or (labelled(msg("Caught"), names) if names else msg("Nobody is caught")),
        rule,
    )


def paint_ground(painter: QPainter, spell: Shown) -> None:
    seen = painter.clipBoundingRect() if painter.hasClipping() else None
    in_view = (
        s for s in spell.in_range if seen is None or seen.adjusted(-1, -1, 0, 0).contains(*s)
    )
    tint(painter, in_view, theme.colour("party", 0.16))
    tint(painter, spell.area, theme.colour("muted" if spell.rule else "danger", 0.36))
    tint(painter, [spell.origin], theme.colour("accent", 0.4))


def paint_marks(painter: QPainter, spell: Shown) -> None:
    colours = theme.colours
    for squares, ink in ((spell.foes, colours.danger), (spell.friends, colours.warning)):
        for square in squares:
            paint_sights(painter, square, colours.muted if spell.rule else ink)
