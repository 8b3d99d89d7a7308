"""The actions in a fight that need no rival."""

from gmscreen.rules.chronicle.conditions import AIMING
from gmscreen.rules.chronicle.fight import defence
from gmscreen.rules.chronicle.rolls import Attempt, ability_attempt
from gmscreen.rules.chronicle.sheet import FATIGUE, sheet_of
from gmscreen.rules.combat import Combatant, Condition, Context, Fight, Outcome, Request
from gmscreen.rules.combat.health import heal
from gmscreen.rules.events import Event, Working
from gmscreen.text import Message, msg

CATCH_BREATH_DIFFICULTY = 0
CATCH_BREATH_PER_DEGREE = 1


def aim(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor].under(Condition(id=AIMING, until="next_turn_end"))
    return _done(fight, actor, msg("{name} takes aim", name=actor.name))


def breath_attempt(actor: Combatant, request: Request) -> Attempt:
    return ability_attempt(sheet_of(actor), "endurance").adjusted(request)


def catch_breath(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    attempt = breath_attempt(actor, request)
    test = attempt.roll(actor.name, context)
    verdict = attempt.verdict(test, CATCH_BREATH_DIFFICULTY, context)
    message = msg("{name} catches their breath", name=actor.name)
    caught = _done(fight, actor, msg("{what} · {note}", what=message, note=verdict.label), test)
    if not verdict.success:
        return caught
    return caught.then(heal(fight, actor.id, CATCH_BREATH_PER_DEGREE * verdict.degrees, context))


def dodge(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    test = defence.dodge_attempt(sheet_of(actor)).adjusted(request).roll(actor.name, context)
    message = msg(
        "{name} dodges: defence {total} until their next turn", name=actor.name, total=test.total
    )
    return _done(fight, defence.dodging(actor, test.total), message, test)


def take_fatigue(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    sheet = sheet_of(actor)
    fatigue = sheet.mark(FATIGUE) + 1
    message = msg("{name} pushes on: fatigue {fatigue}", name=actor.name, fatigue=fatigue)
    return _done(fight, actor.evolve(sheet=sheet.with_mark(FATIGUE, fatigue)), message)


def _done(fight: Fight, actor: Combatant, message: Message, *working: Working) -> Outcome:
    return Outcome(fight.replacing(actor), (Event(message, working, about=(actor.id,)),))
