"""An attack, from the test to the damage."""

from gmscreen.rules.chronicle import conditions, defence, health, offers
from gmscreen.rules.chronicle.arms import base_damage, weapon_attempt, wielded
from gmscreen.rules.chronicle.conditions import AIMING, CAUTIOUS, DODGING
from gmscreen.rules.chronicle.gear import Weapon
from gmscreen.rules.chronicle.offers import Offer
from gmscreen.rules.chronicle.rolls import Attempt
from gmscreen.rules.chronicle.sheet import ChronicleSheet, sheet_of
from gmscreen.rules.combat import Combatant, Condition, Context, Fight, Outcome, Request
from gmscreen.rules.combat.health import DEAD, with_sheet
from gmscreen.rules.events import Event, Modifier, Working
from gmscreen.text import Message, Text, msg, nmsg

CHARGE_PENALTY_DICE = 1
CHARGE_DAMAGE = 2
CAUTIOUS_PENALTY_DICE = 1
TWO_HANDS_DAMAGE = 1

_CHARGE = msg("charge")


def attack_attempt(attacker: Combatant, weapon: Weapon, request: Request) -> Attempt:
    attempt = weapon_attempt(sheet_of(attacker), weapon)
    if attacker.has(AIMING):
        attempt = attempt.with_bonus(msg("aim"), conditions.AIM_BONUS_DICE)
    if request.action == "charge":
        attempt = attempt.with_penalty(_CHARGE, CHARGE_PENALTY_DICE)
    elif request.action == "cautious":
        attempt = attempt.with_penalty(defence.CAUTION, CAUTIOUS_PENALTY_DICE)
    return attempt.adjusted(request)


def times_degrees(base: int, degrees: int) -> Modifier:
    label = nmsg("({base} × {n} degree)", "({base} × {n} degrees)", degrees, base=base)
    return Modifier(label, base * degrees)


def damage(
    attacker: ChronicleSheet, target: ChronicleSheet, weapon: Weapon, degrees: int, request: Request
) -> tuple[Working, Working]:
    """The base damage, then what gets through, which may be below 0."""
    parts = base_damage(attacker, weapon)
    if _in_both_hands(weapon, request):
        parts += (Modifier(msg("two hands"), TWO_HANDS_DAMAGE),)
    if request.action == "charge":
        parts += (Modifier(_CHARGE, CHARGE_DAMAGE),)
    base = Working(msg("Base damage"), None, parts)
    protection = target.value("protection")
    through = (
        times_degrees(base.total, degrees),
        Modifier(msg("protection"), -protection),
        Modifier(msg("piercing"), min(weapon.piercing, protection)),
    )
    return base, Working(msg("Damage"), None, through)


def strike(fight: Fight, request: Request, context: Context) -> Outcome:
    """Any of the kinds of attack, with its damage applied."""
    assert request.target
    attacker, target = fight.combatants[request.actor], fight.combatants[request.target]
    place, weapon = wielded(sheet_of(attacker), request.weapon)
    attempt = attack_attempt(attacker, weapon, request)
    test = attempt.roll(attacker.name, context)
    opposing, against = _opposition(target, test.total, request, context)
    verdict = attempt.verdict(test, opposing.total, context)
    if reminders := weapon.quality_names(reminders_only=True):
        test = test._replace(note=msg("{what} · {note}", what=test.note, note=reminders))
    shown = (test, opposing) if opposing.roll or len(opposing.modifiers) > 1 else (test,)
    fight = fight.replacing(_after_attacking(attacker, place, weapon, request))
    words: dict[str, Text] = {
        "attacker": attacker.name,
        "target": target.name,
        "weapon": weapon.name,
        "how": msg("{what} · {note}", what=against, note=verdict.label),
    }
    about = (attacker.id, target.id)
    if not verdict.success:
        message = msg("{attacker} misses {target} ({weapon}): {how}", **words)
        return Outcome(fight, (Event(message, shown, about=about),))
    message = msg("{attacker} hits {target} ({weapon}): {how}", **words)
    working = damage(sheet_of(attacker), sheet_of(target), weapon, verdict.degrees, request)
    landed = Outcome(fight, (Event(message, shown, about=about),))
    return landed.then(_land(fight, attacker, target, weapon, working, context))


def _opposition(
    target: Combatant, total: int, request: Request, context: Context
) -> tuple[Working, Message]:
    if request.flag("dodge") or target.has(DODGING):
        dodge = defence.dodge(target, context)
        return dodge, msg("{total} against a dodge of {dodge}", total=total, dodge=dodge.total)
    guard = defence.defence(target)
    return guard, msg("{total} against Defence {defence}", total=total, defence=guard.total)


def _land(
    fight: Fight,
    attacker: Combatant,
    target: Combatant,
    weapon: Weapon,
    working: tuple[Working, Working],
    context: Context,
) -> Outcome:
    sheet, amount = sheet_of(target), max(working[-1].total, 0)
    vicious = weapon.vicious and amount > 0
    struck = health.with_damage(sheet, sheet.harm.damage + amount, vicious=vicious)
    message = msg("{name} takes {amount} damage", name=target.name, amount=amount)
    if health.state(sheet) is not DEAD:
        # Someone already at 0 can absorb nothing, but their fate is open again.
        absorbable = amount if sheet.health_left else 0
        offer = Offer(target.id, attacker.id, sheet.harm.damage, absorbable, vicious=vicious)
        fight = offers.opened(fight, offer)
        if struck.harm.dead:
            message = msg("{what} · {note}", what=message, note=msg("a Vicious weapon kills"))
    return with_sheet(fight, target.id, struck, message, context.system, working)


def _in_both_hands(weapon: Weapon, request: Request) -> bool:
    return weapon.adaptable and request.flag("two_hands")


def _after_attacking(
    attacker: Combatant, place: int, weapon: Weapon, request: Request
) -> Combatant:
    attacker = defence.after_attacking(attacker, place, weapon, _in_both_hands(weapon, request))
    if request.action == "cautious":
        attacker = attacker.under(Condition(id=CAUTIOUS, until="turn_start"))
    return attacker.without(AIMING)
