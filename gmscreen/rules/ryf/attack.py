"""Attack, defence and damage."""

from typing import NamedTuple

from gmscreen.rules.combat import Combatant, Condition, Context, Fight, Outcome, Request
from gmscreen.rules.combat.health import hit
from gmscreen.rules.dice import Expression, Pool, Purpose
from gmscreen.rules.events import Event, Modifier, Working, total_of
from gmscreen.rules.ryf import conditions, health
from gmscreen.rules.ryf.conditions import AIMING, DISARMED, MOUNTED, PRONE, RECKLESS, UNHORSED
from gmscreen.rules.ryf.gear import UNARMED, Weapon, damage_dice
from gmscreen.rules.ryf.rolls import (
    GM_MODIFIER,
    Attempt,
    derived_attempt,
    fails_outright,
    prevails,
    skill_attempt,
)
from gmscreen.rules.ryf.sheet import RyfSheet, sheet_of
from gmscreen.rules.ryf.skills import standard_skills
from gmscreen.text import Message, Text, msg

MOUNTED_BONUS = 3
CHARGE_SWING = 2
FLANKING_BONUS = 2
DODGE_BONUS = 2
IN_MELEE_DEFENCE = 2
MAX_COVER = 3
MARGIN_PER_DIE = 10
# A typed total can be any size, and a roll is limited to 1,000 dice.
_MOST_MARGIN_DICE = 1000

_ATTACK, _DEFENCE, _DAMAGE = msg("Attack"), msg("Defence"), msg("Damage")
_STYLE_MODIFIERS = {
    "reckless": Modifier(msg("reckless"), conditions.RECKLESS_SWING),
    "mounted": Modifier(msg("mounted"), MOUNTED_BONUS),
    "charge": Modifier(msg("charge"), -CHARGE_SWING),
}
_FLANKING = msg("flanking")
_PRONE = Modifier(msg("prone"), -conditions.PRONE_PENALTY)


class Blow(NamedTuple):
    """An attack roll set against a Defence or a dodge. `summary` gives the two numbers."""

    lands: bool
    margin: int
    summary: Message
    working: tuple[Working, ...] = ()


class Stroke(NamedTuple):
    """The attacker's half of an attack. `damage` is that of a hit with no margin dice."""

    weapon: Weapon
    attempt: Attempt
    dice: Expression
    damage: tuple[Expression, Working]


def arms(combatant: Combatant) -> dict[str, Weapon]:
    """What they can attack with, by id, the default first."""
    carried = {f"weapon:{i}": weapon for i, weapon in enumerate(sheet_of(combatant).weapons)}
    if combatant.has(DISARMED):
        return {"unarmed": UNARMED, **carried}
    return {**carried, "unarmed": UNARMED}


def weapon_of(combatant: Combatant, weapon_id: str = "") -> Weapon:
    weapons = arms(combatant)
    return weapons.get(weapon_id) or next(iter(weapons.values()))


def flanking_bonus(additional_attackers: int) -> int:
    return FLANKING_BONUS * additional_attackers


def weapon_attempt(sheet: RyfSheet, weapon: Weapon) -> Attempt:
    return derived_attempt(sheet, "ranged" if weapon.ranged else "melee", _ATTACK)


def stance_attempt(combatant: Combatant, weapon: Weapon) -> Attempt:
    """The attack roll, with what the attacker's own conditions do to it."""
    attempt = weapon_attempt(sheet_of(combatant), weapon)
    if weapon.ranged and combatant.has(AIMING):
        return attempt.plus(Modifier(msg("aim"), conditions.AIM_BONUS))
    if not weapon.ranged and combatant.has(PRONE):
        return attempt.plus(_PRONE)
    return attempt


def attack_attempt(attacker: Combatant, weapon: Weapon, request: Request) -> Attempt:
    attempt = stance_attempt(attacker, weapon)
    if style := _STYLE_MODIFIERS.get(request.action):
        attempt = attempt.plus(style)
    if not weapon.ranged and (flank := request.number("flank")):
        attempt = attempt.plus(Modifier(_FLANKING, flanking_bonus(flank)))
    if bonus := request.number("modifier"):
        attempt = attempt.plus(Modifier(GM_MODIFIER, bonus))
    return attempt


def defence(target: Combatant, weapon: Weapon, request: Request) -> Working:
    parts = [Modifier(_DEFENCE, sheet_of(target).value("defence"))]
    if target.has(RECKLESS):
        parts.append(Modifier(msg("reckless"), -conditions.RECKLESS_SWING))
    if weapon.ranged and request.options:
        parts += [
            Modifier(msg("running"), conditions.RUNNING_DEFENCE * request.flag("running")),
            Modifier(msg("in melee"), IN_MELEE_DEFENCE * request.flag("engaged")),
            Modifier(msg("cover"), request.number("cover")),
        ]
    elif not weapon.ranged and target.has(PRONE):
        parts.append(_PRONE)
    return Working(_DEFENCE, None, tuple([part for part in parts if part.value]))


def dodge_attempt(sheet: RyfSheet) -> Attempt:
    attempt = skill_attempt(sheet, standard_skills()["agility"])
    return attempt._replace(label=msg("Dodge")).plus(Modifier(msg("dodge"), DODGE_BONUS))


