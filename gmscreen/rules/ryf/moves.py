"""The actions that need no rival: aiming, running, and the minor ones."""

from gmscreen.rules.combat import Combatant, Condition, Context, Fight, Outcome, Request
from gmscreen.rules.combat.health import heal
from gmscreen.rules.dice import HouseRules
from gmscreen.rules.events import Event, Modifier, Working
from gmscreen.rules.ryf.conditions import AIMING, DISARMED, PRONE, RUNNING
from gmscreen.rules.ryf.rolls import GM_MODIFIER, Attempt, skill_attempt
from gmscreen.rules.ryf.settings import HALVE_WHOLE_RUN
from gmscreen.rules.ryf.sheet import sheet_of
from gmscreen.rules.ryf.skills import standard_skills
from gmscreen.text import Message, msg

CATCH_BREATH_HEALS = 2
TRIPS_ON = 1


def catch_breath(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    caught = _done(fight, actor, msg("{name} catches their breath", name=actor.name))
    return caught.then(heal(fight, actor.id, CATCH_BREATH_HEALS, context))


def aim(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor].under(Condition(id=AIMING, until="next_turn_end"))
    return _done(fight, actor, msg("{name} takes aim", name=actor.name))


def run_attempt(runner: Combatant, request: Request, rules: HouseRules) -> Attempt:
    attempt = skill_attempt(sheet_of(runner), standard_skills()["brawn"])
    physique, brawn = attempt.modifiers
    if HALVE_WHOLE_RUN not in rules:
        brawn = Modifier(msg("half of Brawn"), brawn.value // 2)
    modifiers = (physique, brawn, Modifier(GM_MODIFIER, request.number("modifier")))
    return attempt._replace(label=msg("Run"), modifiers=modifiers)


def metres_run(total: int, rules: HouseRules) -> int:
    return max(total // 2 if HALVE_WHOLE_RUN in rules else total, 0)


def run(fight: Fight, request: Request, context: Context) -> Outcome:
    """Metres add up over the fight, so that a pursuer can be told the gap."""
    actor = fight.combatants[request.actor]
    roll, working = run_attempt(actor, request, context.rules).roll(actor.name, "attack", context)
    if roll.natural == TRIPS_ON:
        actor = actor.without(RUNNING).under(Condition(id=PRONE))
        metres, message = 0, msg("{name} trips and falls", name=actor.name)
    else:
        actor = actor.under(Condition(id=RUNNING, until="turn_start"))
        metres = metres_run(roll.total, context.rules)
        message = msg("{name} runs {metres} m", name=actor.name, metres=metres)
    actor = actor.remembering(metres_run=actor.memo.get("metres_run", 0) + metres)
    outcome = _done(fight, actor, message, working)
    quarry = fight.combatants.get(request.text("pursuing"))
    if quarry is None or quarry.id == actor.id:
        return outcome
    return outcome.then(Outcome(outcome.fight, (_gap(actor, quarry),)))


def handle_object(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    return _done(fight, actor, msg("{name} handles an object", name=actor.name))


def lie_down(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor].under(Condition(id=PRONE))
    return _done(fight, actor, msg("{name} lies down", name=actor.name))


def stand_up(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor].without(PRONE)
    return _done(fight, actor, msg("{name} stands up", name=actor.name))


def draw_weapon(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor].without(DISARMED)
    return _done(fight, actor, msg("{name} readies a weapon", name=actor.name))


def drop_weapon(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor].under(Condition(id=DISARMED))
    return _done(fight, actor, msg("{name} drops their weapon", name=actor.name))


def _gap(pursuer: Combatant, quarry: Combatant) -> Event:
    gap = quarry.memo.get("metres_run", 0) - pursuer.memo["metres_run"]
    names = {"pursuer": pursuer.name, "quarry": quarry.name}
    if gap > 0:
        message = msg("{pursuer} is {gap} m behind {quarry}", gap=gap, **names)
    else:
        message = msg("{pursuer} catches up with {quarry}", **names)
    return Event(message, about=(pursuer.id, quarry.id))


def _done(fight: Fight, actor: Combatant, message: Message, *working: Working) -> Outcome:
    return Outcome(fight.replacing(actor), (Event(message, working, about=(actor.id,)),))
