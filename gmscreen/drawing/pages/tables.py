"""Tables whose header is repeated on every page."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, pairwise
from typing import NamedTuple, TypeAlias

from gmscreen.drawing.pages import marks
from gmscreen.drawing.pages.boxes import END, MIDDLE, START, Box, backed, beside, padded, within
from gmscreen.drawing.pages.flow import Block
from gmscreen.drawing.pages.lettering import label, text
from gmscreen.drawing.pages.style import PLAIN, STRONG, Type
from gmscreen.text import Text, render

Cell: TypeAlias = Text | int | Box
_ACROSS, _DOWN = 1.5, 1.1
_HEAD = STRONG.sized(8).inked("on_band")


class Column(NamedTuple):
    """With a `share`, it takes that much of the room that the others leave. Otherwise it is
    `width` wide inside, or as wide as the longest word of its title if that is more."""

    title: Text
    width: float = 0
    share: float = 0
    align: float = START
    style: Type = PLAIN


def number_column(title: Text, width: float = 7) -> Column:
    return Column(title, width, align=MIDDLE)


class Table:
    """`widths` are the room inside each column. One that is `ruled` is for writing in."""

    def __init__(self, width: float, columns: Sequence[Column], *, ruled: bool = False) -> None:
        self._columns, self._ruled = columns, ruled
        fixed = [0 if column.share else _least_width(column) for column in columns]
        spare = width - sum(fixed) - 2 * _ACROSS * len(columns)
        each = spare / (sum(column.share for column in columns) or 1)
        self.widths = [w + each * c.share for w, c in zip(fixed, columns, strict=True)]

    def blocks(self, rows: Iterable[Sequence[Cell]], total: Sequence[Cell] = ()) -> Iterator[Block]:
        """The total never starts a page alone, and neither does a row with nothing in it."""
        titles = self._row([column.title for column in self._columns], _HEAD, END)
        edges = (marks.level(at, "accent", marks.FIRM) for at in (0, 1))
        header = backed(titles, marks.fill("band"), *edges)
        yield Block(header, 1.5, leads=True)
        lines = [marks.level(1)]
        if self._ruled:
            sides = accumulate((width + 2 * _ACROSS for width in self.widths), initial=0.0)
            lines.append(marks.uprights(sides))
        for number, (cells, following) in enumerate(pairwise(chain(rows, [total]))):
            stripe = [marks.fill("tint"), marks.level(0)] * (number % 2)
            box = backed(self._row(cells), *stripe, *lines)
            is_last = bool(total) and following is total
            is_blank = all(cell == "" for cell in cells)
            yield Block(box, leads=is_last, header=header, rim=_DOWN, spare=is_blank)
        if total:
            edges = (marks.level(at, "accent", marks.THIN) for at in (0, 1))
            yield Block(backed(self._row(total, STRONG), *edges), header=header)

    def _row(self, cells: Sequence[Cell], style: Type | None = None, down: float = MIDDLE) -> Box:
        boxes = (
            _cell(cell, style or column.style, width, column.align)
            for cell, column, width in zip(cells, self._columns, self.widths, strict=True)
        )
        line = beside(boxes, 2 * _ACROSS, down)
        least = 5.2 if self._ruled and not style else 0
        return padded(within(line, line.width, least), _ACROSS, _DOWN)


def _cell(cell: Cell, style: Type, width: float, align: float) -> Box:
    """A long number runs into the padding, as it must never be broken."""
    if isinstance(cell, int):
        cell = label(cell, style)
    if isinstance(cell, Box):
        return within(cell, width, across=align)
    return text(cell, style, width, align)


def _least_width(column: Column) -> float:
    return max([column.width, *(label(w, _HEAD).width for w in render(column.title).split())])
