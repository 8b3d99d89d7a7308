"""The request for real dice."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QWidget
from shiboken6 import isValid

from gmscreen.rules.dice.sources import TooFewFacesError, notation_text
from gmscreen.text import msg, render, tr
from gmscreen.ui.look.theme import px
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.inputs import LineEdit, focus
from gmscreen.ui.widgets.layouts import row
from gmscreen.ui.widgets.plain import button, label


class _Faces(LineEdit):
    def undoes_its_own(self) -> bool:
        """Whether Ctrl+Z is this box's. With nothing typed, it takes back the last answer."""
        return self.typing.is_pending

    def keep(self) -> None:
        """Keeps nothing: the faces stay with their question, in the session."""


class DicePrompt(QWidget):
    """Asks for the faces of real dice. The window has one, and so has each dialog that rolls."""

    # The question is over, and the focus has no box to go back to.
    answered = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._came_from: QWidget | None = None
        self.question = label(role="strong", wrap=True)
        self.faces = _Faces(
            msg("Real dice"), msg("Faces (3 5 6), a total (=17), or Enter to roll"), 300
        )
        layout = row(
            (self.question, 1),
            self.faces,
            button(msg("Accept"), self._answer, "primary"),
            button(msg("Cancel"), session.cancel_question),
        )
        layout.setContentsMargins(*[px(5)] * 4)
        self.setLayout(layout)
        self.setObjectName("dicePrompt")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.hide()
        self.faces.textChanged.connect(self._note_faces)
        session.question_changed.connect(self._show_question)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Takes Escape and Enter, with which a dialog would close or press its own button."""
        if event.key() == Qt.Key.Key_Escape:
            self._session.cancel_question()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.faces.hasFocus():
            self._answer()
        else:
            super().keyPressEvent(event)

    def _is_asked_here(self) -> bool:
        question = self._session.question
        if question is None:
            return False
        dialog = question.asker if isinstance(question.asker, QDialog) else None
        if dialog is not None and dialog.findChild(DicePrompt):
            return self.window() is dialog
        return not isinstance(self.window(), QDialog)

    def _show_question(self) -> None:
        question = self._session.question
        if question is None or not self._is_asked_here():
            self._withdraw()
            return
        if self.isHidden():
            self._came_from = self.window().focusWidget()
        dice = notation_text(question.needed.expression)
        self.question.setText(
            tr("{what} · {note}", what=render(question.needed.purpose.label), note=dice)
        )
        typed = self._session.typed_faces
        self.faces.clear()
        self.faces.setText(typed)
        self.show()
        focus(self.faces)
        self.faces.end(False)

    def _withdraw(self) -> None:
        """Hides the prompt and gives the focus back, unless the GM has taken it elsewhere."""
        holder, back = QApplication.focusWidget(), self._came_from
        self._came_from = None
        if not self.isHidden() and (holder is None or self.isAncestorOf(holder)):
            if back is not None and isValid(back) and back.isVisible() and back.isEnabled():
                back.setFocus()
            else:
                self.faces.clearFocus()
                self.answered.emit()
        self.hide()

    def _note_faces(self, typed: str) -> None:
        self._session.typed_faces = typed

    def _answer(self) -> None:
        problem = self._session.answer(self.faces.text()) if self._session.question else None
        if isinstance(problem, TooFewFacesError):
            self.faces.setText(f"{self.faces.text().rstrip()} ")  # for the rest to follow
        elif problem:
            self.faces.selectAll()
