"""Things of a known size, and the ways to put them together."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QPainter

from gmscreen.drawing.pages.style import FINE, Ink, Palette

Draw: TypeAlias = Callable[[QPainter, QRectF, Palette], None]
Placed: TypeAlias = tuple[float, float, "Box"]
# Where something goes in the room that is left over.
START, MIDDLE, END = 0.0, 0.5, 1.0
SLACK = 1e-6


class Words(NamedTuple):
    text: str
    font: QFont
    ink: Ink
    baseline: float


class Box(NamedTuple):
    """It holds other boxes, or words, or a drawing. One that `stretches`, as a frame does, is
    drawn anew on each side of a page break."""

    width: float
    height: float
    parts: tuple[Placed, ...] = ()
    words: Words | None = None
    draw: Draw | None = None
    stretches: bool = False

    def leaves(self, x: float = 0, y: float = 0) -> Iterator[Placed]:
        if self.words or self.draw:
            yield x, y, self
        for across, down, part in self.parts:
            yield from part.leaves(x + across, y + down)


NOTHING = Box(0, 0)


def space(height: float) -> Box:
    return Box(0, height)


def stack(boxes: Iterable[Box], gap: float = 0, align: float = START) -> Box:
    """Top to bottom. A box of no height takes no gap."""
    boxes = [box for box in boxes if box.height]
    width = max((box.width for box in boxes), default=0)
    parts, y = [], 0.0
    for box in boxes:
        parts.append(((width - box.width) * align, y, box))
        y += box.height + gap
    return Box(width, max(y - gap, 0), tuple(parts))


def beside(boxes: Iterable[Box], gap: float = 0, align: float = START) -> Box:
    """Left to right. A box of no width takes no gap."""
    boxes = [box for box in boxes if box.width]
    height = max((box.height for box in boxes), default=0)
    parts, x = [], 0.0
    for box in boxes:
        parts.append((x, (height - box.height) * align, box))
        x += box.width + gap
    return Box(max(x - gap, 0), height, tuple(parts))


def wrapped(
    boxes: Iterable[Box], width: float, across: float, down: float, align: float = START
) -> Box:
    """Left to right, and on to another line as words go."""
    lines: list[list[Box]] = [[]]
    for box in boxes:
        if lines[-1] and beside((*lines[-1], box), across).width > width + SLACK:
            lines.append([])
        lines[-1].append(box)
    return stack((within(beside(line, across), width, across=align) for line in lines), down)


def within(
    box: Box, width: float, height: float = 0, across: float = MIDDLE, down: float = MIDDLE
) -> Box:
    height = max(height, box.height)
    return Box(width, height, (((width - box.width) * across, (height - box.height) * down, box),))


def padded(box: Box, across: float, down: float) -> Box:
    return within(box, box.width + 2 * across, box.height + 2 * down)


def backed(box: Box, *draws: Draw) -> Box:
    """Over drawings of its own size, such as a tint and a frame."""
    grounds = (Box(box.width, box.height, draw=draw, stretches=True) for draw in draws)
    return Box(box.width, box.height, tuple((0, 0, part) for part in (*grounds, box)))


def upside_down(box: Box) -> Box:
    def draw(painter: QPainter, area: QRectF, palette: Palette) -> None:
        painter.translate(area.bottomRight())
        painter.rotate(180)
        paint(painter, box, palette)

    return Box(box.width, box.height, draw=draw)


def scaled(box: Box, scale: float) -> Box:
    def draw(painter: QPainter, area: QRectF, palette: Palette) -> None:
        painter.translate(area.topLeft())
        painter.scale(scale, scale)
        paint(painter, box, palette)

    return Box(box.width * scale, box.height * scale, draw=draw)


def share(width: float, count: int, gap: float) -> float:
    """The width of each of so many columns."""
    return (width - gap * (count - 1)) / count


def cut(box: Box, height: float, rim: float = 0) -> tuple[Box, Box]:
    """What fits in a height, and the rest. No line is parted, and a frame keeps `rim` inside."""
    leaves = list(box.leaves())
    spans = [(y, y + leaf.height) for _, y, leaf in leaves if not leaf.stretches]
    # What is taller than any page can only run off this one.
    limit = max(height - rim, min((bottom for _, bottom in spans), default=0)) + SLACK
    late = [top for top, bottom in spans if bottom > limit]
    if not late:
        return box._replace(height=min(box.height, height)), NOTHING
    # What is level with the first thing that does not fit goes with it, if anything is left.
    level = min(late) - SLACK
    early = [bottom for top, bottom in spans if bottom <= limit and top < level]
    if not early:
        level, early = limit, [bottom for _, bottom in spans if bottom <= limit]
    end, resume = max(early) + rim, min(late) - rim
    head, tail = [], []
    for x, y, leaf in leaves:
        bottom = y + leaf.height
        if bottom <= limit and y < level:
            head.append((x, y, leaf))
        elif leaf.stretches and y < resume:
            head.append((x, y, leaf._replace(height=end - y)))
            tail.append((x, 0.0, leaf._replace(height=bottom - resume)))
        else:
            tail.append((x, y - resume, leaf))
    return Box(box.width, end, tuple(head)), Box(box.width, box.height - resume, tuple(tail))


def paint(painter: QPainter, box: Box, palette: Palette) -> None:
    """From the painter's origin: the drawings, and over them the words, in reading order."""
    leaves = list(box.leaves())
    for x, y, leaf in leaves:
        if leaf.draw:
            painter.save()
            leaf.draw(painter, QRectF(x, y, leaf.width, leaf.height), palette)
            painter.restore()
    painter.save()
    painter.scale(FINE, FINE)
    for x, y, leaf in leaves:
        if words := leaf.words:
            painter.setFont(words.font)
            painter.setPen(palette[words.ink])
            painter.drawText(QPointF(x / FINE, (y + words.baseline) / FINE), words.text)
    painter.restore()
