"""A family tree as boxes, for the screen and for paper. Generations run from left to right.

Partners hang under each person: on a firm line with two rings if they are married, and on a broken
one if not. Children branch from the partner who is their other parent.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from gmscreen.drawing.pages import marks
from gmscreen.drawing.pages.boxes import MIDDLE, Box, Placed, beside, stack, within
from gmscreen.drawing.pages.lettering import label, text
from gmscreen.drawing.pages.prose import column_width, dotted
from gmscreen.drawing.pages.style import CAPTION, STRONG, Palette
from gmscreen.heraldry.arms import Arms
from gmscreen.model.family_tree import Branch, Card, Chart, Union

# In millimetres.
_WIDEST, _NARROWEST, _ACROSS, _DOWN, _INDENT, _PICTURE, _RIM = 56, 30, 6, 1.4, 4.6, 7.2, 1.0
_DASHES = (0.9, 0.7)


class Pictures(Protocol):
    def shield(self, arms: Arms | None, height: float) -> Box: ...

    def portrait(self, encoded: str, side: float) -> Box: ...


class Drawn(NamedTuple):
    """A drawing, and where each person's card is in it."""

    box: Box
    spots: Sequence[tuple[str, QRectF]]


def trees(chart: Chart, pictures: Pictures, width: float) -> Iterator[Drawn]:
    """Each is as wide as is asked, unless its cards would then be too narrow to read."""
    for tree in chart.trees:
        fitting = (width + _ACROSS) / tree.generations - _ACROSS
        yield _Plotter(chart, pictures, max(min(fitting, _WIDEST), _NARROWEST)).plot(tree)


def household(chart: Chart, pictures: Pictures, width: float) -> Iterator[Drawn]:
    """Rows of cards."""
    count, each = column_width(width, 42, 2)
    for first in range(0, len(chart.household), count):
        keys = chart.household[first : first + count]
        row = beside((card(chart.cards[key], pictures, each) for key in keys), 2)
        places = (QRectF(x, y, box.width, box.height) for x, y, box in row.parts)
        yield Drawn(row, list(zip(keys, places, strict=True)))


