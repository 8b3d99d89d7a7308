"""A tourney's host, prizes, ransoms and notes."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gmscreen.campaign.houses import houses
from gmscreen.campaign.tourneys import jousting, standings, tourneys
from gmscreen.model.records import TOURNEY
from gmscreen.model.tourney import Tourney
from gmscreen.rules.chronicle.tourney.state import CONTEST_NAMES, MOST_DRAGONS, Contest
from gmscreen.rules.fields import Choice
from gmscreen.text import msg, render
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.inputs import Chooser, NumberBox
from gmscreen.ui.widgets.layouts import column, form, row
from gmscreen.ui.widgets.mentions import Mentions
from gmscreen.ui.widgets.names_list import NameRow, NamesList
from gmscreen.ui.widgets.notes_box import NotesBox
from gmscreen.ui.widgets.plain import button, label


class Accounts(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._tourney_id = session, ""
        self._debts: set[str] = set()
        self.host = Chooser(msg("Host"), characters=18)
        self.prizes = {
            contest: NumberBox(name, 0, MOST_DRAGONS, width=84)
            for contest, name in CONTEST_NAMES.items()
        }
        self.ransoms = NamesList(msg("Ransoms"), msg("Each joust's ransom is recorded here."))
        self.pay = button(msg("Pay what is owed"), self._pay, icon="hand-coin-outline")
        self.notes, self.mentions = NotesBox(session), Mentions(session, 2)
        left = column(
            form(self.host),
            label(msg("Prizes, in dragons"), "heading"),
            form(*self.prizes.values()),
            (self.notes, 1),
            self.mentions,
        )
        right = column(label(msg("Ransoms"), "heading"), (self.ransoms, 1), row(1, self.pay))
        self.setLayout(row((left, 2), (right, 3), gap=16))
        self.host.chosen.connect(lambda key: self._edit(self._tourney_id, "", host=key))
        self.ransoms.picked.connect(self._offer_to_pay)
        for contest, box in self.prizes.items():
            box.valueChanged.connect(partial(self._set_prize, contest))

    def show_tourney(self, tourney: Tourney) -> None:
        campaign, self._tourney_id = self._session.campaign, tourney.id
        known = (Choice(each.id, each.name) for each in houses.houses(campaign))
        self.host.offer((Choice("", msg("Nobody")), *known), tourney.host)
        for contest, box in self.prizes.items():
            box.show_value(tourney.prizes.get(contest, 0), 0, MOST_DRAGONS)
        self.notes.show_prose(tourney.notes, tourney.id, partial(self._write_notes, tourney.id))
        self.mentions.show_key((TOURNEY, tourney.id))
        lines = sorted(standings.ransoms(campaign, tourney), key=lambda each: not each[0].owed)
        self._debts = {str(result.match) for result, _ in lines if result.owed}
        self.ransoms.show_with_one_selected(
            [
                NameRow(str(result.match), render(line), "", *_ICONS[bool(result.owed)])
                for result, line in lines
            ]
        )
        self._offer_to_pay()

    def _offer_to_pay(self) -> None:
        self.pay.setEnabled(self.ransoms.key in self._debts)

    def _pay(self) -> None:
        self._session.run(lambda c: jousting.pay(c, self._tourney_id, int(self.ransoms.key)))

    def _set_prize(self, contest: Contest, dragons: int) -> None:
        if tourney := self._session.campaign.get(TOURNEY, self._tourney_id):
            self._edit(tourney.id, contest, prizes=tourney.prizes | {contest: dragons})

    def _write_notes(self, tourney_id: str, notes: str) -> None:
        self._edit(tourney_id, "notes", notes=notes)

    def _edit(self, tourney_id: str, typing_in: str, **changes: object) -> None:
        self._session.run(lambda c: tourneys.edit(c, tourney_id, typing_in, **changes))


_ICONS = (("check", "good"), ("alert-outline", "warning"))
