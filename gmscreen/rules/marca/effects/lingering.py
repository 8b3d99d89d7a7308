"""Damage that goes on from round to round."""

from gmscreen.rules.combat import Context, Fight, Outcome
from gmscreen.rules.marca.effects import applying, states
from gmscreen.rules.marca.effects.powers import SELF, Effect, Power


def at_turn_start(fight: Fight, bearer_id: str, context: Context) -> Outcome:
    outcome, bearer = Outcome(fight), fight.combatants[bearer_id]
    for state in states.borne(bearer):
        if dice := state.row.get("each_round"):
            damage = Effect("damage", dice.replace("A", str(state.amount)))
            power = Power(state.label, (damage,), tuple(state.row.get("tags", ())), range=SELF)
            use = applying.Use(power, bearer, state.level)
            rolled = context.rolled_by("enemy" if bearer.side == "party" else "party")
            outcome = outcome.then(applying.apply(outcome.fight, use, [bearer_id], rolled))
    return outcome
