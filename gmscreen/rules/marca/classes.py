"""The table of classes."""

from collections.abc import Mapping, Sequence
from functools import cache
from types import MappingProxyType
from typing import Any, NamedTuple

from gmscreen.rules.fields import Choice
from gmscreen.rules.marca.scores import DEFAULT_SCORE
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Bilingual

# Stands where a class would, on a sheet that has hit dice instead.
MONSTER = "monster"
MONSTER_NAME = Bilingual("Monster", "Monstruo")
LAST_HIT_DIE = 9
SEARCH_DIE = 6
USUAL_SEARCH_CHANCE = 1


class CharacterClass(NamedTuple):
    """`thac0` and `saves` name tables. `kit` and `uses` hold catalogue ids by gear slot."""

    id: str
    name: Bilingual
    hit_die: int
    thac0: str
    saves: str
    kit: Mapping[str, Sequence[str]]
    uses: Mapping[str, Sequence[str]] = MappingProxyType({})
    needs: Mapping[str, int] = MappingProxyType({})
    max_level: int | None = None
    save_bonus: int = 0
    duty: str | None = None
    secret_doors: int = USUAL_SEARCH_CHANCE
    traps: int = USUAL_SEARCH_CHANCE
    trap_percentages: Sequence[int] = ()
    backstabs: bool = False
    more_attacks_at: Sequence[int] = ()

    def attacks_at(self, level: int) -> int:
        return 1 + sum(level >= each for each in self.more_attacks_at)

    def unmet_needs(self, scores: Mapping[str, int]) -> dict[str, int]:
        return {key: n for key, n in self.needs.items() if scores.get(key, DEFAULT_SCORE) < n}

    def reaches(self, level: int) -> bool:
        return self.max_level is None or level <= self.max_level

    def may_use(self, slot: str, gear_id: str) -> bool:
        return slot not in self.uses or gear_id in self.uses[slot]


@cache
def all_classes() -> dict[str, CharacterClass]:
    return {
        key: CharacterClass(
            key, name_of(row), **{k: v for k, v in row.items() if k not in ("en", "es")}
        )
        for key, row in game_table("marca/classes.toml").items()
    }


def class_choices() -> tuple[Choice, ...]:
    return tuple(Choice(key, each.name) for key, each in all_classes().items())


def growth_of(class_id: str) -> dict[str, Any]:
    """A class's row of levels.toml."""
    row: dict[str, Any] = game_table("marca/levels.toml")["classes"][class_id]
    return row
