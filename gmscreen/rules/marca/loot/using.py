"""Drinking a potion and reading a scroll. A request has the item's place as its `weapon`."""

from gmscreen.rules.combat import Combatant, Context, Fight, Outcome, Request
from gmscreen.rules.combat.acting import spend
from gmscreen.rules.combat.action_odds import Odds
from gmscreen.rules.combat.board_rules import CAUGHT, Placing, Spread
from gmscreen.rules.combat.reporting import check_event
from gmscreen.rules.dice import HouseRules
from gmscreen.rules.events import Event
from gmscreen.rules.fields import Field
from gmscreen.rules.marca import turn
from gmscreen.rules.marca.abilities import all_abilities
from gmscreen.rules.marca.effects import applying, states
from gmscreen.rules.marca.effects.powers import SELF
from gmscreen.rules.marca.rolls import Trial
from gmscreen.rules.marca.sheet import MarcaSheet, sheet_of
from gmscreen.rules.marca.spells import casting, chances, choosing, slots, wording
from gmscreen.rules.marca.spells.catalogue import Spell, all_spells
from gmscreen.rules.marca.wares import POTION, SCROLL, Item, usable
from gmscreen.text import Message, labelled, msg

DECIPHERING = all_abilities()["use_scrolls"]
THIEVES_LEVEL = min(DECIPHERING.classes.values())


def item_of(fight: Fight, request: Request) -> tuple[str, Item | None]:
    items = usable(sheet_of(fight.combatants[request.actor]).items)
    key = request.weapon or next(iter(items), "")
    return key, items.get(key)


def as_casting(fight: Fight, request: Request) -> Request | None:
    """The spell that it comes to, if any. A potion's is cast by the drinker, on nobody else."""
    item = item_of(fight, request)[1]
    if item is None or (spell := all_spells().get(item.spell)) is None:
        return None
    options = {**request.options, casting.FREE: item.level or 2 * spell.level() - 1}
    cast = request._replace(action=casting.ACTION, weapon=spell.id, options=options)
    if item.use == SCROLL:
        return cast
    drinker = request.target or request.actor
    return cast._replace(actor=drinker, target=drinker, options={**options, CAUGHT: drinker})


def spread_of(fight: Fight, request: Request) -> Spread | None:
    item, cast = item_of(fight, request)[1], _reading(fight, request)
    spread = (cast and casting.spread_of(fight, cast)) or Spread("", 1, is_touch=True)
    return spread._replace(name=item.name if item else "")


def parameters(fight: Fight, request: Request) -> tuple[Field, ...]:
    return casting.parameters(fight, cast) if (cast := _reading(fight, request)) else ()


def completed(fight: Fight, request: Request, placing: Placing | None) -> Request:
    if (cast := _reading(fight, request)) is None:
        return request._replace(target=request.target or request.actor)
    aimed = choosing.completed(fight, cast, placing)
    options = {key: value for key, value in aimed.options.items() if key != casting.FREE}
    return request._replace(target=aimed.target, options=options)


def cannot_use(fight: Fight, request: Request) -> Message | None:
    user, item = fight.combatants[request.actor], item_of(fight, request)[1]
    if item is None:
        return msg("{name} has no such potion or scroll at hand.", name=user.name)
    cast = as_casting(fight, request)
    if item.use == POTION:
        spell = cast and all_spells()[cast.weapon]
        return (
            casting.cannot_cast(fight, cast)
            if cast and spell and spell.power.aim != "foe"
            else None
        )
    if bar := states.having(user, "no_casting"):
        return msg("{name} can't cast: {why}.", name=user.name, why=bar.label)
    if cast and not (knows(sheet_of(user), all_spells()[cast.weapon]) or _thiefs_try(user, item)):
        return msg(
            "A scroll needs a caster of its kind of magic, or a thief of level {level}.",
            level=THIEVES_LEVEL,
        )
    return cast and casting.cannot_cast(fight, cast)


def odds(fight: Fight, request: Request, rules: HouseRules) -> Odds | None:
    item, cast = item_of(fight, request)[1], as_casting(fight, request)
    found = cast and chances.of(fight, cast, rules)
    if not (trial := item and _thiefs_try(fight.combatants[request.actor], item)):
        return found
    caveat = msg("If the thief reads it, which is {chance}% likely", chance=trial.target)
    return found._replace(caveat=caveat) if found else Odds(trial.chance)


def use(fight: Fight, request: Request, context: Context) -> Outcome:
    user, (key, item) = fight.combatants[request.actor], item_of(fight, request)
    if item is None:
        none = msg("{name} has no such potion or scroll at hand.", name=user.name)
        return Outcome(fight, warnings=(none,))
    cast, place = as_casting(fight, request), int(key.removeprefix("item:"))
    fight = fight.replacing(user.evolve(sheet=sheet_of(user).using_up(place)))
    drinker = fight.combatants[request.target or user.id]
    if item.use == POTION:
        told = msg("{name} drinks: {item}", name=drinker.name, item=item.name)
    else:
        told = msg("{name} reads: {item}", name=user.name, item=item.name)
    events = [Event(labelled(told, item.note) if item.note else told, about=(user.id, drinker.id))]
    if trial := _thiefs_try(user, item):
        verdict, working = trial.roll(user.name, context)
        events.append(check_event(user.name, working, trial.target, verdict, user.id, or_less=True))
        cast = cast if verdict.success else None
    if cast and item.use == SCROLL:
        return Outcome(fight, tuple(events)).then(casting.cast(fight, cast, context))
    outcome = Outcome(spend(fight, request, turn.SPELL), tuple(events))
    return outcome.then(_drunk(outcome.fight, cast, context)) if cast else outcome


def _drunk(fight: Fight, cast: Request, context: Context) -> Outcome:
    spell, level = all_spells()[cast.weapon], cast.number(casting.FREE)
    if not spell.power.effects:
        line = labelled(spell.name, wording.in_full(spell, level))
        return Outcome(fight, (Event(line, about=(cast.actor,)),))
    draught = applying.Use(spell.power._replace(range=SELF), fight.combatants[cast.actor], level)
    return applying.apply(fight, draught, [cast.actor], context)


def _reading(fight: Fight, request: Request) -> Request | None:
    item = item_of(fight, request)[1]
    return as_casting(fight, request) if item and item.use == SCROLL else None


def knows(sheet: MarcaSheet, spell: Spell) -> bool:
    """Whether the spell is on their list. Some are on both, under two ids."""
    if sheet.is_monster:
        return bool(sheet.prepared)
    own = slots.calling_of(sheet).list if slots.slots_of(sheet) else ""
    return any(own in each.levels for each in all_spells().values() if each.name == spell.name)


def _thiefs_try(reader: Combatant, item: Item) -> Trial | None:
    sheet = sheet_of(reader)
    if item.use == SCROLL and DECIPHERING.belongs_to(sheet):
        return DECIPHERING.trial(sheet)._replace(label=item.name)
    return None
