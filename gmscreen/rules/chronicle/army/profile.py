"""Everything that follows from a unit's training, types and purchases."""

from collections.abc import Iterable
from typing import NamedTuple

from gmscreen.rules.chronicle.abilities import abilities
from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.chronicle.army.costs import Costs
from gmscreen.rules.chronicle.army.tables import (
    Armour,
    Kit,
    UnitType,
    Weapon,
    trainings,
    unit_types,
)
from gmscreen.rules.chronicle.army.unit import Unit, Upgrade
from gmscreen.rules.chronicle.checks import difficulties
from gmscreen.rules.chronicle.sheet import (
    COMBAT_DEFENCE_ABILITIES,
    DEFAULT_RANK,
    HEALTH_PER_ENDURANCE,
)
from gmscreen.text import LANGUAGES, Bilingual, Text, listing, nmsg, render, signed

XP_PER_RANK = 20
PACE_ON_FOOT, PACE_MOUNTED, PACE_OF_SHIPS = 40, 80, 60
MOVEMENT_PER_BULK = 10
FOOT_SOLDIERS, RIDERS, SHIPS = 100, 20, 5
POPULATION_PER_LEVY = 2
WEALTH_PER_UPGRADE = 1
SPECIAL_ABILITIES = 3
MOUNTS_ABILITIES = ("athletics", "endurance")


class Sum(NamedTuple):
    """Terms whose total is never below 0."""

    terms: tuple[int, ...]

    @property
    def total(self) -> int:
        return max(sum(self.terms), 0)

    @property
    def working(self) -> str:
        """The sum written out, such as `6 − 3 = 3`."""
        first, *rest = self.terms
        text = " ".join([str(first), *(f"{'−' if n < 0 else '+'} {abs(n)}" for n in rest)])
        raw = sum(self.terms)
        return f"{text} = {raw}" if raw >= 0 else f"{text} = {signed(raw)} → 0"


class Attack(NamedTuple):
    weapon: Weapon
    damage: int

    @property
    def formula(self) -> Text:
        bonus = signed(self.weapon.bonus) if self.weapon.bonus else ""
        name = abilities()[self.weapon.ability].name
        return Bilingual(name.en + bonus, name.es + bonus)

    @property
    def range(self) -> Text:
        return tables.ranges().get(self.weapon.range, "")


class Profile(NamedTuple):
    """A unit's derived values. The costs are those of one unit, whatever its count.

    `ranks` are those in play, a mount's included, of the abilities worth showing. Every other
    ability is at the starting rank.
    """

    unit: Unit
    power: Sum
    discipline: Sum
    wealth: int
    population: int
    experience: int
    experience_left: int
    key_abilities: tuple[str, ...]
    ranks: dict[str, int]
    health: int
    defence: int
    movement: int
    armour: Armour
    fighting: Attack | None
    missile: Attack | None

    @property
    def name(self) -> Text:
        return name_of_unit(self.unit)

    @property
    def training(self) -> Text:
        return tables.training_name(self.unit.training)

    @property
    def types(self) -> Text:
        return types_text(self.unit.types)

    @property
    def size(self) -> Text:
        """How many soldiers or ships it has. Riders who dismount are as many as they were."""
        if tables.WARSHIPS in self.unit.types:
            return nmsg("{n} ship", "{n} ships", SHIPS)
        soldiers = RIDERS if tables.CAVALRY in self.unit.types else FOOT_SOLDIERS
        return nmsg("{n} soldier", "{n} soldiers", soldiers)

    @property
    def discipline_name(self) -> Text:
        return [name for number, name in difficulties() if number <= self.discipline.total][-1]

    @property
    def discipline_working(self) -> Text:
        return listing(self.discipline.working, self.discipline_name)

    @property
    def health_left(self) -> tuple[int, ...]:
        """The health of each of the identical units."""
        damage = (*self.unit.damage, *[0] * self.unit.count)[: self.unit.count]
        return tuple(max(self.health - each, 0) for each in damage)


def types_text(types: Iterable[str]) -> Bilingual:
    names = [tables.type_name(key) for key in types]
    return Bilingual(*(" + ".join(render(n, language) for n in names) for language in LANGUAGES))


def name_of_unit(unit: Unit) -> Text:
    return unit.name or types_text(unit.types)


def is_mounted(unit: Unit) -> bool:
    return tables.CAVALRY in unit.types and not unit.dismounted


