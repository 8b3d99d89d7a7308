"""A house's seven resources, side by side."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gmscreen.model.house import House
from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.chronicle.houses.estate import MAX_RESOURCE
from gmscreen.text import signed
from gmscreen.ui.look.painting import CENTRE
from gmscreen.ui.widgets.dice_box import DiceBox
from gmscreen.ui.widgets.layouts import boxed, column, row
from gmscreen.ui.widgets.plain import label, set_role


class Resources(QWidget):
    """A box for each resource, above the dice that its realm would roll for it."""

    edited = Signal(str, int)

    def __init__(self) -> None:
        super().__init__()
        names = tables.resources()
        self.boxes = {key: DiceBox(name, 0, MAX_RESOURCE, width=66) for key, name in names.items()}
        self._dice = {key: label(role="caption") for key in names}
        tiles = []
        for key, box in self.boxes.items():
            title = label(names[key], "strong")
            for part in (title, box, self._dice[key]):
                part.setAlignment(CENTRE)
            set_role(box, "score")
            box.valueChanged.connect(partial(self.edited.emit, key))
            tiles.append((boxed(column(title, row(box), self._dice[key], gap=2), "card", 5), 1))
        self.setLayout(row(*tiles))

    def show_house(self, house: House) -> None:
        realm = tables.realms().get(house.realm)
        for key, box in self.boxes.items():
            box.show_value(house.resources.get(key, 0), 0, MAX_RESOURCE)
            modifier = realm.modifiers[key] if realm else 0
            self._dice[key].setText(f"7d6{signed(modifier) if modifier else ''}")
