"""The Tourney panel: a bracket or a field, over whatever the contest needs now."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QSizePolicy

from gmscreen.campaign.core import recycle_bin, scenes
from gmscreen.campaign.tourneys import jousting, melee, shooting, standings, tourneys
from gmscreen.model.records import CHARACTER, HOUSE, SCENE, SETTINGS, SHIELD, TOURNEY
from gmscreen.model.tourney import Tourney
from gmscreen.rules.chronicle.tourney.state import CONTEST_NAMES, CONTESTS, Contest
from gmscreen.rules.fields import Choice
from gmscreen.text import Text, msg, render
from gmscreen.ui.look.theme import px
from gmscreen.ui.panels.tourney.accounts import Accounts
from gmscreen.ui.panels.tourney.bracket import BracketView
from gmscreen.ui.panels.tourney.entrant import EntrantRow
from gmscreen.ui.panels.tourney.entries import Entries
from gmscreen.ui.panels.tourney.lists import ListsView
from gmscreen.ui.state.open_tourney import OpenTourney
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.badges import Badges
from gmscreen.ui.widgets.busy import busy
from gmscreen.ui.widgets.inputs import LineEdit, focus
from gmscreen.ui.widgets.layouts import boxed, column, row, scrolling
from gmscreen.ui.widgets.panel import Panel
from gmscreen.ui.widgets.plain import action_button, button, caption, icon_button, label, set_role
from gmscreen.ui.widgets.tabs import Tabs
from gmscreen.ui.widgets.text import ShortLabel

_ACCOUNTS = "accounts"
_GO: dict[Contest, Text] = {
    "joust": msg("Make the draw"),
    "melee": msg("Start the melee"),
    "archery": msg("Shoot at the butts"),
}


class TourneyPanel(Panel):
    follows = (TOURNEY, SCENE, CHARACTER, HOUSE, SHIELD, SETTINGS)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._open, self._followed, self._match = OpenTourney.of(session), ("", ""), 0
        actions = session.actions
        self.name = LineEdit(msg("Name"))
        set_role(self.name, "title")
        self.tabs = Tabs((*CONTESTS, Choice(_ACCOUNTS, msg("Prizes and ransoms"))))
        self.put_on = button(msg("To the table"), self.to_table, icon="table-furniture")
        self.more = icon_button("dots-vertical", msg("More"), None)
        self._menu = QMenu(self.more)
        self._menu.aboutToShow.connect(self._fill_menu)
        self.more.setMenu(self._menu)
        self.bracket = BracketView(Badges.of(session))
        self.bracket.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._scroll = scrolling(self.bracket)
        self.entrant, self.entries = EntrantRow(session), Entries(session)
        self.lists, self.accounts = ListsView(session), Accounts(session)
        self.lists.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.news = ShortLabel(role="title")
        self.go = button("", self.advance, "primary", "play")
        self.shoot_out = button(msg("Shoot to the end"), self.settle)
        self._bar = boxed(row((self.news, 1), self.shoot_out, self.go))
        self._contest = boxed(
            column((self._scroll, 1), self.entrant, self.entries, self.lists, self._bar, gap=4)
        )
        printer = action_button(actions["print_tourney"], "printer-outline")
        self._top = boxed(row((self.name, 1), self.tabs, self.put_on, printer, self.more))
        self.first = button(msg("New tourney"), self.make_new, "offer", "tournament")
        hint = label(msg("A joust, a melee and an archery contest, with their prizes."), "muted")
        self._empty = boxed(column(1, row(1, hint, 1), row(1, self.first, 1), 1))
        pages = ((page, 1) for page in (self._contest, self.accounts, self._empty))
        self.lay_out(column(self._top, *pages, gap=4))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.name.finished.connect(self._rename)
        self.name.returnPressed.connect(self.setFocus)
        for change in (self.tabs.chosen, self.entrant.picked, self._open.changed):
            change.connect(self.invalidate)
        self.bracket.clicked.connect(self._pick)
        self.bracket.double_clicked.connect(lambda: self.entrant.call_to_the_lists())

    @property
    def matter(self) -> str:
        """Tactics that were chosen hold only for this pass."""
        tourney = self._open.tourney
        joust = tourney and tourney.joust
        return f"{tourney and tourney.id} {joust and (joust.match, joust.passes)}"

    @property
    def contest(self) -> Contest | None:
        return next((key for key in CONTEST_NAMES if key == self.tabs.choice), None)

    def refresh(self) -> None:
        tourney = self._open.tourney
        if tourney and (tourney.id, tourney.contest) != self._followed:
            self._followed = tourney.id, tourney.contest
            self.tabs.show_choice(tourney.contest)
        contest = self.contest
        self._empty.setVisible(tourney is None)
        self._top.setVisible(tourney is not None)
        self.accounts.setVisible(bool(tourney and not contest))
        self._contest.setVisible(bool(tourney and contest))
        if tourney is None:
            return
        self.name.show_text(tourney.name)
        self.put_on.setVisible(self.campaign.scene != (TOURNEY, tourney.id))
        if contest:
            self._show_contest(tourney, contest)
        else:
            self.accounts.show_tourney(tourney)

    def make_new(self) -> None:
        tourney = tourneys.planned(self.campaign)
        if self.session.run(lambda c: tourneys.add(c, tourney)):
            self._open.open(tourney.id)
            focus(self.name)
            self.name.selectAll()

    def to_table(self) -> None:
        if tourney := self._open.tourney:
            self.session.run(lambda c: scenes.put_on_table(c, (TOURNEY, tourney.id)))

    def advance(self) -> None:
        """Begins the contest in sight or, in the joust, goes on to the next pair."""
        tourney, contest = self._open.tourney, self.contest
        if tourney is None or contest is None:
            return
        key = tourney.id
        if contest == "melee":
            self.session.roll(lambda c, dice: melee.start(c, dice, key))
        elif contest == "archery":
            self.roll()
        elif tourney.draw:
            self.lists.conclude(key)
        else:
            self.session.run(lambda c: jousting.make_draw(c, key))

    def roll(self) -> None:
        if (tourney := self._open.tourney) and self.contest == "archery":
            self.session.roll(lambda c, dice: shooting.shoot(c, dice, tourney.id))
        elif tourney and self.contest == "joust":
            self.lists.ride(tourney.id)

    def settle(self) -> None:
        if (tourney := self._open.tourney) and self.contest == "archery":
            with busy():
                self.session.roll(
                    lambda c, dice: shooting.shoot(c, dice, tourney.id, to_the_end=True)
                )
        elif tourney and self.contest == "joust":
            self.lists.settle(tourney.id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.lists.isVisible() and event.text() in list("123456789"):
            self.lists.choose_stance(int(event.text()) - 1)
        else:
            super().keyPressEvent(event)

    def _show_contest(self, tourney: Tourney, contest: Contest) -> None:
        shown = standings.of(self.campaign, tourney, contest, is_public=False)
        lists = jousting.in_the_lists(self.campaign, tourney) if contest == "joust" else None
        is_new_pair, self._match = shown.match != self._match, shown.match
        self.entrant.show_contest(tourney, contest)
        if lists and is_new_pair:
            self.entrant.who.show_choice(lists.knights[0].id)
            self.entrant.show_contest(tourney, contest)
            QTimer.singleShot(0, self, self._scroll_to_the_match)
        self.bracket.show_standings(shown, self.entrant.who.currentIndex())
        self.entries.setVisible(not tourney.has_begun(contest))
        if not tourney.has_begun(contest):
            self.entries.show_contest(tourney, contest)
        self.lists.setVisible(lists is not None)
        self._bar.setVisible(lists is None)
        if lists:
            self.lists.show_joust(tourney, lists)
        is_open, is_enough = contest not in tourney.winners, len(tourney.entered(contest)) > 1
        awaits_a_winner = contest == "melee" and tourney.melee_began and is_open
        self.news.show_text(msg("Name the melee's winner.") if awaits_a_winner else shown.news)
        self.go.setText(caption(_GO[contest]))
        self.go.setVisible(is_open and not awaits_a_winner)
        self.shoot_out.setVisible(is_open and contest == "archery")
        for control in (self.go, self.shoot_out):
            control.setEnabled(is_enough)

    def _scroll_to_the_match(self) -> None:
        if self._match and (area := self.bracket.areas.get(self._match)):
            self._scroll.ensureVisible(0, round(area.center().y()), 0, px(400))

    def _pick(self, place: int) -> None:
        if (tourney := self._open.tourney) and (contest := self.contest):
            is_bracket = contest == "joust" and tourney.draw
            ids = tourney.places if is_bracket else [each.id for each in tourney.entered(contest)]
            if ids[place]:
                self.entrant.who.show_choice(ids[place])
                self.invalidate()

    def _rename(self, name: str) -> None:
        tourney = self._open.tourney
        if tourney and not self.session.run(lambda c: tourneys.edit(c, tourney.id, name=name)):
            self.invalidate()

    def _fill_menu(self) -> None:
        menu, tourney, run = self._menu, self._open.tourney, self.session.run
        assert tourney
        menu.clear()
        for other in tourneys.prepared(self.campaign):
            if other.id != tourney.id:
                menu.addAction(caption(other.name), partial(self._open.open, other.id))
        menu.addAction(self.session.actions["new_tourney"])
        menu.addSeparator()
        if tourney.joust and not (tourney.results or tourney.joust.passes):
            again, reopen = render(msg("Draw again")), render(msg("Reopen the entries"))
            menu.addAction(again, lambda: run(lambda c: jousting.make_draw(c, tourney.id)))
            menu.addAction(reopen, lambda: run(lambda c: jousting.reopen(c, tourney.id)))
        menu.addAction(self.session.actions["leave_scene"])
        key = TOURNEY, tourney.id
        menu.addAction(
            render(msg("Move to the bin")), lambda: run(lambda c: recycle_bin.discard(c, [key]))
        )
