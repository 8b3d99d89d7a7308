"""Cure light wounds as an action of its own, which a patient can also ask for."""

from gmscreen.rules.combat import Combatant, Context, Fight, Outcome, Request, helpless
from gmscreen.rules.combat.health import heal, is_dead
from gmscreen.rules.dice import Pool
from gmscreen.rules.marca.classes import CharacterClass
from gmscreen.rules.marca.effects import states
from gmscreen.rules.marca.sheet import sheet_of
from gmscreen.text import Bilingual, Message, fold, msg
from gmscreen.text.matching import spellings

CURE = Bilingual("Cure light wounds", "Curar heridas leves")
CURE_DICE = Pool(1, 8)
_SPELL = "cure_light_wounds"
NO_HEALER = msg("Nobody is at hand to cast {spell}.", spell=CURE)


def knows_cure(character_class: CharacterClass | None) -> bool:
    return character_class is not None and character_class.duty == "healer"


def is_unlimited(caster: Combatant) -> bool:
    """A cleric with no spells prepared, and no counter for this one, casts it freely."""
    sheet = sheet_of(caster)
    is_counted = any(fold(counter.name) in spellings(CURE) for counter in caster.counters)
    return knows_cure(sheet.character_class) and not (sheet.prepared or is_counted)


def cannot_cast(caster: Combatant) -> Message | None:
    sheet, uses = sheet_of(caster), None
    if sheet.prepared or caster.counters:
        from gmscreen.rules.marca.spells import stock  # kept off the start

        uses = stock.left(caster).get(_SPELL)
    if uses is None and not knows_cure(sheet.character_class):
        return msg("Only clerics know {spell}.", spell=CURE)
    if not (uses or is_unlimited(caster)):
        return msg("{name} has no uses of {spell} left.", name=caster.name, spell=CURE)
    if bar := states.having(caster, "no_casting"):
        return msg("{name} can't cast: {why}.", name=caster.name, why=bar.label)
    return helpless.why_not(caster)


def as_a_spell(request: Request) -> Request:
    return request._replace(action="cast", weapon=_SPELL)


def cure(fight: Fight, request: Request, context: Context) -> Outcome:
    from gmscreen.rules.marca.spells import casting  # kept off the start

    assert request.target
    if is_dead(fight.combatants[request.target], context.system):
        context.dice.waive_rest()
        return heal(fight, request.target, 0, context)  # only warns, so the spell is kept
    return casting.cast(fight, as_a_spell(request), context)


def be_cured(fight: Fight, request: Request, context: Context) -> Outcome:
    """The same spell, asked for by the patient."""
    casting = casting_for(fight, request)
    return cure(fight, casting, context) if casting else Outcome(fight, warnings=(NO_HEALER,))


def casting_for(fight: Fight, request: Request) -> Request | None:
    """By the healer that the patient names, or else the first on their side who is able."""
    side = fight.combatants[request.actor].side
    able = (
        c
        for c in fight.in_order()
        if c.side == side and sheet_of(c).hit_points > 0 and not cannot_cast(c)
    )
    healer = fight.combatants.get(request.text("healer")) or next(able, None)
    return Request(healer.id, "cure", request.actor) if healer else None
