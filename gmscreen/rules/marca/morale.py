"""Morale: when it is due, its check, and what becomes of the routed."""

from collections.abc import Iterator

from gmscreen.rules.combat import (
    Combatant,
    Condition,
    Context,
    Fight,
    Outcome,
    Request,
    helpless,
)
from gmscreen.rules.events import Event
from gmscreen.rules.marca.effects import states, wards
from gmscreen.rules.marca.sheet import FEARLESS, sheet_of
from gmscreen.text import Text, msg

FLEEING, ESCAPED = "fleeing", "escaped"
# As an option, the check is for all whom it is due.
TOGETHER = "together"
# In the memo: the last of `_OCCASIONS` for which they have checked, counted from 1.
_CHECKED, _ROUTED = "morale_checked", "routed"
_OCCASIONS = (msg("Enemies' morale: their first death"), msg("Enemies' morale: half are lost"))


def check_morale(fight: Fight, request: Request, context: Context) -> Outcome:
    outcome, occasion = Outcome(fight), _occasion(fight)
    together = _due(fight, occasion) if request.flag(TOGETHER) else []
    for actor in together or [fight.combatants[request.actor]]:
        checking = actor.remembering(**{_CHECKED: occasion}) if occasion else actor
        outcome = outcome.then(_check(outcome.fight, checking, request.number("modifier"), context))
    return outcome


def offers(fight: Fight) -> Iterator[tuple[Text, Request]]:
    occasion = _occasion(fight)
    for first in _due(fight, occasion)[:1]:
        yield _OCCASIONS[occasion - 1], Request(first.id, "morale", options={TOGETHER: True})
    if (active := fight.active) and is_routed(active):
        yield msg("Leaves the map"), Request(active.id, "escape")
        yield msg("Surrenders"), Request(active.id, "surrender")


def is_routed(combatant: Combatant) -> bool:
    """Whether they flee for failed morale, and not for a while, as from fear or a cleric."""
    return combatant.has(FLEEING) and bool(combatant.memo.get(_ROUTED))


def surrender(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    yielding = actor.without(FLEEING).under(Condition(id=helpless.SURRENDERED.id))
    event = Event(msg("{name} surrenders", name=actor.name), tone="good", about=(actor.id,))
    return Outcome(fight.replacing(yielding), (event,))


def escape(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    gone = actor.without(FLEEING).under(Condition(id=ESCAPED)).evolve(token=None)
    event = Event(msg("{name} gets away", name=actor.name), about=(actor.id,))
    return Outcome(fight.replacing(gone), (event,))


def _check(fight: Fight, actor: Combatant, bonus: int, context: Context) -> Outcome:
    trial = wards.trial(actor, "morale").helped_by(bonus)
    verdict, working = trial.roll(actor.name, context)
    how = msg("{total} against morale {morale}", total=working.total, morale=trial.target)
    if verdict.success:
        message = msg("{name} stands firm: {how}", name=actor.name, how=how)
        actor = actor.without(FLEEING)
    else:
        message = msg("{name} flees: {how}", name=actor.name, how=how)
        # A condition with a source does not outlive the fight.
        actor = actor.under(Condition(id=FLEEING, source=actor.id)).remembering(**{_ROUTED: 1})
    event = Event(message, (working,), "plain" if verdict.success else "harm", (actor.id,))
    return Outcome(fight.replacing(actor), (event,))


def _enemies(fight: Fight) -> list[Combatant]:
    """Those who have fought in this fight, which leaves out any who were dead when it began."""
    hostile = (c for c in fight.in_order() if c.side == "enemy" and not c.is_neutral)
    return [c for c in hostile if fight.started and not (c.harm_at_start and c.harm_at_start.dead)]


def _occasion(fight: Fight) -> int:
    """1 after the first death, 2 once half have fallen, and else 0."""
    enemies = _enemies(fight)
    fallen = sum(sheet_of(each).hit_points <= 0 for each in enemies)
    return fallen and 1 + (2 * fallen >= len(enemies))


def _due(fight: Fight, occasion: int) -> list[Combatant]:
    return [
        each
        for each in (_enemies(fight) if occasion else ())
        if each.memo.get(_CHECKED, 0) < occasion
        if sheet_of(each).hit_points > 0 and sheet_of(each).morale < FEARLESS
        if not (helpless.cause(each) or states.having(each, "no_attack"))
    ]
