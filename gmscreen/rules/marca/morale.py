"""Morale, and fleeing."""

from gmscreen.rules.combat import Condition, Context, Fight, Outcome, Request
from gmscreen.rules.events import Event
from gmscreen.rules.marca.effects import wards
from gmscreen.text import msg

FLEEING = "fleeing"


def check_morale(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    trial = wards.trial(actor, "morale").helped_by(request.number("modifier"))
    verdict, working = trial.roll(actor.name, context)
    how = msg("{total} against morale {morale}", total=working.total, morale=trial.target)
    if verdict.success:
        message = msg("{name} stands firm: {how}", name=actor.name, how=how)
        actor = actor.without(FLEEING)
    else:
        message = msg("{name} flees: {how}", name=actor.name, how=how)
        # A condition with a source does not outlive the fight.
        actor = actor.under(Condition(id=FLEEING, source=actor.id))
    event = Event(message, (working,), "plain" if verdict.success else "harm", (actor.id,))
    return Outcome(fight.replacing(actor), (event,))
