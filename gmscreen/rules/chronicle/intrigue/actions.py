"""Joins an intrigue's menu to its options, its resolution and the choices that it leaves open."""

from collections.abc import Callable, Iterator

from gmscreen.rules.chronicle.conditions import RULES
from gmscreen.rules.chronicle.intrigue import (
    attempts,
    blows,
    composure,
    destiny_actions,
    endings,
    influence,
    legality,
    menu,
    ploys,
)
from gmscreen.rules.chronicle.intrigue.legality import objection as objection
from gmscreen.rules.chronicle.intrigue.options import parameters as parameters
from gmscreen.rules.chronicle.intrigue.parts import SIMPLE, kind_of, side_of
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Action, Combatant, ConditionRule, Context, Fight, Outcome, Request
from gmscreen.rules.combat.acting import spend
from gmscreen.rules.combat.action_odds import BARE_HANDS
from gmscreen.rules.fields import Choice
from gmscreen.text import Text, labelled, msg

_MOST_NAMED = 6
_RESOLVERS: dict[str, Callable[[Fight, Request, Context], Outcome]] = {
    **dict.fromkeys(attempts.TESTS, ploys.tested),
    **dict.fromkeys(attempts.INFLUENCING, influence.influence),
    "consider": ploys.consider,
    "withdraw": ploys.withdraw,
    "shift": ploys.shift,
    "frustration": influence.take_frustration,
    "yield": endings.offer_terms,
    "quit": endings.walk_out,
    "draw_steel": endings.draw_steel,
    "conclude": endings.conclude,
    "pull_rank": endings.pull_rank,
    "turn": influence.turn_against,
    "destiny_shift": destiny_actions.destiny_shift,
    "destiny_win": destiny_actions.destiny_win,
    "destiny_outcome": destiny_actions.destiny_outcome,
}


def actions() -> tuple[Action, ...]:
    return menu.ACTIONS


def conditions() -> tuple[ConditionRule, ...]:
    return RULES


def weapons(combatant: Combatant) -> tuple[Choice, ...]:
    return (Choice(BARE_HANDS, msg("Words")),)


def resolve(fight: Fight, request: Request, context: Context) -> Outcome:
    action = menu.BY_ID[request.action]
    if action.group is not menu.AFTERMATH and action.id != "destiny_outcome":
        fight = blows.closed(fight)
    if action.group is menu.MAIN:
        fight = spend(fight, request, legality.ACTED)
    return _RESOLVERS[action.id](fight, request, context)


def follow_ups(fight: Fight) -> tuple[tuple[Text, Request], ...]:
    """The victims' choices, then the victor's."""
    if not fight.started:
        return (*victims_choices(fight), *_by_status(fight))
    is_over = endings.winner(fight) or (kind_of(fight) == SIMPLE and fight.tracker.round > 1)
    end = (
        menu.BY_ID["conclude"].label,
        Request(
            next(
                filter(composure.is_in, fight.in_order()), fight.combatants[fight.tracker.order[0]]
            ).id,
            "conclude",
        ),
    )
    return (
        *victims_choices(fight),
        *_destiny(fight),
        *_third_parties(fight),
        *[end] * bool(is_over),
    )


def victims_choices(fight: Fight) -> Iterator[tuple[Text, Request]]:
    for blow in blows.standing(fight):
        victim = fight.combatants[blow.victim]
        for request, left in influence.remedies(blow, victim):
            label = msg(
                "{name}: {n} frustration (Composure {left})",
                name=victim.name,
                n=request.number("count"),
                left=left,
            )
            yield label, request


def _destiny(fight: Fight) -> Iterator[tuple[Text, Request]]:
    for blow in blows.standing(fight):
        victim = fight.combatants[blow.victim]
        if not composure.is_in(victim) and sheet_of(victim).destiny_left > 0:
            action = menu.BY_ID["destiny_outcome"]
            yield labelled(victim.name, action.label), Request(victim.id, action.id)


def _third_parties(fight: Fight) -> Iterator[tuple[Text, Request]]:
    """The loser's own side comes first, as they are the likeliest to be named."""
    for blow in blows.standing(fight):
        loser = fight.combatants[blow.victim]
        if legality.is_incited(fight, loser):
            others = [c for c in fight.in_order() if c.id not in (blow.victim, blow.victor)]
            others.sort(key=lambda each: side_of(each) != side_of(loser))
            for other in others[:_MOST_NAMED]:
                request = Request(blow.victor, "turn", loser.id, options={"against": other.id})
                yield msg("Against {name}", name=other.name), request


def _by_status(fight: Fight) -> Iterator[tuple[Text, Request]]:
    """Whoever stands highest, if that is far enough above every opponent."""
    everyone = sorted(
        filter(composure.is_in, fight.in_order()), key=lambda c: -sheet_of(c).rank("status")
    )
    foes = [each for each in everyone if side_of(each) != side_of(everyone[0])]
    if foes and legality.outranks(everyone[0], foes[0]):
        label = labelled(everyone[0].name, menu.BY_ID["pull_rank"].label)
        yield label, Request(everyone[0].id, "pull_rank", foes[0].id)
