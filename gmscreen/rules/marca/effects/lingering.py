"""Damage that goes on from round to round."""

from gmscreen.rules.combat import Context, Fight, Outcome
from gmscreen.rules.events import Event
from gmscreen.rules.marca.effects import applying, states
from gmscreen.rules.marca.effects.powers import SELF, Effect, Power
from gmscreen.text import msg


def at_turn_start(fight: Fight, bearer_id: str, context: Context) -> Outcome:
    outcome, bearer = Outcome(fight), fight.combatants[bearer_id]
    for state in states.borne(bearer):
        if dice := state.row.get("each_round"):
            damage = Effect("damage", dice.replace("A", str(state.amount)))
            power = Power(state.label, (damage,), tuple(state.row.get("tags", ())), range=SELF)
            use = applying.Use(power, bearer, state.level)
            rolled = context.rolled_by("enemy" if bearer.side == "party" else "party")
            outcome = outcome.then(applying.apply(outcome.fight, use, [bearer_id], rolled))
        if "kills_after" in state.row and state.amount > 1:
            later = states.with_one_fewer(outcome.fight.combatants[bearer_id], state.id)
            outcome = outcome._replace(fight=outcome.fight.replacing(later))
        elif "kills_after" in state.row and state.amount:
            outcome = outcome.then(succumb(outcome.fight, bearer_id, context))
    return outcome


def succumb(fight: Fight, bearer_id: str, context: Context) -> Outcome:
    """A slow poison has run its course."""
    bearer = fight.combatants[bearer_id]
    if (poison := states.having(bearer, "kills_after")) is None:
        return Outcome(fight)
    event = Event(msg("The poison overcomes {name}", name=bearer.name), about=(bearer_id,))
    fight = fight.replacing(bearer.without(poison.id))
    use = applying.Use(Power(poison.label, (Effect("slay"),), range=SELF), bearer)
    return Outcome(fight, (event,)).then(applying.apply(fight, use, [bearer_id], context))
