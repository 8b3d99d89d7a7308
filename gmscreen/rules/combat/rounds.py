"""Starting, advancing and ending a fight."""

from collections.abc import Iterator

from gmscreen.rules.combat import conditions, order
from gmscreen.rules.combat.combatant import Combatant
from gmscreen.rules.combat.fight import Fight, Outcome, Slot, Tracker, Turn
from gmscreen.rules.combat.health import can_act
from gmscreen.rules.combat.system import AnySystem, Context
from gmscreen.rules.events import Event, Mark
from gmscreen.text import UserError, msg

# A round in which everyone is skipped can be followed by one that is played, but not for ever.
_ROUNDS_AHEAD = 3
_ALL_DOWN = msg("Everyone is down, so nobody can take a turn.")


def slots(fight: Fight, system: AnySystem, round_number: int | None = None) -> list[Slot]:
    number = round_number or fight.tracker.round or 1
    return system.turns.slots([*map(fight.combatants.__getitem__, fight.tracker.order)], number)


def start(fight: Fight, context: Context) -> Outcome:
    context = context.at(fight)
    if fight.started:
        raise UserError(context.system.scene.already_started)
    if not fight.combatants:
        raise UserError(msg("There is nobody to fight. Add a combatant first."))
    if not any(can_act(combatant, context.system) for combatant in fight.in_order()):
        raise UserError(_ALL_DOWN)
    fight = context.system.scene.opening(fight)
    fight = fight.replacing(*(c.evolve(harm_at_start=c.sheet.harm) for c in fight.in_order()))
    outcome = order.roll_initiative(fight, order.unrolled(fight, context.system), context)
    opened = outcome.then(_open_round(outcome.fight, context, reroll=False))
    return opened.then(_advance(opened.fight, context))


def next_turn(fight: Fight, context: Context) -> Outcome:
    _require_started(fight, context.system)
    return _advance(fight, context)


def next_round(fight: Fight, context: Context) -> Outcome:
    """Opens the following round, and begins no turn of it yet."""
    return _open_round(fight, context, reroll=context.system.turns.rolls_each_round(context.rules))


def turns_left(fight: Fight, system: AnySystem) -> Iterator[Slot]:
    """What this round still holds after the active turn, whatever anyone's health.

    Whoever joined this round above the active turn has missed their place, and waits.
    """
    tracker = fight.tracker
    active = tracker.active
    over = {*tracker.over, active}
    active_id = active.combatant if active else None
    above_active = active_id is not None
    for slot in slots(fight, system):
        turn = slot.turn
        above_active = above_active and turn.combatant != active_id
        if turn not in over:
            missed = above_active and fight.combatants[turn.combatant].joined == tracker.round
            yield Slot(turn, skipped=True) if missed else slot


def upcoming(fight: Fight, system: AnySystem) -> Turn | None:
    """The turn that `next_turn` would begin, unless initiative is rolled again first."""
    if not fight.started:
        return None
    turn, _ = _first_playable(fight, system)
    if turn is None:
        following = fight.tracking(round=fight.tracker.round + 1, over=(), active=None)
        turn, _ = _first_playable(order.after_surprise(following, system), system)
    return turn


def end(fight: Fight, context: Context) -> Outcome:
    """Back to round 0. Everyone stays at the table with their wounds, to rest or fight again."""
    system = context.at(fight).system
    _require_started(fight, system)
    closed = system.scene.closing(fight)
    rested = [
        c.evolve(sheet=system.health.after_fight(c.sheet))
        for c in map(_off_duty, closed.fight.in_order())
    ]
    message = system.scene.ended_after(fight.tracker.round)
    event = Event(message, tone="heading", marks=(Mark("over"),))
    return closed.then(Outcome(_stopped(closed.fight).replacing(*rested), (event,)))


