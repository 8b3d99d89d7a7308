"""The controls that enter people in a contest."""

from PySide6.QtWidgets import QWidget

from gmscreen.campaign.houses import houses
from gmscreen.campaign.tourneys import entrants
from gmscreen.model.records import HOUSE
from gmscreen.model.tourney import Tourney
from gmscreen.rules.chronicle.tourney.state import MOST_ENTRANTS, Contest
from gmscreen.rules.fields import Choice
from gmscreen.rules.sheets import TIERS
from gmscreen.text import msg, pmsg, render
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.inputs import Chooser, LineEdit, NumberBox
from gmscreen.ui.widgets.layouts import column, row
from gmscreen.ui.widgets.plain import button, label


class Entries(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._tourney_id = session, ""
        self._contest: Contest = "joust"
        self.character = Chooser(msg("From the library…"), characters=16)
        self.house = Chooser(msg("A house's members…"), characters=16)
        self.party = button(msg("The party"), self._enter_party, icon="shield-account")
        self.jousters = button(msg("Those of the joust"), self._enter_jousters)
        self.count = NumberBox(msg("How many"), 1, MOST_ENTRANTS, 1)
        self.tier = Chooser(msg("Tier"))
        self.tier.offer((Choice(tier.id, tier.label) for tier in TIERS), entrants.USUAL_TIER)
        self.name = LineEdit(msg("Name"), msg("A name, or leave it to chance"))
        self.make_up = button(msg("Make up"), self._make_up, icon="dice-multiple")
        self.entered = label(role="muted")
        known = row(
            label(pmsg("tourney", "Enter"), "heading"),
            (self.character, 1),
            (self.house, 1),
            self.party,
            self.jousters,
        )
        strangers = row(self.count, self.tier, (self.name, 1), self.make_up, self.entered)
        self.setLayout(column(known, strangers))
        self.character.chosen.connect(self._enter_character)
        self.house.chosen.connect(self._enter_house)
        self.name.returnPressed.connect(self._make_up)

    def show_contest(self, tourney: Tourney, contest: Contest) -> None:
        campaign, self._tourney_id, self._contest = self._session.campaign, tourney.id, contest
        here = {each.character for each in tourney.entered(contest) if each.in_person}
        people = (Choice(*each) for each in entrants.candidates(campaign) if each[0] not in here)
        self.character.offer((Choice("", msg("From the library…")), *people), "")
        peopled = [Choice(each.id, each.name) for each in houses.houses(campaign) if each.members]
        self.house.offer((Choice("", msg("A house's members…")), *peopled), "")
        self.house.setVisible(bool(peopled))
        self.jousters.setVisible(contest != "joust" and bool(tourney.entered("joust")))
        count = msg(
            "{n} entered, of {limit} at most", n=len(tourney.entered(contest)), limit=MOST_ENTRANTS
        )
        self.entered.setText(render(count))

    def _enter_character(self, key: str) -> None:
        if key:
            self._session.run(lambda c: entrants.enter(c, self._tourney_id, self._contest, [key]))

    def _enter_house(self, key: str) -> None:
        if house := self._session.campaign.get(HOUSE, key):
            self._session.run(
                lambda c: entrants.enter(
                    c, self._tourney_id, self._contest, entrants.of_house(c, house)
                )
            )

    def _enter_party(self) -> None:
        self._session.run(
            lambda c: entrants.enter(c, self._tourney_id, self._contest, entrants.of_party(c))
        )

    def _enter_jousters(self) -> None:
        self._session.run(lambda c: entrants.enter_jousters(c, self._tourney_id, self._contest))

    def _make_up(self) -> None:
        self.count.interpretText()
        wanted = self.count.value(), self.tier.choice, self.name.text().strip()
        if self._session.run(
            lambda c: entrants.make_up(c, self._tourney_id, self._contest, *wanted)
        ):
            self.name.clear()
            self.count.mark_as_used()
