"""The latest rolls, drawn as dice."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QWidget

from gmscreen.rules.dice import Die
from gmscreen.rules.events import Working
from gmscreen.text import render, signed, tr
from gmscreen.ui.look import theme
from gmscreen.ui.look.painting import CENTRE, RIGHT, draw_text
from gmscreen.ui.look.theme import px
from gmscreen.ui.widgets.plain import tooltip

MOST_ROLLS = 2
_WITH_BURST = 1.4


def _regular(corners: int, radii: Sequence[float] = (0.5,)) -> list[tuple[float, float]]:
    angles = (2 * pi * n / corners for n in range(corners))
    return [
        (radii[n % len(radii)] * sin(a), -radii[n % len(radii)] * cos(a))
        for n, a in enumerate(angles)
    ]


# Outlines around the centre, in a square of side 1.
_OUTLINES = {
    4: [(0, -0.55), (0.54, 0.36), (-0.54, 0.36)],
    8: _regular(4, (0.52,)),
    10: [(0, -0.52), (0.48, -0.04), (0.48, 0.16), (0, 0.5), (-0.48, 0.16), (-0.48, -0.04)],
    12: _regular(5),
    20: _regular(6),
}
_ROUND = _regular(10)
_BURST = _regular(24, (0.66, 0.5))
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


def draw_die(painter: QPainter, centre: QPointF, size: float, sides: int, die: Die) -> None:
    """Kept dice are solid, dropped ones hollow and struck, and exploded ones have a burst."""

    def polygon(points: Sequence[tuple[float, float]]) -> QPolygonF:
        return QPolygonF([centre + QPointF(x, y) * size for x, y in points])

    painter.setPen(Qt.PenStyle.NoPen)
    if die.exploded:
        painter.setBrush(theme.colour("danger", 0.7 if die.kept else 0.25))
        painter.drawPolygon(polygon(_BURST))
    edge = QPen(theme.colour("accent" if die.kept else "muted"), max(size / 26, 1))
    edge.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(edge)
    painter.setBrush(theme.colour("accent" if die.kept else "panel"))
    box = QRectF(centre.x() - size * 0.41, centre.y() - size * 0.41, size * 0.82, size * 0.82)
    ink = theme.colour("on_accent" if die.kept else "muted")
    if sides == 6:
        painter.drawRoundedRect(box, size / 7, size / 7)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        for x, y in _PIPS[die.face]:
            painter.drawEllipse(centre + QPointF(x, y) * size * 0.21, size * 0.075, size * 0.075)
    else:
        painter.drawPolygon(polygon(_OUTLINES.get(sides, _ROUND)))
        font = QFont(theme.font(bold=die.kept))
        font.setPixelSize(max(round(size * (0.5 if die.face < 100 else 0.36)), 6))
        painter.setFont(font)
        painter.setPen(ink)
        painter.drawText(box.adjusted(-size, 0, size, 0), CENTRE, str(die.face))
    if not die.kept:
        painter.setPen(QPen(theme.colour("muted", 0.55), 1))
        painter.drawLine(box.bottomLeft(), box.topRight())


@lru_cache(maxsize=200)
def _die_picture(sides: int, die: Die, size: int, ratio: float, _theme: object) -> QPixmap:
    side = round(size * _WITH_BURST * ratio)
    picture = QPixmap(side, side)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_die(painter, QPointF(side, side) / ratio / 2, size, sides, die)
    return picture


class Tray(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rolls: Sequence[Working] = ()
        self.setAccessibleName(tr("The latest roll"))
        self.setMinimumHeight(px(66))

    def show_rolls(self, rolls: Sequence[Working]) -> None:
        self.rolls = rolls[-MOST_ROLLS:]
        text = "\n".join(working.text() for working in self.rolls)
        self.setAccessibleDescription(text)
        self.setToolTip(tooltip(text))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self.rolls:
                draw_text(painter, self.rect(), tr("The dice land here."), "muted", align=CENTRE)
            for number, working in enumerate(self.rolls):
                height = self.height() // len(self.rolls)
                _draw_roll(painter, QRect(0, number * height, self.width(), height), working)


def _draw_roll(painter: QPainter, area: QRect, working: Working) -> None:
    roll = working.roll
    assert roll
    title = QRect(area.left(), area.top(), px(72), area.height())
    draw_text(painter, title, render(working.label), "muted", theme.font(13))
    size = 30 if area.height() > px(50) else 22
    width = draw_text(painter, area, f"= {roll.total}", "text", theme.font(size, serif=True), RIGHT)
    area = area.adjusted(title.width(), 0, -width - px(6), 0)
    if roll.modifier or not roll.throws:
        text = signed(roll.modifier) if roll.throws else tr("typed total")
        area.setRight(
            area.right() - draw_text(painter, area, text, "muted", theme.font(16), RIGHT) - px(4)
        )
    dice = [(throw.sides, die) for throw in roll.throws for die in throw.dice]
    if not dice:
        return
    lines = 1 if len(dice) * px(20) <= area.width() else max(area.height() // px(20), 1)
    step = max(min(area.height() / lines, px(54), area.width() / -(-len(dice) // lines)), px(18))
    per_line = max(int(area.width() / step + 0.01), 1)
    shown = dice if len(dice) <= per_line * lines else dice[: per_line * lines - 1]
    left = area.right() - step * min(len(dice), per_line)
    top = area.center().y() - step * lines / 2 + 1
    for number in range(min(len(dice), per_line * lines)):
        centre = QPointF(
            left + step * (number % per_line + 0.5), top + step * (number // per_line + 0.5)
        )
        if number < len(shown):
            ratio = painter.device().devicePixelRatioF()
            picture = _die_picture(*shown[number], round(step * 0.84), ratio, theme.colours)
            painter.drawPixmap(
                (centre - picture.rect().center().toPointF() / ratio).toPoint(), picture
            )
        else:
            painter.setPen(theme.colour("muted"))
            painter.drawText(centre, "…")
