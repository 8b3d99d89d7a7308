"""Rows of buttons that change at every action. Making them anew would take most of a frame."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from gmscreen.text import Text, render
from gmscreen.ui.widgets.focus_holding import hold_focus
from gmscreen.ui.widgets.plain import button, caption, describe, label


class Chip(NamedTuple):
    """`name` says in full what the `text` shortens."""

    text: Text
    name: Text
    pressed: Callable[[], object]


class ChipRow(QWidget):
    """A heading and its buttons, which are used again."""

    def __init__(self, layout: QLayout, heading_role: str, role: str) -> None:
        super().__init__()
        self._layout, self._role = layout, role
        self._chips: Sequence[Chip] = ()
        self._buttons: list[QPushButton] = []
        self.heading = label(role=heading_role)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.heading)
        self.setLayout(layout)

    def fill(self, heading: Text = "", chips: Sequence[Chip] = ()) -> list[QPushButton]:
        """Gives the button of each chip, and leaves the row hidden until they are ready."""
        hold_focus(self)
        self.hide()
        self._chips = chips
        if not chips:
            return []
        self.heading.setText(render(heading))
        for place in range(len(self._buttons), len(chips)):
            self._buttons.append(button("", partial(self._press, place), self._role))
            self._layout.addWidget(self._buttons[place])
        for each, chip in zip(self._buttons, chips, strict=False):
            each.setText(caption(chip.text))
            describe(each, chip.name)
        for place, each in enumerate(self._buttons):
            each.setVisible(place < len(chips))
        return self._buttons[: len(chips)]

    def _press(self, place: int) -> None:
        self._chips[place].pressed()
