"""Checks a request against the rules, then has its game resolve it."""

from gmscreen.rules.combat import helpless
from gmscreen.rules.combat.actions import Action, Objection, Request, RuleBreach
from gmscreen.rules.combat.combatant import Combatant
from gmscreen.rules.combat.fight import Fight, Outcome
from gmscreen.rules.combat.health import is_dead
from gmscreen.rules.combat.system import AnySystem, Context
from gmscreen.rules.events import Event
from gmscreen.text import UserError, msg


def action_of(action_id: str, system: AnySystem) -> Action:
    return next(action for action in system.actions.actions() if action.id == action_id)


def objection(fight: Fight, request: Request, system: AnySystem) -> Objection | None:
    action = action_of(request.action, system)
    if request.target and action.target == "foe":
        target = fight.combatants[request.target]
        if is_dead(target, system):
            return Objection(msg("{name} has already died.", name=target.name))
    found = system.actions.objection(fight, request)
    if found and not found.mild:
        return found
    return helpless.objection(fight.combatants[request.actor], action) or found


def out_of_turn(fight: Fight, actor: Combatant) -> Objection | None:
    if not fight.started:
        return Objection(msg("The fight has not started."), mild=True)
    if fight.active is not actor:
        return Objection(msg("It is not the turn of {name}.", name=actor.name), mild=True)
    return None


def spend(fight: Fight, request: Request, *costs: str) -> Fight:
    """Notes what the active turn has used up. Someone acting out of turn spends nothing."""
    turn = fight.tracker.active
    if not costs or turn is None or turn.combatant != request.actor:
        return fight
    return fight.tracking(spent=fight.tracker.spent + costs)


def perform(fight: Fight, request: Request, context: Context) -> Outcome:
    system = context.system
    context = context.rolled_by(fight.combatants[request.actor].side, fight.combatants.values())
    action = action_of(request.action, system)
    if action.target == "none":
        request = request._replace(target=None)
    elif request.target is None:
        raise UserError(msg("{action} needs a target.", action=action.label))
    elif action.target == "foe" and request.target == request.actor:
        raise UserError(msg("{action} needs someone else as its target.", action=action.label))
    broken = objection(fight, request, system)
    if action.kind == "strike":
        parties = (fight.combatants[key] for key in (request.actor, request.target) if key)
        fight = fight.replacing(*(c.evolve(is_neutral=False) for c in parties if c.is_neutral))
    if broken is None:
        return system.actions.resolve(fight, request, context)
    if request.force:
        event = Event(msg("The GM overrules: {rule}", rule=broken.rule), about=(request.actor,))
        return Outcome(fight, (event,)).then(system.actions.resolve(fight, request, context))
    if not broken.mild:
        raise RuleBreach(broken.rule)
    return Outcome(fight, (), (broken.rule,)).then(system.actions.resolve(fight, request, context))
