"""Drawing from the tables of `resources/heraldry/generator.toml`."""

import random
from collections.abc import Collection
from typing import Any

from gmscreen.rules.values import game_table


def table(*keys: str) -> Any:
    value = game_table("heraldry/generator.toml")
    for key in keys:
        value = value[key]
    return value


def result_of(roll_table: str, total: int) -> str:
    """What a roll gives on the `colour`, `metal` or `fur` table."""
    rows = table("rolls", roll_table, "results")
    return str(next((row for row in rows if total <= row["to"]), rows[-1])["is"])


def rolled(roll_table: str, chance: random.Random) -> str:
    dice, sides = table("rolls", roll_table, "dice")
    return result_of(roll_table, sum(chance.randint(1, sides) for _ in range(dice)))


def picked(
    weights: dict[str, int], chance: random.Random, among: Collection[str] | None = None
) -> str:
    """If the table has none of those it must be `among`, they are equally likely."""
    if among is not None:
        weights = {key: weights[key] for key in among if weights.get(key)} or dict.fromkeys(
            among, 1
        )
    return chance.choices(list(weights), list(weights.values()))[0]
