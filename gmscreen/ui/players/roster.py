"""The order of play, with the party's health in numbers and the enemies' in words."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from gmscreen.campaign.players.view import Fighter
from gmscreen.drawing.board.tokens import paint_badge, picture_of
from gmscreen.model.diagram import Piece
from gmscreen.rules.combat import Severity
from gmscreen.text import nmsg, render
from gmscreen.ui.look import icons, theme
from gmscreen.ui.look.painting import CENTRE, RIGHT, SEVERITY_LOOK
from gmscreen.ui.players.lettering import write
from gmscreen.ui.widgets.board_canvas import theme_look
from gmscreen.ui.widgets.shields import paint_shield

_TALLEST, _SHORTEST, _NARROWEST, _WIDEST, _GAP = 104, 50, 400, 900, 6
# A row that is at least this many times as long as it is tall has all on one line.
_ONE_LINE = 7


def paint_roster(painter: QPainter, area: QRect, fighters: Sequence[Fighter]) -> None:
    """Paints the fighters in few columns. If too many, only the party and those soon to act."""
    if not fighters:
        return
    most_columns, most_rows = max(1, area.width() // _NARROWEST), area.height() // _SHORTEST
    roomy = math.ceil(len(fighters) / max(1, area.height() // (_SHORTEST + 20)))
    columns = min(most_columns, roomy)
    shown = _nearest_their_turn(fighters, columns * most_rows)
    left_out = len(fighters) - len(shown)
    rows = math.ceil((len(shown) + bool(left_out)) / columns)
    width, height = min(_WIDEST, area.width() // columns), min(_TALLEST, area.height() // rows)
    left, apart = area.center().x() - width * columns // 2, _GAP * 2 * (columns > 1)
    cells = [
        QRect(left + n // rows * width, area.top() + n % rows * height, width, height).adjusted(
            apart, 0, -apart, -_GAP
        )
        for n in range(len(shown) + 1)
    ]
    for cell, fighter in zip(cells, shown, strict=False):
        _paint_fighter(painter, cell, fighter)
    if left_out:
        write(
            painter, cells[-1], nmsg("and {n} more", "and {n} more", left_out), 26, "muted", CENTRE
        )


def _nearest_their_turn(fighters: Sequence[Fighter], room: int) -> Sequence[Fighter]:
    if len(fighters) <= room:
        return fighters
    living = [f for f in fighters if f.piece.severity < Severity.DEAD or f.piece.is_active]
    turn = next((n for n, fighter in enumerate(living) if fighter.piece.is_active), 0)

    def can_wait(place: int) -> tuple[bool, bool, int]:
        return place != turn, living[place].piece.side != "party", (place - turn + 1) % len(living)

    shown = sorted(range(len(living)), key=can_wait)[: room - 1]
    return [living[place] for place in sorted(shown)]


def _paint_fighter(painter: QPainter, cell: QRect, fighter: Fighter) -> None:
    piece, height = fighter.piece, cell.height()
    painter.setPen(QPen(theme.colour("accent"), 4) if piece.is_active else Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour("selected" if piece.is_active else "panel"))
    painter.drawRoundedRect(cell, 10, 10)
    _paint_face(painter, QRectF(cell.left() + 6, cell.top(), height, height), piece)
    rest = cell.adjusted(height + 14, 0, -14, 0)
    ink = "muted" if piece.severity >= Severity.DOWN or not fighter.in_sight else "text"
    if fighter.known:
        write(
            painter,
            rest.adjusted(0, height * 56 // 100, 0, -2),
            " · ".join(map(render, fighter.known)),
            height * 0.33,
            "accent",
        )
        rest.setHeight(height * 64 // 100)
    if fighter.known or cell.width() >= _ONE_LINE * height:
        height = rest.height()
        state = rest.adjusted(rest.width() * 58 // 100, 0, 0, 0)
        name = rest.adjusted(0, 0, -state.width() - 8, 0)
        write(painter, name, piece.name, height * 0.56, ink, serif=True)
        _paint_health(painter, state, fighter, height * 0.46)
    else:
        name = rest.adjusted(0, 2, 0, -height * 44 // 100)
        write(painter, name, piece.name, height * 0.42, ink, serif=True)
        _paint_health(painter, rest.adjusted(0, height // 2, 0, -4), fighter, height * 0.35)


def _paint_face(painter: QPainter, area: QRectF, piece: Piece) -> None:
    if piece.arms is None:
        paint_badge(painter, piece, theme_look(), area)
        return
    picture, inset = picture_of(piece.arms.evolve(motto=""), piece.own_figures), area.height() / 10
    paint_shield(painter, picture, area.adjusted(inset, inset, -inset, -inset))


def _paint_health(painter: QPainter, area: QRect, fighter: Fighter, size: float) -> None:
    icon, ink = SEVERITY_LOOK[fighter.piece.severity]
    if not fighter.in_sight:
        icon, ink = "eye-off-outline", "muted"
    place = QRectF(area.left(), area.center().y() - size / 2 + 1, size, size)
    sharp = icons.pixmap(icon, ink, max(1, round(size * painter.deviceTransform().m11())))
    painter.drawPixmap(place, sharp, QRectF(sharp.rect()))
    area = area.adjusted(round(size * 1.25), 0, 0, 0)
    if fighter.health is None:
        write(painter, area, fighter.status, size, ink)
        return
    width = write(painter, area, "{}/{}".format(*fighter.health), size, "text", RIGHT, serif=True)
    area = area.adjusted(0, 0, -max(width, round(size * 2.7)) - 10, 0)
    if fighter.piece.severity >= Severity.DOWN and area.width() > 3 * size:
        write(painter, area, fighter.state, size, ink)
    elif area.width() > size:
        bar = QRectF(area.left(), area.center().y() - size / 6 + 1, area.width(), size / 3)
        for share, opacity in ((1.0, 0.2), (min(1.0, fighter.piece.health or 0), 1.0)):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour(ink, opacity))
            painter.drawRoundedRect(bar.adjusted(0, 0, (share - 1) * bar.width(), 0), 4, 4)
