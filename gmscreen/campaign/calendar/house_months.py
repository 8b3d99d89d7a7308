"""The months of the houses that the GM follows, as things that fall due."""

from collections.abc import Iterator

from gmscreen.campaign.calendar.offer import Answer, Due
from gmscreen.campaign.core.campaign import Dice
from gmscreen.campaign.fight.passing import PassageOfTime
from gmscreen.campaign.houses import families
from gmscreen.model.house import House, months_due
from gmscreen.model.records import HOUSE
from gmscreen.rules.features import HOUSES
from gmscreen.text import labelled, msg, nmsg

# At one go. Any more stay due.
MOST_MONTHS = 120
_PREFIX = "month:"


def find(passage: PassageOfTime, healer: str) -> Iterator[Due]:
    """The players' own house is not proposed, as they will want to choose."""
    for house, count in _behind(passage):
        title = labelled(house.name, nmsg("{n} month to play", "{n} months to play", count))
        detail = msg(
            "Projects and fortune, on resources drawn by chance. To choose, use its Months page."
        )
        is_theirs = families.is_the_players(passage.campaign, house)
        yield Due(_PREFIX + house.id, title, detail, not is_theirs, awaits_choices=is_theirs)


def play(passage: PassageOfTime, answer: Answer, dice: Dice) -> None:
    """The chosen houses play their months, and the others' stay due."""
    if not (chosen := [(h, n) for h, n in _behind(passage) if _PREFIX + h.id in answer.keys]):
        return
    from gmscreen.campaign.stewardship.months import Months  # brings in its game

    months = Months(passage.campaign, dice)
    for house, count in chosen:
        assert house.turn.at is not None
        for _ in months.play(months.ledger(house.id), house.turn.at, min(count, MOST_MONTHS)):
            pass
    months.put_in(passage)


def _behind(passage: PassageOfTime) -> list[tuple[House, int]]:
    campaign, calendar = passage.campaign, passage.calendar
    houses = campaign.all(HOUSE).values() if campaign.scope.has(HOUSES) else ()
    found = ((h, months_due(calendar, h, calendar.now)) for h in houses if not h.in_bin)
    return sorted((each for each in found if each[1]), key=lambda each: each[0].name)
