"""Setting conditions, and when they run out."""

from collections.abc import Collection
from operator import attrgetter

from gmscreen.rules.calendar.units import ROUNDS_A_MINUTE, length_text
from gmscreen.rules.combat.combatant import Combatant, Condition
from gmscreen.rules.combat.fight import Fight, Outcome, Tracker, Turn
from gmscreen.rules.combat.system import AnySystem, ConditionRule
from gmscreen.rules.events import Event
from gmscreen.text import Text, UserError, fold, labelled, msg, nmsg
from gmscreen.text.matching import spellings

MAX_ROUNDS = 9999
MAX_LENGTH = 80


def rule_named(text: str, system: AnySystem) -> ConditionRule | None:
    wanted = fold(text)
    for rule in system.actions.conditions():
        names = (*spellings(rule.label.masculine), *spellings(rule.label.feminine))
        if wanted in (rule.id, *names, *map(fold, rule.words)):
            return rule
    return None


def label_of(condition_id: str, bearer: Combatant, system: AnySystem) -> Text:
    for rule in system.actions.conditions():
        if rule.id == condition_id:
            return rule.label.of(bearer.gender)
    return condition_id


def visible(bearer: Combatant, system: AnySystem) -> list[Condition]:
    """The conditions that earn a mark on the GM's token. Mere bookkeeping does not."""
    rules = system.actions.conditions() if bearer.conditions else ()
    unmarked = {rule.id for rule in rules if rule.shows_to == "nobody"}
    return [condition for condition in bearer.conditions if condition.id not in unmarked]


def public(bearer: Combatant, system: AnySystem) -> list[Text]:
    """The conditions that the players can tell. What the GM has worded may be a secret."""
    open_to = ("all", "bearer") if bearer.side == "party" else ("all",)
    rules = system.actions.conditions() if bearer.conditions else ()
    return [r.label.of(bearer.gender) for r in rules if r.shows_to in open_to and bearer.has(r.id)]


def borne(bearer: Combatant, text: str, system: AnySystem) -> Condition | None:
    rule = rule_named(text, system)
    wanted = fold(rule.id if rule else text)
    return next((c for c in bearer.conditions if fold(c.id) == wanted), None)


def impose(
    fight: Fight,
    bearer_id: str,
    text: str,
    rounds: int | None,
    system: AnySystem,
    span: tuple[int, int] | None = None,
) -> Outcome:
    """Sets a rule's condition or any text. Setting it again replaces its duration.

    That is in `rounds`, or a `span` from one moment of the calendar to another.
    """
    text = " ".join(text.split())
    if not 0 < len(text) <= MAX_LENGTH:
        raise UserError(msg("A condition has from 1 to {limit} characters.", limit=MAX_LENGTH))
    bearer = fight.combatants[bearer_id]
    known = rule_named(text, system) or borne(bearer, text, system)
    condition = Condition(id=known.id if known else text)
    label = label_of(condition.id, bearer, system)
    message = labelled(bearer.name, label)
    if rounds is not None:
        active = fight.tracker.active
        condition = condition.evolve(
            ends_round=max(fight.tracker.round, 1) + rounds,
            anchor=active.combatant if active else None,
        )
        message = nmsg("{what}, for {n} round", "{what}, for {n} rounds", rounds, what=message)
    elif span:
        condition = condition.evolve(ends_at=span[1])
        message = msg("{what}, for {length}", what=message, length=length_text(span[1] - span[0]))
    return Outcome(fight.replacing(bearer.under(condition)), (Event(message, about=(bearer_id,)),))


def lift(fight: Fight, bearer_id: str, condition_id: str, system: AnySystem) -> Outcome:
    bearer = fight.combatants[bearer_id]
    label = label_of(condition_id, bearer, system)
    message = msg("{name}: “{condition}” ends", name=bearer.name, condition=label)
    event = Event(message, about=(bearer_id,))
    return Outcome(fight.replacing(bearer.without(condition_id)), (event,))