def margin_dice(margin: int) -> int:
    return min(max(margin, 0) // MARGIN_PER_DIE, _MOST_MARGIN_DICE)


def damage_roll(weapon: Weapon, margin: int, request: Request) -> tuple[Expression, Working]:
    """The dice to roll, and their working, which still lacks the roll."""
    dice = damage_dice(weapon.damage)
    modifiers: tuple[Modifier, ...] = (Modifier(weapon.name, dice.modifier),)
    if request.action == "charge":
        modifiers += (Modifier(msg("charge"), CHARGE_SWING),)
    terms = dice.terms
    note: Text = ""
    if extra := margin_dice(margin):
        terms += (Pool(extra, 6, explodes=True),)
        note = msg("+{dice}d6 for a margin of {margin}", dice=extra, margin=margin)
    return Expression(terms, total_of(modifiers)), Working(_DAMAGE, None, modifiers, note)


def through_armour(damage: int, absorption: int) -> int:
    return max(damage - absorption, 0)


def sure_hit(target: Combatant, request: Request) -> Message | None:
    """Why the attack needs no roll, if it doesn't."""
    if request.action == "surprise":
        return msg("by surprise, with no roll")
    if sheet_of(target).hit_points <= 0:
        return msg("no roll against the unconscious")
    return None


def stroke_of(attacker: Combatant, request: Request) -> Stroke:
    sheet = sheet_of(attacker)

    def work_out() -> Stroke:
        weapon = weapon_of(attacker, request.weapon)
        attempt = attack_attempt(attacker, weapon, request)
        return Stroke(weapon, attempt, attempt.expression, damage_roll(weapon, 0, request))

    asked = (request.action, request.weapon, *request.options.items())
    stance = (health.state(sheet).id, *[condition.id for condition in attacker.conditions])
    return sheet.remembered((Stroke, asked, stance), work_out)


def swing(
    attacker: Combatant, target: Combatant, stroke: Stroke, request: Request, context: Context
) -> Blow:
    if reason := sure_hit(target, request):
        return Blow(True, 0, reason)
    roll = context.dice.roll(stroke.dice, stroke.attempt.purpose(attacker.name, "attack", context))
    fails, dodge_fails = fails_outright(roll, context), False
    if request.flag("dodge"):
        dodge, opposing = dodge_attempt(sheet_of(target)).roll(target.name, "dodge", context)
        dodge_fails = fails_outright(dodge, context)
    else:
        opposing = defence(target, stroke.weapon, request)
    margin = roll.total - opposing.total
    lands = prevails(margin, fails, dodge_fails, on_a_tie=True)
    if not context.narrates:
        return Blow(lands, margin, _ATTACK)
    working = stroke.attempt.working(roll)
    if fails:
        summary = msg("a target die of 1 always fails")
    elif opposing.roll:
        summary = msg("{total} against a dodge of {dodge}", total=roll.total, dodge=opposing.total)
    else:
        summary = msg("{total} against Defence {defence}", total=roll.total, defence=opposing.total)
    shown = (working, opposing) if len(opposing.modifiers) > 1 else (working,)
    return Blow(lands, margin, summary, shown)


def strike(fight: Fight, request: Request, context: Context) -> Outcome:
    """Any of the kinds of attack, with its damage applied."""
    assert request.target
    attacker, target = fight.combatants[request.actor], fight.combatants[request.target]
    stroke = stroke_of(attacker, request)
    weapon, blow = stroke.weapon, swing(attacker, target, stroke, request, context)
    fight = engage(fight, request, weapon)
    if (after := _after_attacking(attacker, weapon, request)) is not attacker:
        fight = fight.replacing(after)
    told = (_report(attacker, target, weapon, blow),) if context.narrates else ()
    if not blow.lands:
        context.dice.waive_rest()
        return Outcome(fight, told)
    has_margin_dice = blow.margin >= MARGIN_PER_DIE
    dice, working = damage_roll(weapon, blow.margin, request) if has_margin_dice else stroke.damage
    prompt = msg("{hit}. Damage", hit=told[0].message) if told else _DAMAGE
    roll = context.dice.roll(dice, Purpose("damage", prompt))
    absorption = sheet_of(target).value("absorption")
    amount = through_armour(roll.total, absorption)
    if not told:
        struck = health.hit(target, amount, context.rules)
        return Outcome(fight.replacing(target.evolve(sheet=struck)))
    lines = [working._replace(roll=roll)]
    if absorption:
        parts = (Modifier(_DAMAGE, roll.total), Modifier(msg("absorption"), -absorption))
        lines.append(Working(msg("Through armour"), None, parts))
    return Outcome(fight, told).then(hit(fight, target.id, amount, context, tuple(lines)))


def _report(attacker: Combatant, target: Combatant, weapon: Weapon, blow: Blow) -> Event:
    names: dict[str, Text] = {"attacker": attacker.name, "target": target.name, "how": blow.summary}
    if blow.lands:
        message = msg("{attacker} hits {target} ({weapon}): {how}", weapon=weapon.name, **names)
    else:
        message = msg("{attacker} misses {target} ({weapon}): {how}", weapon=weapon.name, **names)
    return Event(message, blow.working, about=(attacker.id, target.id))


def engage(fight: Fight, request: Request, weapon: Weapon) -> Fight:
    """Remembers who fought whom in melee this round, to propose flanking."""
    pair = (request.actor, request.target)
    if weapon.ranged or not fight.started or pair in fight.tracker.engagements:
        return fight
    return fight.tracking(engagements=(*fight.tracker.engagements, pair))


def earlier_attackers(fight: Fight, request: Request) -> int:
    attackers = [who for who, whom in fight.tracker.engagements if whom == request.target]
    return attackers.index(request.actor) if request.actor in attackers else len(attackers)


def _after_attacking(attacker: Combatant, weapon: Weapon, request: Request) -> Combatant:
    if weapon.ranged:
        attacker = attacker.without(AIMING)
    if request.action == "reckless":
        return attacker.under(Condition(id=RECKLESS, until="turn_start"))
    if request.action == "mounted" and not attacker.has(MOUNTED):
        return attacker.without(UNHORSED).under(Condition(id=MOUNTED))
    return attacker
