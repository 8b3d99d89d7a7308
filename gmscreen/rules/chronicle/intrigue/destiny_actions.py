"""What destiny points do in an intrigue."""

from gmscreen.rules.chronicle import destiny
from gmscreen.rules.chronicle.effects import Cost
from gmscreen.rules.chronicle.intrigue import blows, dispositions, influence, ploys
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Context, Fight, Outcome, Request
from gmscreen.text import Text, msg


def destiny_shift(fight: Fight, request: Request, context: Context) -> Outcome:
    paid, step = _paid(fight, request, "spend", msg("moves a disposition")), ploys.step_of(request)
    return paid.then(dispositions.forced(paid.fight, request.target or "", request.actor, step))


def destiny_win(fight: Fight, request: Request, context: Context) -> Outcome:
    paid = _paid(fight, request, "burn", msg("wins outright"))
    return paid.then(influence.won_outright(paid.fight, request))


def destiny_outcome(fight: Fight, request: Request, context: Context) -> Outcome:
    """They are still defeated, but the technique's result is taken back."""
    if blow := blows.on(fight, request.actor):
        fight = blows.closed(blow.landed(fight), request.actor)
    return _paid(fight, request, "burn", msg("chooses their own defeat"))


def _paid(fight: Fight, request: Request, cost: Cost, what: Text) -> Outcome:
    actor = fight.combatants[request.actor]
    poorer = actor.evolve(sheet=destiny.paid(sheet_of(actor), cost, name=actor.name))
    return ploys.told(fight, poorer, destiny.told(actor.name, cost, what))
