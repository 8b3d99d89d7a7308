"""The library's list of characters, which can be dragged out of it."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QDrag, QPainter

from gmscreen.model.character import Summary
from gmscreen.model.records import CHARACTER
from gmscreen.rules.npcs import roles
from gmscreen.text import fold, msg, render
from gmscreen.ui.look import icons
from gmscreen.ui.look.theme import px
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets import dragging
from gmscreen.ui.widgets.badges import Badges
from gmscreen.ui.widgets.names_list import NameRow, NamesModel, character_row, paint_name
from gmscreen.ui.widgets.rows import RowsView


def _with_trade(session: Session, summary: Summary) -> NameRow:
    """A summary has no trade, so it is read from the record, only for the rows in sight."""
    row = character_row(summary)
    character = None if summary.is_player else session.campaign.get(CHARACTER, summary.id)
    if character is None:
        return row
    trades = (render(r.name.of(character.gender)) for r in roles() if r.id == character.role)
    # "Guard" needs no note to say that it is a guard.
    notes = [trade for trade in trades if fold(trade) not in fold(summary.name)]
    return row._replace(note=" · ".join([*notes, row.note]))


class LibraryList(RowsView[Summary]):
    def __init__(self, session: Session) -> None:
        badges = Badges.of(session)

        def hint(row: Summary) -> str:
            lines = row.name, _with_trade(session, row).note, ", ".join(row.tags)
            return "\n".join(filter(None, lines))

        # Rows are worded only when drawn, which keeps a search of thousands instant.
        def paint(painter: QPainter, cell: QRect, row: Summary) -> None:
            paint_name(painter, cell, _with_trade(session, row), badges)

        super().__init__(NamesModel(paint, hint), msg("Library"), (0,), 26)
        badges.changed.connect(self.redraw)
        self.setDragEnabled(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def startDrag(self, supported: Qt.DropAction) -> None:
        drag = QDrag(self)
        drag.setMimeData(dragging.carrying(self.selected_keys()))
        drag.setPixmap(icons.pixmap("account-plus", "accent", px(28)))
        drag.exec(Qt.DropAction.CopyAction)
