"""The page on which a battle's sides are made up."""

from PySide6.QtWidgets import QGridLayout

from gmscreen.campaign.battles import battles
from gmscreen.campaign.houses import houses
from gmscreen.model.war_map import WarMap
from gmscreen.readers.unit_lists import read_unit_list
from gmscreen.rules.chronicle.army.generator import drilled
from gmscreen.rules.chronicle.battle import steps
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.state import Battle
from gmscreen.rules.fields import Choice
from gmscreen.text import Text, UserError, msg, pmsg, render
from gmscreen.ui.look.theme import px
from gmscreen.ui.panels.battle.page import BattlePage
from gmscreen.ui.panels.battle.side_card import SideCard
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.findings import show_findings
from gmscreen.ui.widgets.inputs import Chooser, focus
from gmscreen.ui.widgets.layouts import boxed, clear, column, row, scrolling
from gmscreen.ui.widgets.plain import button, label
from gmscreen.ui.widgets.text import TextBox

_EXAMPLE = msg(
    "One unit a line, or a table copied from a spreadsheet:\n\n"
    "Ford Guard: trained infantry + archers\n2x green peasant levies"
)


class ArmiesPage(BattlePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.house = Chooser(msg("Add a house as a side…"), characters=24)
        self.paste = button(msg("Paste a unit list"), self._unfold, icon="content-paste")
        self.paste.setCheckable(True)
        self.text = TextBox(msg("Unit list"), _EXAMPLE)
        self.text.setFixedHeight(px(96))
        self.joins = Chooser(msg("Side"), characters=16)
        self.add = button(msg("Add the units"), self._add_host, "primary")
        self._pasting = boxed(row((self.text, 1), column(self.joins, self.add, 1)))
        self._pasting.hide()
        self.cards: dict[str, SideCard] = {}
        self._grid = QGridLayout()
        self.hint = label(
            msg("A battle needs two sides: add houses, or paste a host's units."), "muted"
        )
        self.faults = label(role="warning", wrap=True)
        top = row(self.house, self.paste, self.hint, 1)
        self.setLayout(column(top, self._pasting, (scrolling(boxed(self._grid)), 1), self.faults))
        self.setFocusProxy(self.paste)
        self.house.chosen.connect(self._add_house)

    def keep(self) -> bool | None:
        return self.paste.isChecked() or None

    def restore(self, kept: bool) -> None:
        self.paste.setChecked(True)
        self._pasting.show()

    def show_battle(self, fray: Fray, war_map: WarMap) -> None:
        self.fray = fray
        taken = {key for side in fray.sides.values() for key in side.houses}
        free = (Choice(h.id, h.name) for h in houses.houses(self.campaign) if h.id not in taken)
        self.house.offer((Choice("", msg("Add a house as a side…")), *free), "")
        sides = (Choice(side.id, side.name) for side in fray.sides.values())
        self.joins.offer((Choice("", msg("As a new side")), *sides))
        if list(self.cards) != list(fray.sides):
            clear(self._grid)
            self.cards = {side: SideCard(self.session, side) for side in fray.sides}
            for place, card in enumerate(self.cards.values()):
                card.setMinimumHeight(px(330))
                self._grid.addWidget(card, *divmod(place, 2))
            for place in range(2):
                self._grid.setColumnStretch(place, 1)
        for card in self.cards.values():
            card.show_battle(fray, war_map)
        self.hint.setVisible(len(fray.sides) < 2)
        show_findings(self.faults, steps.faults(fray))

    def _unfold(self) -> None:
        self._pasting.setVisible(self.paste.isChecked())
        if self.paste.isChecked():
            focus(self.text)

    def _add_house(self, key: str) -> None:
        def with_it(battle: Battle) -> Battle:
            battle = battles.with_house(self.campaign, battle, key)
            return battle.evolve(land=battle.land or key) if battle.sides[-1].defends else battle

        if key:
            self.change(with_it)

    def _add_host(self) -> None:
        findings: list[Text] = []

        def with_them(battle: Battle) -> Battle:
            listing = read_unit_list(self.text.toPlainText())
            if not listing.units:
                raise UserError(msg("No unit could be read. Write one a line, with its type."))
            findings.extend(f.text for f in listing.findings(self.campaign.settings.unit_costs))
            name = listing.title or render(pmsg("battle", "Host"))
            return battles.with_host(
                battle, name, list(map(drilled, listing.units)), self.joins.choice
            )

        if self.change(with_them):
            self.text.clear()
            self.paste.click()
            if findings:
                self.session.say("  ·  ".join(map(render, findings[:4])), "warning")
