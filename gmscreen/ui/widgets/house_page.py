"""The base of a panel about the open house."""

from typing import Any

from PySide6.QtWidgets import QLayout

from gmscreen.model.house import House
from gmscreen.model.kind import Kind
from gmscreen.model.records import CHARACTER, HOUSE, SETTINGS, SHIELD, UNIT
from gmscreen.text import msg
from gmscreen.ui.look.painting import CENTRE
from gmscreen.ui.state.open_house import OpenHouse
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.layouts import boxed, column, row
from gmscreen.ui.widgets.panel import Panel
from gmscreen.ui.widgets.plain import button, label


class HousePage(Panel):
    """A panel that shows the open house or, if there is none, the ways of making one."""

    follows: tuple[Kind[Any], ...] = (HOUSE, UNIT, SHIELD, CHARACTER, SETTINGS)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.open_house = OpenHouse.of(session)
        self.open_house.changed.connect(self.invalidate)

    def lay_out(self, layout: QLayout) -> None:
        actions = self.session.actions
        advice = label(msg("There is no house yet. Make one, or have one made whole."), "muted")
        advice.setAlignment(CENTRE)
        offers = row(
            1,
            button(msg("New house"), actions["new_house"].trigger, icon="plus"),
            button(
                msg("Generate a house"), actions["generate_house"].trigger, icon="dice-multiple"
            ),
            button(msg("Paste a unit list…"), actions["paste_units"].trigger, icon="content-paste"),
            1,
        )
        self._empty, self._page = boxed(column(1, advice, offers, 1, gap=12)), boxed(layout)
        self._page.hide()
        super().lay_out(column(self._empty, self._page))

    def refresh(self) -> None:
        house = self.open_house.house
        self._empty.setVisible(house is None)
        self._page.setVisible(house is not None)
        if house:
            self.show_house(house)

    def show_house(self, house: House) -> None:
        raise NotImplementedError
