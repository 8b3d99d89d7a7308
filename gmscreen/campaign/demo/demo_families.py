"""The families of the demo's houses, and the year that the first house has behind it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gmscreen.heraldry.arms import Arms
from gmscreen.heraldry.marshalling import marshalled
from gmscreen.model import chronicling
from gmscreen.model.calendar import Calendar
from gmscreen.model.character import Character
from gmscreen.model.house import Annal, Entry, House
from gmscreen.model.kind import Key
from gmscreen.model.records import ANNAL, CHARACTER, RELATIVE, SHIELD, new_id
from gmscreen.model.relative import Office, Relative
from gmscreen.model.shield import Shield
from gmscreen.rules.chronicle.houses import bands, points
from gmscreen.rules.values import Value, name_of
from gmscreen.text import Message, msg, render, tr

_TITLES = ("Lady", "Ser", "Maester", "Maestre")
_AS_WRITTEN = ("standing", "is_barred", "status", "stewardship")


def demo_families(
    rows: Sequence[dict[str, Any]],
    houses: Sequence[tuple[House, Arms]],
    characters: Mapping[str, Character],
    calendar: Calendar,
) -> dict[Key, Value]:
    described = [(p, h.id) for row, (h, _) in zip(rows, houses, strict=True) for p in row["people"]]
    ids = {_first_name(row): new_id() for row, _ in described}
    people = {_first_name(row): _person(row, key, ids, calendar) for row, key in described}
    records: dict[Key, Value] = {}
    for key, person in people.items():
        if character := characters.get(person.name):
            records[CHARACTER, character.id] = character.evolve(born=person.born)
            people[key] = person.evolve(character=character.id, gender=character.gender)
    groom, bride = (people[each] for each in rows[0]["wedding"]["of"])
    arms = {house.id: each for house, each in houses}
    impaled = marshalled("per_pale", [arms[groom.house], arms[bride.house]]).evolve(motto="")
    name = tr("{one} and {other}", one=groom.name, other=bride.name)
    shield = Shield(id=new_id(), name=name, arms=impaled)
    people[rows[0]["wedding"]["of"][1]] = bride.evolve(shield=shield.id)
    house = houses[0][0]
    annal = Annal(
        id=new_id(), house=house.id, entries=tuple(_year(rows[0], house, people, calendar))
    )
    records |= {(SHIELD, shield.id): shield, (ANNAL, annal.id): annal}
    return records | {(RELATIVE, each.id): each for each in people.values()}


def story_of(row: dict[str, Any]) -> str:
    return render(name_of(row)) if "en" in row else ""


def _name(row: dict[str, Any]) -> str:
    return row["name"] if isinstance(row["name"], str) else story_of(row["name"])


def _first_name(row: dict[str, Any]) -> str:
    return next(word for word in _name(row).split() if word not in _TITLES)


def _person(
    row: dict[str, Any], house: str, ids: Mapping[str, str], calendar: Calendar
) -> Relative:
    died = calendar.months_after(calendar.now, -row["died"]) if "died" in row else None
    days_more = sum(map(ord, _first_name(row))) % calendar.days_a_year
    return Relative(
        id=ids[_first_name(row)],
        house=house,
        name=_name(row),
        gender="feminine" if row.get("woman") else "masculine",
        born=calendar.birth(row["age"], died or calendar.now, days_more),
        died=died,
        parents=tuple(ids[each] for each in row.get("parents", ())),
        spouses=tuple(ids[each] for each in row.get("spouses", ())),
        offices=(Office(house=house, title=row["office"]),) if "office" in row else (),
        true_parent=ids.get(row.get("true_parent", ""), ""),
        notes=story_of(row.get("notes", {})),
        **{"status": 3} | {key: row[key] for key in _AS_WRITTEN if key in row},
    )


def _year(
    row: dict[str, Any], house: House, people: Mapping[str, Relative], calendar: Calendar
) -> Iterator[Entry]:
    lost: Counter[str] = Counter()
    for month in row["year"]:
        lost.subtract(month["shift"])
    house, count = points.shifted(house, lost), len(row["year"])

    def told(at: int, news: Message, *about: Relative) -> Entry:
        return chronicling.entry(house, at, news, about=about)

    yield told(calendar.months_after(calendar.now, -count), msg("The chronicle begins"))
    for number, month in enumerate(row["year"], 1):
        at = calendar.months_after(calendar.now, number - count)
        if number == row["death"]["month"]:
            late, heir = people[row["death"]["of"]], people[row["death"]["heir"]]
            yield told(at, msg("{name} dies", name=late.name), late)
            news = msg("{name} succeeds as head of {house}", name=heir.name, house=house.name)
            yield told(at, news, heir)
        if number == row["wedding"]["month"]:
            one, other = (people[each] for each in row["wedding"]["of"])
            yield told(at, msg("{one} marries {other}", one=one.name, other=other.name), one, other)
        house = points.shifted(house, month["shift"])
        result = next(r for r in bands.table("fortunes").values() if month["roll"] in r["totals"])
        text = msg("Fortune roll: {total}, {result}", total=month["roll"], result=name_of(result))
        yield chronicling.entry(house, at, text, month["shift"], story=story_of(month))
