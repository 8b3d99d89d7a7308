"""The shield that stands beside the name of a house's member."""

from PySide6.QtCore import QObject, QRect, Signal
from PySide6.QtGui import QPainter

from gmscreen.campaign import houses
from gmscreen.campaign.campaign import Update
from gmscreen.heraldry.arms import Arms
from gmscreen.model.records import FIGURE, HOUSE, SHIELD
from gmscreen.ui.look.theme import px
from gmscreen.ui.session import Session

SIZE = 20


class Badges(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._campaign = session.campaign
        session.updated.connect(self._hear)

    @staticmethod
    def of(session: Session) -> "Badges":
        return session.findChild(Badges) or Badges(session)

    @property
    def exist(self) -> bool:
        return bool(houses.arms_by_character(self._campaign))

    def arms_of(self, someone: str | None) -> Arms | None:
        """By the id of a character or of a combatant."""
        combatant = self._campaign.fight.combatants.get(someone or "")
        key = combatant.character_id if combatant else someone
        return houses.arms_by_character(self._campaign).get(key or "")

    def draw(self, painter: QPainter, someone: str | None, area: QRect) -> None:
        """At the left of the area, which then starts after it."""
        if arms := self.arms_of(someone):
            self.draw_arms(painter, arms, area, px(SIZE))

    def draw_arms(self, painter: QPainter, arms: Arms, area: QRect, side: int) -> None:
        # Imported here, as a campaign with no houses need not wait for the drawing of shields.
        from gmscreen.ui.widgets.shields import draw_thumbnail, thumbnail

        pixels = round(side * painter.device().devicePixelRatioF())
        place = QRect(area.left(), area.top() + (area.height() - side) // 2, side, side)
        draw_thumbnail(painter, place, thumbnail(arms, self._campaign.all(FIGURE), pixels))
        area.setLeft(place.right() + px(4))

    def _hear(self, update: Update) -> None:
        if update.touches(HOUSE, SHIELD):
            self.changed.emit()
