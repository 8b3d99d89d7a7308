"""The base of each part of the Battle panel."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from gmscreen.campaign.battles import battles
from gmscreen.model.war_map import WarMap
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.state import Battle
from gmscreen.ui.state.open_battle import OpenBattle
from gmscreen.ui.state.session import Session


class BattlePage(QWidget):
    # The battle as it was last shown.
    fray: Fray

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.campaign = session, session.campaign

    def show_battle(self, fray: Fray, war_map: WarMap) -> None:
        raise NotImplementedError

    def change(self, changed: Callable[[Battle], Battle]) -> bool:
        """Saves the battle as a function prepares it anew. If refused, the controls go back."""
        key = self.fray.battle.id
        is_done = self.session.run(
            lambda c: battles.replace(c, changed(battles.fray_of(c, key).battle))
        )
        if not is_done:
            OpenBattle.of(self.session).changed.emit()
        return is_done
