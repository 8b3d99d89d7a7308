"""What an action costs, and the rules that it would break."""

from gmscreen.rules.chronicle import conditions, health, kit
from gmscreen.rules.chronicle.arms import weapon_attempt, wielded
from gmscreen.rules.chronicle.conditions import UNCONSCIOUS
from gmscreen.rules.chronicle.effects import weapon_tags
from gmscreen.rules.chronicle.fight import (
    absorbing,
    aftermath,
    arguing,
    defeat,
    hands,
    menu,
    strokes,
)
from gmscreen.rules.chronicle.fight.traits import traits_of
from gmscreen.rules.chronicle.gear import Weapon
from gmscreen.rules.chronicle.recovery import MENDING
from gmscreen.rules.chronicle.sheet import FATIGUE, INJURIES, MOUNT_DAMAGE, sheet_of
from gmscreen.rules.combat import Combatant, Fight, Objection, Request, Severity
from gmscreen.rules.combat.acting import out_of_turn
from gmscreen.text import Message, Text, msg

# Time is counted in lesser actions.
LESSER, GREATER = 1, 2
# What `Tracker.spent` holds. A greater action is two lesser ones, and a push earns one back.
_LESSER, _ATTACK, _PUSH, _CONTROL = "lesser", "attack", "push", "control"
_TIMES: dict[Text, int] = {menu.LESSER: LESSER, menu.GREATER: GREATER}
_GRANTED = ("double_shot", "triple_shot", "fury")
_IN_MELEE = ("two_weapons", "divided", "fury", "disarm", "manoeuvre", "unhorse")
_MOVING = ("charge", "move", "mount", "dismount")
_WHILE_GRABBED = ("brawling", "short_blades")


def costs(fight: Fight, request: Request) -> tuple[str, ...]:
    """It includes drawing and loading the weapon, and a rider's control once a turn."""
    kind, actor = request.action, fight.combatants[request.actor]
    if kind == "fatigue":
        return (_PUSH,)
    time, notes = _time(actor, kind), [strokes.MOVED] if kind in _MOVING else []
    if not time:
        return ()
    if menu.BY_ID[kind].uses_weapon:
        place, weapon = weapon_of(actor, request)
        time += hands.must_draw(actor, place)
        time += _reloading(weapon) if hands.is_unloaded(actor, place) else 0
    if kind in ("mount", "dismount"):
        notes.append(_CONTROL)
    elif (needed := control(actor)) and _CONTROL not in fight.tracker.spent:
        # Moving is part of control, and so a charge already holds a lesser action of it.
        time += needed - (kind in _MOVING)
        notes.append(_CONTROL)
    return (*(_LESSER,) * time, *notes, *((_ATTACK,) if kind in strokes.STYLES else ()))


def control(rider: Combatant) -> int:
    """The time that their mount takes from each turn."""
    sheet = sheet_of(rider)
    if not (mount := sheet.riding):
        return 0
    return LESSER if mount.war_trained and not sheet.mark(MOUNT_DAMAGE) else GREATER


def weapon_of(actor: Combatant, request: Request) -> tuple[int, Weapon]:
    sheet = sheet_of(actor)
    key = (wielded, request.weapon, kit.damage(sheet))
    return sheet.remembered(key, lambda: wielded(sheet, request.weapon))


def _time(actor: Combatant, kind: str) -> int:
    match kind:
        case "rise" if kit.protection(sheet_of(actor)) >= menu.HEAVY_PROTECTION:
            return GREATER
        case "break_free" if actor.has(conditions.ENTANGLED):
            return GREATER
        case "reload" if weapon := hands.to_reload(actor):
            return _reloading(weapon)
    return _TIMES.get(menu.BY_ID[kind].group, 0)


def _reloading(weapon: Weapon) -> int:
    return GREATER if weapon.reload_greater else LESSER * weapon.reload_lesser


