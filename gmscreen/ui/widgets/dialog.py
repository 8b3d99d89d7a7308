from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from gmscreen.text import Text, render
from gmscreen.ui.look.theme import px
from gmscreen.ui.widgets.layouts import column, scrolling
from gmscreen.ui.widgets.plain import presses_the_button


class Sidebox(QDialog):
    """A dialog that blocks nothing, and is gone once it is closed."""

    def __init__(self, title: Text, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(render(title))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._tallest = 0

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not presses_the_button(event):
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        """Only now do the boxes have the height that the style sheet gives them."""
        if self._tallest and (layout := self.layout()) and layout.hasHeightForWidth():
            needed = min(layout.totalHeightForWidth(self.width()), self._tallest)
            self.resize(self.width(), max(needed, self.height()))
        super().showEvent(event)

    def lay_out(self, layout: QLayout, width: int, height: int = 0) -> None:
        """With no height, it is as tall as it needs."""
        layout.setContentsMargins(*[px(12)] * 4)
        room = self.screen().availableSize() * 0.92
        if layout.minimumSize().boundedTo(room) != layout.minimumSize():
            content = QWidget()
            content.setLayout(layout)
            self.setLayout(column(scrolling(content)))
            self.resize(room)
            return
        self.setLayout(layout)
        self._tallest = 0 if height else room.height()
        needed = (
            layout.totalHeightForWidth(px(width))
            if layout.hasHeightForWidth()
            else layout.sizeHint().height()
        )
        self.resize(min(px(width), room.width()), min(px(height) or needed, room.height()))
