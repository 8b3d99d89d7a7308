"""What can still change the last roll or blow: destiny points, Glory and offered qualities."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QWidget

from gmscreen.campaign.characters import destiny
from gmscreen.campaign.characters.destiny import Use
from gmscreen.model.kind import Key
from gmscreen.model.records import COMBATANT
from gmscreen.text import Text, labelled, msg, render
from gmscreen.ui.look.theme import px
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.chips import Chip, ChipRow
from gmscreen.ui.widgets.layouts import row
from gmscreen.ui.widgets.plain import button, caption, tooltip, with_keys
from gmscreen.ui.widgets.text import ShortLabel

_WIDEST = 860
_WIDEST_REMINDER = 180
_LONGEST_NAME = 18
_MOST_ROWS, _MOST_PEOPLE = 3, 12
_HEADINGS = {"spend": msg("Spend"), "burn": msg("Burn, for good")}


class DestinyBar(QWidget):
    """The likeliest uses are chips, and the menu has them all. It takes no room with none."""

    def __init__(self, session: Session, height: int) -> None:
        super().__init__()
        self._session = session
        self._shown: object = []
        self._uses: list[Use] = []
        self.chips: list[QPushButton] = []
        self.recalled = ShortLabel(role="warning")
        self.recalled.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self._rows = [ChipRow(row(gap=4), "muted", "slim") for _ in range(_MOST_ROWS)]
        self.opener = button(msg("Destiny"), None, "slim")
        self.menu = QMenu(self.opener)
        self.menu.aboutToShow.connect(self._fill_menu)
        self.opener.setMenu(self.menu)
        if action := session.actions.get("destiny"):
            self.opener.setToolTip(tooltip(with_keys(action)))
        self.setLayout(row(self.recalled, *self._rows, self.opener, gap=6))
        for each in self._rows:
            each.hide()
        self.setFixedHeight(height)
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self.refresh)
        for signal in (session.updated, session.subject_changed, session.question_changed):
            signal.connect(self._refresh_soon)
        self._refresh_soon()

    def refresh(self) -> None:
        campaign = self._session.campaign
        concerned, near = destiny.concerned(campaign)[:_MOST_ROWS], self._near()
        uses = [use for who in concerned or near[:1] for use in destiny.uses(campaign, who)]
        recalled = destiny.recalled(campaign, next(iter(concerned or near), None))
        self.recalled.show_text(text := " · ".join(map(render, recalled)))
        width = self.recalled.fontMetrics().horizontalAdvance(text) + 4
        self.recalled.setFixedWidth(min(width, px(_WIDEST_REMINDER)))
        self.recalled.setVisible(bool(text))
        sheets = (destiny.sheet_at(campaign, who) for who in near)
        self.opener.setVisible(bool(uses) or any(each and each.destiny_points for each in sheets))
        self._show_chips([] if self._session.question else _likeliest(uses))

    def open(self) -> None:
        self.opener.show()
        self.opener.showMenu()

    def _refresh_soon(self) -> None:
        self._timer.start()

    def _near(self) -> list[Key]:
        """Whose turn it is, and whose sheet is open."""
        active, subject = self._session.campaign.fight.active, self._session.subject
        return [key for key in (active and (COMBATANT, active.id), subject) if key]

    def _show_chips(self, uses: list[Use]) -> None:
        shown = [(use.who, use.label, self._heading(use.who)) for use in uses]
        self._uses = uses
        if shown == self._shown:
            return
        self._shown = shown
        rows = dict(zip(dict.fromkeys(use.who for use in uses), self._rows, strict=False))
        for spare in self._rows[len(rows) :]:
            spare.fill()
        buttons: dict[int, QPushButton] = {}
        for who, each in rows.items():
            places = [place for place, use in enumerate(uses) if use.who == who]
            filled = each.fill(self._heading(who, _LONGEST_NAME), list(map(self._chip, places)))
            buttons |= zip(places, filled, strict=True)
        room = px(_WIDEST) - self.recalled.width() * self.recalled.isVisible()
        headed: set[Key] = set()
        for place, use in enumerate(uses):
            room -= 0 if use.who in headed else rows[use.who].heading.sizeHint().width()
            if (room := room - buttons[place].sizeHint().width()) > 0:
                headed.add(use.who)
            else:
                buttons.pop(place).hide()
        for who in headed:
            rows[who].show()
        self.chips = list(buttons.values())

    def _chip(self, place: int) -> Chip:
        use = self._uses[place]
        text = labelled(msg("Burn"), use.label) if use.cost == "burn" else use.label
        name = destiny.person(self._session.campaign, use.who).name
        return Chip(text, use.told(name), partial(self._use_chip, place))

    def _heading(self, who: Key, longest: int = 60) -> Text:
        name = destiny.person(self._session.campaign, who).name
        sheet = destiny.sheet_at(self._session.campaign, who)
        short = name if len(name) <= longest else name[: longest - 1] + "…"
        return f"{short} ✦{sheet.destiny_left}" if sheet and sheet.destiny_points else short

    def _fill_menu(self) -> None:
        campaign = self._session.campaign
        for old in self.menu.findChildren(QMenu):
            old.deleteLater()
        self.menu.clear()
        table = ((COMBATANT, key) for key in campaign.fight.tracker.order)
        people = dict.fromkeys((*destiny.concerned(campaign), *self._near(), *table))
        found = {uses[0].who: uses for who in people if (uses := destiny.uses(campaign, who))}
        for place, (who, uses) in enumerate(list(found.items())[:_MOST_PEOPLE]):
            if place:
                self._fill(self.menu.addMenu(caption(self._heading(who))), uses)
            else:
                self.menu.addAction(caption(self._heading(who))).setEnabled(False)
                self._fill(self.menu, uses)
                self.menu.addSeparator()
        self.menu.addAction(self._session.actions["end_story"])

    def _fill(self, menu: QMenu, uses: list[Use]) -> None:
        for test, group in groupby(uses, lambda use: use.test):
            menu.addSeparator()
            if test:
                menu.addAction(caption(test)).setEnabled(False)
            for use in sorted(group, key=lambda each: each.cost == "burn"):
                text = labelled(_HEADINGS[use.cost], use.label) if use.is_a_point else use.label
                menu.addAction(caption(text), partial(self._use, use))

    def _use_chip(self, place: int) -> None:
        self._use(self._uses[place])

    def _use(self, use: Use) -> None:
        self._session.roll(use.run, real_dice=use.needs_total)


def _likeliest(uses: list[Use]) -> list[Use]:
    """What answers a blow, then the points to spend on each person's first test, then the rest."""
    first = {use.who: use.test for use in reversed(uses) if use.test}
    on_tests = [use for use in uses if use.test == first.get(use.who) and use.cost != "burn"]
    urgent = [use for use in uses if use.is_urgent and (use.cost == "burn" or not on_tests)]
    return [*urgent, *sorted(on_tests, key=lambda use: use.cost != "spend")]
