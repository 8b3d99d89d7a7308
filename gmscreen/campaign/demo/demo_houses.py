"""The demo campaign's houses, from resources/demo_houses.toml."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from gmscreen.campaign.demo.demo_families import demo_families, story_of
from gmscreen.heraldry import read_blazon
from gmscreen.model.calendar import Calendar
from gmscreen.model.character import Character
from gmscreen.model.house import House
from gmscreen.model.kind import Key
from gmscreen.model.records import HOUSE, SHIELD, UNIT, new_id
from gmscreen.model.shield import Shield
from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.chronicle.houses.estate import Episode, History, Holding, Turn
from gmscreen.rules.values import Value, game_table, name_of
from gmscreen.text import render


def demo_houses(everyone: Mapping[str, Character], calendar: Calendar) -> dict[Key, Value]:
    """The houses with all that they have, the first as liege. `everyone` is by name."""
    records: dict[Key, Value] = {}
    characters, rows = (
        {n: c.id for n, c in everyone.items()},
        game_table("demo_houses.toml")["houses"],
    )
    liege, made = "", []
    for row in rows:
        name, motto = render(name_of(row)), render(name_of(row["motto"]))
        arms = read_blazon(row["blazon"]).arms.evolve(motto=motto)
        shield = Shield(id=new_id(), name=name, arms=arms)
        house = House(
            id=new_id(),
            name=name,
            motto=motto,
            realm=row["realm"],
            shield=shield.id,
            resources=dict(zip(tables.resources(), row["resources"], strict=True)),
            history=_history(row),
            holdings=tuple(_holding(n, *each) for n, each in enumerate(row["holdings"], 1)),
            part="" if liege else "own",
            turn=Turn(at=None if liege else calendar.now),
            liege="" if row.get("is_free") else liege,
            members=tuple(characters[_name(member)] for member in row["members"]),
            notes=render(name_of(row["notes"])),
        )
        liege = liege or house.id
        made.append((house, arms))
        records |= {(SHIELD, shield.id): shield, (HOUSE, house.id): house}
        for place, described in enumerate(row["units"]):
            values = {key: value for key, value in described.items() if key not in ("en", "es")}
            values["commander"] = characters.get(values.get("commander", ""), "")
            unit = Unit(
                id=new_id(),
                house=house.id,
                position=place,
                name=render(name_of(described)),
                **values,
            )
            records[UNIT, unit.id] = unit
    return records | demo_families(rows, made, everyone, calendar)


def _history(row: dict[str, Any]) -> History:
    scores = Counter(dict(zip(tables.resources(), row["resources"], strict=True)))
    for each in (*row["history"], *row.get("year", ())):
        scores.subtract(each["shift"])
    episodes = tuple(
        Episode(event=each["event"], shift=each["shift"], story=story_of(each))
        for each in row["history"]
    )
    return History(scores=scores, founding=row["founding"], length=len(episodes), episodes=episodes)


def _holding(number: int, kind: str, domain: int = 0) -> Holding:
    return Holding(id=number, kind=kind, domain=domain, option="weapons" * (kind == "artisan"))


def _name(member: str | dict[str, str]) -> str:
    return member if isinstance(member, str) else render(name_of(member))
