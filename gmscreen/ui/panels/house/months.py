"""The Months page: the fortune, the action and the banner houses, beside the chronicle."""

from PySide6.QtWidgets import QWidget

from gmscreen.campaign.houses import accounts, houses
from gmscreen.campaign.stewardship import banner_houses
from gmscreen.model.house import House
from gmscreen.model.relation import DISPOSITIONS
from gmscreen.rules.fields import Choice
from gmscreen.text import labelled, msg
from gmscreen.ui.panels.house.acting import ActionCard
from gmscreen.ui.panels.house.chronicle import Chronicle
from gmscreen.ui.panels.house.fortune import FortuneCard
from gmscreen.ui.panels.house.page import HousePart
from gmscreen.ui.panels.house.totals import Totals
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.inputs import Chooser
from gmscreen.ui.widgets.layouts import boxed, column, row, scrolling
from gmscreen.ui.widgets.plain import button, describe, label
from gmscreen.ui.widgets.text import ShortLabel


class _Banner(QWidget):
    """A banner house, and how it regards its liege."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._id = session, ""
        self.name = ShortLabel()
        self.loyalty = Chooser(
            msg("Disposition"), (Choice(str(n), t) for n, t in DISPOSITIONS.items())
        )
        self.setLayout(row((self.name, 1), self.loyalty))
        self.loyalty.chosen.connect(self._choose)

    def show_banner(self, banner: House) -> None:
        self._id = banner.id
        self.name.show_text(banner.name)
        describe(
            self.loyalty,
            labelled(msg("Disposition"), banner.name),
            msg("At the worst, the banner house is lost."),
        )
        self.loyalty.show_choice(str(banner_houses.loyalty(self._session.campaign, banner)))

    def _choose(self, rating: str) -> None:
        self._session.run(lambda c: banner_houses.set_loyalty(c, self._id, int(rating)))


class MonthsPage(HousePart):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.totals, self.chronicle = Totals(), Chronicle(session)
        self.fortune, self.action = FortuneCard(session), ActionCard(session)
        self.banners: list[_Banner] = []
        self._banners = column(label(msg("Banner houses"), "heading"), gap=2)
        self._banners_card = boxed(self._banners, "card", 8)
        cards = (boxed(column(each), "card", 8) for each in (self.fortune, self.action))
        entries = session.actions
        self.gift = button(msg("Glory and coin…"), entries["invest"].trigger, icon="hand-coin")
        if not entries["invest"].isVisible():
            self.gift.hide()
        self.year = button(
            msg("A year for the NPC houses…"), entries["npc_year"].trigger, icon="calendar-sync"
        )
        tools = row(self.gift, 1, self.year, gap=4)
        left = column((scrolling(boxed(column(*cards, self._banners_card, 1))), 1), tools)
        self.setLayout(
            column(self.totals, (row((left, 56), (self.chronicle, 44), gap=14), 1), gap=8)
        )

    def show_house(self, house: House) -> None:
        self.totals.show_house(house, accounts.books_of(self.campaign, house))
        for part in (self.fortune, self.action, self.chronicle):
            part.show_house(house)
        sworn = houses.banners_of(self.campaign, house)
        while len(self.banners) < len(sworn):
            self.banners.append(_Banner(self.session))
            self._banners.addWidget(self.banners[-1])
        for place, line in enumerate(self.banners):
            line.setVisible(place < len(sworn))
            if place < len(sworn):
                line.show_banner(sworn[place])
        self._banners_card.setVisible(bool(sworn))
