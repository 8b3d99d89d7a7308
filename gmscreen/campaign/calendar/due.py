"""The table of what can fall due. Anything that follows the calendar adds a row to `_ROWS`."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from gmscreen.campaign.calendar import house_months, recoveries, reminders, successions
from gmscreen.campaign.calendar.offer import Answer, Due
from gmscreen.campaign.core.campaign import Campaign, Dice
from gmscreen.campaign.fight.passing import PassageOfTime


class _Row(NamedTuple):
    """`find` lists what is due, given the healer. `play` puts the GM's answer in the passage.

    What is due is worked out from the records, so it follows undo and outlasts a restart.
    """

    find: Callable[[PassageOfTime, str], Iterable[Due]]
    play: Callable[[PassageOfTime, Answer, Dice], None]


_ROWS = (
    _Row(successions.find, successions.play),
    _Row(reminders.find, reminders.play),
    _Row(recoveries.find, recoveries.play),
    _Row(house_months.find, house_months.play),
)


def pending(campaign: Campaign, healer: str = "") -> list[Due]:
    return found_in(PassageOfTime(campaign, campaign.fight), healer)


def found_in(passage: PassageOfTime, healer: str = "") -> list[Due]:
    return [due for row in _ROWS for due in row.find(passage, healer)]


def play(passage: PassageOfTime, answer: Answer, dice: Dice) -> None:
    for row in _ROWS:
        row.play(passage, answer, dice)
