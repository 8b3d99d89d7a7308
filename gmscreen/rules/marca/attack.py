"""Attacks with weapons, and their damage."""

from typing import NamedTuple

from gmscreen.rules.combat import Combatant, Context, Fight, Outcome, Request
from gmscreen.rules.combat.chances import live
from gmscreen.rules.combat.health import can_act
from gmscreen.rules.dice import Expression, Purpose
from gmscreen.rules.dice.distribution import Distribution
from gmscreen.rules.events import Event, Modifier, Working, total_of
from gmscreen.rules.marca import health, missiles, saves, turn
from gmscreen.rules.marca.effects import blows, states, wards
from gmscreen.rules.marca.figures import dice_of
from gmscreen.rules.marca.gear import NO_DAMAGE, Weapon, damage_of, harm_of, special_rows
from gmscreen.rules.marca.rolls import D20, GM_MODIFIER
from gmscreen.rules.marca.sheet import MarcaSheet, sheet_of
from gmscreen.rules.values import name_of
from gmscreen.text import Text, labelled, msg

MINIMUM_DAMAGE = 1
CHARGE_BONUS = 2
BACKSTAB_BONUS, BACKSTAB_TIMES = 4, 2
BACKSTAB = msg("Backstab")

_DAMAGE, _CHARGE = msg("Damage"), msg("charge")
_TO_HIT, _TO_HURT = Purpose("attack", blows.ATTACK), Purpose("damage", _DAMAGE)


class Stroke(NamedTuple):
    """An attack's numbers. `dice` are the roll to hit, and `bonuses` are those of `damage`.

    `tags` are its kinds of harm, which a target may resist. Its damage is multiplied by `times`.
    """

    weapon: Weapon
    aim: blows.Aim
    needed: int
    dice: Expression
    damage: Expression
    bonuses: tuple[Modifier, ...]
    tags: tuple[str, ...]
    times: int = 1


def attack_modifiers(sheet: MarcaSheet, weapon: Weapon) -> tuple[Modifier, ...]:
    score = sheet.modifier("dexterity" if weapon.ranged else "strength")
    return (score, Modifier(weapon.name, weapon.to_hit)) if weapon.to_hit else (score,)


def tags_of(weapon: Weapon) -> tuple[str, ...]:
    return ("weapon", "shot" if weapon.ranged else "melee", harm_of(weapon), *weapon.virtues)


def can_backstab(sheet: MarcaSheet) -> bool:
    return bool((own := sheet.character_class) and own.backstabs)


def amounts(stroke: Stroke, target: Combatant) -> Distribution:
    """The damage that a hit gets through."""
    damage = stroke.damage
    rolled = live(damage).mapped(dealt) if damage.terms else Distribution.certain(damage.modifier)
    if damage.terms and wards.per_die(target, stroke.tags):
        rolled = wards.less_one_a_die(damage).mapped(dealt)
    if stroke.times == 1 and not states.borne(target):
        return rolled
    return rolled.mapped(lambda n: wards.lessened(target, n * stroke.times, stroke.tags)[0])


def dealt(rolled: int) -> int:
    return max(rolled, MINIMUM_DAMAGE)


def stroke_of(attacker: Combatant, target: Combatant, weapon_id: str, request: Request) -> Stroke:
    if attacker.conditions or target.conditions or sheet_of(attacker).house_rules:
        return _stroke(attacker, target, weapon_id, request)
    theirs = sheet_of(target)
    guard = theirs.value("armour_class"), theirs.class_id, theirs.traits
    sizes = [each.token and each.token.is_large for each in (attacker, target)]
    key = (Stroke, weapon_id, *sizes, request.action, *guard, *request.options.items())
    return attacker.sheet.remembered(key, lambda: _stroke(attacker, target, weapon_id, request))


def _stroke(attacker: Combatant, target: Combatant, weapon_id: str, request: Request) -> Stroke:
    sheet = sheet_of(attacker)
    weapon = turn.arms(sheet)[weapon_id]
    own = attack_modifiers(sheet, weapon)[1:] + _circumstances(request)
    own += missiles.range_modifiers(attacker, target, weapon)
    aim = blows.aim(attacker, target, own, is_shot=weapon.ranged)
    damage, bonuses = damage_roll(sheet, weapon)
    if (only := missiles.harms_only(weapon)) and not states.is_any(target, [only]):
        damage, bonuses = Expression((), 0), ()
    if damage.terms:
        bonuses += () if weapon.ranged else blows.altered_strength(attacker)
        bonuses += states.modifiers(attacker, "damage")
        extra = (s.row["damage_dice"] for s in states.borne(attacker) if "damage_dice" in s.row)
        terms = (*damage.terms, *(term for dice in extra for term in dice_of(dice).terms))
        damage = Expression(terms, total_of(bonuses))
    dice = Expression((D20,), total_of(aim.modifiers))
    if why := weapon.special and _needs_no_roll(attacker, target, weapon):
        aim = aim._replace(is_sure=why)
    times = BACKSTAB_TIMES if request.action == "backstab" else 1
    return Stroke(weapon, aim, aim.needed, dice, damage, bonuses, tags_of(weapon), times)


