"""What a game offers again and again as time goes by, such as a day's healing."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

from gmscreen.rules.combat.combatant import Combatant
from gmscreen.text import Text, msg

Activity: TypeAlias = Literal["resting", "travelling", "toiling"]
# From the easiest to the hardest.
ACTIVITIES: dict[Activity, Text] = {
    "resting": msg("resting"),
    "travelling": msg("travelling"),
    "toiling": msg("toiling"),
}


class Period(NamedTuple):
    """A downtime action that falls due every so many `minutes`, while there is `harm` to mend.

    One with no `harm` is a hardship, such as hunger: it is played only if the GM says so, and then
    in place of any healing. One that `needs_rest` counts only time spent resting without a break.
    A `setback` is what a critical failure does to a patient whom nobody tends. One that
    `is_automatic` has no roll to offer, and is played as soon as its time is up. One that
    `is_for_anyone` also runs for an ordinary enemy who is still at the table.
    """

    action: str
    minutes: int
    harm: Callable[[Combatant], int] | None
    difficulties: Mapping[Activity, int] = MappingProxyType({})
    needs_rest: bool = False
    setback: Callable[[Combatant], Combatant] | None = None
    is_automatic: bool = False
    is_for_anyone: bool = False
