"""A label that shortens itself, and a box for several lines."""

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QSizePolicy

from gmscreen.text import Text, render
from gmscreen.ui.look.painting import LEFT
from gmscreen.ui.widgets.inputs import is_for_the_window
from gmscreen.ui.widgets.plain import set_role, tooltip

_PASSING = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


class ShortLabel(QLabel):
    """One line that never moves what is around it. The tooltip has all of it."""

    def __init__(self, text: Text = "", role: str = "") -> None:
        super().__init__(" ")  # QLabel's own text gives the height, and ours asks for no new layout
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        set_role(self, role)
        self._text = ""
        self.show_text(text)

    def text(self) -> str:
        return self._text

    def show_text(self, text: Text) -> None:
        if (shown := render(text)) != self._text:
            self._text = shown
            self.setAccessibleName(shown)
            self.setToolTip(tooltip(shown))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width())
        with QPainter(self) as painter:
            painter.drawText(area, LEFT, text)


class TextBox(QPlainTextEdit):
    """`edited` is only the GM's typing. Undo is the campaign's, as the typing is saved."""

    edited = Signal(str)
    left = Signal()

    def __init__(self, name: Text, placeholder: Text = "") -> None:
        super().__init__()
        self.setAccessibleName(render(name))
        self.setPlaceholderText(render(placeholder or name))
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self.textChanged.connect(self._announce)

    def show_text(self, text: str) -> None:
        if text != self.toPlainText():
            with QSignalBlocker(self):
                self.setPlainText(text)

    def event(self, event: QEvent) -> bool:
        return not is_for_the_window(event) and super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in _PASSING:
            self.left.emit()

    def _announce(self) -> None:
        self.edited.emit(self.toPlainText())
