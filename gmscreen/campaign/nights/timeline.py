"""The campaign's dated events, in the order of the world."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from gmscreen.campaign.core import story
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.core.story import Night, Scene
from gmscreen.campaign.nights import nights, recap
from gmscreen.model.kind import Key
from gmscreen.model.records import DUNGEON, PAGE, REMINDER
from gmscreen.rules.combat.roster import is_numbered
from gmscreen.rules.events import Mark
from gmscreen.text import Text, msg, render


class Dated(NamedTuple):
    """An event. `record` is its own or else its night's recap; the night in play has none yet."""

    key: str
    moment: int
    what: Literal["night", "page", "reminder", "scene", "meeting", "death"]
    name: Text
    record: Key | None


def events(campaign: Campaign) -> list[Dated]:
    """Nights, their scenes and deaths, dated pages and reminders, from the earliest."""
    found = [each for night in story.nights(campaign) for each in _of_night(campaign, night)]
    recaps = {each.record for each in found if each.what == "night"}
    for page in campaign.all(PAGE).values():
        if page.date is not None and not page.in_bin and (PAGE, page.id) not in recaps:
            name = page.name or msg("Untitled")
            found.append(Dated(f"page {page.id}", page.date, "page", name, (PAGE, page.id)))
    for each in campaign.all(REMINDER).values():
        if not each.in_bin:
            key = (REMINDER, each.id)
            found.append(Dated(f"reminder {each.id}", each.at, "reminder", each.name, key))
    return sorted(found, key=lambda each: each.moment)


def meetings(campaign: Campaign, key: Key) -> dict[str, int]:
    """When a record first came into each night, by the id of that night's recap."""
    found: dict[str, int] = {}
    for night in story.nights(campaign):
        for scene in night.scenes:
            marks = (scene.encounter, scene.place, *scene.met.values())
            if any(mark and mark.id == key[1] for mark in marks):
                found.setdefault(night.page, scene.moment)
    return found


def first_meeting(campaign: Campaign, character_id: str) -> tuple[Night, int] | None:
    """The night on which the party first met a character at the table, and the world's moment."""
    for night in story.nights(campaign):
        for scene in night.scenes:
            if any(mark.id == character_id for mark in scene.met.values()):
                return night, scene.moment
    return None


def _of_night(campaign: Campaign, night: Night) -> Iterator[Dated]:
    page = campaign.get(PAGE, night.page) if night.page else None
    own = (PAGE, page.id) if page and not page.in_bin else None
    if entry := night.ended or night.began:
        name = page.name if page and page.name else nights.title(night.number)
        moment = page.date if page and page.date is not None else night.first_moment(entry.moment)
        yield Dated(f"night {night.number}", moment, "night", name, own)
    for place, scene in enumerate(night.played):
        yield from _of_scene(campaign, scene, f"{night.number} {place}", own)


def _of_scene(campaign: Campaign, scene: Scene, key: str, otherwise: Key | None) -> Iterator[Dated]:
    kind, mark = (scene.kind, scene.encounter) if scene.encounter else (DUNGEON, scene.place)
    if mark:
        entry = campaign.index.entries(kind).get(mark.id)
        name, record = (entry.name, (kind, mark.id)) if entry else (mark.name, otherwise)
        yield Dated(f"scene {key}", scene.moment, "scene", name, record)
    elif scene.met or scene.has_fight:
        met = recap.counted(campaign, scene.met.values())
        names = tuple(name for _, name, _ in met)
        first = met[0][0] if met else None
        if scene.has_fight:
            title = msg("Fight with {names}", names=names) if met else msg("A fight")
            if scene.is_intrigue:
                title = msg("Intrigue with {names}", names=names) if met else msg("An intrigue")
            yield Dated(f"scene {key}", scene.moment, "scene", title, otherwise or first)
        else:
            title = msg("Meeting with {names}", names=names)
            yield Dated(f"scene {key}", scene.moment, "meeting", title, first or otherwise)
    fallen = scene.fallen.values()
    dead = (mark for mark in fallen if mark.what == "died" and _is_someone(campaign, mark, scene))
    for place, (record, who, count) in enumerate(recap.counted(campaign, dead)):
        name = msg("Death of {name}", name=who + f" ×{count}" * (count > 1))
        yield Dated(f"death {key} {place}", scene.moment, "death", name, record or otherwise)


def _is_someone(campaign: Campaign, mark: Mark, scene: Scene) -> bool:
    """Whether a death is an event. That of a numbered copy or a dungeon's monster is not."""
    summary, name = campaign.summaries().get(mark.id), render(mark.name)
    if summary and summary.keeps_wounds and summary.name == name:
        return True
    is_in_a_dungeon = scene.place and scene.place.what == "entered"
    return not (is_in_a_dungeon or is_numbered(name))
