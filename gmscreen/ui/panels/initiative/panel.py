"""The Initiative panel: the order of play, and the turn."""

from PySide6.QtWidgets import QMenu

from gmscreen.rules.combat import rounds
from gmscreen.text import msg, render, tr
from gmscreen.ui.panels.initiative.order_list import OrderList, turn_rows
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.badges import Badges
from gmscreen.ui.widgets.layouts import column, row
from gmscreen.ui.widgets.panel import Panel
from gmscreen.ui.widgets.plain import button, caption, icon_button, label, tooltip, with_keys
from gmscreen.ui.widgets.text import ShortLabel


class InitiativePanel(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        actions = session.actions
        self.round = label(role="title")
        self.status = ShortLabel(role="muted")
        self.advice = label(
            msg("Click a number to type a player's roll. Starting rolls the rest."),
            "muted",
            wrap=True,
        )
        self.order = OrderList(Badges.of(session))
        self.advance = button("", actions["next"].trigger, "primary", "play")
        self.advance.setToolTip(tooltip(with_keys(actions["next"])))
        self.roll = button(msg("Roll for all"), actions["roll_all"].trigger, icon="dice-multiple")
        self.end = button(msg("End the fight"), actions["end"].trigger, icon="flag-checkered")
        self.end.hide()
        more = icon_button("dots-horizontal", msg("More"), None)
        menu = QMenu(more)
        names = (
            "roll_all",
            "roll_enemies",
            "share_initiative",
            "type_initiative",
            "earlier",
            "later",
            "reset",
            "clear",
        )
        menu.addActions([actions[name] for name in names])
        more.setMenu(menu)
        self.lay_out(
            column(
                column(self.round, self.status, self.advice, gap=0),
                (self.order, 1),
                row((self.roll, 1), (self.end, 1), more),
                self.advance,
            )
        )
        self.setFocusProxy(self.order)
        self.order.picked.connect(self._pick)
        self.order.moved.connect(self._move)
        self.order.rows_model.edited.connect(self._type)
        session.selection_changed.connect(self._show_selection)

    def refresh(self) -> None:
        fight, system = self.campaign.fight, self.campaign.system
        scene = system.scene
        upcoming = rounds.upcoming(fight, system)
        rows = turn_rows(fight, system, upcoming)
        was_active = [row.key for row in self.order.rows_model.rows if row.is_active]
        self.order.show_rows(rows, self.session.selection[:1])
        for number, turn in enumerate(rows):
            if turn.is_active and [turn.key] != was_active:
                self.order.scrollTo(self.order.rows_model.index(number, 0))
        if fight.started:
            self.round.setText(render(scene.round_title(fight.tracker.round)))
            name = fight.combatants[upcoming.combatant].name if upcoming else None
            self.status.show_text(
                tr("Next: {name}", name=name) if name else tr("Everyone is down.")
            )
        else:
            self.round.setText(render(scene.before))
        self.advance.setText(caption(msg("Next turn") if fight.started else scene.start))
        self.end.setText(caption(scene.end))
        self.advance.setEnabled(bool(rows))
        self.roll.setEnabled(bool(rows))
        before, during = (self.roll, self.advice), (self.status, self.end)
        # Hiding comes first, as both at once would widen the panel.
        for widget in before if fight.started else during:
            widget.hide()
        for widget in during if fight.started else before:
            widget.show()

    def type_initiative(self) -> None:
        """Starts typing one initiative for the selected, or that of a player who has none."""
        rows = self.order.rows_model.rows
        wanted = [n for n, turn in enumerate(rows) if turn.key in self.session.selection[:1]]
        self.order.edit_total(next(iter(wanted + self._waiting()), 0))

    def _show_selection(self) -> None:
        self.order.select(self.session.selection[:1])

    def _pick(self, keys: tuple[str, ...]) -> None:
        self.session.select(row.combatant for row in self.order.rows_model.rows if row.key in keys)

    def _move(self, combatant_id: str, before_id: str) -> None:
        self.session.play(lambda table: table.move(combatant_id, before_id or None))

    def _type(self, combatant_id: str, _column: int, typed: str) -> None:
        """Saves a typed initiative and, before the fight, goes to the next player who has none."""
        from gmscreen.campaign.commands import handlers  # kept off the start

        if not typed.strip() or combatant_id not in self.campaign.fight.combatants:
            return
        ids = self.session.selection if combatant_id in self.session.selection else (combatant_id,)
        if self.session.play(lambda table: handlers.initiative_as_typed(table, ids, typed)):
            for number in self._waiting()[:1]:
                self.order.edit_total(number)

    def _waiting(self) -> list[int]:
        rows = self.order.rows_model.rows
        return [n for n, turn in enumerate(rows) if turn.side == "party" and not turn.total]
