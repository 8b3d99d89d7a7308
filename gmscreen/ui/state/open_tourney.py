"""Which tourney is open in the window. It need not be the one on the table."""

from PySide6.QtCore import QObject, Signal

from gmscreen.campaign.core.campaign import Update
from gmscreen.campaign.tourneys import tourneys
from gmscreen.model.records import SCENE, TOURNEY
from gmscreen.model.tourney import Tourney
from gmscreen.ui.state.session import Session


class OpenTourney(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        session.updated.connect(self._follow_the_table)

    @staticmethod
    def of(session: Session) -> "OpenTourney":
        return session.findChild(OpenTourney) or OpenTourney(session)

    @property
    def tourney(self) -> Tourney | None:
        """The one that the GM opened, or else the one on the table, or else the first."""
        campaign = self._session.campaign
        opened = campaign.get(TOURNEY, self._session.drafts.opened.tourney)
        if opened and not opened.in_bin:
            return opened
        return tourneys.on_table(campaign) or next(iter(tourneys.prepared(campaign)), None)

    def open(self, tourney_id: str) -> None:
        self._session.drafts.opened.tourney = tourney_id
        self.changed.emit()

    def _follow_the_table(self, update: Update) -> None:
        if update.touches(SCENE) and (on_table := tourneys.on_table(self._session.campaign)):
            self.open(on_table.id)
