"""The successions that are due: those of houses whose head has died."""

from collections.abc import Iterator

from gmscreen.campaign.calendar.offer import Answer, Due
from gmscreen.campaign.core.campaign import Dice
from gmscreen.campaign.families import milestones
from gmscreen.campaign.fight.passing import PassageOfTime
from gmscreen.campaign.houses import families, houses
from gmscreen.model.family import HEAD, Family
from gmscreen.model.records import RELATIVE
from gmscreen.model.relative import Relative
from gmscreen.rules.events import Event
from gmscreen.text import labelled, msg


def find(passage: PassageOfTime, healer: str) -> Iterator[Due]:
    for key, family, heir in _vacant(passage):
        title = labelled(msg("Succession"), family.house.name)
        yield Due(key, title, msg("{name} is first in line.", name=heir.name))


def play(passage: PassageOfTime, answer: Answer, dice: Dice) -> None:
    for key, family, heir in _vacant(passage):
        # One heir to two houses takes them one at a time.
        if key in answer.keys and (RELATIVE, heir.id) not in passage.records:
            news, changes = milestones.succession(family, heir)
            now = passage.calendar.now
            told = milestones.chronicled(passage.campaign, family.house.id, news, [heir], now)
            changes = {**changes, **told}
            passage.records |= {each: new for each, new in changes.items() if new}
            passage.log(now, Event(news, secret=True))


def _vacant(passage: PassageOfTime) -> Iterator[tuple[str, Family, Relative]]:
    campaign = passage.campaign
    late = (each for each in campaign.all(RELATIVE).values() if each.is_dead)
    for key in sorted({o.house for each in late for o in each.offices if o.title == HEAD}):
        if house := houses.present(campaign, key):
            family = families.family_of(campaign, house)
            if family.late_head and family.heir:
                yield f"succession:{key}", family, family.heir
