"""Tables of immutable rows that are drawn by hand, and repainted only where they change."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    Qt,
    Signal,
)
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractItemView, QDialog, QHeaderView, QTableView, QWidget

from gmscreen.text import Text, render
from gmscreen.ui.look import theme
from gmscreen.ui.look.painting import CENTRE, draw_text
from gmscreen.ui.state.typed import saving
from gmscreen.ui.widgets.plain import tooltip

Index: TypeAlias = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
ROOT = QModelIndex()
_MOST_PICTURES = 80


class Keyed(Protocol):
    @property
    def key(self) -> str: ...


R = TypeVar("R", bound=Keyed)


class RowsModel(QAbstractTableModel, Generic[R]):
    """A table's rows. Subclasses word and draw the cells. An edit is announced, not applied."""

    edited = Signal(str, int, str)
    _typed = Signal(str, int, str)

    def __init__(self, headers: Sequence[Text]) -> None:
        super().__init__()
        self.headers = list(headers)
        self.rows: list[R] = []
        # Queued, so that the editor has closed before the rows change under it.
        self._typed.connect(self._announce, Qt.ConnectionType.QueuedConnection)

    def text(self, row: R, column: int) -> str:
        raise NotImplementedError

    def editable_text(self, row: R, column: int) -> str | None:
        return None

    def hint(self, row: R, column: int) -> str:
        return self.text(row, column)

    def paint(self, painter: QPainter, cell: QRect, row: R, column: int) -> None:
        draw_text(painter, padded(cell), self.text(row, column))

    def set_rows(self, rows: list[R]) -> None:
        old = self.rows
        if [row.key for row in rows] != [row.key for row in old]:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()
            return
        self.rows = rows
        for number, (before, after) in enumerate(zip(old, rows, strict=True)):
            if before != after:
                self.dataChanged.emit(
                    self.index(number, 0), self.index(number, len(self.headers) - 1)
                )

    def set_headers(self, headers: Sequence[Text]) -> None:
        if len(headers) != len(self.headers):
            self.beginResetModel()
            self.headers, self.rows = list(headers), []
            self.endResetModel()
        elif list(headers) != self.headers:
            self.headers = list(headers)
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(headers) - 1)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.headers)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        if role == _Role.DisplayRole:
            return render(self.headers[section])
        return tooltip(self.headers[section]) if role == _Role.ToolTipRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row, column = self.rows[index.row()], index.column()
        if role in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return self.text(row, column)
        if role == _Role.EditRole:
            return self.editable_text(row, column)
        return tooltip(self.hint(row, column)) if role == _Role.ToolTipRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        editable = self.editable_text(self.rows[index.row()], index.column()) is not None
        return _EDITABLE if editable else _SELECTABLE

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        if index.isValid() and role == _Role.EditRole and value != self.data(index, role):
            self._typed.emit(self.rows[index.row()].key, index.column(), str(value))
        return False

    def _announce(self, key: str, column: int, text: str) -> None:
        with saving():
            self.edited.emit(key, column, text)


_SELECTABLE = (
    Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled
)
_EDITABLE = _SELECTABLE | Qt.ItemFlag.ItemIsEditable


def padded(cell: QRect) -> QRect:
    return cell.adjusted(theme.px(6), 0, -theme.px(4), 0)


