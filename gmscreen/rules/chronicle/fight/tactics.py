"""How a combatant fights in a forecast."""

from collections.abc import Hashable

from gmscreen.rules.chronicle.conditions import CAPTIVE, UNCONSCIOUS
from gmscreen.rules.chronicle.fight import absorbing, actions, attack, defence, offers
from gmscreen.rules.chronicle.rolls import Attempt
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Combatant, Context, Fight, Request
from gmscreen.rules.combat.health import can_act
from gmscreen.text import Text, msg


def summary() -> Text:
    return msg(
        "Attacks are normal ones. Anyone whom a blow would defeat takes the fewest injuries that "
        "keep them up, or else a wound that does not kill. The defeated are spared."
    )


def knows_morale() -> bool:
    return False


def morale_check(combatant: Combatant) -> Request | None:
    return None


def has_left(combatant: Combatant) -> bool:
    return any(
        c.id in (CAPTIVE, UNCONSCIOUS) and c.ends_round is None for c in combatant.conditions
    )


def strike(actor: Combatant) -> str:
    return "attack"


def matchup(actor: Combatant, target: Combatant, blow: Request) -> Hashable:
    stroke, opposing = attack.stroke_of(actor, blow), defence.opposition(target, blow)
    against = opposing.expression if isinstance(opposing, Attempt) else opposing.total
    protection = target.sheet.value("protection")
    return stroke.dice, against, stroke.base.total, protection - stroke.pierced(protection)


def settle(fight: Fight, context: Context) -> Fight:
    offer = offers.standing(fight)
    if offer is None or can_act(victim := fight.combatants[offer.victim], context.system):
        return fight
    for request, _ in absorbing.remedies(offer, victim):
        return actions.resolve(fight, request, context).fight
    return fight


def play_turn(fight: Fight, blow: Request, context: Context) -> Fight:
    assert blow.target
    actor = fight.combatants[blow.actor]
    if actor.has(CAPTIVE):
        return fight
    if (actor.conditions or fight.tracker.spent) and actions.objection(fight, blow):
        return fight
    fight = actions.resolve(fight, blow, context).fight
    return fight if sheet_of(fight.combatants[blow.target]).health_left else settle(fight, context)
