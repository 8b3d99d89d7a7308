"""What a weapon's qualities do once it has hit, and the choices that they leave the victor."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gmscreen.rules.chronicle import kit
from gmscreen.rules.chronicle.circumstances import fight_attempt
from gmscreen.rules.chronicle.conditions import (
    BLEEDING,
    ENTANGLED,
    GRABBED,
    IMPALED,
    STAGGERED,
    for_the_fight,
)
from gmscreen.rules.chronicle.fight import hands, harming, offers
from gmscreen.rules.chronicle.fight.offers import Offer
from gmscreen.rules.chronicle.fight.strokes import Blow
from gmscreen.rules.chronicle.rolls import situation
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Combatant, Condition, Context, Fight, Outcome, Request
from gmscreen.rules.combat.health import with_sheet
from gmscreen.rules.combat.reporting import check_event
from gmscreen.rules.dice import Roll, judge
from gmscreen.rules.events import Event
from gmscreen.text import Message, Text, msg

IMPALE_DIFFICULTY = 9


class Hit(NamedTuple):
    attacker: str
    blow: Blow
    degrees: int
    roll: Roll


def follow(fight: Fight, hit: Hit, context: Context) -> Outcome:
    """A mount has no gear to shatter, and can't be held: only the weapon can suffer."""
    outcome, stroke = Outcome(fight), hit.blow.stroke
    for trait in stroke.traits:
        effect = _EFFECTS.get(trait.on)
        if effect and hit.degrees >= trait.value and (effect is _break or not hit.blow.at_mount):
            outcome = outcome.then(effect(outcome.fight, hit, context))
    if stroke.bleeding and not hit.blow.at_mount:
        victim = outcome.fight.combatants[hit.blow.target.id]
        due = victim.memo.get(harming.BLEED, 0) * victim.has(BLEEDING) + stroke.bleeding
        victim = for_the_fight(victim, BLEEDING).remembering(**{harming.BLEED: due})
        message = msg("{name} will bleed for {n}", name=victim.name, n=due)
        outcome = outcome.then(_told(outcome.fight, message, victim))
    return outcome


def choices(offer: Offer, victim: Combatant) -> Iterator[tuple[Text, Request]]:
    if offer.grab and sheet_of(victim).health_left:
        yield msg("Grab: {name}", name=victim.name), Request(offer.victor, "grab", victim.id)
    if offer.stagger and sheet_of(victim).health_left:
        label = msg("Stagger (−{n} damage): {name}", name=victim.name, n=offer.stagger - 1)
        yield label, Request(offer.victor, "stagger", victim.id)


def is_open(fight: Fight, request: Request) -> bool:
    """Whether the last hit lets the actor grab, or stagger, as they ask."""
    offer = offers.standing(fight).get(request.target or "")
    return bool(offer and offer.victor == request.actor and getattr(offer, request.action))


def grab(fight: Fight, request: Request, context: Context) -> Outcome:
    assert request.target
    if offer := offers.standing(fight).get(request.target):
        fight = offers.opened(fight, offer._replace(grab=False))
    fight = hands.holding(fight, request.actor, request.target, GRABBED)
    holder, victim = fight.combatants[request.actor], fight.combatants[request.target]
    return _told(
        fight, msg("{name} grabs {target}", name=holder.name, target=victim.name), holder, victim
    )


def stagger(fight: Fight, request: Request, context: Context) -> Outcome:
    assert request.target
    victim = fight.combatants[request.target]
    fight = fight.replacing(victim.under(Condition(id=STAGGERED, until="next_turn_end")))
    sheet = sheet_of(victim)
    if (offer := offers.standing(fight).get(victim.id)) and offer.stagger:
        offer = offer.less(offer.stagger - 1)._replace(stagger=0)
        fight, sheet = offers.opened(fight, offer), offer.applied(sheet)
    message = msg("{name} is staggered, for a degree less", name=victim.name)
    return with_sheet(fight, victim.id, sheet, message, context.system)


def _told(fight: Fight, message: Message, *changed: Combatant) -> Outcome:
    about = tuple(each.id for each in changed)
    return Outcome(fight.replacing(*changed), (Event(message, about=about),))


