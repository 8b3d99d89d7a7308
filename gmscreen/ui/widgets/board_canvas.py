"""Draws a dungeon's diagram, zoomed and panned. `BoardView` adds the mouse and the keys."""

import math
from collections.abc import Callable, Iterator

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gmscreen.drawing import board
from gmscreen.drawing.board.terrain import grown, whole
from gmscreen.model.diagram import Diagram
from gmscreen.rules.board.dungeon import Square
from gmscreen.ui.look import theme
from gmscreen.ui.widgets.board_tiles import Stamp, Tiles

# Pixels to a square.
MIN_SCALE, MAX_SCALE = 1, 160
_ZOOM_STEP = 1.25
# In milliseconds: how long the view is still before terrain out of sight is drawn, and each pause.
_STILL, _BETWEEN_TILES = 250, 10


def theme_look() -> board.Look:
    return board.LIGHT if theme.colours is theme.LIGHT else board.DARK


class BoardCanvas(QWidget):
    """A map with its tokens. Until zoomed or panned it fits whole, at up to `largest_fit` a square.

    `underlay` paints between the terrain and the tokens, and `overlay` on top of both. Each gets a
    painter on which a square is 1 by 1. Call `update` when what they paint has changed.
    """

    def __init__(self) -> None:
        super().__init__()
        self.look = theme_look()
        self.diagram = Diagram(())
        self.underlay: Callable[[QPainter], None] | None = None
        self.overlay: Callable[[QPainter], None] | None = None
        self.scale = 32
        self.largest_fit = theme.px(56)
        self.is_fitted = True
        self._origin = QPoint()
        self._tiles = Tiles(self.look)
        self._stamps: tuple[list[Stamp], list[Stamp]] = [], []
        self._stamped_for: object = None
        self._ahead: Iterator[bool] = iter(())
        self._idle = QTimer(self)
        self._idle.setSingleShot(True)
        self._idle.timeout.connect(self._draw_ahead)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(120), theme.px(80))

    def set_diagram(self, diagram: Diagram) -> None:
        if diagram != self.diagram:
            self.diagram, self._stamped_for = diagram, None
            if self.is_fitted:
                self.fit()
            self.update()

    def keep(self) -> list[int] | None:
        """The zoom and the place, with the size of the map that they are for."""
        size, origin = whole(self.diagram).size(), self._origin
        kept = [self.scale, origin.x(), origin.y(), size.width(), size.height()]
        return None if self.is_fitted else kept

    def restore(self, kept: list[int]) -> None:
        scale, x, y, width, height = map(int, kept)
        if whole(self.diagram).size() == QSize(width, height):
            self.scale = max(MIN_SCALE, min(MAX_SCALE, scale))
            self._origin, self.is_fitted = QPoint(x, y), False
            self.update()

    def fit(self) -> None:
        size = whole(self.diagram).size()
        fitting = min(self.width() / (size.width() + 0.4), self.height() / (size.height() + 0.4))
        self.scale = max(MIN_SCALE, min(self.largest_fit, int(fitting)))
        self._origin = self.rect().center() - QPoint(size.width(), size.height()) * self.scale / 2
        self.is_fitted = True
        self.update()

    def zoom(self, steps: float, about: QPointF | None = None) -> None:
        """Zooms in for positive steps, out for negative. The point `about` stays put."""
        about = QRectF(self.rect()).center() if about is None else about
        wanted = self.scale * _ZOOM_STEP**steps
        scale = max(MIN_SCALE, min(MAX_SCALE, math.ceil(wanted) if steps > 0 else int(wanted)))
        origin = about - (about - QPointF(self._origin)) * scale / self.scale
        self.scale = scale
        self.pan(origin.toPoint() - self._origin)

    def pan(self, pixels: QPoint) -> None:
        """Moves the map by so many pixels, but never wholly out of sight."""
        size, origin = whole(self.diagram).size() * self.scale, self._origin + pixels
        kept = min(self.scale, self.width() // 2, self.height() // 2)
        self._origin = QPoint(
            max(kept - size.width(), min(self.width() - kept, origin.x())),
            max(kept - size.height(), min(self.height() - kept, origin.y())),
        )
        self.is_fitted = False
        self.update()

    def centre_on(self, square: Square) -> None:
        self.pan(self.rect().center() - self.rect_of(square).center())

    def close_in_on(self, square: Square, scale: int) -> None:
        """Zooms to `scale`, with the square as central as it can be without blank margins."""
        self.scale, self.is_fitted = max(MIN_SCALE, scale), False
        size = whole(self.diagram).size() * self.scale

        def start(place: int, length: int, room: int) -> int:
            wanted = room // 2 - place * self.scale - self.scale // 2
            return (room - length) // 2 if length <= room else max(room - length, min(0, wanted))

        self._origin = QPoint(
            start(square[0], size.width(), self.width()),
            start(square[1], size.height(), self.height()),
        )
        self.update()

    def bring_into_view(self, square: Square) -> None:
        """Pans as little as it takes to show the square."""
        if self.rect().contains(self.rect_of(square)):
            return
        wanted = grown(self.rect_of(square), min(self.scale, self.height() // 4))
        across = max(0, -wanted.left()) + min(0, self.width() - wanted.right())
        self.pan(QPoint(across, max(0, -wanted.top()) + min(0, self.height() - wanted.bottom())))

    def rect_of(self, square: Square) -> QRect:
        return QRect(self._origin + QPoint(*square) * self.scale, QSize(self.scale, self.scale))

    def square_under(self, point: QPointF) -> Square:
        """The square at a point of the widget, which may be off the map."""
        place = (point - QPointF(self._origin)) / self.scale
        return math.floor(place.x()), math.floor(place.y())

    def in_sight(self) -> QRect:
        corners = QPointF(0, 0), QPointF(self.width(), self.height())
        first, last = (QPoint(*self.square_under(corner)) for corner in corners)
        return QRect(first, last)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.is_fitted:
            self.fit()
        elif event.oldSize().isValid():
            growth = event.size() - event.oldSize()
            self.pan(QPoint(growth.width(), growth.height()) / 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        sight = grown(self.in_sight(), 1), self.scale, self.devicePixelRatioF()
        if sight != self._stamped_for:
            self._stamped_for = sight
            terrain = self._tiles.terrain(self.diagram, *sight)
            self._stamps = terrain, self._tiles.figures(self.diagram, *sight)
            self._ahead = self._tiles.around(self.diagram, *sight)
        if not self.is_fitted:
            self._idle.start(_STILL)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self.look.ground))
            painter.translate(self._origin)
            for stamps, layer in zip(self._stamps, (self.underlay, self.overlay), strict=True):
                for corner, pixmap in stamps:
                    painter.drawPixmap(corner, pixmap)
                self._paint_in_squares(painter, layer)
            self._paint_in_squares(painter, self._paint_on_top)

    def _draw_ahead(self) -> None:
        """So that following the turn to another part of the map waits for no terrain."""
        if self.isVisible() and next(self._ahead, False):
            self._idle.start(_BETWEEN_TILES)

    def _paint_on_top(self, painter: QPainter) -> None:
        """Lets a subclass paint last, above the overlay."""

    def _paint_in_squares(
        self, painter: QPainter, layer: Callable[[QPainter], None] | None
    ) -> None:
        if layer:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.scale, self.scale)
            layer(painter)
            painter.restore()
