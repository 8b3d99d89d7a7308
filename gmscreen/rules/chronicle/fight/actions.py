"""Joins the menu of actions to their options and their resolution."""

from collections.abc import Callable

from gmscreen.rules.chronicle import checks, recovery
from gmscreen.rules.chronicle.arms import arms
from gmscreen.rules.chronicle.conditions import RULES
from gmscreen.rules.chronicle.fight import absorbing, attack, defeat, influence, menu, moves, offers
from gmscreen.rules.chronicle.fight.legality import costs
from gmscreen.rules.chronicle.fight.legality import objection as objection
from gmscreen.rules.chronicle.fight.options import parameters as parameters
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Action, Combatant, ConditionRule, Context, Fight, Outcome, Request
from gmscreen.rules.combat.acting import spend
from gmscreen.rules.fields import Choice
from gmscreen.text import Text

_RESOLVERS: dict[str, Callable[[Fight, Request, Context], Outcome]] = {
    **{action.id: attack.strike for action in menu.ACTIONS if action.kind == "strike"},
    **dict.fromkeys(absorbing.MARKS, absorbing.absorb),
    **dict.fromkeys(recovery.MENDING, recovery.mend),
    "aim": moves.aim,
    "catch_breath": moves.catch_breath,
    "dodge": moves.dodge,
    "fatigue": moves.take_fatigue,
    "influence": influence.influence,
    "test": checks.against_difficulty,
    "passive": checks.against_passive,
    "opposed": checks.against_rival,
    "fate": defeat.decide,
    "rest": recovery.rest,
}


def actions() -> tuple[Action, ...]:
    return menu.ACTIONS


def conditions() -> tuple[ConditionRule, ...]:
    return RULES


def weapons(combatant: Combatant) -> tuple[Choice, ...]:
    return tuple(Choice(key, weapon.name) for key, weapon in arms(sheet_of(combatant)).items())


def follow_ups(fight: Fight) -> tuple[tuple[Text, Request], ...]:
    """The victim's choices come first, then the victor's."""
    offer = offers.standing(fight)
    if offer is None:
        return ()
    victim = fight.combatants[offer.victim]
    return (*absorbing.choices(offer, victim), *defeat.choices(offer, fight))


def resolve(fight: Fight, request: Request, context: Context) -> Outcome:
    if request.action not in absorbing.MARKS:
        fight = offers.closed(fight)
    fight = spend(fight, request, *costs(request.action))
    return _RESOLVERS[request.action](fight, request, context)
