"""Which battle is open in the window. It need not be the one on the table."""

from PySide6.QtCore import QObject, Signal

from gmscreen.campaign.battles import battles
from gmscreen.campaign.core.campaign import Update
from gmscreen.model.records import BATTLE, SCENE
from gmscreen.rules.chronicle.battle.state import Battle
from gmscreen.ui.state.session import Session


class OpenBattle(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        session.updated.connect(self._follow_the_table)

    @staticmethod
    def of(session: Session) -> "OpenBattle":
        return session.findChild(OpenBattle) or OpenBattle(session)

    @property
    def battle(self) -> Battle | None:
        """The one that the GM opened, or else the one on the table, or else the first."""
        campaign = self._session.campaign
        opened = campaign.get(BATTLE, self._session.drafts.opened.battle)
        if opened and not opened.in_bin:
            return opened
        return battles.on_table(campaign) or next(iter(battles.prepared(campaign)), None)

    def open(self, battle_id: str) -> None:
        self._session.drafts.opened.battle = battle_id
        self.changed.emit()

    def _follow_the_table(self, update: Update) -> None:
        if update.touches(SCENE) and (on_table := battles.on_table(self._session.campaign)):
            self.open(on_table.id)
