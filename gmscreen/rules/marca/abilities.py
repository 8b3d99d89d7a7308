"""The table of class abilities, and who has which."""

from collections.abc import Mapping, Sequence
from functools import cache
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from gmscreen.rules.dice import Pool
from gmscreen.rules.marca.gear import Weapon
from gmscreen.rules.marca.rolls import Trial
from gmscreen.rules.marca.sheet import MarcaSheet
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Bilingual

BREATHE, TURN_UNDEAD = "breathe", "turn_undead"
_HARDER_A_LEVEL = 5


class Ability(NamedTuple):
    """A row of abilities.toml, where its keys are explained. One that `is_free` costs no attack."""

    id: str
    name: Bilingual
    line: Bilingual
    row: Mapping[str, Any]
    words: Sequence[str]
    kind: Literal["skill", "turning", "power", "breath"] = "skill"
    target: Literal["none", "foe", "ally"] = "none"
    classes: Mapping[str, int] = MappingProxyType({})
    die: int = 100
    chances: Sequence[int] = ()
    derived: str = ""
    sets: str = ""
    daily: int = 0
    harder_over: int = 0
    metres_to_a_die: int = 0
    is_free: bool = False

    def belongs_to(self, sheet: MarcaSheet) -> bool:
        if self.kind == "breath":
            return breath_of(sheet) is not None
        return sheet.class_id in self.classes and sheet.level >= self.classes[sheet.class_id]

    def level_of(self, sheet: MarcaSheet) -> int:
        """Counted from the level at which their class gains it."""
        return max(sheet.rank - self.classes.get(sheet.class_id, 1) + 1, 1)

    def trial(self, sheet: MarcaSheet, victim: MarcaSheet | None = None) -> Trial:
        """The roll of a skill."""
        chance = sheet.value(self.derived) if self.derived else self.chances[: sheet.rank][-1]
        if victim and self.harder_over:
            chance -= _HARDER_A_LEVEL * max(victim.rank - self.harder_over, 0)
        return Trial(self.name, Pool(1, self.die), chance, under=True)


@cache
def all_abilities() -> dict[str, Ability]:
    return {
        key: Ability(
            key,
            name_of(row),
            name_of(row["line"]),
            row,
            classes=row.get("from", {}),
            **{field: row[field] for field in Ability._fields[4:] if field in row},
        )
        for key, row in game_table("marca/abilities.toml").items()
    }


def abilities_of(sheet: MarcaSheet) -> list[Ability]:
    return [ability for ability in all_abilities().values() if ability.belongs_to(sheet)]


def breath_of(sheet: MarcaSheet) -> Weapon | None:
    return next((weapon for weapon in sheet.weapons if weapon.is_breath), None)


def acts_with_an_ability(sheet: MarcaSheet) -> bool:
    """Whether they have one that a forecast, or an enemy's proposal, may use."""
    table = all_abilities()
    return sheet.remembered(
        (acts_with_an_ability,),
        lambda: any(table[k].belongs_to(sheet) for k in (BREATHE, TURN_UNDEAD)),
    )
