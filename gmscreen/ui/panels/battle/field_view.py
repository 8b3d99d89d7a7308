"""The field under the mouse and the keys. It only reports what is done to which space."""

from collections.abc import Collection
from typing import NamedTuple

from PySide6.QtCore import QEvent, QLineF, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from gmscreen.drawing.board.strokes import pen
from gmscreen.drawing.figures.pen import shape
from gmscreen.model.war_map import WarMap
from gmscreen.rules.chronicle.battle import ground
from gmscreen.rules.chronicle.battle.state import Space
from gmscreen.text import tr
from gmscreen.ui.look import theme
from gmscreen.ui.widgets.war_pictures import WarPictures, bounds, corner_for, held

_Key = Qt.Key
_ARROWS = dict(
    zip((_Key.Key_Up, _Key.Key_Right, _Key.Key_Down, _Key.Key_Left), ground.STEPS, strict=True)
)
_ZOOMS = {_Key.Key_Plus: 1, _Key.Key_Equal: 1, _Key.Key_Minus: -1}
_SMALLEST, _LARGEST_FIT, _LARGEST = 4, 48, 96
_SLACK = 1.2
_FRAME = shape("M0 0H1V1H0Z")
_SIGHTS = shape("M0 .25V0H.25 M.75 0H1V.25 M1 .75V1H.75 M.25 1H0V.75")
_DARK, _PALE, _GOLD, _RED, _BLUE = "#1d1a16", "#fffaf0", "#ffcf4d", "#b3261e", "#1f4f8a"


class Marks(NamedTuple):
    """What is drawn over the field. `walk` is filled, `sprint` dotted, and `targets` framed."""

    picked: Space | None = None
    aim: Space | None = None
    walk: Collection[Space] = ()
    sprint: Collection[Space] = ()
    targets: Collection[Space] = ()


