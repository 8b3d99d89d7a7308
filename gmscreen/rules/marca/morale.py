"""Morale, and fleeing."""

from gmscreen.rules.combat import Condition, ConditionRule, Context, Fight, Outcome, Request
from gmscreen.rules.events import Event
from gmscreen.rules.marca.rolls import trial_of
from gmscreen.rules.marca.sheet import sheet_of
from gmscreen.text import Adjective, msg

FLEEING = ConditionRule(
    "fleeing",
    Adjective(msg("Fleeing"), msg("Fleeing")),
    msg("Does not attack until a morale check holds"),
    ("flees", "huye", "huida"),
)


def check_morale(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    trial = trial_of(sheet_of(actor), "morale").helped_by(request.number("modifier"))
    verdict, working = trial.roll(actor.name, context)
    how = msg("{total} against morale {morale}", total=working.total, morale=trial.target)
    if verdict.success:
        message = msg("{name} stands firm: {how}", name=actor.name, how=how)
        actor = actor.without(FLEEING.id)
    else:
        message = msg("{name} flees: {how}", name=actor.name, how=how)
        # A condition with a source does not outlive the fight.
        actor = actor.under(Condition(id=FLEEING.id, source=actor.id))
    event = Event(message, (working,), "plain" if verdict.success else "harm", (actor.id,))
    return Outcome(fight.replacing(actor), (event,))