def _needs_no_roll(attacker: Combatant, target: Combatant, weapon: Weapon) -> Text:
    """The special's name, if it is a gaze or a song, or clings to this target already."""
    row = special_rows()[weapon.special]
    hold = attacker.condition(row.get("clings", ""))
    is_sure = (weapon.ranged and not weapon.damage) or (hold and hold.source == target.id)
    return name_of(row) if is_sure else ""


def damage_roll(sheet: MarcaSheet, weapon: Weapon) -> tuple[Expression, tuple[Modifier, ...]]:
    """Strength adds to the dice of a blow, and not to flat damage."""
    dice = damage_of(weapon.damage)
    modifiers: tuple[Modifier, ...] = (Modifier(weapon.name, dice.modifier),)
    if dice.terms and not weapon.ranged:
        modifiers += (sheet.modifier("strength"),)
    return Expression(dice.terms, total_of(modifiers)), modifiers


def damage_text(sheet: MarcaSheet, weapon: Weapon) -> str:
    """What a hit does in these hands, such as "1d8+2" or "4", or "" if it does no damage."""
    dice = damage_roll(sheet, weapon)[0]
    return dice.notation() if dice.terms else weapon.damage


def roll_damage(
    sheet: MarcaSheet, weapon: Weapon, prompt: Text, context: Context
) -> tuple[int, Working]:
    return _rolled(*damage_roll(sheet, weapon), prompt, context)


def _rolled(
    dice: Expression, modifiers: tuple[Modifier, ...], prompt: Text, context: Context
) -> tuple[int, Working]:
    if not dice.terms:
        return dice.modifier, Working(_DAMAGE, None, modifiers)
    roll = context.dice.roll(dice, Purpose("damage", prompt))
    amount = dealt(roll.total)
    note = msg("a hit does at least {n}", n=MINIMUM_DAMAGE) if amount > roll.total else ""
    return amount, Working(_DAMAGE, roll, modifiers, note)


def strike(fight: Fight, request: Request, context: Context) -> Outcome:
    """One attack of any kind, with its damage applied."""
    weapon_id = turn.chosen_weapon(fight, request)
    outcome, landed = _one_attack(fight, request, weapon_id, context)
    if not landed or turn.arms(sheet_of(fight.combatants[request.actor]))[weapon_id].special:
        context.dice.waive_rest()
    return outcome


def strike_with_all(fight: Fight, request: Request, context: Context) -> Outcome:
    """Stops when the target falls, which leaves the other attacks for someone else."""
    assert request.target
    routine = _routine(fight, request)
    outcome, landed = _one_attack(fight, request, routine[0], context)
    for weapon_id in routine[1:]:
        if not can_act(outcome.fight.combatants[request.target], context.system):
            break
        if _is_out_of_shots(outcome.fight.combatants[request.actor], weapon_id):
            break
        step, landed = _one_attack(outcome.fight, request, weapon_id, context)
        outcome = outcome.then(step)
    # Only now: after an earlier miss, the faces still to come belong to the next attack.
    if not landed or not can_act(outcome.fight.combatants[request.target], context.system):
        context.dice.waive_rest()
    return outcome


def _is_out_of_shots(attacker: Combatant, weapon_id: str) -> bool:
    sheet = sheet_of(attacker)
    return bool(sheet.items) and missiles.shots_left(sheet, turn.arms(sheet)[weapon_id]) == 0


def _routine(fight: Fight, request: Request) -> list[str]:
    if fight.tracker.spent or fight.combatants[request.actor].conditions:
        return turn.all_attacks(fight, request)
    sheet = fight.combatants[request.actor].sheet
    return sheet.remembered((_routine, request.weapon), lambda: turn.all_attacks(fight, request))


