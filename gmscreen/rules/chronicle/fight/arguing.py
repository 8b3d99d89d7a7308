"""Influence and frustration in the middle of a fight, which the rules of intrigue resolve.

Those are imported only once somebody argues, to keep them off the start.
"""

from gmscreen.rules.chronicle.intrigue import ARGUMENT
from gmscreen.rules.combat import Context, Fight, Outcome, Request
from gmscreen.rules.combat.action_odds import Odds
from gmscreen.rules.dice import HouseRules
from gmscreen.rules.fields import Field
from gmscreen.text import Message, Text

ACTIONS = ("influence", "frustration")


def parameters(fight: Fight, request: Request) -> tuple[Field, ...]:
    from gmscreen.rules.chronicle.intrigue import options

    return options.parameters(fight, request)


def broken_rule(fight: Fight, request: Request) -> Message | None:
    from gmscreen.rules.chronicle.intrigue import legality

    return legality.against_the_action(fight, request)


def odds(fight: Fight, request: Request, rules: HouseRules) -> Odds | None:
    from gmscreen.rules.chronicle.intrigue import odds

    return odds.of(fight, request, rules)


def resolve(fight: Fight, request: Request, context: Context) -> Outcome:
    from gmscreen.rules.chronicle.intrigue import influence

    is_answer = request.action == "frustration"
    return (influence.take_frustration if is_answer else influence.influence)(
        fight, request, context
    )


def choices(fight: Fight) -> list[tuple[Text, Request]]:
    if not _has_argument(fight):
        return []
    from gmscreen.rules.chronicle.intrigue import actions

    return list(actions.victims_choices(fight))


def closed(fight: Fight) -> Fight:
    """Without the frustration that was on offer."""
    if not _has_argument(fight):
        return fight
    return fight.tracking(spent=tuple(n for n in fight.tracker.spent if not n.startswith(ARGUMENT)))


def _has_argument(fight: Fight) -> bool:
    return any(note.startswith(ARGUMENT) for note in fight.tracker.spent)
