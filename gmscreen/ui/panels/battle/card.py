"""The unit or character that is picked, with the numbers that the rules use now."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gmscreen.campaign.battles import war_maps
from gmscreen.drawing.battle import paint_pennant, paint_token
from gmscreen.model.war_map import Pennant, Token, WarMap
from gmscreen.rules.chronicle.battle import characters, command, strikes, tables
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.pieces import Person, Piece
from gmscreen.rules.events import total_of
from gmscreen.text import Text, labelled, msg, nmsg, pmsg, render, tr
from gmscreen.ui.look import theme
from gmscreen.ui.look.painting import draw_text
from gmscreen.ui.widgets.plain import tooltip

_LINE, _COUNTER = 17, 50


def counter_of(fray: Fray, war_map: WarMap, who: Piece | Person) -> Token | Pennant:
    if isinstance(who, Piece):
        return next(token for token in war_map.tokens if token.number == who.id)
    return Pennant(who.name, war_maps.liveries(fray)[who.side], who.role)


def about(fray: Fray, who: Piece | Person) -> list[str]:
    """Its name, and then three lines."""
    lines = _about_a_unit(fray, who) if isinstance(who, Piece) else _about_a_person(fray, who)
    return [render(who.name), *(" · ".join(render(p) for p in parts if p) for parts in lines)]


def _about_a_unit(fray: Fray, piece: Piece) -> list[list[Text]]:
    now, rule = piece.now, tables.ORDERS.get(piece.now.standing)
    state = [
        tables.GONE.get(now.gone) or tables.CONDITIONS[piece.condition],
        f"{tr('Health')} {piece.health}/{piece.profile.health}",
        nmsg("{n} mark", "{n} marks", now.marks) if now.marks else "",
        pmsg("unit", "Hidden") if now.is_hidden else "",
    ]
    numbers: list[Text] = [
        f"{tr('Defence')} {total_of(strikes.defence(fray, piece))}",
        f"{tr('Armour')} {piece.profile.armour.rating}",
        f"{tr('Discipline')} {max(total_of(command.discipline(fray, piece)), 0)}",
    ]
    rest = [
        labelled(pmsg("battle", "Standing"), rule.name) if rule and rule.then != "nothing" else "",
        now.trigger,
        msg("on top of the wall") if now.is_up else "",
        render(fray.formation(piece).name),
        *(person.name for person in fray.attached(piece)),
        *(each.name for each in piece.engines.values()),
        *(each.name for each in piece.gear),
        fray.terrain(piece).name,
    ]
    return [state, numbers, rest]


def _about_a_person(fray: Fray, person: Person) -> list[list[Text]]:
    sheet, now = person.sheet, person.now
    health = f"{tr('Health')} {sheet.health_left}/{sheet.value('health')}"
    left = nmsg(
        "{n} combat round left", "{n} combat rounds left", characters.ROUNDS_A_STEP - now.rounds
    )
    unit = fray.pieces.get(now.attached)
    rest: list[Text] = [
        msg("has fallen") if now.has_fallen else "",
        msg("with {name}", name=unit.name) if unit else "",
        left if fray.now.step in ("first", "second") else "",
    ]
    warfare = f"{tr('Warfare')} {sheet.rank('warfare')}"
    return [[tables.ROLES[person.role], fray.sides[person.side].name], [health, warfare], rest]


class Card(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._counter: Token | Pennant | None = None
        self.setFixedHeight(theme.px(4 * _LINE + 4))

    def show_lines(self, counter: Token | Pennant | None, lines: list[str]) -> None:
        if (counter, lines) != (self._counter, self.lines):
            self._counter, self.lines = counter, lines
            self.setAccessibleName(". ".join(lines))
            self.setToolTip(tooltip("\n".join(lines)))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side, height = theme.px(_COUNTER), theme.px(_LINE)
        square = QRectF(theme.px(6), theme.px(9), side, side)
        left = side + theme.px(16) if self._counter else 0
        with QPainter(self) as painter:
            if isinstance(self._counter, Token):
                paint_token(painter, self._counter, square)
            elif self._counter:
                paint_pennant(painter, self._counter, square)
            for place, line in enumerate(self.lines):
                area = QRect(left, place * height + theme.px(2), self.width() - left, height)
                font = theme.font(12) if place else theme.font(15, serif=True)
                draw_text(painter, area, line, "muted" if place > 1 else "text", font)
