"""The page on which a battle is deployed and fought."""

from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QPushButton

from gmscreen.campaign.battles import generals, heroes, play
from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.model.records import BATTLE_STATE
from gmscreen.model.war_map import WarMap
from gmscreen.rules.chronicle.battle import command, deeds, steps, tables
from gmscreen.rules.chronicle.battle.fray import Fray, Order
from gmscreen.rules.chronicle.battle.pieces import Person, Piece
from gmscreen.rules.chronicle.battle.state import Space
from gmscreen.rules.combat.actions import RuleBreach
from gmscreen.text import Text, labelled, msg, render, signed, tr
from gmscreen.ui.look import keys
from gmscreen.ui.look.theme import px
from gmscreen.ui.panels.battle import card, prompts
from gmscreen.ui.panels.battle.card import Card
from gmscreen.ui.panels.battle.composer import Composer
from gmscreen.ui.panels.battle.field_view import FieldView, Marks
from gmscreen.ui.panels.battle.forces import Force, Forces
from gmscreen.ui.panels.battle.hand import Act, Hand
from gmscreen.ui.panels.battle.page import BattlePage
from gmscreen.ui.panels.battle.plan import NOTHING, Plan, candidates
from gmscreen.ui.panels.battle.prompts import Chip
from gmscreen.ui.panels.battle.round_bar import RoundBar
from gmscreen.ui.panels.battle.side_card import Crest
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.layouts import Flow, boxed, clear, column, row
from gmscreen.ui.widgets.plain import button, caption, icon_button, set_role, tooltip
from gmscreen.ui.widgets.text import ShortLabel

_COLUMN = 290
_ACTING = ("engines", "first", "orders", "second")


