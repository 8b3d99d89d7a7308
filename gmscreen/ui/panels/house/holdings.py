"""The Holdings page: what a house has invested in, beside the picture of its lands."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from gmscreen.campaign.houses import accounts, houses
from gmscreen.campaign.stewardship import estates
from gmscreen.drawing.lands import domain_at, paint_lands
from gmscreen.model.house import House
from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.chronicle.houses import holdings, legality, points
from gmscreen.rules.chronicle.houses.catalogue import Catalogue
from gmscreen.rules.chronicle.houses.estate import Holding
from gmscreen.rules.chronicle.houses.holdings import Books
from gmscreen.text import listing, msg, nmsg, render, tr
from gmscreen.text.matching import one_line
from gmscreen.ui.look import icons, theme
from gmscreen.ui.look.painting import draw_text
from gmscreen.ui.look.theme import px
from gmscreen.ui.panels.house.page import HousePart
from gmscreen.ui.panels.house.picker import HoldingPicker
from gmscreen.ui.panels.house.totals import Totals
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.findings import show_findings
from gmscreen.ui.widgets.layouts import Flow, boxed, column, row
from gmscreen.ui.widgets.plain import button, caption, icon_button, label, tooltip
from gmscreen.ui.widgets.rows import RowsModel, RowsView, padded

_NAME, _PRICE, _STATE = range(3)


class _Row(NamedTuple):
    key: str
    holding: Holding
    cells: tuple[str, str, str]
    is_a_domain: bool
    is_at_fault: bool


class _Model(RowsModel[_Row]):
    def text(self, row: _Row, column: int) -> str:
        return row.cells[column]

    def editable_text(self, row: _Row, column: int) -> str | None:
        if column == _STATE and row.holding.months:
            return str(row.holding.months)
        return row.holding.name if column == _NAME else None

    def paint(self, painter: QPainter, cell: QRect, row: _Row, column: int) -> None:
        area, ink = padded(cell), "muted" if column else "text"
        if column == _NAME and row.holding.domain:
            area.setLeft(area.left() + px(18))
        if column == _STATE and (row.is_at_fault or row.holding.months):
            icon, ink = ("alert", "warning") if row.is_at_fault else ("timer-sand", "accent")
            area.setLeft(icons.draw(painter, icon, ink, area.left(), area, 14) + px(3))
        font = theme.font(bold=row.is_a_domain and column == _NAME)
        draw_text(painter, area, row.cells[column], ink, font)


class _Lands(QWidget):
    # The id of a domain that was clicked.
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[House, Catalogue] | None = None
        self._chosen = 0
        self.setAccessibleName(tr("Picture of the lands"))

    def show_lands(self, house: House, catalogue: Catalogue, chosen: int) -> None:
        self._shown, self._chosen = (house, catalogue), chosen
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown:
            with QPainter(self) as painter:
                paint_lands(painter, QRectF(self.rect()), *self._shown, self._chosen)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._shown and (key := domain_at(event.position(), QRectF(self.rect()), *self._shown)):
            self.picked.emit(key)


class HoldingsPage(HousePart):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.totals, self.lands = Totals(), _Lands()
        model = _Model((msg("Holding"), msg("Invested"), msg("Effect")))
        self.table = RowsView(model, msg("Holdings"), (205, 100, 0), 25)
        self.table.setSelectionMode(self.table.SelectionMode.SingleSelection)
        self.table.empty_text = msg(
            "Nothing is invested yet. Add a domain, and then what stands on it."
        )
        self.add = button(msg("Add"), self._add, "primary", "plus")
        self.picker = HoldingPicker(session, self.add, as_a_project=False)
        self.furnish = button(
            msg("Invest by chance"), partial(self.run, estates.furnish), icon="dice-multiple"
        )
        self.tools = (
            icon_button("pencil", msg("Name it"), self._rename),
            icon_button("map-marker-down", msg("Move it to the domain chosen above"), self._move),
            button(msg("Give it up"), partial(self._remove, is_destroyed=False)),
            button(msg("It is destroyed"), partial(self._remove, is_destroyed=True)),
        )
        self.tools[2].setToolTip(tooltip(msg("Its points are free again.")))
        self.tools[3].setToolTip(tooltip(msg("Its points come off the total.")))
        self.waters = {key: QCheckBox(caption(name)) for key, name in tables.waters().items()}
        self.warnings = label(role="warning", wrap=True)
        catalogue = button(msg("Catalogue…"), session.actions["holdings_catalogue"].trigger)
        left = column(
            self.picker, (self.table, 1), row(*self.tools, 1, self.furnish, catalogue, gap=4)
        )
        waters = Flow(label(msg("By the seat"), "muted"), *self.waters.values(), gap=8)
        right = column((self.lands, 1), boxed(waters), self.warnings)
        self.setLayout(column(self.totals, (row((left, 58), (right, 42), gap=14), 1), gap=8))
        self.table.picked.connect(self._pick)
        self.lands.picked.connect(self._pick_domain)
        self.picker.domain.chosen.connect(self.refresh)
        model.edited.connect(self._edit)
        for box in self.waters.values():
            box.clicked.connect(self._set_waters)

    def show_house(self, house: House) -> None:
        books = accounts.books_of(self.campaign, house)
        faults = estates.faults(self.campaign, house, books)
        self.totals.show_house(house, books)
        self.picker.show_house(house)
        self.table.show_rows(list(_rows(house, books)))
        self.lands.show_lands(house, books.catalogue, int(self.picker.domain.choice))
        for key, box in self.waters.items():
            box.setChecked(key in house.waters)
        show_findings(self.warnings, [fault.text for fault in faults])
        selected, chosen = self._selected, int(self.picker.domain.choice)
        for tool in self.tools:
            tool.setEnabled(selected is not None)
        kind = books.catalogue.get(selected.kind) if selected else None
        can_move = selected and kind and kind.stands_in_a_domain and selected.domain != chosen
        self.tools[1].setEnabled(bool(can_move))

    @property
    def _selected(self) -> Holding | None:
        keys = self.table.selected_keys()
        return next((row.holding for row in self.table.rows_model.rows if row.key in keys), None)

    def _add(self) -> None:
        holding = self.picker.holding
        if self.run(estates.add, holding):
            self.table.select([str(holding.id)])
            self._pick()

    def _pick(self) -> None:
        """A domain that is selected is where the next holding goes."""
        if any(
            row.is_a_domain and row.holding is self._selected for row in self.table.rows_model.rows
        ):
            self.picker.domain.show_choice(self.table.selected_keys()[0])
        self.refresh()

    def _pick_domain(self, domain: int) -> None:
        self.picker.domain.show_choice(str(domain))
        self.refresh()

    def _rename(self) -> None:
        self.table.edit(self.table.currentIndex().siblingAtColumn(_NAME))

    def _edit(self, key: str, column: int, text: str) -> None:
        changes = {"name": one_line(text)} if column == _NAME else {"months": text.strip()}
        self.run(estates.edit, int(key), **changes)

    def _move(self) -> None:
        if holding := self._selected:
            self.run(estates.edit, holding.id, domain=int(self.picker.domain.choice))

    def _remove(self, *, is_destroyed: bool) -> None:
        if holding := self._selected:
            self.run(estates.remove, holding.id, is_destroyed=is_destroyed)

    def _set_waters(self) -> None:
        ticked = tuple(key for key, box in self.waters.items() if box.isChecked())
        self.run(lambda campaign, key: houses.edit(campaign, key, waters=ticked))


def _rows(house: House, books: Books) -> Iterator[_Row]:
    """Each domain with what stands on it, and then the rest."""
    catalogue = books.catalogue
    domains = [each.id for each in holdings.of_group(house, catalogue, "terrain")]

    def order(holding: Holding) -> tuple[int, bool, int]:
        home = holding.id if holding.id in domains else holding.domain
        return (
            domains.index(home) if home in domains else len(domains),
            home != holding.id,
            holding.id,
        )

    for holding in sorted(house.holdings, key=order):
        price = holdings.price(house, holding, books)
        prices = listing(
            *(msg("{name} {n}", name=points.name_of(k), n=n) for k, n in price.items())
        )
        broken = [rule for _, rule in legality.broken_by(house, holding, catalogue)]
        state = broken[0] if broken else holdings.effect(holding, catalogue)
        if holding.months and not broken:
            state = nmsg("{n} month to go", "{n} months to go", holding.months)
        is_a_domain = holding.id in domains
        name = holdings.name(holding, catalogue)
        if is_a_domain and not holding.name:
            name = holdings.domain_name(house, holding, catalogue)
        cells = render(name), render(prices), render(state)
        yield _Row(str(holding.id), holding, cells, is_a_domain, bool(broken))
