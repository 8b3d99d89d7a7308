"""Attack, defence and damage."""

from typing import NamedTuple

from gmscreen.rules.combat import Combatant, Condition, Context, Fight, Outcome, Request
from gmscreen.rules.combat.health import hit
from gmscreen.rules.dice import Expression, Pool, Purpose
from gmscreen.rules.events import Event, Modifier, Working
from gmscreen.rules.ryf import conditions
from gmscreen.rules.ryf.conditions import AIMING, DISARMED, MOUNTED, PRONE, RECKLESS, UNHORSED
from gmscreen.rules.ryf.gear import UNARMED, Weapon, damage_dice
from gmscreen.rules.ryf.rolls import (
    GM_MODIFIER,
    Attempt,
    derived_attempt,
    fails_outright,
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
_PRONE = Modifier(msg("prone"), -conditions.PRONE_PENALTY)


class Blow(NamedTuple):
    """An attack roll set against a Defence or a dodge. `summary` gives the two numbers."""

    lands: bool
    margin: int
    summary: Message
    working: tuple[Working, ...] = ()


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
        attempt = attempt.plus(Modifier(msg("flanking"), flanking_bonus(flank)))
    if bonus := request.number("modifier"):
        attempt = attempt.plus(Modifier(GM_MODIFIER, bonus))
    return attempt


def defence(target: Combatant, weapon: Weapon, request: Request) -> Working:
    parts = [Modifier(_DEFENCE, sheet_of(target).value("defence"))]
    if target.has(RECKLESS):
        parts.append(Modifier(msg("reckless"), -conditions.RECKLESS_SWING))
    if weapon.ranged:
        parts += [
            Modifier(msg("running"), conditions.RUNNING_DEFENCE * request.flag("running")),
            Modifier(msg("in melee"), IN_MELEE_DEFENCE * request.flag("engaged")),
            Modifier(msg("cover"), request.number("cover")),
        ]
    elif target.has(PRONE):
        parts.append(_PRONE)
    return Working(_DEFENCE, None, tuple(part for part in parts if part.value))


def dodge_attempt(sheet: RyfSheet) -> Attempt:
    attempt = skill_attempt(sheet, standard_skills()["agility"])
    return attempt._replace(label=msg("Dodge")).plus(Modifier(msg("dodge"), DODGE_BONUS))


def damage_roll(weapon: Weapon, margin: int, request: Request) -> tuple[Expression, Working]:
    """The dice to roll, and their working, which still lacks the roll."""
    dice = damage_dice(weapon.damage)
    modifiers = [Modifier(weapon.name, dice.modifier)]
    if request.action == "charge":
        modifiers.append(Modifier(msg("charge"), CHARGE_SWING))
    working = Working(_DAMAGE, None, tuple(modifiers))
    terms = dice.terms
    if extra := min(margin // MARGIN_PER_DIE, _MOST_MARGIN_DICE):
        terms += (Pool(extra, 6, explodes=True),)
        note = msg("+{dice}d6 for a margin of {margin}", dice=extra, margin=margin)
        working = working._replace(note=note)
    return Expression(terms, working.total), working


def swing(attacker: Combatant, target: Combatant, request: Request, context: Context) -> Blow:
    if request.action == "surprise":
        return Blow(True, 0, msg("by surprise, with no roll"))
    if sheet_of(target).hit_points <= 0:
        return Blow(True, 0, msg("no roll against the unconscious"))
    weapon = weapon_of(attacker, request.weapon)
    roll, working = attack_attempt(attacker, weapon, request).roll(attacker.name, "attack", context)
    if request.flag("dodge"):
        dodge, opposing = dodge_attempt(sheet_of(target)).roll(target.name, "dodge", context)
        lands = roll.total >= dodge.total or fails_outright(dodge, context)
        summary = msg("{total} against a dodge of {dodge}", total=roll.total, dodge=dodge.total)
    else:
        opposing = defence(target, weapon, request)
        lands = roll.total >= opposing.total
        summary = msg("{total} against Defence {defence}", total=roll.total, defence=opposing.total)
    if fails_outright(roll, context):
        lands, summary = False, msg("a target die of 1 always fails")
    shown = (working, opposing) if len(opposing.modifiers) > 1 else (working,)
    return Blow(lands, max(roll.total - opposing.total, 0), summary, shown)


def strike(fight: Fight, request: Request, context: Context) -> Outcome:
    """Any of the kinds of attack, with its damage applied."""
    assert request.target
    attacker, target = fight.combatants[request.actor], fight.combatants[request.target]
    weapon = weapon_of(attacker, request.weapon)
    blow = swing(attacker, target, request, context)
    fight = engage(fight, request, weapon).replacing(_after_attacking(attacker, weapon, request))
    names: dict[str, Text] = {"attacker": attacker.name, "target": target.name, "how": blow.summary}
    if not blow.lands:
        context.dice.waive_rest()
        message = msg("{attacker} misses {target} ({weapon}): {how}", weapon=weapon.name, **names)
        return Outcome(fight, (Event(message, blow.working, about=(attacker.id, target.id)),))
    message = msg("{attacker} hits {target} ({weapon}): {how}", weapon=weapon.name, **names)
    dice, working = damage_roll(weapon, blow.margin, request)
    roll = context.dice.roll(dice, Purpose("damage", msg("{hit}. Damage", hit=message)))
    absorption = sheet_of(target).value("absorption")
    lines = [working._replace(roll=roll)]
    if absorption:
        parts = (Modifier(_DAMAGE, roll.total), Modifier(msg("absorption"), -absorption))
        lines.append(Working(msg("Through armour"), None, parts))
    landed = Outcome(fight, (Event(message, blow.working, about=(attacker.id, target.id)),))
    return landed.then(
        hit(fight, target.id, max(roll.total - absorption, 0), context, tuple(lines))
    )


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
