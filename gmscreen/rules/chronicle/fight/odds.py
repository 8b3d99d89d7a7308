"""The exact odds of an action, from the same tests, defence and damage that resolve it."""

from functools import lru_cache, partial

from gmscreen.rules.chronicle import checks, health, recovery
from gmscreen.rules.chronicle.degrees import degrees_against, degrees_of
from gmscreen.rules.chronicle.effects import weapon_tags
from gmscreen.rules.chronicle.fight import arguing, defence, harming, moves, ploys, strokes
from gmscreen.rules.chronicle.fight.strokes import Blow
from gmscreen.rules.chronicle.rolls import Attempt
from gmscreen.rules.chronicle.sheet import MOUNT_DAMAGE, ChronicleSheet, sheet_of
from gmscreen.rules.combat import Combatant, Fight, HealthState, Request, Tracker
from gmscreen.rules.combat.action_odds import Guard, Mean, Odds
from gmscreen.rules.combat.chances import (
    MEAN_DAMAGE,
    check_odds,
    healing_odds,
    judged,
    live,
    states_after,
)
from gmscreen.rules.combat.health import DEAD, HEALTHY, HURT
from gmscreen.rules.dice import Expression, HouseRules, Roll, Verdict, judge
from gmscreen.rules.dice.distribution import Distribution
from gmscreen.rules.dice.verdict import TIES_FAIL
from gmscreen.rules.events import Modifier
from gmscreen.text import msg

Results = list[tuple[Verdict, float]]


def guard(target: Combatant, rules: HouseRules, round_number: int = 0) -> Guard:
    alone = Fight(Tracker(round=round_number), {})
    opposing = defence.opposition(alone, target, Request("", "attack", target.id))
    if isinstance(opposing, Attempt):
        note = msg("They roll {dice} to dodge each attack", dice=opposing.notation)
        return Guard(
            "guarded_defence", defence.defence(target, round_number), note, is_rolled_against=False
        )
    if TIES_FAIL in rules:
        opposing = opposing._replace(modifiers=(*opposing.modifiers, Modifier(msg("ties fail"), 1)))
    return Guard("guarded_defence", opposing)


def strikes(actor: Combatant) -> tuple[str, ...]:
    """The usual three. What their qualities grant takes the place of those that they least need."""
    sheet = sheet_of(actor)
    granted = [
        kind
        for kind in ("double_shot", "triple_shot", "fury")
        if any(sheet.grants(kind, *weapon_tags(weapon)) for weapon in sheet.at_hand().values())
    ]
    return ("attack", *("cautious", "charge")[: max(2 - len(granted), 0)], *granted)


def of(fight: Fight, request: Request, rules: HouseRules) -> Odds | None:
    target = fight.combatants.get(request.target or "")
    match request.action:
        case kind if target and kind in strokes.STYLES:
            return _strike(strokes.blows(fight, request), rules)
        case kind if kind in ploys.IDS:
            return _ploy(fight, request, rules)
        case "ambush":
            return _ambush(fight, request, rules)
        case "influence" if target:
            return arguing.odds(fight, request, rules)
        case "test":
            own = checks.own_attempt(fight, request, checks.DEFAULT_CHECK)
            difficulty = request.number("difficulty", checks.USUAL_DIFFICULTY)
            return check_odds(judged(own.expression, difficulty, rules))
        case "passive" if target:
            own = checks.own_attempt(fight, request, checks.DEFAULT_AGAINST_PASSIVE)
            passive = checks.passive_met(target, request)
            return check_odds(judged(own.expression, passive, rules))
        case "opposed" if target:
            own = checks.own_attempt(fight, request, checks.DEFAULT_CHECK)
            other = checks.rival_attempt(target, request)
            # A tie changes nothing, so it is no success under any house rule.
            return check_odds(_contest(own.expression, other.expression, rules | {TIES_FAIL}))
        case "catch_breath":
            return _catch_breath(fight, request, rules)
        case "dodge":
            dice = moves.own_attempt(fight, request).expression
            return Odds(None, Mean(msg("Mean defence"), live(dice).mean))
        case kind if kind in recovery.MENDING:
            _, attempt, difficulty = recovery.mending_test(fight, request)
            return check_odds(judged(attempt.expression, difficulty, rules))
    return None


