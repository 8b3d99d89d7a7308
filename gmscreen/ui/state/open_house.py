"""What the panels of houses share: which house is open."""

from PySide6.QtCore import QObject, Signal

from gmscreen.campaign.houses import armies, houses, new_houses
from gmscreen.model.house import House, lineage
from gmscreen.model.records import new_id
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.ui.state.open_arms import OpenArms
from gmscreen.ui.state.session import Session


class OpenHouse(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        if not session.drafts.opened.house and (house := self.house):
            OpenArms.of(session).prefer(house.shield)

    @staticmethod
    def of(session: Session) -> "OpenHouse":
        return session.findChild(OpenHouse) or OpenHouse(session)

    @property
    def house(self) -> House | None:
        """The house that is open, or else the first in the tree."""
        campaign = self._session.campaign
        return houses.present(campaign, self._session.drafts.opened.house) or next(
            (house for house, _ in lineage(houses.houses(campaign))), None
        )

    @property
    def units(self) -> list[Unit]:
        return armies.units_of(self._session.campaign, house.id) if (house := self.house) else []

    def open(self, house_id: str) -> None:
        """Opens a house, and its arms too."""
        self._session.drafts.opened.house = house_id
        if (house := self.house) and house.shield:
            OpenArms.of(self._session).open(house.shield)
        self.changed.emit()
        self._session.shelf_changed.emit()  # which commands are on offer has changed

    def found(self) -> bool:
        key = new_id()
        return self._opened(key, self._session.run(lambda c: new_houses.found(c, key)))

    def generate(self, liege: House | None = None, rival: House | None = None) -> bool:
        key = new_id()
        done = self._session.run(lambda c: new_houses.generate(c, key, liege, rival))
        return self._opened(key, done)

    def edit(self, typing_in: str = "", **changes: object) -> bool:
        house = self.house
        return house is not None and self._session.run(
            lambda c: houses.edit(c, house.id, typing_in, **changes)
        )

    def _opened(self, house_id: str, is_made: bool) -> bool:
        if is_made:
            self.open(house_id)
        return is_made
