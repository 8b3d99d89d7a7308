"""Rolling what a battle did to the open house and its enemy."""

from PySide6.QtWidgets import QCheckBox, QWidget

from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.houses import accounts, armies, houses
from gmscreen.campaign.stewardship import spoils
from gmscreen.rules.chronicle.army.profile import name_of_unit
from gmscreen.rules.chronicle.houses.war import Spoils
from gmscreen.rules.fields import Choice
from gmscreen.text import msg, pmsg
from gmscreen.ui.panels.house.picker import domain_choices
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.dialog import Sidebox
from gmscreen.ui.widgets.inputs import Chooser, NumberBox
from gmscreen.ui.widgets.layouts import Masonry, boxed, clear, column, form, row, scrolling
from gmscreen.ui.widgets.plain import button, caption, label
from gmscreen.ui.widgets.text import ShortLabel


class AfterBattle(Sidebox):
    keeps_drafts = False

    def __init__(self, session: Session, house_id: str, parent: QWidget) -> None:
        super().__init__(msg("After the battle"), parent)
        self._session, self._campaign = session, session.campaign
        sides = (
            Choice("", msg("No house")),
            *(Choice(h.id, h.name) for h in houses.houses(self._campaign)),
        )
        self.victor, self.loser = (
            Chooser(pmsg("battle", "Victor"), sides, 16),
            Chooser(msg("Loser"), sides, 16),
        )
        self.victor.show_choice(house_id)
        self.domain = Chooser(msg("Domain taken"), characters=16)
        self.is_kept = QCheckBox(caption(msg("The victor keeps it")))
        self.stands = QCheckBox(caption(msg("Its stronghold still stands")))
        self.lost: dict[str, NumberBox] = {}
        self._units = Masonry(230, gap=4)
        self.go = button(msg("Roll"), self._go, "primary", "dice-multiple")
        for box in (self.is_kept, self.stands):
            box.setChecked(True)
        for chooser in (self.victor, self.loser):
            chooser.chosen.connect(self._show_sides)
        self.domain.chosen.connect(self._enable)
        self._show_sides()
        layout = column(
            form(self.victor, self.loser, self.domain),
            row(self.is_kept, self.stands, 1),
            label(msg("Units destroyed"), "heading"),
            (scrolling(boxed(self._units)), 1),
            row(1, button(msg("Close"), self.reject), self.go),
        )
        self.lay_out(layout, 540, 420)

    def _show_sides(self) -> None:
        loser = houses.present(self._campaign, self.loser.choice)
        domains = domain_choices(loser, accounts.catalogue_of(self._campaign)) if loser else []
        self.domain.offer((Choice("0", msg("No domain")), *domains))
        clear(self._units)
        self.lost = {}
        for key in dict.fromkeys((self.victor.choice, self.loser.choice)):
            for unit in armies.units_of(self._campaign, key):
                name = msg(
                    "{name} ({detail})",
                    name=name_of_unit(unit),
                    detail=houses.required(self._campaign, key).name,
                )
                self.lost[unit.id] = NumberBox(name, 0, unit.count)
                self._units.addWidget(boxed(row(self.lost[unit.id], (ShortLabel(name), 1))))
        self._enable()

    def _enable(self) -> None:
        for box in (self.is_kept, self.stands):
            box.setEnabled(self.domain.choice != "0")
        self.go.setEnabled(self.victor.choice != self.loser.choice)

    def _go(self) -> None:
        taken = Spoils(int(self.domain.choice), self.is_kept.isChecked(), self.stands.isChecked())
        facts = (
            self.loser.choice,
            self.victor.choice,
            taken,
            {k: b.value() for k, b in self.lost.items()},
        )
        self._session.roll(lambda c, dice: spoils.after_battle(c, dice, *facts), self._close)

    def _close(self, done: Done) -> None:
        self.accept()
