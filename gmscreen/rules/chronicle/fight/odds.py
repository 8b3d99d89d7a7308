"""The exact odds of an action, from the same tests, defence and damage that resolve it."""

from collections.abc import Callable

from gmscreen.rules.chronicle import checks, health, recovery
from gmscreen.rules.chronicle.fight import attack, defence, influence, menu, moves
from gmscreen.rules.chronicle.rolls import Attempt
from gmscreen.rules.chronicle.sheet import LOST_COMPOSURE, sheet_of
from gmscreen.rules.combat import Combatant, Fight, Request
from gmscreen.rules.combat.action_odds import Guard, Mean, Odds
from gmscreen.rules.combat.chances import check_odds, damage_odds, healing_odds, judged, live
from gmscreen.rules.dice import Expression, HouseRules, Roll, Verdict, judge
from gmscreen.rules.dice.distribution import Distribution
from gmscreen.rules.dice.verdict import MAX_DEGREES, TIES_FAIL
from gmscreen.rules.events import Modifier
from gmscreen.text import msg

Results = list[tuple[Verdict, float]]


def guard(target: Combatant, rules: HouseRules) -> Guard:
    opposing = defence.opposition(target, Request("", "attack", target.id))
    if isinstance(opposing, Attempt):
        note = msg("They roll {dice} to dodge each attack", dice=opposing.notation)
        return Guard("guarded_defence", defence.defence(target), note, is_rolled_against=False)
    if TIES_FAIL in rules:
        opposing = opposing._replace(modifiers=(*opposing.modifiers, Modifier(msg("ties fail"), 1)))
    return Guard("guarded_defence", opposing)


def strikes(actor: Combatant) -> tuple[str, ...]:
    return ("attack", "cautious", "charge")


def of(fight: Fight, request: Request, rules: HouseRules) -> Odds | None:
    actor, target = fight.combatants[request.actor], fight.combatants.get(request.target or "")
    match request.action:
        case kind if target and menu.BY_ID[kind].kind == "strike":
            return _strike(actor, target, request, rules)
        case "influence" if target:
            return _influence(actor, target, request, rules)
        case "test":
            own = checks.own_attempt(fight, request, checks.DEFAULT_CHECK)
            difficulty = request.number("difficulty", checks.USUAL_DIFFICULTY)
            return check_odds(judged(own.expression, difficulty, rules))
        case "passive" if target:
            own = checks.own_attempt(fight, request, checks.DEFAULT_AGAINST_PASSIVE)
            passive = sheet_of(target).passive(*checks.passive_asked(request))
            return check_odds(judged(own.expression, passive, rules))
        case "opposed" if target:
            own = checks.own_attempt(fight, request, checks.DEFAULT_CHECK)
            other = checks.rival_attempt(target, request)
            # A tie changes nothing, so it is no success under any house rule.
            return check_odds(_contest(own.expression, other.expression, rules | {TIES_FAIL}))
        case "catch_breath":
            return _catch_breath(actor, request, rules)
        case "dodge":
            dice = defence.dodge_attempt(sheet_of(actor)).adjusted(request).expression
            return Odds(None, Mean(msg("Mean defence"), live(dice).mean))
        case kind if kind in recovery.MENDING:
            _, attempt, difficulty = recovery.mending_test(fight, request)
            return check_odds(judged(attempt.expression, difficulty, rules))
    return None


def _strike(actor: Combatant, target: Combatant, request: Request, rules: HouseRules) -> Odds:
    stroke, sheet = attack.stroke_of(actor, request), sheet_of(target)
    opposing = defence.opposition(target, request)
    if isinstance(opposing, Attempt):
        results = _contest(stroke.dice, opposing.expression, rules)
    else:
        results = judged(stroke.dice, opposing.total, rules)
    return damage_odds(
        *_successes(results, lambda degrees: attack.damage(stroke, sheet, degrees)),
        lambda amount: health.state(attack.after_blow(sheet, stroke.weapon, amount)),
        health.state(sheet),
    )._replace(caveat=msg("Before taking injuries or wounds"))


def _influence(actor: Combatant, target: Combatant, request: Request, rules: HouseRules) -> Odds:
    own, theirs = sheet_of(actor), sheet_of(target)
    technique, attempt = influence.argument(own, request)
    results = judged(attempt.expression, theirs.value("intrigue_defence"), rules)
    before = theirs.mark(LOST_COMPOSURE)
    return damage_odds(
        *_successes(
            results, lambda n: max(influence.force(own, theirs, technique, n, request).total, 0)
        ),
        lambda amount: health.state(health.with_lost_composure(theirs, before + amount)),
        health.state(theirs),
        msg("Mean influence"),
    )._replace(caveat=msg("Before taking frustration"))


def _catch_breath(actor: Combatant, request: Request, rules: HouseRules) -> Odds:
    dice = moves.breath_attempt(actor, request).expression
    results = judged(dice, moves.CATCH_BREATH_DIFFICULTY, rules)
    amounts = _degrees(results).mapped(lambda degrees: moves.CATCH_BREATH_PER_DEGREE * degrees)
    return healing_odds(check_odds(results).success, amounts, actor.sheet, health)


def _contest(own: Expression, other: Expression, rules: HouseRules) -> Results:
    """The results of a test against a rival's, where only the margin matters."""
    margins = live(own).plus(live(other).negated())
    return [(judge(own, Roll(margin), 0, rules), chance) for margin, chance in margins.items()]


def _degrees(results: Results) -> Distribution:
    chances = [0.0] * (MAX_DEGREES + 1)
    for verdict, chance in results:
        chances[verdict.degrees] += chance
    return Distribution(0, tuple(chances))


def _successes(results: Results, amount_of: Callable[[int], int]) -> tuple[float, Distribution]:
    """The chance of a success, and the amounts that one brings by its degrees."""
    failure, *chances = _degrees(results).chances
    success = sum(chances)
    if not success:
        return 0.0, Distribution.certain(0)
    degrees = Distribution(1, tuple(chance / success for chance in chances))
    return success / (success + failure), degrees.mapped(amount_of)
