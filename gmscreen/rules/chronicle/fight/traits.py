"""What a weapon's qualities do to an attack, from the effects in `qualities.toml`."""

from collections.abc import Set
from functools import cache
from typing import Literal, NamedTuple

from gmscreen.rules.chronicle.effects import holds
from gmscreen.rules.chronicle.gear import Weapon, qualities
from gmscreen.rules.values import game_table
from gmscreen.text import Bilingual


class Trait(NamedTuple):
    """An effect of a weapon's quality, which holds `when` the attack has those tags.

    The `value` of `range` is the metres for each penalty die. A `bar` forbids the attack.
    Those from `shatter` on follow a hit of at least `value` degrees.
    """

    name: Bilingual
    on: Literal[
        "dice",
        "extra_bonus",
        "damage",
        "range",
        "bar",
        "shatter",
        "break",
        "impale",
        "entangle",
        "grab",
        "stagger",
    ]
    value: int = 1
    when: tuple[str, ...] = ()


@cache
def _rows() -> tuple[tuple[str, Trait], ...]:
    table = game_table("chronicle/qualities.toml")
    return tuple(
        (q.id, Trait(q.name, row["on"], row.get("value", 1), tuple(row.get("when", ()))))
        for q in qualities()
        for row in table[q.id].get("effects", ())
    )


def traits_of(weapon: Weapon, tags: Set[str]) -> tuple[Trait, ...]:
    return tuple([t for key, t in _rows() if getattr(weapon, key) and holds(t.when, tags)])
