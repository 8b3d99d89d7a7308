"""The Party panel: a tab for the game night, and one for each game that creates a party."""

from PySide6.QtWidgets import QStackedWidget

from gmscreen.model.records import CHARACTER, SETTINGS
from gmscreen.rules import features
from gmscreen.rules.fields import Choice
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import msg
from gmscreen.ui.panels.party.by_age import CreationByAge
from gmscreen.ui.panels.party.creation import Creation
from gmscreen.ui.panels.party.game_night import GameNight
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.layouts import column, row, scrolling
from gmscreen.ui.widgets.panel import Panel
from gmscreen.ui.widgets.tabs import Tabs


class PartyPanel(Panel):
    follows = (CHARACTER, SETTINGS)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.night = GameNight(session)
        systems = (SYSTEMS[key] for key in self.campaign.scope.games)
        self.creations = {s.id: Creation(session, s) for s in systems if s.party}
        pages: dict[str, Creation | CreationByAge] = dict(self.creations)
        together = [
            Choice(key, msg("Create together: {game}", game=SYSTEMS[key].short_name))
            for key in self.creations
        ]
        for game in (SYSTEMS[key] for key in self.campaign.scope.games_with(features.AGES)):
            self.by_age = pages[game.id] = CreationByAge(session)
            together.append(
                Choice(game.id, msg("Create a character: {game}", game=game.short_name))
            )
        self.tabs = Tabs((Choice("", msg("Game night")), *together))
        self._pages = QStackedWidget()
        for page in (scrolling(self.night), *pages.values()):
            self._pages.addWidget(page)
        self.lay_out(column(row(self.tabs, 1), (self._pages, 1)))
        self.setFocusProxy(self.night.players)
        self.tabs.chosen.connect(self.invalidate)
        for creation in pages.values():
            creation.created.connect(self.tabs.buttons[""].click)

    def create_by_age(self) -> None:
        self.tabs.buttons[self.campaign.scope.games_with(features.AGES)[0]].click()

    def refresh(self) -> None:
        self._pages.setCurrentIndex(list(self.tabs.buttons).index(self.tabs.choice))
        self.night.refresh()