def card(person: Card, pictures: Pictures, width: float) -> Box:
    """Their picture and name, with their place in the succession on the top corner."""
    picture = _picture(person, pictures)
    room = width - 2 * _RIM - picture.width - 1.2 - 1.2 * bool(person.place)
    style = STRONG.inked("muted" if person.is_dead else "accent" if person.is_head else "text")
    name = text(person.name, style._replace(leading=1.08), room)
    words = stack((name, text(dotted(*person.about), CAPTION, room)))
    inside = beside((picture, words), 1.2, MIDDLE) if picture.width else words
    height = max(inside.height, _PICTURE) + 2 * _RIM

    def draw(painter: QPainter, area: QRectF, palette: Palette) -> None:
        weight, dashes = marks.FIRM if person.is_head else marks.THIN, _DASHES * person.is_secret
        painter.setPen(marks.pen(palette, "accent" if person.is_head else "rule", weight, dashes))
        is_tinted = "tint" in palette and not person.is_dead
        painter.setBrush(palette["tint"] if is_tinted else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(area, 1, 1)

    left = _RIM if picture.width else 2 * _RIM
    parts = [
        (0.0, 0.0, Box(width, height, draw=draw)),
        (left, (height - inside.height) / 2, inside),
    ]
    if person.place:
        number = label(person.place, STRONG.sized(7).inked("accent"))
        parts.append((width - number.width - 0.8, 0.3, number))
    return Box(width, height, tuple(parts))


def _picture(person: Card, pictures: Pictures) -> Box:
    """The shield alone, or small on the corner of a portrait."""
    portrait = pictures.portrait(person.portrait, _PICTURE)
    shield = pictures.shield(person.arms, _PICTURE * (0.55 if portrait.width else 0.92))
    if not (portrait.width and shield.width):
        return portrait if portrait.width else shield
    corner = _PICTURE - shield.width * 0.6, _PICTURE - shield.height, shield
    return within(
        Box(_PICTURE, _PICTURE, ((0, 0, portrait), corner)), corner[0] + shield.width, across=0
    )


class _Plotter:
    """Gives each union a band of the page to itself, so that no two lines ever cross."""

    def __init__(self, chart: Chart, pictures: Pictures, width: float) -> None:
        self._cards, self._pictures, self._width = chart.cards, pictures, width
        self._parts: list[Placed] = []
        self._spots: list[tuple[str, QRectF]] = []

    def plot(self, tree: Branch) -> Drawn:
        _, bottom = self._branch(tree, 0, 0)
        width = tree.generations * (self._width + _ACROSS) - _ACROSS
        return Drawn(Box(width, bottom, tuple(self._parts)), self._spots)

    def _branch(self, branch: Branch, x: float, top: float) -> tuple[QRectF, float]:
        """Where the person's card went, and the bottom of the branch."""
        own, bottom = QRectF(), top - _DOWN
        for number, union in enumerate(branch.unions or (Union("", False, ()),)):
            keys = [branch.person] * (number == 0) + [union.partner] * bool(union.partner)
            indents = [_INDENT * (key != branch.person) for key in keys]
            boxes = [self._card(key, each) for key, each in zip(keys, indents, strict=True)]
            start, height = bottom + _DOWN, stack(boxes, _DOWN / 2).height
            ends, bottom = self._children(union, x + self._width + _ACROSS, start, boxes)
            bottom = max(bottom, start + height)
            middle = (ends[0][0] + ends[-1][0]) / 2 if ends else start
            # The card that the children branch from is level with their middle, if it can be.
            y = middle - height + (boxes[-1].height / 2 if boxes else 0)
            y = min(max(y, start), bottom - height)
            source = QPointF(x + _INDENT / 2, middle)
            for key, indent, box in zip(keys, indents, boxes, strict=True):
                area = QRectF(x + indent, y, box.width, box.height)
                self._parts.append((area.x(), y, box))
                self._spots.append((key, area))
                own = own if indent else area
                source, y = QPointF(area.right(), area.center().y()), area.bottom() + _DOWN / 2
            if union.partner or number:
                self._tie(own, source.y(), union)
            self._descent(source, x + self._width + _ACROSS, ends)
        return own, bottom

    def _card(self, key: str, indent: float) -> Box:
        return card(self._cards[key], self._pictures, self._width - indent)

    def _children(
        self, union: Union, x: float, top: float, parents: Sequence[Box]
    ) -> tuple[list[tuple[float, bool]], float]:
        """The level of each child and whether they are a bastard, and the bottom of them all."""
        is_only_child = len(union.children) == 1 and not union.children[0].unions
        if is_only_child and len(parents) == 2:
            top += parents[0].height + _DOWN / 2
        ends, bottom = [], top - _DOWN
        for child in union.children:
            area, bottom = self._branch(child, x, bottom + _DOWN)
            ends.append((area.center().y(), self._cards[child.person].is_bastard))
        return ends, bottom

    def _tie(self, own: QRectF, level: float, union: Union) -> None:
        rail = own.left() + _INDENT / 2
        end = own.left() + _INDENT if union.partner else rail
        self._line(((rail, own.bottom()), (rail, level), (end, level)), not union.is_marriage)
        if union.is_marriage:
            self._parts.append((rail - 1.6, level - 1, Box(3.2, 2, draw=_rings)))

    def _descent(self, source: QPointF, x: float, ends: Sequence[tuple[float, bool]]) -> None:
        trunk, level = x - _ACROSS / 2, source.y()
        for y, is_bastard in ends:
            y = level if len(ends) == 1 and abs(y - level) < 2 else y
            self._line(((source.x(), level), (trunk, level), (trunk, y), (x, y)), is_bastard)

    def _line(self, points: Sequence[tuple[float, float]], is_broken: bool) -> None:
        """Each stroke is a box that stretches, so that a page may break across it."""
        for (x, y), (to_x, to_y) in pairwise(points):
            if (x, y) != (to_x, to_y):
                stroke = QRectF(QPointF(x, y), QPointF(to_x, to_y)).normalized()
                size = stroke.width(), stroke.height()
                box = Box(*size, draw=_stroke(is_broken), stretches=bool(stroke.height()))
                self._parts.insert(0, (stroke.x(), stroke.y(), box))


def _stroke(is_broken: bool) -> Callable[[QPainter, QRectF, Palette], None]:
    def draw(painter: QPainter, area: QRectF, palette: Palette) -> None:
        painter.setPen(marks.pen(palette, "gilt", 0.28, _DASHES if is_broken else ()))
        painter.drawPolyline(QPolygonF((area.topLeft(), area.bottomRight())))

    return draw


def _rings(painter: QPainter, area: QRectF, palette: Palette) -> None:
    painter.setPen(marks.pen(palette, "accent", marks.THIN * 1.3))
    for side in (-0.6, 0.6):
        painter.drawEllipse(area.center() + QPointF(side, 0), 0.9, 0.9)
