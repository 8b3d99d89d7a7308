"""Casting a spell. A request has the spell's id as its `weapon`.

With the option `FREE`, a level, it comes from a scroll or a potion, and no slot is spent.
"""

from collections.abc import Iterator

from gmscreen.rules.combat import Combatant, Context, Fight, Outcome, Request
from gmscreen.rules.combat.acting import spend
from gmscreen.rules.combat.board_rules import ALONE, AT, Spread, caught_by
from gmscreen.rules.combat.reporting import check_event
from gmscreen.rules.dice import Pool
from gmscreen.rules.events import Event
from gmscreen.rules.fields import MODIFIER, Field
from gmscreen.rules.marca import turn
from gmscreen.rules.marca.effects import applying, states
from gmscreen.rules.marca.effects.applying import Use
from gmscreen.rules.marca.effects.powers import ANYWHERE, SELF, SPELL, TOUCH, Effect, Power
from gmscreen.rules.marca.figures import number_of
from gmscreen.rules.marca.rolls import Trial
from gmscreen.rules.marca.sheet import METRES_PER_SQUARE, sheet_of
from gmscreen.rules.marca.spells import slots, stock, wording
from gmscreen.rules.marca.spells.catalogue import Spell, spells_of
from gmscreen.text import Message, labelled, msg

ACTION, FREE = "cast", "free"
_MODIFIER = MODIFIER._replace(hint=msg("Added to the roll to hit, or else taken off the saves"))
_ALONE = Field(
    ALONE,
    msg("Only the target"),
    "flag",
    False,
    hint=msg("To choose several, select them in the list"),
    words=("alone", "solo"),
)


def spell_of(fight: Fight, request: Request) -> Spell | None:
    return spells_of(sheet_of(fight.combatants[request.actor])).get(request.weapon)


def level_of(fight: Fight, request: Request) -> int:
    """A spell that is still at hand keeps the level at which it was cast, as from a scroll."""
    caster, spell = fight.combatants[request.actor], spell_of(fight, request)
    held = caster.condition(spell.id) if spell and spell.stays_at_hand else None
    return request.number(FREE) or (held and held.level) or slots.caster_level(sheet_of(caster))


def targets_of(fight: Fight, request: Request, spell: Spell) -> list[Combatant]:
    """A caster is harmed by their own spell only when they stand in its area."""
    power, ids = spell.power, caught_by(request)
    if power.range == SELF and not power.area:
        ids = [request.actor]
    elif power.aim == "foe" and not power.area:
        ids = [key for key in ids if key != request.actor]
    elif power.aim == "foe" and request.target == request.actor and AT not in request.options:
        ids = []
    return [fight.combatants[key] for key in ids if key in fight.combatants]


