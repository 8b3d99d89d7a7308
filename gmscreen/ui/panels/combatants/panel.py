from functools import cached_property
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import Qt

from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.fight import amounts
from gmscreen.campaign.fight.table import MAX_AMOUNT, Table
from gmscreen.model.records import CALENDAR
from gmscreen.rules.combat import AnySystem, Combatant, Fight
from gmscreen.rules.fields import Field, whole_number
from gmscreen.text import UserError, msg
from gmscreen.ui.panels.combatants import table as columns
from gmscreen.ui.panels.combatants.details import Details
from gmscreen.ui.panels.combatants.table import CombatantRow, CombatantsTable, combatant_row
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.badges import Badges
from gmscreen.ui.widgets.inputs import LineEdit, focus
from gmscreen.ui.widgets.layouts import boxed, column, row
from gmscreen.ui.widgets.panel import Panel
from gmscreen.ui.widgets.plain import action_button, button, caption, describe

if TYPE_CHECKING:
    from gmscreen.ui.panels.combatants.quick_add import QuickAdd

# An amount that begins with this is of temporary hit points.
_TEMPORARY = "t"


class CombatantsPanel(Panel):
    follows = (*Panel.follows, CALENDAR)  # a condition shows the time that it has left

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        actions = session.actions
        self._system: AnySystem | None = None
        self._basis: object = None
        self._widths: object = None
        self.table = CombatantsTable(self.campaign.system, Badges.of(session))
        self.table.addActions(
            [
                actions[name]
                for name in (
                    "panel:sheet",
                    "card",
                    "temporary",
                    "share_initiative",
                    "hide",
                    "side",
                    "gender",
                    "keep",
                    "remove",
                )
            ]
        )
        self.amount = LineEdit(msg("Amount"), width=78)
        describe(
            self.amount,
            msg("Amount"),
            msg("Type 7 or 2d6 and Enter to damage, +7 to heal, or t7 for temporary hit points."),
        )
        self.damage = button(
            msg("Deal damage"), lambda: self._change_health("damage"), icon="sword"
        )
        self.heal = button(
            msg("Heal"), lambda: self._change_health("heal"), icon="bottle-tonic-plus"
        )
        self._temporary = action_button(actions["temporary"], "shield-plus")
        self._for_selection = boxed(
            row(
                self.amount,
                self.damage,
                self.heal,
                self._temporary,
                action_button(actions["hide"], "eye-off"),
                action_button(actions["side"], "swap-horizontal"),
                action_button(actions["remove"], "account-remove"),
            )
        )
        self.add = button(msg("Add"), actions["add"].trigger, icon="account-plus")
        self.details = Details(session)
        self._tools = boxed(row(self._for_selection, 1, self.add))
        self._column = column(self._tools, (self.table, 1), self.details)
        self.lay_out(self._column)
        self.setFocusProxy(self.table)
        self.table.picked.connect(session.select)
        self.table.number_begun.connect(self._begin_amount)
        self.table.rows_model.edited.connect(self._edit)
        self.amount.returnPressed.connect(lambda: self._change_health("by its sign"))
        self.details.entered.connect(self.table.setFocus)
        session.selection_changed.connect(self._show_selection)

    @cached_property
    def quick_add(self) -> "QuickAdd":
        """Built when it is first wanted, to keep it off the start."""
        from gmscreen.ui.panels.combatants.quick_add import QuickAdd

        form = QuickAdd(self.session)
        form.hide()
        self._column.insertWidget(1, form)
        form.opened.connect(self._tools.hide)
        form.closed.connect(self._close_quick_add)
        return form

    def keep(self) -> bool | None:
        """That it has the form, which must be there before what is typed in it can come back."""
        return "quick_add" in vars(self) or None

    def restore(self, _kept: bool) -> None:
        self.quick_add.ensurePolished()

    def refresh(self) -> None:
        fight, system = self.campaign.fight, self.campaign.system
        if system is not self._system:
            self._system = system
            self.table.empty_text = msg(
                "Nobody is here yet. Press Add, or type in the command bar: {example}",
                example=self.campaign.examples["add"],
            )
            self.table.rows_model.set_headers(columns.headers(system))
            self.damage.setText(caption(system.scene.harm))
            self.heal.setText(caption(system.scene.mend))
            self._temporary.setVisible(system.scene.is_bodily)
        known = {row.key: row for row in self.table.rows_model.rows}
        if (basis := (system, self.campaign.house_rules, fight.tracker.round)) != self._basis:
            self._basis, known = basis, {}
        rows = [self._row(c, known.get(c.id), fight, system) for c in fight.in_order()]
        self.table.show_rows(rows, self.session.selection)
        if (widths := (system, set(map(columns.lengths, rows)))) != self._widths:
            self._widths = widths
            self.table.fit_columns()
        self._show_selection()

    def _show_selection(self) -> None:
        self.table.select(self.session.selection)
        self._for_selection.setEnabled(bool(self.session.selection))
        self.details.refresh()

    def ask_for_condition(self) -> None:
        focus(self.details.condition)

    def _close_quick_add(self) -> None:
        self.quick_add.hide()
        self._tools.show()
        focus(self.table)

    def _row(
        self, combatant: Combatant, old: CombatantRow | None, fight: Fight, system: AnySystem
    ) -> CombatantRow:
        """Only the turn and the rounds left of a condition change without the combatant."""
        is_active = fight.active is combatant
        if (
            old
            and old.combatant is combatant
            and old.is_active == is_active
            and not combatant.conditions
        ):
            return old
        rules, now = self.campaign.house_rules, self.campaign.calendar.now
        return combatant_row(combatant, fight, system, rules, now)

    def _begin_amount(self, character: str) -> None:
        if self.session.selection:
            self.amount.setText(character)
            self.amount.setFocus(Qt.FocusReason.OtherFocusReason)
        else:
            self.session.say(msg("Select who takes it first."), "warning")

    def give_temporary(self) -> None:
        """Takes the amount in the box, or else asks for it."""
        if self.amount.text().strip():
            self._change_health("temporary")
        else:
            self._begin_amount(_TEMPORARY)
            self.session.say(msg("Type the temporary hit points, and press Enter."))

    def _change_health(self, how: Literal["damage", "heal", "temporary", "by its sign"]) -> None:
        from gmscreen.campaign.commands import handlers  # kept off the start

        ids, typed = self.session.selection, self.amount.text().strip()
        sign, amount = handlers.split_sign(typed)
        if typed.lower().startswith(_TEMPORARY):
            how, typed = "temporary", typed[len(_TEMPORARY) :].strip()

        def operation(table: Table) -> Done:
            if not typed:
                raise UserError(msg("Type the amount first."))
            if how == "temporary":
                return handlers.temporary_as_typed(table, ids, typed)
            heals = how == "heal" or (how == "by its sign" and sign > 0)
            return (handlers.heal_as_typed if heals else handlers.damage_as_typed)(
                table, ids, amount
            )

        if not self.session.play(operation, self._health_changed) and not self.session.question:
            focus(self.amount)

    def _health_changed(self, _done: Done) -> None:
        self.amount.clear()
        self.table.setFocus()

    def _edit(self, combatant_id: str, column: int, typed: str) -> None:
        def edit(table: Table) -> Done:
            if column == columns.NAME:
                return table.rename(combatant_id, typed)
            if column == columns.HEALTH:
                return _set_health(table, combatant_id, typed)
            row = next(each for each in self.table.rows_model.rows if each.key == combatant_id)
            if isinstance(derived := row.figure(column), Field):
                from gmscreen.campaign.fight import scenes  # kept off the start

                return scenes.set_value(table, [combatant_id], derived, typed)
            assert derived
            value = None
            if typed.strip():
                value = whole_number(typed, derived.label, derived.minimum, derived.maximum)
            return table.override(combatant_id, derived.id, value)

        if combatant_id in self.campaign.fight.combatants:
            self.session.play(edit)


def _set_health(table: Table, combatant_id: str, typed: str) -> Done:
    """From "12", or "12/24" with a new maximum. Either may be dice, and "3d8/3d8" is one roll."""
    system, sheet = table.campaign.system, table.fight.combatants[combatant_id].sheet
    full, now = system.scene.glance(system.sheets, sheet)[0], system.health.gauges(sheet)[0].value
    health, _, most = map(str.strip, typed.partition("/"))
    maximum = None
    if most:
        limits = full.minimum, full.maximum
        table, maximum = amounts.changed(table, most, full.label, full.value, limits)
    if maximum is not None and health == most and not most.startswith(("+", "-")):
        return table.set_health(combatant_id, maximum, maximum)
    table, now = amounts.changed(table, health, system.scene.gauge, now, (-MAX_AMOUNT, MAX_AMOUNT))
    return table.set_health(combatant_id, now, maximum)
