"""The tiers and roles that NPCs are made from. The TOML files explain each field."""

from functools import cache
from typing import TypeAlias

from gmscreen.rules.values import Value, game_table

Span: TypeAlias = tuple[int, int]


class TierRecipe(Value):
    band: Span
    attributes: tuple[Span, ...]
    extra_skills: Span
    specialties: Span
    means: Span


class RoleRecipe(Value):
    attributes: tuple[str, ...]
    core: tuple[str, ...]
    other: tuple[str, ...]
    melee: tuple[str, ...]
    ranged: tuple[str, ...]
    armour: tuple[str, ...]
    shield: tuple[str, ...]


class WeaponDemands(Value):
    two_handed: frozenset[str]
    least_physique: dict[str, int]


@cache
def tiers() -> dict[str, TierRecipe]:
    return {key: TierRecipe(**row) for key, row in game_table("ryf/tiers.toml").items()}


@cache
def roles() -> dict[str, RoleRecipe]:
    return {key: RoleRecipe(**row) for key, row in game_table("ryf/roles.toml")["roles"].items()}


@cache
def weapon_demands() -> WeaponDemands:
    return WeaponDemands(**game_table("ryf/roles.toml")["weapons"])
