"""The table of attributes and skills."""

from functools import cache
from typing import NamedTuple

from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Bilingual, Text


class Skill(NamedTuple):
    id: str
    name: Text
    attribute: str


@cache
def attributes() -> dict[str, Bilingual]:
    return {key: name_of(row) for key, row in game_table("ryf/skills.toml")["attributes"].items()}


@cache
def standard_skills() -> dict[str, Skill]:
    return {
        key: Skill(key, name_of(row), attribute)
        for attribute, rows in game_table("ryf/skills.toml")["skills"].items()
        for key, row in rows.items()
    }
