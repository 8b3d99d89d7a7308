"""The rule that forbids an action, if any."""

from gmscreen.rules.combat import Combatant, Fight, Objection, Request, helpless
from gmscreen.rules.combat.acting import out_of_turn
from gmscreen.rules.combat.health import DEAD, UNCONSCIOUS
from gmscreen.rules.marca import attack, charms, healing, menu, missiles, regeneration, turn
from gmscreen.rules.marca.abilities import all_abilities
from gmscreen.rules.marca.effects import states
from gmscreen.rules.marca.health import state
from gmscreen.rules.marca.morale import FLEEING
from gmscreen.rules.marca.sheet import sheet_of
from gmscreen.text import Message, msg


def objection(fight: Fight, request: Request) -> Objection | None:
    actor = fight.combatants[request.actor]
    if rule := _dead(actor):
        return Objection(rule)
    if request.action in ("rest", "study"):
        return Objection(msg("Recovering takes time, after the fight.")) if fight.started else None
    if request.action == "be_cured":
        casting = healing.casting_for(fight, request)
        return objection(fight, casting) if casting else Objection(healing.NO_HEALER)
    if request.action != "save" and state(sheet_of(actor)) is UNCONSCIOUS:
        return Objection(msg("{name} is down, and can't act.", name=actor.name))
    if ability := all_abilities().get(request.action):
        return _to_use(fight, request, actor, is_free=ability.is_free)
    if request.action == "burn" and (fallen := fight.combatants.get(request.target or "")):
        nothing = msg("{name} is not a fallen foe who may rise.", name=fallen.name)
        return None if regeneration.may_rise(fallen) else Objection(nothing)
    if request.action == "succumb" and not states.having(actor, "kills_after"):
        return Objection(msg("{name} is not poisoned.", name=actor.name))
    if request.action == charms.ACTION and not charms.is_bound(actor):
        return Objection(msg("{name} is not charmed.", name=actor.name))
    if check := {"cast": _to_cast, "use": _to_use_an_item, "cure": _to_cure}.get(request.action):
        return check(fight, request, actor)
    if menu.BY_ID[request.action].kind == "strike":
        return _to_strike(fight, request, actor)
    return None


def _dead(combatant: Combatant | None) -> Message | None:
    if combatant and state(sheet_of(combatant)) is DEAD:
        return msg("{name} has already died.", name=combatant.name)
    return None


def _to_cast(fight: Fight, request: Request, actor: Combatant) -> Objection | None:
    from gmscreen.rules.marca.spells import casting  # kept off the start

    if rule := helpless.why_not(actor) or casting.cannot_cast(fight, request):
        return Objection(rule)
    return (out_of_turn(fight, actor) or _already_acted(fight, actor)) if fight.started else None


def _to_use_an_item(fight: Fight, request: Request, actor: Combatant) -> Objection | None:
    from gmscreen.rules.marca.loot import using  # kept off the start

    if rule := helpless.why_not(actor) or using.cannot_use(fight, request):
        return Objection(rule)
    return (out_of_turn(fight, actor) or _already_acted(fight, actor)) if fight.started else None


def _to_use(fight: Fight, request: Request, actor: Combatant, *, is_free: bool) -> Objection | None:
    from gmscreen.rules.marca import feats  # kept off the start

    if rule := feats.cannot_use(fight, request):
        return Objection(rule)
    if not fight.started:
        return None
    return out_of_turn(fight, actor) or (None if is_free else _already_acted(fight, actor))


def _to_backstab(
    fight: Fight, request: Request, thief: Combatant, *, is_shot: bool
) -> Objection | None:
    """A foe is unaware if surprised, helpless or not fighting, or if the thief is unnoticed."""
    if not attack.can_backstab(sheet_of(thief)):
        return Objection(
            msg("{name} does not have {ability}.", name=thief.name, ability=attack.BACKSTAB)
        )
    if is_shot:
        return Objection(msg("A backstab is made in melee."))
    foe = fight.combatants.get(request.target or "")
    is_ready = foe and not (
        foe.id in fight.tracker.surprised or foe.is_neutral or helpless.cause(foe)
    )
    if foe and is_ready and fight.started and not states.having(thief, "unnoticed"):
        rule = msg(
            "{foe} is aware of {name}, who must first hide or move silently.",
            foe=foe.name,
            name=thief.name,
        )
        return Objection(rule)
    return out_of_turn(fight, thief) or _already_acted(fight, thief)


def _to_cure(fight: Fight, request: Request, actor: Combatant) -> Objection | None:
    patient = fight.combatants.get(request.target or "")
    if rule := healing.cannot_cast(actor) or _dead(patient):
        return Objection(rule)
    if patient and not (patient.sheet.harm.damage or states.is_any(patient, ["paralysed"])):
        return Objection(msg("{name} has no wounds to heal.", name=patient.name))
    if not fight.started:
        return None
    return out_of_turn(fight, actor) or _already_acted(fight, actor)


def _to_strike(fight: Fight, request: Request, actor: Combatant) -> Objection | None:
    weapon_id = turn.chosen_weapon(fight, request)
    weapon = turn.arms(sheet_of(actor))[weapon_id]
    if actor.has(FLEEING):
        return Objection(msg("{name} is fleeing, and does not attack.", name=actor.name))
    if bar := states.having(actor, "no_attack"):
        return Objection(msg("{name} does not attack: {why}.", name=actor.name, why=bar.label))
    target = fight.combatants.get(request.target or "")
    if target and (veil := states.veil(target, actor)) and states.overlooks(actor, target):
        return Objection(msg("{name} does not attack: {why}.", name=actor.name, why=veil.label))
    if rule := missiles.cannot_shoot(actor, target, weapon):
        return Objection(rule)
    match request.action:
        case "backstab":
            return _to_backstab(fight, request, actor, is_shot=weapon.ranged)
        case "charge" if weapon.ranged:
            return Objection(msg("A charge ends in melee, so it can't use a ranged weapon."))
        case "charge":
            return out_of_turn(fight, actor) or _already_acted(fight, actor)
        case "free_attack" if weapon.ranged:
            return Objection(msg("A free attack is made in melee."))
        case "free_attack" if actor.side == "party":
            return Objection(msg("Only enemies make free attacks."))
        case "free_attack":
            return None
        case "all_attacks":
            weapon_id = turn.all_attacks(fight, request)[0]
    return out_of_turn(fight, actor) or _no_attack_left(fight, actor, weapon_id)


def _already_acted(fight: Fight, actor: Combatant) -> Objection | None:
    if not turn.used_up(fight, actor.id):
        return None
    rule = msg("{name} has already attacked or cast a spell this turn.", name=actor.name)
    return Objection(rule, mild=True)


def _no_attack_left(fight: Fight, actor: Combatant, weapon_id: str) -> Objection | None:
    left = turn.attacks_left(fight, actor.id)
    if left is None or weapon_id in left:
        return None
    if not left:
        return Objection(msg("{name} has no attacks left this turn.", name=actor.name), mild=True)
    weapons = turn.arms(sheet_of(actor))
    names = tuple(weapons[key].name for key in dict.fromkeys(left))
    rule = msg("This turn, {name} has only these left: {attacks}.", name=actor.name, attacks=names)
    return Objection(rule, mild=True)
