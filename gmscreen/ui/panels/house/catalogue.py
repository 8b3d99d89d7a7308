"""The editor of the catalogue of holdings."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.houses import accounts
from gmscreen.campaign.stewardship import estates
from gmscreen.model.records import new_id
from gmscreen.rules.chronicle.army.tables import realms
from gmscreen.rules.chronicle.houses.catalogue import GROUPS, HoldingType
from gmscreen.rules.chronicle.houses.settings import Amendment
from gmscreen.rules.fields import Choice
from gmscreen.text import Text, listing, msg, render, tr
from gmscreen.ui.look.theme import px
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.dialog import Sidebox
from gmscreen.ui.widgets.inputs import Chooser
from gmscreen.ui.widgets.layouts import column, row
from gmscreen.ui.widgets.plain import button, caption, label
from gmscreen.ui.widgets.rows import RowsModel, RowsView
from gmscreen.ui.widgets.text import ShortLabel

# The field of an `Amendment` that each column edits, with its heading.
_COLUMNS: dict[str, Text] = {
    "name": msg("Name"),
    "": msg("Type"),
    "cost": msg("Cost"),
    "months": msg("Months"),
    "dice": "+d6",
    "fortune": msg("Fortune"),
    "defence": msg("Defence"),
    "units": msg("Units"),
    "influence": msg("Least Influence"),
}
_FIELDS, _WIDTHS = tuple(_COLUMNS), (0, 160, 55, 55, 45, 75, 70, 75, 125)
_OF_STRONGHOLDS = ("defence", "units")


class _Row(NamedTuple):
    key: str
    kind: HoldingType


class _Model(RowsModel[_Row]):
    def text(self, row: _Row, column: int) -> str:
        field = _FIELDS[column]
        if not field:
            return render(GROUPS[row.kind.group])
        value = getattr(row.kind, field)
        return render(value) if field == "name" else str(value) if value or field == "cost" else ""

    def editable_text(self, row: _Row, column: int) -> str | None:
        field = _FIELDS[column]
        is_open = field and (field not in _OF_STRONGHOLDS or row.kind.group == "stronghold")
        return self.text(row, column) if is_open else None


class _Ticks(QWidget):
    """A set of choices in words, and a menu that ticks them. With none, it says `empty`."""

    changed = Signal(tuple)

    def __init__(self, name: Text, empty: Text) -> None:
        super().__init__()
        self._empty = empty
        self.opener, self.summary = button(name, None), ShortLabel(role="muted")
        self.menu = QMenu(self.opener)
        self.opener.setMenu(self.menu)
        self.opener.setMinimumWidth(px(190))
        self.setLayout(row(self.opener, (self.summary, 1)))
        self._choices: list[Choice] = []
        self.menu.triggered.connect(self._announce)

    def show_ticks(self, choices: list[Choice], ticked: Sequence[str]) -> None:
        if choices != self._choices:
            self._choices = choices
            self.menu.clear()
            for choice in choices:
                self.menu.addAction(caption(choice.label)).setCheckable(True)
        for choice, action in zip(choices, self.menu.actions(), strict=True):
            action.setChecked(choice.id in ticked)
        names = [each.label for each in choices if each.id in ticked]
        self.summary.show_text(listing(*names) if names else self._empty)

    def _announce(self) -> None:
        pairs = zip(self._choices, self.menu.actions(), strict=True)
        self.changed.emit(tuple(choice.id for choice, action in pairs if action.isChecked()))


class HoldingsCatalogue(Sidebox):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(msg("Catalogue of holdings"), parent)
        self._session = session
        self.realms = _Ticks(msg("Found only in"), msg("Any realm"))
        self.needs = _Ticks(msg("Needs one of"), msg("No requirement"))
        self.table = RowsView(
            _Model(tuple(_COLUMNS.values())), msg("Catalogue of holdings"), _WIDTHS, 25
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
        self.realms.changed.connect(partial(self._tick, "realms"))
        self.needs.changed.connect(partial(self._tick, "needs"))
        self._refresh()
        self.lay_out(column(advice, (self.table, 1), self.realms, self.needs, buttons), 880, 600)

    def _refresh(self) -> None:
        campaign = self._session.campaign
        kinds = accounts.catalogue_of(campaign).values()
        self.table.show_rows([_Row(k.id, k) for group in GROUPS for k in kinds if k.group == group])
        self.restore.setEnabled(
            any(k in campaign.settings.holdings for k in self.table.selected_keys())
        )
        chosen = next((k for k in kinds if k.id in self.table.selected_keys()), None)
        places = [Choice(key, realm.name) for key, realm in realms().items()]
        self.realms.show_ticks(places, chosen.realms if chosen else ())
        self.realms.setEnabled(chosen is not None)
        sites = [
            Choice(k.id, k.name) for k in kinds if k.group in ("terrain", "stronghold", "feature")
        ]
        self.needs.show_ticks(sites, chosen.needs if chosen else ())
        self.needs.setEnabled(chosen is not None and chosen.group == "wealth")

    def _add(self) -> None:
        key, new = new_id(), {"group": self.group.choice, "name": tr("New holding"), "cost": 5}
        if self._session.run(lambda c: estates.amend(c, key, Amendment.model_validate(new))):
            self.table.select([key])
            self.table.scrollTo(self.table.currentIndex())
            self._refresh()

    def _edit(self, key: str, column: int, text: str) -> None:
        field = _FIELDS[column]
        self._amend(key, field, text.strip() or ("" if field == "name" else 0))

    def _tick(self, field: str, ticked: tuple[str, ...]) -> None:
        for key in self.table.selected_keys():
            self._amend(key, field, ticked)

    def _amend(self, key: str, field: str, value: object) -> None:
        def amend(campaign: Campaign) -> Done:
            old = accounts.catalogue_of(campaign)[key].amendment
            return estates.amend(campaign, key, old.checked_copy(**{field: value}))

        if key in accounts.catalogue_of(self._session.campaign):
            self._session.run(amend)

    def _restore(self) -> None:
        for key in self.table.selected_keys():
            self._session.run(partial(estates.amend, key=key, row=None))
