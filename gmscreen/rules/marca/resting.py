"""Rest: a whole day of it heals, and a night brings spells back."""

from gmscreen.rules.calendar.units import DAY, HOUR, NIGHT
from gmscreen.rules.combat import Context, Fight, Outcome, Request
from gmscreen.rules.combat.health import heal
from gmscreen.rules.combat.periods import Period
from gmscreen.rules.dice import Pool
from gmscreen.rules.events import Event
from gmscreen.rules.marca.effects import states
from gmscreen.rules.marca.rolls import roll_with
from gmscreen.rules.marca.sheet import sheet_of
from gmscreen.rules.marca.spells import slots
from gmscreen.text import msg

REST = msg("A day's rest")
REST_DICE = Pool(1, 3)
STUDY, STUDY_MINUTES = msg("Sleep and study"), NIGHT + HOUR
PERIODS = (
    Period("rest", DAY, lambda patient: patient.sheet.harm.damage, needs_rest=True),
    Period(
        "study",
        STUDY_MINUTES,
        lambda caster: slots.all_spent(sheet_of(caster)),
        needs_rest=True,
        is_automatic=True,
    ),
)


def rest(fight: Fight, request: Request, context: Context) -> Outcome:
    patient = fight.combatants[request.actor]
    if illness := states.having(patient, "no_natural_healing"):
        message = msg("{name} is unaffected: {why}", name=patient.name, why=illness.label)
        return Outcome(fight, (Event(message, about=(patient.id,)),))
    working = roll_with(patient.name, REST, REST_DICE, (), context, purpose_id="damage")
    return heal(fight, patient.id, max(working.total, 0), context, (working,))


def study(fight: Fight, request: Request, context: Context) -> Outcome:
    caster = fight.combatants[request.actor]
    event = Event(
        msg("{name} has all their spells again", name=caster.name), tone="good", about=(caster.id,)
    )
    return Outcome(fight.replacing(caster.evolve(sheet=slots.rested(sheet_of(caster)))), (event,))