def rounds_left(condition: Condition, tracker: Tracker) -> int | None:
    if condition.ends_round is None:
        return None
    anchor_to_come = condition.anchor is not None and not _reached(condition.anchor, tracker)
    return condition.ends_round - max(tracker.round, 1) + anchor_to_come


def at_turn_start(fight: Fight, system: AnySystem) -> Outcome:
    """Ends what has run out, now that the tracker has moved to a new turn."""
    if not any(map(attrgetter("conditions"), fight.combatants.values())):
        return Outcome(fight)
    tracker = fight.tracker
    active_id = tracker.active.combatant if tracker.active else None

    def has_run_out(bearer: Combatant, condition: Condition) -> bool:
        if condition.ends_round is not None:
            return (rounds_left(condition, tracker) or 0) <= 0
        if condition.until == "turn_end":
            return True
        return condition.until == "turn_start" and bearer.id == active_id

    outcome = Outcome(fight)
    for bearer in fight.combatants.values():
        for condition in bearer.conditions:
            if has_run_out(bearer, condition):
                outcome = outcome.then(lift(outcome.fight, bearer.id, condition.id, system))
    active = outcome.fight.active
    if active and any(c.until == "next_turn_end" for c in active.conditions):
        conditions = tuple(
            c.evolve(until="turn_end") if c.until == "next_turn_end" else c
            for c in active.conditions
        )
        return outcome._replace(fight=outcome.fight.replacing(active.evolve(conditions=conditions)))
    return outcome


def after_time(fight: Fight, start: int, end: int, system: AnySystem) -> Outcome:
    """Ends what runs out between two moments of the calendar, and counts down the rounds left."""
    outcome, rounds = Outcome(fight), (end - start) * ROUNDS_A_MINUTE
    for key in fight.tracker.order:
        for condition in fight.combatants[key].conditions:
            left = rounds_left(condition, fight.tracker)
            is_over = condition.ends_at is not None and condition.ends_at <= end
            if is_over or condition.until or (left is not None and left <= rounds):
                outcome = outcome.then(lift(outcome.fight, key, condition.id, system))
            elif condition.ends_round is not None:
                shorter = condition.evolve(ends_round=condition.ends_round - rounds)
                bearer = outcome.fight.combatants[key].under(shorter)
                outcome = outcome._replace(fight=outcome.fight.replacing(bearer))
    return outcome


def before_leaving(fight: Fight, ids: Collection[str], system: AnySystem) -> Outcome:
    """Ends what those who leave were holding, and hands on the durations tied to their turns."""
    outcome = Outcome(fight)
    for bearer in fight.in_order():
        if bearer.id in ids:
            continue
        if any(condition.anchor in ids for condition in bearer.conditions):
            handed_on = tuple(_handed_on(c, fight.tracker.order, ids) for c in bearer.conditions)
            outcome = outcome._replace(
                fight=outcome.fight.replacing(bearer.evolve(conditions=handed_on))
            )
        for condition in bearer.conditions:
            if condition.source in ids:
                outcome = outcome.then(lift(outcome.fight, bearer.id, condition.id, system))
    return outcome


def lasting(combatant: Combatant) -> tuple[Condition, ...]:
    """The conditions that outlive a fight: those with no duration and no one holding them."""
    return tuple(
        c for c in combatant.conditions if c.ends_round is None and not c.until and not c.source
    )


def _handed_on(condition: Condition, order: tuple[str, ...], leaving: Collection[str]) -> Condition:
    """Ties a duration to the next turn in the order, which may open the following round."""
    if condition.ends_round is None or condition.anchor not in leaving:
        return condition
    following = order[order.index(condition.anchor) :]
    heir = next((other for other in following if other not in leaving), None)
    return condition.evolve(anchor=heir, ends_round=condition.ends_round + (heir is None))


def _reached(combatant_id: str, tracker: Tracker) -> bool:
    turn = Turn(combatant_id)
    return turn == tracker.active or turn in tracker.over