def objection(fight: Fight, request: Request) -> Objection | None:
    actor = fight.combatants[request.actor]
    if request.action in arguing.ACTIONS:
        broken = arguing.broken_rule(fight, request)
    elif request.action in absorbing.MARKS:
        broken = _against_absorbing(fight, actor, request)
    elif menu.BY_ID[request.action].kind == "downtime":
        broken = _against_downtime(fight, actor, request)
    else:
        broken = _against_acting(fight, actor, request)
    return Objection(broken) if broken else _against_timing(fight, actor, request)


def _against_absorbing(fight: Fight, actor: Combatant, request: Request) -> Message | None:
    if absorbing.offer_for(fight, request) is None:
        return msg("{name} has just taken nothing that this could absorb.", name=actor.name)
    sheet = sheet_of(actor)
    limit = sheet.rank("endurance")
    if request.action == "injury" and sheet.mark(INJURIES) + request.number("count", 1) > limit:
        return msg("Injuries can't exceed Endurance, which is {limit}.", limit=limit)
    return None


def _against_downtime(fight: Fight, actor: Combatant, request: Request) -> Message | None:
    sheet = sheet_of(actor)
    if health.state(sheet).severity == Severity.DEAD:
        return msg("{name} has already died.", name=actor.name)
    if fight.started:
        return msg("Recovering takes time, after the fight.")
    if request.action in MENDING and not sheet.mark(MENDING[request.action][0]):
        return msg("{name} has nothing of that kind to mend.", name=actor.name)
    healer = fight.combatants.get(request.text("healer"))
    return _against_the_fallen(healer) if healer else None


def _against_acting(fight: Fight, actor: Combatant, request: Request) -> Message | None:
    action, target = menu.BY_ID[request.action], fight.combatants.get(request.target or "")
    if broken := _against_the_fallen(actor) or _against_hindrances(actor, request):
        return broken
    if action.applies and not action.applies(fight, actor):
        return msg("{action} is not open to {name} now.", action=action.label, name=actor.name)
    if action.uses_weapon and (broken := against_the_weapon(actor, request)):
        return broken
    sheet = sheet_of(actor)
    if request.action == "fatigue" and sheet.mark(FATIGUE) >= (limit := sheet.rank("endurance")):
        return msg("Fatigue can't exceed Endurance, which is {limit}.", limit=limit)
    return _against_the_target(fight, actor, target, request) if target else None


def _against_the_target(
    fight: Fight, actor: Combatant, target: Combatant, request: Request
) -> Message | None:
    action = menu.BY_ID[request.action]
    match request.action:
        case "fate" if not defeat.is_at_mercy(target):
            return msg("{name} still has Health left.", name=target.name)
        case "fate" if defeat.is_barred(request.text("fate", ""), actor):
            return msg("Nobody kills by choice in a tourney's melee.")
        case "grab" | "stagger" if not aftermath.is_open(fight, request):
            return msg("The last hit does not allow that.")
        case "pin" if hands.captive_of(fight, actor) is not target:
            return msg("{name} has not grabbed {target}.", name=actor.name, target=target.name)
        case "unhorse" if not sheet_of(target).riding:
            return msg("{name} is on foot.", name=target.name)
        case "knock_down" if sheet_of(target).riding:
            return msg("{name} is mounted: unhorse them.", name=target.name)
        case "disarm" if hands.held(target) not in kit.whole_weapons(sheet_of(target)):
            return msg("{name} holds no weapon.", name=target.name)
        case "assist" if target is actor:
            return msg("{action} needs someone else as its target.", action=action.label)
        case kind if kind in strokes.STYLES:
            return _against_the_split(fight, actor, request)
    return None


def _against_hindrances(actor: Combatant, request: Request) -> Message | None:
    kind, name = request.action, actor.name
    if not actor.conditions or not (time := _time(actor, kind) or kind == "counter"):
        return None
    if actor.has(conditions.PINNED) and kind != "break_free":
        return msg("{name} is pinned, and can only try to break free.", name=name)
    if actor.has(conditions.STAGGERED) and time == GREATER:
        return msg("{name} is staggered, and can't take a greater action.", name=name)
    if kind in _MOVING and any(map(actor.has, (conditions.GRABBED, conditions.IMPALED))):
        return msg("{name} is held, and can't move.", name=name)
    if kind in ("charge", "mount") and actor.has(conditions.PRONE):
        return msg("{name} has to get up first.", name=name)
    return None


