"""The chances of the order on screen: that it is obeyed, that it hits, and of each result."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gmscreen.rules.chronicle.battle import (
    characters,
    command,
    legality,
    moving,
    odds,
    strikes,
    tables,
)
from gmscreen.rules.chronicle.battle.odds import OrderOdds
from gmscreen.rules.chronicle.battle.strikes import Strike
from gmscreen.rules.dice.sources import notation_text
from gmscreen.rules.events import Working, total_of
from gmscreen.text import Text, labelled, msg, pmsg, render
from gmscreen.ui.look import theme
from gmscreen.ui.look.painting import RIGHT, draw_text, fill_rounded
from gmscreen.ui.panels.battle.plan import Plan
from gmscreen.ui.widgets.chances import rough_percent
from gmscreen.ui.widgets.plain import tooltip

_LINE, _MOST_LINES = 20, 7
_INKS = {"unhurt": "muted", "damaged": "warning"}
_STILL: dict[str, Text] = {
    "damaged": msg("Still organised"),
    "disorganised": msg("Still disorganised"),
    "routed": msg("Still routed"),
}


class Line(NamedTuple):
    """`working` is for the tooltip."""

    name: Text
    detail: Text
    chance: float
    ink: str = "accent"
    working: str = ""


def lines_of(plan: Plan) -> list[Line]:
    """It raises `UserError` for an order that makes no sense."""
    fray, order = plan.fray, plan.order
    if plan.person:
        if order.kind not in ("attack", "organise", "rally"):
            return []
        found, target = characters.odds_of(fray, plan.deed), fray.pieces[order.target]
        blow = (
            characters.strike(fray, plan.person, target, plan.deed)
            if order.kind == "attack"
            else None
        )
        return [*_hit(found, blow), *_results(plan, found)]
    found, lines = odds.of_order(fray, order), []
    if order.kind != "fire":
        parts = command.difficulty(fray, order)
        detail = _against(notation_text(command.attempt(fray, order).expression), total_of(parts))
        working = Working(msg("Difficulty"), None, parts).text()
        lines.append(Line(pmsg("unit", "Obeys"), detail, found.obeyed, working=working))
    return [*lines, *_hit(found, _blow(plan)), *_results(plan, found)]


def _blow(plan: Plan) -> Strike | None:
    """The order's attack, where it is a single one against Defence."""
    fray, piece, order = plan.fray, plan.piece, legality.completed(plan.fray, plan.order)
    foe, does = fray.pieces.get(order.target), tables.ORDERS[order.kind].does
    if not (piece and foe) or does not in (
        "strike",
        "charge",
        "withdraw",
        "fire",
        "envelop",
        "pour",
    ):
        return None
    is_charge = does == "charge"
    start = (
        order.to or moving.charge_space(fray, piece, foe, order.ignores_terrain)
        if is_charge
        else None
    )
    return strikes.strike(fray, piece, foe, order._replace(force=True), start)


def _against(dice: Text, number: int) -> Text:
    return msg("{dice} against {number}", dice=dice, number=number)


def _hit(found: OrderOdds, blow: Strike | None) -> Iterator[Line]:
    if found.hits is None:
        return
    if blow is None:
        yield Line(pmsg("unit", "Succeeds"), "", found.hits)
        return
    sums = ((msg("Defence"), blow.defence), (msg("Damage"), blow.base))
    working = [Working(name, None, parts).text() for name, parts in sums]
    working.append(render(labelled(msg("Armour"), blow.armour)))
    detail = _against(notation_text(blow.attempt.expression), total_of(blow.defence))
    yield Line(pmsg("unit", "Hits"), detail, found.hits, working="\n".join(working))


def _results(plan: Plan, found: OrderOdds) -> Iterator[Line]:
    """Every state in which the target may end, and those that any other unit may come to."""
    for key, chances in found.results.items():
        piece = plan.fray.pieces[key]
        for condition, chance in chances.items():
            if key == plan.order.target or condition != piece.condition:
                ink = _INKS.get(condition, "danger")
                name = tables.CONDITIONS[condition]
                if condition == piece.condition != "unhurt":
                    name, ink = _STILL.get(condition, name), "muted"
                yield Line(name, piece.name, chance, ink)


class Outlook(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self.setFixedHeight(theme.px(_LINE) * _MOST_LINES)

    def show_lines(self, lines: list[Line]) -> None:
        if lines != self.lines:
            self.lines = lines
            said = [f"{render((e.name, e.detail))}: {rough_percent(e.chance)}" for e in lines]
            self.setAccessibleName("; ".join(said))
            self.setToolTip(tooltip("\n".join([*said, *(e.working for e in lines if e.working)])))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        height, pad = theme.px(_LINE), theme.px(5)
        with QPainter(self) as painter:
            for place, line in enumerate(self.lines[:_MOST_LINES]):
                area = QRect(0, place * height + 1, self.width(), height - 2)
                bar = QRect(0, area.top(), round(area.width() * line.chance), area.height())
                fill_rounded(painter, area, "muted", 0.07)
                fill_rounded(painter, bar, line.ink, 0.2)
                area.adjust(pad, 0, -pad, 0)
                bold = theme.font(13, bold=True)
                taken = draw_text(painter, area, rough_percent(line.chance), "text", bold, RIGHT)
                area.setRight(area.right() - taken - pad)
                name = bold if line.ink == "accent" else theme.font(13)
                area.setLeft(
                    area.left() + draw_text(painter, area, render(line.name), font=name) + pad
                )
                draw_text(painter, area, render(line.detail), "muted", theme.font(12))
