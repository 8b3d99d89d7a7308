"""The rules that an action in an intrigue would break."""

from gmscreen.rules.chronicle.intrigue import (
    attempts,
    blows,
    composure,
    dispositions,
    memos,
    menu,
    ploys,
    techniques,
)
from gmscreen.rules.chronicle.intrigue.parts import SIMPLE, kind_of, side_of
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Combatant, Fight, Objection, Request
from gmscreen.text import Message, msg

# What `Tracker.spent` holds once the turn's action is taken.
ACTED = "action"
STATUS_FOR_BREEDING, STATUS_GAP = 4, 3
NOT_STARTED = msg("The intrigue has not started.")


def objection(fight: Fight, request: Request) -> Objection | None:
    broken = against_the_action(fight, request)
    if broken:
        return Objection(broken)
    untimely = _against_timing(fight, request)
    return Objection(untimely, mild=True) if untimely else None


def against_the_action(fight: Fight, request: Request) -> Message | None:
    actor, target = fight.combatants[request.actor], fight.combatants.get(request.target or "")
    match request.action:
        case "conclude":
            return None if fight.started else NOT_STARTED
        case "frustration" if not ((blow := blows.on(fight, actor.id)) and blow.amount):
            return msg("{name} has just taken nothing that this could absorb.", name=actor.name)
        case "frustration":
            return None
        case "destiny_outcome" if composure.is_in(actor) or not blows.on(fight, actor.id):
            return msg("{name} has not just been defeated.", name=actor.name)
        case "destiny_outcome":
            return None
        case "turn" if target and not is_incited(fight, target):
            return msg("{name} has not just been defeated with Incite.", name=target.name)
        case "turn":
            return None
    others = (fight.combatants.get(request.text(option)) for option in attempts.ALSO)
    targets = [
        each for each in (target, *others) if each and menu.BY_ID[request.action].target != "none"
    ]
    for each in (actor, *targets):
        if not composure.is_in(each):
            return msg("{name} is out of the intrigue.", name=each.name)
    if memos.of(actor, ploys.ONCE.get(request.action, "")):
        return msg("{name} has already tried that in this intrigue.", name=actor.name)
    if request.action == "yield" and memos.of(actor, memos.CANNOT_YIELD):
        return msg("{name} refused a counter-offer, and can't yield.", name=actor.name)
    return next(filter(None, (_against_aiming(fight, request, actor, t) for t in targets)), None)


def is_incited(fight: Fight, loser: Combatant) -> bool:
    blow = blows.on(fight, loser.id)
    return blow is not None and blow.technique == "incite" and not composure.is_in(loser)


def outranks(speaker: Combatant, target: Combatant) -> bool:
    return sheet_of(speaker).rank("status") - sheet_of(target).rank("status") >= STATUS_GAP


def _against_aiming(
    fight: Fight, request: Request, actor: Combatant, target: Combatant
) -> Message | None:
    if request.action in (*attempts.INFLUENCING, "destiny_win"):
        technique, imposed = techniques.asked(fight, request), techniques.imposed(fight, actor)
        if imposed not in (None, technique) and imposed:
            return msg(
                "{name} must use {technique} in this exchange.",
                name=actor.name,
                technique=imposed.name,
            )
        if techniques.is_immune(target, technique):
            return msg(
                "{technique} can't work on {name}.", technique=technique.name, name=target.name
            )
    match request.action:
        case "assist" | "mollify" if target is actor:
            return msg(
                "{action} needs someone else as its target.",
                action=menu.BY_ID[request.action].label,
            )
        case "assist" if side_of(target) != side_of(actor):
            return msg("Only someone on the same side can be assisted.")
        case "shift" if fight.tracker.round < 2:
            return msg("Dispositions shift from the second exchange on.")
        case "shift":
            return dispositions.against_shift(fight, actor, target, ploys.step_of(request))
        case "breeding" if sheet_of(target).rank("status") < STATUS_FOR_BREEDING:
            return msg("Breeding needs a target of Status {n} or more.", n=STATUS_FOR_BREEDING)
        case "request" if memos.of(actor, memos.REFUSED_BY + target.id):
            return msg("{name} has refused once, so now it takes an intrigue.", name=target.name)
        case "pull_rank" if not outranks(actor, target):
            return msg(
                "That takes {n} more Status than {name} has.", n=STATUS_GAP, name=target.name
            )
    return None


def _against_timing(fight: Fight, request: Request) -> Message | None:
    actor, group = fight.combatants[request.actor], menu.BY_ID[request.action].group
    if request.action == "request" and fight.started:
        return msg("A passing request is made outside an intrigue.")
    if group is not menu.MAIN and request.action != "yield":
        return None
    if not fight.started:
        return None if request.action == "draw_steel" else NOT_STARTED
    if fight.active is not actor:
        return msg("It is not the turn of {name}.", name=actor.name)
    if group is menu.MAIN and ACTED in fight.tracker.spent:
        return msg("{name} has already acted in this exchange.", name=actor.name)
    if kind_of(fight) == SIMPLE and fight.tracker.round > 1:
        return msg("A simple intrigue has only one exchange.")
    return None
