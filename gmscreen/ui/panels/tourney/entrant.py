"""The row for one entrant of a contest: their alias, and what the GM can do with them."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gmscreen.campaign.characters.sheets import Subject
from gmscreen.campaign.tourneys import entrants, jousting, shooting
from gmscreen.model.records import CHARACTER
from gmscreen.model.tourney import Tourney
from gmscreen.rules.chronicle.tourney import prizes
from gmscreen.rules.chronicle.tourney.state import Contest
from gmscreen.rules.fields import Choice
from gmscreen.text import msg
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.inputs import Chooser, LineEdit
from gmscreen.ui.widgets.layouts import row
from gmscreen.ui.widgets.plain import button, describe
from gmscreen.ui.widgets.text import ShortLabel


class EntrantRow(QWidget):
    picked = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._match, self._side = session, 0, -1
        self._shown: tuple[Tourney, Contest] | None = None
        self.who = Chooser(msg("Entrant"), characters=16)
        self.facts = ShortLabel(role="muted")
        self.alias = LineEdit(msg("Mystery knight"), msg("Mystery knight's name"), 190)
        describe(self.alias, msg("Mystery knight"), msg("The players see this name, and no arms."))
        self.sheet = button(msg("Sheet"), self._show_sheet)
        self.save = button(msg("Save in the library"), self._keep)
        self.withdraw = button(msg("Withdraw"), self._withdraw)
        self.call = button(msg("Call to the lists"), self.call_to_the_lists)
        self.wins = button(msg("Name the winner"), self._name_the_winner)
        tools = self.sheet, self.save, self.withdraw, self.call, self.wins
        self.setLayout(row(self.who, (self.facts, 1), self.alias, *tools))
        self.who.chosen.connect(self.picked)
        self.alias.finished.connect(self._mask)

    def show_contest(self, tourney: Tourney, contest: Contest) -> None:
        campaign, self._shown = self._session.campaign, (tourney, contest)
        knights = entrants.knights(campaign, tourney, contest)
        self.who.offer(Choice(each.id, each.name) for each in knights)
        self.setVisible(bool(knights))
        if not knights:
            return
        entrant = tourney.entrant(key := self.who.choice)
        self.alias.show_text(entrant.alias)
        self.facts.show_text(prizes.standing(entrants.knight(campaign, entrant)))
        is_kept = entrants.person_behind(campaign, entrant) is not None
        self.sheet.setVisible(is_kept)
        self.save.setVisible(not is_kept)
        self.withdraw.setVisible(not tourney.has_begun(contest))
        joust = tourney.joust if contest == "joust" else None
        ready = jousting.ready(tourney) if joust else ()
        self._match = next((n for n in ready if key in jousting.riders_of(tourney, n)), 0)
        is_riding = bool(joust and joust.match == self._match)
        self._side = jousting.riders_of(tourney, self._match).index(key) if is_riding else -1
        self.call.setVisible(bool(self._match) and not is_riding)
        is_open = contest not in tourney.winners and len(knights) > 1
        self.wins.setVisible(is_riding if contest == "joust" else is_open)

    def call_to_the_lists(self) -> None:
        if self._match and self._side < 0:
            self._session.run(lambda c: jousting.call(c, self._ids[0], self._match))

    @property
    def _ids(self) -> tuple[str, str]:
        assert self._shown
        return self._shown[0].id, self.who.choice

    def _mask(self, alias: str) -> None:
        self._session.run(lambda c: entrants.mask(c, *self._ids, alias))

    def _show_sheet(self) -> None:
        assert self._shown
        self._session.show_sheet(
            Subject(CHARACTER, self._shown[0].entrant(self.who.choice).character)
        )

    def _keep(self) -> None:
        self._session.run(lambda c: entrants.keep(c, *self._ids))

    def _withdraw(self) -> None:
        assert self._shown
        (tourney, key), contest = self._ids, self._shown[1]
        self._session.run(lambda c: entrants.withdraw(c, tourney, contest, key))

    def _name_the_winner(self) -> None:
        assert self._shown
        (tourney, key), contest = self._ids, self._shown[1]
        if contest == "joust":
            self._session.run(lambda c: jousting.conclude(c, tourney, winner=self._side))
        else:
            self._session.run(lambda c: shooting.name_winner(c, tourney, contest, key))
