"""The Action panel: who does what to whom, with its odds."""

from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent

from gmscreen.campaign.core.campaign import Done, Update
from gmscreen.campaign.fight import amounts
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.fight.table import objection as objection_to
from gmscreen.model.records import SETTINGS
from gmscreen.rules.combat import Action, Combatant, Objection, Request, acting, helpless
from gmscreen.rules.combat.health import can_act
from gmscreen.rules.fields import Choice, FieldValue
from gmscreen.text import Text, UserError, msg, render
from gmscreen.ui.look.theme import px
from gmscreen.ui.panels.action.fitting import place_options
from gmscreen.ui.panels.action.listing import MORE, listed
from gmscreen.ui.panels.action.odds_view import OddsView
from gmscreen.ui.panels.action.offers import Offers
from gmscreen.ui.panels.action.on_the_board import comes_after_a_move, is_exploring, with_its_area
from gmscreen.ui.panels.action.outlook import Outlook
from gmscreen.ui.panels.action.spell_aim import SpellAim
from gmscreen.ui.state.session import DICE_MODES, Session
from gmscreen.ui.widgets.fields import FieldForm, with_combatants
from gmscreen.ui.widgets.inputs import Chooser
from gmscreen.ui.widgets.layouts import boxed, column, row, scrolling
from gmscreen.ui.widgets.panel import Panel
from gmscreen.ui.widgets.plain import (
    button,
    caption,
    icon_button,
    label,
    set_role,
    tooltip,
    with_keys,
)

_USUAL_HEIGHT = 210

_POWERS = {"cast": msg("Spell"), "use": msg("Item")}


