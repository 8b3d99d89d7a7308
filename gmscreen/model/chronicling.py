"""Making the lines of a house's chronicle, and the record that adds them to it."""

from collections.abc import Iterable, Mapping, Sequence

from gmscreen.model.house import Annal, Entry, House
from gmscreen.model.kind import Key, Records
from gmscreen.model.records import ANNAL, HOUSE, new_id
from gmscreen.model.relative import Relative
from gmscreen.rules.chronicle.army.tables import resources
from gmscreen.rules.events import Working
from gmscreen.rules.values import Value
from gmscreen.text import Bilingual, Text, render


def entry(
    house: House,
    at: int,
    text: Text,
    shift: Mapping[str, int] | None = None,
    working: Sequence[Working] = (),
    story: str = "",
    about: Iterable[Relative] = (),
) -> Entry:
    """A line about a house, which is given as it stands afterwards."""
    return Entry(
        at=at,
        text=text if isinstance(text, str) else Bilingual(render(text, "en"), render(text, "es")),
        shift=dict(shift or {}),
        totals=tuple(house.resources.get(key, 0) for key in resources()),
        working=tuple(Bilingual(each.text("en"), each.text("es")) for each in working),
        story=story,
        about=tuple(each.id for each in about),
    )


def adding(records: Records, house_id: str, new: Sequence[Entry]) -> dict[Key, Value | None]:
    """The record that adds entries to a chronicle, for an operation to commit with its own."""
    if not new:
        return {}
    number = len(annal_ids(records, house_id)) if records.get(HOUSE, house_id) else 0
    annal = Annal(id=new_id(), house=house_id, number=number, entries=tuple(new))
    return {(ANNAL, annal.id): annal}


def annal_ids(records: Records, house_id: str) -> list[str]:
    return [key for kind, key in records.backlinks({(HOUSE, house_id)}, "owner") if kind is ANNAL]
