"""Makes NPCs to order, by tier and role."""

import random
from collections.abc import Sequence

from gmscreen.rules.chronicle.abilities import LANGUAGE
from gmscreen.rules.chronicle.gear import Weapon, armour_table, weapon_table
from gmscreen.rules.chronicle.making.ages import age_at
from gmscreen.rules.chronicle.making.gifts import gifted
from gmscreen.rules.chronicle.mounts import mount_table
from gmscreen.rules.chronicle.roles import (
    BAND_ABILITIES,
    Role,
    Tier,
    banded_abilities,
    roles,
    tiers,
)
from gmscreen.rules.chronicle.roles import measures as measures
from gmscreen.rules.chronicle.roles import tier_of as tier_of
from gmscreen.rules.chronicle.sheet import DEFAULT_RANK, ChronicleSheet
from gmscreen.rules.preparation import Creature, Person

# How many places a priority can slip, which is what tells two of a role apart.
_SLIP = 3.0
# A rank of 1 in these would make anyone too easy to kill or to sway.
_NEVER_WEAK = ("agility", "athletics", "awareness", "endurance", "will")
_ANYONE = Person()
_OF_AN_AGE_FOR_ARMS = 12
_CHILD = "child"
_BEYOND_A_CHILD = ("athletics", "endurance", "fighting", "marksmanship", "warfare")
# The youngest age for each tier, in their order.
_YOUNGEST = (0, 12, 16, 19)


def cast(tier: str, role: str, wanted: Person, chance: random.Random) -> Person:
    calling, age, is_bastard = roles()[role], wanted.age, wanted.is_bastard
    if age is None:
        first, last = calling.years
        age = chance.choice([n for n in range(first, last + 1) if _tier_at(tier, n) == tier])
    if is_bastard is None:
        is_bastard = chance.randrange(100) < calling.bastards
    gender = wanted.gender or ("feminine" if chance.randrange(100) < calling.women else "masculine")
    return wanted._replace(gender=gender, age=age, is_bastard=is_bastard)


def trained(
    tier: str, role: str, chance: random.Random, person: Person = _ANYONE
) -> ChronicleSheet:
    person = cast(tier, role, person, chance)
    years = person.age or 0
    age, level, calling = age_at(years), tiers()[_tier_at(tier, years)], _calling(role, person)
    top = min(level.top_rank, age.top_rank)
    band = (level.band[0], min(level.band[1], BAND_ABILITIES * top))
    ranks = _ranks(level.evolve(top_rank=top, band=band), calling, chance)
    if calling is roles()[_CHILD]:
        ranks |= dict.fromkeys(_BEYOND_A_CHILD, 1)
    status = chance.randint(*roles()[role].status) + level.status
    ranks["status"] = status if person.status is None else person.status
    sheet = ChronicleSheet(
        abilities={key: rank for key, rank in ranks.items() if rank != DEFAULT_RANK},
    )
    if calling.languages:
        rank = chance.randint(1, sheet.rank(LANGUAGE))
        sheet = sheet.with_language(chance.choice(calling.languages), rank)
    wanted = _by_priority(calling.specialties, chance)[: chance.randint(*level.specialties)]
    if calling.lance:
        wanted += ["fighting:spears", "animal_handling:ride"]
    if calling.martial:
        weapon = weapon_table()[chance.choice(calling.weapons[0])]
        wanted.append(f"{weapon.ability}:{weapon.specialty}")
    for check in wanted:
        ability, _, specialty = check.partition(":")
        dice = min(chance.randint(*level.dice), sheet.rank(ability))
        sheet = sheet.with_specialty(ability, specialty, dice)
    return gifted(sheet, level, calling, person, chance)


