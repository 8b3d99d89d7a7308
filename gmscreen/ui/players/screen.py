"""Draws a `PlayersView` at any size: on the monitor, and in the GM's preview of it."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from gmscreen.campaign.players.view import PlayersView
from gmscreen.model.diagram import Diagram
from gmscreen.rules.board.dungeon import Square
from gmscreen.text import msg, tr
from gmscreen.ui.look import icons, theme
from gmscreen.ui.look.painting import CENTRE
from gmscreen.ui.players.battle import paint_battle
from gmscreen.ui.players.lettering import write
from gmscreen.ui.players.roster import paint_roster
from gmscreen.ui.players.showpieces import paint_card, paint_rolls
from gmscreen.ui.players.tourney import paint_standings
from gmscreen.ui.widgets.board_canvas import BoardCanvas, theme_look
from gmscreen.ui.widgets.war_pictures import WarPictures

# Every length is as it would be on a screen of this size.
_WIDTH, _HEIGHT = 1366, 768
_MARGIN, _HEADING, _SIDE, _ROLLS = 24, 76, 410, 124
_SMALLEST_SQUARE, _LARGEST_SQUARE = 38, 88


class _Places(NamedTuple):
    heading: QRect
    roster: QRect
    centre: QRect
    rolls: QRect


class PlayersScreen(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.view, self._war_pictures = PlayersView(), WarPictures()
        self.board = self._new_board()

    def show_view(self, view: PlayersView) -> None:
        if self.board.look != theme_look():
            self.board.hide()
            self.board.deleteLater()
            self.board = self._new_board()
        self.view = view
        self.setAccessibleName(tr("What the players see"))
        self._place_board()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_board()

    def paintEvent(self, event: QPaintEvent) -> None:
        view, places = self.view, self._places()
        with QPainter(self) as painter:
            if view.is_blank:
                painter.fillRect(self.rect(), Qt.GlobalColor.black)
                return
            painter.fillRect(self.rect(), theme.colour("window"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.scale(self._scale, self._scale)
            if view.fighters:
                self._paint_heading(painter, places.heading)
                paint_roster(painter, places.roster, view.fighters)
            elif view.standings and not view.card:
                paint_standings(painter, places.centre, view.standings)
            elif view.war_map and not view.card:
                paint_battle(painter, places.centre, view.war_map, self._war_pictures)
            elif not (view.card or view.board):
                self._paint_emblem(painter, places.centre)
            if view.card:
                paint_card(painter, places.centre, view.card)
            paint_rolls(painter, places.rolls, view.rolls)

    @property
    def _scale(self) -> float:
        return max(0.01, min(self.width() / _WIDTH, self.height() / _HEIGHT))

    def _new_board(self) -> BoardCanvas:
        board = BoardCanvas()
        board.setParent(self)
        return board

    def _places(self) -> _Places:
        view = self.view
        page = QRect(0, 0, round(self.width() / self._scale), round(self.height() / self._scale))
        page.adjust(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        is_shared = bool(view.fighters and (view.board or view.card))
        main = page.adjusted((_SIDE + _MARGIN) * is_shared, 0, 0, 0)
        rolls = main.adjusted(0, main.height() - _ROLLS, 0, 0)
        centre = main.adjusted(0, 0, 0, -(_ROLLS + _MARGIN // 2) * bool(view.rolls))
        side = QRect(page.left(), page.top(), _SIDE, page.height()) if is_shared else centre
        heading = QRect(side.left(), side.top() - 8, side.width(), _HEADING)
        return _Places(heading, side.adjusted(0, _HEADING, 0, 0), centre, rolls)

    def _place_board(self) -> None:
        diagram, board = None if self.view.card else self.view.board, self.board
        board.setVisible(diagram is not None)
        if diagram is None:
            board.set_diagram(Diagram(()))
            return
        scaled = QTransform.fromScale(self._scale, self._scale)
        board.setGeometry(scaled.mapRect(self._places().centre))
        board.largest_fit = round(_LARGEST_SQUARE * self._scale)
        board.set_diagram(diagram)
        board.fit()
        if diagram.pieces and board.scale < (smallest := round(_SMALLEST_SQUARE * self._scale)):
            board.close_in_on(_where_it_happens(diagram), smallest)

    def _paint_heading(self, painter: QPainter, area: QRect) -> None:
        title = self.view.heading or msg("At the table")
        width = write(painter, area, title, 54, "accent", CENTRE, serif=True)
        painter.setPen(QPen(theme.colour("accent", 0.5), 2))
        middle, reach = area.center(), min(area.width() // 2, 450)
        for way in (-1, 1) if reach > width // 2 + 30 else ():
            start, end = middle.x() + way * (width // 2 + 20), middle.x() + way * reach
            painter.drawLine(start, middle.y() + 3, end, middle.y() + 3)

    def _paint_emblem(self, painter: QPainter, area: QRect) -> None:
        place = QRectF(0, 0, 220, 220)
        place.moveCenter(QRectF(area).center())
        emblem = icons.pixmap("shield-sword-outline", "border", max(1, round(220 * self._scale)))
        painter.drawPixmap(place, emblem, QRectF(emblem.rect()))


def _where_it_happens(diagram: Diagram) -> Square:
    """The square to centre on: that of whoever has the turn, or else the most central hero."""
    if active := next((piece for piece in diagram.pieces if piece.is_active), None):
        return active.at
    party = [piece.at for piece in diagram.pieces if piece.side == "party"] or [
        diagram.pieces[0].at
    ]
    return min(party, key=lambda a: sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for b in party))
