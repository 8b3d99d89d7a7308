"""The strip under the panels: what just happened, and the request for real dice."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from gmscreen.rules.dice.sources import TooFewFacesError, notation_text
from gmscreen.text import msg, render, tr
from gmscreen.ui.session import Session
from gmscreen.ui.widgets.inputs import LineEdit, focus
from gmscreen.ui.widgets.layouts import boxed, clear, column, row
from gmscreen.ui.widgets.plain import button, label, set_role
from gmscreen.ui.widgets.text import ShortLabel

_LONGEST_NOTICE = 600


class Footer(QWidget):
    answered = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.news = ShortLabel(role="muted")
        self.problem = label(wrap=True)
        self.problem.hide()
        self.problem.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.question = label(role="strong", wrap=True)
        self.faces = LineEdit(
            msg("Real dice"), msg("Faces (3 7 9), a total (=17), or Enter to roll"), 300
        )
        asking = row(
            (self.question, 1),
            self.faces,
            button(msg("Accept"), self._answer, "primary"),
            button(msg("Cancel"), session.cancel_question),
        )
        self.prompt = boxed(asking, margin=5)
        self.prompt.setObjectName("dicePrompt")
        self.prompt.hide()
        self._remedies = row()
        self.setLayout(
            column(self.prompt, self.news, row((self.problem, 1), self._remedies), gap=2)
        )
        session.remedies.connect(self._offer)
        self.faces.returnPressed.connect(self._answer)
        session.notice.connect(self._show_notice)
        session.question_changed.connect(self._show_question)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._session.cancel_question()
        else:
            super().keyPressEvent(event)

    def _show_notice(self, text: str, role: str) -> None:
        # Only a problem may take a second line: routine news must not move the panels.
        is_news = role == "muted"
        clear(self._remedies)
        self.news.show_text(text)
        self.news.setVisible(is_news)
        self.problem.setVisible(not is_news)
        if not is_news:
            self.problem.setText(text[:_LONGEST_NOTICE])
            set_role(self.problem, role)

    def _offer(self, command_ids: tuple[str, ...]) -> None:
        for action in (self._session.actions[key] for key in command_ids):
            self._remedies.addWidget(button(action.data(), action.trigger))

    def _show_question(self) -> None:
        question = self._session.question
        self.prompt.setVisible(question is not None)
        if question is None:
            self.answered.emit()
            return
        dice = notation_text(question.needed.expression)
        self.question.setText(
            tr("{what} · {note}", what=render(question.needed.purpose.label), note=dice)
        )
        self.faces.clear()
        focus(self.faces)

    def _answer(self) -> None:
        problem = self._session.answer(self.faces.text()) if self._session.question else None
        if isinstance(problem, TooFewFacesError):
            self.faces.setText(f"{self.faces.text().rstrip()} ")  # for the rest to follow
        elif problem:
            self.faces.selectAll()
