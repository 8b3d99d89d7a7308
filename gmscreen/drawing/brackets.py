"""A contest's bracket or field, as boxes for the GM's screen, the players' and the page alike."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from gmscreen.drawing.pages import marks
from gmscreen.drawing.pages.boxes import MIDDLE, START, Box, Draw, Placed, beside, stack, within
from gmscreen.drawing.pages.lettering import fitted, label
from gmscreen.drawing.pages.style import LEAD_IN, NAME, PLAIN, POINT, QUIET, STRONG, Ink, Palette
from gmscreen.model.standings import Plate, Standings
from gmscreen.text import Text, msg

_SMALLEST_SHARE = 0.74


class Section(NamedTuple):
    """The part of a bracket that leads to place `root`, over so many rounds."""

    root: int
    rounds: int

    @property
    def rows(self) -> int:
        return 1 << self.rounds


def whole(standings: Standings) -> Section:
    return Section(1, len(standings.rounds) - 1)


def around(standings: Standings, rounds: int) -> Section:
    """At most so many rounds, with the match in the lists among them."""
    match = max(standings.match, 1)
    root = match >> (rounds - 1) if match.bit_length() > rounds else 1
    return Section(root, min(rounds, whole(standings).rounds))


class Layout(NamedTuple):
    """Sizes in any one unit. `shield` gives what draws a plate's arms in its square."""

    width: float
    row: float
    shield: Callable[[Plate], Draw]

    @property
    def heading(self) -> float:
        return self.row * 0.7

    def places(self, section: Section) -> Iterator[tuple[int, QRectF]]:
        """Each place of a section, and where its plate is."""
        gap = self.row * 0.7
        each = (self.width + gap) / (section.rounds + 1)
        for column in range(section.rounds + 1):
            count = section.rows >> column
            for number in range(count):
                height = self.row * (1.5 if section.root * count == 1 else 0.86)
                middle = self.heading + self.row * (number + 0.5) * (1 << column)
                area = QRectF(column * each, middle - height / 2, each - gap, height)
                yield section.root * count + number, area

    def bracket(self, standings: Standings, section: Section, only: QRectF | None = None) -> Box:
        """With `only`, the plates outside that area are left out."""
        areas = dict(self.places(section))
        height = self.heading + self.row * section.rows
        lines = self._lines(standings, areas, only)
        parts: list[Placed] = [(0, 0, Box(self.width, height, draw=lines))]
        tops = {section.root << depth for depth in range(section.rounds + 1)}
        for place, area in areas.items():
            if place in tops:
                name = standings.rounds[len(standings.rounds) - place.bit_length()]
                title = label(name, LEAD_IN.sized(self._points(0.42)), area.width())
                parts.append((area.left(), 0, within(title, area.width())))
            if only and not only.intersects(area.adjusted(-2, -2, 2, 2)):
                continue
            is_bye = place >= len(standings.places) // 2
            is_lit = place // 2 == standings.match > 0 or (place == 1 and bool(standings.places[1]))
            plate = self._plate(standings.places[place], area, is_lit, msg("bye") if is_bye else "")
            parts.append((area.left(), area.top(), plate))
        return Box(self.width, height, tuple(parts))

    def cells(self, count: int, columns: int) -> Iterator[QRectF]:
        gap = self.row * 0.3
        each = (self.width + gap) / columns
        for number in range(count):
            down, across = divmod(number, columns)
            yield QRectF(across * each, (down + 0.07) * self.row, each - gap, self.row * 0.86)

    def field(self, plates: tuple[Plate, ...], columns: int, lit: int = -1) -> Box:
        """Everyone in a contest that has no bracket, in rows."""
        parts = tuple(
            (
                area.left(),
                area.top(),
                self._plate(plates[number], area, number == lit, needs_note=True),
            )
            for number, area in enumerate(self.cells(len(plates), columns))
        )
        return Box(self.width, self.row * math.ceil(len(plates) / columns), parts)

    def _points(self, share: float) -> float:
        return round(self.row * share / POINT, 1)

    def _lines(self, standings: Standings, areas: dict[int, QRectF], only: QRectF | None) -> Draw:
        def draw(painter: QPainter, whole_area: QRectF, palette: Palette) -> None:
            painter.translate(whole_area.topLeft())
            # The winners' paths go last, over the stretch that both share.
            for is_won, place in sorted((_went_on(standings, place), place) for place in areas):
                if (later := areas.get(place // 2)) is None:
                    continue
                area = areas[place]
                if only and not only.intersects(area.united(later)):
                    continue
                turn, start, end = (area.right() + later.left()) / 2, area.center(), later.center()
                corners = ((area.right(), start.y()), (turn, start.y()), (turn, end.y()))
                points = [QPointF(*each) for each in (*corners, (later.left(), end.y()))]
                ink: Ink = "gilt" if is_won else "rule"
                painter.setPen(marks.pen(palette, ink, self.row * (0.06 if is_won else 0.03)))
                painter.drawPolyline(points)

        return draw

    def _plate(
        self,
        plate: Plate | None,
        area: QRectF,
        is_lit: bool,
        empty: Text = "",
        *,
        needs_note: bool = False,
    ) -> Box:
        width, height, pad = area.width(), area.height(), self.row * 0.16
        ground = Box(width, height, draw=self._ground(plate, is_lit))
        if plate is None:
            words = within(label(empty, QUIET.sized(self._points(0.38)), width), width, height)
            return Box(width, height, ((0, 0, ground), (0, 0, words)))
        side, is_victor = height * 0.84, height > self.row
        shield = Box(side, side, draw=self.shield(plate) if plate.arms else _blank_shield)
        room = width - side - 3 * pad
        note = label(plate.note, QUIET.sized(self._points(0.35)), math.inf)
        # In a field, the note has its room first. In a bracket it is shown only if it fits.
        widest = room - (note.width + pad) * needs_note
        style = NAME if is_victor else STRONG if plate.is_party else PLAIN
        style = style.sized(self._points(0.52 if is_victor else 0.45))
        style = style.inked("muted") if plate.is_out else style
        share = min(widest * 0.98 / max(label(plate.name, style, math.inf).width, 1e-6), 1)
        name = label(
            plate.name, style.sized(round(style.size * max(share, _SMALLEST_SHARE), 1)), widest
        )
        if is_victor:
            name = fitted(plate.name, style, room, height * 0.96 - note.height)
            name = stack((name, note) if note.width <= room else (name,))
        elif needs_note or note.width + name.width + pad <= room:
            name = beside((within(name, room - note.width, across=START), note), 0, MIDDLE)
        content = within(beside((shield, name), pad, MIDDLE), width - pad, height, START)
        return Box(width, height, ((0, 0, ground), (pad, (height - content.height) / 2, content)))

    def _ground(self, plate: Plate | None, is_lit: bool) -> Draw:
        def draw(painter: QPainter, area: QRectF, palette: Palette) -> None:
            is_filled = plate and not plate.is_out and "tint" in palette
            painter.setBrush(palette["tint"] if is_filled else Qt.BrushStyle.NoBrush)
            weight = self.row * (0.06 if is_lit else 0.03)
            dashes = () if plate else (self.row * 0.12, self.row * 0.1)
            painter.setPen(marks.pen(palette, "accent" if is_lit else "rule", weight, dashes))
            painter.drawRoundedRect(area, self.row * 0.12, self.row * 0.12)

        return draw


def _went_on(standings: Standings, place: int) -> bool:
    plate = standings.places[place]
    return bool(plate and not plate.is_out and standings.places[place // 2])


def _blank_shield(painter: QPainter, area: QRectF, palette: Palette) -> None:
    """For someone whose arms are not known."""
    outline = QPainterPath(QPointF(-0.4, -0.47))
    outline.lineTo(0.4, -0.47)
    outline.cubicTo(0.42, 0.1, 0.28, 0.33, 0, 0.48)
    outline.cubicTo(-0.28, 0.33, -0.42, 0.1, -0.4, -0.47)
    painter.translate(area.center())
    painter.scale(area.height(), area.height())
    painter.strokePath(outline, marks.pen(palette, "muted", 0.04))
