"""One knight in the lists: their state, their tactics and their chances."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QSizePolicy, QWidget

from gmscreen.model.standings import Plate
from gmscreen.rules.chronicle.tourney import lances
from gmscreen.rules.chronicle.tourney.joust import INJURY, Lists
from gmscreen.rules.chronicle.tourney.odds import LanceOdds
from gmscreen.rules.chronicle.tourney.state import GAME, Tactic
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import Text, labelled, listing, msg, nmsg, render, tr
from gmscreen.ui.look import icons, theme
from gmscreen.ui.look.dice import draw_roll
from gmscreen.ui.look.painting import RIGHT, draw_text, fill_rounded
from gmscreen.ui.look.theme import px
from gmscreen.ui.widgets.badges import Badges
from gmscreen.ui.widgets.chances import rough_percent
from gmscreen.ui.widgets.inputs import NumberBox
from gmscreen.ui.widgets.layouts import boxed, clear, column, row
from gmscreen.ui.widgets.plain import button, caption, describe, label, tooltip
from gmscreen.ui.widgets.text import ShortLabel

_SHIELD, _LINE = 46, 23


class Heading(QWidget):
    """The shield, name and Health, the chance to win, and the dice of the last pass."""

    def __init__(self, badges: Badges, side: int) -> None:
        super().__init__()
        self._badges, self._side = badges, side
        self.shown: tuple[Lists, Plate] | None = None
        self.chance = ""
        self.setFixedHeight(px(_SHIELD + 2 * _LINE + 2))
        badges.changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.shown:
            with QPainter(self) as painter:
                self._paint_knight(painter, *self.shown)
                self._paint_last_pass(painter, self.shown[0])

    def _paint_knight(self, painter: QPainter, lists: Lists, plate: Plate) -> None:
        area = QRect(0, 0, self.width(), px(_SHIELD))
        if plate.arms:
            self._badges.draw_arms(painter, plate.arms, area, px(_SHIELD))
        else:
            blank = icons.pixmap("shield-outline", "muted", px(_SHIELD))
            painter.drawPixmap(QRect(0, 0, px(_SHIELD), px(_SHIELD)), blank)
        area.setLeft(px(_SHIELD + 6))
        taken = draw_text(painter, area, self.chance, "accent", theme.font(26, serif=True), RIGHT)
        area.setRight(area.right() - taken - px(8))
        name, state = (area.adjusted(0, px(n), 0, px(n - 22)) for n in (0, 22))
        ink = "party" if plate.is_party else "text"
        draw_text(painter, name, plate.name, ink, theme.font(18, serif=True))
        health, *marks = SYSTEMS[GAME].health.gauges(lists.sheets[self._side])
        bar = QRect(state.left(), state.center().y() - px(3), px(64), px(8))
        fill_rounded(painter, bar, "border")
        share = max(health.value, 0) / max(health.maximum, 1)
        left = QRect(bar.topLeft(), bar.size()).adjusted(0, 0, -round(bar.width() * (1 - share)), 0)
        fill_rounded(painter, left, "good" if share > 0.5 else "danger")
        words: tuple[Text, ...] = (
            f"{health.value}/{health.maximum}",
            *(labelled(m.label, m.value) for m in marks),
        )
        state.setLeft(bar.right() + px(6))
        draw_text(painter, state, " · ".join(map(render, words)), font=theme.font(13))

    def _paint_last_pass(self, painter: QPainter, lists: Lists) -> None:
        rider = lists.riders[self._side]
        struck = nmsg("Strikes, {n} degree", "Strikes, {n} degrees", rider.degrees)
        lines = (
            (rider.lance, struck if rider.degrees else msg("No hit"), "good" * bool(rider.degrees)),
            (rider.saddle, msg("Falls") if rider.fell else msg("Stays up"), "danger" * rider.fell),
        )
        for number, (roll, words, ink) in enumerate(lines):
            area = QRect(0, px(_SHIELD + 2 + number * _LINE), self.width(), px(_LINE - 1))
            if roll:
                draw_text(painter, area, render(words), ink or "muted", theme.font(bold=bool(ink)))
                draw_text(painter, area, str(roll.total), font=theme.font(bold=True), align=RIGHT)
                draw_roll(painter, area.adjusted(px(130), 0, -px(26), 0), roll, px(20), px(14))


class RiderCard(QWidget):
    changed = Signal()

    def __init__(self, badges: Badges, side: int) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._side, self._stance, self._saved = side, lances.EVERY_STANCE[0], Tactic()
        self.heading = Heading(badges, side)
        self.lance, self.saddle = ShortLabel(), ShortLabel(role="muted")
        self.stances = [
            button("", partial(self.choose, number), "chip")
            for number in range(len(lances.EVERY_STANCE))
        ]
        grid = QGridLayout()
        grid.setSpacing(px(3))
        for number, chip in enumerate(self.stances):
            chip.setCheckable(True)
            chip.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            chip.setStyleSheet("padding-left: 0; padding-right: 0;")
            grid.addWidget(chip, *divmod(number, 3))
        self.cheats = self._tick(
            msg("Cheat"), msg("The damage is multiplied by the degrees, but the rival may see it.")
        )
        self.breathes = self._tick(msg("Catch breath"), msg("Between passes, if hurt."))
        self.modifier = NumberBox(msg("GM's modifier"), -99, 99, width=46)
        self.modifier.valueChanged.connect(self.changed)
        options = row(self.cheats, self.breathes, 1, label(msg("To hit"), "muted"), self.modifier)
        self._choices = boxed(column(self.lance, self.saddle, grid, options, gap=3))
        self.offers = row(gap=4)
        offered = boxed(self.offers)
        offered.setFixedHeight(px(24))
        offered.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        layout = column(self.heading, offered, self._choices, gap=2)
        layout.setContentsMargins(*[px(6)] * 4)
        self.setLayout(layout)

    @property
    def tactic(self) -> Tactic:
        return self._stance.evolve(
            cheats=self.cheats.isChecked(),
            breathes=self.breathes.isChecked(),
            modifier=self.modifier.value(),
        )

    def choose(self, number: int) -> None:
        self._show_stance(lances.EVERY_STANCE[number])
        self.changed.emit()

    def start_from(self, tactic: Tactic) -> None:
        self._saved = tactic
        self._show_stance(tactic)
        self.cheats.setChecked(tactic.cheats)
        self.breathes.setChecked(tactic.breathes)
        self.modifier.propose(tactic.modifier, -99, 99)

    def keep(self) -> dict[str, Any] | None:
        return self.tactic.model_dump() if self.tactic != self._saved else None

    def restore(self, kept: dict[str, Any]) -> None:
        saved = self._saved
        self.start_from(Tactic.model_validate(kept))
        self._saved = saved
        self.changed.emit()

    def show_knight(self, lists: Lists, plate: Plate, absorb: Callable[[str, int], object]) -> None:
        self.heading.shown = lists, plate
        self.heading.setAccessibleName(plate.name)
        self.heading.update()
        self._choices.setEnabled(lists.decision is None)
        clear(self.offers)
        for mark, count, left in lists.remedies(self._side):
            injuries = nmsg(
                "{n} injury (Health {left})", "{n} injuries (Health {left})", count, left=left
            )
            words = injuries if mark == INJURY else msg("A wound (Health {left})", left=left)
            self.offers.addWidget(button(words, partial(absorb, mark, count), "chip"))
        if lists.riders[self._side].was_caught:
            self.offers.addWidget(label(msg("Seen to cheat"), "flagged"))
        self.offers.addStretch(1)

    def show_numbers(self, own: lances.Lance, foes: lances.Lance, odds: LanceOdds | None) -> None:
        test = msg("{dice} against {n}", dice=own.attempt.notation, n=own.passive.total)
        chances = odds and msg(
            "hits {hits}, unhorses {unhorses}",
            hits=rough_percent(odds.hits),
            unhorses=rough_percent(odds.unhorses),
        )
        self.lance.show_text(labelled(test, chances) if chances else test)
        self.saddle.show_text(
            listing(
                labelled(msg("Saddle"), foes.saddle.notation),
                labelled(msg("Damage"), own.base.total),
                labelled(msg("Protection"), foes.protection),
            )
        )

    def show_chance(self, chance: float | None) -> None:
        self.heading.chance = "" if chance is None else rough_percent(chance)
        describe(self.heading, self.heading.accessibleName(), msg("The chance to win the joust"))
        self.heading.update()

    def show_stance_chances(self, chances: Iterable[float | None]) -> None:
        for number, chance in enumerate(chances):
            stance, chip = lances.EVERY_STANCE[number], self.stances[number]
            odds = "" if chance is None else f": {rough_percent(chance)}"
            chip.setText(caption(render(lances.stance_name(stance)) + odds))
            key = tr("Key {n}", n=number + 1)
            chip.setToolTip(tooltip(labelled(key, lances.stance_effect(stance))))

    def _show_stance(self, tactic: Tactic) -> None:
        amount = 1 if tactic.stance == "plain" else tactic.amount
        self._stance = Tactic(stance=tactic.stance, amount=amount)
        for stance, chip in zip(lances.EVERY_STANCE, self.stances, strict=True):
            chip.setChecked(stance == self._stance)

    def _tick(self, name: Text, hint: Text) -> QCheckBox:
        box = QCheckBox(caption(name))
        describe(box, name, hint)
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        box.clicked.connect(self.changed)
        return box