class RowsView(QTableView, Generic[R]):
    """A table of rows. `picked` gives the keys that the GM selects; `empty_text` shows if none."""

    picked = Signal(tuple)

    def __init__(
        self, model: RowsModel[R], name: Text, widths: Sequence[int], height: int = 29
    ) -> None:
        """Makes the table. A column of width 0 takes a share of the spare room."""
        super().__init__()
        self.rows_model = model
        self.empty_text: Text = ""
        self._refreshing = False
        self._drawn: dict[str, tuple[object, QPixmap]] = {}
        # The rows and their offset as last painted, while newer ones wait for their paint.
        self._as_seen: tuple[list[R], int] | None = None
        self._has_slipped = False
        model.setParent(self)
        self.setModel(model)
        # For one that Qt made, PySide6 would first build every class of widget.
        self.setViewport(QWidget())
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(render(name))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setEditTriggers(self.EditTrigger.DoubleClicked | self.EditTrigger.EditKeyPressed)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(theme.px(height))
        header = self.horizontalHeader()
        header.setVisible(any(model.headers))
        header.setSectionsClickable(False)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.setMinimumSectionSize(theme.px(24))
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        for column, width in enumerate(widths):
            mode = QHeaderView.ResizeMode.Fixed if width else QHeaderView.ResizeMode.Stretch
            header.setSectionResizeMode(column, mode)
            if width:
                header.resizeSection(column, theme.px(width))

    def selected_keys(self) -> tuple[str, ...]:
        spans = self.selectionModel().selection().toList()
        numbers = {n for span in spans for n in range(span.top(), span.bottom() + 1)}
        return tuple(self.rows_model.rows[number].key for number in sorted(numbers))

    def show_rows(self, rows: list[R], selected: Iterable[str] | None = None) -> None:
        """Shows these rows, and keeps the selection by key unless given another."""
        selected = self.selected_keys() if selected is None else selected
        self._as_seen = self._as_seen or (self.rows_model.rows, self.verticalOffset())
        self._refreshing = True
        self.rows_model.set_rows(rows)
        self._refreshing = False
        self.select(selected)

    def select(self, keys: Iterable[str]) -> None:
        wanted, model = set(keys), self.rows_model
        if wanted == set(self.selected_keys()):
            return
        numbers = [number for number, row in enumerate(model.rows) if row.key in wanted]
        selection = QItemSelection()
        for number in numbers:
            selection.select(model.index(number, 0), model.index(number, len(model.headers) - 1))
        self._refreshing = True
        flags = QItemSelectionModel.SelectionFlag
        if numbers:
            self.selectionModel().setCurrentIndex(model.index(numbers[0], 0), flags.NoUpdate)
        self.selectionModel().select(selection, flags.ClearAndSelect)
        self._refreshing = False

    def keep(self) -> list[str] | None:
        return list(self.selected_keys()) or None

    def restore(self, kept: list[str]) -> None:
        """Selects the remembered rows. Only a dialog is told: a panel refreshes afterwards."""
        if any(row.key in kept for row in self.rows_model.rows):
            self.select(kept)
            if isinstance(self.window(), QDialog):
                self.picked.emit(self.selected_keys())

    def redraw(self) -> None:
        """Paints every row afresh, for when their look has changed and they have not."""
        self._drawn.clear()
        self.viewport().update()

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._refreshing:
            self.picked.emit(self.selected_keys())

    def viewportEvent(self, event: QEvent) -> bool:
        """Sends a click to the row that the GM saw there, even if the rows have just moved.

        A click ends the typing in some box, which can reorder the rows before it lands here. The
        rest of such a gesture is not passed on.
        """
        if not isinstance(event, QMouseEvent):
            return super().viewportEvent(event)
        if event.type() == QEvent.Type.MouseButtonPress:
            number = self._moved_from(event.position().toPoint().y())
            self._has_slipped = number is not None
            if number is not None:
                self.setCurrentIndex(self.rows_model.index(number, 0))
        elif self._has_slipped and event.type() == QEvent.Type.MouseButtonDblClick:
            self.activated.emit(self.currentIndex())
        elif event.type() == QEvent.Type.MouseMove and not event.buttons():
            return super().viewportEvent(event)
        return self._has_slipped or super().viewportEvent(event)

    def _moved_from(self, y: int) -> int | None:
        """Where the row that was painted at this height is now, if that is somewhere else."""
        rows, offset = self._as_seen or ([], 0)
        seen = (y + offset) // self.verticalHeader().defaultSectionSize()
        if not 0 <= seen < len(rows):
            return None
        now = next((n for n, r in enumerate(self.rows_model.rows) if r.key == rows[seen].key), None)
        return None if now == self.rowAt(y) else now

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paints whole rows from cached pictures: Qt's own loop calls back often for a cell."""
        self._as_seen = None
        rows, exposed, selected = self.rows_model.rows, event.rect(), self.selected_keys()
        height, offset = self.verticalHeader().defaultSectionSize(), self.verticalOffset()
        widths = [self.columnWidth(column) for column in range(len(self.rows_model.headers))]
        first, last = (max((y + offset) // height, 0) for y in (exposed.top(), exposed.bottom()))
        with QPainter(self.viewport()) as painter:
            painter.fillRect(exposed, theme.colour("panel"))
            for number, row in enumerate(rows[first : last + 1], first):
                picture = self._picture(row, row.key in selected, widths, height)
                painter.drawPixmap(0, number * height - offset, picture)
            if not rows:
                painter.setPen(theme.colour("muted"))
                area = self.viewport().rect().adjusted(theme.px(16), 0, -theme.px(16), 0)
                painter.drawText(area, CENTRE | Qt.TextFlag.TextWordWrap, render(self.empty_text))

    def _picture(self, row: R, is_selected: bool, widths: list[int], height: int) -> QPixmap:
        ratio = self.devicePixelRatioF()
        look = (row, is_selected, widths, ratio)
        if (kept := self._drawn.pop(row.key, None)) and kept[0] == look:
            self._drawn[row.key] = kept  # last again, as the one unused longest is dropped first
            return kept[1]
        picture = QPixmap(ceil(sum(widths) * ratio), ceil(height * ratio))
        picture.setDevicePixelRatio(ratio)
        picture.fill(theme.colour("selected" if is_selected else "panel"))
        with QPainter(picture) as painter:
            for column, width in enumerate(widths):
                cell = QRect(sum(widths[:column]), 0, width, height)
                self.rows_model.paint(painter, cell, row, column)
        if len(self._drawn) >= _MOST_PICTURES:
            del self._drawn[next(iter(self._drawn))]
        self._drawn[row.key] = look, picture
        return picture
