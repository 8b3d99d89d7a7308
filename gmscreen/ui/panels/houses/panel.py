"""The panel that lists the houses, each under its liege, and makes new ones."""

from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter

from gmscreen.campaign.core import recycle_bin
from gmscreen.campaign.houses import houses
from gmscreen.heraldry.arms import Arms
from gmscreen.model.house import House, lineage
from gmscreen.model.records import HOUSE, SHIELD
from gmscreen.rules.chronicle.army.tables import realms
from gmscreen.text import msg, render
from gmscreen.ui.look import icons, theme
from gmscreen.ui.look.painting import draw_text
from gmscreen.ui.look.theme import px
from gmscreen.ui.panels.houses.region import Region
from gmscreen.ui.state.open_house import OpenHouse
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.badges import Badges
from gmscreen.ui.widgets.layouts import column, row
from gmscreen.ui.widgets.names_list import NamesModel
from gmscreen.ui.widgets.panel import Panel
from gmscreen.ui.widgets.plain import action_button, button, describe
from gmscreen.ui.widgets.rows import RowsView, padded

_ROW_HEIGHT, _SHIELD, _INDENT, _DEEPEST = 44, 36, 16, 4


class HouseRow(NamedTuple):
    key: str
    name: str
    realm: str
    depth: int
    arms: Arms | None


class HousesPanel(Panel):
    follows = (HOUSE, SHIELD)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        actions = session.actions
        self._open_house, self._badges = OpenHouse.of(session), Badges.of(session)
        self.list = RowsView(NamesModel(self._paint_row), msg("Houses"), (0,), _ROW_HEIGHT)
        self.list.setSelectionMode(self.list.SelectionMode.SingleSelection)
        self.list.empty_text = msg("Houses appear here, each under its liege.")
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        names = ("generate_banner", "print_house_pack", "discard_house")
        self.list.addActions([actions[name] for name in names])
        self.new = button(msg("New house"), actions["new_house"].trigger, icon="plus")
        self.generate = button(
            msg("Generate a house"), actions["generate_house"].trigger, icon="dice-multiple"
        )
        describe(
            self.generate, msg("Generate a house"), msg("History, holdings, family, arms and army")
        )
        self.banner = button(
            msg("Generate a banner house"),
            actions["generate_banner"].trigger,
            icon="flag-variant-outline",
        )
        self.region = button(
            msg("Generate a region…"), actions["generate_region"].trigger, icon="map-outline"
        )
        self.bin = action_button(actions["discard_house"], "delete-outline")
        top = row((self.new, 1), self.bin, gap=4)
        self.lay_out(column(top, (self.list, 1), self.generate, self.banner, self.region, gap=4))
        self.setFocusProxy(self.list)
        self._badges.changed.connect(self.list.redraw)
        self.list.picked.connect(self._pick)
        self.list.clicked.connect(self._pick)  # other arms may have been opened since
        self._open_house.changed.connect(self.invalidate)

    def refresh(self) -> None:
        house = self._open_house.house
        rows = [self._row(*each) for each in lineage(houses.houses(self.campaign))]
        self.list.show_rows(rows, [house.id] if house else [])
        for control in (self.banner, self.bin):
            control.setEnabled(house is not None)

    def generate_region(self) -> None:
        Region(self.session, self).show()

    def discard(self) -> None:
        if house := self._open_house.house:
            self.session.run(lambda c: recycle_bin.discard(c, [(HOUSE, house.id)]))

    def _row(self, house: House, depth: int) -> HouseRow:
        realm = render(realms()[house.realm].name) if house.realm in realms() else ""
        shield = houses.shield_of(self.campaign, house)
        return HouseRow(house.id, house.name, realm, depth, shield.arms if shield else None)

    def _paint_row(self, painter: QPainter, cell: QRect, row: HouseRow) -> None:
        area = padded(cell)
        if row.depth:
            left = area.left() + px(_INDENT) * (min(row.depth, _DEEPEST) - 1)
            area.setLeft(icons.draw(painter, "subdirectory-arrow-right", "muted", left, area))
        if row.arms:
            self._badges.draw_arms(painter, row.arms, area, px(_SHIELD))
        else:
            left = icons.draw(painter, "shield-outline", "border", area.left(), area, _SHIELD)
            area.setLeft(left + px(3))
        lift = px(16) if row.realm else 0
        draw_text(painter, area.adjusted(0, 0, 0, -lift), row.name, font=theme.font(bold=True))
        draw_text(painter, area.adjusted(0, lift, 0, 0), row.realm, "muted", theme.font(12))

    def _pick(self) -> None:
        if keys := self.list.selected_keys():
            self._open_house.open(keys[0])
