"""The tables of abilities, specialties, languages and dispositions."""

from functools import cache
from typing import NamedTuple

from gmscreen.rules.fields import Choice
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Bilingual, Text, msg

TABLE = "chronicle/abilities.toml"
LANGUAGE = "language"


class Ability(NamedTuple):
    id: str
    name: Bilingual
    group: str
    specialties: dict[str, Bilingual]


@cache
def abilities() -> dict[str, Ability]:
    return {
        key: Ability(
            key,
            name_of(row),
            row["group"],
            {specialty: name_of(names) for specialty, names in row.get("specialties", {}).items()},
        )
        for key, row in game_table(TABLE)["abilities"].items()
    }


@cache
def groups() -> dict[str, Bilingual]:
    return {key: name_of(row) for key, row in game_table(TABLE)["groups"].items()}


@cache
def languages() -> dict[str, Bilingual]:
    return {key: name_of(row) for key, row in game_table(TABLE)["languages"].items()}


@cache
def dispositions() -> tuple[Choice, ...]:
    """Each id is the rating."""
    rows = game_table("chronicle/influence.toml")["dispositions"]
    return tuple(Choice(rating, name_of(row)) for rating, row in rows.items())


def ability_name(ability: str) -> Bilingual:
    return abilities()[ability].name


def ability_choices() -> tuple[Choice, ...]:
    return tuple(Choice(ability.id, ability.name) for ability in abilities().values())


def specialty_name(ability: str, specialty: str) -> Text:
    """Also the name of a language. What the GM has named is its own id."""
    known = languages() if ability == LANGUAGE else abilities()[ability].specialties
    return known.get(specialty, specialty)


def full_name(ability: str, specialty: str = "") -> Text:
    """The specialty comes first, so that its beginning is enough to type."""
    if not specialty:
        return ability_name(ability)
    name = specialty_name(ability, specialty)
    return msg("{name} ({detail})", name=name, detail=ability_name(ability))
