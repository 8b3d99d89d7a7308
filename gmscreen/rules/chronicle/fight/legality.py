"""What an action costs, and the rules that it would break."""

from functools import cache

from gmscreen.rules.chronicle import health
from gmscreen.rules.chronicle.arms import wielded
from gmscreen.rules.chronicle.conditions import UNCONSCIOUS
from gmscreen.rules.chronicle.fight import absorbing, defeat, menu
from gmscreen.rules.chronicle.recovery import MENDING
from gmscreen.rules.chronicle.sheet import FATIGUE, INJURIES, sheet_of
from gmscreen.rules.combat import Combatant, Fight, Objection, Request, Severity
from gmscreen.rules.combat.acting import out_of_turn
from gmscreen.text import Message, Text, msg

LESSER_ACTIONS_PER_TURN = 2
# What `Tracker.spent` holds. A greater action is two lesser ones, and a push earns one back.
_LESSER, _ATTACK, _PUSH = "lesser", "attack", "push"
_COSTS: dict[Text, tuple[str, ...]] = {
    menu.LESSER: (_LESSER,),
    menu.GREATER: (_LESSER,) * LESSER_ACTIONS_PER_TURN,
}


@cache
def costs(action_id: str) -> tuple[str, ...]:
    if action_id == "fatigue":
        return (_PUSH,)
    action = menu.BY_ID[action_id]
    time = _COSTS.get(action.group, ())
    return (*time, _ATTACK) if action.kind == "strike" else time


def objection(fight: Fight, request: Request) -> Objection | None:
    actor = fight.combatants[request.actor]
    if request.action in absorbing.MARKS:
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
    if fallen := _against_the_fallen(actor):
        return fallen
    sheet, target = sheet_of(actor), fight.combatants.get(request.target or "")
    match request.action:
        case "charge" if wielded(sheet, request.weapon)[1].ranged:
            return msg("A charge ends in melee, so it can't use a ranged weapon.")
        case "fatigue" if sheet.mark(FATIGUE) >= (limit := sheet.rank("endurance")):
            return msg("Fatigue can't exceed Endurance, which is {limit}.", limit=limit)
        case "fate" if target and not defeat.is_at_mercy(target):
            return msg("{name} still has Health left.", name=target.name)
    return None


def _against_the_fallen(combatant: Combatant) -> Message | None:
    down = health.state(sheet_of(combatant)).severity >= Severity.DOWN
    if down or combatant.has(UNCONSCIOUS):
        return msg("{name} is down, and can't act.", name=combatant.name)
    return None


def _against_timing(fight: Fight, actor: Combatant, request: Request) -> Objection | None:
    cost, spent = costs(request.action), fight.tracker.spent
    if _LESSER not in cost:
        return None
    if untimely := out_of_turn(fight, actor):
        return untimely
    if _ATTACK in cost and _ATTACK in spent:
        return Objection(msg("{name} has already attacked this turn.", name=actor.name), mild=True)
    if (spent + cost).count(_LESSER) > LESSER_ACTIONS_PER_TURN + spent.count(_PUSH):
        rule = msg("A turn holds one greater action or two lesser ones.")
        return Objection(rule, mild=True)
    return None
