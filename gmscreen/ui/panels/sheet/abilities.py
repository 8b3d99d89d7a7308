"""The derived values and the abilities, as cards."""

from functools import partial
from typing import cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from gmscreen.rules.sheets import Derived, Section
from gmscreen.text import msg, render
from gmscreen.ui.widgets.inputs import NumberBox
from gmscreen.ui.widgets.layouts import boxed, clear, column, row
from gmscreen.ui.widgets.plain import describe, icon_button, label, set_role
from gmscreen.ui.widgets.sheet_cards import SectionCards, make_card, make_compact


class DerivedCard(QWidget):
    """The derived values. Typing over one overrides it; `overridden` gives None to undo that."""

    overridden = Signal(str, object)

    def __init__(self, values: tuple[Derived, ...]) -> None:
        super().__init__()
        self.boxes: dict[str, NumberBox] = {}
        self._formulas: dict[str, QLabel] = {}
        self.resets: dict[str, QWidget] = {}
        lines = column(label(msg("Derived values"), "heading"), gap=0)
        for derived in values:
            box = self.boxes[derived.id] = NumberBox(
                derived.label, derived.minimum, derived.maximum, width=58
            )
            make_compact(box)
            box.valueChanged.connect(partial(self.overridden.emit, derived.id))
            back = partial(self.overridden.emit, derived.id, None)
            self.resets[derived.id] = icon_button(
                "restore", msg("Back to the formula"), back, "flat"
            )
            self._formulas[derived.id] = label(role="caption", wrap=True)
            name = label(derived.label, "strong", wrap=True)
            lines.addLayout(row((name, 1), self.resets[derived.id], box, gap=2))
            lines.addWidget(self._formulas[derived.id])
        make_card(self, lines)

    def show_values(self, values: tuple[Derived, ...]) -> None:
        for derived in values:
            self.boxes[derived.id].show_value(derived.value, derived.minimum, derived.maximum)
            self.resets[derived.id].setVisible(derived.overridden)
            fixed = msg("Overridden; the formula gives {value}", value=derived.by_formula)
            self._formulas[derived.id].setText(
                render(fixed if derived.overridden else derived.formula)
            )
            set_role(self._formulas[derived.id], "flagged" if derived.overridden else "caption")


class Figures(QWidget):
    """The values that are looked for in play, large, in a line. Each has its formula as a tip."""

    def __init__(self) -> None:
        super().__init__()
        self.numbers: dict[str, QLabel] = {}
        self._line = row(gap=10)
        self.setLayout(column(boxed(self._line, "card", 5)))

    def show_values(self, values: list[Derived]) -> None:
        self.setVisible(bool(values))
        if [derived.id for derived in values] != list(self.numbers):
            clear(self._line)
            self.numbers = {derived.id: label(role="title") for derived in values}
            for derived in values:
                name = label(derived.abbreviation or derived.label, "caption", wrap=True)
                self._line.addLayout(row(self.numbers[derived.id], (name, 1), gap=4), 1)
        for derived in values:
            self.numbers[derived.id].setText(str(derived.value))
            describe(self.numbers[derived.id], derived.label, derived.formula)


class Abilities(SectionCards):
    """If a game has values that are `in_play`, they head the sheet, and each card has a column of
    its own, with the formulas last. Otherwise those come first, and the columns are kept level."""

    overridden = Signal(str, object)

    def __init__(self) -> None:
        super().__init__()
        self.figures = Figures()
        cast(QVBoxLayout, self.layout()).insertWidget(0, self.figures)
        self.derived: DerivedCard | None = None

    def show_sheet(self, derived: tuple[Derived, ...], sections: tuple[Section, ...]) -> None:
        in_play = [each for each in derived if each.in_play]
        self.figures.show_values(in_play)
        shape = [d.id for d in derived], len(sections)
        if self.derived is None or shape != (list(self.derived.boxes), len(self.sections)):
            self.columns.in_turn = bool(in_play)
            self.derived = DerivedCard(derived)
            self.derived.overridden.connect(self.overridden)
            self._start_afresh(len(sections))
        self.derived.show_values(derived)
        self.show_sections(sections)

    def _in_order(self) -> list[QWidget]:
        assert self.derived
        return self._around(super()._in_order(), [self.derived])

    def _tab_stops(self) -> list[QWidget]:
        assert self.derived
        return self._around(super()._tab_stops(), list(self.derived.boxes.values()))

    def _around(self, sections: list[QWidget], derived: list[QWidget]) -> list[QWidget]:
        return sections + derived if self.columns.in_turn else derived + sections
