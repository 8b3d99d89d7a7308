"""The strip under the map: what the board is asking, and its answers, each on a number key."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from gmscreen.text import Text, render
from gmscreen.ui.look.theme import px
from gmscreen.ui.widgets.layouts import row
from gmscreen.ui.widgets.plain import button, caption, label, set_role, tooltip

MOST_OFFERS = 3


class Offer(NamedTuple):
    label: Text
    take: Callable[[], object]


class Prompt(NamedTuple):
    text: Text
    offers: tuple[Offer, ...] = ()
    role: str = ""


class PromptBar(QWidget):
    """It is always as tall, so that the map never moves under the pointer."""

    def __init__(self) -> None:
        super().__init__()
        self._offers: tuple[Offer, ...] = ()
        self.text = label(wrap=True)
        self.buttons = [button("", partial(self.take, place)) for place in range(MOST_OFFERS)]
        self._row = row((self.text, 1), *self.buttons)
        self.setLayout(self._row)
        self.setFixedHeight(px(38))

    def show_prompt(self, prompt: Prompt) -> None:
        self._offers = prompt.offers[:MOST_OFFERS]
        self.text.setText(render(prompt.text))
        self.text.setToolTip(tooltip(prompt.text))
        set_role(self.text, prompt.role)
        for place, control in enumerate(self.buttons):
            control.setVisible(place < len(self._offers))
            if place < len(self._offers):
                control.setText(f"{place + 1} · {caption(self._offers[place].label)}")
                set_role(control, "primary" if prompt.role == "strong" and not place else "")
        self._row.activate()
        if self.text.heightForWidth(self.text.width()) > self.height():
            set_role(self.text, "flagged" if prompt.role == "warning" else "small")

    def take(self, place: int) -> None:
        if place < len(self._offers):
            self._offers[place].take()
