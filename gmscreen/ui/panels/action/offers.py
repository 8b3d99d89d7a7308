"""The choices that the last action left open, each for one click or a key with its number."""

from collections.abc import Callable
from functools import partial
from itertools import count, groupby

from PySide6.QtWidgets import QPushButton, QWidget

from gmscreen.rules.combat import Fight, Request
from gmscreen.text import Text, render
from gmscreen.ui.look import keys
from gmscreen.ui.widgets.chips import Chip, ChipRow
from gmscreen.ui.widgets.layouts import Flow, column
from gmscreen.ui.widgets.plain import tooltip


class Offers(QWidget):
    """A row for each who has a choice, headed by their name and that of whom it concerns."""

    def __init__(self, take_up: Callable[[Request], None]) -> None:
        super().__init__()
        self._take_up = take_up
        self._shown: list[tuple[tuple[str, ...], Text, Request]] = []
        self._rows: list[ChipRow] = []
        self._column = column(gap=2)
        self.setLayout(self._column)

    def show_follow_ups(self, follow_ups: tuple[tuple[Text, Request], ...], fight: Fight) -> None:
        wanted = [(_names(fight, request), text, request) for text, request in follow_ups]
        if wanted != self._shown:
            self._shown, numbers = wanted, count(1)
            groups = [(names, list(each)) for names, each in groupby(wanted, lambda each: each[0])]
            while len(self._rows) < len(groups):
                self._rows.append(ChipRow(Flow(), "strong", "chip"))
                self._column.addWidget(self._rows[-1])
            for spare in self._rows[len(groups) :]:
                spare.fill()
            for row, (names, choices) in zip(self._rows, groups, strict=False):
                for chip in row.fill(" → ".join(names), [self._chip(*each) for each in choices]):
                    _give_its_key(chip, next(numbers))
                row.show()
        self.setVisible(bool(wanted))

    def _chip(self, names: tuple[str, ...], text: Text, request: Request) -> Chip:
        short = render(text).removeprefix(f"{names[0]}: ").removesuffix(f": {names[-1]}")
        return Chip(short, text, partial(self._take_up, request))


def _give_its_key(chip: QPushButton, number: int) -> None:
    if number < 10:
        chip.setText(f"{number}) {chip.text()}")
        chip.setShortcut(keys.sequences(f"Alt+{number}")[0])
        chip.setToolTip(tooltip(keys.shown(f"Alt+{number}")))


def _names(fight: Fight, request: Request) -> tuple[str, ...]:
    return tuple(fight.combatants[key].name for key in (request.actor, request.target) if key)
