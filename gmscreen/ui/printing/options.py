"""How it is printed: paper, ink, language and the rest."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from gmscreen.drawing.pages.paper import Paper
from gmscreen.drawing.printouts.press import (
    LARGEST_CUT_OUT,
    MOST_COPIES,
    SMALLEST_CUT_OUT,
    Part,
    Setup,
)
from gmscreen.rules.fields import Choice
from gmscreen.text import LANGUAGES, Text, current_language, msg, pmsg, tr
from gmscreen.ui.look.theme import px
from gmscreen.ui.widgets.inputs import Chooser, LineEdit, NumberBox
from gmscreen.ui.widgets.layouts import boxed, row
from gmscreen.ui.widgets.plain import caption, describe, label

_PAPERS = (Choice("a4", "A4"), Choice("letter", pmsg("paper", "Letter")))
_WAYS = (Choice("portrait", pmsg("paper", "Portrait")), Choice("landscape", msg("Landscape")))
_INKS = (Choice("colour", pmsg("ink", "Colour")), Choice("black", msg("Black and white, hatched")))
_LANGUAGES = (Choice("en", "English"), Choice("es", "Español"))


class Options(QWidget):
    changed = Signal()
    audience_changed = Signal()

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self.paper = Chooser(msg("Paper"), _PAPERS)
        self.way = Chooser(msg("Orientation"), _WAYS)
        self.ink = Chooser(msg("Ink"), _INKS)
        self.language = Chooser(msg("Language"), _LANGUAGES)
        self.height_box = NumberBox(
            msg("Height of each shield"), SMALLEST_CUT_OUT, LARGEST_CUT_OUT, setup.size, 76
        )
        self.height_box.setSuffix(" mm")
        self.copies = NumberBox(msg("Copies of each shield"), 0, MOST_COPIES, setup.copies, 130)
        self.copies.setSpecialValueText(tr("Fill the sheet"))
        self.copies.setPrefix("× ")
        self.pages = LineEdit(msg("Pages"), msg("All, or such as 1-3, 7"))
        self.handout = QCheckBox(caption(msg("Handout: only what the players know")))
        describe(
            self.handout, msg("What is theirs, without your notes; of the rest, what all know")
        )
        # Never kept from one printout to the next.
        self.reveal = QCheckBox()
        self.parts: dict[str, QCheckBox] = {}
        self._parts_grid, self._kept_parts = QGridLayout(), setup.parts
        self._parts_box = boxed(self._parts_grid)
        self._parts_grid.setSpacing(px(2))
        self.handout.setChecked(setup.handout)
        self._own_handout = setup.handout
        self.show_paper(setup.paper)
        self.ink.show_choice("black" if setup.black_and_white else "colour")
        self.language.show_choice(setup.language or current_language())
        self._lay_out()
        for chooser in (self.paper, self.way, self.ink, self.language):
            chooser.chosen.connect(self.changed)
        for box in (self.height_box, self.copies):
            box.setMaximumWidth(px(300))
            box.setKeyboardTracking(True)
            box.valueChanged.connect(self.changed)
        self.handout.toggled.connect(self.audience_changed)
        self.reveal.toggled.connect(self.changed)

    @property
    def setup(self) -> Setup:
        others = (each for each in LANGUAGES if each != current_language())
        return Setup(
            Paper(self.paper.choice, self.way.choice == "landscape"),
            self.ink.choice == "black",
            self.handout.isChecked(),
            next((each for each in others if each == self.language.choice), None),
            self.height_box.value(),
            self.copies.value(),
            self.reveal.isChecked(),
            self._kept_parts,
        )

    def offer_parts(self, parts: Sequence[Part]) -> None:
        """Shows a box for each part of the printout, as the GM last left it."""
        for number, part in enumerate(each for each in parts if each.id not in self.parts):
            box = self.parts[part.id] = QCheckBox(caption(part.label))
            kept = self._kept_parts
            box.setChecked(part.is_usual if kept is None else part.id in kept)
            box.toggled.connect(self._tick_parts)
            self._parts_grid.addWidget(box, *divmod(number, 2))
        self._parts_box.setVisible(bool(parts))

    def show_paper(self, paper: Paper) -> None:
        self.paper.show_choice(paper.name)
        self.way.show_choice("landscape" if paper.landscape else "portrait")

    def settle_handout(self, handout: bool | None) -> None:
        """Fixes the handout box on or off. None gives it back to the GM, as they left it."""
        if self.handout.isEnabled():
            self._own_handout = self.handout.isChecked()
        with QSignalBlocker(self.handout):
            self.handout.setChecked(self._own_handout if handout is None else handout)
        self.handout.setEnabled(handout is None)
        self.reveal.setEnabled(self.handout.isChecked())

    def offer_more(self, more: Text | None) -> None:
        """Labels the box for what else this printout's handout can reveal, and unticks it."""
        self.reveal.setText(caption(more or ""))
        self.reveal.setVisible(more is not None)
        self.reveal_nothing()

    def reveal_nothing(self) -> None:
        with QSignalBlocker(self.reveal):
            self.reveal.setChecked(False)

    def offer_cut_outs(self, is_offered: bool) -> None:
        for widget in self._cut_outs:
            widget.setVisible(is_offered)

    def _tick_parts(self) -> None:
        self._kept_parts = frozenset(key for key, box in self.parts.items() if box.isChecked())
        self.changed.emit()

    def _lay_out(self) -> None:
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(px(5))
        grid.setColumnStretch(1, 1)

        def add(name: Text, *controls: QWidget) -> tuple[QWidget, QWidget]:
            line = label(name, "muted"), boxed(row(*((each, 1) for each in controls), gap=5))
            place = grid.rowCount()
            for column, widget in enumerate(line):
                grid.addWidget(widget, place, column)
            return line

        grid.addWidget(self._parts_box, 0, 0, 1, 2)
        self._cut_outs = add(msg("Cut-outs"), self.height_box, self.copies)
        add(msg("Paper"), self.paper, self.way)
        add(msg("Ink"), self.ink)
        add(msg("Language"), self.language)
        add(msg("Pages"), self.pages)
        for box in (self.handout, self.reveal):
            grid.addWidget(box, grid.rowCount(), 0, 1, 2)
