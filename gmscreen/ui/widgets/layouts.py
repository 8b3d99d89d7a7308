"""Rows, columns and flows with the same spacing everywhere."""

from typing import TypeAlias, TypeVar

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFormLayout,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from gmscreen.ui.look.theme import px
from gmscreen.ui.widgets.focus_holding import hold_focus
from gmscreen.ui.widgets.plain import label, set_role

GAP = 6
# A stretch, as a number alone; or a widget or layout, with its share of the spare room.
Item: TypeAlias = int | QWidget | QLayout | tuple[QWidget | QLayout, int]
B = TypeVar("B", bound=QBoxLayout)


def row(*items: Item, gap: int = GAP) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, gap)


def column(*items: Item, gap: int = GAP) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, gap)


def form(*inputs: QWidget) -> QFormLayout:
    """A line for each input, labelled with its accessible name."""
    layout = QFormLayout()
    for each in inputs:
        layout.addRow(label(each.accessibleName(), "muted"), each)
    return layout


def boxed(layout: QLayout, role: str = "", margin: int = 0) -> QWidget:
    widget = QWidget()
    layout.setContentsMargins(*[px(margin)] * 4)
    widget.setLayout(layout)
    set_role(widget, role)
    return widget


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    set_role(content, "panel")
    set_role(area, "panel")
    return area


def clear(layout: QLayout) -> None:
    """Deletes a layout's widgets. The focus will go to whichever takes its holder's place."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            hold_focus(widget)
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def _filled(layout: B, items: tuple[Item, ...], gap: int) -> B:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(px(gap))
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if isinstance(part, int):
            layout.addStretch(part)
        elif isinstance(part, QWidget):
            layout.addWidget(part, stretch)
        else:
            layout.addLayout(part, stretch)
    return layout


class Flow(QLayout):
    """Lays widgets out from left to right, wrapping as words do."""

    def __init__(self, *widgets: QWidget, gap: int = GAP) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self.setContentsMargins(0, 0, 0, 0)
        self.setSpacing(px(gap))
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self.places(width)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(0, self.heightForWidth(self.geometry().width() or 10_000))

    def minimumSize(self) -> QSize:
        return QSize(0, 0)

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, place in self.places(area.width()):
            item.setGeometry(place.translated(area.topLeft()))

    def places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        sizes = [(item, item.sizeHint()) for item in self._items if not item.isEmpty()]
        height = max((size.height() for _, size in sizes), default=0)
        places, x, y = [], 0, 0
        for item, size in sizes:
            if x and x + size.width() > width:
                x, y = 0, y + height + min(self.spacing(), px(GAP))
            places.append((item, QRect(x, y, min(size.width(), width), height)))
            x += size.width() + self.spacing()
        return places


class Masonry(Flow):
    """Lays cards out in as many equal columns as fit, each card under the shortest so far.

    While the focus is in one of the cards, each stays in its column. Cards that are dealt
    `in_turn` go to the next column whatever their heights, and so never change theirs.
    """

    def __init__(self, narrowest: int, gap: int = GAP, *, in_turn: bool = False) -> None:
        super().__init__(gap=gap)
        self.in_turn = in_turn
        self._narrowest = px(narrowest)
        # Each card's column, by how many columns there are.
        self._columns: dict[int, list[int]] = {}

    def places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        gap = self.spacing()
        bottoms = [0] * max((width + gap) // (self._narrowest + gap), 1)
        each = (width + gap) // len(bottoms) - gap
        places = []
        items = [item for item in self._items if not item.isEmpty()]
        columns = self._columns.get(len(bottoms), [])
        if len(columns) != len(items) or not self._has_focus():
            columns = self._columns[len(bottoms)] = []
        for number, item in enumerate(items):
            if number == len(columns):
                shortest = bottoms.index(min(bottoms))
                columns.append(number % len(bottoms) if self.in_turn else shortest)
            across = columns[number]
            height = (
                item.heightForWidth(each) if item.hasHeightForWidth() else item.sizeHint().height()
            )
            places.append((item, QRect(across * (each + gap), bottoms[across], each, height)))
            bottoms[across] += height + gap
        return places

    def _has_focus(self) -> bool:
        page, holder = self.parentWidget(), QApplication.focusWidget()
        return page is not None and holder is not None and page.isAncestorOf(holder)
