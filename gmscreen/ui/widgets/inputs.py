"""Inputs that can be refreshed without being taken for the GM's own edits."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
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
    QStyledItemDelegate,
    QTableView,
    QWidget,
)

from gmscreen.rules.fields import Choice
from gmscreen.text import Text, msg, render
from gmscreen.ui.look import theme
from gmscreen.ui.look.painting import shortened
from gmscreen.ui.state.typed import SETTLED_EVENTS, Change, TypedIn, Typing, saving, tell_of_change
from gmscreen.ui.widgets.plain import describe

_ID = Qt.ItemDataRole.UserRole
_LARGEST = 2**31 - 1


class LineEdit(QLineEdit, TypedIn):
    """A one-line box. `finished` comes with Enter or on leaving, if the GM has changed the text.

    `setText` is a step of the typing, which Ctrl+Z takes back.
    """

    finished = Signal(str)

    def __init__(
        self, name: Text, placeholder: Text | None = None, width: int | None = None
    ) -> None:
        super().__init__()
        self.typing = Typing()
        self._is_entering = False
        describe(self, name)
        self.setPlaceholderText(render(name if placeholder is None else placeholder))
        if width:
            self.setFixedWidth(theme.px(width))
        self.textEdited.connect(self._record)  # which comes first
        self.textChanged.connect(self._record)
        self.returnPressed.connect(self._note_enter)
        self.editingFinished.connect(self._finish)

    def show_text(self, text: str) -> None:
        """Shows the text that the campaign holds."""
        self.typing.mirrors = True
        self._start_from(text)

    def propose(self, text: str) -> None:
        """Sets the text that a draft starts from."""
        if text != self.text():
            self._start_from(text)

    def clear(self) -> None:
        """Empties a draft that has been used, and leaves nothing to undo."""
        self._start_from("")

    def type_text(self, text: str, cursor: int) -> None:
        self.setText(text)
        self.setCursorPosition(cursor)
        self.setModified(True)
        self.textEdited.emit(self.text())

    def keep(self) -> Any:
        kept = super().keep()
        return kept and [*kept, self.typing.mirrors and self.isModified()]

    def restore(self, kept: Any) -> None:
        """Brings back typing, and saves any that a crash cut short, as leaving the box would."""
        super().restore(kept)
        self.setModified(self.typing.is_pending and bool(kept[2]))
        QTimer.singleShot(0, self, self._finish)

    def event(self, event: QEvent) -> bool:
        settled = self.settles(event) if event.type() in SETTLED_EVENTS else None
        return super().event(event) if settled is None else settled

    def keyPressEvent(self, event: QKeyEvent) -> None:
        had_focus = self.hasFocus()
        super().keyPressEvent(event)
        if had_focus and not self.hasFocus():
            event.accept()  # or one Enter would also press the button that the focus has gone to

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._finish()  # Qt reports only what has been typed since the last Enter

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.with_own_undo(self.createStandardContextMenu()).popup(event.globalPos())

    def _start_from(self, text: str) -> None:
        if self.typing.is_pending:
            tell_of_change(self)
        self.typing.start_from(text)
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(0)
            self.typing.start_from(self.text())  # it may have been cut to fit

    def _record(self) -> None:
        if self.text() != self.typing.text:
            self.typing.record(self.text())
        if self.typing.earlier or self.typing.later:
            tell_of_change(self)

    def _finish(self) -> None:
        """Saves. What is rejected stays at Enter; once the box is left, Ctrl+Z in it has it."""
        by_enter, self._is_entering = self._is_entering, False
        if not self.isModified():
            return
        self.setModified(False)
        text, cursor = self.text(), self.cursorPosition()
        with saving() as outcome:
            self.finished.emit(text)
        if not outcome.was_rejected or self.text() == text:
            return
        if by_enter and self.hasFocus():
            self.setText(text)
            self.setCursorPosition(cursor)
            self.setModified(True)
        elif text.strip():
            self.typing.rejected = text

    def _note_enter(self) -> None:
        self._is_entering = True


class SearchBox(LineEdit):
    """A box to search in. Down and Enter go on to the results."""

    # Enter was pressed, and the first result is selected.
    entered = Signal()

    def __init__(self, name: Text, results: QWidget) -> None:
        super().__init__(name)
        self._results = results
        self.setClearButtonEnabled(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
            return
        self._results.setFocus(Qt.FocusReason.TabFocusReason)
        if isinstance(self._results, QTableView):
            self._results.selectRow(0)
        if event.key() != Qt.Key.Key_Down:
            self.entered.emit()


class NumberBox(QSpinBox, TypedIn):
    def __init__(
        self, name: Text, minimum: int, maximum: int, value: int = 0, width: int = 50
    ) -> None:
        super().__init__()
        self.typing = Typing()
        describe(self, name)
        self.setRange(minimum, maximum)
        self.setValue(value)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFixedWidth(theme.px(width))
        self.lineEdit().textEdited.connect(self._record)

    def show_value(self, value: int, minimum: int, maximum: int) -> None:
        """Shows the number that the campaign holds, even if it is outside the range."""
        self.typing.mirrors = True
        self.propose(value, minimum, maximum)

    def propose(self, value: int, minimum: int, maximum: int) -> None:
        """Sets the number that a draft starts from."""
        value = max(-_LARGEST, min(value, _LARGEST))
        with QSignalBlocker(self):
            limits = min(minimum, value), max(maximum, value)
            if limits != (self.minimum(), self.maximum()):
                self.setRange(*limits)
            if value != self.value():
                self.setValue(value)
        self.mark_as_used()

    def setValue(self, value: int) -> None:
        """Sets the number, which then counts as nobody's typing."""
        super().setValue(value)
        if self.cleanText() != self.typing.text:
            self.mark_as_used()

    def mark_as_used(self) -> None:
        if self.typing.is_pending:
            tell_of_change(self)
        self.typing.start_from(self.cleanText())

    def type_text(self, text: str, cursor: int) -> None:
        self.typing.record(text)
        self.lineEdit().setText(text)
        tell_of_change(self)
        if not self.typing.mirrors and self.hasAcceptableInput():
            self.interpretText()

    def keep(self) -> Any:
        """A draft's typing. A half-typed number of the campaign's would pass for a saved one."""
        return None if self.typing.mirrors else super().keep()

    def interpretText(self) -> None:
        with saving():
            super().interpretText()

    def stepBy(self, steps: int) -> None:
        wanted = max(self.minimum(), min(self.value() + steps, self.maximum()))
        self.typing.record(str(wanted), Change.NUDGE)
        tell_of_change(self)
        with saving():
            super().stepBy(steps)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind not in SETTLED_EVENTS:
            return super().event(event)
        if (settled := self.settles(event)) is not None:
            return settled
        if kind == QEvent.Type.ShortcutOverride:
            # Letters mean nothing here, so they stay free for the shortcuts.
            is_letter = isinstance(event, QKeyEvent) and event.text().isalpha()
            return not is_letter and super().event(event)
        with saving():
            is_handled = super().event(event)
        self.typing.text = self.cleanText()  # Qt puts right what is no number
        return is_handled

    def _record(self, text: str) -> None:
        self.typing.record(text)
        tell_of_change(self)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Turns the number only while it has the focus, so that scrolling past changes nothing."""
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class AmountBox(LineEdit):
    """For a number, or dice to roll for it."""

    def __init__(self, name: Text, value: str = "1", width: int = 56) -> None:
        super().__init__(name, "", width)
        describe(self, name, msg("A number, or dice such as 2d4."))
        self.propose(value)

    def mark_as_used(self) -> None:
        """The text stays, and Ctrl+Z undoes what was done with it."""
        self._start_from(self.text())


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
        self._is_the_gms = False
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
        wanted = self.choice if current is None else current
        if choices != self._choices:
            self._choices = choices
            self._model.clear()
            for choice in choices:
                self._model.appendRow(self._item(choice))
        (self._go_to if current is None else self.show_choice)(wanted)

    def show_choice(self, choice_id: str) -> None:
        if self._is_the_gms:
            tell_of_change(self)
        self._is_the_gms = False
        self._go_to(choice_id)

    def keep(self) -> str | None:
        """The choice to remember: one that the GM made, and that nothing has replaced since."""
        return self.choice if self._is_the_gms else None

    def restore(self, kept: str) -> None:
        if any(choice.id == kept for choice in self._choices):
            self._go_to(kept)
            self._announce()

    def _go_to(self, choice_id: str) -> None:
        ids = [choice.id for choice in self._choices]
        first = next((i for i, key in enumerate(ids) if not key.startswith(self.HEADING)), -1)
        self.setCurrentIndex(ids.index(choice_id) if choice_id in ids else first)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(
            min(self.view().sizeHintForColumn(0), theme.px(500)) + theme.px(14)
        )
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Shortens a long choice with an ellipsis, where Qt would cut it in mid-letter."""
        from PySide6.QtWidgets import QStyle, QStyleOptionComboBox, QStylePainter  # slow to import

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
        self._is_the_gms = True
        tell_of_change(self)
        self.chosen.emit(self.choice)


def focus(widget: QWidget) -> None:
    widget.activateWindow()
    widget.setFocus(Qt.FocusReason.ShortcutFocusReason)
