"""The saves that someone charmed makes as time goes by."""

from collections.abc import Callable

from gmscreen.rules.calendar.units import DAY
from gmscreen.rules.combat import Combatant, Context, Fight, Outcome, Request, conditions
from gmscreen.rules.combat.periods import Period
from gmscreen.rules.combat.reporting import check_event
from gmscreen.rules.marca.bands import look_up
from gmscreen.rules.marca.effects import wards
from gmscreen.rules.marca.rolls import Trial
from gmscreen.rules.marca.scores import HIGHEST_SCORE
from gmscreen.rules.marca.sheet import SAVE_AGAINST_SPELLS, sheet_of

ACTION, CHARMED = "resist_charm", "charmed"
# The days between saves, up to each score of Intelligence.
_DAYS = {8: 30, 12: 7, HIGHEST_SCORE: 1}


def is_bound(combatant: Combatant) -> bool:
    """Whether they are under a charm with no end of its own, which a suggestion has."""
    return any(each.id == CHARMED for each in conditions.lasting(combatant))


def trial(victim: Combatant, request: Request) -> Trial:
    save = wards.trial(victim, SAVE_AGAINST_SPELLS, ("charm",))
    return save.helped_by(request.number("modifier"))


def resist(fight: Fight, request: Request, context: Context) -> Outcome:
    victim = fight.combatants[request.actor]
    save = trial(victim, request)
    verdict, working = save.roll(victim.name, context)
    outcome = Outcome(fight, (check_event(victim.name, working, save.target, verdict, victim.id),))
    if not verdict.success:
        return outcome
    return outcome.then(conditions.lift(fight, victim.id, CHARMED, context.system))


def _saves_every(days: int) -> Callable[[Combatant], int]:
    return lambda c: is_bound(c) and look_up(_DAYS, sheet_of(c).score("intelligence")) == days


PERIODS = tuple(
    Period(ACTION, days * DAY, _saves_every(days), is_for_anyone=True) for days in _DAYS.values()
)
