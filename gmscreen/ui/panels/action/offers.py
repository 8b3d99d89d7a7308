"""The choices that the last action left open, each for one click or a key with its number."""

from collections.abc import Callable
from functools import partial
from itertools import count, groupby

from PySide6.QtWidgets import QWidget

from gmscreen.rules.combat import Fight, Request
from gmscreen.text import Text, render
from gmscreen.ui.look import keys
from gmscreen.ui.widgets.layouts import Flow, boxed, clear, column
from gmscreen.ui.widgets.plain import button, describe, label, tooltip


class Offers(QWidget):
    """A row for each who has a choice, headed by their name and that of whom it concerns."""

    def __init__(self, take_up: Callable[[Request], None]) -> None:
        super().__init__()
        self._take_up = take_up
        self._shown: list[tuple[tuple[str, ...], Text, Request]] = []
        self._rows = column(gap=2)
        self.setLayout(self._rows)

    def show_follow_ups(self, follow_ups: tuple[tuple[Text, Request], ...], fight: Fight) -> None:
        wanted = [(_names(fight, request), text, request) for text, request in follow_ups]
        if wanted != self._shown:
            self._shown, numbers = wanted, count(1)
            clear(self._rows)
            for names, choices in groupby(wanted, lambda each: each[0]):
                flow = Flow()
                flow.addWidget(label(" → ".join(names), "strong"))
                for _, text, request in choices:
                    flow.addWidget(self._chip(names, text, request, next(numbers)))
                self._rows.addWidget(boxed(flow))
        self.setVisible(bool(wanted))

    def _chip(self, names: tuple[str, ...], text: Text, request: Request, number: int) -> QWidget:
        short = render(text).removeprefix(f"{names[0]}: ").removesuffix(f": {names[-1]}")
        chip = button(short, partial(self._take_up, request), "chip")
        describe(chip, text)
        if number < 10:
            chip.setText(f"{number}) {chip.text()}")
            chip.setShortcut(keys.sequences(f"Alt+{number}")[0])
            chip.setToolTip(tooltip(keys.shown(f"Alt+{number}")))
        return chip


def _names(fight: Fight, request: Request) -> tuple[str, ...]:
    return tuple(fight.combatants[key].name for key in (request.actor, request.target) if key)
