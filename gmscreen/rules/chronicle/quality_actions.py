"""What a quality lets somebody do to put themselves in a condition, such as being Anointed."""

from collections.abc import Iterator
from typing import NamedTuple

from gmscreen.rules.chronicle import health
from gmscreen.rules.chronicle.effects import EMBOLDENED
from gmscreen.rules.chronicle.qualities import Taken
from gmscreen.rules.chronicle.rolls import ability_attempt, situation
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Combatant, Condition, Context, Fight, Outcome, Request, Severity
from gmscreen.rules.combat.acting import spend
from gmscreen.rules.combat.fight import FIGHT
from gmscreen.rules.combat.reporting import check_event
from gmscreen.rules.events import Event
from gmscreen.text import Text, msg

COURAGE, COURAGE_DIFFICULTY = "find_courage", 12
_TRIED_IN = "courage_round"


class _Invoked(NamedTuple):
    """An action that sets the condition of the same id, for a round unless it `lasts`."""

    only_in_fights: bool = False
    costs: tuple[str, ...] = ()
    lasts: bool = False


_INVOKED = {
    "anointed": _Invoked(),
    "acrobatic_defence": _Invoked(only_in_fights=True, costs=("lesser",)),
    "cohort": _Invoked(only_in_fights=True, lasts=True),
}


def open_to(fight: Fight, who: Combatant) -> Iterator[tuple[str, Text, bool]]:
    """The id and the name of each that they can take now, and whether it is a day's use."""
    sheet, scene = sheet_of(who), fight.tracker.scene
    if not fight.started or health.state(sheet).severity >= Severity.DOWN:
        return
    tags = situation(fight, who, scene)
    invoked = (key for key, rule in _INVOKED.items() if scene == FIGHT or not rule.only_in_fights)
    for action in (COURAGE, *invoked):
        if sheet.grants(action, *tags) and not who.has(action):
            taken, is_daily = _granting(who, action)
            if action != COURAGE:
                yield action, taken.name, is_daily
            elif who.memo.get(_TRIED_IN) != fight.tracker.round:
                yield action, msg("Find courage"), is_daily


def take(fight: Fight, who: Combatant, action: str, context: Context) -> Outcome:
    if action == COURAGE:
        return _find_courage(fight, who, context)
    taken, is_daily = _granting(who, action)
    if is_daily:
        who = who.evolve(sheet=sheet_of(who).having_used(taken.id))
    rule = _INVOKED[action]
    fight = spend(fight, Request(who.id, action), *rule.costs)
    who = who.under(Condition(id=action, until=None if rule.lasts else "turn_start"))
    event = Event(msg("{name} uses {what}", name=who.name, what=taken.name), about=(who.id,))
    return Outcome(fight.replacing(who), (event,))


def _granting(who: Combatant, action: str) -> tuple[Taken, bool]:
    return next(
        (taken, effect.use == "daily")
        for taken, effect, _ in sheet_of(who).in_force(action)
        if effect.on == "action" and action in effect.when
    )


def _find_courage(fight: Fight, who: Combatant, context: Context) -> Outcome:
    tags = situation(fight, who, fight.tracker.scene)
    attempt = ability_attempt(sheet_of(who), "will", "courage", msg("Find courage"), tags)
    test = attempt.roll(who.name, context)
    verdict = attempt.verdict(test, COURAGE_DIFFICULTY, context)
    who = who.remembering(**{_TRIED_IN: fight.tracker.round})
    who = who.under(Condition(id=EMBOLDENED)) if verdict.success else who
    event = check_event(who.name, test, COURAGE_DIFFICULTY, verdict, who.id)
    return Outcome(fight.replacing(who), (event,))