def equipped(
    sheet: ChronicleSheet, tier: str, role: str, chance: random.Random, person: Person = _ANYONE
) -> ChronicleSheet:
    calling = _calling(role, person)
    tier = tier if person.age is None else _tier_at(tier, person.age)
    place = list(tiers()).index(tier)
    if person.age is not None and person.age < _OF_AN_AGE_FOR_ARMS:
        return sheet.evolve(weapons=(), armour=(armour_table()["clothing"],), mounts=())
    weapons = [_best_suited(sheet, options, chance) for options in calling.weapons]
    if calling.lance:
        lance = "war_lance" if sheet.bonus_dice("fighting", "spears") else "spear"
        weapons.insert(1, weapon_table()[lance])
    if calling.shields and not weapons[0].two_handed:
        weapons.append(_best_suited(sheet, calling.shields, chance))
    armour = chance.choice(calling.armour[place])
    mount = chance.choice(calling.mounts[place]) if calling.mounts else ""
    if mount == "courser" and person.realm == "dorne":
        mount = "sand_steed"
    return sheet.evolve(
        weapons=tuple(weapons),
        armour=(armour_table()[armour],),
        mounts=(mount_table()[mount],) if mount else (),
    )


def bestiary() -> tuple[Creature[ChronicleSheet], ...]:
    return ()


def _calling(role: str, person: Person) -> Role:
    child = roles()[_CHILD]
    return child if person.age is not None and person.age <= child.years[1] else roles()[role]


def _tier_at(wanted: str, years: int) -> str:
    """That tier, or the highest below it that someone of that age can reach."""
    best, keys = BAND_ABILITIES * age_at(years).top_rank, list(tiers())
    reached = [
        key
        for key, youngest in zip(keys[: keys.index(wanted) + 1], _YOUNGEST, strict=False)
        if years >= youngest and tiers()[key].band[0] <= best
    ]
    return reached[-1]


def _ranks(level: Tier, calling: Role, chance: random.Random) -> dict[str, int]:
    best = _best_ranks(level, chance)
    # No lesser rank passes the lowest of the best, so the sum stays in the band.
    low = min(DEFAULT_RANK + 1, best[-1])
    high = max(low, best[-1] - 1)
    lesser = [chance.randint(low, high) for _ in range(chance.randint(*level.lesser))]
    others = [key for key in banded_abilities() if key not in calling.abilities]
    knack = others.pop(chance.randrange(len(others)))
    order = _by_priority(calling.abilities, chance, calling.leading)
    order.insert(chance.randint(BAND_ABILITIES, len(order)), knack)
    ranks = dict(zip(order, best + sorted(lesser, reverse=True), strict=False))
    needed = {check.partition(":")[0] for check in calling.specialties}
    if calling.martial:
        needed |= {weapon_table()[key].ability for key in calling.weapons[0]}
    spare = [key for key in others if key not in needed and key not in _NEVER_WEAK]
    ranks |= dict.fromkeys(chance.sample(spare, chance.randint(*level.weak)), 1)
    ranks[LANGUAGE] = chance.randint(*calling.language)
    return ranks


def _best_ranks(level: Tier, chance: random.Random) -> list[int]:
    """From the highest down, adding up to a number in the band."""
    floor = max(level.band[0] // BAND_ABILITIES, DEFAULT_RANK)
    ranks = [floor] * BAND_ABILITIES
    for _ in range(chance.randint(*level.band) - sum(ranks)):
        ranks[chance.choice([i for i, rank in enumerate(ranks) if rank < level.top_rank])] += 1
    ranks.sort(reverse=True)
    if ranks[1] == DEFAULT_RANK:  # nobody is good at just one thing
        ranks[0], ranks[1] = ranks[0] - 1, ranks[1] + 1
    return ranks


def _by_priority(keys: Sequence[str], chance: random.Random, leading: int = 1) -> list[str]:
    """The leading ones keep their places, and the rest are loosely shuffled."""
    places = {key: place + chance.uniform(0, _SLIP) for place, key in enumerate(keys[leading:])}
    return [*keys[:leading], *sorted(places, key=places.__getitem__)]


def _best_suited(sheet: ChronicleSheet, options: Sequence[str], chance: random.Random) -> Weapon:
    """One that they have the training for, from the specialty in which they have most dice."""

    def dice(weapon: Weapon) -> int:
        return sheet.bonus_dice(weapon.ability, weapon.specialty)

    usable = [w for key in options if dice(w := weapon_table()[key]) >= w.training]
    most = max(map(dice, usable))
    return chance.choice([weapon for weapon in usable if dice(weapon) == most])
