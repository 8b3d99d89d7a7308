"""The column beside the field: the order, its target, its options and its chances."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from gmscreen.rules.chronicle.battle import deeds, ground
from gmscreen.rules.chronicle.battle.fray import Order
from gmscreen.rules.chronicle.battle.state import Space
from gmscreen.rules.combat.actions import Objection
from gmscreen.rules.fields import Choice, FieldValue
from gmscreen.text import Text, UserError, msg, render, signed
from gmscreen.ui.panels.battle import options, outlook
from gmscreen.ui.panels.battle.order_list import OrderList
from gmscreen.ui.panels.battle.outlook import Outlook
from gmscreen.ui.panels.battle.plan import Plan
from gmscreen.ui.widgets.fields import FieldForm
from gmscreen.ui.widgets.inputs import Chooser
from gmscreen.ui.widgets.layouts import column, row
from gmscreen.ui.widgets.plain import button, caption, icon_button, set_role
from gmscreen.ui.widgets.text import ShortLabel

_MOST_TARGETS = 30


class Composer(QWidget):
    """`changed` comes when the GM alters the plan here, and `given` with whether they insist."""

    changed = Signal()
    given = Signal(bool)
    _plan: Plan

    def __init__(self) -> None:
        super().__init__()
        self.objection: Objection | None = None
        self.orders, self.outlook, self.form = OrderList(), Outlook(), FieldForm(saves=True)
        self.target = Chooser(msg("Target"), characters=12)
        self.target.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.rare = icon_button(
            "dots-horizontal", msg("More orders and options"), self.changed.emit
        )
        self.rare.setCheckable(True)
        self.rare.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.rule = ShortLabel(role="warning")
        self.go = button("", lambda: self.given.emit(self.objection is not None), "primary")
        aiming = row((self.target, 1), self.rare, gap=4)
        self.setLayout(
            column((self.orders, 1), aiming, self.form, self.outlook, self.rule, self.go, gap=3)
        )
        self.orders.picked.connect(self._choose)
        self.target.chosen.connect(self._aim)
        self.form.edited.connect(self._edit)

    def show_plan(self, plan: Plan, *, is_proposed: bool) -> None:
        self._plan, order = plan, plan.order
        self.orders.show_plan(plan, shows_all=self.rare.isChecked())
        self.form.show_fields(options.fields(plan, with_rare=self.rare.isChecked()))
        self._show_targets()
        problem: Text | None = msg("Choose an order: keys 1 to 0.")
        lines, self.objection = [], None
        name = next((each.name for each in plan.kinds if each.id == order.kind), msg("Roll"))
        try:
            if order.kind:
                self.objection = plan.objection()
                lines, problem = outlook.lines_of(plan), None
        except UserError as error:
            problem = error.message
        self.outlook.show_lines(lines)
        note = msg("Proposed: accept it, or change it.") if is_proposed else ""
        self.rule.show_text(problem or (self.objection.rule if self.objection else note))
        set_role(self.rule, "warning" if self.objection else "muted")
        self.go.setEnabled(problem is None)
        self.go.setText(caption(msg("Do it anyway") if self.objection else f"{render(name)} (A)"))

    def _show_targets(self) -> None:
        plan, order = self._plan, self._plan.order
        now = order.target or order.to
        aims = plan.aims[:_MOST_TARGETS]
        if not plan.aims and plan.aim in ("foe", "friend") and (who := plan.who):
            units = (p for p in plan.fray.pieces.values() if p.is_in_play and p is not who)
            aims = ["", *(p.id for p in units if (p.side == who.side) == (plan.aim == "friend"))]
        aims = [*aims, now] if now and now not in aims else aims
        self.target.offer((Choice(_key(aim), self._name(aim)) for aim in aims), _key(now or ""))
        self.target.setEnabled(bool(aims))

    def _name(self, aim: str | Space) -> Text:
        fray = self._plan.fray
        if isinstance(aim, str):
            found = fray.pieces.get(aim) or fray.people.get(aim)
            return found.name if found else deeds.work_name(fray, aim)
        built = deeds.work_key(fray, Order("", "", to=aim))
        name = deeds.work_name(fray, built) if built else fray.ground.spaces[aim].name
        name = f"{render(name)} {signed(fray.strength(built))}" if built else name
        return msg("{name} ({detail})", name=name, detail=f"{aim[0] + 1}, {aim[1] + 1}")

    def _choose(self, keys: tuple[str, ...]) -> None:
        if keys:
            self._plan.choose(keys[0])
        self.changed.emit()

    def _aim(self, key: str) -> None:
        self._plan.aim_at(ground.space_of(key) or key)
        self.changed.emit()

    def _edit(self, key: str, value: FieldValue) -> None:
        plan = self._plan
        plan.order = options.changed(plan.order, key, value)
        vars(plan).pop("reach", None)  # which depends on whether terrain is ignored
        self.changed.emit()


def _key(aim: str | Space) -> str:
    return aim if isinstance(aim, str) else ground.key_of(aim)
