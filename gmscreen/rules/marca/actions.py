"""Joins the menu of actions to their options and their resolution."""

from collections.abc import Callable, Iterator

from gmscreen.rules.combat import (
    Action,
    Combatant,
    ConditionRule,
    Context,
    Fight,
    Outcome,
    Request,
    helpless,
)
from gmscreen.rules.fields import MODIFIER, Choice, Field
from gmscreen.rules.marca import attack, healing, menu, morale, resting, saves, turn
from gmscreen.rules.marca.effects import states
from gmscreen.rules.marca.legality import objection as objection
from gmscreen.rules.marca.progression import save_names
from gmscreen.rules.marca.sheet import sheet_of
from gmscreen.text import Text, msg


def _cast(fight: Fight, request: Request, context: Context) -> Outcome:
    from gmscreen.rules.marca.spells import casting  # kept off the start

    return casting.cast(fight, request, context)


def _casting_options(fight: Fight, request: Request) -> tuple[Field, ...]:
    from gmscreen.rules.marca.spells import casting  # kept off the start

    return casting.parameters(fight, request)


_RESOLVERS: dict[str, Callable[[Fight, Request, Context], Outcome]] = {
    "attack": attack.strike,
    "all_attacks": attack.strike_with_all,
    "charge": attack.strike,
    "free_attack": attack.strike,
    "cast": _cast,
    "study": resting.study,
    "cure": healing.cure,
    "be_cured": healing.be_cured,
    "rest": resting.rest,
    "save": saves.saving_throw,
    "morale": morale.check_morale,
}

_CHARGE_BONUS = Field(
    "bonus", msg("Charge bonus"), "number", attack.CHARGE_BONUS, words=("bonus", "bonificador")
)
_AGAINST = Field("against", msg("Against"), "choice", words=("against", "contra"))
_HEALER = Field("healer", msg("Healer"), "combatant", "", words=("healer", "sanador", "sanadora"))


def actions() -> tuple[Action, ...]:
    return menu.ACTIONS


def conditions() -> tuple[ConditionRule, ...]:
    return tuple(states.condition_rules().values())


def weapons(combatant: Combatant) -> tuple[Choice, ...]:
    return tuple(Choice(key, arm.name) for key, arm in turn.arms(sheet_of(combatant)).items())


def follow_ups(fight: Fight) -> tuple[tuple[Text, Request], ...]:
    return (*saves.offers(fight), *_remaining_attacks(fight))


def resolve(fight: Fight, request: Request, context: Context) -> Outcome:
    return _RESOLVERS[request.action](fight, request, context)


def parameters(fight: Fight, request: Request) -> tuple[Field, ...]:
    match request.action:
        case "charge":
            return (_CHARGE_BONUS, MODIFIER)
        case "save":
            choices = tuple(Choice(*save) for save in save_names().items())
            proposed = saves.proposed_save(fight, request.actor)
            return (_AGAINST._replace(value=proposed, choices=choices), MODIFIER)
        case "be_cured":
            casting = healing.casting_for(fight, request)
            return (_HEALER._replace(value=casting.actor if casting else ""),)
        case "cast":
            return _casting_options(fight, request)
        case "cure" | "rest" | "study":
            return ()
        case _:
            return (MODIFIER,)


def _remaining_attacks(fight: Fight) -> Iterator[tuple[Text, Request]]:
    actor = fight.active
    if actor is None or helpless.cause(actor) or not turn.attacks_left(fight, actor.id):
        return
    target = fight.combatants.get(dict(fight.tracker.engagements).get(actor.id, ""))
    if target and sheet_of(target).hit_points > 0:
        label = msg("Remaining attacks on {name}", name=target.name)
        yield label, Request(actor.id, "all_attacks", target.id)
