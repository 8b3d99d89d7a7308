"""The strip under the panels: what just happened, and the request for real dice."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gmscreen.rules import features
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.dice_prompt import DicePrompt
from gmscreen.ui.widgets.layouts import clear, column, row
from gmscreen.ui.widgets.plain import button, label, set_role
from gmscreen.ui.widgets.text import ShortLabel

if TYPE_CHECKING:
    from gmscreen.ui.widgets.destiny_bar import DestinyBar

_LONGEST_NOTICE = 600


class Footer(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.news = ShortLabel(role="muted")
        self.problem = label(wrap=True)
        self.problem.hide()
        self.problem.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.prompt = DicePrompt(session)
        self._remedies = row()
        # The notice with its role, and the remedies that are offered for it.
        self.showing: tuple[tuple[str, str], tuple[str, ...]] = ("", "muted"), ()
        self._destiny: DestinyBar | None = None
        self._line = row((self.news, 1), (self.problem, 1), self._remedies)
        self.setLayout(column(self.prompt, self._line, gap=2))
        if session.campaign.scope.has(features.DESTINY):
            session.updated.connect(self.destiny)
            session.subject_changed.connect(self.destiny)
        session.remedies.connect(self._offer)
        session.notice.connect(self._show_notice)

    def destiny(self) -> "DestinyBar":
        """Destiny's offers beside the last roll. They are made when first needed."""
        if self._destiny is None:
            from gmscreen.ui.widgets.destiny_bar import DestinyBar

            self._destiny = DestinyBar(self._session, self.news.sizeHint().height())
            self._line.addWidget(self._destiny)
        return self._destiny

    def _show_notice(self, text: str, role: str) -> None:
        # Only a problem may take a second line: routine news must not move the panels.
        is_news = role == "muted"
        self.showing = (text, role), ()
        clear(self._remedies)
        self.news.show_text(text)
        self.news.setVisible(is_news)
        self.problem.setVisible(not is_news)
        if not is_news:
            self.problem.setText(text[:_LONGEST_NOTICE])
            set_role(self.problem, role)

    def _offer(self, command_ids: tuple[str, ...]) -> None:
        self.showing = self.showing[0], (*self.showing[1], *command_ids)
        for action in (self._session.actions[key] for key in command_ids):
            self._remedies.addWidget(button(action.data(), action.trigger))
