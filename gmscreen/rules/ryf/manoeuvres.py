"""The actions against a rival that do no damage: pin, knock down, disarm and unhorse."""

from gmscreen.rules.combat import Combatant, Condition, Context, Fight, Outcome, Request
from gmscreen.rules.events import Event, Modifier, Working, total_of
from gmscreen.rules.ryf.attack import (
    attack_attempt,
    engage,
    stance_attempt,
    stroke_of,
    swing,
    weapon_of,
)
from gmscreen.rules.ryf.conditions import AIMING, DISARMED, MOUNTED, PINNED, PRONE, UNHORSED
from gmscreen.rules.ryf.gear import UNARMED
from gmscreen.rules.ryf.rolls import GM_MODIFIER, Attempt, Roller, opposed, skill_attempt
from gmscreen.rules.ryf.sheet import sheet_of
from gmscreen.rules.ryf.skills import standard_skills
from gmscreen.text import Message, Text, msg

WRESTLING_SKILLS = ("brawn", "agility")
# Roughly what one step of the target die is worth, for proposing the better skill.
_WORTH_OF_A_SHIFT = 2.5


def better_wrestling_skill(combatant: Combatant) -> str:
    def worth(skill_id: str) -> float:
        attempt = _wrestling(combatant, skill_id)
        return total_of(attempt.modifiers) + _WORTH_OF_A_SHIFT * attempt.position

    return max(WRESTLING_SKILLS, key=worth)


def struggle(fight: Fight, request: Request) -> tuple[Roller, Roller] | None:
    """The two sides of a manoeuvre's opposed roll, which nobody needs against someone down."""
    actor = fight.combatants[request.actor]
    escapes = request.action == "break_free"
    rival = _holder(fight, actor) if escapes else _pair(fight, request)[1]
    if rival is None or sheet_of(rival).hit_points <= 0:
        return None
    if request.action == "disarm":
        own = attack_attempt(actor, weapon_of(actor, request.weapon), request)
        other = stance_attempt(rival.without(AIMING), weapon_of(rival))
    else:
        own = _wrestling(actor, "brawn" if request.action == "pin" else request.text("using"))
        own = own.plus(Modifier(GM_MODIFIER, request.number("modifier")))
        other = _wrestling(rival, "brawn" if escapes else request.text("resist"))
    return (actor.name, own), (rival.name, other)


def pin(fight: Fight, request: Request, context: Context) -> Outcome:
    actor, target = _pair(fight, request)
    wins, working = _overpower(fight, request, context)
    names = {"attacker": actor.name, "target": target.name}
    if wins:
        fight = fight.replacing(target.under(Condition(id=PINNED, source=actor.id)))
        message = msg("{attacker} pins {target}", **names)
    else:
        message = msg("{attacker} fails to pin {target}", **names)
    return _report(engage(fight, request, UNARMED), message, working, actor, target)


def break_free(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    holder = _holder(fight, actor)
    freed = fight.replacing(actor.without(PINNED))
    if holder is None:
        return _report(freed, msg("{name} breaks free", name=actor.name), (), actor)
    wins, working = _overpower(fight, request, context)
    if wins:
        return _report(freed, msg("{name} breaks free", name=actor.name), working, actor, holder)
    return _report(
        fight, msg("{name} fails to break free", name=actor.name), working, actor, holder
    )


def knock_down(fight: Fight, request: Request, context: Context) -> Outcome:
    actor, target = _pair(fight, request)
    wins, working = _overpower(fight, request, context)
    names = {"attacker": actor.name, "target": target.name}
    if wins:
        fight = fight.replacing(target.under(Condition(id=PRONE)))
        message = msg("{attacker} knocks {target} down", **names)
    else:
        message = msg("{attacker} fails to knock {target} down", **names)
    return _report(engage(fight, request, UNARMED), message, working, actor, target)


def disarm(fight: Fight, request: Request, context: Context) -> Outcome:
    actor, target = _pair(fight, request)
    weapon = weapon_of(actor, request.weapon)
    wins, working = _overpower(fight, request, context)
    names = {"attacker": actor.name, "target": target.name}
    if wins:
        fight = fight.replacing(target.under(Condition(id=DISARMED)))
        message = msg("{attacker} disarms {target}", **names)
    else:
        message = msg("{attacker} fails to disarm {target}", **names)
    return _report(engage(fight, request, weapon), message, working, actor, target)


def unhorse(fight: Fight, request: Request, context: Context) -> Outcome:
    actor, target = _pair(fight, request)
    blow = swing(actor, target, stroke_of(actor, request), request, context)
    names: dict[str, Text] = {"attacker": actor.name, "target": target.name, "how": blow.summary}
    if blow.lands:
        # With the rider as its source it outlasts the attacker, but not the fight.
        unhorsed = Condition(id=UNHORSED, source=target.id)
        fight = fight.replacing(target.without(MOUNTED).under(unhorsed).under(Condition(id=PRONE)))
        message = msg("{attacker} unhorses {target}: {how}", **names)
    else:
        message = msg("{attacker} fails to unhorse {target}: {how}", **names)
    fight = engage(fight, request, weapon_of(actor, request.weapon))
    return _report(fight, message, blow.working, actor, target)


def _pair(fight: Fight, request: Request) -> tuple[Combatant, Combatant]:
    assert request.target
    return fight.combatants[request.actor], fight.combatants[request.target]


def _wrestling(combatant: Combatant, skill_id: str) -> Attempt:
    skill = standard_skills()[skill_id or better_wrestling_skill(combatant)]
    return skill_attempt(sheet_of(combatant), skill)


def _holder(fight: Fight, held: Combatant) -> Combatant | None:
    pinned = held.condition(PINNED)
    return fight.combatants.get(pinned.source or "") if pinned else None


def _overpower(
    fight: Fight, request: Request, context: Context
) -> tuple[bool, tuple[Working, ...]]:
    sides = struggle(fight, request)
    if sides is None:
        return True, ()
    verdict, working = opposed(*sides, context)
    return verdict.success, working


def _report(
    fight: Fight, message: Message, working: tuple[Working, ...], *who: Combatant
) -> Outcome:
    return Outcome(fight, (Event(message, working, about=tuple(c.id for c in who)),))
