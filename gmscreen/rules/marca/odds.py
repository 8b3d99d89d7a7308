"""The exact odds of an action, from the same modifiers, numbers and damage that resolve it."""

from gmscreen.rules.combat import Combatant, Fight, Request
from gmscreen.rules.combat.action_odds import Guard, Mean, Odds
from gmscreen.rules.combat.chances import (
    MAX_LIVE_WORK,
    MEAN_DAMAGE,
    damage_odds,
    healing_odds,
    live,
)
from gmscreen.rules.dice import Expression, HouseRules
from gmscreen.rules.dice.distribution import Distribution
from gmscreen.rules.dice.odds import require_prompt
from gmscreen.rules.events import Working, total_of
from gmscreen.rules.marca import (
    attack,
    charms,
    healing,
    health,
    menu,
    missiles,
    resting,
    saves,
    turn,
)
from gmscreen.rules.marca.abilities import all_abilities
from gmscreen.rules.marca.effects import blows, states, wards
from gmscreen.rules.marca.gear import ARMOUR_CLASS
from gmscreen.rules.marca.sheet import SAVE_PREFIX, sheet_of
from gmscreen.text import Text, msg


def guard(target: Combatant, rules: HouseRules) -> Guard:
    armour, against_shots = blows.armour_of(target), total_of(blows.armour_of(target, is_shot=True))
    note: Text = ""
    if sure := states.having(target, "always_hit"):
        note = msg("any roll hits ({why})", why=sure.label)
    elif against_shots != total_of(armour):
        note = msg("{n} against shots", n=against_shots)
    return Guard("armour_class", Working(ARMOUR_CLASS.label, None, armour), note)


def strikes(actor: Combatant) -> tuple[str, ...]:
    sheet = sheet_of(actor)
    has_several = any(len(turn.routine(actor, weapon)) > 1 for weapon in turn.arms(sheet))
    usual = ("attack", "all_attacks", "charge") if has_several else ("attack", "charge")
    is_poised = attack.can_backstab(sheet) and states.having(actor, "unnoticed")
    return (*usual, "backstab") if is_poised else usual


def of(fight: Fight, request: Request, rules: HouseRules) -> Odds | None:
    actor, target = fight.combatants[request.actor], fight.combatants.get(request.target or "")
    bonus = request.number("modifier")
    match request.action:
        case ability if ability in all_abilities():
            from gmscreen.rules.marca import feats  # kept off the start

            return feats.odds(fight, request, rules)
        case "all_attacks" if target:
            return _blows(actor, target, turn.all_attacks(fight, request), request, rules)
        case kind if target and menu.BY_ID[kind].kind == "strike":
            return _blows(actor, target, [turn.chosen_weapon(fight, request)], request, rules)
        case "save":
            save = request.text("against") or saves.proposed_save(fight, actor.id)
            return Odds(wards.trial(actor, SAVE_PREFIX + save).helped_by(bonus).chance)
        case charms.ACTION:
            return Odds(charms.trial(actor, request).chance)
        case "morale":
            return Odds(wards.trial(actor, "morale").helped_by(bonus).chance)
        case "use":
            from gmscreen.rules.marca.loot import using  # kept off the start

            return using.odds(fight, request, rules)
        case "cast":
            return _spell(fight, request, rules)
        case "cure" if target:
            return _spell(fight, healing.as_a_spell(request), rules)
        case "be_cured" if asked := healing.casting_for(fight, request):
            return _spell(fight, healing.as_a_spell(asked), rules)
        case "rest" if not states.having(actor, "no_natural_healing"):
            return healing_odds(None, live(Expression((resting.REST_DICE,))), actor.sheet, health)
    return None


def _blows(
    actor: Combatant, target: Combatant, weapons: list[str], request: Request, rules: HouseRules
) -> Odds:
    """The odds of several attacks, which stop when the target falls. One hit is a success."""
    sheet, arms = sheet_of(target), turn.arms(sheet_of(actor))
    weapons = weapons[: missiles.shots_left(sheet_of(actor), arms[weapons[0]]) or None]
    if sheet.hit_points > 0 and any(arms[key].special for key in weapons):
        from gmscreen.rules.marca import special_odds  # kept off the start

        return special_odds.of(actor, target, weapons, request, rules)
    # The damage so far, among the ways in which something has hit.
    taken, all_miss, steps = Distribution(0, (0.0,)), 1.0, 0
    for weapon_id in weapons if sheet.hit_points > 0 else weapons[:1]:
        stroke = attack.stroke_of(actor, target, weapon_id, request)
        daring, actor = blows.daring(actor, target), states.after(actor, "attack")
        if doubles := states.having(target, "doubles"):
            target = states.with_one_fewer(target, doubles.id)
            continue
        hits = stroke.aim.chance * (daring.chance if daring else 1)
        damage = attack.amounts(stroke, target)
        if hits == 1 and damage.lowest:
            target = states.after(target, "hurt")
        standing = Distribution(0, taken.chances[: max(sheet.hit_points + sheet.harm.temporary, 1)])
        steps += len(standing.chances) * len(damage.chances) + len(taken.chances)
        if stroke.damage.terms:
            require_prompt(steps + damage.lowest, stroke.damage, MAX_LIVE_WORK)
        cases = ((taken, 1.0), (standing, -hits), (standing.plus(damage), hits))
        taken = Distribution.mixed((*cases, (damage, all_miss * hits)))
        all_miss *= 1 - hits
    if all_miss == 1:
        return Odds(0.0, Mean(MEAN_DAMAGE, 0.0), ((health.state(sheet), 1.0),))
    return damage_odds(
        1 - all_miss,
        Distribution.mixed([(taken, 1 / (1 - all_miss))]),
        lambda amount: health.state(health.hit(target, amount, rules)),
        health.state(sheet),
    )


def _spell(fight: Fight, request: Request, rules: HouseRules) -> Odds | None:
    from gmscreen.rules.marca.spells import chances  # kept off the start

    return chances.of(fight, request, rules)
