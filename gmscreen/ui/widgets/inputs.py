"""Inputs that can be refreshed without being taken for the GM's own edits."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QStandardItem, QStandardItemModel, QWheelEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox, QStyledItemDelegate, QWidget

from gmscreen.rules.fields import Choice
from gmscreen.text import Text, render
from gmscreen.ui.look import theme
from gmscreen.ui.widgets.plain import describe

_ID = Qt.ItemDataRole.UserRole


def is_undo_or_redo(event: QEvent) -> bool:
    """Whether a focused editor is being offered the keys of the campaign's own history."""
    return (
        event.type() == QEvent.Type.ShortcutOverride
        and isinstance(event, QKeyEvent)
        and (
            event.matches(QKeySequence.StandardKey.Undo)
            or event.matches(QKeySequence.StandardKey.Redo)
        )
    )


class LineEdit(QLineEdit):
    def __init__(
        self, name: Text, placeholder: Text | None = None, width: int | None = None
    ) -> None:
        super().__init__()
        describe(self, name)
        self.setPlaceholderText(render(name if placeholder is None else placeholder))
        if width:
            self.setFixedWidth(theme.px(width))

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(0)

    def event(self, event: QEvent) -> bool:
        return not is_undo_or_redo(event) and super().event(event)


class NumberBox(QSpinBox):
    def __init__(
        self, name: Text, minimum: int, maximum: int, value: int = 0, width: int = 50
    ) -> None:
        super().__init__()
        describe(self, name)
        self.setRange(minimum, maximum)
        self.setValue(value)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFixedWidth(theme.px(width))

    def show_value(self, value: int, minimum: int, maximum: int) -> None:
        """A stored value outside the range is shown as it is."""
        with QSignalBlocker(self):
            limits = min(minimum, value), max(maximum, value)
            if limits != (self.minimum(), self.maximum()):
                self.setRange(*limits)
            if value != self.value():
                self.setValue(value)

    def event(self, event: QEvent) -> bool:
        # Letters mean nothing here, so they stay free for the shortcuts.
        is_letter = isinstance(event, QKeyEvent) and event.text().isalpha()
        passes = is_undo_or_redo(event) or (
            is_letter and event.type() == QEvent.Type.ShortcutOverride
        )
        return not passes and super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling past a number must not change it."""
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class Chooser(QComboBox):
    """Choices by id. One whose id begins with `HEADING` titles those that follow."""

    HEADING = "\0"
    chosen = Signal(str)

    def __init__(self, name: Text, choices: Iterable[Choice] = (), characters: int = 0) -> None:
        super().__init__()
        describe(self, name)
        self._choices: tuple[Choice, ...] = ()
        self._model = QStandardItemModel(self)
        self.setModel(self._model)
        self.setItemDelegate(QStyledItemDelegate(self))
        self.setMaxVisibleItems(28)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        if characters:
            self.setMinimumContentsLength(characters)
            self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        else:
            self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToContents)
        self.offer(choices)
        self.activated.connect(self._announce)

    @property
    def choice(self) -> str:
        return str(self.currentData(_ID) or "")

    def offer(self, choices: Iterable[Choice], current: str | None = None) -> None:
        """Keeps the present choice if it is still on offer, unless told another."""
        choices = tuple(choices)
        current = self.choice if current is None else current
        if choices != self._choices:
            self._choices = choices
            self._model.clear()
            for choice in choices:
                self._model.appendRow(self._item(choice))
        self.show_choice(current)

    def show_choice(self, choice_id: str) -> None:
        ids = [choice.id for choice in self._choices]
        first = next((i for i, key in enumerate(ids) if not key.startswith(self.HEADING)), -1)
        self.setCurrentIndex(ids.index(choice_id) if choice_id in ids else first)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(
            min(self.view().sizeHintForColumn(0), theme.px(500)) + theme.px(14)
        )
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _item(self, choice: Choice) -> QStandardItem:
        item = QStandardItem(render(choice.label))
        item.setData(choice.id, _ID)
        if choice.id.startswith(self.HEADING):
            item.setFlags(Qt.ItemFlag.NoItemFlags)
            item.setFont(theme.font(12, bold=True))
            item.setForeground(theme.colour("accent"))
        return item

    def _announce(self) -> None:
        self.chosen.emit(self.choice)


def focus(widget: QWidget) -> None:
    widget.activateWindow()
    widget.setFocus(Qt.FocusReason.ShortcutFocusReason)
