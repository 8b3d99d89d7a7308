"""How a participant argues in a forecast."""

from collections.abc import Hashable
from itertools import islice

from gmscreen.rules.chronicle.intrigue import (
    actions,
    attempts,
    blows,
    composure,
    dispositions,
    influence,
    legality,
    memos,
    odds,
    techniques,
)
from gmscreen.rules.chronicle.intrigue.parts import kind_of
from gmscreen.rules.chronicle.sheet import FATIGUE, FRUSTRATION, INJURIES, WOUNDS, sheet_of
from gmscreen.rules.combat import Combatant, Context, Fight, Request
from gmscreen.rules.dice import DiceError, HouseRules
from gmscreen.text import Text, msg

_HINDERING = (FRUSTRATION, INJURIES, WOUNDS, FATIGUE)


def summary() -> Text:
    return msg(
        "Anyone whom an argument would defeat takes the least frustration that keeps them in. "
        "Nobody yields, shifts a disposition or takes any other action."
    )


def knows_morale() -> bool:
    return False


def morale_check(combatant: Combatant) -> Request | None:
    return None


def has_left(combatant: Combatant) -> bool:
    return False


def strike(actor: Combatant) -> str:
    return "influence"


def matchup(actor: Combatant, target: Combatant, blow: Request) -> Hashable:
    """With `actor`'s own sheet, it settles which technique is the best."""
    theirs = sheet_of(target)
    return (
        (dispositions.rating(actor, target), dispositions.rating(target, actor)),
        attempts.is_charmed(target, actor),
        (theirs.qualities, theirs.drawbacks, theirs.own_qualities, theirs.rank("status")),
        tuple(actor.sheet.harm.marks.get(mark) for mark in _HINDERING),
        tuple(condition.id for condition in actor.conditions),
        tuple(each for each in actor.memo.items() if not each[0].startswith(memos.BEATEN_BY)),
    )


def settle(fight: Fight, context: Context) -> Fight:
    for blow in blows.standing(fight):
        if not composure.is_in(victim := fight.combatants[blow.victim]):
            for request, _ in islice(influence.remedies(blow, victim), 1):
                fight = actions.resolve(fight, request, context).fight
    return fight


def play_turn(fight: Fight, blow: Request, context: Context) -> Fight:
    if legality.ACTED in fight.tracker.spent:
        return fight
    actor, target = fight.combatants[blow.actor], fight.combatants[blow.target or ""]
    key = (
        matchup(actor, target, blow),
        (techniques.is_lie(fight, blow), attempts.difficulty(fight, blow).total),
        (
            kind_of(fight),
            min(fight.tracker.round, 2),
            techniques.imposed(fight, actor),
            context.rules,
        ),
    )
    best = sheet_of(actor).remembered(key, lambda: _best_technique(fight, blow, context.rules))
    if not best:
        return fight
    fight = actions.resolve(
        fight, blow._replace(options={techniques.TECHNIQUE: best}), context
    ).fight
    return fight if composure.is_in(fight.combatants[target.id]) else settle(fight, context)


def _best_technique(fight: Fight, blow: Request, rules: HouseRules) -> str:
    """That of the highest mean influence or, where one success wins, of the best chance."""
    worth = {}
    for key in techniques.techniques():
        request = blow._replace(options={techniques.TECHNIQUE: key})
        if not legality.against_the_action(fight, request):
            try:
                found = odds.of(fight, request, rules)
            except DiceError:
                return key  # too many dice to work out, and so the most
            assert found
            worth[key] = found.mean.value if found.mean else found.success or 0.0
    return max(worth, key=worth.__getitem__, default="")
