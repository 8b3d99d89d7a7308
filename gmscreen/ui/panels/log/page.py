"""The log's text. It is inserted with formats, never as markup."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from gmscreen.model.log import Logged
from gmscreen.text import tr
from gmscreen.ui.look import theme
from gmscreen.ui.widgets.plain import set_role

_TONE_INKS = {
    "plain": "text",
    "heading": "accent",
    "good": "good",
    "harm": "warning",
    "grave": "danger",
}
_LINE_BREAK = "\u2028"


class LogPage(QPlainTextEdit):
    """One block for each entry, so that the oldest fall off as new ones come."""

    def __init__(self) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setAccessibleName(tr("Log"))
        set_role(self, "page")

    def show_entries(self, entries: Sequence[Logged], limit: int) -> None:
        self.clear()
        self.setMaximumBlockCount(limit)
        self.add_entries(entries)

    def add_entries(self, entries: Sequence[Logged]) -> None:
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for _, entry, undone in entries:
            if not cursor.atStart():
                cursor.insertBlock()
            headline, *working = entry.event.lines()
            tone = "undone" if undone else entry.event.tone
            cursor.insertText(headline, _format(tone, theme.colours, theme.zoom))
            if entry.event.tone == "heading":
                cursor.insertText(
                    f"  {entry.time:%H:%M}", _format("working", theme.colours, theme.zoom)
                )
            for line in working:
                look = _format("undone" if undone else "working", theme.colours, theme.zoom)
                cursor.insertText(f"{_LINE_BREAK}    {line}", look)
        cursor.endEditBlock()
        self.scroll_to_end()

    def scroll_to_end(self) -> None:
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())


@cache
def _format(tone: str, *_theme: object) -> QTextCharFormat:
    look = QTextCharFormat()
    size = {"heading": 16, "working": 13, "undone": 13}.get(tone, 14)
    look.setFont(theme.font(size, bold=tone == "grave", serif=tone == "heading"))
    look.setForeground(theme.colour(_TONE_INKS.get(tone, "muted")))
    look.setFontStrikeOut(tone == "undone")
    return look
