"""Who is at the table: joining, leaving, and the numbering of names."""

import re
from collections.abc import Collection, Iterable, Sequence

from gmscreen.rules.combat import conditions, hit_points, order, rounds
from gmscreen.rules.combat.combatant import Combatant
from gmscreen.rules.combat.fight import Fight, Outcome, Tracker
from gmscreen.rules.combat.health import can_act
from gmscreen.rules.combat.system import AnySystem, Context
from gmscreen.rules.events import Event
from gmscreen.rules.sheets import Sheet
from gmscreen.text import UserError, fold, msg, nmsg
from gmscreen.text.matching import one_line

MAX_COMBATANTS = 1000
MAX_NAME_LENGTH = 200
_NUMBERED = re.compile(r"(.+) ([0-9]+)")


def clean_name(name: str) -> str:
    name = one_line(name)
    if not fold(name) or len(name) > MAX_NAME_LENGTH:
        raise UserError(msg("A name has from 1 to {limit} characters.", limit=MAX_NAME_LENGTH))
    return name


def free_names(name: str, count: int, taken: Iterable[str]) -> list[str]:
    """Names for newcomers: the plain name for one alone, or else numbered after the highest."""
    folded = set(map(fold, taken))
    if fold(name) in folded and (numbered := _NUMBERED.fullmatch(name)):
        name = numbered[1]
    base = fold(name)
    numbers = [int(n[2]) for other in folded if (n := _NUMBERED.fullmatch(other)) and n[1] == base]
    highest = max(numbers, default=0) or int(base in folded)
    if count == 1 and not highest and base not in folded:
        return [name]
    return [f"{name} {highest + number}" for number in range(1, count + 1)]


def is_numbered(name: str) -> bool:
    return bool(_NUMBERED.fullmatch(name))


def require_room(fight: Fight, arriving: int) -> None:
    if len(fight.combatants) + arriving > MAX_COMBATANTS:
        raise UserError(msg("A fight holds at most {limit} combatants.", limit=MAX_COMBATANTS))


def require_game(name: str, sheet: Sheet, system: AnySystem) -> None:
    if sheet.system != system.id:
        raise UserError(
            msg(
                "{name} is from another game than this fight, which uses {game}.",
                name=name,
                game=system.name,
            )
        )


def muster(fight: Fight, newcomers: Sequence[Combatant], context: Context) -> Outcome:
    """Like `join`, for fresh copies: the monsters among them roll their hit points first."""
    require_room(fight, len(newcomers))
    ready, rolls = [], []
    for newcomer in newcomers:
        require_game(newcomer.name, newcomer.sheet, context.system)
        if wanted := hit_points.due(newcomer, context):
            newcomer, event = hit_points.rolled(newcomer, wanted, context)
            rolls.append(event)
        ready.append(newcomer)
    return Outcome(fight, tuple(rolls)).then(join(fight, ready, context))


def join(fight: Fight, newcomers: Sequence[Combatant], context: Context) -> Outcome:
    """Adds combatants to the fight. Late joiners roll their initiative at once."""
    require_room(fight, len(newcomers))
    for newcomer in newcomers:
        require_game(newcomer.name, newcomer.sheet, context.system)
    context = context.at(fight)
    ids = tuple(newcomer.id for newcomer in newcomers)
    arrived = (c.evolve(joined=fight.tracker.round, harm_at_start=c.sheet.harm) for c in newcomers)
    fight = fight.replacing(*arrived).tracking(
        system=context.system.id, scene=context.system.scene.id, order=fight.tracker.order + ids
    )
    names = tuple(newcomer.name for newcomer in newcomers)
    message = nmsg("{names} joins", "{names} join", len(names), names=names)
    outcome = Outcome(fight, (Event(message, about=ids),))
    return outcome.then(order.roll_initiative(fight, ids, context)) if fight.started else outcome


def leave(fight: Fight, ids: Collection[str], context: Context) -> Outcome:
    """Takes combatants out of the fight. If one of them had the turn, it passes on."""
    names = tuple(c.name for c in fight.in_order() if c.id in ids)
    message = nmsg("{names} leaves", "{names} leave", len(names), names=names)
    outcome = Outcome(fight, (Event(message, about=tuple(ids)),))
    staying = [c for c in fight.in_order() if c.id not in ids]
    if not staying:
        return outcome._replace(fight=Fight(Tracker(), {}))
    outcome = outcome.then(conditions.before_leaving(fight, ids, context.system))
    if any(can_act(combatant, context.system) for combatant in staying):
        while (active := outcome.fight.active) and active.id in ids:
            moved = rounds.next_turn(outcome.fight, context)
            seen = tuple(e for e in moved.events if not any(who in ids for who in e.about))
            outcome = outcome.then(moved._replace(events=seen))
    left = _without(outcome.fight, ids)
    return outcome._replace(fight=_with_no_new_turns(outcome.fight, left, context.system))


def _with_no_new_turns(before: Fight, after: Fight, system: AnySystem) -> Fight:
    """Keeps a turn that was denied this round denied, when whoever denied it leaves."""
    if not before.started:
        return after
    known = {slot.turn for slot in rounds.slots(before, system)}.union(after.tracker.over)
    gained = (slot.turn for slot in rounds.slots(after, system) if slot.turn not in known)
    return after.tracking(over=(*after.tracker.over, *gained))


def _without(fight: Fight, ids: Collection[str]) -> Fight:
    tracker = fight.tracker
    active = tracker.active if tracker.active and tracker.active.combatant not in ids else None
    return Fight(
        tracker.evolve(
            order=tuple(other for other in tracker.order if other not in ids),
            active=active,
            over=tuple(turn for turn in tracker.over if turn.combatant not in ids),
        ),
        {key: combatant for key, combatant in fight.combatants.items() if key not in ids},
    )
