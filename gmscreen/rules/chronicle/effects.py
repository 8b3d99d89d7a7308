"""Benefits and drawbacks as data: what each changes, by how much, and when.

A situation is a set of tags. A test has its ability and `ability:specialty`; an attack adds those
of `weapon_tags`; a scene adds its kind, `round_1` and the ids of its bearer's conditions.
"""

import re
from collections.abc import Set
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, TypeAlias

import pydantic

from gmscreen.rules.chronicle.abilities import abilities
from gmscreen.rules.chronicle.gear import Weapon
from gmscreen.rules.sheets import Gear
from gmscreen.rules.values import Value
from gmscreen.text import Bilingual, Text, fold

On: TypeAlias = Literal[
    # Tests. Test dice below zero are penalty dice.
    "dice",
    "bonus",
    "extra_bonus",
    "result",
    "bonus_to_dice",
    "reroll_sixes",
    "reroll",
    # Values of the sheet.
    "health",
    "combat_defence",
    "protection",
    "intrigue_defence",
    "composure",
    "passive",
    "movement",
    "half_movement",
    "sprint_factor",
    "armour_bulk",
    "armour_penalty",
    # Weapons.
    "damage",
    "piercing",
    "shattering",
    "defensive",
    "vicious",
    "fast",
    "powerful",
    "trained",
    "reload",
    # Intrigues.
    "technique",
    "disposition_penalty",
    "disposition",
    "charm_steps",
    "first",
    "immune",
    # Houses and battles.
    "fortune",
    "fortune_wealth",
    "orders",
    "order_reroll",
    "free_order",
    # An action, which `when` names.
    "action",
]
ON_TESTS = ("dice", "bonus", "extra_bonus", "result", "bonus_to_dice", "reroll_sixes", "reroll")
# Those whose readers pass tags. The others know only whether the bearer is armoured or bulky.
SITUATED = (
    *(*ON_TESTS, "combat_defence", "intrigue_defence", "passive", "technique", "damage"),
    *("piercing", "shattering", "defensive", "vicious", "fast", "powerful", "trained", "reload"),
)
Subject: TypeAlias = Literal["", "ability", "specialty", "technique", "weapon", "field", "limb"]
# In `when`, it stands for whatever the quality was taken for; `subject:leg` asks for that one.
SUBJECT = "subject"
EVERY_DIE = 99
# The condition of one who has spent a destiny point to ignore their armour's penalty.
UNHINDERED = "unhindered"
EMBOLDENED = "emboldened"
Cost: TypeAlias = Literal["", "daily", "spend", "burn", "glory", "influence"]


class Effect(Value):
    """Changes `on` by `value`, times the rank or the specialty dice that `per` names, if any.

    It needs every tag of `when`, where `a|b` is either and `!a` is its absence. One that is
    `offered` waits to be chosen beside the roll, and a `daily` one can be chosen once a day. One
    for `foes` changes the tests that others aim at its bearer.
    """

    on: On
    value: Annotated[int, pydantic.Field(ge=-EVERY_DIE, le=EVERY_DIE)] = 1
    per: str = ""
    when: tuple[str, ...] = ()
    use: Literal["always", "offered", "daily", "foes"] = "always"

    @pydantic.field_validator("per")
    @classmethod
    def _names_an_ability(cls, per: str) -> str:
        if per and per.partition(":")[0] not in abilities():
            raise ValueError(f"unknown ability: {per}")
        return per


class CharacterQuality(Gear):
    """A row of the catalogue. Its note says what its effects don't.

    It is recalled beside the rolls that have the tag `recalled_at` or, with no effects, all.

    `needs` has the least rank, dice or number taken, by ability, `ability:specialty` or quality.
    A higher grade `includes` the one below. `also` has other ways of writing the name.
    """

    id: str = ""
    is_drawback: bool = False
    subject: Subject = ""
    effects: tuple[Effect, ...] = ()
    needs: dict[str, int] = {}
    includes: str = ""
    also: tuple[str, ...] = ()
    note_en: str = ""
    note_es: str = ""
    recalled_at: str = ""

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name.en, self.name.es, *self.also)

    @property
    def note(self) -> Text:
        return Bilingual(self.note_en, self.note_es) if self.note_en else ""

    def __hash__(self) -> int:
        return hash((self.id, self.name))


class Change(NamedTuple):
    """An effect as it falls on one character, under the name that the working shows."""

    on: str
    cause: Text
    amount: int


class Boon(NamedTuple):
    """Changes to a test that somebody chooses. `cost` is a day's use, or a point of some kind."""

    id: str
    name: Text
    changes: tuple[Change, ...]
    cost: Cost = ""
    # The name of whoever pays, if it is not the one who makes the test.
    payer: str = ""


def holds(when: tuple[str, ...], tags: Set[str]) -> bool:
    return all(
        any((tag[1:] not in tags) if tag[:1] == "!" else (tag in tags) for tag in need.split("|"))
        for need in when
    )


@lru_cache(maxsize=512)
def weapon_tag(name: str) -> str:
    return "weapon:" + re.sub(r"\W", "", fold(name.partition("(")[0]))


def weapon_tags(weapon: Weapon) -> tuple[str, ...]:
    return (
        "attack",
        weapon.ability,
        f"{weapon.ability}:{weapon.specialty}",
        weapon_tag(weapon.name.en),
        weapon_tag(weapon.name.es),
        *(("two_handed",) if weapon.two_handed else ()),
    )
