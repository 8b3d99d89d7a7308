"""Starting and ending a game night. Both are marks in the log, so they follow undo."""

from dataclasses import replace
from datetime import datetime, timedelta

from gmscreen.campaign.characters.destiny import points_back
from gmscreen.campaign.core import story
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.core.story import Night
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.journal import pages
from gmscreen.campaign.nights import awards, recap
from gmscreen.model.page import Page
from gmscreen.model.records import PAGE
from gmscreen.rules.combat import RuleBreach
from gmscreen.rules.events import Event, Mark
from gmscreen.text import Message, UserError, msg, render, tr

_ENTRIES_TO_READ = 200
# What is played this soon after a night has ended is most likely the tail of that night.
_SAME_SITTING = timedelta(hours=12)


def title(number: int) -> Message:
    return msg("Game night {n}", n=number)


def last_recap(campaign: Campaign) -> Page | None:
    """The page of the latest night that still has one."""
    recaps = (campaign.get(PAGE, night.page) for night in story.nights(campaign)[-2::-1])
    return next((page for page in recaps if page and not page.in_bin), None)


def new_note(campaign: Campaign) -> Page:
    """A blank page. During a night it has the world's date, which tells when things were learnt."""
    is_playing = story.nights(campaign)[-1].began is not None
    return pages.blank().evolve(date=campaign.calendar.now if is_playing else None)


def start(campaign: Campaign) -> Done:
    """Begins a night. What was done at the table since the last one counts as preparation."""
    night = story.nights(campaign)[-1]
    if night.began:
        raise UserError(msg("Game night {n} has started already.", n=night.number))
    label = msg("Game night {n} starts", n=night.number)
    event = Event(label, tone="heading", secret=True, marks=(Mark("night_began"),))
    return campaign.commit(label, {}, [event], always_a_step=True)


def to_end(campaign: Campaign) -> Night:
    """The night that would end now. Refuses to end the same one twice, which would pay twice."""
    *_, night = story.nights(campaign)
    entries = (each for each in campaign.log(limit=_ENTRIES_TO_READ)[::-1] if not each.undone)
    if (latest := next(entries, None)) and any(
        mark.what == "night_ended" for mark in latest.entry.event.marks
    ):
        problem = msg(
            "Game night {n} has ended, and nothing has been played since. Start another first.",
            n=night.number - 1,
        )
        raise UserError(problem)
    heroes = (c for c in campaign.fight.in_order() if c.side == "party")
    here = (Mark("joined", c.name, c.character_id or "", c.id) for c in heroes)
    earlier = {key: m for key, m in night.party.items() if m.who not in campaign.fight.combatants}
    return replace(night, party=earlier | {mark.id or mark.who: mark for mark in here})


def objection(campaign: Campaign) -> Message | None:
    """Why ending a night now looks like a mistake, if it does."""
    *earlier, night = story.nights(campaign)
    ended = earlier[-1].ended if earlier and not night.began else None
    if ended is None or datetime.now().astimezone() - ended.time.astimezone() >= _SAME_SITTING:
        return None
    return msg(
        "Game night {n} ended at {time}, and no other has been started. "
        "Its awards are given once a night, and this would give them again.",
        n=night.number - 1,
        time=f"{ended.time.astimezone():%H:%M}",
    )


def end(
    table: Table, typed: awards.Typed, *, force: bool = False, ends_story: bool = False
) -> Done:
    """Writes the recap and gives the awards, as one step. The night need not have been started."""
    campaign = table.campaign
    night = to_end(campaign)
    if not force and (rule := objection(campaign)):
        raise RuleBreach(rule)
    given = awards.given(table, night, typed, title(night.number))
    page = recap_page(campaign, night, given.summary)
    label = msg("Game night {n} ends", n=night.number)
    mark = Mark("night_ended", page.title, page.id)
    changes, back = points_back(campaign, given.changes) if ends_story else (given.changes, [])
    events = [*given.events, *back, Event(label, tone="heading", secret=True, marks=(mark,))]
    return campaign.commit(label, {**changes, (PAGE, page.id): page}, events)


def recap_page(campaign: Campaign, night: Night, awarded: recap.Awarded = ()) -> Page:
    """A new page, all in the GM's part, as it may name secrets."""
    return pages.changed(
        pages.blank(),
        title=render(title(night.number)),
        folder=tr("Game nights"),
        date=night.first_moment(campaign.calendar.now),
        text=recap.written(campaign, night, _jotted(campaign, night), awarded),
    )


def _jotted(campaign: Campaign, night: Night) -> list[str]:
    """The ids of the night's notes. If nobody started it, they are today's."""
    today = pages.blank().created.replace(hour=0, minute=0, second=0, microsecond=0)
    since = night.began.time.astimezone() if night.began else today
    if earlier := last_recap(campaign):
        since = max(since, earlier.created)
    notes = (p for p in pages.search(campaign)[::-1] if p.name and not p.title)
    return [page.id for page in notes if page.created >= since]
