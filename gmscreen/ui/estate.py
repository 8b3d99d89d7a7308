"""What the panels of houses share: which house is open."""

from PySide6.QtCore import QObject, Signal

from gmscreen.campaign import armies, founding, houses
from gmscreen.model.house import House, lineage
from gmscreen.model.records import new_id
from gmscreen.rules.army.unit import Unit
from gmscreen.ui.armory import Armory
from gmscreen.ui.session import Session

_OPEN = "open house"


class Estate(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        if _OPEN not in session.drafts and (house := self.house):
            Armory.of(session).prefer(house.shield)

    @staticmethod
    def of(session: Session) -> "Estate":
        return session.findChild(Estate) or Estate(session)

    @property
    def house(self) -> House | None:
        """The one that is open, or else the first in the tree."""
        campaign = self._session.campaign
        return houses.present(campaign, self._session.drafts.get(_OPEN, "")) or next(
            (house for house, _ in lineage(houses.houses(campaign))), None
        )

    @property
    def units(self) -> list[Unit]:
        return armies.units_of(self._session.campaign, house.id) if (house := self.house) else []

    def open(self, house_id: str) -> None:
        """Its arms open too."""
        self._session.drafts[_OPEN] = house_id
        if (house := self.house) and house.shield:
            Armory.of(self._session).open(house.shield)
        self.changed.emit()
        self._session.shelf_changed.emit()  # which commands are on offer has changed

    def found(self) -> bool:
        key = new_id()
        return self._opened(key, self._session.run(lambda t: founding.found(t.campaign, key)))

    def generate(self, liege: House | None = None) -> bool:
        key = new_id()
        done = self._session.run(lambda table: founding.generate(table.campaign, key, liege))
        return self._opened(key, done)

    def edit(self, typing_in: str = "", **changes: object) -> bool:
        house = self.house
        return house is not None and self._session.run(
            lambda table: houses.edit(table.campaign, house.id, typing_in, **changes)
        )

    def _opened(self, house_id: str, is_made: bool) -> bool:
        if is_made:
            self.open(house_id)
        return is_made
