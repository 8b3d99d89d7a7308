"""The log's text. It is inserted with formats, never as markup."""

from collections import deque
from collections.abc import Mapping, Sequence
from functools import cache

from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from gmscreen.model.log import Logged
from gmscreen.text import tr
from gmscreen.ui.look import theme
from gmscreen.ui.widgets.badges import Badges
from gmscreen.ui.widgets.plain import set_role

_TONE_INKS = {
    "plain": "text",
    "heading": "accent",
    "good": "good",
    "harm": "warning",
    "grave": "danger",
}
_SHIELD = 17
_LINE_BREAK = "\u2028"


class LogPage(QPlainTextEdit):
    """Shows the entries, a block of text each, so that the oldest fall off as new ones come."""

    def __init__(self, badges: Badges) -> None:
        super().__init__()
        self._badges = badges
        self._entries: deque[Logged] = deque()
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setAccessibleName(tr("Log"))
        set_role(self, "page")
        self._end = 0
        self.verticalScrollBar().rangeChanged.connect(self._stay_at_the_end)
        badges.changed.connect(self._make_room_for_shields)
        self._make_room_for_shields()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paints the log and, in each entry's margin, the shield of the first person it names."""
        super().paintEvent(event)
        if not self._badges.exist:
            return
        block, offset = self.firstVisibleBlock(), self.contentOffset()
        top = self.blockBoundingGeometry(block).translated(offset).top()
        with QPainter(self.viewport()) as painter:
            while (
                block.isValid() and block.blockNumber() < len(self._entries) and top < self.height()
            ):
                about = self._entries[block.blockNumber()].entry.event.about
                if about and (arms := self._badges.arms_of(about[0])):
                    line = block.layout().lineAt(0).rect().translated(0, top).toRect()
                    line.setLeft(0)
                    self._badges.draw_arms(painter, arms, line, theme.px(_SHIELD))
                top += self.blockBoundingRect(block).height()
                block = block.next()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keeps the latest entry in sight, unless the GM has scrolled back."""
        bar = self.verticalScrollBar()
        was_at_the_end = bar.value() >= bar.maximum() - 1
        super().resizeEvent(event)
        if was_at_the_end:
            bar.setValue(bar.maximum())

    def _stay_at_the_end(self, _: int, end: int) -> None:
        """Entries wrap only when they are painted, which pushes the latest out of sight."""
        before, self._end = self._end, end
        if self.verticalScrollBar().value() >= before:
            self.verticalScrollBar().setValue(end)

    def _make_room_for_shields(self) -> None:
        self.document().setDocumentMargin(theme.px(_SHIELD + 3 if self._badges.exist else 4))
        self.viewport().update()

    def show_entries(self, entries: Sequence[Logged], limit: int) -> None:
        self.clear()
        self._entries = deque(maxlen=limit)
        self.setMaximumBlockCount(limit)
        self.add_entries(entries)

    def add_entries(self, entries: Sequence[Logged]) -> None:
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for logged in entries:
            if self._entries:
                cursor.insertBlock()
            self._entries.append(logged)
            _write(cursor, logged)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def restrike(self, undone: Mapping[int, bool]) -> None:
        for place, logged in enumerate(self._entries):
            if logged.number in undone:
                cursor = QTextCursor(self.document().findBlockByNumber(place))
                cursor.movePosition(
                    QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor
                )
                cursor.beginEditBlock()
                _write(cursor, logged._replace(undone=undone[logged.number]))
                cursor.endEditBlock()


def _write(cursor: QTextCursor, logged: Logged) -> None:
    def insert(text: str, tone: str) -> None:
        look = _format("undone" if logged.undone else tone, theme.colours, theme.zoom)
        cursor.insertText(" ".join(text.splitlines()), look)

    event = logged.entry.event
    headline, *working = event.lines()
    insert(headline, event.tone)
    if event.tone == "heading":
        insert(f"  {logged.entry.time:%H:%M}", "working")
    for line in working:
        cursor.insertText(_LINE_BREAK)
        insert(f"    {line}", "working")


@cache
def _format(tone: str, *_theme: object) -> QTextCharFormat:
    look = QTextCharFormat()
    size = {"heading": 16, "working": 13, "undone": 13}.get(tone, 14)
    look.setFont(theme.font(size, bold=tone == "grave", serif=tone == "heading"))
    look.setForeground(theme.colour(_TONE_INKS.get(tone, "muted")))
    look.setFontStrikeOut(tone == "undone")
    return look
