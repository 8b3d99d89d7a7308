"""Inputs that can be refreshed without being taken for the GM's own edits."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QKeySequence,
    QPaintEvent,
    QRegularExpressionValidator,
    QStandardItem,
    QStandardItemModel,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QSpinBox,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionComboBox,
    QStylePainter,
    QTableView,
    QWidget,
)

from gmscreen.rules.fields import Choice
from gmscreen.text import Text, render
from gmscreen.ui.look import theme
from gmscreen.ui.look.painting import shortened
from gmscreen.ui.widgets.plain import describe

_ID = Qt.ItemDataRole.UserRole
_LARGEST = 2**31 - 1
_Key = QKeySequence.StandardKey
_EDITING_KEYS = (_Key.Copy, _Key.Cut, _Key.Paste, _Key.SelectAll)


def is_for_the_window(event: QEvent) -> bool:
    """Whether an editor is being offered a Ctrl+letter that is the window's, such as undo."""
    return (
        event.type() == QEvent.Type.ShortcutOverride
        and isinstance(event, QKeyEvent)
        and event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier
        == Qt.KeyboardModifier.ControlModifier
        and Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z
        and not any(map(event.matches, _EDITING_KEYS))
    )


class LineEdit(QLineEdit):
    """`finished` comes with Enter or on leaving, if the GM has changed the text."""

    finished = Signal(str)

    def __init__(
        self, name: Text, placeholder: Text | None = None, width: int | None = None
    ) -> None:
        super().__init__()
        describe(self, name)
        self.setPlaceholderText(render(name if placeholder is None else placeholder))
        if width:
            self.setFixedWidth(theme.px(width))
        self.editingFinished.connect(self._finish)

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(0)

    def event(self, event: QEvent) -> bool:
        return not is_for_the_window(event) and super().event(event)

    def _finish(self) -> None:
        if self.isModified():
            self.setModified(False)
            self.finished.emit(self.text())


class DraftEdit(LineEdit):
    """Its text is no part of the campaign yet, so Ctrl+Z undoes the typing and no saved step."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.matches(_Key.Undo) and self.isUndoAvailable():
            return QLineEdit.event(self, event)
        return super().event(event)


class SearchBox(LineEdit):
    """Down and Enter go on to the results."""

    def __init__(self, name: Text, results: QWidget) -> None:
        super().__init__(name)
        self._results = results
        self.setClearButtonEnabled(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
            return
        self._results.setFocus()
        if isinstance(self._results, QTableView):
            self._results.selectRow(0)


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
        value = max(-_LARGEST, min(value, _LARGEST))
        with QSignalBlocker(self):
            limits = min(minimum, value), max(maximum, value)
            if limits != (self.minimum(), self.maximum()):
                self.setRange(*limits)
            if value != self.value():
                self.setValue(value)

    def event(self, event: QEvent) -> bool:
        # Letters mean nothing here, so they stay free for the shortcuts.
        is_letter = isinstance(event, QKeyEvent) and event.text().isalpha()
        passes = is_for_the_window(event) or (
            is_letter and event.type() == QEvent.Type.ShortcutOverride
        )
        return not passes and super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling past a number must not change it."""
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class OptionalNumber(LineEdit):
    def __init__(self, name: Text) -> None:
        super().__init__(name, "–", 40)
        self.setValidator(QRegularExpressionValidator("-?[0-9]{1,3}", self))

    def number(self) -> int | None:
        return int(self.text()) if self.hasAcceptableInput() else None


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
        self.offer(choices, self.HEADING)  # which is no choice, so the first is shown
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

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt would cut a long choice in mid-letter."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        option.currentText = shortened(
            self.fontMetrics(), option.currentText, self.width() - theme.px(28)
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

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
