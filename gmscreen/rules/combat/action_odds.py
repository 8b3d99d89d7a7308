"""The odds of an action and the number to hit, as a game gives them before any roll."""

from typing import NamedTuple

from gmscreen.rules.combat.health_states import HealthState
from gmscreen.rules.dice import Verdict
from gmscreen.rules.events import Working
from gmscreen.rules.sheets import Derived
from gmscreen.text import Text

# The id of bare hands among any game's `weapons`.
BARE_HANDS = "unarmed"


class Mean(NamedTuple):
    label: Text
    value: float


class Odds(NamedTuple):
    """An action's odds. `success` is None if it can't fail, and `mean` counts a failure as 0.

    `states` are those that the action can leave someone in, from best to worst. `grades` are the
    kinds of success or failure that a test tells apart. A `caveat` qualifies the states, and
    `details` are further lines, such as who else is caught.
    """

    success: float | None
    mean: Mean | None = None
    states: tuple[tuple[HealthState, float], ...] = ()
    grades: tuple[tuple[Verdict, float], ...] = ()
    caveat: Text = ""
    details: tuple[Text, ...] = ()
    # What the conditions that it may set are worth, in the target's hit points.
    hampers: float = 0.0


class Guard(NamedTuple):
    """What an attack on someone has to overcome now. It stands for the sheet's `derived_id`.

    A `note` gives the exceptions. Unless it `is_rolled_against`, attacks do without the number.
    """

    derived_id: str
    working: Working
    note: Text = ""
    is_rolled_against: bool = True

    @property
    def value(self) -> int:
        return self.working.total

    def text(self, usual: Derived) -> str:
        """The number, with an arrow if it is above or below the sheet's."""
        if not self.is_rolled_against:
            return "–"
        arrow = "↑" if self.value > usual.value else "↓" if self.value < usual.value else ""
        return f"{self.value}{arrow}"
