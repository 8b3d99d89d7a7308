"""The steps of the round, with the present one marked."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gmscreen.rules.chronicle.battle import tables
from gmscreen.rules.chronicle.battle.state import BattleState, Step
from gmscreen.text import Text, msg, pmsg, render
from gmscreen.ui.look import theme
from gmscreen.ui.look.painting import CENTRE, draw_text, fill_rounded

_BEFORE: tuple[Step, ...] = ("placement", "terms")
_ROUND: tuple[Step, ...] = ("initiative", "engines", "first", "orders", "second", "standing")
_SHORT: dict[Step, Text] = {
    "engines": pmsg("battle step", "Engines"),
    "first": pmsg("battle step", "Characters"),
    "second": pmsg("battle step", "Characters"),
}


class RoundBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[int, Step] = 0, "placement"
        self.setFixedHeight(theme.px(26))

    def show_state(self, now: BattleState) -> None:
        if (now.round, now.step) != self._shown:
            self._shown = now.round, now.step
            self.update()
        self.setAccessibleName(render(tables.STEPS[now.step]))

    def paintEvent(self, event: QPaintEvent) -> None:
        (number, now), area, pad = self._shown, self.rect(), theme.px(8)
        with QPainter(self) as painter:
            if number:
                title = render(msg("Battle round {n}", n=number))
                area.setLeft(
                    draw_text(painter, area, title, "accent", theme.font(16, serif=True)) + pad
                )
            for step in (now,) if now == "over" else _ROUND if number else (*_BEFORE, _ROUND[0]):
                name, font = (
                    render(_SHORT.get(step, tables.STEPS[step])),
                    theme.font(13, bold=step == now),
                )
                width = QFontMetrics(font).horizontalAdvance(name) + 2 * pad
                pill = QRect(area.left(), theme.px(3), width, area.height() - theme.px(5))
                fill_rounded(
                    painter, pill, "accent" if step == now else "muted", 1 if step == now else 0.1
                )
                draw_text(
                    painter, pill, name, "on_accent" if step == now else "muted", font, CENTRE
                )
                area.setLeft(pill.right() + theme.px(4))
