"""Things that are printed at their true size, to be cut out."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from gmscreen.drawing.pages import marks
from gmscreen.drawing.pages.boxes import END, MIDDLE, START, Box, backed, beside, stack, within
from gmscreen.drawing.pages.flow import Block
from gmscreen.drawing.pages.lettering import fitted, label
from gmscreen.drawing.pages.style import CAPTION, Palette
from gmscreen.text import msg

NAME_ROOM = 4
_GUTTER, _MARK_FROM, _MARK_TO = 8, 1.0, 3.4
_RULER = 50


def room_for(width: float, height: float, body: QRectF) -> tuple[int, int]:
    """How many go across a page, and how many down it."""
    across = (body.width() + _GUTTER) // (width + _GUTTER)
    return int(across), int((body.height() + _GUTTER - NAME_ROOM) // (height + _GUTTER))


def marked(box: Box, name: str) -> Box:
    """With cut marks, and its name in the waste below."""
    words = within(
        fitted(name, CAPTION, box.width - 1, NAME_ROOM, MIDDLE), box.width, NAME_ROOM, down=END
    )
    return stack((backed(box, _cut_marks), words))


def rows(cells: Sequence[Box], body: QRectF) -> Iterator[Block]:
    """Marked cells of one size on one grid, so that a single cut serves a whole row or column."""
    width = cells[0].width
    across, _ = room_for(width, 0, body)
    whole = across * (width + _GUTTER) - _GUTTER
    for first in range(0, len(cells), across):
        row = within(beside(cells[first : first + across], _GUTTER), whole, across=START)
        yield Block(within(row, body.width()), _GUTTER - NAME_ROOM)


def ruler() -> Box:
    """For the foot of the page. It shows at once if a printer has shrunk it."""

    def draw(painter: QPainter, area: QRectF, palette: Palette) -> None:
        painter.setPen(marks.pen(palette, "muted", marks.HAIR))
        painter.drawLine(QLineF(area.bottomLeft(), area.bottomRight()))
        for step in range(0, _RULER + 1, 5):
            x, top = area.left() + step, area.center().y() if step % 10 else area.top()
            painter.drawLine(QLineF(x, top, x, area.bottom()))

    advice = msg("Print at actual size: this ruler should measure {length} mm.", length=_RULER)
    return beside((Box(_RULER, 2, draw=draw), label(advice, CAPTION)), 3, END)


def _cut_marks(painter: QPainter, area: QRectF, palette: Palette) -> None:
    """Outside each corner, in line with its two edges."""
    painter.setPen(marks.pen(palette, "text", marks.HAIR))
    for x, across in ((area.left(), -1), (area.right(), 1)):
        for y, down in ((area.top(), -1), (area.bottom(), 1)):
            painter.drawLine(QLineF(x + across * _MARK_FROM, y, x + across * _MARK_TO, y))
            painter.drawLine(QLineF(x, y + down * _MARK_FROM, x, y + down * _MARK_TO))
