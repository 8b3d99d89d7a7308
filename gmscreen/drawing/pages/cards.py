"""Cards, several to a row, and the parts that they are made of."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from gmscreen.drawing.pages import marks
from gmscreen.drawing.pages.boxes import (
    END,
    MIDDLE,
    NOTHING,
    START,
    Box,
    backed,
    beside,
    padded,
    share,
    stack,
    within,
)
from gmscreen.drawing.pages.flow import Block
from gmscreen.drawing.pages.lettering import fitted, label, mixed, text
from gmscreen.drawing.pages.style import ASIDE, CAPTION, FIGURE, LEAD_IN, NAME, PLAIN, Palette
from gmscreen.text import Text, msg, render

T = TypeVar("T")
RIM = 3.0
_GAP = 4.0
_TICK, _TICK_GAP, _GROUP_GAP, _MOST_TICKS = 3.1, 0.55, 1.0, 100


class Card(NamedTuple):
    """`foot` stays at the bottom when the card is stretched to match its neighbours."""

    head: Box
    body: Box
    foot: Box = NOTHING


def card_grid(
    records: Iterable[T], make: Callable[[T, float], Card], body: QRectF, narrowest: float = 78
) -> Iterator[Block]:
    """`make` is given the width inside the frame. A card with so much on it that it would leave
    most of a page empty beside it gets the whole width, after the row in which it came up."""
    count = max(int((body.width() + _GAP) // (narrowest + _GAP)), 2)
    width, gap = share(body.width(), count, _GAP), 1.5

    def blocks(row: Sequence[Card], wide: Sequence[Card]) -> Iterator[Block]:
        nonlocal gap
        height = max((_framed(card).height for card in row), default=0)
        rows = [beside((_framed(card, height) for card in row), _GAP), *map(_framed, wide)]
        for box in (box for box in rows if box.height):
            yield Block(box, gap, rim=RIM)
            gap = _GAP

    row: list[Card] = []
    wide: list[Card] = []
    for record in records:
        card = make(record, width - 2 * RIM)
        if _framed(card).height > min(body.height(), 170) * 0.85:
            wide.append(make(record, body.width() - 2 * RIM))
        else:
            row.append(card)
        if len(row) in (0, count):
            yield from blocks(row, wide)
            row, wide = [], []
    yield from blocks(row, wide)


def card_head(name: str, about: Text, width: float, *pictures: Box) -> Box:
    side = beside(pictures, 1.5, MIDDLE)
    room = width - side.width - 2 * bool(side.width)
    words = stack((text(name, NAME, room), text(about, ASIDE.sized(8.5), room)), 0.2)
    return beside((words, side), 2, MIDDLE)


def figures(values: Sequence[tuple[Text, Text | int]], width: float, size: float = 14) -> Box:
    """The numbers that are looked for first, large, each over its name."""
    each = width / len(values)
    large, small = FIGURE.sized(size), CAPTION.sized(max(CAPTION.size, size * 0.45))
    tall = label(0, large).height
    cells = [
        stack(
            (
                within(fitted(render(value), large, each - 1, tall, MIDDLE), each, tall),
                within(fitted(name, small, each - 1.6, 7, MIDDLE), each),
            ),
            0.2,
        )
        for name, value in values
    ]
    return backed(beside(cells), marks.uprights(accumulate([each] * (len(values) - 1))))


def band(box: Box) -> Box:
    """Across the page, tinted, between two rules."""
    edges = (marks.level(at, "gilt", marks.THIN) for at in (0, 1))
    return backed(padded(box, 0, 2), marks.fill("tint"), *edges)


def entry(name: Text, words: Text, width: float) -> Box:
    """A paragraph that opens with its name, or nothing if it has no words."""
    if not render(words).strip():
        return NOTHING
    return mixed(((name, LEAD_IN), (": ", LEAD_IN), (render(words).strip(), PLAIN)), width)


def tick_boxes(count: int, ticked: int, width: float) -> Box:
    """In fives. Where there would be too many to count, each stands for several points."""
    worth = next(w for w in _worths() if count <= _MOST_TICKS * w)
    total, crossed = math.ceil(max(count, 0) / worth), max(ticked, 0) // worth
    step = _TICK + _TICK_GAP
    group = 5 * step + _GROUP_GAP
    per_line = 5 * max(int((width + _GROUP_GAP + _TICK_GAP) // group), 1)
    if _run_of_ticks(total) <= width:
        per_line = max(total, 1)

    def line(first: int) -> Box:
        def draw(painter: QPainter, area: QRectF, palette: Palette) -> None:
            painter.setPen(marks.pen(palette, "muted", marks.THIN))
            for place in range(min(per_line, total - first)):
                x = area.left() + place * step + place // 5 * _GROUP_GAP
                box = QRectF(x, area.top(), _TICK, _TICK)
                painter.drawRect(box)
                if first + place < crossed:
                    painter.drawLine(QLineF(box.bottomLeft(), box.topRight()))
                    painter.drawLine(QLineF(box.topLeft(), box.bottomRight()))

        return Box(_run_of_ticks(min(per_line, total - first)), _TICK, draw=draw)

    note = msg("Each box is {points} points.", points=worth) if worth > 1 else ""
    return stack((*map(line, range(0, total, per_line)), label(note, CAPTION, width)), 0.9)


def track(name: Text, ticks: Callable[[float], Box], width: float) -> Box:
    """Boxes to tick after their name, or under it if they need more than a line."""
    words = label(name, LEAD_IN)
    after = ticks(width - words.width - 2)
    if after.height < 2 * _TICK:
        return beside((words, after), 2, MIDDLE)
    return stack((words, ticks(width)), 0.4)


def _run_of_ticks(count: int) -> float:
    return count * (_TICK + _TICK_GAP) + (count - 1) // 5 * _GROUP_GAP - _TICK_GAP


def _worths() -> Iterator[int]:
    worth = 1
    while True:
        yield from (worth, 2 * worth, 5 * worth)
        worth *= 10


def _framed(card: Card, height: float = 0) -> Box:
    head = backed(
        padded(card.head, RIM, 1.6), marks.fill("tint"), marks.level(1, "gilt", marks.THIN)
    )
    top = stack((head, padded(card.body, RIM, 1.9)))
    foot = within(card.foot, card.body.width, card.foot.height + RIM, START, START)
    whole = stack((top, within(foot, top.width, height - top.height, down=END)))
    lines = marks.frame("gilt"), marks.level(0, "accent", 0.6)
    edge = backed(Box(whole.width, whole.height), *lines)
    return Box(whole.width, whole.height, ((0, 0, whole), (0, 0, edge)))
