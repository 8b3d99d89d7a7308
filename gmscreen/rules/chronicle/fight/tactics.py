"""How a combatant fights in a forecast."""

from collections.abc import Hashable

from gmscreen.rules.chronicle import conditions, kit
from gmscreen.rules.chronicle.arms import arms
from gmscreen.rules.chronicle.conditions import CAPTIVE, UNCONSCIOUS
from gmscreen.rules.chronicle.fight import (
    absorbing,
    actions,
    hands,
    harming,
    legality,
    odds,
    offers,
    strokes,
)
from gmscreen.rules.chronicle.quality_actions import COURAGE, open_to, take
from gmscreen.rules.chronicle.sheet import ChronicleSheet, sheet_of
from gmscreen.rules.combat import Combatant, Context, Fight, Request, Tracker
from gmscreen.rules.combat.action_odds import BARE_HANDS
from gmscreen.rules.combat.health import can_act
from gmscreen.rules.dice import DiceError, HouseRules
from gmscreen.rules.sheets import Harm
from gmscreen.text import Text, msg

_MOST_SHOTS = max(style.shots for style in strokes.STYLES.values())
# What someone does about a condition before they attack, the most pressing first.
_REMEDIES = (
    *((hold, "break_free") for hold in (conditions.PINNED, conditions.ENTANGLED)),
    (conditions.PRONE, "rise"),
    (conditions.DISARMED, "pick_up"),
)


def summary() -> Text:
    return msg(
        "Each makes their most damaging attack, of the normal one and those that their benefits "
        "give, reloading and changing weapons as they must. Riders charge in the first round, or "
        "get off a mount that is not fit for war. Anyone whom a blow would defeat takes the fewest "
        "injuries that keep them up, or else a wound that does not kill. The defeated are spared."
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
    """All are alike, as `play_turn` chooses the weapon itself."""
    return None


def settle(fight: Fight, context: Context) -> Fight:
    for offer in offers.standing(fight).values():
        while not can_act(victim := fight.combatants[offer.victim], context.system):
            remedy = next(absorbing.remedies(offer, victim), None)
            if remedy is None:
                break
            fight = context.system.actions.resolve(fight, remedy[0], context).fight
            offer = offers.standing(fight)[offer.victim]
    return fight


def play_turn(fight: Fight, blow: Request, context: Context) -> Fight:
    assert blow.target
    actor = fight.combatants[blow.actor]
    if actor.has(CAPTIVE):
        return fight
    if sheet_of(actor).drawbacks and any(key == COURAGE for key, *_ in open_to(fight, actor)):
        fight = take(fight, actor, COURAGE, context).fight
        actor = fight.combatants[actor.id]
    if first := _first_of_all(fight, actor):
        request = Request(actor.id, first)
        if not actions.objection(fight, request):
            fight = context.system.actions.resolve(fight, request, context).fight
            actor = fight.combatants[actor.id]
    # With no condition, no time spent and no lack of gear, their best attack breaks no rule.
    is_plain = not (actor.conditions or fight.tracker.spent or _lacks_gear(sheet_of(actor)))
    is_opening = fight.tracker.round == 1
    for kind, weapon in _attacks(actor, fight.combatants[blow.target], is_opening, context.rules):
        request = Request(actor.id, kind, blow.target, weapon)
        if is_plain or not actions.objection(fight, request):
            fight = context.system.actions.resolve(fight, request, context).fight
            break
    if sheet_of(fight.combatants[blow.target]).health_left:
        return fight
    return harming.let_go_if_down(settle(fight, context), blow.target)


def _lacks_gear(sheet: ChronicleSheet) -> bool:
    if not kit.is_depleted(sheet):
        return False
    shots = (kit.shots_left(sheet, weapon) for weapon in sheet.weapons if weapon.ranged)
    return bool(kit.damage(sheet)) or min(shots, default=_MOST_SHOTS) < _MOST_SHOTS


def _first_of_all(fight: Fight, actor: Combatant) -> str:
    """The action that they need before they can fight well, if any."""
    if actor.conditions:
        for condition, remedy in _REMEDIES:
            if actor.has(condition):
                return remedy
        if hands.tied(actor) is not None:
            victim = hands.captive_of(fight, actor)
            return "pull_out" if victim and victim.has(conditions.IMPALED) else ""
        weapon = hands.to_reload(actor) if actor.has(conditions.UNLOADED) else None
        if weapon and weapon.reload_greater and kit.shots_left(sheet_of(actor), weapon):
            return "reload"
    return "dismount" if legality.control(actor) == legality.GREATER else ""


def _attacks(
    actor: Combatant, target: Combatant, is_opening: bool, rules: HouseRules
) -> list[tuple[str, str]]:
    """Their kinds of attack and weapons, the best first, as if neither of them were harmed."""
    own, theirs = sheet_of(actor), sheet_of(target)
    rides, foe_rides = bool(own.riding), bool(theirs.riding)
    foe = theirs.remembered(
        (_attacks,), lambda: (theirs.value("guarded_defence"), theirs.value("protection"))
    )

    def work_out() -> list[tuple[str, str]]:
        fresh = [
            each.evolve(sheet=sheet.evolve(harm=Harm()).in_saddle(up), conditions=(), memo={})
            for each, sheet, up in ((actor, own, rides), (target, theirs, foe_rides))
        ]
        fight = Fight(Tracker(), {each.id: each for each in fresh})
        kinds = [kind for kind in odds.strikes(actor) if kind not in ("cautious", "charge")]
        # Their control of the mount leaves a rider no time for a greater action but a charge.
        kinds = ["charge" if is_opening else "attack", "attack"] if rides else kinds
        worth = {
            (kind, weapon): _worth(fight, request, rules)
            for kind in kinds
            for weapon in arms(sheet_of(fresh[0]))
            for request in [Request(actor.id, kind, target.id, weapon)]
            if not legality.against_the_weapon(fresh[0], request)
            if not (rides and is_opening and kind == "attack" and _is_melee(fresh[0], request))
        }
        # Fists are for those with nothing else.
        return sorted(worth, key=lambda each: (each[1] == BARE_HANDS, -worth[each]))

    return own.remembered((_attacks, rides, foe_rides, rides and is_opening, foe, rules), work_out)


def _is_melee(actor: Combatant, request: Request) -> bool:
    return not legality.weapon_of(actor, request)[1].ranged


def _worth(fight: Fight, request: Request, rules: HouseRules) -> float:
    """The mean damage of a turn."""
    blows = strokes.blows(fight, request)
    try:
        return odds.mean_damage(blows, rules) / (1 + blows[0].stroke.weapon.reload_greater)
    except DiceError:
        return float("inf")  # too many dice to work out, and so the most
