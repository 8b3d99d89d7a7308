"""Joins the menu of actions to their options and their resolution."""

from collections.abc import Callable

from gmscreen.rules.chronicle import checks, recovery
from gmscreen.rules.chronicle.arms import arms
from gmscreen.rules.chronicle.circumstances import having_tested
from gmscreen.rules.chronicle.conditions import RULES
from gmscreen.rules.chronicle.fight import (
    absorbing,
    aftermath,
    arguing,
    attack,
    defeat,
    menu,
    moves,
    offers,
    ploys,
    shooting,
    strokes,
)
from gmscreen.rules.chronicle.fight.legality import costs
from gmscreen.rules.chronicle.fight.legality import objection as objection
from gmscreen.rules.chronicle.fight.options import parameters as parameters
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Action, Combatant, ConditionRule, Context, Fight, Outcome, Request
from gmscreen.rules.combat.acting import spend
from gmscreen.rules.fields import Choice
from gmscreen.text import Text

_RESOLVERS: dict[str, Callable[[Fight, Request, Context], Outcome]] = {
    **dict.fromkeys(strokes.STYLES, attack.strike),
    **dict.fromkeys(ploys.IDS, ploys.resolve),
    **dict.fromkeys(absorbing.MARKS, absorbing.absorb),
    **dict.fromkeys(arguing.ACTIONS, arguing.resolve),
    **dict.fromkeys(recovery.MENDING, recovery.mend),
    "aim": moves.aim,
    "ambush": moves.ambush,
    "assist": moves.assist,
    "dismount": moves.mount,
    "grab": aftermath.grab,
    "let_go": moves.let_go,
    "mount": moves.mount,
    "move": moves.move,
    "pick_up": moves.pick_up,
    "ready": moves.ready,
    "refit": moves.refit,
    "reload": moves.reload,
    "rise": moves.rise,
    "stagger": aftermath.stagger,
    "wait": moves.wait,
    "yield": defeat.give_up,
    "catch_breath": moves.catch_breath,
    "dodge": moves.dodge,
    "fatigue": moves.take_fatigue,
    "test": checks.against_difficulty,
    "passive": checks.against_passive,
    "opposed": checks.against_rival,
    "fate": defeat.decide,
    "rest": recovery.rest,
}
_CHECKS = ("test", "passive", "opposed")
# The actions that leave the last hit's other choices open.
_AFTER_A_HIT = (*absorbing.MARKS, "frustration", "grab", "stagger")
_MOST_VICTIMS_OFFERED = 3


def actions() -> tuple[Action, ...]:
    return menu.ACTIONS


def conditions() -> tuple[ConditionRule, ...]:
    return RULES


def weapons(combatant: Combatant) -> tuple[Choice, ...]:
    return tuple(Choice(key, weapon.name) for key, weapon in arms(sheet_of(combatant)).items())


def follow_ups(fight: Fight) -> tuple[tuple[Text, Request], ...]:
    """The victims' choices come first, then the victor's."""
    victims, victors = list[tuple[Text, Request]](), list[tuple[Text, Request]]()
    for offer in list(offers.standing(fight).values())[-_MOST_VICTIMS_OFFERED:]:
        victim = fight.combatants[offer.victim]
        victims += absorbing.choices(offer, victim)
        if offer.victor in fight.combatants:
            victors += (*aftermath.choices(offer, victim), *defeat.choices(offer, fight))
    return (*arguing.choices(fight), *victims, *victors)


def resolve(fight: Fight, request: Request, context: Context) -> Outcome:
    if request.action not in _AFTER_A_HIT and fight.tracker.spent:
        fight = offers.closed(
            arguing.closed(fight), request.target if request.action == "fate" else None
        )
    cost = costs(fight, request)
    fight = spend(fight, request, *cost)
    if strokes.MOVED in cost:
        fight = shooting.forgotten(fight, request.actor)
    outcome = _RESOLVERS[request.action](fight, request, context)
    if request.action in _CHECKS:
        actor = having_tested(outcome.fight.combatants[request.actor])
        return outcome._replace(fight=outcome.fight.replacing(actor))
    return outcome
