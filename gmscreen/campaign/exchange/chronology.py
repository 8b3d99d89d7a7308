"""Merges a file's calendar and log, without disturbing the campaign's own date and game nights."""

from collections import Counter
from collections.abc import Iterable, Sequence

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.exchange.merger import Merger
from gmscreen.model.lifetimes import beginning, redated
from gmscreen.model.log import LogEntry, Logged
from gmscreen.model.records import CALENDAR, CHARACTER, HOUSE, ONLY, PAGE, RELATIVE, REMINDER
from gmscreen.rules.calendar.reckoning import in_reach
from gmscreen.rules.calendar.units import DAY
from gmscreen.text import msg

KINDS = (CALENDAR,)
_ANOTHER_STORY = msg(
    "The file's game nights are another campaign's. They are in the log, but not in the timeline."
)


def bring_to_our_date(merger: Merger) -> None:
    """Another campaign's people arrive as old as they were there, and its houses as up to date."""
    records = merger.bundle.records
    if gap := _gap(merger):
        for key, record in records.items():
            records[key] = redated(record, lambda moment: in_reach(moment + gap))


def _gap(merger: Merger) -> int:
    """How much later things are dated here than in the file.

    The records that both have tell it best: they are of one story, or were imported before.
    """
    campaign, bundle = merger.campaign, merger.bundle
    if bundle.day is None:
        return 0
    theirs = {k: at for k, each in bundle.records.items() if (at := beginning(each)) is not None}
    ours = {key: at for key in theirs if (at := beginning(campaign.get(*key))) is not None}
    todays = (campaign.calendar.day - bundle.day) * DAY
    if ours:
        gap, count = Counter(at - theirs[key] for key, at in ours.items()).most_common(1)[0]
        # One alone may be an age that was edited, unless it is the gap between the two todays.
        return gap if count > 1 or gap == todays else 0
    is_adopted = bundle.of(CALENDAR) and not (campaign.get(CALENDAR, ONLY) or _has_dates(campaign))
    is_ours = any(key in campaign.all(HOUSE) for key in bundle.of(HOUSE))
    if is_adopted or is_ours or _story(bundle.log) & _story(campaign.marked().values()):
        return 0
    return todays


def merge(merger: Merger) -> None:
    _merge_calendar(merger)
    if log := merger.bundle.log:
        merger.log = _missing(merger.campaign, log)
        theirs, ours = _story(log), _story(merger.campaign.marked().values())
        # Two copies of one campaign share their beginning. Mixing two stories would spoil both.
        if ours and ours.isdisjoint(theirs) and _story(merger.log):
            merger.log = [each._replace(entry=_unmarked(each.entry)) for each in merger.log]
            merger.warnings.append(_ANOTHER_STORY)


def _merge_calendar(merger: Merger) -> None:
    """A campaign with anything dated keeps its calendar, even if that was never edited or moved."""
    campaign = merger.campaign
    if theirs := merger.bundle.of(CALENDAR).get(ONLY):
        if campaign.get(CALENDAR, ONLY) or not _has_dates(campaign):
            merger.add(CALENDAR, merger.relinked(theirs))
        elif theirs != campaign.calendar:
            merger.keep_own(CALENDAR, ONLY)


def _has_dates(campaign: Campaign) -> bool:
    return bool(
        _story(campaign.marked().values())
        or campaign.all(REMINDER)
        or any(page.date is not None for page in campaign.all(PAGE).values())
        or any(house.turn.at is not None for house in campaign.all(HOUSE).values())
        or any(each.born is not None for each in campaign.all(RELATIVE).values())
        or any(each.born is not None for each in campaign.all(CHARACTER).values())
    )


def _story(log: Iterable[Logged]) -> set[str]:
    """The entries that recaps and the timeline are built from."""
    return {e.entry.model_dump_json() for e in log if e.entry.event.marks and not e.undone}


def _missing(campaign: Campaign, log: Sequence[Logged]) -> list[Logged]:
    """The file's entries that the campaign lacks. Those of an undone import are lacking again."""
    here = Counter((_identity(each), each.undone) for each in campaign.log())
    missing = set()
    for place, logged in sorted(enumerate(log), key=lambda each: each[1].undone):
        identity = _identity(logged)
        is_struck = logged.undone and here[identity, True] > 0
        here[identity, is_struck] -= 1
        if here[identity, is_struck] < 0:
            missing.add(place)
    return [logged for place, logged in enumerate(log) if place in missing]


def _identity(logged: Logged) -> str:
    return _unmarked(logged.entry).model_dump_json()


def _unmarked(entry: LogEntry) -> LogEntry:
    return entry.evolve(event=entry.event._replace(marks=())) if entry.event.marks else entry
