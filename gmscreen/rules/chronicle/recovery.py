"""Rest and mending between fights."""

from functools import partial
from typing import cast

from gmscreen.rules.calendar.units import DAY, NIGHT, WEEK
from gmscreen.rules.chronicle import health
from gmscreen.rules.chronicle.conditions import UNCONSCIOUS
from gmscreen.rules.chronicle.rolls import Attempt, ability_attempt
from gmscreen.rules.chronicle.sheet import (
    FATIGUE,
    FRUSTRATION,
    INJURIES,
    LOST_COMPOSURE,
    WOUNDS,
    sheet_of,
)
from gmscreen.rules.combat import Combatant, Context, Fight, Outcome, Request
from gmscreen.rules.combat.health import with_sheet
from gmscreen.rules.combat.periods import Activity, Period
from gmscreen.rules.combat.reporting import check_event
from gmscreen.rules.events import Event
from gmscreen.text import msg, nmsg

INJURY_DIFFICULTIES: dict[Activity, int] = {"resting": 6, "travelling": 9, "toiling": 12}
WOUND_DIFFICULTIES: dict[Activity, int] = {"resting": 9, "travelling": 15, "toiling": 21}
DEGREES_FOR_TWO_WOUNDS = 3
# The mark that each action mends, and its difficulties.
MENDING = {
    "mend_injuries": (INJURIES, INJURY_DIFFICULTIES),
    "mend_wound": (WOUNDS, WOUND_DIFFICULTIES),
}


def _weariness(patient: Combatant) -> int:
    """All that a night's sleep puts right."""
    sheet = sheet_of(patient)
    marks = sum(map(sheet.mark, (FATIGUE, FRUSTRATION, LOST_COMPOSURE)))
    return sheet.harm.damage + marks + patient.has(UNCONSCIOUS)


def _worse(mark: str, patient: Combatant) -> Combatant:
    """A critical failure adds one more. With no room for an injury it is a wound, and may kill."""
    sheet = sheet_of(patient)
    if sheet.mark(INJURIES) >= sheet.rank("endurance"):
        mark = WOUNDS
    return patient.evolve(sheet=sheet.with_mark(mark, sheet.mark(mark) + 1))


def _mending(action: str, minutes: int) -> Period:
    mark, difficulties = MENDING[action]
    setback = partial(_worse, mark)
    return Period(action, minutes, lambda c: sheet_of(c).mark(mark), difficulties, setback=setback)


PERIODS = (
    Period("rest", NIGHT, _weariness),
    _mending("mend_injuries", DAY),
    _mending("mend_wound", WEEK),
)


def rest(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    rested = health.after_fight(sheet_of(actor)).with_mark(FATIGUE, 0)
    fight = fight.replacing(actor.without(UNCONSCIOUS))
    message = msg("{name} rests", name=actor.name)
    outcome = with_sheet(fight, actor.id, rested, message, context.system)
    return outcome._replace(events=tuple(e._replace(tone="good") for e in outcome.events))


def mending_test(fight: Fight, request: Request) -> tuple[Combatant, Attempt, int]:
    """Who rolls what, and the difficulty. A healer, if one is named, rolls for the patient."""
    activity = cast(Activity, request.text("activity", "resting"))
    difficulty = request.number("difficulty") or MENDING[request.action][1][activity]
    if healer := fight.combatants.get(request.text("healer")):
        return (
            healer,
            ability_attempt(sheet_of(healer), "healing", "treat_injury").adjusted(request),
            difficulty,
        )
    patient = fight.combatants[request.actor]
    attempt = ability_attempt(sheet_of(patient), "endurance", "stamina", tags=("recovery",))
    return patient, attempt.adjusted(request), difficulty


def mend(fight: Fight, request: Request, context: Context) -> Outcome:
    patient = fight.combatants[request.actor]
    sheet, (mark, _) = sheet_of(patient), MENDING[request.action]
    roller, attempt, difficulty = mending_test(fight, request)
    test = attempt.roll(roller.name, context)
    verdict = attempt.verdict(test, difficulty, context)
    rolled = check_event(roller.name, test, difficulty, verdict, roller.id)
    if verdict.critical and not request.text("healer"):
        return Outcome(fight, (rolled,)).then(_worsen(fight, patient, mark, context))
    wounds = verdict.success + (verdict.degrees >= DEGREES_FOR_TWO_WOUNDS)
    mended = min(verdict.degrees if mark == INJURIES else wounds, sheet.mark(mark))
    if not mended:
        return Outcome(fight, (rolled,))
    if mark == WOUNDS and mended > 1:
        message = msg("{name} recovers from two wounds", name=patient.name)
    elif mark == WOUNDS:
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


def _worsen(fight: Fight, patient: Combatant, mark: str, context: Context) -> Outcome:
    worse = sheet_of(_worse(mark, patient))
    if worse.mark(WOUNDS) == sheet_of(patient).mark(WOUNDS):
        message = msg("{name} gets worse, and has another injury", name=patient.name)
    else:
        message = msg("{name} gets worse, and takes a wound", name=patient.name)
    return with_sheet(fight, patient.id, worse, message, context.system)
