"""A game night written out in Markdown, in the GM's language, with a link for every record."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeAlias

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.core.story import Night, Scene
from gmscreen.campaign.journal.linking import link_to
from gmscreen.campaign.journal.log_export import literal
from gmscreen.model.character import Character
from gmscreen.model.kind import Key, Kind
from gmscreen.model.page import MAX_CHARACTERS
from gmscreen.model.records import CHARACTER, DUNGEON, HOUSE, PAGE
from gmscreen.rules.chronicle.tourney.state import CONTESTS
from gmscreen.rules.combat.sightings import unnumbered
from gmscreen.rules.events import Mark
from gmscreen.rules.mentions import Mention
from gmscreen.text import Text, fold, labelled, msg, render, tr
from gmscreen.text.matching import one_line

# Half a page is left for the GM's own words.
_LONGEST = MAX_CHARACTERS // 2
# What each character was given.
Awarded: TypeAlias = Sequence[tuple[Character, Text]]


def written(campaign: Campaign, night: Night, notes: Sequence[str], awarded: Awarded) -> str:
    """The recap. `notes` are the ids of the pages that were jotted during the night."""
    writer, calendar = _Writer(campaign), campaign.calendar
    last = night.ended.moment if night.ended else calendar.now
    start, end = writer.date(night.first_moment(last)), writer.date(last)
    dates = start if start == end else tr("From {start} to {end}", start=start, end=end)
    # An era may end in a full stop of its own.
    parts = [
        dates.removesuffix(".") + ".",
        *writer.line(msg("Party"), writer.people(night.party.values())),
    ]
    room = _LONGEST
    for scene in night.played:
        parts.append(text := writer.scene(scene))
        if (room := room - len(text)) < 0:
            parts[-1] = tr("The rest is in the timeline.")
            break
    lists = (
        (tr("Notes"), [link_to(campaign, (PAGE, key)) for key in notes]),
        (
            tr("Awards"),
            [f"{Mention(c.name, CHARACTER.name, c.id)}: {render(t)}" for c, t in awarded],
        ),
    )
    parts += (_section(title, items) for title, items in lists if items)
    return "\n\n".join(parts) + "\n"


def character_of(campaign: Campaign, mark: Mark) -> Key | None:
    """Someone's record, which they may have been given since they came to the table."""
    seated = campaign.fight.combatants.get(mark.who)
    key = mark.id or (seated and seated.character_id) or ""
    if key in campaign.index.entries(CHARACTER):
        return CHARACTER, key
    namesakes = campaign.index.called(fold(render(mark.name)))
    return next((each for each in namesakes if each[0] is CHARACTER), None)


def counted(campaign: Campaign, marks: Iterable[Mark]) -> list[tuple[Key | None, str, int]]:
    """People by record and name, with how many. Numbered copies of one name go together."""
    found = [(character_of(campaign, mark), render(mark.name)) for mark in marks]
    alike = Counter((key, unnumbered(name)) for key, name in found)
    names = Counter(
        (key, unnumbered(name) if alike[key, unnumbered(name)] > 1 else name) for key, name in found
    )
    return [(key, name, count) for (key, name), count in names.items()]


def _section(title: str, items: Iterable[str]) -> str:
    return "\n".join((f"## {title}", *(f"- {item}" for item in items)))


class _Writer:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        houses = (house for house in campaign.all(HOUSE).values() if not house.in_bin)
        self._house_of = {key: house.id for house in houses for key in house.members}

    def date(self, moment: int) -> str:
        return literal(render(self._campaign.calendar.date_text(moment)))

    def scene(self, scene: Scene) -> str:
        where = ((scene.kind, scene.encounter), (DUNGEON, scene.place))
        names = [self._record(kind, mark) for kind, mark in where if mark]
        kind = tr("An intrigue") if scene.is_intrigue else tr("A fight")
        title = " · ".join((self.date(scene.moment), *(names or [kind] * scene.has_fight)))
        fallen = scene.fallen.values()
        lines = (
            *self.line(msg("Met"), self.people(scene.met.values(), with_houses=True)),
            *self.line(msg("Fell"), self.people(m for m in fallen if m.what == "fell")),
            *self.line(msg("Died"), self.people(m for m in fallen if m.what == "died")),
            *self.line(msg("Found"), self._finds(scene.found), "; "),
            *self._finds(scene.outcomes),
            *self.line(msg("Victors"), list(map(self._victor, scene.won))),
        )
        return _section(title, lines)

    def line(self, label: Text, items: Sequence[str], between: str = ", ") -> Iterator[str]:
        if items:
            yield render(labelled(f"**{render(label)}**", between.join(items)))

    def people(self, marks: Iterable[Mark], *, with_houses: bool = False) -> list[str]:
        said = []
        for key, name, count in counted(self._campaign, marks):
            text = self._person(key, name) + f" ×{count}" * (count > 1)
            house = self._house_of.get(key[1]) if key and with_houses else None
            said.append(f"{text} ({link_to(self._campaign, (HOUSE, house))})" if house else text)
        return said

    def _person(self, key: Key | None, name: str) -> str:
        """A copy that the GM named at the table has that name beside its record's."""
        if key is None:
            return literal(name)
        link, own = link_to(self._campaign, key), self._campaign.index.entries(CHARACTER)[key[1]]
        summary = self._campaign.summaries()[key[1]]
        is_renamed = not summary.is_player and fold(unnumbered(name)) != fold(unnumbered(own.name))
        return f"{literal(name)} ({link})" if is_renamed else link

    def _victor(self, mark: Mark) -> str:
        contest = next((render(c.label) for c in CONTESTS if c.id == mark.game), "")
        return f"{self.people([mark])[0]} ({contest})"

    def _record(self, kind: Kind[Any], mark: Mark) -> str:
        exists = mark.id in self._campaign.index.entries(kind)
        return link_to(self._campaign, (kind, mark.id)) if exists else literal(render(mark.name))

    def _finds(self, marks: Iterable[Mark]) -> list[str]:
        finds = Counter(literal(one_line(render(mark.name))) for mark in marks)
        return [what + f" ×{count}" * (count > 1) for what, count in finds.items()]
