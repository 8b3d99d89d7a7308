"""The selected combatant's conditions, counters and notes."""

from functools import partial

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtWidgets import QCompleter, QMenu, QWidget

from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.journal.linking import Spelling
from gmscreen.rules.combat import Combatant, Counter
from gmscreen.rules.fields import Field, titled
from gmscreen.text import Text, msg, render, tr
from gmscreen.ui.look.theme import px
from gmscreen.ui.panels.combatants.table import condition_text
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.inputs import Chooser, LineEdit
from gmscreen.ui.widgets.layouts import Flow, boxed, clear, column, row
from gmscreen.ui.widgets.plain import button, caption, icon_button, label, tooltip


class Details(QWidget):
    entered = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: object = None
        self.condition = LineEdit(
            msg("Add a condition, with its rounds if it has any"), msg("Condition: prone 2")
        )
        self.counter = LineEdit(msg("Add a counter, with its value"), msg("Counter: arrows 12"))
        self.notes = LineEdit(msg("Notes"))
        self._spelling = Spelling(session.campaign)
        self._known = QStringListModel(self)
        completer = QCompleter(self._known, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
        self.condition.setCompleter(completer)
        choose = icon_button("chevron-down", msg("The rules' conditions"), None)
        self._menu = QMenu(choose)
        self._menu.setToolTipsVisible(True)
        self._menu.aboutToShow.connect(self._fill_menu)
        choose.setMenu(self._menu)
        self._chips = Flow(gap=4)
        self.chips = boxed(self._chips)
        self.parts: dict[str, Chooser] = {}
        self._parts = row()
        inputs = row(
            (row(self.condition, choose, gap=2), 4), self._parts, (self.counter, 3), (self.notes, 6)
        )
        self.setLayout(column(self.chips, inputs, gap=4))
        self.condition.returnPressed.connect(self._add_typed_condition)
        self.counter.returnPressed.connect(self._add_counter)
        self.notes.textEdited.connect(self._set_notes)

    def refresh(self) -> None:
        campaign, selected = self._session.campaign, self._session.selected()
        only = selected[0] if len(selected) == 1 else None
        self.setEnabled(bool(selected))
        self.counter.setEnabled(only is not None)
        self.notes.setEnabled(only is not None)
        self.notes.show_text(self._spelling.shown(only.notes) if only else "")
        self._show_parts(selected[0] if selected else None)
        rules = campaign.system.actions.conditions()
        if (known := [render(rule.label.masculine) for rule in rules]) != self._known.stringList():
            self._known.setStringList(known)
        tracker, system, now = campaign.fight.tracker, campaign.system, campaign.calendar.now
        borne = (
            {c.id: condition_text(c, only, tracker, system, now) for c in only.conditions}
            if only
            else {}
        )
        shown = (only.id, borne, [counter.name for counter in only.counters]) if only else None
        if shown != self._shown:
            self._shown = shown
            self._build_chips(only, borne)
        for counter in only.counters if only else ():
            self._counter_labels[counter.name].setText(f"{counter.name[:30]} {counter.value}")

    def _show_parts(self, combatant: Combatant | None) -> None:
        """The kind of scene's own choices, which take the room of the counters."""
        fields = self._session.campaign.system.scene.parts
        if [field.id for field in fields] != list(self.parts):
            clear(self._parts)
            self.parts = {field.id: Chooser(field.label, titled(field)) for field in fields}
            for field in fields:
                self._parts.addWidget(self.parts[field.id])
                self.parts[field.id].chosen.connect(partial(self._set_part, field))
            self.counter.setVisible(not fields)
        for field in fields:
            self.parts[field.id].show_choice(combatant.part.get(field.id, "") if combatant else "")

    def _set_part(self, field: Field, value: str) -> None:
        from gmscreen.campaign.fight import scenes  # kept off the start

        ids = self._session.selection
        self._session.play(lambda table: scenes.set_value(table, ids, field, value))

    def _build_chips(self, combatant: Combatant | None, borne: dict[str, str]) -> None:
        clear(self._chips)
        self._counter_labels = {c.name: label() for c in combatant.counters} if combatant else {}
        effects = {r.id: r.effect for r in self._session.campaign.system.actions.conditions()}
        if combatant:
            for condition_id, text in borne.items():
                chip = button(
                    text, partial(self._lift, combatant.id, condition_id), "chip", "close"
                )
                hint = f"{render(effects.get(condition_id, text))}\n{tr('Click to clear it.')}"
                chip.setToolTip(tooltip(hint))
                self._chips.addWidget(chip)
            for counter in combatant.counters:
                self._chips.addWidget(self._counter_chip(combatant.id, counter))
        self.chips.setVisible(self._chips.count() > 0)

    def _counter_chip(self, combatant_id: str, counter: Counter) -> QWidget:
        def step(icon: str, name: Text, change: int | None) -> QWidget:
            return icon_button(
                icon, name, partial(self._count, combatant_id, counter.name, change), "flat"
            )

        parts = row(
            self._counter_labels[counter.name],
            step("minus", msg("One less"), -1),
            step("plus", msg("One more"), +1),
            step("close", msg("Remove the counter"), None),
            gap=0,
        )
        chip = boxed(parts, "card")
        parts.setContentsMargins(px(7), 0, 0, 0)
        return chip

    def _fill_menu(self) -> None:
        self._menu.clear()
        for rule in self._session.campaign.system.actions.conditions():
            action = self._menu.addAction(caption(rule.label.masculine))
            action.setToolTip(tooltip(rule.effect))
            action.triggered.connect(partial(self._impose, rule.id))

    def _add_typed_condition(self) -> None:
        self._impose(self.condition.text())

    def _impose(self, text: str, _checked: bool = False) -> None:
        from gmscreen.campaign.commands import handlers  # kept off the start

        ids = self._session.selection
        self._session.play(
            lambda table: handlers.condition_as_typed(table, ids, text), self._imposed
        )

    def _imposed(self, _done: Done) -> None:
        self.condition.clear()
        self.entered.emit()

    def _lift(self, combatant_id: str, condition_id: str) -> None:
        self._session.play(lambda table: table.lift(combatant_id, condition_id))

    def _add_counter(self) -> None:
        from gmscreen.campaign.commands import handlers  # kept off the start

        name, typed = handlers.split_counter(self.counter.text())
        combatant_id = self._session.selection[0]

        def add(table: Table) -> Done:
            table, value = handlers.counter_value(table, typed or "0")
            return table.set_counter(combatant_id, name, value)

        self._session.play(add, self._counted)

    def _counted(self, _done: Done) -> None:
        self.counter.clear()
        self.entered.emit()

    def _count(self, combatant_id: str, name: str, change: int | None) -> None:
        counters = self._session.campaign.fight.combatants[combatant_id].counters
        now = next(counter.value for counter in counters if counter.name == name)
        value = None if change is None else now + change
        self._session.play(lambda table: table.set_counter(combatant_id, name, value))

    def _set_notes(self, typed: str) -> None:
        notes = self._spelling.saved(typed)
        self._session.play(lambda table: table.set_notes(self._session.selection[0], notes))
