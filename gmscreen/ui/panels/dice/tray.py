"""The latest rolls, drawn as dice."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from gmscreen.rules.dice import Die
from gmscreen.rules.events import Working
from gmscreen.text import render, signed, tr
from gmscreen.ui.look import theme
from gmscreen.ui.look.dice import draw_die
from gmscreen.ui.look.painting import CENTRE, RIGHT, draw_text
from gmscreen.ui.look.theme import px
from gmscreen.ui.widgets.plain import tooltip

MOST_ROLLS = 2
_WITH_BURST = 1.4
_FEW_DICE = 2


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
    is_crowded = sum(len(throw.dice) for throw in roll.throws) > _FEW_DICE
    room = px(72) if is_crowded else max(px(72), area.width() // 3)
    title = QRect(area.left(), area.top(), room, area.height())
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
