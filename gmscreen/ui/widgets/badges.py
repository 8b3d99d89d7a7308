"""The shield that stands beside the name of a house's member."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRect, QRectF, QTimer, Signal
from PySide6.QtGui import QPainter, QPixmap

from gmscreen.campaign.core.campaign import Update
from gmscreen.model.records import FIGURE, HOUSE, SHIELD
from gmscreen.ui.look.theme import px
from gmscreen.ui.state.session import Session

if TYPE_CHECKING:
    from gmscreen.heraldry.arms import Arms

SIZE = 20
_MOST_KEPT = 800
# A shield takes a frame or two to draw, so none is begun while the rows are still changing.
_LULL_MS = 120


class Badges(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._campaign = session.campaign
        self._drawn: dict[tuple[Arms, int], QPixmap] = {}
        self._wanted: list[tuple[Arms, int]] = []
        # The window takes keys before the houses are read.
        self._is_first_paint = True
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._draw_the_next)
        session.updated.connect(self._hear)

    @staticmethod
    def of(session: Session) -> "Badges":
        return session.findChild(Badges) or Badges(session)

    @property
    def exist(self) -> bool:
        from gmscreen.campaign.houses import houses  # kept off the start

        return bool(houses.arms_by_character(self._campaign))

    def arms_of(self, someone: str | None) -> "Arms | None":
        """The arms of someone's house, by the id of a character or of a combatant."""
        from gmscreen.campaign.houses import houses  # kept off the start

        combatant = self._campaign.fight.combatants.get(someone or "")
        key = combatant.character_id if combatant else someone
        return houses.arms_by_character(self._campaign).get(key or "")

    def draw(self, painter: QPainter, someone: str | None, area: QRect) -> None:
        """Draws someone's shield at the left of the area, which then starts after it."""
        if self._is_first_paint:
            QTimer.singleShot(0, self, self._end_the_first_paint)
        elif arms := self.arms_of(someone):
            self.draw_arms(painter, arms, area, px(SIZE))

    def draw_arms(self, painter: QPainter, arms: "Arms", area: QRect, side: int) -> None:
        """Draws a small shield. New arms leave a gap, and `changed` comes once they are ready."""
        key = arms, round(side * painter.device().devicePixelRatioF())
        place = QRect(area.left(), area.top() + (area.height() - side) // 2, side, side)
        area.setLeft(place.right() + px(4))
        if pixmap := self._drawn.get(key):
            painter.drawPixmap(QRectF(place), pixmap, QRectF(pixmap.rect()))
        elif key not in self._wanted:
            self._wanted.append(key)
            self._timer.start(_LULL_MS)

    def _end_the_first_paint(self) -> None:
        if self._is_first_paint:
            self._is_first_paint = False
            self.changed.emit()

    def _draw_the_next(self) -> None:
        """Draws one waiting shield, so that typing and scrolling don't wait for them all."""
        from gmscreen.ui.widgets.shields import thumbnail

        if len(self._drawn) >= _MOST_KEPT:
            self._drawn.clear()
        arms, pixels = key = self._wanted.pop()
        self._drawn[key] = thumbnail(arms, self._campaign.all(FIGURE), pixels)
        if self._wanted:
            self._timer.start(0)
        self.changed.emit()

    def _hear(self, update: Update) -> None:
        if update.touches(HOUSE, SHIELD):
            self.changed.emit()
