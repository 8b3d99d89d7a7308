"""The recipes for NPCs. `resources/marca/roles.toml` explains each value."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from gmscreen.rules.values import game_table


class Tier(NamedTuple):
    levels: Sequence[int]
    score_dice: str
    best_score: int
    morale: int


class Role(NamedTuple):
    classes: Mapping[str, int]
    priorities: Sequence[str]
    morale: int
    weapons: Sequence[str]
    sidearms: Sequence[str] = ()
    armour: Sequence[str] = ()
    shield: float = 0.0


@cache
def tiers() -> dict[str, Tier]:
    return {key: Tier(**row) for key, row in game_table("marca/roles.toml")["tiers"].items()}


@cache
def roles() -> dict[str, Role]:
    return {key: Role(**row) for key, row in game_table("marca/roles.toml")["roles"].items()}
