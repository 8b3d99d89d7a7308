"""The GM's view of a contest's bracket or field."""

import math

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gmscreen.drawing import brackets
from gmscreen.drawing.pages import boxes
from gmscreen.drawing.pages.style import Palette
from gmscreen.model.standings import Plate, Standings
from gmscreen.text import msg, tr
from gmscreen.ui.look.painting import CENTRE, draw_text
from gmscreen.ui.look.theme import px
from gmscreen.ui.widgets.badges import Badges
from gmscreen.ui.widgets.brackets import palette
from gmscreen.ui.widgets.plain import describe

_SMALLEST_ROW, _LARGEST_ROW, _FIELD_ROW, _NARROWEST_PLATE, _MARGIN = 26, 44, 40, 230, 2


class BracketView(QWidget):
    """It goes in a scroll area. A click gives a place of the bracket, or a number in the field."""

    clicked = Signal(int)
    double_clicked = Signal(int)

    def __init__(self, badges: Badges) -> None:
        super().__init__()
        describe(self, msg("Bracket"), msg("Double-click a pair to call them to the lists."))
        self._badges, self._standings, self._lit = badges, Standings("", ""), -1
        self._layout = brackets.Layout(0, 0, self._shield)
        self.areas: dict[int, QRectF] = {}
        badges.changed.connect(self.update)

    def show_standings(self, standings: Standings, lit: int = -1) -> None:
        standings = standings._replace(news="")  # which is not drawn, and changes at every pass
        if (standings, lit) != (self._standings, self._lit):
            self._standings, self._lit = standings, lit
            self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if not self.areas:
                draw_text(painter, self.rect(), tr("Nobody is entered yet."), "muted", align=CENTRE)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(_MARGIN, 0)
            standings, exposed = self._standings, QRectF(event.rect()).translated(-_MARGIN, 0)
            if standings.places:
                box = self._layout.bracket(standings, brackets.whole(standings), exposed)
            else:
                box = self._layout.field(standings.field, self._columns, self._lit)
            boxes.paint(painter, box, palette())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus(Qt.FocusReason.MouseFocusReason)
        if (place := self._place_at(event)) is not None:
            self.clicked.emit(place)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (place := self._place_at(event)) is not None:
            self.double_clicked.emit(place)

    @property
    def _columns(self) -> int:
        return max(self.width() // px(_NARROWEST_PLATE), 1)

    def _place_at(self, event: QMouseEvent) -> int | None:
        return next((n for n, area in self.areas.items() if area.contains(event.position())), None)

    def _lay_out(self) -> None:
        standings, width = self._standings, max(self.width() - 2 * _MARGIN, px(_NARROWEST_PLATE))
        if standings.places:
            section = brackets.whole(standings)
            least = px(_SMALLEST_ROW) * (section.rows + 0.7)
            row = min(max(self.height() - 1, least) / (section.rows + 0.7), px(_LARGEST_ROW))
            layout = brackets.Layout(width, row, self._shield)
            self.areas = dict(layout.places(section))
        else:
            columns = self._columns
            layout = brackets.Layout(width, px(_FIELD_ROW), self._shield)
            self.areas = dict(enumerate(layout.cells(len(standings.field), columns)))
            least = layout.row * math.ceil(len(standings.field) / columns)
        self._layout = layout
        self.setMinimumHeight(round(least))
        self.update()

    def _shield(self, plate: Plate) -> boxes.Draw:
        def draw(painter: QPainter, area: QRectF, _: Palette) -> None:
            assert plate.arms
            self._badges.draw_arms(painter, plate.arms, area.toRect(), round(area.height()))

        return draw
