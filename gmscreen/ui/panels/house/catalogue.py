"""The editor of the catalogue of holdings."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.houses import accounts
from gmscreen.campaign.stewardship import estates
from gmscreen.model.records import new_id
from gmscreen.rules.chronicle.houses.catalogue import GROUPS, HoldingType
from gmscreen.rules.chronicle.houses.estate import Amendment
from gmscreen.rules.fields import Choice
from gmscreen.text import msg, render, tr
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.dialog import Sidebox
from gmscreen.ui.widgets.inputs import Chooser
from gmscreen.ui.widgets.layouts import column, row
from gmscreen.ui.widgets.plain import button, label
from gmscreen.ui.widgets.rows import RowsModel, RowsView

# The field of an `Amendment` that each column edits.
_FIELDS = ("name", "", "cost", "months", "", "fortune")


class _Row(NamedTuple):
    key: str
    kind: HoldingType


class _Model(RowsModel[_Row]):
    def text(self, row: _Row, column: int) -> str:
        kind = row.kind
        dice = f"+{kind.dice}d6" if kind.dice else ""
        cells = (
            kind.name,
            GROUPS[kind.group],
            str(kind.cost),
            str(kind.months),
            dice,
            str(kind.fortune),
        )
        return render(cells[column])

    def editable_text(self, row: _Row, column: int) -> str | None:
        return self.text(row, column) if _FIELDS[column] else None


class HoldingsCatalogue(Sidebox):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(msg("Catalogue of holdings"), parent)
        self._session = session
        headers = msg("Name"), msg("Type"), msg("Cost"), msg("Months"), msg("Dice"), msg("Fortune")
        self.table = RowsView(
            _Model(headers), msg("Catalogue of holdings"), (0, 160, 60, 60, 60, 80), 25
        )
        self.table.setSelectionMode(self.table.SelectionMode.SingleSelection)
        self.group = Chooser(msg("Type"), (Choice(*each) for each in GROUPS.items()))
        self.add = button(msg("Add"), self._add, icon="plus")
        self.restore = button(msg("Restore or remove"), self._restore)
        advice = label(
            msg("Double-click a cell, or press F2. Prices change for every house."), "muted"
        )
        buttons = row(self.group, self.add, self.restore, 1, button(msg("Close"), self.accept))
        session.updated.connect(self._refresh)
        self.table.picked.connect(self._refresh)
        self.table.rows_model.edited.connect(self._edit)
        self._refresh()
        self.lay_out(column(advice, (self.table, 1), buttons), 660, 560)

    def _refresh(self) -> None:
        campaign = self._session.campaign
        kinds = accounts.catalogue_of(campaign).values()
        self.table.show_rows([_Row(k.id, k) for group in GROUPS for k in kinds if k.group == group])
        self.restore.setEnabled(
            any(k in campaign.settings.holdings for k in self.table.selected_keys())
        )

    def _add(self) -> None:
        key, new = new_id(), {"group": self.group.choice, "name": tr("New holding"), "cost": 5}
        if self._session.run(lambda c: estates.amend(c, key, Amendment.model_validate(new))):
            self.table.select([key])
            self.table.scrollTo(self.table.currentIndex())
            self._refresh()

    def _edit(self, key: str, column: int, text: str) -> None:
        def amend(campaign: Campaign) -> Done:
            old = accounts.catalogue_of(campaign)[key].amendment
            return estates.amend(campaign, key, old.checked_copy(**{_FIELDS[column]: text.strip()}))

        if key in accounts.catalogue_of(self._session.campaign):
            self._session.run(amend)

    def _restore(self) -> None:
        for key in self.table.selected_keys():
            self._session.run(partial(estates.amend, key=key, row=None))