def reset(fight: Fight, system: AnySystem) -> Outcome:
    """Back to round 0, with the health that everyone had at the start and no conditions."""
    _require_started(fight, system)
    fresh = [
        _off_duty(c).evolve(
            sheet=c.sheet.evolve(harm=c.harm_at_start or c.sheet.harm), conditions=()
        )
        for c in fight.in_order()
    ]
    event = Event(system.scene.was_reset, tone="heading", marks=(Mark("reset"),))
    return Outcome(_stopped(fight).replacing(*fresh), (event,))


def turn_into(fight: Fight, scene_id: str, context: Context) -> Outcome:
    """Makes the table another kind of scene, yet to start. The one being played ends first.

    Whoever took the party's side in it stays on that side.
    """
    outcome = end(fight, context) if fight.started else Outcome(fight)
    rolled = (c.evolve(initiative=None) for c in outcome.fight.in_order() if c.initiative)
    turned, side_of = outcome.fight.replacing(*rolled), context.system.scene.side_of
    if fight.started:
        allies = (c for c in turned.in_order() if side_of(c) == "party" != c.side)
        turned = turned.replacing(*(ally.evolve(side="party") for ally in allies))
    return outcome._replace(fight=turned.tracking(scene=scene_id))


def _require_started(fight: Fight, system: AnySystem) -> None:
    if not fight.started:
        raise UserError(system.scene.not_started)


def _stopped(fight: Fight) -> Fight:
    old = fight.tracker
    tracker = Tracker(system=old.system, scene=old.scene, terms=old.terms, order=old.order)
    return Fight(tracker, fight.combatants)


def _off_duty(combatant: Combatant) -> Combatant:
    lasting = conditions.lasting(combatant)
    for passing in (each for each in combatant.conditions if each not in lasting):
        combatant = combatant.without(passing.id)
    return combatant.evolve(initiative=None, joined=0, memo={})


def _advance(fight: Fight, context: Context) -> Outcome:
    events: tuple[Event, ...] = ()
    for _ in range(_ROUNDS_AHEAD):
        turn, passed = _first_playable(fight, context.system)
        if turn:
            tracker = fight.tracker
            played = (*tracker.over, tracker.active) if tracker.active else tracker.over
            fight = fight.tracking(active=turn, over=(*played, *passed), spent=(), move=None)
            return Outcome(fight, events).then(_begin_turn(fight, turn, context))
        opened = next_round(fight, context)
        fight, events = opened.fight, events + opened.events
    raise UserError(_ALL_DOWN)


def _open_round(fight: Fight, context: Context, *, reroll: bool) -> Outcome:
    number = fight.tracker.round + 1
    if fight.started:
        fight = order.after_surprise(fight, context.system)
    fight = fight.tracking(round=number, active=None, over=(), engagements=())
    outcome = Outcome(fight)
    if context.narrates:
        event = Event(context.system.scene.round_title(number), tone="heading", kind="round")
        outcome = Outcome(fight, (event,))
    if not reroll:
        return outcome
    standing = [c.id for c in fight.in_order() if can_act(c, context.system)]
    return outcome.then(order.roll_initiative(fight, standing, context))


def _begin_turn(fight: Fight, turn: Turn, context: Context) -> Outcome:
    system, name = context.system, fight.combatants[turn.combatant].name
    message = (
        msg("Extra turn of {name}", name=name) if turn.extra else msg("Turn of {name}", name=name)
    )
    outcome = Outcome(fight, (Event(message, about=(turn.combatant,), kind="turn"),))
    outcome = outcome.then(conditions.at_turn_start(fight, system))
    return outcome.then(system.at_turn_start(outcome.fight, context))


def _first_playable(fight: Fight, system: AnySystem) -> tuple[Turn | None, list[Turn]]:
    """The first turn still to be played this round, and those passed over to reach it."""
    passed: list[Turn] = []
    for turn, skipped in turns_left(fight, system):
        if not skipped and can_act(fight.combatants[turn.combatant], system):
            return turn, passed
        passed.append(turn)
    return None, passed