def mean_damage(blows: list[Blow], rules: HouseRules) -> float:
    return sum(_degrees_won(blow, rules).mapped(blow.damage).mean for blow in blows)


def _degrees_won(blow: Blow, rules: HouseRules) -> Distribution:
    dice, opposing = blow.stroke.dice, blow.opposing
    if isinstance(opposing, Attempt):
        return _degrees_past(dice, opposing.expression, rules).mapped(blow.stroke.degrees)
    return degrees_against(dice, opposing.total, rules).mapped(blow.stroke.degrees)


@lru_cache(maxsize=512)
def _degrees_past(dice: Expression, dodge: Expression, rules: HouseRules) -> Distribution:
    return degrees_of(_contest(dice, dodge, rules))


def _strike(blows: list[Blow], rules: HouseRules) -> Odds:
    """A success is any hit, the mean is of all the damage, and the states are the target's."""
    first, misses, mean, taken = blows[0], 1.0, 0.0, Distribution.certain(0)
    for blow in blows:
        degrees = _degrees_won(blow, rules)
        amounts = degrees.mapped(blow.damage)
        misses *= degrees.chances[0] if degrees.lowest == 0 else 0
        mean += amounts.mean
        taken = taken.plus(amounts) if blow.target is first.target else taken
    sheet, vicious = sheet_of(first.target), first.stroke.weapon.vicious
    if first.at_mount:
        states = states_after(taken, lambda amount: _state_of_mount(sheet, amount))
        caveat = msg("What becomes of the mount")
    else:
        states = states_after(taken, lambda n: health.state(harming.after_blow(sheet, n, vicious)))
        caveat = msg("Before taking injuries or wounds")
    return Odds(1 - misses, Mean(MEAN_DAMAGE, mean), states, caveat=caveat)


def _state_of_mount(rider: ChronicleSheet, amount: int) -> HealthState:
    if amount >= rider.mount_health_left:
        return DEAD
    return HURT if amount or rider.mark(MOUNT_DAMAGE) else HEALTHY


def _ploy(fight: Fight, request: Request, rules: HouseRules) -> Odds:
    trial = ploys.contest(fight, request)
    if isinstance(trial.against, Attempt):
        results = _contest(trial.attempt.expression, trial.against.expression, rules | {TIES_FAIL})
    else:
        results = judged(trial.attempt.expression, trial.against, rules)
    odds, degrees = check_odds(results), degrees_of(results)
    if request.action == "pull_out":
        amounts = degrees.mapped(partial(ploys.pulling_damage, fight.combatants[request.actor]))
        return odds._replace(mean=Mean(MEAN_DAMAGE, amounts.mean))
    return odds._replace(success=degrees.at_least(trial.degrees)) if trial.degrees > 1 else odds


def _ambush(fight: Fight, request: Request, rules: HouseRules) -> Odds:
    """A success is to surprise anyone."""
    dice = moves.own_attempt(fight, request).expression
    watchers = moves.watchers(fight, fight.combatants[request.actor])
    chances = [degrees_against(dice, passive, rules).at_least(1) for _, passive in watchers]
    return Odds(min(max(chances, default=0.0), 1.0), Mean(msg("Foes surprised"), sum(chances)))


def _catch_breath(fight: Fight, request: Request, rules: HouseRules) -> Odds:
    actor, dice = fight.combatants[request.actor], moves.own_attempt(fight, request).expression
    results = judged(dice, moves.CATCH_BREATH_DIFFICULTY, rules)
    amounts = degrees_of(results).mapped(lambda degrees: moves.CATCH_BREATH_PER_DEGREE * degrees)
    return healing_odds(check_odds(results).success, amounts, actor.sheet, health)


def _contest(own: Expression, other: Expression, rules: HouseRules) -> Results:
    """The results of a test against a rival's, where only the margin matters."""
    margins = live(own).plus(live(other).negated())
    return [(judge(own, Roll(margin), 0, rules), chance) for margin, chance in margins.items()]