class FieldView(QWidget):
    """`stroked` gives the spaces that the mouse or Shift and the arrows went over, in order."""

    clicked = Signal(object)
    stroked = Signal(object)
    hovered = Signal(object)
    menu_wanted = Signal(object, QPoint)

    def __init__(self, *, shows_strokes: bool = False) -> None:
        super().__init__()
        self.war_map, self.marks = WarMap(""), Marks()
        self.side, self.corner = 24, QPoint()
        self.cursor_at: Space | None = None
        self.brush = 1
        self._shows_strokes, self._pictures = shows_strokes, WarPictures()
        self._stroke: list[Space] = []
        self._grip: QPoint | None = None
        self._is_zoomed, self._follows_forces, self._framed = False, False, object()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(tr("Battlefield"))
        self.setMinimumSize(theme.px(200), theme.px(160))

    def show_map(self, war_map: WarMap, framing: object = None) -> None:
        """With a `framing` it closes in on the units, afresh when that changes or one is lost."""
        self.war_map, self._follows_forces = war_map, framing is not None
        if landscape := war_map.landscape:
            framing = framing, landscape.field.width, landscape.field.height
            if framing != self._framed or not self.rect().contains(self._pixels(self._forces(0))):
                self._framed = framing
                self._fit_unless_zoomed()
        self.update()

    def show_marks(self, marks: Marks) -> None:
        self.marks = marks
        if any(not self.rect().contains(self.rect_of(s)) for s in (marks.picked, marks.aim) if s):
            self._fit_unless_zoomed()
        self.update()

    def fit(self) -> None:
        """Shows all the units or, if it already does, the whole field."""
        before, self._is_zoomed = (self.side, self.corner), False
        self._fit_unless_zoomed()
        if before == (self.side, self.corner) and (landscape := self.war_map.landscape):
            self._frame(bounds((), landscape, 0))
            self._is_zoomed = True

    def zoom(self, steps: int, about: QPointF | None = None) -> None:
        about = QRectF(self.rect()).center() if about is None else about
        side = round(self.side * 1.25**steps)
        side = min(max(side, _SMALLEST), theme.px(_LARGEST))
        corner = about - (about - QPointF(self.corner)) * side / self.side
        self.side = side
        self._pan_to(corner.toPoint())

    def rect_of(self, space: Space) -> QRect:
        return self._pixels(QRect(*space, 1, 1))

    def space_at(self, point: QPoint) -> Space | None:
        x, y = (
            (point.x() - self.corner.x()) // self.side,
            (point.y() - self.corner.y()) // self.side,
        )
        return (x, y) if self._has((x, y)) and self.rect().contains(point) else None

    def bring_into_sight(self, space: Space) -> None:
        if not self.rect().contains(area := self.rect_of(space)):
            self._pan_to(self.corner + self.rect().center() - area.center())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_unless_zoomed()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.colour("panel"))
            if landscape := self.war_map.landscape:
                painter.translate(self.corner)
                seen = event.rect().translated(-self.corner)
                self._pictures.paint_ground(painter, landscape, self.side, seen)
                self._paint_reach(painter)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.save()
                painter.scale(self.side, self.side)
                self._paint_arrow(painter)
                painter.restore()
                self._pictures.paint_forces(painter, self.war_map)
                painter.scale(self.side, self.side)
                self._paint_marks(painter)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if event.button() == Qt.MouseButton.MiddleButton:
            self._grip = point - self.corner
        elif event.button() == Qt.MouseButton.LeftButton and (space := self.space_at(point)):
            self._stroke = [space]
            is_bare = space not in self.war_map.spaces
            self._grip = point - self.corner if is_bare and not self._shows_strokes else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._grip is not None and (not self._stroke or self.space_at(point) != self._stroke[0]):
            self._stroke = []
            self._pan_to(point - self._grip)
        elif (space := self.space_at(point)) != self.cursor_at:
            if space and self._stroke:
                self._stroke += ground.line(self._stroke[-1], space)
            self._point_at(space)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None
        self._end_stroke()

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A wheel zooms. A touchpad pans, and zooms with Ctrl."""
        is_zoom = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if event.phase() != Qt.ScrollPhase.NoScrollPhase and not is_zoom:
            self._pan_to(self.corner + event.pixelDelta())
        elif turned := event.angleDelta().y():
            self.zoom(1 if turned > 0 else -1, event.position())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(self.space_at(event.pos()), event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = _Key(event.key())
        if key in _ARROWS:
            self._step(_ARROWS[key], bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif key in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space) and self.cursor_at:
            self._stroke = self._stroke or [self.cursor_at]
            self._end_stroke()
        elif key in _ZOOMS:
            self.zoom(_ZOOMS[key])
        elif key == _Key.Key_Home:
            self.fit()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == _Key.Key_Shift and len(self._stroke) > 1:
            self._end_stroke()

    def _step(self, step: Space, is_dragging: bool) -> None:
        x, y = start = (
            self.cursor_at or self.marks.picked or self.space_at(self.rect().center()) or (0, 0)
        )
        space = x + step[0], y + step[1]
        if self._has(space):
            self._stroke = [*(self._stroke or [start]), space] if is_dragging else []
            self.bring_into_sight(space)
            self._point_at(space)

    def _point_at(self, space: Space | None) -> None:
        self.cursor_at = space
        self.hovered.emit(space)
        self.update()

    def _end_stroke(self) -> None:
        stroke, self._stroke = self._stroke, []
        if stroke and self._shows_strokes:
            self.stroked.emit(self._brushed(stroke))
        elif stroke and stroke[0] == stroke[-1]:
            self.clicked.emit(stroke[0])
        elif stroke:
            self.stroked.emit(stroke)
        self.update()

    def _brushed(self, spaces: list[Space]) -> list[Space]:
        across = range(-(self.brush // 2), (self.brush + 1) // 2)
        wide = {(x + dx, y + dy) for x, y in spaces for dx in across for dy in across}
        return sorted(filter(self._has, wide))

    def _has(self, space: Space) -> bool:
        landscape = self.war_map.landscape
        return bool(landscape and bounds((), landscape, 0).contains(*space))

    def _pixels(self, spaces: QRect) -> QRect:
        return QRect(spaces.topLeft() * self.side + self.corner, spaces.size() * self.side)

    def _forces(self, margin: int) -> QRect:
        assert self.war_map.landscape
        wanted = [*(each.at for each in self.war_map.tokens), self.marks.picked, self.marks.aim]
        spaces = filter(None, wanted if self._follows_forces else ())
        return bounds(spaces, self.war_map.landscape, margin)

    def _fit_unless_zoomed(self) -> None:
        if self.war_map.landscape and not self._is_zoomed:
            self._frame(self._forces(2), _SLACK if self._follows_forces else 1)

    def _frame(self, wanted: QRect, slack: float = 1) -> None:
        """The scale stays while it is within `slack` of the best, as a new one is slow."""
        assert self.war_map.landscape
        fit = min(self.width() // wanted.width(), self.height() // wanted.height())
        fit = min(max(fit, _SMALLEST), theme.px(_LARGEST_FIT))
        if not self.side <= fit <= self.side * slack:
            self.side = fit
        self.corner = corner_for(wanted, self.war_map.landscape, self.side, self.rect())
        self.update()

    def _pan_to(self, corner: QPoint) -> None:
        if landscape := self.war_map.landscape:
            self._is_zoomed, field = True, landscape.field
            self.corner = QPoint(
                held(corner.x(), field.width * self.side, self.width()),
                held(corner.y(), field.height * self.side, self.height()),
            )
            self.update()

    def _paint_reach(self, painter: QPainter) -> None:
        side, ink = self.side, QColor(_BLUE)
        stroke = self._brushed(self._stroke) if self._shows_strokes else ()
        for spaces, inset, alpha in (
            (self.marks.sprint, side // 2 - max(side // 12, 1), 150),
            (self.marks.walk, 1, 80),
            (stroke, 0, 120),
        ):
            ink.setAlpha(alpha)
            length = side - 2 * inset
            for x, y in spaces:
                painter.fillRect(x * side + inset, y * side + inset, length, length, ink)

    def _paint_arrow(self, painter: QPainter) -> None:
        start, end = self.marks.picked, self.marks.aim
        if len(self._stroke) > 1 and not self._shows_strokes:
            start, end = self._stroke[0], self._stroke[-1]
        if start and end and start != end:
            _arrow(painter, start, end)

    def _paint_marks(self, painter: QPainter) -> None:
        marks = self.marks
        for space in marks.targets:
            _outline(painter, _SIGHTS, space, _PALE, _RED)
        for each, path in ((marks.picked, _FRAME), (marks.aim, _SIGHTS)):
            if each:
                _outline(painter, path, each, _DARK, _GOLD)
        if self.cursor_at:
            painter.setPen(pen(_DARK, 0.06))
            reach = self.brush // 2
            painter.drawRect(QRectF(*self.cursor_at, 1, 1).adjusted(-reach, -reach, reach, reach))


def _outline(painter: QPainter, path: QPainterPath, space: Space, rim: str, ink: str) -> None:
    for each in (pen(rim, 0.17), pen(ink, 0.1)):
        painter.strokePath(path.translated(*space), each)


def _arrow(painter: QPainter, start: Space, end: Space) -> None:
    line = QLineF(end[0] + 0.5, end[1] + 0.5, start[0] + 0.5, start[1] + 0.5)
    shaft = QLineF(line.pointAt(0.72 / line.length()), line.p2())
    barbs = [QLineF.fromPolar(0.36, shaft.angle() + turn) for turn in (-32, 32)]
    for each in (pen(_DARK, 0.19), pen(_GOLD, 0.1)):
        painter.setPen(each)
        painter.drawLines([shaft, *(barb.translated(shaft.p1()) for barb in barbs)])
