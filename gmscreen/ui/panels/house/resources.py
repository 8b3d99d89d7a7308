"""A house's seven resources, side by side."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gmscreen.model.house import House
from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.chronicle.houses import bands
from gmscreen.rules.chronicle.houses.settings import MAX_RESOURCE
from gmscreen.text import render, tr
from gmscreen.ui.look.painting import CENTRE
from gmscreen.ui.widgets.dice_box import DiceBox
from gmscreen.ui.widgets.layouts import boxed, column, row
from gmscreen.ui.widgets.plain import label, set_role


class Resources(QWidget):
    """A box for each resource, above what its band means and how much of it is invested."""

    edited = Signal(str, int)

    def __init__(self) -> None:
        super().__init__()
        names = tables.resources()
        self.boxes = {key: DiceBox(name, 0, MAX_RESOURCE, width=66) for key, name in names.items()}
        self.notes = {key: label(role="caption", wrap=True) for key in names}
        tiles = []
        for key, box in self.boxes.items():
            title = label(names[key], "strong")
            for part in (title, box, self.notes[key]):
                part.setAlignment(CENTRE)
            set_role(box, "score")
            box.valueChanged.connect(partial(self.edited.emit, key))
            tiles.append((boxed(column(title, row(box), self.notes[key], 1, gap=2), "card", 5), 1))
        self.setLayout(row(*tiles))

    def show_house(self, house: House, invested: Mapping[str, int]) -> None:
        for key, box in self.boxes.items():
            box.show_value(house.resources.get(key, 0), 0, MAX_RESOURCE)
            is_over = invested[key] > box.value()
            tied = tr("{n} invested", n=invested[key]) if invested[key] else " "
            self.notes[key].setText(f"{render(bands.meaning(key, box.value()))}\n{tied}")
            set_role(self.notes[key], "danger" if is_over else "caption")
