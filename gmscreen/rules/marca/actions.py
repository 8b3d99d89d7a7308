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
from gmscreen.rules.marca import (
    attack,
    charms,
    healing,
    menu,
    missiles,
    morale,
    regeneration,
    resting,
    saves,
    turn,
)
from gmscreen.rules.marca.abilities import TURN_UNDEAD, all_abilities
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


def _use(fight: Fight, request: Request, context: Context) -> Outcome:
    from gmscreen.rules.marca.loot import using  # kept off the start

    return using.use(fight, request, context)


def _using_options(fight: Fight, request: Request) -> tuple[Field, ...]:
    from gmscreen.rules.marca.loot import using  # kept off the start

    return using.parameters(fight, request)


def _feat(fight: Fight, request: Request, context: Context) -> Outcome:
    from gmscreen.rules.marca import feats  # kept off the start

    return feats.use(fight, request, context)


def _succumb(fight: Fight, request: Request, context: Context) -> Outcome:
    from gmscreen.rules.marca.effects import lingering  # kept off the start

    return lingering.succumb(fight, request.actor, context)


_RESOLVERS: dict[str, Callable[[Fight, Request, Context], Outcome]] = {
    "attack": attack.strike,
    "all_attacks": attack.strike_with_all,
    "charge": attack.strike,
    "free_attack": attack.strike,
    "cast": _cast,
    "use": _use,
    "study": resting.study,
    "cure": healing.cure,
    "be_cured": healing.be_cured,
    "rest": resting.rest,
    "save": saves.saving_throw,
    "morale": morale.check_morale,
    "surrender": morale.surrender,
    "escape": morale.escape,
    "backstab": attack.strike,
    "burn": regeneration.burn,
    "succumb": _succumb,
    charms.ACTION: charms.resist,
    **dict.fromkeys(all_abilities(), _feat),
}

_CHARGE_BONUS = Field(
    "bonus", msg("Charge bonus"), "number", attack.CHARGE_BONUS, words=("bonus", "bonificador")
)
_AGAINST = Field("against", msg("Against"), "choice", words=("against", "contra"))
_HEIGHT = Field("height", msg("Height in metres"), "number", 0, 0, 300, words=("height", "altura"))
_TOGETHER = Field(
    morale.TOGETHER, msg("All whose check is due"), "flag", False, words=("together", "juntos")
)
_HEALER = Field("healer", msg("Healer"), "combatant", "", words=("healer", "sanador", "sanadora"))


def actions() -> tuple[Action, ...]:
    return menu.ACTIONS


def conditions() -> tuple[ConditionRule, ...]:
    return tuple(states.condition_rules().values())


def weapons(combatant: Combatant) -> tuple[Choice, ...]:
    """One whose shots are counted has their number after its name."""
    sheet, choices = sheet_of(combatant), []
    for key, arm in turn.arms(sheet).items():
        left = missiles.shots_left(sheet, arm)
        counted = msg("{what} ({why})", what=arm.name, why=left or 0)
        choices.append(Choice(key, arm.name if left is None else counted))
    return tuple(choices)


def follow_ups(fight: Fight) -> tuple[tuple[Text, Request], ...]:
    return (
        *saves.offers(fight),
        *_remaining_attacks(fight),
        *morale.offers(fight),
        *regeneration.offers(fight),
        *_turning(fight),
        *_slow_poisons(fight),
    )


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
        case "use":
            return _using_options(fight, request)
        case "cast":
            return _casting_options(fight, request)
        case "morale":
            return (MODIFIER, _TOGETHER)
        case key if ability := all_abilities().get(key):
            return (MODIFIER,) * (ability.kind != "power") + (_HEIGHT,) * bool(
                ability.metres_to_a_die
            )
        case "cure" | "rest" | "study" | "surrender" | "escape" | "burn" | "succumb":
            return ()
        case _:
            return (MODIFIER,)


def _turning(fight: Fight) -> Iterator[tuple[Text, Request]]:
    ability, cleric = all_abilities()[TURN_UNDEAD], fight.active
    if cleric and ability.belongs_to(sheet_of(cleric)) and not helpless.cause(cleric):
        request = Request(cleric.id, ability.id)
        if objection(fight, request) is None:
            yield ability.name, request


def _slow_poisons(fight: Fight) -> Iterator[tuple[Text, Request]]:
    """With no rounds being counted, the GM says when a poison has run its course."""
    for victim in () if fight.started else fight.in_order():
        if (
            victim.conditions
            and states.having(victim, "kills_after")
            and sheet_of(victim).hit_points > 0
        ):
            yield (
                msg("The poison overcomes {name}", name=victim.name),
                Request(victim.id, "succumb"),
            )


def _remaining_attacks(fight: Fight) -> Iterator[tuple[Text, Request]]:
    actor = fight.active
    if actor is None or helpless.cause(actor) or not turn.attacks_left(fight, actor.id):
        return
    target = fight.combatants.get(dict(fight.tracker.engagements).get(actor.id, ""))
    if target and sheet_of(target).hit_points > 0:
        label = msg("Remaining attacks on {name}", name=target.name)
        yield label, Request(actor.id, "all_attacks", target.id)
