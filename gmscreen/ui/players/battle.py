"""A battle on the players' screen: the field, beside each side's units."""

from textwrap import wrap

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from gmscreen.drawing.battle import paint_host, paint_token
from gmscreen.model.war_map import Landscape, WarMap
from gmscreen.ui.look.painting import RIGHT
from gmscreen.ui.players.lettering import write
from gmscreen.ui.widgets.war_pictures import WarPictures, bounds, corner_for

_SIDE, _GAP, _TITLE, _NEWS, _LETTER = 380, 20, 48, 40, 19
_LARGEST_ROW, _SMALLEST_ROW, _LARGEST_SPACE = 46, 24, 72


def paint_battle(painter: QPainter, area: QRect, war_map: WarMap, pictures: WarPictures) -> None:
    side = QRect(area.topLeft(), area.size())
    if war_map.landscape:
        side.setWidth(_SIDE)
        _paint_map(
            painter, area.adjusted(_SIDE + _GAP, 0, 0, 0), war_map, war_map.landscape, pictures
        )
    line = QRect(side.left(), side.top() - 8, side.width(), _TITLE)
    _paint_title(painter, line, war_map.title)
    write(painter, QRect(line.left(), line.bottom(), line.width(), _NEWS), war_map.news, 24)
    side.adjust(0, _TITLE + _NEWS, 0, 0)
    if war_map.landscape:
        _paint_lists(painter, side, war_map)
        return
    width = (side.width() + _GAP) // max(len(war_map.hosts), 1)
    for place, host in enumerate(war_map.hosts):
        column = QRect(side.left() + place * width, side.top(), width - _GAP, side.height())
        _paint_lists(painter, column, war_map._replace(hosts=(host,)))


def _paint_title(painter: QPainter, area: QRect, title: str) -> None:
    """A long one takes two smaller lines."""
    letters = area.width() // _LETTER
    lines = wrap(title, letters * 4 // 3, max_lines=2, placeholder="…")
    if len(title) <= letters or len(lines) < 2:
        write(painter, area, title, 38, "accent", serif=True)
        return
    for place, line in enumerate(lines):
        row = QRect(area.left(), area.top() + 27 * place - 6, area.width(), 30)
        write(painter, row, line, 25, "accent", serif=True)


def _paint_map(
    painter: QPainter, area: QRect, war_map: WarMap, landscape: Landscape, pictures: WarPictures
) -> None:
    """It closes in on the units, and paints in the monitor's own pixels."""
    room, scale = painter.transform().mapRect(area), painter.transform().m11()
    wanted = bounds(filter(None, (each.at for each in war_map.tokens)), landscape, 3)
    fit = min(
        room.width() / wanted.width(), room.height() / wanted.height(), _LARGEST_SPACE * scale
    )
    # In steps, so that the ground is not painted again for each move.
    size = max(int(fit) // 6 * 6 if fit > 24 else int(fit), 1)
    corner = corner_for(wanted, landscape, size, room)
    painter.save()
    painter.resetTransform()
    painter.setClipRect(room)
    painter.translate(corner)
    pictures.paint_ground(painter, landscape, size, room.translated(-corner))
    pictures.paint_forces(painter, war_map)
    painter.restore()


def _paint_lists(painter: QPainter, area: QRect, war_map: WarMap) -> None:
    """Each side has a line for each unit or, if they are too many, for each state."""
    armies = [[t for t in war_map.tokens if t.side == host.side] for host in war_map.hosts]
    is_brief = (sum(map(len, armies)) + 1.4 * len(armies)) * _SMALLEST_ROW > area.height()
    lists = [list({t.condition: t for t in army}.values()) if is_brief else army for army in armies]
    rows = sum(map(len, lists)) + 1.4 * len(lists)
    height, top = int(min(area.height() / max(rows, 1), _LARGEST_ROW)), area.top()
    for host, army, tokens in zip(war_map.hosts, armies, lists, strict=True):
        line = QRect(area.left(), top + height // 3, area.width(), height)
        paint_host(painter, host, QRectF(line.left(), line.top(), height, height))
        write(painter, line.adjusted(height + 10, 0, 0, 0), host.name, height * 0.66, serif=True)
        for token in tokens:
            line.translate(0, height)
            words = line.adjusted(height + 10, 0, 0, 0)
            if is_brief:
                count = sum(each.condition == token.condition for each in army)
                write(painter, words, f"{count} ×", height * 0.55)
                write(painter, words.adjusted(2 * height, 0, 0, 0), token.state, height * 0.55)
                continue
            square = QRectF(line.left(), line.top(), height, height).adjusted(3, 3, -3, -3)
            paint_token(painter, token._replace(facing=None), square)
            taken = write(painter, words, token.status, height * 0.46, "muted", RIGHT)
            write(painter, words.adjusted(0, 0, -taken - 8, 0), token.name, height * 0.52)
        top = line.bottom()
