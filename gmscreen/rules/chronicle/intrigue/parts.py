"""The kinds of intrigue, and each participant's objective and side."""

from gmscreen.rules.combat import Combatant, Fight
from gmscreen.rules.fields import Choice, Field
from gmscreen.text import Text, msg, pmsg

INTRIGUE = "intrigue"
SIMPLE, STANDARD, COMPLEX = "simple", "standard", "complex"
DECEIT = "deceit"

KIND = Field(
    "kind",
    pmsg("intrigue", "Kind"),
    "choice",
    STANDARD,
    choices=(
        Choice(SIMPLE, pmsg("intrigue", "Simple")),
        Choice(STANDARD, pmsg("intrigue", "Standard")),
        Choice(COMPLEX, pmsg("intrigue", "Complex")),
    ),
    hint=msg("Simple: one success wins. Standard: until a side is out. Complex: a series of them."),
    words=("kind", "tipo"),
)
GOAL = Field(
    "goal",
    pmsg("intrigue", "Goal"),
    "number",
    3,
    1,
    hint=msg("The victory points that win a complex intrigue"),
    words=("goal", "meta"),
)
OBJECTIVE = Field(
    "objective",
    pmsg("intrigue", "Objective"),
    "choice",
    "friendship",
    choices=(
        Choice("friendship", pmsg("objective", "Friendship")),
        Choice("information", pmsg("objective", "Information")),
        Choice("service", pmsg("objective", "Service")),
        Choice(DECEIT, pmsg("objective", "Deceit")),
    ),
    hint=msg("With Deceit, influence is rolled with Deception."),
    words=("objective", "objetivo"),
)
# With no side of the intrigue's own, someone is on that of the party or of its opponents.
SIDE = Field(
    "side",
    pmsg("intrigue", "Side"),
    "choice",
    "",
    choices=(
        Choice("", pmsg("side", "The usual")),
        Choice("party", pmsg("side", "Party")),
        Choice("enemy", pmsg("side", "Opponents")),
        Choice("third", pmsg("side", "Third")),
        Choice("fourth", pmsg("side", "Fourth")),
        Choice("fifth", pmsg("side", "Fifth")),
        Choice("sixth", pmsg("side", "Sixth")),
    ),
    words=("side", "bando"),
)


def chosen(field: Field, value: object) -> str:
    """A saved choice, or the field's default if it is not one of its choices."""
    return str(value if any(choice.id == value for choice in field.choices) else field.value)


def label_of(field: Field, choice_id: str) -> Text:
    return next(choice.label for choice in field.choices if choice.id == choice_id)


def kind_of(fight: Fight) -> str:
    """Words exchanged during a fight are as in a standard intrigue."""
    tracker = fight.tracker
    return chosen(KIND, tracker.terms.get(KIND.id)) if tracker.scene == INTRIGUE else STANDARD


def objective_of(combatant: Combatant) -> str:
    return chosen(OBJECTIVE, combatant.part.get(OBJECTIVE.id))


def side_of(combatant: Combatant) -> str:
    own = combatant.part.get(SIDE.id)
    return (own and chosen(SIDE, own)) or combatant.side


def exchange(fight: Fight) -> int:
    """What is done before the start counts as done in the first."""
    return max(fight.tracker.round, 1)
