"""The demo campaign's tourney, from resources/demo_tourney.toml."""

import random
from typing import Any

from gmscreen.heraldry import read_blazon
from gmscreen.model.character import Character
from gmscreen.model.kind import Changes, Key
from gmscreen.model.records import HOUSE, TOURNEY, new_id
from gmscreen.model.tourney import Entrant, Tourney
from gmscreen.rules.chronicle.tourney.state import GAME, Joust
from gmscreen.rules.npcs import generate
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.values import Value, game_table, name_of
from gmscreen.text import render

# Better riders than this seldom fall, and their jousts are long.
_RIDING_RANK = 3


def demo_tourney(records: Changes) -> dict[Key, Value]:
    """The first house of `records` is its host."""
    demo = game_table("demo_tourney.toml")
    characters = {each.name: each for each in records.values() if isinstance(each, Character)}
    knights = tuple(_entrant(row, characters) for row in demo["knights"])
    tourney = Tourney(
        id=new_id(),
        name=render(name_of(demo)),
        host=next(key for kind, key in records if kind is HOUSE),
        prizes=demo["prizes"],
        entrants=knights,
        draw=tuple(each.id for each in knights),
        joust=Joust(match=len(knights) // 2),
        notes=render(name_of(demo["notes"])),
    )
    return {(TOURNEY, tourney.id): tourney}


def _entrant(row: dict[str, Any], characters: dict[str, Character]) -> Entrant:
    name = render(name_of(row))
    shared: dict[str, Any] = {"id": new_id(), "name": name, "contests": ("joust",)}
    if "blazon" not in row:
        own = characters[name]
        return Entrant(sheet=own.sheet, character=own.id, in_person=True, **shared)
    (npc,) = generate(SYSTEMS[GAME], row["tier"], "knight", 1, random.Random(row["en"]))
    riding = {"animal_handling": {"ride": row["ride"]}}
    made = dict(npc.sheet)
    sheet = npc.sheet.checked_copy(
        abilities={**made["abilities"], "animal_handling": _RIDING_RANK},
        specialties={**made["specialties"], **riding},
    )
    return Entrant(
        sheet=sheet,
        gender=row.get("gender", "masculine"),
        alias=render(name_of(row["alias"])) if "alias" in row else "",
        arms=read_blazon(row["blazon"]).arms,
        **shared,
    )