def _one_attack(
    fight: Fight, request: Request, weapon_id: str, context: Context
) -> tuple[Outcome, bool]:
    assert request.target
    attacker, target = fight.combatants[request.actor], fight.combatants[request.target]
    stroke = stroke_of(attacker, target, weapon_id, request)
    if request.action != "free_attack":
        fight = _noted(fight, request.actor, request.target, weapon_id)
    outcome = Outcome(fight)
    if stroke.weapon.ranged and sheet_of(attacker).items:
        outcome = missiles.shot(fight, attacker, stroke.weapon)
    if attacker.conditions or target.conditions:
        outcome = outcome.then(states.ending_on(outcome.fight, attacker.id, "attack", context))
        outcome, goes_on = blows.opening(outcome, attacker, target, context)
        if not goes_on:
            return outcome, False
    named = context.narrates and Purpose("attack", labelled(attacker.name, blows.ATTACK))
    is_rolled = not (stroke.weapon.special and _needs_no_roll(attacker, target, stroke.weapon))
    roll = context.dice.roll(stroke.dice, named or _TO_HIT) if is_rolled else None
    if context.narrates:
        report = blows.report(attacker, target, stroke.weapon.name, stroke.aim, roll)
        outcome = outcome.then(Outcome(outcome.fight, (report,)))
    if roll and not (blows.connects(roll.total, roll.natural, stroke.needed) or stroke.aim.is_sure):
        return outcome, False
    if stroke.weapon.damage:
        outcome = _wounding(outcome, target, stroke, context)
    if stroke.weapon.special:
        from gmscreen.rules.marca import specials  # kept off the start

        if can_act(outcome.fight.combatants[target.id], context.system):
            special = specials.on_a_hit(
                outcome.fight, attacker.id, target.id, stroke.weapon, context
            )
            outcome = outcome.then(special)
        return outcome, True
    if context.narrates and (stroke.weapon.effect or not stroke.weapon.damage):
        outcome = outcome.then(
            Outcome(outcome.fight, (_reminder(attacker, target, stroke.weapon),))
        )
    if stroke.weapon.save and can_act(outcome.fight.combatants[target.id], context.system):
        outcome = outcome.then(saves.demand(outcome.fight, target, stroke.weapon.save))
    return outcome, True


def _wounding(hit: Outcome, target: Combatant, stroke: Stroke, context: Context) -> Outcome:
    """Adds a hit's damage to its outcome, whose last event reports that hit."""
    shown: tuple[Working, ...] = ()
    if context.narrates:
        prompt = msg("{hit}. Damage", hit=hit.events[-1].message)
        amount, working = _rolled(stroke.damage, stroke.bonuses, prompt, context)
        shown, roll = (working,), working.roll
    else:
        dice = stroke.damage
        roll = context.dice.roll(dice, _TO_HURT) if dice.terms else None
        amount = dealt(roll.total) if roll else dice.modifier
        if not (
            stroke.times > 1 or states.borne(target) or sheet_of(target).prepared
        ):  # the usual case of a forecast, kept quick
            struck = target.evolve(sheet=health.hit(target, amount, context.rules))
            return Outcome(hit.fight.replacing(struck))
    # A ward on each die comes before any doubling, and leaves a hit its least damage.
    eased = tuple(
        Modifier(name, max(cut, MINIMUM_DAMAGE - amount))
        for name, cut in wards.cut_from_dice(target, stroke.tags, roll)
    )
    single = amount + total_of(eased)
    through, cuts = wards.lessened(target, single * stroke.times, stroke.tags)
    if stroke.times > 1:
        cuts = (Modifier(BACKSTAB, single * (stroke.times - 1)), *cuts)
    if cuts := (*eased, *cuts):
        shown += (Working(_DAMAGE, None, (Modifier("", amount), *cuts)),)
    return hit.then(wards.hurt(hit.fight, target.id, through, stroke.tags, context, shown))


def _reminder(attacker: Combatant, target: Combatant, weapon: Weapon) -> Event:
    effect: Text = weapon.effect or NO_DAMAGE
    message = msg(
        "{weapon} on {target}: {effect}", weapon=weapon.name, target=target.name, effect=effect
    )
    return Event(message, about=(attacker.id, target.id))


def _circumstances(request: Request) -> tuple[Modifier, ...]:
    modifiers = []
    if request.action == "charge":
        modifiers.append(Modifier(_CHARGE, request.number("bonus", CHARGE_BONUS)))
    if request.action == "backstab":
        modifiers.append(Modifier(BACKSTAB, BACKSTAB_BONUS))
    if bonus := request.number("modifier"):
        modifiers.append(Modifier(GM_MODIFIER, bonus))
    return tuple(modifiers)


def _noted(fight: Fight, attacker_id: str, target_id: str, weapon_id: str) -> Fight:
    """Keeps each attacker's latest target of the round, and spends the attack on their turn."""
    tracker = fight.tracker
    if not tracker.round:
        return fight
    pairs, spent, active = tracker.engagements, tracker.spent, tracker.active
    if (attacker_id, target_id) not in pairs:
        pairs = (*[pair for pair in pairs if pair[0] != attacker_id], (attacker_id, target_id))
    if active and active.combatant == attacker_id:
        spent += (turn.ATTACK + weapon_id,)
    return Fight(tracker.evolve(engagements=pairs, spent=spent), fight.combatants)
