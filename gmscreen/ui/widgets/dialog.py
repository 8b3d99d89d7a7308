from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from gmscreen.text import Text, render
from gmscreen.ui.look.theme import px
from gmscreen.ui.widgets.layouts import column, scrolling


class Sidebox(QDialog):
    """A dialog that blocks nothing, and is gone once it is closed."""

    def __init__(self, title: Text, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(render(title))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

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
        self.ensurePolished()  # the style sheet makes the boxes taller
        needed = (
            layout.totalHeightForWidth(px(width))
            if layout.hasHeightForWidth()
            else layout.sizeHint().height()
        )
        self.resize(min(px(width), room.width()), min(px(height) or needed, room.height()))
