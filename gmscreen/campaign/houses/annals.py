"""A house's chronicle: reading it, and what the GM writes in it."""

from collections.abc import Sequence
from itertools import accumulate

from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.model.calendar import Calendar
from gmscreen.model.chronicling import adding, annal_ids, entry
from gmscreen.model.house import Annal, Entry, House
from gmscreen.model.kind import Key
from gmscreen.model.records import ANNAL
from gmscreen.rules.chronicle.army.tables import resources
from gmscreen.rules.chronicle.houses import points
from gmscreen.rules.values import Value
from gmscreen.text import Text, UserError, msg

_BY_HAND = msg("Changed by the GM")


def parts(campaign: Campaign, house_id: str) -> list[Annal]:
    found = (campaign.get(ANNAL, key) for key in annal_ids(campaign, house_id))
    return sorted(filter(None, found), key=lambda annal: annal.number)


def entries(campaign: Campaign, house_id: str) -> list[Entry]:
    """The whole chronicle, in the order in which it was played."""
    return [entry for annal in parts(campaign, house_id) for entry in annal.entries]


def course(
    house: House, lines: Sequence[Entry], calendar: Calendar
) -> list[tuple[int, tuple[int, ...]]]:
    """The resources at each moment when they changed, from the month before the first to now."""
    today = entry(house, calendar.now, "")
    whole = [each for each in (*lines, today) if len(each.totals) == len(resources())]
    first = whole[0]
    before = (
        max(n - first.shift.get(k, 0), 0) for k, n in zip(resources(), first.totals, strict=True)
    )
    at = min(each.at for each in whole)
    totals = {calendar.months_after(at, -1): tuple(before)}
    # News of today, such as a death, must not hold back the months that are then played late.
    earliest_after = [*accumulate((each.at for each in reversed(whole)), min)][::-1]
    for each in (e for e, due in zip(whole, earliest_after, strict=True) if e.shift or e.at <= due):
        # A month that was played late follows what was done meanwhile.
        totals[at := max(at, each.at)] = each.totals
    return list(totals.items())


def has_begun(campaign: Campaign, house_id: str) -> bool:
    return bool(annal_ids(campaign, house_id))


def written(campaign: Campaign, house: House, *texts: Text) -> dict[Key, Value | None]:
    """Like `adding`, for lines of today that change no resource."""
    return adding(campaign, house.id, [entry(house, campaign.calendar.now, t) for t in texts])


def by_hand(campaign: Campaign, before: House, after: House) -> dict[Key, Value | None]:
    """Notes typed resources in a chronicle that has begun. Such changes in a row make one line."""
    shift, now = points.difference(before, after), campaign.calendar.now
    if not (shift and (earlier := parts(campaign, after.id))):
        return {}
    new, last = entry(after, now, _BY_HAND, shift), earlier[-1]
    if [(each.at, each.text, each.story) for each in last.entries] != [(now, new.text, "")]:
        return adding(campaign, after.id, [new])
    old = last.entries[0].shift
    both = {k: n for k in resources() if (n := old.get(k, 0) + shift.get(k, 0))}
    return {(ANNAL, last.id): last.evolve(entries=(new.evolve(shift=both),)) if both else None}


def tell(campaign: Campaign, annal_id: str, place: int, story: str) -> Done:
    """Sets the GM's own words for an entry."""
    annal = campaign.get(ANNAL, annal_id)
    if annal is None or place not in range(len(annal.entries)):
        raise UserError(msg("That line is no longer in the chronicle."))
    lines = list(annal.entries)
    lines[place] = lines[place].checked_copy(story=story)
    changes = {(ANNAL, annal.id): annal.evolve(entries=tuple(lines))}
    return campaign.commit(msg("Edit the chronicle"), changes, merge_key=(annal_id, place))
