"""The actions in a fight that need no rival."""

from gmscreen.rules.chronicle import conditions, kit
from gmscreen.rules.chronicle.circumstances import HELP, fight_attempt, having_tested
from gmscreen.rules.chronicle.fight import defence, hands
from gmscreen.rules.chronicle.rolls import Attempt, situation
from gmscreen.rules.chronicle.sheet import FATIGUE, sheet_of
from gmscreen.rules.combat import Combatant, Condition, Context, Fight, Outcome, Request
from gmscreen.rules.combat.health import heal
from gmscreen.rules.combat.reporting import check_event
from gmscreen.rules.events import Event, Working
from gmscreen.text import Message, Text, msg

CATCH_BREATH_DIFFICULTY = 0
CATCH_BREATH_PER_DEGREE = 1
USUAL_HELP = "fighting"


def aim(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    aiming = actor.under(Condition(id=conditions.AIMING, until="next_turn_end"))
    return _done(fight, aiming, msg("{name} takes aim", name=actor.name))


def wait(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    poised = actor.under(Condition(id=conditions.POISED, until="next_turn_end"))
    return _done(fight, poised, msg("{name} waits for the right moment", name=actor.name))


def ready(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    watching = actor.under(Condition(id=conditions.READY, until="turn_start"))
    return _done(fight, watching, msg("{name} holds an attack back", name=actor.name))


def assist(fight: Fight, request: Request, context: Context) -> Outcome:
    actor, ally = fight.combatants[request.actor], fight.combatants[request.target or ""]
    given = sheet_of(actor).rank(request.text("ability", USUAL_HELP)) // 2
    total = given + ally.memo.get(HELP, 0) * ally.has(conditions.ASSISTED)
    helped = ally.under(Condition(id=conditions.ASSISTED, until="next_turn_end"))
    message = msg("{name} helps {target}: +{n}", name=actor.name, target=ally.name, n=given)
    event = Event(message, about=(actor.id, ally.id))
    return Outcome(fight.replacing(helped.remembering(**{HELP: total})), (event,))


def pace(mover: Combatant) -> int:
    """Their Movement now: their mount's, or less in a snare."""
    sheet = sheet_of(mover)
    if mover.has(conditions.ENTANGLED):
        return 1
    return sheet.riding.movement if sheet.riding else sheet.value("movement")


def move(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    return _done(fight, actor, msg("{name} moves up to {n} m", name=actor.name, n=pace(actor)))


def rise(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor].without(conditions.PRONE)
    return _done(fight, actor, msg("{name} gets up", name=actor.name))


def mount(fight: Fight, request: Request, context: Context) -> Outcome:
    actor, is_up = fight.combatants[request.actor], request.action == "mount"
    name = actor.name
    message = msg("{name} mounts", name=name) if is_up else msg("{name} dismounts", name=name)
    return _done(fight, actor.evolve(sheet=sheet_of(actor).in_saddle(is_up)), message)


def reload(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    weapon: Text = empty.name if (empty := hands.to_reload(actor)) else msg("Weapon")
    message = msg("{name} reloads ({weapon})", name=actor.name, weapon=weapon)
    return _done(fight, actor.without(conditions.UNLOADED), message)


def pick_up(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor].without(conditions.DISARMED)
    return _done(fight, actor, msg("{name} gets their weapon back", name=actor.name))


def let_go(fight: Fight, request: Request, context: Context) -> Outcome:
    """A weapon that is stuck in or around the foe stays there."""
    place = hands.tied(fight.combatants[request.actor])
    fight = hands.released(fight, request.actor)
    actor = fight.combatants[request.actor]
    actor = actor if place is None else hands.dropping(actor, place)
    return _done(fight, actor, msg("{name} lets go", name=actor.name))


def refit(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    message = msg("{name} restocks, and mends their gear", name=actor.name)
    return _done(fight, actor.evolve(sheet=kit.refitted(sheet_of(actor))), message)


def own_attempt(fight: Fight, request: Request) -> Attempt:
    """The test of catching breath, dodging or lying in ambush."""
    actor = fight.combatants[request.actor]
    if request.action == "dodge":
        return defence.dodge_attempt(fight, actor).adjusted(request)
    ability = ("stealth", "sneak") if request.action == "ambush" else ("endurance", "")
    return fight_attempt(fight, actor, *ability).adjusted(request)


def catch_breath(fight: Fight, request: Request, context: Context) -> Outcome:
    actor, attempt = fight.combatants[request.actor], own_attempt(fight, request)
    test = attempt.roll(actor.name, context)
    verdict = attempt.verdict(test, CATCH_BREATH_DIFFICULTY, context)
    message = msg("{name} catches their breath", name=actor.name)
    message = msg("{what} · {note}", what=message, note=verdict.label)
    caught = _done(fight, having_tested(actor), message, test)
    if not verdict.success:
        return caught
    amount = CATCH_BREATH_PER_DEGREE * verdict.degrees
    return caught.then(heal(caught.fight, actor.id, amount, context))


def dodge(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    test = own_attempt(fight, request).roll(actor.name, context)
    message = msg(
        "{name} dodges: defence {total} until their next turn", name=actor.name, total=test.total
    )
    return _done(fight, defence.dodging(having_tested(actor), test.total), message, test)


def watchers(fight: Fight, actor: Combatant) -> list[tuple[Combatant, int]]:
    """The foes whom an ambush could surprise, each with their passive Awareness (Notice)."""
    foes = (c for c in fight.in_order() if c.side != actor.side and not defence.is_helpless(c))
    return [
        (foe, sheet_of(foe).passive("awareness", "notice", *situation(fight, foe))) for foe in foes
    ]


def ambush(fight: Fight, request: Request, context: Context) -> Outcome:
    """One test for the whole side. Those whom it beats are surprised until the round ends."""
    actor, attempt = fight.combatants[request.actor], own_attempt(fight, request)
    test = attempt.roll(actor.name, context)
    surprise = Condition(id=conditions.SURPRISED, ends_round=max(fight.tracker.round, 1) + 1)
    caught = [
        foe.under(surprise)
        for foe, passive in watchers(fight, actor)
        if attempt.verdict(test, passive, context).success
    ]
    told = [Event(msg("{name} is taken by surprise", name=c.name), about=(c.id,)) for c in caught]
    told = told or [Event(msg("Nobody is taken by surprise"), about=(actor.id,))]
    rolled = check_event(actor.name, test, combatant_id=actor.id)
    return Outcome(fight.replacing(having_tested(actor), *caught), (rolled, *told))


def take_fatigue(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    sheet = sheet_of(actor)
    fatigue = sheet.mark(FATIGUE) + 1
    message = msg("{name} pushes on: fatigue {fatigue}", name=actor.name, fatigue=fatigue)
    return _done(fight, actor.evolve(sheet=sheet.with_mark(FATIGUE, fatigue)), message)


def _done(fight: Fight, actor: Combatant, message: Message, *working: Working) -> Outcome:
    return Outcome(fight.replacing(actor), (Event(message, working, about=(actor.id,)),))
