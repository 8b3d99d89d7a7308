"""A random house's motto and army, in the GM's language."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import cycle
from typing import Any

from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.chronicle.army.army import muster
from gmscreen.rules.chronicle.army.costs import Costs
from gmscreen.rules.chronicle.army.profile import (
    MOUNTS_ABILITIES,
    XP_PER_RANK,
    is_mounted,
    key_abilities,
    own_rank,
    with_rank,
)
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.npcs.dealing import dealt
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import render

TABLE = "army/generator.toml"
_FAILED_TRIES, _MOST_UNITS = 40, 30
_UPGRADE_CHANCE = 0.25


def motto(chance: random.Random, taken: Iterable[str]) -> str:
    mottos, used = list(map(_text, game_table(TABLE)["mottos"])), set(taken)
    return chance.choice([each for each in mottos if each not in used] or mottos)


def army(
    resources: Mapping[str, int],
    has_water: bool,
    costs: Costs,
    chance: random.Random,
    new_id: Callable[[], str],
) -> list[Unit]:
    """A random army, to which units are added for as long as they break no rule."""
    units: list[Unit] = []
    places = dealt(game_table(TABLE)["places"], chance)
    failures = 0
    for recipe in _recipes(chance):
        unit = _trained(recipe, chance).evolve(id=new_id(), position=len(units))
        twin = next(
            (u for u in units if (u.types, u.training) == (unit.types, unit.training)), None
        )
        more = [u.evolve(count=u.count + 1) if u is twin else u for u in units]
        if twin is None:
            more.append(unit.evolve(name=f"{_text(recipe)} {_text(next(places))}"))
        if muster(more, costs, resources, has_water=has_water).faults:
            failures += 1
        else:
            units = more
        if failures >= _FAILED_TRIES or sum(each.count for each in units) >= _MOST_UNITS:
            break
    return units


def _recipes(chance: random.Random) -> Iterator[dict[str, Any]]:
    recipes = game_table(TABLE)["recipes"]
    yield recipes[0]
    while True:
        yield chance.choices(recipes, [recipe["weight"] for recipe in recipes])[0]


def _trained(recipe: dict[str, Any], chance: random.Random) -> Unit:
    """A recipe's unit, with all its XP spread over the key abilities that it can use."""
    weights, terrains = game_table(TABLE)["trainings"], game_table(TABLE)["terrains"]
    (training,) = chance.choices(list(weights), list(weights.values()))
    types = tuple(recipe["types"])
    unit = Unit(
        id="",
        training="green" if tables.LEVIES in types else training,
        types=types,
        terrain=_text(chance.choice(terrains)) if tables.GUERRILLAS in types else "",
        upgrades=("armour",) if chance.random() < _UPGRADE_CHANCE else (),
    )
    return _with_ranks(unit, dealt(_useful(unit), chance))


def drilled(unit: Unit) -> Unit:
    """A unit that has bought no rank, with its XP spread evenly, and first on how it attacks."""
    if unit.ranks or unit.training not in tables.trainings() or not _useful(unit):
        return unit
    useful = sorted(
        _useful(unit), key=lambda each: each not in ("fighting", "marksmanship", "warfare")
    )
    return _with_ranks(unit, cycle(useful))


def _useful(unit: Unit) -> list[str]:
    return [a for a in key_abilities(unit) if not (is_mounted(unit) and a in MOUNTS_ABILITIES)]


def _with_ranks(unit: Unit, choices: Iterator[str]) -> Unit:
    for _ in range(tables.trainings()[unit.training].experience // XP_PER_RANK):
        ability = next(choices)
        unit = with_rank(unit, ability, own_rank(unit, ability) + 1)
    return unit


def _text(row: dict[str, Any]) -> str:
    return render(name_of(row))
