"""The family tree and the household on the screen, where one person is picked."""

from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.drawing import family_tree
from gmscreen.drawing.family_tree import Drawn
from gmscreen.drawing.pages.boxes import NOTHING, Box, paint
from gmscreen.drawing.pages.lettering import text
from gmscreen.drawing.pages.prose import dotted
from gmscreen.drawing.pages.style import ASIDE, NAME, Ink, Palette
from gmscreen.heraldry.arms import Arms
from gmscreen.model.character import Portrait
from gmscreen.model.family_tree import Chart
from gmscreen.model.records import FIGURE
from gmscreen.text import msg, tr
from gmscreen.ui.look import theme
from gmscreen.ui.widgets.portraits import portrait_pixmap
from gmscreen.ui.widgets.shields import thumbnail

_PIXELS_A_MILLIMETRE, _MARGIN, _GAP = 4.5, 1.5, 3
_INKS: dict[Ink, str] = {
    "text": "text",
    "muted": "muted",
    "accent": "accent",
    "gilt": "muted",
    "rule": "border",
    "tint": "raised",
}
_WAYS: dict[int, QPointF] = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}


class TreeView(QAbstractScrollArea):
    """The arrows go from card to card. Enter and a double click activate one."""

    picked = Signal()
    activated = Signal()
    removal_wanted = Signal()

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign, self._chart, self._box = campaign, Chart(), NOTHING
        self.spots: list[tuple[str, QRectF]] = []
        self.key, self._spot = "", 0
        self.setAccessibleName(tr("Family tree"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFrameShape(self.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setAutoFillBackground(False)

    def show_chart(self, chart: Chart) -> None:
        """Keeps the person who is picked, if they are still there, or else picks the head."""
        if chart != self._chart:
            self._chart = chart
            self._lay_out()
        if self.key not in chart.cards:
            heads = (key for key, card in chart.cards.items() if card.is_head)
            self.pick(next(heads, next(iter(chart.cards), "")))

    def pick(self, key: str, spot: int | None = None) -> None:
        self.key = key
        places = (n for n, (each, _) in enumerate(self.spots) if each == key)
        self._spot = next(places, 0) if spot is None else spot
        if card := self._chart.cards.get(key):
            self.setAccessibleDescription(dotted(card.name, *card.about))
            self._bring_into_sight(self.spots[self._spot][1])
        self.viewport().update()
        self.picked.emit()

    def keep(self) -> Any:
        return self.key or None

    def restore(self, kept: str) -> None:
        if kept in self._chart.cards:
            self.pick(kept)

    def shield(self, arms: Arms | None, height: float) -> Box:
        if arms is None:
            return NOTHING

        def draw(painter: QPainter, area: QRectF, _: Palette) -> None:
            pixels = round(height * self._scale * self.devicePixelRatioF())
            pixmap = thumbnail(arms, self._campaign.all(FIGURE), pixels)
            painter.drawPixmap(area, pixmap, QRectF(pixmap.rect()))

        return Box(height, height, draw=draw)

    def portrait(self, encoded: str, side: float) -> Box:
        pixmap = portrait_pixmap(Portrait(id="", image=encoded) if encoded else None)
        if pixmap.isNull():
            return NOTHING
        pixels = round(side * self._scale * self.devicePixelRatioF())
        small = pixmap.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
        return Box(
            side, side, draw=lambda p, area, _: p.drawPixmap(area, small, QRectF(small.rect()))
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), theme.colour("panel"))
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
            painter.translate(-self._scrolled)
            painter.scale(self._scale, self._scale)
            paint(painter, self._box, {ink: theme.colour(role) for ink, role in _INKS.items()})
            painter.setPen(QPen(theme.colour("party"), 0.6 if self.hasFocus() else 0.35))
            for key, area in self.spots:
                if key == self.key:
                    painter.drawRoundedRect(area.adjusted(-0.2, -0.2, 0.2, 0.2), 1.1, 1.1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = (event.position() + self._scrolled) / self._scale
        for number, (key, area) in enumerate(self.spots):
            if area.contains(point):
                self.pick(key, number)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.activated.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _WAYS and self.key:
            self._step(_WAYS[event.key()])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.activated.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.removal_wanted.emit()
        else:
            super().keyPressEvent(event)

    @property
    def _scale(self) -> float:
        return _PIXELS_A_MILLIMETRE * theme.zoom / 100

    @property
    def _scrolled(self) -> QPointF:
        return QPointF(self.horizontalScrollBar().value(), self.verticalScrollBar().value())

    def _lay_out(self) -> None:
        chart, width = self._chart, max(self.viewport().width() / self._scale - 2 * _MARGIN, 40)
        drawings = [(each, _GAP) for each in family_tree.trees(chart, self, width)]
        if not drawings:
            advice = msg("No family yet. Add its head, or generate the whole family.")
            drawings.append((Drawn(text(advice, ASIDE, width), ()), _GAP))
        if chart.household:
            drawings.append((Drawn(text(msg("Household"), NAME.sized(10), width), ()), 1))
            drawings += ((each, 1) for each in family_tree.household(chart, self, width))
        parts, self.spots, y = [], [], _MARGIN
        for (box, spots), gap in drawings:
            parts.append((_MARGIN, y, box))
            self.spots += ((key, area.translated(_MARGIN, y)) for key, area in spots)
            y += box.height + gap
        self._box = Box(max(box.width for _, _, box in parts) + 2 * _MARGIN, y, tuple(parts))
        if self._spot >= len(self.spots) or self.spots[self._spot][0] != self.key:
            self._spot = next((n for n, (key, _) in enumerate(self.spots) if key == self.key), 0)
        view = self.viewport()
        for bar, whole, seen in (
            (self.horizontalScrollBar(), self._box.width, view.width()),
            (self.verticalScrollBar(), self._box.height, view.height()),
        ):
            bar.setRange(0, max(int(whole * self._scale) - seen, 0))
            bar.setPageStep(seen)
            bar.setSingleStep(theme.px(24))
        view.update()

    def _bring_into_sight(self, area: QRectF) -> None:
        area = area.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        for bar, start, end in (
            (self.horizontalScrollBar(), area.left(), area.right()),
            (self.verticalScrollBar(), area.top(), area.bottom()),
        ):
            least = round(end * self._scale) - bar.pageStep()
            bar.setValue(min(max(bar.value(), least), round(start * self._scale)))

    def _step(self, way: QPointF) -> None:
        """Goes to the nearest card that lies that way, and sooner to one that is in line."""
        here, found = self.spots[self._spot][1], []
        for number, (key, area) in enumerate(self.spots):
            offset = area.center() - here.center()
            ahead = QPointF.dotProduct(offset, way)
            if ahead > (here.width() / 2 if way.x() else 1):
                found.append((ahead + 3 * (offset - way * ahead).manhattanLength(), key, number))
        if found:
            self.pick(*min(found)[1:])
