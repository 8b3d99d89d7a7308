"""A tourney: its bracket, with room to write the winners in, its other contests and its ransoms."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gmscreen.drawing import brackets
from gmscreen.drawing.brackets import Layout, Section
from gmscreen.drawing.pages import boxes
from gmscreen.drawing.pages.boxes import Draw
from gmscreen.drawing.pages.flow import Block, Chapter, Flow
from gmscreen.drawing.pages.prose import dotted, heading, section, title
from gmscreen.drawing.pages.style import Palette
from gmscreen.drawing.printouts.press import Press
from gmscreen.heraldry.arms import Arms
from gmscreen.model.standings import Plate, Standings
from gmscreen.text import Text, msg, render

# A larger bracket is printed in parts of so many rounds, as its names would not fit.
_MOST_ROUNDS = 4
_COLUMNS, _ROW, _LARGEST_ROW, _ROOM_FOR_TITLES = 3, 9.0, 9.5, 55


class Programme(NamedTuple):
    """What is printed of a tourney. Only the GM's has `ransoms` and `notes`."""

    name: str
    facts: Sequence[Text]
    host_arms: Arms | None
    contests: Sequence[Standings]
    ransoms: Sequence[Text] = ()
    notes: str = ""


def sheets(press: Press, programmes: Iterable[Programme]) -> Flow:
    for each in programmes:
        yield Chapter(each.name)
        yield title(each.name, [dotted(*each.facts)], press.width, press.shield(each.host_arms, 20))
        for standings in each.contests:
            if standings.places or standings.field:
                news = "" if standings.match else standings.news
                yield heading(dotted(standings.contest, news), press.width)
                yield from _contest(press, standings)
        yield from section(msg("Ransoms"), "\n".join(map(render, each.ransoms)), press.width)
        yield from section(msg("Notes"), each.notes, press.width)


def _contest(press: Press, standings: Standings) -> Iterator[Block]:
    def shield(plate: Plate) -> Draw:
        def draw(painter: QPainter, area: QRectF, palette: Palette) -> None:
            drawn = press.shield(plate.arms, area.height(), area.width())
            painter.translate(area.topLeft())
            boxes.paint(painter, boxes.within(drawn, area.width(), area.height()), palette)

        return draw

    for first in range(0, len(standings.field), _COLUMNS):
        plates = standings.field[first : first + _COLUMNS]
        yield Block(Layout(press.width, _ROW, shield).field(plates, _COLUMNS), 0 if first else 2)
    for part in _parts(standings) if standings.places else ():
        row = min((press.height - _ROOM_FOR_TITLES) / (part.rows + 1), _LARGEST_ROW)
        row = min(row, press.width / (part.rounds + 1) / 5)
        yield Block(Layout(press.width, row, shield).bracket(standings._replace(match=0), part), 4)


def _parts(standings: Standings) -> list[Section]:
    last = brackets.whole(standings).rounds - _MOST_ROUNDS
    if last <= 0:
        return [brackets.whole(standings)]
    return [*(Section(n, _MOST_ROUNDS) for n in range(1 << last, 2 << last)), Section(1, last)]
