"""A Marca del Este character or monster, and the values derived from it."""

from decimal import Decimal
from typing import Annotated, Literal, Self, cast

import pydantic

from gmscreen.rules.combat import Combatant
from gmscreen.rules.dice import Pool
from gmscreen.rules.events import Modifier, total_of
from gmscreen.rules.marca import money, wares
from gmscreen.rules.marca.bands import look_up
from gmscreen.rules.marca.classes import (
    LAST_HIT_DIE,
    MONSTER,
    USUAL_SEARCH_CHANCE,
    CharacterClass,
    all_classes,
    growth_of,
)
from gmscreen.rules.marca.gear import UNARMOURED, Armour, Shield, Weapon
from gmscreen.rules.marca.hit_dice import MAX_HIT_DICE, HitDice, XpRow, xp_row
from gmscreen.rules.marca.own_spells import PREFIX, SLOT, OwnSpell
from gmscreen.rules.marca.progression import save_table, thac0_table
from gmscreen.rules.marca.scores import DEFAULT_SCORE, score_modifier, score_names
from gmscreen.rules.marca.settings import ENCUMBRANCE
from gmscreen.rules.sheets import Gear, Sheet
from gmscreen.text import msg

BASE_MOVEMENT = 5
METRES_PER_SQUARE = 2
DEFAULT_MORALE = 7
LOWEST_MORALE = 2
FEARLESS = 12
MAX_LEVEL = MAX_HIT_DICE
# Followed by a save's id, it makes a derived id and a check's id: `save_death`.
SAVE_PREFIX = "save_"
SAVE_AGAINST_SPELLS = "save_spells"
COIN = msg("Gold pieces")
NATURAL_AC = msg("Natural AC")
NO_ARMOUR = Modifier(msg("No armour"), UNARMOURED)

_Level = Annotated[int, pydantic.Field(ge=1, le=MAX_LEVEL)]