def pace(unit: Unit) -> int:
    """A unit's Movement before Bulk."""
    if tables.WARSHIPS in unit.types:
        return PACE_OF_SHIPS
    return PACE_MOUNTED if is_mounted(unit) else PACE_ON_FOOT


def types_in_play(unit: Unit) -> list[UnitType]:
    """The types that a unit fights as. Dismounted cavalry counts as infantry."""
    keys = (tables.INFANTRY if k == tables.CAVALRY and unit.dismounted else k for k in unit.types)
    return [unit_types()[key] for key in keys if key in unit_types()]


def power(unit: Unit, costs: Costs) -> Sum:
    return Sum(tuple(map(costs.of, (unit.paid_as or unit.training, *unit.types))))


def discipline(unit: Unit) -> Sum:
    training = trainings().get(unit.training)
    modifiers = (t.discipline_away if unit.away else t.discipline for t in types_in_play(unit))
    return Sum((training.discipline if training else 0, *modifiers))


def key_abilities(unit: Unit) -> tuple[str, ...]:
    """The abilities that its XP can buy. Dismounting adds the infantry's, and removes none."""
    own = [unit_types()[key] for key in unit.types if key in unit_types()]
    keys = {ability for each in own + types_in_play(unit) for ability in each.abilities}
    if tables.SPECIAL in unit.types:
        keys.update(unit.special_abilities)
    return tuple(ability for ability in abilities() if ability in keys)


def own_rank(unit: Unit, ability: str) -> int:
    return unit.ranks.get(ability, DEFAULT_RANK)


def rank(unit: Unit, ability: str) -> int:
    if is_mounted(unit) and ability in MOUNTS_ABILITIES:
        return unit.mount_athletics if ability == "athletics" else unit.mount_endurance
    return own_rank(unit, ability)


def with_rank(unit: Unit, ability: str, value: int) -> Unit:
    ranks = unit.ranks | {ability: value}
    return unit.evolve(ranks={key: each for key, each in ranks.items() if each != DEFAULT_RANK})


def experience_spent(unit: Unit) -> int:
    return XP_PER_RANK * sum(max(each - DEFAULT_RANK, 0) for each in unit.ranks.values())


def wealth(unit: Unit) -> int:
    training = trainings().get(unit.paid_as or unit.training)
    pay = training.mercenary_wealth if training and tables.MERCENARIES in unit.types else 0
    return pay + WEALTH_PER_UPGRADE * len(set(unit.upgrades))


def profile(unit: Unit, costs: Costs) -> Profile:
    """Works a unit out. A mixed one takes the best of its types' gear in each column."""
    armour = max(
        (kit.armour for kit in _kits(unit, "armour")),
        key=lambda each: (each.rating, each.penalty, -each.bulk),
        default=Armour(),
    )
    fighting = _best(unit, (kit.fighting for kit in _kits(unit, "fighting")))
    missile = _best(unit, (kit.missile for kit in _kits(unit, "missile")))
    keys = key_abilities(unit)
    shown = {*keys, *unit.ranks, *COMBAT_DEFENCE_ABILITIES, "endurance", "fighting"}
    shown.update(["marksmanship"] if missile else [])
    experience = trainings()[unit.training].experience if unit.training in trainings() else 0
    experience += XP_PER_RANK * unit.extra_ranks
    return Profile(
        unit=unit,
        power=power(unit, costs),
        discipline=discipline(unit),
        wealth=wealth(unit),
        population=POPULATION_PER_LEVY * (tables.LEVIES in unit.types),
        experience=experience,
        experience_left=experience - experience_spent(unit),
        key_abilities=keys,
        ranks={ability: rank(unit, ability) for ability in abilities() if ability in shown},
        health=HEALTH_PER_ENDURANCE * rank(unit, "endurance"),
        defence=sum(rank(unit, ability) for ability in COMBAT_DEFENCE_ABILITIES) + armour.penalty,
        movement=pace(unit) - MOVEMENT_PER_BULK * armour.bulk,
        armour=armour,
        fighting=fighting,
        missile=missile,
    )


def _kits(unit: Unit, column: Upgrade) -> list[Kit]:
    return [each.upgraded if column in unit.upgrades else each.kit for each in types_in_play(unit)]


def _best(unit: Unit, weapons: Iterable[Weapon | None]) -> Attack | None:
    """The attack that does most damage or, between equals, has the longer range."""
    attacks = (Attack(w, max(rank(unit, w.ability) + w.bonus, 1)) for w in weapons if w)
    return max(attacks, key=lambda each: (each.damage, each.weapon.range != "close"), default=None)