class ActionPanel(Panel):
    """The action form. It follows the turn, and remembers each actor's last target and weapon."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._turn = ""
        self._targets: dict[str, str] = {}
        self._weapons: dict[str, str] = {}
        # The weapons that were put aside only for a ploy, such as unhorsing with bare hands.
        self._put_aside: dict[str, str] = {}
        self._picked = ""
        self._aim = SpellAim(session)
        self._fresh_form = True
        self._is_short = self._moves_first = False
        self.actor = Chooser(msg("Who acts"), characters=8)
        self.action = Chooser(msg("Action"), characters=10)
        self.target = Chooser(msg("Target"), characters=8)
        self.target.setToolTip(tooltip(with_keys(session.actions["target"])))
        self.weapon = Chooser(msg("Weapon"), characters=8)
        self.options = FieldForm(takes_dice=True)
        self.hint = label(role="muted", wrap=True)
        self.odds = OddsView()
        self.offers = Offers(self._take_up)
        self.rare = icon_button("tune", msg("More options"), self.invalidate)
        self.rare.setCheckable(True)
        self.dice_mode = Chooser(msg("Who rolls the dice"), DICE_MODES)
        self.go = button("", self.perform, "primary")
        self.go.setToolTip(tooltip(with_keys(session.actions["act"])))
        choosers = (self.actor, self.action, self.target, self.weapon)
        self._captions = {c: label(c.accessibleName(), "caption") for c in choosers}
        self._titled = {c: boxed(column(title, c, gap=0)) for c, title in self._captions.items()}
        form = column(
            row(*((each, 1) for each in self._titled.values())),
            self.offers,
            self.options,
            (self.odds, 1),
            gap=4,
        )
        foot = row(self.dice_mode, (self.hint, 1), self.rare, self.go, gap=10)
        self.lay_out(column((scrolling(boxed(form)), 1), foot, gap=4))
        self._place_options = partial(
            place_options, self.options, form, foot, self.dice_mode, self.weapon
        )
        self.setFocusProxy(self.action)
        self.actor.chosen.connect(self._start_over)
        self.action.chosen.connect(self._take_action)
        self.target.chosen.connect(self._aim_at)
        self.weapon.chosen.connect(self._wield)
        self.dice_mode.chosen.connect(session.set_dice_mode)
        self.options.edited.connect(self._reconsider)
        self.odds.alternatives.chosen.connect(self._choose_alternative)
        self.odds.comparison.chosen.connect(self._choose_attack)
        session.dice_mode_changed.connect(self.invalidate)
        session.selection_changed.connect(self._follow_selection)
        session.action_proposed.connect(self._fill_in)

    @property
    def matter(self) -> str:
        """Names the present turn, as what the form was filled in with holds only for that."""
        return self._turn or self._present_turn()

    def keep(self) -> list[Any] | None:
        chosen = [self.actor.choice, self.action.choice, self._picked]
        return [*chosen, dict(self._targets), dict(self._weapons)] if self.actor.choice else None

    def restore(self, kept: list[Any]) -> None:
        actor, action, self._picked, targets, weapons = kept
        self._targets, self._weapons = dict(targets), dict(weapons)
        self.actor.restore(actor)
        self._list_actions(also=action)
        self.action.restore(action)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Leaves out captions and hints when short, as under the board, to fit the odds."""
        if (is_short := self.height() < px(_USUAL_HEIGHT)) != self._is_short:
            self._is_short = is_short
            for title in self._captions.values():
                title.setHidden(is_short)
            self.invalidate()

    def hear(self, update: Update) -> None:
        if update.touches_fight or update.restruck:
            self.odds.show_result("")
        super().hear(update)

    def is_affected_by(self, update: Update) -> bool:
        return update.touches_fight or update.touches(SETTINGS)

    def refresh(self) -> None:
        fight, system = self.campaign.fight, self.campaign.system
        everyone = [Choice(combatant.id, combatant.name) for combatant in fight.in_order()]
        turn = self._present_turn()
        new_turn, self._turn = turn != self._turn, turn
        self._picked = "" if new_turn else self._picked
        if new_turn:
            self._take_weapons_back()
        self.dice_mode.show_choice(self.session.preferences.real_dice)
        self.actor.offer(everyone, self._next_actor(new_turn=new_turn))
        self._list_actions("" if new_turn else None)
        self.offers.show_follow_ups(system.actions.follow_ups(fight), fight)
        actor = fight.combatants.get(self.actor.choice)
        for widget in (self.actor, self.action, self.go):
            widget.setEnabled(actor is not None)
        action = self._action
        self.target.setEnabled(actor is not None and action.target != "none")
        self.weapon.setEnabled(actor is not None and (action.uses_weapon or bool(action.powers)))
        self._captions[self.weapon].setText(render(_POWERS.get(action.id, msg("Weapon"))))
        is_armed = any(each.uses_weapon for each in system.actions.actions())
        self._titled[self.weapon].setVisible(is_armed)
        self._captions[self.target].setText(render(system.scene.target))
        if actor is None:
            self.rare.hide()
            self.target.offer(())
            self.weapon.offer(())
            self.options.show_fields(())
            self._place_options(is_short=self._is_short)
            self.odds.work_out(None)
            self._aim.announce(None)
            self._explain(msg("Add combatants, and they can act from here."), None)
            return
        if action.powers:
            weapons = action.powers(actor)
            weapon, target = self._aim.settled(actor.id, action.id, weapons, turn)
        else:
            weapons = system.actions.weapons(actor) if action.uses_weapon else ()
            weapon = self._weapons.get(actor.id, "")
            target = self._targets[self._aiming(actor.id)] = self._target_of(actor)
        self.target.offer(everyone if action.target != "none" else (), target)
        if not target:
            self.target.setCurrentIndex(-1)
        self.weapon.offer(weapons, weapon)
        request = self._request()
        fields = [with_combatants(f, everyone) for f in system.actions.parameters(fight, request)]
        self.rare.setVisible(any(field.is_rare for field in fields))
        fields = [field for field in fields if self.rare.isChecked() or not field.is_rare]
        self.options.show_fields(fields, keep_edits=not (new_turn or self._fresh_form))
        self._place_options(is_short=self._is_short)
        self._fresh_form = False
        request, objection = self._request(), self._objection()
        self._explain("" if self._is_short else action.hint, objection)
        self._moves_first = bool(objection) and comes_after_a_move(self.campaign.board, request)
        if self._moves_first:
            self._explain(msg("It moves first, as the board proposes."), None)
            self.go.setText(caption(msg("Move and attack")))
        elif objection and action.kind == "strike" and is_exploring(self.campaign.board):
            self.hint.setText(render(msg("The party is exploring: there is nobody to fight.")))
            set_role(self.hint, "muted")
        self._work_out_odds()
        if new_turn and fight.started and request.target and not action.powers:
            self.session.select([request.target])

    def perform(self) -> None:
        """Performs the action for the button, which says so when it overrules a rule."""
        self._perform(force=True)

    def perform_if_allowed(self) -> None:
        """Performs the action for the shortcut. A key pressed twice must not attack twice."""
        self._perform(force=False)

    def choose_a_spell(self, action_id: str = "cast") -> None:
        """Opens the list of spells of whoever acts or, between fights, of a caster at hand."""
        self.catch_up()
        if found := self._aim.caster(self.actor.choice, action_id):
            self._fill_in(found)
            self.weapon.setFocus()
            QTimer.singleShot(0, self.weapon, self.weapon.showPopup)

    def next_target(self) -> None:
        self.catch_up()
        actor = self.campaign.fight.combatants.get(self.actor.choice)
        foes = [foe.id for foe in self._foes_of(actor)] if actor else []
        foes = self._aim.others(self.target.choice) if self._action.powers else foes
        if foes:
            now = foes.index(self.target.choice) if self.target.choice in foes else -1
            self._aim_at(foes[(now + 1) % len(foes)])

    def next_alternative(self) -> None:
        self.catch_up()
        if editor := self.options.editors.get(self.campaign.system.scene.compared):
            ids = [choice.id for choice in editor.field.choices]
            self._choose_alternative(
                editor.field.id, ids[(ids.index(str(editor.value)) + 1) % len(ids)]
            )

    @property
    def _action(self) -> Action:
        return acting.action_of(self.action.choice, self.campaign.system)

    def _present_turn(self) -> str:
        tracker = self.campaign.fight.tracker
        return f"{self.campaign.system.id} {tracker.scene} {tracker.round} {tracker.active}"

    def _request(self) -> Request:
        request = Request(
            self.actor.choice, self.action.choice, self.target.choice or None, self.weapon.choice
        )
        is_spell = request.actor and self._action.powers
        return self._aim.completed(request, self._edits()) if is_spell else request

    def _objection(self) -> Objection | None:
        """It counts the choices and ticks that the GM has changed. A number may still be dice."""
        editors = self.options.editors
        options = {k: v for k, v in self._edits().items() if editors[k].field.kind != "number"}
        request = self._request()
        return objection_to(self.campaign, request._replace(options={**request.options, **options}))

    def _aiming(self, actor_id: str) -> str:
        """The key of an actor's last target. A friend who is helped is kept apart from a foe."""
        return f"{actor_id} ally" if self._action.target == "ally" else actor_id

    def _perform(self, *, force: bool) -> None:
        self.catch_up()
        request = self._request()
        if not request.actor:
            return
        if self._moves_first:
            self.session.actions["play_enemy"].trigger()
            return
        objection = self._objection()
        if objection and not force:
            self.session.say(
                msg("{rule} The panel's button does it anyway.", rule=objection.rule), "warning"
            )
            return
        if request.target and not self._action.powers:
            self._targets[self._aiming(request.actor)] = self._picked = request.target
        try:
            options = {**request.options, **self.options.values()}
            request = request._replace(options=options, force=True)
        except UserError as error:
            self.session.say(error.message, "danger")
        else:
            self._take_up(request)

    def _next_actor(self, *, new_turn: bool) -> str | None:
        """Who acts next, or None to keep the chosen one. Between fights it skips the fallen."""
        fight, system = self.campaign.fight, self.campaign.system
        if fight.active:
            return fight.active.id if new_turn else None
        if self.actor.choice in fight.combatants and not new_turn:
            return None
        able = [c.id for c in fight.in_order() if can_act(c, system) and not helpless.cause(c)]
        return None if self.actor.choice in able else next(iter(able), None)

    def _report(self, scene: str, done: Done) -> None:
        self.options.mark_as_used()
        if self._action.powers:
            self._aim.start(None)
            self._list_actions("")
            self._start_over()
        self.catch_up()
        if scene != self.campaign.fight.tracker.scene:
            return  # the form is now that of the new scene's first turn
        if not self.offers.isHidden():
            self.options.hide()  # until the form changes, which leaves room for the result
        self.odds.show_result("\n".join(render(event.message) for event in done.events))

    def _work_out_odds(self, *, at_once: bool = False) -> None:
        fight, system, rules = self.campaign.fight, self.campaign.system, self.campaign.house_rules
        request = self._request()
        board = self.campaign.board
        self._aim.announce(request if self._action.powers else with_its_area(board, request))
        outlook = Outlook(fight, request, self._edits(), system, rules)
        self.odds.work_out(outlook, at_once=at_once)

    def _edits(self) -> dict[str, FieldValue]:
        editors = self.options.editors.items()
        return {key: editor.value for key, editor in editors if editor.value != editor.field.value}

    def _reconsider(self) -> None:
        self.odds.show_result("")
        self._restate()
        self._work_out_odds(at_once=True)

    def _restate(self) -> None:
        """An option may make the action break a rule, or stop doing so."""
        if self.actor.choice and not self.campaign.board:
            self._explain("" if self._is_short else self._action.hint, self._objection())

    def _choose_alternative(self, option: str, value: str) -> None:
        self._fill_in(self._request()._replace(options={**self._edits(), option: value}))

    def _choose_attack(self, action_id: str, weapon_id: str) -> None:
        request = self._request()
        self._fill_in(request._replace(action=action_id, weapon=weapon_id, options=self._edits()))

    def _explain(self, hint: Text, objection: Objection | None) -> None:
        self.hint.setText(render(objection.rule if objection else hint))
        set_role(self.hint, "warning" if objection else "muted")
        self.go.setText(caption(msg("Do it anyway") if objection else self._action.label))
        set_role(self.go, "" if objection else "primary")

    def _take_up(self, request: Request) -> None:
        def act(table: Table) -> Done:
            table, options = amounts.taken_for(table, fields, request.options)
            return table.act(request._replace(options=options))

        fields = self.options.fields
        self.session.play(act, partial(self._report, self.campaign.fight.tracker.scene))

    def _foes_of(self, actor: Combatant) -> list[Combatant]:
        """Or their friends, for an action that helps one."""
        side_of, is_help = self.campaign.system.scene.side_of, self._action.target == "ally"
        everyone = (c for c in self.campaign.fight.in_order() if c is not actor)
        others = (c for c in everyone if (side_of(c) == side_of(actor)) == is_help)
        standing = (other for other in others if can_act(other, self.campaign.system))
        return sorted(standing, key=lambda foe: (foe.hidden, foe.side == actor.side))

    def _target_of(self, actor: Combatant) -> str:
        """The target to propose: the last one, unless fallen or hidden and not hand-picked."""
        last = self.campaign.fight.combatants.get(self._targets.get(self._aiming(actor.id), ""))
        is_about = last and can_act(last, self.campaign.system) and not last.hidden
        if last and (is_about or last.id == self._picked):
            return last.id
        foes = self._foes_of(actor)
        return foes[0].id if foes else last.id if last else ""

    def _list_actions(
        self, wanted: str | None = None, also: str = "", *, whole: bool = False
    ) -> None:
        """With no action `wanted`, the chosen one stays for as long as it applies."""
        fight, system = self.campaign.fight, self.campaign.system
        actor, kept = fight.combatants.get(self.actor.choice), self.action.choice * (wanted is None)
        with_rare = whole or self.rare.isChecked()
        self.action.offer(listed(system, fight, actor, also or kept, with_rare=with_rare), wanted)

    def _take_action(self, action_id: str) -> None:
        """Also changes to a weapon that can do it, such as the bow for a double shot."""
        if action_id == MORE.id:
            self._list_actions("")
            self._start_over()
            self.catch_up()
            self._list_actions(whole=True)
            QTimer.singleShot(0, self.action, self.action.showPopup)
            return
        actor = self.campaign.fight.combatants.get(self.actor.choice)
        self._aim.start(None)
        self._take_weapons_back()
        if actor and self._action.uses_weapon:
            weapons = [each.id for each in self.campaign.system.actions.weapons(actor)]
            usual = self._weapons.get(actor.id, weapons[0])
            if self._action.kind != "strike":
                self._put_aside[actor.id] = usual
            for weapon in (usual, *weapons):
                objection = objection_to(self.campaign, self._request()._replace(weapon=weapon))
                if not objection or objection.mild:
                    self._weapons[actor.id] = weapon
                    break
        self._start_over()

    def _take_weapons_back(self) -> None:
        self._weapons.update(self._put_aside)
        self._put_aside.clear()

    def _start_over(self) -> None:
        self._fresh_form = True
        self.odds.show_result("")
        self.invalidate()

    def _aim_at(self, target_id: str) -> None:
        if self._action.powers:
            self._aim.start(self._request()._replace(target=target_id, options={}))
        else:
            self._targets[self._aiming(self.actor.choice)] = self._picked = target_id
        self.session.select([target_id])
        self._start_over()

    def _fill_in(self, request: Request) -> None:
        self.catch_up()
        self.actor.show_choice(request.actor)
        self._list_actions(request.action, also=request.action)
        if self._action.powers:
            self._aim.start(request, self._turn)
        else:
            if request.weapon:
                self._weapons[request.actor] = request.weapon
                self._put_aside.clear()
            self._targets[self._aiming(request.actor)] = self._picked = request.target or ""
        self._start_over()
        self.catch_up()
        for key, editor in self.options.editors.items():
            if key in request.options:
                described = editor.field
                editor.show(described._replace(value=request.options[key]))
                editor.field = described
        self._restate()
        if self.actor.choice:
            self._work_out_odds(at_once=True)

    def _wield(self, weapon_id: str) -> None:
        if self._action.powers:
            self._aim.start(Request(self.actor.choice, self.action.choice, None, weapon_id))
            self._fresh_form = True
        else:
            self._weapons[self.actor.choice] = weapon_id
            self._put_aside.clear()
        self.odds.show_result("")
        self.invalidate()

    def _follow_selection(self) -> None:
        """Aims at a foe who is selected. A friend is more often selected to be healed."""
        actor = self.campaign.fight.combatants.get(self.actor.choice)
        selected, side_of = self.session.selected(), self.campaign.system.scene.side_of
        if actor and self._action.powers:
            self._aim.follow([each.id for each in selected])
            self.invalidate()
        elif (
            actor
            and len(selected) == 1
            and selected[0] is not actor
            and (side_of(selected[0]) == side_of(actor)) == (self._action.target == "ally")
            and selected[0].id != self.target.choice
        ):
            self._aim_at(selected[0].id)
