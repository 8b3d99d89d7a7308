"""The tiers and roles from which NPCs are made, and the tier that a sheet falls in."""

from functools import cache
from typing import TypeAlias

from gmscreen.rules.chronicle.abilities import LANGUAGE, abilities
from gmscreen.rules.chronicle.sheet import DEFAULT_RANK, ChronicleSheet
from gmscreen.rules.preparation import nearest_tier
from gmscreen.rules.values import Value, game_table

Span: TypeAlias = tuple[int, int]

BAND_ABILITIES = 4
# These come of birth and upbringing, and say nothing of how dangerous someone is.
OUTSIDE_THE_BAND = ("status", LANGUAGE)
_OF_THE_BODY = ("agility", "athletics", "awareness", "endurance")


class Tier(Value):
    """A row of resources/chronicle/roles.toml, which explains the fields."""

    band: Span
    top_rank: int
    lesser: Span
    weak: Span
    specialties: Span
    dice: Span
    status: int
    destiny: Span
    benefits: int
    experience: int


class Role(Value):
    years: Span
    women: int = 50
    bastards: int = 0
    abilities: tuple[str, ...]
    leading: int = 1
    specialties: tuple[str, ...]
    status: Span
    language: Span = (DEFAULT_RANK, DEFAULT_RANK)
    languages: tuple[str, ...] = ()
    martial: bool = False
    weapons: tuple[tuple[str, ...], ...]
    shields: tuple[str, ...] = ()
    armour: tuple[tuple[str, ...], ...]
    mounts: tuple[tuple[str, ...], ...] = ()
    lance: bool = False
    titles: tuple[str, ...] = ()
    benefits: tuple[str, ...]


@cache
def tiers() -> dict[str, Tier]:
    rows = game_table("chronicle/roles.toml")["tiers"]
    return {key: Tier.model_validate(row) for key, row in rows.items()}


@cache
def roles() -> dict[str, Role]:
    rows = game_table("chronicle/roles.toml")["roles"]
    return {key: Role.model_validate(row) for key, row in rows.items()}


def banded_abilities() -> list[str]:
    return [key for key in abilities() if key not in OUTSIDE_THE_BAND]


def band_score(sheet: ChronicleSheet) -> int:
    return sum(sorted(map(sheet.rank, banded_abilities()))[-BAND_ABILITIES:])


def measures(sheet: ChronicleSheet) -> dict[str, object]:
    return {"best_ranks": band_score(sheet)}


def tier_of(sheet: ChronicleSheet) -> str:
    """The tier whose band is nearest.

    With no weapons but its own, the body counts for no more than the best of the other abilities:
    a strong horse is no champion.
    """
    if not any(weapon.specialty for weapon in sheet.weapons):
        best = max(sheet.rank(key) for key in banded_abilities() if key not in _OF_THE_BODY)
        sheet = sheet.evolve(abilities={key: min(n, best) for key, n in sheet.abilities.items()})
    return nearest_tier(band_score(sheet), {key: tier.band for key, tier in tiers().items()})