class MarcaSheet(Sheet):
    """`class_id` is a class, or `MONSTER`. Each ignores the other's values, which are kept.

    `hit_rolls` are the faces of the hit dice that have been rolled. `specials` counts the special
    abilities that add to the XP. A monster with no `save_level` saves at its number of hit dice.

    `traits` are rows of traits.toml, and `figures` any of their own. `drained` counts the levels
    ever lost to energy drain. `book` and `prepared` hold spells' ids, the second one for
    each slot. Those spent are marks of the harm, so that a copy or a reset starts with them all.

    `coin` is their gold, and `coins` the other four. `house_rules` are those that sheets keep.
    """

    system: Literal["marca"] = "marca"
    class_id: str = "fighter"
    hit_rolls: tuple[int, ...] = ()
    morale: int = DEFAULT_MORALE
    specials: int = 0
    coin: int = 0
    coins: dict[Literal["platinum", "electrum", "silver", "copper"], pydantic.NonNegativeInt] = {}
    items: tuple[wares.Item, ...] = ()
    house_rules: tuple[str, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    armour: tuple[Armour, ...] = ()
    shield: tuple[Shield, ...] = ()
    traits: tuple[str, ...] = ()
    figures: dict[str, int] = {}
    drained: int = 0
    magic_resistance: Annotated[int, pydantic.Field(ge=0, le=100)] = 0
    book: tuple[str, ...] = ()
    prepared: tuple[str, ...] = ()
    own_spells: tuple[OwnSpell, ...] = ()
    caster_level: _Level | None = None

    # Characters only.
    level: _Level = 1
    scores: dict[str, int] = {}

    # Monsters only.
    hit_dice: HitDice = pydantic.Field(default_factory=HitDice)
    natural_armour: int = UNARMOURED
    saves_as: str = "fighter"
    save_level: _Level | None = None
    pace: int = BASE_MOVEMENT
    pace_unit: Literal["squares", "metres"] = "squares"
    intelligent: bool = False

    @pydantic.model_validator(mode="after")
    def _names_known_classes(self) -> "MarcaSheet":
        if self.class_id not in (MONSTER, *all_classes()) or self.saves_as not in all_classes():
            raise ValueError(f"unknown class in {self.class_id!r}, {self.saves_as!r}")
        return self

    def with_gear(self, slot: str, items: tuple[Gear, ...]) -> Self:
        """A spell of the GM's stays prepared when it is renamed, and not once it is removed."""
        sheet = super().with_gear(slot, items)
        if slot != SLOT:
            return sheet
        old, new = ([own.id for own in each.own_spells] for each in (self, sheet))
        renamed = dict(zip(old, new, strict=True)) if len(old) == len(new) else {}
        ids = (key if key in new else renamed.get(key, key) for key in self.prepared)
        return sheet.evolve(prepared=tuple(k for k in ids if k in new or not k.startswith(PREFIX)))

    @property
    def character_class(self) -> CharacterClass | None:
        return all_classes().get(self.class_id)

    @property
    def is_monster(self) -> bool:
        return self.class_id == MONSTER

    @property
    def rank(self) -> int:
        """The level, or the number of hit dice to roll."""
        return max(self.hit_dice.number, 1) if self.is_monster else self.level

    def score(self, score_id: str) -> int:
        return DEFAULT_SCORE if self.is_monster else self.scores.get(score_id, DEFAULT_SCORE)

    def modifier(self, score_id: str) -> Modifier:
        return Modifier(score_names()[score_id], score_modifier(self.score(score_id)))

    @property
    def hit_pool(self) -> Pool:
        if own := self.character_class:
            return Pool(min(self.level, LAST_HIT_DIE), own.hit_die)
        return Pool(self.rank, self.hit_dice.sides)

    @property
    def fixed_hit_points(self) -> int:
        """Those of the levels that bring no hit die."""
        levels = 0 if self.is_monster else max(self.level - LAST_HIT_DIE, 0)
        return levels and levels * int(growth_of(self.class_id)["hit_points"])

    @property
    def purse(self) -> dict[str, int]:
        return money.added({"gold": self.coin}, dict(self.coins.items()))

    def with_purse(self, purse: money.Coins) -> Self:
        others = {key: count for key, count in purse.items() if count and key != "gold"}
        return self.evolve(coin=purse.get("gold", 0), coins=others)

    @property
    def load(self) -> Decimal:
        """In kilograms."""
        carried = (
            *self.weapons,
            *self.armour,
            *self.shield,
            *(i for i in self.items if not i.stored),
        )
        coins = Decimal(sum(self.purse.values())) / wares.COINS_A_KILOGRAM
        return sum(map(wares.weight_of, carried), coins)

    def hit_faces(self) -> list[int]:
        """Dice not rolled go by turns just above and just below the average: 5, 4, 5 on a d8."""
        pool = self.hit_pool
        rolled = [min(face, pool.sides) for face in self.hit_rolls[: pool.number]]
        return rolled + [pool.sides // 2 + 1 - n % 2 for n in range(pool.number - len(rolled))]

    def armour_parts(self) -> tuple[Modifier, ...]:
        """Worn armour replaces a monster's own only where it is better."""
        base = Modifier(NATURAL_AC, self.natural_armour) if self.is_monster else NO_ARMOUR
        for armour in self.armour:
            if armour.armour_class < base.value or not self.is_monster:
                base = Modifier(armour.name, armour.armour_class)
        dexterity = self.modifier("dexterity")
        shields = [Modifier(shield.name, -shield.bonus) for shield in self.shield]
        return (base, *shields, Modifier(dexterity.label, -dexterity.value))

    @property
    def saving_as(self) -> tuple[CharacterClass, int]:
        if own := self.character_class:
            return own, self.level
        return all_classes()[self.saves_as], self.save_level or self.rank

    def save_modifiers(self, derived_id: str) -> tuple[Modifier, ...]:
        """What is added to the roll of a save: a paladin's bonus, and Wisdom against spells."""
        model, _ = self.saving_as
        modifiers = [Modifier(model.name, model.save_bonus)]
        if derived_id == SAVE_AGAINST_SPELLS:
            modifiers.append(self.modifier("wisdom"))
        return tuple(modifier for modifier in modifiers if modifier.value)

    @property
    def xp_row(self) -> XpRow:
        return xp_row(self.hit_dice if self.is_monster else HitDice(number=self.level))

    @property
    def finds_traps_by_percentage(self) -> bool:
        own = self.character_class
        return bool(own and own.trap_percentages)

    def by_formula(self, derived_id: str) -> int:
        own = self.character_class
        match derived_id:
            case "health":
                return self._health()
            case "armour_class":
                return total_of(self.armour_parts())
            case "thac0" if own:
                return look_up(thac0_table(own.thac0), self.level)
            case "thac0":
                return look_up(thac0_table(MONSTER), self.hit_dice.attack_rank)
            case "movement":
                return self._movement()
            case "xp":
                return self.xp_row.xp + self.specials * self.xp_row.per_special
            case "secret_doors":
                return own.secret_doors if own else USUAL_SEARCH_CHANCE
            case "traps" if own and own.trap_percentages:
                return own.trap_percentages[: self.level][-1]
            case "traps":
                return own.traps if own else USUAL_SEARCH_CHANCE
            case _:
                model, level = self.saving_as
                return look_up(save_table(model.saves), level)[derived_id.removeprefix(SAVE_PREFIX)]

    @property
    def hit_points(self) -> int:
        return self.value("health") - self.harm.damage

    def _health(self) -> int:
        faces = self.hit_faces()
        if self.is_monster:
            return max(sum(faces) + self.hit_dice.bonus, len(faces))
        constitution = score_modifier(self.score("constitution"))
        return sum([max(face + constitution, 1) for face in faces]) + self.fixed_hit_points

    def _movement(self) -> int:
        if not self.is_monster:
            pace = BASE_MOVEMENT + self.modifier("dexterity").value
            return wares.burdened(pace, self.load) if ENCUMBRANCE in self.house_rules else pace
        return max(self.pace // METRES_PER_SQUARE, 1) if self.pace_unit == "metres" else self.pace


def sheet_of(combatant: Combatant) -> MarcaSheet:
    return cast(MarcaSheet, combatant.sheet)