def spread(power: Power, user: Combatant, level: int) -> Spread:
    """A power's range and area in squares. A spectral hand carries a spell's touch."""
    hand = states.having(user, "delivers_touch") if SPELL in power.tags else None
    size = number_of(power.size, level) // METRES_PER_SQUARE
    if power.range == TOUCH and hand:
        return Spread(
            power.name, hand.number("delivers_touch") // METRES_PER_SQUARE, power.area, size
        )
    if power.range in (TOUCH, SELF, ANYWHERE):
        reach = {TOUCH: 1, SELF: 0, ANYWHERE: None}[power.range]
        return Spread(power.name, reach, power.area, size, is_touch=power.range == TOUCH)
    reach = max(number_of(power.range, level) // METRES_PER_SQUARE, 1)
    return Spread(power.name, reach, power.area, size, is_missile=power.missile)


def spread_of(fight: Fight, request: Request) -> Spread | None:
    spell = spell_of(fight, request)
    caster = fight.combatants[request.actor]
    return spell and spread(spell.power, caster, level_of(fight, request))


def parameters(fight: Fight, request: Request) -> tuple[Field, ...]:
    power = spell.power if (spell := spell_of(fight, request)) else Power("", aim="none")
    is_rolled = power.aim == "foe" and (
        power.save or power.to_hit is not None or power.range == TOUCH
    )
    is_by_area = power.area and (power.range == SELF or fight.combatants[request.actor].token)
    return (*[_MODIFIER] * bool(is_rolled), *[_ALONE] * (power.takes_several and not is_by_area))


def cannot_cast(fight: Fight, request: Request) -> Message | None:
    caster, spell = fight.combatants[request.actor], spell_of(fight, request)
    if spell is None:
        return msg("{name} has no spells prepared.", name=caster.name)
    if request.number(FREE):
        return _no_use(fight, request, spell)
    if bar := states.having(caster, "no_casting"):
        return msg("{name} can't cast: {why}.", name=caster.name, why=bar.label)
    count = stock.left(caster).get(spell.id)
    if count or stock.is_at_hand(caster, spell):
        return _no_use(fight, request, spell)
    if count is None:
        return msg("{name} has not prepared {spell}.", name=caster.name, spell=spell.name)
    return msg("{name} has no uses of {spell} left.", name=caster.name, spell=spell.name)


def uses_of(fight: Fight, request: Request, spell: Spell) -> Iterator[tuple[Use, list[str]]]:
    """Each application that a casting makes, with its targets. Darts are dealt out in turn."""
    caster, level = fight.combatants[request.actor], level_of(fight, request)
    ids = [target.id for target in targets_of(fight, request, spell)]
    if spell.charges:
        held = caster.condition(spell.id)
        level = min(held.amount if held else number_of(spell.charges, level), spell.volley)
    use = Use(spell.power, caster, level, request.number("modifier"), request.target or "")
    if not spell.darts:
        yield from [(use, ids)] * spell.repeats
        return
    darts = number_of(spell.darts, level)
    for place, key in enumerate(ids[:darts]):
        count = len(range(place, darts, len(ids)))
        effects = tuple(e._replace(dice=f"{count}*({e.dice})") for e in spell.power.effects)
        yield use._replace(power=spell.power._replace(effects=effects)), [key]


def cast(fight: Fight, request: Request, context: Context) -> Outcome:
    caster, spell = fight.combatants[request.actor], spell_of(fight, request)
    if spell is None:
        return Outcome(fight, warnings=(msg("{name} has no spells prepared.", name=caster.name),))
    is_new, uses = not stock.is_at_hand(caster, spell), list(uses_of(fight, request, spell))
    if is_new and not request.number(FREE):
        fight = fight.replacing(stock.paying(caster, spell))
    outcome = Outcome(spend(fight, request, turn.SPELL), _told(fight, request, spell, context))
    for happening in ("cast", "attack") if spell.power.aim == "foe" else ("cast",):
        outcome = outcome.then(states.ending_on(outcome.fight, caster.id, happening, context))
    if is_new and (fault := states.having(caster, "spells_fail")):
        trial = Trial(
            labelled(fault.label, spell.name), Pool(1, 100), fault.number("spells_fail") + 1
        )
        verdict, working = trial.roll(caster.name, context)
        event = check_event(caster.name, working, trial.target, verdict, caster.id)
        outcome = outcome.then(Outcome(outcome.fight, (event,)))
        if not verdict.success:
            return outcome
    for use, ids in uses:
        outcome = outcome.then(applying.apply(outcome.fight, use, ids, context))
    if spell.stays_at_hand:
        is_used = any(ids for _, ids in uses)
        outcome = outcome.then(_kept(outcome.fight, request, spell, is_used, context))
    return outcome


def _no_use(fight: Fight, request: Request, spell: Spell) -> Message | None:
    """Why the spell would be thrown away on these targets, if so."""
    targets, effects = targets_of(fight, request, spell), spell.power.effects
    if spell.power.aim == "foe" and not (targets or spell.stays_at_hand or AT in request.options):
        is_optional = all(effect.side == "foes" for effect in effects)
        return None if is_optional else msg("{action} needs a target.", action=spell.name)
    if len(targets) != 1 or spell.power.area:
        return None
    (target,) = targets
    if effects and target.sheet.harm.dead:
        return msg("{name} has already died.", name=target.name)
    lifts = any(states.is_any(target, effect.lifts) for effect in effects)
    if {e.does for e in effects} == {"heal"} and not (target.sheet.harm.damage or lifts):
        return msg("{name} has no wounds to heal.", name=target.name)
    return None


def _told(fight: Fight, request: Request, spell: Spell, context: Context) -> tuple[Event, ...]:
    """Who casts what on whom. A spell with no numbers of its own is followed by its line."""
    if not context.narrates:
        return ()
    caster, targets = fight.combatants[request.actor], targets_of(fight, request, spell)
    others = [target for target in targets if target.id != caster.id]
    message = msg("{name} casts {spell}", name=caster.name, spell=spell.name)
    if others:
        names = tuple(target.name for target in targets)
        message = msg(
            "{name} casts {spell} on {target}", name=caster.name, spell=spell.name, target=names
        )
    told = Event(message, about=(caster.id, *(other.id for other in others)))
    if spell.power.effects and others:
        return (told,)
    line = labelled(spell.name, wording.in_full(spell, level_of(fight, request)))
    is_plain = not any(
        use.effects_on(t) for use, _ in uses_of(fight, request, spell) for t in targets
    )
    return (told, Event(line, about=(caster.id,))) if is_plain else (told,)


def _kept(fight: Fight, request: Request, spell: Spell, is_used: bool, context: Context) -> Outcome:
    """Leaves the spell at hand, less the charges that this use has taken. A trap has one."""
    caster, level = fight.combatants[request.actor], level_of(fight, request)
    held = caster.condition(spell.id)
    charges = held.amount if held else number_of(spell.charges or 0, level)
    charges -= spell.volley * is_used
    if is_used and (spell.waits or (spell.charges and charges <= 0)):
        return states.ended(fight, caster.id, spell.id, context) if held else Outcome(fight)
    if held and not spell.charges:
        return Outcome(fight)
    effect = Effect("condition", str(charges) if spell.charges else "", spell.id, spell.sustains)
    power = Power(spell.name, (effect,), (SPELL,), "friend", SELF)
    return applying.apply(fight, Use(power, caster, level), [caster.id], context)
