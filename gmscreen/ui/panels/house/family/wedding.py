"""Choosing whom someone marries, from any house."""

from PySide6.QtWidgets import QCheckBox, QWidget

from gmscreen.campaign.families import charts, milestones
from gmscreen.campaign.houses import families, houses
from gmscreen.drawing.pages.prose import dotted
from gmscreen.model.records import FIGURE
from gmscreen.model.relative import Relative
from gmscreen.rules.fields import Choice
from gmscreen.text import msg, nmsg, render
from gmscreen.ui.look.theme import px
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.dialog import Sidebox
from gmscreen.ui.widgets.inputs import Chooser
from gmscreen.ui.widgets.layouts import column, form, row
from gmscreen.ui.widgets.plain import button, caption, label
from gmscreen.ui.widgets.shields import thumbnail

_SHIELD = 110


class Wedding(Sidebox):
    keeps_drafts = False

    def __init__(self, session: Session, person: Relative, parent: QWidget) -> None:
        super().__init__(msg("The marriage of {name}", name=person.name), parent)
        self._session, self._person = session, person
        campaign, kin = session.campaign, families.kinship(session.campaign)
        peopled = [h for h in houses.houses(campaign) if kin.of_house(h.id) or h.members]
        peopled.sort(key=lambda house: house.id == person.house)
        self.house = Chooser(msg("House"), (Choice(h.id, h.name) for h in peopled), 20)
        self.spouse = Chooser(msg("Spouse"), characters=20)
        self.arms = QCheckBox(caption(msg("The couple bear the impaled arms")))
        self.arms.setChecked(True)
        self.shield, self.doubts = label(), label(role="warning", wrap=True)
        self.shield.setFixedSize(px(_SHIELD), px(_SHIELD))
        self.marry = button(msg("Marry them"), self._marry, "primary", "ring")
        self.marry.setDefault(True)
        choices = column(form(self.house, self.spouse), self.arms, (self.doubts, 1))
        answers = row(1, self.marry, button(msg("Cancel"), self.reject))
        self.lay_out(column(row((choices, 1), self.shield, gap=12), answers), 540, 220)
        self.house.chosen.connect(self._offer)
        self.spouse.chosen.connect(self._show_the_match)
        self._offer()

    def _offer(self) -> None:
        """The living of the house, the likeliest match first."""
        campaign, self._offered = self._session.campaign, {}
        if house := houses.present(campaign, self.house.choice):
            family = families.family_of(campaign, house)
            everyone = (*family.people, *families.unplaced(campaign, family))
            living = (each for each in everyone if not each.is_dead and each.id != self._person.id)
            self._offered = {each.id: each for each in sorted(living, key=self._unlikeliness)}
        self.spouse.offer((Choice(k, self._told(each)) for k, each in self._offered.items()), "")
        self._show_the_match()

    def _unlikeliness(self, other: Relative) -> tuple[bool, int, bool, int]:
        doubts = list(milestones.impediments(self._session.campaign, self._person, other))
        gap = abs((other.born or 0) - (self._person.born or 0))
        return other.gender == self._person.gender, len(doubts), other.standing != "trueborn", gap

    def _told(self, person: Relative) -> str:
        age = charts.age_of(self._session.campaign, person)
        return dotted(person.name, "" if age is None else nmsg("{n} year", "{n} years", age))

    def _show_the_match(self) -> None:
        campaign, other = self._session.campaign, self._offered.get(self.spouse.choice)
        arms = milestones.impaled(campaign, self._person, other) if other else None
        doubts = milestones.impediments(campaign, self._person, other) if other else ()
        self.doubts.setText(" ".join(map(render, doubts)))
        self.marry.setEnabled(other is not None)
        self.arms.setVisible(arms is not None)
        self.shield.clear()
        if arms:
            ratio = self.devicePixelRatioF()
            picture = thumbnail(arms, campaign.all(FIGURE), round(px(_SHIELD) * ratio)).copy()
            picture.setDevicePixelRatio(ratio)
            self.shield.setPixmap(picture)

    def _marry(self) -> None:
        couple, with_arms = (self._person.id, self.spouse.choice), self.arms.isChecked()
        if self._session.run(lambda c: milestones.marry(c, *couple, with_arms=with_arms)):
            self.accept()