def against_the_weapon(actor: Combatant, request: Request) -> Message | None:
    sheet, kind, (place, weapon) = sheet_of(actor), request.action, weapon_of(actor, request)
    words: dict[str, Text] = {"name": actor.name, "weapon": weapon.name}
    if place == hands.dropped(actor):
        return msg("{name} has lost that weapon ({weapon}).", **words)
    if place == hands.tied(actor):
        return msg("That weapon is tied up in a foe ({weapon}).", weapon=weapon.name)
    if actor.has(conditions.GRABBED) and weapon.specialty not in _WHILE_GRABBED:
        return msg("Someone who is grabbed can only brawl or use a short blade.")
    if weapon.ranged and kind == "charge":
        return msg("A charge ends in melee, so it can't use a ranged weapon.")
    shots = strokes.STYLES[kind].shots if kind in strokes.STYLES else 1
    is_unfit = (
        (kind in _IN_MELEE and weapon.ranged)
        or (kind in _GRANTED and not sheet.grants(kind, *weapon_tags(weapon)))
        or (kind == "two_weapons" and not hands.other_weapon(actor, place))
        or (kind == "unhorse" and not (weapon.grab or weapon.specialty == "polearms"))
    )
    if is_unfit:
        label = menu.BY_ID[kind].label
        return msg("{action} can't be done with that weapon ({weapon}).", action=label, **words)
    if weapon.ranged and (left := kit.shots_left(sheet, weapon)) < shots:
        return msg("{name} has too few shots left ({weapon}: {n}).", n=left, **words)
    if hands.is_unloaded(actor, place) and weapon.reload_greater:
        return msg("{name} has to reload first, which is a greater action.", name=actor.name)
    for trait in traits_of(weapon, {kind}):
        if trait.on == "bar":
            return msg("The weapon's quality “{quality}” rules that out.", quality=trait.name)
    return None


def _against_the_split(fight: Fight, actor: Combatant, request: Request) -> Message | None:
    aimed_at = [each.id for each in strokes.targets(fight, request)]
    if actor.id in aimed_at:
        label = menu.BY_ID[request.action].label
        return msg("{action} needs someone else as its target.", action=label)
    if request.action != "divided":
        return None
    if len({*aimed_at}) < max(len(aimed_at), 2):
        return msg("A divided attack needs different targets: choose a second one.")
    sheet, weapon = sheet_of(actor), weapon_of(actor, request)[1]
    dice, _ = strokes.share(sheet, weapon, request, len(aimed_at))
    if dice * (len(aimed_at) - 1) >= weapon_attempt(sheet, weapon).test_dice:
        return msg("Each target of a divided attack needs at least 1D.")
    return None


def _against_the_fallen(combatant: Combatant) -> Message | None:
    down = health.state(sheet_of(combatant)).severity >= Severity.DOWN
    if down or combatant.has(UNCONSCIOUS):
        return msg("{name} is down, and can't act.", name=combatant.name)
    return None


def _against_timing(fight: Fight, actor: Combatant, request: Request) -> Objection | None:
    cost, spent = costs(fight, request), fight.tracker.spent
    if _LESSER not in cost or (request.action in ("mount", "dismount") and not fight.started):
        return None
    if untimely := out_of_turn(fight, actor):
        return untimely
    if _ATTACK in cost and _ATTACK in spent:
        return Objection(msg("{name} has already attacked this turn.", name=actor.name), mild=True)
    if (spent + cost).count(_LESSER) > GREATER + spent.count(_PUSH):
        rule = msg("A turn holds one greater action or two lesser ones.")
        if control(actor):
            rule = msg("{rule} Controlling the mount takes part of it.", rule=rule)
        return Objection(rule, mild=True)
    return None
