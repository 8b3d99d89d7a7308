"""An attack, from the test to the damage."""

from typing import NamedTuple

from gmscreen.rules.chronicle import conditions, health
from gmscreen.rules.chronicle.arms import base_damage, weapon_attempt, wielded
from gmscreen.rules.chronicle.conditions import AIMING, CAUTIOUS
from gmscreen.rules.chronicle.fight import defence, offers
from gmscreen.rules.chronicle.fight.offers import Offer
from gmscreen.rules.chronicle.gear import Weapon
from gmscreen.rules.chronicle.rolls import Attempt
from gmscreen.rules.chronicle.sheet import ChronicleSheet, sheet_of
from gmscreen.rules.combat import Combatant, Condition, Context, Fight, Outcome, Request
from gmscreen.rules.combat.health import DEAD, taking, with_sheet
from gmscreen.rules.dice import Expression, Roll, Verdict, judge
from gmscreen.rules.events import Event, Modifier, Working
from gmscreen.text import Text, msg, nmsg

CHARGE_PENALTY_DICE = 1
CHARGE_DAMAGE = 2
CAUTIOUS_PENALTY_DICE = 1
TWO_HANDS_DAMAGE = 1

_CHARGE = msg("charge")


class Stroke(NamedTuple):
    """The attacker's half of an attack: the weapon and how it is held, its test and base damage."""

    place: int
    weapon: Weapon
    both_hands: bool
    attempt: Attempt
    dice: Expression
    base: Working

    def pierced(self, protection: int) -> int:
        return min(self.weapon.piercing, protection)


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


def stroke_of(attacker: Combatant, request: Request) -> Stroke:
    sheet = sheet_of(attacker)

    def work_out() -> Stroke:
        place, weapon = wielded(sheet, request.weapon)
        both_hands = weapon.adaptable and request.flag("two_hands")
        parts = base_damage(sheet, weapon)
        if both_hands:
            parts += (Modifier(msg("two hands"), TWO_HANDS_DAMAGE),)
        if request.action == "charge":
            parts += (Modifier(_CHARGE, CHARGE_DAMAGE),)
        attempt = attack_attempt(attacker, weapon, request)
        base = Working(msg("Base damage"), None, parts)
        return Stroke(place, weapon, both_hands, attempt, attempt.expression, base)

    asked = (request.action, request.weapon, *request.options.items())
    return sheet.remembered(
        (Stroke, asked, attacker.has(AIMING), *sheet.harm.marks.items()), work_out
    )


def damage(stroke: Stroke, target: ChronicleSheet, degrees: int) -> int:
    protection = target.value("protection")
    return max(stroke.base.total * degrees - protection + stroke.pierced(protection), 0)


def after_blow(sheet: ChronicleSheet, weapon: Weapon, amount: int) -> ChronicleSheet:
    sheet, amount = sheet.soaking(amount)
    return health.with_damage(sheet, sheet.harm.damage + amount, vicious=_kills(weapon, amount))


def strike(fight: Fight, request: Request, context: Context) -> Outcome:
    """Any of the kinds of attack, with its damage applied."""
    assert request.target
    attacker, target = fight.combatants[request.actor], fight.combatants[request.target]
    stroke = stroke_of(attacker, request)
    roll = context.dice.roll(stroke.dice, stroke.attempt.purpose(attacker.name))
    opposing = defence.opposition(target, request)
    if isinstance(opposing, Attempt):
        opposing = opposing.roll(target.name, context, "dodge")
    verdict = judge(stroke.dice, roll, opposing.total, context.rules)
    fight = fight.replacing(_after_attacking(attacker, stroke, request))
    told: tuple[Event, ...] = ()
    if context.narrates:
        told = (_report(attacker, target, stroke, roll, opposing, verdict),)
    if not verdict.success:
        return Outcome(fight, told)
    return Outcome(fight, told).then(
        _land(fight, attacker, target, stroke, verdict.degrees, context)
    )


def _report(
    attacker: Combatant,
    target: Combatant,
    stroke: Stroke,
    roll: Roll,
    opposing: Working,
    verdict: Verdict,
) -> Event:
    test = stroke.attempt.working(roll)
    if reminders := stroke.weapon.quality_names(reminders_only=True):
        test = test._replace(note=msg("{what} · {note}", what=test.note, note=reminders))
    if opposing.label is defence.DODGE:
        against = msg("{total} against a dodge of {dodge}", total=roll.total, dodge=opposing.total)
    else:
        against = msg("{total} against Defence {defence}", total=roll.total, defence=opposing.total)
    words: dict[str, Text] = {
        "attacker": attacker.name,
        "target": target.name,
        "weapon": stroke.weapon.name,
        "how": msg("{what} · {note}", what=against, note=verdict.label),
    }
    if verdict.success:
        message = msg("{attacker} hits {target} ({weapon}): {how}", **words)
    else:
        message = msg("{attacker} misses {target} ({weapon}): {how}", **words)
    shown = (test, opposing) if opposing.roll or len(opposing.modifiers) > 1 else (test,)
    return Event(message, shown, about=(attacker.id, target.id))


def _land(
    fight: Fight,
    attacker: Combatant,
    target: Combatant,
    stroke: Stroke,
    degrees: int,
    context: Context,
) -> Outcome:
    sheet = sheet_of(target)
    amount = damage(stroke, sheet, degrees)
    struck = after_blow(sheet, stroke.weapon, amount)
    was_alive = health.state(sheet) is not DEAD
    if was_alive:
        # Someone already at 0 can absorb nothing, but their fate is open again.
        _, to_health = sheet.soaking(amount)
        absorbable = to_health if sheet.health_left else 0
        vicious = _kills(stroke.weapon, to_health)
        offer = Offer(target.id, attacker.id, sheet.harm.damage, absorbable, vicious=vicious)
        fight = offers.opened(fight, offer)
    if not context.narrates:
        return Outcome(fight.replacing(fight.combatants[target.id].evolve(sheet=struck)))
    message = taking(target, amount)
    if was_alive and struck.harm.dead:
        message = msg("{what} · {note}", what=message, note=msg("a Vicious weapon kills"))
    protection = sheet.value("protection")
    through = (
        times_degrees(stroke.base.total, degrees),
        Modifier(msg("protection"), -protection),
        Modifier(msg("piercing"), stroke.pierced(protection)),
    )
    working = (stroke.base, Working(msg("Damage"), None, through))
    return with_sheet(fight, target.id, struck, message, context.system, working)


def _kills(weapon: Weapon, amount: int) -> bool:
    """Whether a defeat by this blow is a death."""
    return weapon.vicious and amount > 0


def _after_attacking(attacker: Combatant, stroke: Stroke, request: Request) -> Combatant:
    attacker = defence.after_attacking(attacker, stroke.place, stroke.weapon, stroke.both_hands)
    if request.action == "cautious":
        attacker = attacker.under(Condition(id=CAUTIOUS, until="turn_start"))
    return attacker.without(AIMING)