def _shatter(fight: Fight, hit: Hit, context: Context) -> Outcome:
    victim, amount = fight.combatants[hit.blow.target.id], hit.blow.stroke.weapon.shattering
    sheet = sheet_of(victim)
    item: Text
    if guard := max(hands.parrying(victim).values(), key=lambda w: w.defensive, default=None):
        lost, left, item = min(amount, guard.defensive), guard.defensive - amount, guard.name
        sheet = kit.losing(sheet, kit.WORN, guard, lost)
        sheet = kit.losing(sheet, kit.BROKEN, guard) if left <= 0 else sheet
    elif (had := kit.protection(sheet)) > 0:
        lost, left = min(amount, had), had - amount
        item = sheet.armour[0].name if sheet.armour else msg("Armour")
        sheet = kit.wearing_armour(sheet, lost)
    else:
        return Outcome(fight)
    if left > 0:
        message = msg("{item} of {name}: damaged, −{n}", item=item, name=victim.name, n=lost)
    else:
        message = msg("{item} of {name}: destroyed", item=item, name=victim.name)
    return _told(fight, message, victim.evolve(sheet=sheet))


def _break(fight: Fight, hit: Hit, context: Context) -> Outcome:
    attacker, weapon = fight.combatants[hit.attacker], hit.blow.stroke.weapon
    sheet = sheet_of(attacker)
    if hit.blow.stroke.place not in kit.whole_weapons(sheet):
        return Outcome(fight)
    message = msg("{item} of {name}: destroyed", item=weapon.name, name=attacker.name)
    return _told(fight, message, attacker.evolve(sheet=kit.losing(sheet, kit.BROKEN, weapon)))


def _impale(fight: Fight, hit: Hit, context: Context) -> Outcome:
    attacker, victim, place = fight.combatants[hit.attacker], hit.blow.target, hit.blow.stroke.place
    assert place is not None
    attempt = fight_attempt(fight, attacker, "athletics")
    test = attempt.roll(attacker.name, context, "impale")
    verdict = attempt.verdict(test, IMPALE_DIFFICULTY, context)
    rolled = check_event(attacker.name, test, IMPALE_DIFFICULTY, verdict, attacker.id)
    names = {"name": attacker.name, "target": victim.name}
    if verdict.success:
        message = msg("{name} impales {target}", **names)
        fight = hands.holding(fight, attacker.id, victim.id, IMPALED, place)
    else:
        message = msg("{name} runs {target} through, and loses the weapon", **names)
        fight = fight.replacing(hands.dropping(attacker, place))
    return Outcome(fight, (rolled, Event(message, about=(attacker.id, victim.id))))


def _entangle(fight: Fight, hit: Hit, context: Context) -> Outcome:
    assert hit.blow.stroke.place is not None
    fight = hands.holding(fight, hit.attacker, hit.blow.target.id, ENTANGLED, hit.blow.stroke.place)
    holder, victim = fight.combatants[hit.attacker], fight.combatants[hit.blow.target.id]
    message = msg("{name} entangles {target}", name=holder.name, target=victim.name)
    return _told(fight, message, holder, victim)


def _may_grab(fight: Fight, hit: Hit, context: Context) -> Outcome:
    victim = hit.blow.target
    strength = sheet_of(victim).passive("athletics", "strength", *situation(fight, victim))
    reaches = judge(hit.blow.stroke.dice, hit.roll, strength, context.rules).success
    return _offering(fight, victim, grab=reaches and not victim.has(GRABBED))


def _may_stagger(fight: Fight, hit: Hit, context: Context) -> Outcome:
    given_up = hit.blow.damage(hit.degrees) - hit.blow.damage(hit.degrees - 1)
    return _offering(fight, hit.blow.target, stagger=given_up + 1)


def _offering(fight: Fight, victim: Combatant, **choice: int) -> Outcome:
    offer = offers.standing(fight).get(victim.id) if any(choice.values()) else None
    return Outcome(offers.opened(fight, offer._replace(**choice)) if offer else fight)  # type: ignore[arg-type]


_EFFECTS: dict[str, Callable[[Fight, Hit, Context], Outcome]] = {
    "shatter": _shatter,
    "break": _break,
    "impale": _impale,
    "entangle": _entangle,
    "grab": _may_grab,
    "stagger": _may_stagger,
}
