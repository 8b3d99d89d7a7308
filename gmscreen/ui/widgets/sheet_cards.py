"""The sections that a game describes, as cards in columns."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from gmscreen.rules.fields import Choice, Field, FieldValue
from gmscreen.rules.sheets import Row, Section
from gmscreen.text import msg, render
from gmscreen.ui.look.theme import px
from gmscreen.ui.widgets.fields import FieldEditor
from gmscreen.ui.widgets.focus_holding import focus_in_sight
from gmscreen.ui.widgets.inputs import Chooser, LineEdit, NumberBox
from gmscreen.ui.widgets.layouts import Masonry, clear, column, row
from gmscreen.ui.widgets.plain import button, caption, describe, label, set_role
from gmscreen.ui.widgets.text import ShortLabel

CARD_WIDTH = 218
_LINE_HEIGHT, _TITLE_HEIGHT = 26, 32
_ROLES = {"title": "heading", "strong": "strong", "nested": "muted", "warning": "flagged"}


def make_card(widget: QWidget, layout: QVBoxLayout) -> None:
    widget.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
    set_role(widget, "card")
    layout.setContentsMargins(px(7), px(5), px(5), px(5))
    widget.setLayout(layout)


def make_compact(box: NumberBox) -> None:
    """Makes a box small and buttonless. Up and Down still step it, and typing counts at once."""
    box.setKeyboardTracking(True)
    box.setButtonSymbols(box.ButtonSymbols.NoButtons)
    box.setAlignment(Qt.AlignmentFlag.AlignCenter)
    box.setFixedWidth(px(31 if box.maximum() < 1000 else 44 if box.maximum() < 100_000 else 58))
    set_role(box, "compact")


class SectionCard(QWidget):
    edited = Signal(object, object)
    rolled = Signal(str)

    def __init__(self, *, is_draft: bool) -> None:
        super().__init__()
        self._is_draft = is_draft
        self._shape: object = None
        self.editors: dict[str, FieldEditor] = {}
        self.rolls: dict[str, QPushButton] = {}
        self._labels: list[QLabel] = []
        self._adders: list[str] = []
        self._stops: list[QWidget] = []
        self._lines = column(gap=1)
        make_card(self, self._lines)

    def show_section(self, section: Section) -> None:
        """Shows a section, reusing the widgets where it can so that typing is undisturbed."""
        rows = [
            (r.check, r.style, bool(r.label), [(f.id, f.kind) for f in r.fields])
            for r in section.rows
        ]
        shape = (section.title, rows, [adder.id for adder in section.adders], section.room)
        if shape != self._shape:
            self._shape = shape
            self._build(section)
        for line, name in zip(section.rows, self._labels, strict=True):
            name.setText(render(line.label))
            if line.check:
                self.rolls[line.check].setText(caption(line.dice))
        for field in (
            *(f for line in section.rows for f in line.fields),
            *map(_as_adder, section.adders),
        ):
            editor = self.editors[field.id]
            box = editor.widget
            if self._is_draft and isinstance(box, NumberBox) and box.value() == field.value:
                editor.field = field  # the box keeps its steps, as nothing else can undo a draft
            else:
                editor.show(field)

    def is_adding(self) -> bool:
        return any(self.editors[key].widget.hasFocus() for key in self._adders)

    def tab_stops(self) -> list[QWidget]:
        return self._stops

    def _build(self, section: Section) -> None:
        clear(self._lines)
        self.editors, self.rolls, self._labels = {}, {}, []
        self._adders, self._stops = [adder.id for adder in section.adders], []
        if section.title:
            self._lines.addWidget(ShortLabel(section.title, "heading"))
        for line in section.rows:
            self._lines.addLayout(self._line(line))
        for adder in section.adders:
            self._lines.addSpacing(px(2))
            self._lines.addWidget(self._editor(_as_adder(adder)))
        self._lines.addStretch()
        lines = section.room + len(section.adders)
        self.setMinimumHeight((px(_TITLE_HEIGHT) + px(_LINE_HEIGHT) * lines) * bool(section.room))

    def _line(self, line: Row) -> QHBoxLayout:
        name = label(
            role=_ROLES.get(line.style, ""),
            wrap=True,
        )
        name.setContentsMargins(px(10) * (line.style == "nested"), 0, 0, 0)
        self._labels.append(name)
        layout = row((name, 1), gap=3)
        if not line.label:
            name.hide()
        for field in line.fields:
            layout.addWidget(self._editor(field), int(field.kind in ("text", "choice")))
            if field.kind == "flag" and line.check:
                set_role(self.editors[field.id].widget, "star")
        if line.check:
            roll = self.rolls[line.check] = button(
                "", partial(self.rolled.emit, line.check), "roll"
            )
            describe(roll, msg("Roll {what}", what=line.label or line.fields[0].label))
            layout.addWidget(roll)
            self._stops.append(roll)
        return layout

    def _editor(self, field: Field) -> QWidget:
        editor = self.editors[field.id] = FieldEditor(
            field, partial(self._announce, field.id), is_draft=self._is_draft
        )
        widget = editor.widget
        if isinstance(widget, NumberBox):
            make_compact(widget)
        elif isinstance(widget, Chooser | LineEdit) and field.kind != "dice":
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        set_role(widget, "compact")
        self._stops.append(widget)
        return widget

    def _announce(self, field_id: str, value: FieldValue) -> None:
        self.edited.emit(self.editors[field_id].field, value)


def _as_adder(field: Field) -> Field:
    """A field that adds a row. If it is a list, it shows its own label until it is used."""
    if field.kind != "choice":
        return field
    return field._replace(
        choices=(Choice("", field.label), *(c for c in field.choices if c.id)), value=""
    )


class SectionCards(QWidget):
    """With `is_draft`, what they show is not in the campaign yet."""

    edited = Signal(object, object)
    rolled = Signal(str)

    def __init__(self, *, is_draft: bool = False) -> None:
        super().__init__()
        self._is_draft = is_draft
        self.columns = Masonry(CARD_WIDTH, in_turn=True)
        self.setLayout(column(self.columns, 1))
        self.sections: list[SectionCard] = []

    def show_sections(self, sections: tuple[Section, ...]) -> None:
        known = set(self._editors()) if any(card.is_adding() for card in self.sections) else None
        if len(sections) != len(self.sections):
            self._start_afresh(len(sections))
        before = [card.tab_stops() for card in self.sections]
        for card, section in zip(self.sections, sections, strict=True):
            card.show_section(section)
        if known is not None:
            self._go_to_the_new_row(known)
        if any(old is not c.tab_stops() for old, c in zip(before, self.sections, strict=True)):
            # A card that is made anew would otherwise come last in the order of Tab.
            for earlier, later in pairwise(self._tab_stops()):
                QWidget.setTabOrder(earlier, later)

    def focus_the_first(self) -> None:
        focus_in_sight(self._tab_stops()[0], Qt.FocusReason.TabFocusReason)

    def _start_afresh(self, count: int) -> None:
        clear(self.columns)
        self.sections = [SectionCard(is_draft=self._is_draft) for _ in range(count)]
        for card in self.sections:
            card.edited.connect(self.edited)
            card.rolled.connect(self.rolled)
        for widget in self._in_order():
            self.columns.addWidget(widget)

    def _in_order(self) -> list[QWidget]:
        return list(self.sections)

    def _tab_stops(self) -> list[QWidget]:
        return [stop for card in self.sections for stop in card.tab_stops()]

    def _editors(self) -> dict[str, FieldEditor]:
        return {key: editor for card in self.sections for key, editor in card.editors.items()}

    def _go_to_the_new_row(self, known: set[str]) -> None:
        """Focuses the row just added, unless it is text: that is done, and another may follow."""
        new = next((editor for key, editor in self._editors().items() if key not in known), None)
        if new and new.field.kind != "text":
            focus_in_sight(new.widget, Qt.FocusReason.TabFocusReason)
