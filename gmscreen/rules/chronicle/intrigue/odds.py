"""The exact odds of an intrigue's actions, from the same tests that resolve them."""

from math import fsum

from gmscreen.rules.chronicle import health
from gmscreen.rules.chronicle.degrees import degrees_of
from gmscreen.rules.chronicle.intrigue import attempts, composure, influence, ploys
from gmscreen.rules.chronicle.intrigue.parts import INTRIGUE, SIMPLE, kind_of
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Combatant, Fight, Request, Tracker
from gmscreen.rules.combat.action_odds import Guard, Mean, Odds
from gmscreen.rules.combat.chances import check_odds, judged, live, states_after
from gmscreen.rules.dice import HouseRules
from gmscreen.rules.dice.verdict import TIES_FAIL
from gmscreen.rules.events import Modifier
from gmscreen.text import UserError, msg


def guard(target: Combatant, rules: HouseRules, fight: Fight | None = None) -> Guard:
    working = attempts.defence(fight or Fight(Tracker(), {}), target)
    if TIES_FAIL in rules:
        working = working._replace(modifiers=(*working.modifiers, Modifier(msg("ties fail"), 1)))
    return Guard("intrigue_defence", working)


def strikes(actor: Combatant) -> tuple[str, ...]:
    return ()


def of(fight: Fight, request: Request, rules: HouseRules) -> Odds | None:
    if request.action in attempts.INFLUENCING:
        return _influence(fight, request, rules)
    if request.action not in attempts.TESTS:
        return None
    dice = attempts.attempt(fight, request).expression
    if request.action == "withdraw":
        return Odds(None, Mean(msg("Mean defence"), live(dice).mean))
    results = judged(dice, attempts.difficulty(fight, request).total, rules)
    odds = check_odds(results)
    if needed := ploys.DEGREES_NEEDED.get(request.action):
        return odds._replace(success=min(fsum(degrees_of(results).chances[needed:]), 1.0))
    if request.action == "mollify":
        speaker, sheet = (
            fight.combatants[request.actor],
            sheet_of(fight.combatants[request.target or ""]),
        )
        missing = sheet.value("composure") - sheet.composure_left
        regained = degrees_of(results).mapped(lambda n: min(ploys.soothed(speaker, n), missing))
        return odds._replace(mean=Mean(msg("Mean recovery"), regained.mean))
    return odds


def _influence(fight: Fight, request: Request, rules: HouseRules) -> Odds | None:
    """Against several, they are those of the first target."""
    try:
        (request, attempt), *others = attempts.arguments(fight, request)
    except UserError:
        return None  # the split is still being typed
    results = judged(attempt.expression, attempts.difficulty(fight, request).total, rules)
    degrees, success = degrees_of(results), check_odds(results).success or 0.0
    target = fight.combatants[request.target or ""]
    if kind_of(fight) == SIMPLE:
        before = composure.state(sheet_of(target))
        return Odds(
            success, None, states_after(degrees, lambda n: health.DEFEATED if n else before)
        )
    state = composure.state if fight.tracker.scene == INTRIGUE else health.state
    lost = degrees.mapped(lambda n: n and max(influence.force(fight, request, n).total, 0))
    states = states_after(lost, lambda amount: state(composure.hit(target, amount, rules)))
    caveat = msg("Against the first target") if others else msg("Before taking frustration")
    return Odds(success, Mean(msg("Mean influence"), lost.mean), states, caveat=caveat)
