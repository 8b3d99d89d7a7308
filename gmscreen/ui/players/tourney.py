"""A tourney's bracket or field on the players' screen."""

import math

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from gmscreen.drawing import brackets
from gmscreen.drawing.board.tokens import picture_of
from gmscreen.drawing.pages import boxes
from gmscreen.model.standings import Plate, Standings
from gmscreen.text import labelled
from gmscreen.ui.look.painting import CENTRE
from gmscreen.ui.players.lettering import write
from gmscreen.ui.widgets.brackets import palette
from gmscreen.ui.widgets.shields import paint_shield

_TITLE, _NEWS, _LARGEST_ROW, _MOST_ROUNDS = 62, 46, 62, 4


def paint_standings(painter: QPainter, area: QRect, standings: Standings) -> None:
    """Of a large bracket, only the part around the joust in the lists, so that it can be read."""
    line = QRect(area.left(), area.top() - 10, area.width(), _TITLE)
    write(painter, line, standings.title, 50, "accent", CENTRE, serif=True)
    news = labelled(standings.contest, standings.news) if standings.news else standings.contest
    write(painter, QRect(line.left(), line.bottom(), line.width(), _NEWS), news, 30, align=CENTRE)
    area = area.adjusted(0, _TITLE + _NEWS, 0, 0)
    if standings.places:
        section = brackets.around(standings, _MOST_ROUNDS)
        row = min(area.height() / (section.rows + 0.7), _LARGEST_ROW)
        box = brackets.Layout(area.width(), row, _shield).bracket(standings, section)
    else:
        columns = max(math.ceil(math.sqrt(len(standings.field) / 3.5)), 2)
        row = min(area.height() / max(math.ceil(len(standings.field) / columns), 1), _LARGEST_ROW)
        box = brackets.Layout(area.width(), row, _shield).field(standings.field, columns)
    painter.save()
    painter.translate(area.left(), area.top() + (area.height() - box.height) / 3)
    boxes.paint(painter, box, palette())
    painter.restore()


def _shield(plate: Plate) -> boxes.Draw:
    assert plate.arms
    picture = picture_of(plate.arms.evolve(motto=""), plate.own_figures)
    return lambda painter, area, _: paint_shield(painter, picture, area)
