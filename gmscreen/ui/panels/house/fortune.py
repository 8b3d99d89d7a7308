"""The month's fortune: its odds, the roll, and picking the resources for its result."""

import random

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.houses import accounts, houses
from gmscreen.campaign.stewardship import months, passing_months
from gmscreen.model.house import House, months_due
from gmscreen.rules.chronicle.houses import fortune, holdings
from gmscreen.rules.chronicle.houses.fortune import FortuneRoll
from gmscreen.rules.fields import Choice
from gmscreen.text import labelled, msg, nmsg, render, tr
from gmscreen.ui.look import theme
from gmscreen.ui.look.painting import RIGHT, draw_text, fill_rounded
from gmscreen.ui.look.theme import px
from gmscreen.ui.panels.house.page import HousePart, resource_choices
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.chances import rough_percent
from gmscreen.ui.widgets.inputs import Chooser, LineEdit, NumberBox, focus
from gmscreen.ui.widgets.layouts import boxed, column, row
from gmscreen.ui.widgets.plain import button, describe, label, set_role
from gmscreen.ui.widgets.text import ShortLabel

_LINE, _MOST_DICE = 20, 9


class _Odds(QWidget):
    """Each result, from the worst to the best, with its chance. The one rolled stands out."""

    def __init__(self) -> None:
        super().__init__()
        self.chances: dict[str, float] = {}
        self._rolled = ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(_LINE) * len(fortune.results()))

    def show_odds(self, chances: dict[str, float], rolled: str) -> None:
        self.chances, self._rolled = chances, rolled
        lines = (labelled(fortune.results()[k].name, rough_percent(p)) for k, p in chances.items())
        describe(self, ", ".join(map(render, lines)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for place, (key, chance) in enumerate(self.chances.items()):
                result = fortune.results()[key]
                line = QRect(0, place * px(_LINE), self.width(), px(_LINE))
                if key == self._rolled:
                    fill_rounded(painter, line, "selected")
                font, left = theme.font(bold=key == self._rolled), self.width() * 3 // 5
                draw_text(painter, line.adjusted(px(4), 0, 0, 0), render(result.name), font=font)
                effect = QRect(px(96), line.top(), left - px(100), line.height())
                draw_text(painter, effect, render(result.effect), "muted")
                draw_text(
                    painter,
                    QRect(left, line.top(), px(46), line.height()),
                    rough_percent(chance),
                    font=font,
                    align=RIGHT,
                )
                length = round((self.width() - left - px(54)) * chance)
                bar = QRect(left + px(52), line.top() + px(6), length, px(8))
                fill_rounded(painter, bar, "good" if result.sign > 0 else "danger")


class FortuneCard(HousePart):
    """It offers one of three things: letting the month pass, the roll, or the rolled result."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._proposed_for: object = None
        self.title, self.state = ShortLabel(role="heading"), label(role="muted")
        self.working, self.odds = label(role="muted", wrap=True), _Odds()
        # Room for two lines, so that the button stays under the pointer through a month's steps.
        self.working.setMinimumHeight(2 * self.working.fontMetrics().lineSpacing())
        self.wait = button(msg("Let the month pass"), self._wait, "primary", "calendar-arrow-right")
        self.throw = button(msg("Roll the fortune"), self._throw, "primary", "dice-multiple")
        self.influence = NumberBox(msg("Extra dice, for 5 Influence each"), 0, _MOST_DICE, 0, 42)
        self.quiet = button(
            msg("Or add 1 to"), lambda: self.run(months.take_point, self.gift.choice)
        )
        self.gift = Chooser(msg("Resource"), resource_choices())
        self.first = Chooser(msg("Resource"), resource_choices())
        self.second = Chooser(
            msg("Second resource"), (Choice("", msg("and no other")), *resource_choices())
        )
        self.taker = Chooser(msg("Whose fortune it is"), characters=7)
        self.story = LineEdit(msg("What happened"))
        self.apply = button(msg("Apply"), self._apply, "primary", "check")
        extra = label(msg("d6 for Influence"), "muted")
        self._rows = {
            self.wait: boxed(row(self.wait, 1)),
            self.throw: boxed(
                row(self.throw, self.influence, extra, 1, self.quiet, self.gift, gap=4)
            ),
            self.apply: boxed(
                row(self.apply, self.first, self.second, self.taker, (self.story, 1), gap=4)
            ),
        }
        self.next = self.wait
        self.setLayout(
            column(
                row((self.title, 1), self.state),
                self.working,
                self.odds,
                *self._rows.values(),
                gap=4,
            )
        )
        self.influence.valueChanged.connect(self.refresh)
        self.story.returnPressed.connect(self._apply)

    def show_house(self, house: House) -> None:
        calendar, turn = self.campaign.calendar, house.turn
        books, due = (
            accounts.books_of(self.campaign, house),
            months_due(calendar, house, calendar.now),
        )
        result = None if turn.omen is None else fortune.result_of(turn.omen)
        test = months.next_roll(self.campaign, house, books, self.influence.value())
        at = turn.at if turn.at is not None and (due or result) else calendar.now
        month = months.month_text(
            calendar, at if result else months.start_of_month(calendar, at, 1)
        )
        self.title.show_text(msg("Fortune of {month}", month=month))
        self.state.setText(
            render(nmsg("{n} month to play", "{n} months to play", due)) if due else ""
        )
        self.odds.show_odds(test.odds(), result.id if result else "")
        told = _working(test)
        if result:
            told = tr(
                "The roll is {total}: {result}. Pick the resources.",
                total=turn.omen or 0,
                result=result.name,
            )
            banners = houses.banners_of(self.campaign, house)
            others = (Choice(each.id, each.name) for each in banners)
            self.taker.offer((Choice(house.id, msg("This house")), *others))
            self.taker.setVisible(bool(banners))
            self.second.setEnabled(bool(result.two))
            self._propose(house, result, holdings.free(house, books))
        elif turn.unrolled >= fortune.MOST_MONTHS_UNROLLED:
            told = f"{told}. {render(months.COMPULSORY)}"
        self.working.setText(told)
        set_role(self.working, "strong" if result else "muted")
        self._offer(self.apply if result else self.throw if due else self.wait)

    def _offer(self, button: QPushButton) -> None:
        """Shows that button's row. The focus goes along, so that Space plays on."""
        had_focus = self._rows[self.next].isAncestorOf(self.window().focusWidget() or self)
        is_new, self.next = button is not self.next, button
        self._rows[button].show()
        if had_focus and is_new:
            focus(button)
        for each, line in self._rows.items():
            line.setVisible(each is button)

    def _propose(self, house: House, result: fortune.Result, free: dict[str, int]) -> None:
        if (matter := (house.id, house.turn.at, house.turn.omen)) != self._proposed_for:
            self._proposed_for = matter
            first, *second = fortune.proposal(result, free, random.Random(str(matter)))
            self.first.show_choice(first)
            self.second.show_choice(second[0] if second else "")
            self.taker.show_choice(house.id)

    def _wait(self) -> None:
        if house := self.open_house.house:
            self.session.play(lambda table: passing_months.pass_month(table, house.id))

    def _throw(self) -> None:
        self.influence.interpretText()
        if house := self.open_house.house:
            extra = self.influence.value()
            self.session.roll(
                lambda c, dice: months.roll_fortune(c, dice, house.id, extra), self._clear
            )

    def _apply(self) -> None:
        second = self.second.choice if self.second.isEnabled() else ""
        chosen = list(dict.fromkeys(filter(None, (self.first.choice, second))))
        if house := self.open_house.house:
            told = chosen, self.story.text().strip(), self.taker.choice
            self.session.roll(
                lambda c, dice: months.settle_fortune(c, dice, house.id, *told), self._clear
            )

    def _clear(self, done: Done) -> None:
        self.story.clear()
        self.influence.setValue(0)


def _working(test: FortuneRoll) -> str:
    """Who rolls what, with each modifier by name."""
    who = test.steward or tr("With no steward")
    return render(labelled(who, "  ".join(map(render, test.parts()))))
