"""Rest and mending between fights. These rules are our own."""

from gmscreen.rules.chronicle import health
from gmscreen.rules.chronicle.conditions import UNCONSCIOUS
from gmscreen.rules.chronicle.rolls import Attempt, ability_attempt
from gmscreen.rules.chronicle.sheet import FATIGUE, INJURIES, WOUNDS, sheet_of
from gmscreen.rules.combat import Combatant, Context, Fight, Outcome, Request
from gmscreen.rules.combat.health import with_sheet
from gmscreen.rules.combat.reporting import check_event
from gmscreen.rules.events import Event
from gmscreen.text import msg, nmsg

# The mark that each action mends, and the difficulty proposed for it.
MENDING = {"mend_injuries": (INJURIES, 6), "mend_wound": (WOUNDS, 9)}


def rest(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    rested = health.after_fight(sheet_of(actor)).with_mark(FATIGUE, 0)
    fight = fight.replacing(actor.without(UNCONSCIOUS))
    message = msg("{name} rests", name=actor.name)
    outcome = with_sheet(fight, actor.id, rested, message, context.system)
    return outcome._replace(events=tuple(e._replace(tone="good") for e in outcome.events))


def mending_test(fight: Fight, request: Request) -> tuple[Combatant, Attempt, int]:
    """Who rolls what, and the difficulty. A healer, if one is named, rolls for the patient."""
    difficulty = request.number("difficulty", MENDING[request.action][1])
    if healer := fight.combatants.get(request.text("healer")):
        return healer, ability_attempt(sheet_of(healer), "healing", "treat_injury"), difficulty
    patient = fight.combatants[request.actor]
    return patient, ability_attempt(sheet_of(patient), "endurance", "stamina"), difficulty


def mend(fight: Fight, request: Request, context: Context) -> Outcome:
    patient = fight.combatants[request.actor]
    sheet, (mark, _) = sheet_of(patient), MENDING[request.action]
    roller, attempt, difficulty = mending_test(fight, request)
    test = attempt.roll(roller.name, context)
    verdict = attempt.verdict(test, difficulty, context)
    rolled = check_event(roller.name, test, difficulty, verdict, roller.id)
    mended = min(verdict.degrees if mark == INJURIES else int(verdict.success), sheet.mark(mark))
    if not mended:
        return Outcome(fight, (rolled,))
    if mark == WOUNDS:
        message = msg("{name} recovers from a wound", name=patient.name)
    else:
        message = nmsg(
            "{name} recovers from {n} injury",
            "{name} recovers from {n} injuries",
            mended,
            name=patient.name,
        )
    better = patient.evolve(sheet=sheet.with_mark(mark, sheet.mark(mark) - mended))
    event = Event(message, tone="good", about=(patient.id,))
    return Outcome(fight.replacing(better), (rolled, event))
