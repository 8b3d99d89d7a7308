from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QDrag, QPainter

from gmscreen.model.character import Summary
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.sheets import TIERS
from gmscreen.text import msg, render, tr
from gmscreen.ui.look import icons
from gmscreen.ui.look.theme import px
from gmscreen.ui.widgets import dragging
from gmscreen.ui.widgets.names_list import NameRow, paint_name
from gmscreen.ui.widgets.rows import RowsModel, RowsView


def _note(summary: Summary) -> str:
    tiers = [render(tier.label) for tier in TIERS if tier.id == summary.tier]
    return " · ".join(
        [*([tr("PC")] if summary.is_player else tiers), render(SYSTEMS[summary.system].short_name)]
    )


class _Summaries(RowsModel[Summary]):
    """Rows are worded only when drawn, which keeps a search of thousands instant."""

    def text(self, row: Summary, column: int) -> str:
        return row.name

    def hint(self, row: Summary, column: int) -> str:
        return "\n".join(filter(None, (row.name, _note(row), ", ".join(row.tags))))

    def paint(self, painter: QPainter, cell: QRect, row: Summary, column: int) -> None:
        icon, ink = ("shield-account", "party") if row.is_player else ("account", "muted")
        paint_name(painter, cell, NameRow(row.id, row.name, _note(row), icon, ink))


class LibraryList(RowsView[Summary]):
    def __init__(self) -> None:
        super().__init__(_Summaries([""]), msg("Library"), (0,), 26)
        self.setDragEnabled(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def startDrag(self, supported: Qt.DropAction) -> None:
        drag = QDrag(self)
        drag.setMimeData(dragging.carrying(self.selected_keys()))
        drag.setPixmap(icons.pixmap("account-plus", "accent", px(28)))
        drag.exec(Qt.DropAction.CopyAction)