class PlayingPage(BattlePage):
    aftermath_wanted = Signal()
    plan: Plan
    _war_map: WarMap

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._planned_for: object = None
        self._is_proposed = self._is_editing = False
        self._insisting: list[Chip] = []
        self._chips: list[Chip] = []
        self.chips: list[QPushButton] = []
        self.bar, self.view, self.card, self.crest = RoundBar(), FieldView(), Card(), Crest(34)
        self.roll_call, self.forces = Forces(msg("Units")), Forces(msg("Units"))
        self.composer = Composer()
        self.heading, self.detail = ShortLabel(role="strong"), ShortLabel(role="muted")
        self.pointed = ShortLabel(role="muted")
        self.next = button("", self.go_on)
        self.menu = QMenu(self)
        self.more = icon_button("pencil", msg("Change the unit by hand"), self.show_menu, "flat")
        self._fit = icon_button("fit-to-screen-outline", msg("Fit"), self.view.fit, "flat")
        self._flow = Flow()
        left = column(
            row((self.bar, 1), self._fit),
            (self.view, 1),
            (self.roll_call, 1),
            boxed(self._flow),
            self.pointed,
            gap=3,
        )
        right = column(
            row(self.crest, (column(self.heading, self.detail, gap=0), 1)),
            row((self.card, 1), self.more, gap=0),
            (self.composer, 1),
            (self.forces, 1),
            self.next,
            gap=4,
        )
        side = boxed(right)
        side.setFixedWidth(px(_COLUMN))
        self.setLayout(row((left, 1), side, gap=8))
        for each in (self.more, self._fit, self.forces, self.roll_call):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.view.clicked.connect(self._click)
        self.view.stroked.connect(self._drag)
        self.view.hovered.connect(self._point_at)
        self.view.menu_wanted.connect(self._menu_at)
        self.forces.picked.connect(lambda picked: self.pick("".join(picked[:1])))
        self.forces.dropped.connect(self._drop)
        self.roll_call.picked.connect(lambda picked: self._choose("".join(picked[:1])))
        self.composer.changed.connect(self._show_change)
        self.composer.given.connect(self._give)

    def keep(self) -> list[Any] | None:
        order = self.plan.order if self._planned_for else None
        return list(order[:4]) if order and order.kind and not self._is_proposed else None

    def restore(self, kept: list[Any]) -> None:
        kind, unit, target, to = kept
        self.pick(unit)
        if any(each.id == kind for each in self.plan.kinds):
            self.plan.choose(kind)
            self.plan.order = self.plan.order._replace(target=target, to=to and (to[0], to[1]))
        self._show_change()

    def show_battle(self, fray: Fray, war_map: WarMap) -> None:
        self.fray, self._war_map, now = fray, war_map, fray.now
        moment = fray.battle, self.campaign.all(BATTLE_STATE).get(fray.battle.id)
        if moment == self._planned_for or self._is_by_hand(fray):
            self._planned_for = moment
            self.plan = Plan(fray, self.plan.order)
        else:
            self.plan = self._first_plan(self.plan.order.unit if self._planned_for else "")
            self._planned_for, self._insisting = moment, []
        self.bar.show_state(now)
        self.view.setVisible(fray.has_map)
        self._fit.setVisible(fray.has_map)
        self.roll_call.setVisible(not fray.has_map)
        self.setFocusProxy(self.view if fray.has_map else None)  # type: ignore[arg-type]
        self.view.show_map(
            war_map, (fray.battle.id, now.round) if now.step != "placement" else None
        )
        side, heading, detail = prompts.turn(fray)
        self.crest.show_host(war_map.hosts[list(fray.sides).index(side)] if side else None)
        self.crest.setVisible(side is not None)
        self.heading.show_text(heading)
        self.detail.show_text(war_map.news if now.step == "over" else detail)
        self.next.setText(caption(f"{render(prompts.GO_ON[now.step])} (N)"))
        self._show_chips()
        self._show_plan()
        self._point_at(self.view.cursor_at)

    def pick(self, key: str) -> None:
        self.plan = Plan(self.fray, Order("", key))
        self._show_change()

    def pick_next(self, way: int = 1) -> None:
        if able := candidates(self.fray):
            now = self.plan.order.unit
            self.pick(able[(able.index(now) + way) % len(able) if now in able else min(way, 0)])
            if self.fray.has_map and (space := self.plan.space_of(self.plan.order.unit)):
                self.view.bring_into_sight(space)

    def choose_next(self, way: int = 1) -> None:
        if kinds := [
            each.key for each in self.composer.orders.rows_model.rows if self._is_composing
        ]:
            now = self.plan.order.kind
            self.plan.choose(
                kinds[(kinds.index(now) + way) % len(kinds) if now in kinds else min(way, 0)]
            )
            self._show_change()

    def aim_next(self) -> None:
        self.plan.next_aim()
        self._show_change()

    def propose(self) -> None:
        """Shows the order that the app would give or, if that is on show, gives it.

        With no order to give, it goes on to the next step.
        """
        if self._is_proposed:
            self.roll()
        elif command.whose_turn(self.fray):
            self.plan = Plan(self.fray, generals.proposal(self.fray) or NOTHING)
            self._is_proposed = True
            self._show_plan()
        else:
            self.go_on()

    def roll(self) -> None:
        """Gives the order on screen, unless it breaks a rule."""
        composer, key = self.composer, self.fray.battle.id
        if self.fray.now.step == "standing":
            self.session.roll(lambda c, dice: play.follow(c, dice, key))
        elif self._is_proposed and not self.plan.who:
            self.go_on()
        elif not self._is_composing:
            self.session.say(msg("Pick a unit and an order first."), "warning")
        elif composer.objection:
            rule = composer.objection.rule
            self.session.say(msg("{rule} The panel's button does it anyway.", rule=rule), "warning")
        elif composer.go.isEnabled():
            self._give(False)
        else:
            self.session.say(composer.rule.text(), "warning")

    def go_on(self) -> None:
        key = self.fray.battle.id
        if self.fray.now.step == "over":
            self.aftermath_wanted.emit()
        elif command.whose_turn(self.fray):
            self.session.run(lambda c: play.pass_turn(c, key))
        else:
            self.session.roll(lambda c, dice: play.advance(c, dice, key))

    def deploy(self) -> None:
        key = self.fray.battle.id
        self.session.run(lambda c: generals.deploy(c, key))

    def turn(self) -> None:
        """Turns the picked unit by the GM's hand, as in the placement."""
        if piece := self.plan.piece:
            facing, key = (piece.now.facing + 1) % 4, self.fray.battle.id
            self.session.run(lambda c: play.adjust(c, key, piece.id, facing=facing))

    def show_menu(self, at: QPoint | None = None) -> None:
        if who := self.plan.who:
            Hand(self.session, self.fray, self._edit).fill(self.menu, who)
            self.menu.popup(at or self.more.mapToGlobal(self.more.rect().bottomLeft()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        kinds = self.plan.kinds if self._is_composing else ()
        if kind := next(
            (each for each in kinds if each.digit and each.digit == event.text()), None
        ):
            self.plan.choose(kind.id)
            self._show_change()
        elif event.key() == Qt.Key.Key_Escape and self.plan.who and not self.session.question:
            self.pick("")
        else:
            super().keyPressEvent(event)

    @property
    def _is_composing(self) -> bool:
        return bool(self.plan.who) and self.fray.now.step in _ACTING

    def _is_by_hand(self, fray: Fray) -> bool:
        """Whether the GM has only changed the picked unit from its menu: it stays picked."""
        return self._is_editing and self.plan.order.unit in (*fray.pieces, *fray.people)

    def _first_plan(self, before: str) -> Plan:
        """An NPC commander's proposal, or else whoever is likeliest to be wanted."""
        fray, side = self.fray, command.whose_turn(self.fray)
        self._is_proposed = bool(side and not fray.sides[side].is_players)
        if self._is_proposed:
            return Plan(fray, generals.proposal(fray) or NOTHING)
        able, step = candidates(fray), fray.now.step
        if step == "placement":
            return Plan(fray, Order("", next((e.id for e in steps.next_to_place(fray)), before)))
        if step == "engines" and (shot := generals.proposal(fray)):
            return Plan(fray, shot)
        if step not in _ACTING or not able:
            return Plan(fray)
        plan = Plan(
            fray, Order("", before if before in able else "" if step == "orders" else able[0])
        )
        if step == "engines":
            plan.choose("fire")
        return plan

    def _show_change(self) -> None:
        self._is_proposed = False
        self._show_plan()

    def _show_plan(self) -> None:
        plan, fray, is_composing = self.plan, self.fray, self._is_composing
        order, who = plan.order, plan.who
        if who:
            self.card.show_lines(card.counter_of(fray, self._war_map, who), card.about(fray, who))
        elif self._is_proposed:
            self.card.show_lines(None, [tr("Proposal: pass"), tr("A accepts it. Or pick a unit.")])
        else:
            self.card.show_lines(None, ["", tr("Pick a unit: click it, or press U.")])
        self.more.setVisible(who is not None)
        self.composer.setVisible(is_composing)
        self.forces.setVisible(not is_composing)
        set_role(self.next, "" if is_composing or command.whose_turn(fray) else "primary")
        marks = Marks(plan.space_of(order.unit), plan.space_of(order.target) or order.to)
        if is_composing:
            self.composer.show_plan(plan, is_proposed=self._is_proposed)
            is_settled = self._is_proposed or plan.aim in ("foe", "work")
            walk, sprint = ((), ()) if is_settled else plan.reach
            marks = marks._replace(
                walk=walk, sprint=sprint, targets=list(filter(None, plan.in_reach))
            )
        else:
            listed = candidates(fray) if fray.has_map else list(fray.people)
            self.forces.show_rows(self._rows(listed), [order.unit])
        self.view.show_marks(marks)
        if not fray.has_map:
            self.roll_call.show_rows(self._rows([*fray.pieces], is_full=True), [order.unit])

    def _rows(self, ids: list[str], *, is_full: bool = False) -> list[Force]:
        fray, tokens, rows = self.fray, {t.number: t for t in self._war_map.tokens}, []
        for key in ids:
            who: Piece | Person = fray.pieces.get(key) or fray.people[key]
            note: Text = tables.ROLES[who.role] if isinstance(who, Person) else tokens[key].status
            if is_full and isinstance(who, Piece) and (near := fray.adjacent(who)):
                beside = labelled(msg("Next to"), tuple(each.name for each in near))
                note = msg("{what} · {note}", what=beside, note=note)
            elif fray.has_map and not fray.now.round and not fray.where(who):
                note = msg("to place")
            rows.append(
                Force(key, tokens.get(key) or card.counter_of(fray, self._war_map, who), note)
            )
        return rows

    def _show_chips(self) -> None:
        before, self._chips = self._chips, [*self._insisting, *prompts.chips(self.fray)]
        if [each.label for each in before] == [each.label for each in self._chips]:
            return
        clear(self._flow)
        self.chips = [
            button(c.label, partial(self._take, n), "chip") for n, c in enumerate(self._chips)
        ]
        for number, chip in enumerate(self.chips, 1):
            self._flow.addWidget(chip)
            if number < 10:
                chip.setShortcut(keys.sequences(f"Alt+{number}")[0])
                chip.setToolTip(tooltip(keys.shown(f"Alt+{number}")))

    def _take(self, place: int) -> None:
        self._run(self._chips[place].act)

    def _edit(self, act: Act) -> None:
        self._is_editing, self._is_proposed = self._is_composing, False
        try:
            self._run(act)
        finally:
            self._is_editing = False

    def _run(self, act: Act) -> None:
        """If a rule refuses it, the GM is offered to do it anyway."""

        def attempt(campaign: Campaign, dice: Dice) -> Done:
            try:
                return act(campaign, dice, False)
            except RuleBreach:
                self._insisting = [Chip(msg("Do it anyway"), lambda c, d, _: act(c, d, True))]
                self._show_chips()
                raise

        self.session.roll(attempt)

    def _give(self, force: bool) -> None:
        plan, key = self.plan, self.fray.battle.id
        order, deed = plan.order._replace(force=force), plan.deed._replace(force=force)
        self.composer.form.mark_as_used()
        if plan.person:
            self.session.roll(lambda c, dice: heroes.act(c, dice, key, deed))
        else:
            self.session.roll(lambda c, dice: play.give(c, dice, key, order))

    def _place(self, who: str, space: Space) -> None:
        key = self.fray.battle.id
        self._run(lambda c, _, force: play.place(c, key, {who: space}, force=force))

    def _at(self, space: Space | None) -> list[Piece | Person]:
        fray = self.fray
        people = (
            p for p in fray.people.values() if not p.now.has_fallen and fray.where(p) == space
        )
        unit = fray.occupied.get(space) if space else None
        return [unit, *people] if unit else list(people) if space else []

    def _click(self, space: Space) -> None:
        plan, there = self.plan, self._at(space)
        if plan.who and plan.who in there:
            self.pick(there[(there.index(plan.who) + 1) % len(there)].id)
        elif plan.who and not self.fray.where(plan.who) and (plan.person or not there):
            self._place(plan.who.id, space)
        elif there:
            self._choose(there[0].id)
        elif plan.who and not self.fray.now.round:
            self._place(plan.who.id, space)
        elif self._is_composing:
            plan.go_to(space)
            self._show_change()

    def _choose(self, key: str) -> None:
        """A click on someone aims at them, or else picks them."""
        who = self.fray.pieces.get(key) or self.fray.people.get(key)
        if who and self._is_composing and self.plan.takes(who):
            self._show_change()
        else:
            self.pick(key)

    def _drag(self, stroke: list[Space]) -> None:
        if there := self._at(stroke[0]):
            who = self.plan.who if self.plan.who and self.plan.who in there else there[0]
            self._place(who.id, stroke[-1])

    def _drop(self, who: str, at: QPoint) -> None:
        if self.fray.has_map and (space := self.view.space_at(self.view.mapFromGlobal(at))):
            self._place(who, space)

    def _menu_at(self, space: Space | None, at: QPoint) -> None:
        if (there := self._at(space)) and self.plan.who not in there:
            self.pick(there[0].id)
        self.show_menu(at)

    def _point_at(self, space: Space | None) -> None:
        fray, there = self.fray, self._at(space)
        parts: list[Text] = [*card.about(fray, there[0])] if there else []
        if space and space in fray.ground.spaces and not (there and isinstance(there[0], Piece)):
            terrain = fray.ground.spaces[space]
            built = deeds.work_key(fray, Order("", "", to=space))
            cover = fray.strength(built) if built else terrain.cover
            parts += [
                deeds.work_name(fray, built) if built else terrain.name,
                f"{tr('Defence')} {signed(cover)}" if cover else "",
                f"{tr('Movement')} {signed(-10 * terrain.slow)} m" if terrain.slow > 0 else "",
                msg("impassable") if terrain.blocks else "",
            ]
        self.pointed.show_text(" · ".join(render(each) for each in parts if each))
