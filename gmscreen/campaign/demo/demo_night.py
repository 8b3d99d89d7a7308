"""The game night that the demo has behind it, from resources/demo_pages.toml."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from gmscreen.campaign.core import story
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.journal import linking
from gmscreen.campaign.nights import nights
from gmscreen.model.log import LogEntry, Logged
from gmscreen.model.page import Page
from gmscreen.rules.calendar.units import DAY
from gmscreen.rules.events import Event, Happening, Mark
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Message, labelled, msg, render


def demo_night(campaign: Campaign) -> tuple[Page, list[Logged]]:
    """Its recap, which begins with the GM's own words, and its entries in the log."""
    table, now = game_table("demo_pages.toml")["night"], campaign.calendar.now
    played = datetime.now().astimezone().replace(microsecond=0) - timedelta(weeks=1)
    ids = {summary.name: summary.id for summary in campaign.summaries().values()}

    def marks(what: Happening, rows: Iterable[dict[str, Any]]) -> list[Mark]:
        names = (render(name_of(row)) for row in rows)
        return [Mark(what, name, ids[name], ids[name]) for name in names]

    def logged(days_before: int, message: Message, *marks: Mark) -> Logged:
        event = Event(message, secret=True, marks=marks)
        return Logged(0, LogEntry(time=played, event=event, moment=now - days_before * DAY))

    began = (Mark("night_began"), *marks("joined", table["party"]))
    first_day = table["scenes"][0]["days_before"]
    log = [logged(first_day, msg("Game night {n} starts", n=1), *began)]
    for scene in table["scenes"]:
        met, fell = marks("met", scene["met"]), marks("fell", scene["fell"])
        message = labelled(msg("Met"), tuple(mark.name for mark in met))
        fight = [Mark("fight")] * bool(fell)
        log.append(logged(scene["days_before"], message, *fight, *met, *fell, Mark("over")))
    page = nights.recap_page(campaign, story.read(log)[-1])
    own_words = linking.bound(campaign, render(name_of(table)))
    ended = Mark("night_ended", page.title, page.id)
    log.append(logged(0, msg("Game night {n} ends", n=1), ended))
    return page.evolve(text=f"{own_words}\n\n{page.text}"), log
