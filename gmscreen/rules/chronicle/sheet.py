"""A CHFJR character, and the values derived from it."""

from typing import Annotated, Literal, Self, TypeAlias, cast

import pydantic

from gmscreen.rules.chronicle.abilities import LANGUAGE, abilities
from gmscreen.rules.chronicle.gear import Armour, Weapon
from gmscreen.rules.chronicle.mounts import Mount
from gmscreen.rules.combat import Combatant
from gmscreen.rules.sheets import Sheet

DEFAULT_RANK = 2
MAX_DICE = 99
INDIFFERENT = 4
PASSIVE_PER_RANK = 4
HEALTH_PER_ENDURANCE = 3
COMPOSURE_PER_WILL = 3
BASE_MOVEMENT = 4
SPRINT_PER_MOVEMENT = 4
COMBAT_DEFENCE_ABILITIES = ("agility", "athletics", "awareness")
INTRIGUE_DEFENCE_ABILITIES = ("awareness", "cunning", "status")

# The keys of `Harm.marks`.
INJURIES = "injuries"
WOUNDS = "wounds"
FATIGUE = "fatigue"
FRUSTRATION = "frustration"
LOST_COMPOSURE = "lost_composure"
MOUNT_DAMAGE = "mount_damage"

Dice: TypeAlias = Annotated[int, pydantic.Field(ge=0, le=MAX_DICE)]


class ChronicleSheet(Sheet):
    """`specialties` holds bonus dice by ability, and `flaws` holds penalty dice by ability.

    The `language` ability is the Common Tongue, and `languages` has the rank of each other one.
    A specialty or a language that the GM named has that name as its id. `disposition` is the
    rating with which they meet an attempt to influence them. `qualities` are the benefits, and
    `drawbacks` those other than flaws, both in the GM's own words.
    """

    system: Literal["chronicle"] = "chronicle"
    abilities: dict[str, Dice] = {}
    specialties: dict[str, dict[str, Dice]] = {}
    languages: dict[str, Dice] = {}
    flaws: dict[str, Dice] = {}
    qualities: tuple[str, ...] = ()
    drawbacks: tuple[str, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    armour: tuple[Armour, ...] = ()
    mounts: tuple[Mount, ...] = ()
    size: Literal["small", "medium", "large"] = "medium"
    belongings: str = ""
    destiny_points: int = 0
    glory: int = 0
    coin: int = 0
    disposition: Annotated[int, pydantic.Field(ge=1, le=7)] = INDIFFERENT

    @pydantic.model_validator(mode="after")
    def _names_only_abilities(self) -> Self:
        if unknown := {*self.abilities, *self.specialties, *self.flaws} - abilities().keys():
            raise ValueError(f"unknown abilities: {sorted(unknown)}")
        return self

    def rank(self, ability: str, specialty: str = "") -> int:
        """The specialty matters only for Language, where it names the language."""
        if ability == LANGUAGE and specialty:
            return self.languages.get(specialty, 0)
        return self.abilities.get(ability, DEFAULT_RANK)

    def bonus_dice(self, ability: str, specialty: str) -> int:
        known = self.specialties.get(ability)
        return known.get(specialty, 0) if known else 0

    def passive(self, ability: str, specialty: str = "") -> int:
        if ability == "awareness":
            return self.value("passive_awareness") + self.bonus_dice(ability, specialty)
        rank = self.rank(ability, specialty)
        return PASSIVE_PER_RANK * rank + self.bonus_dice(ability, specialty)

    def mark(self, mark: str) -> int:
        return self.harm.marks.get(mark, 0)

    def with_rank(self, ability: str, rank: int) -> Self:
        return self.evolve(abilities={**self.abilities, ability: rank})

    def with_specialty(self, ability: str, specialty: str, dice: int) -> Self:
        known = _with_count(self.specialties.get(ability, {}), specialty, dice)
        specialties = {**self.specialties, ability: known}
        return self.evolve(specialties={key: some for key, some in specialties.items() if some})

    def with_language(self, language: str, rank: int) -> Self:
        return self.evolve(languages=_with_count(self.languages, language, rank))

    def with_flaw(self, ability: str, dice: int) -> Self:
        return self.evolve(flaws=_with_count(self.flaws, ability, dice))

    def with_mark(self, mark: str, count: int) -> Self:
        return self.harmed(marks=_with_count(self.harm.marks, mark, count))

    def at_hand(self) -> dict[int, Weapon]:
        """The weapons that are not stowed, by their place."""
        return {place: weapon for place, weapon in enumerate(self.weapons) if not weapon.stowed}

    def place_held(self, last_used: int | None = None) -> int:
        """That of the weapon last used, or else the first in hand or carried. Fists come last."""
        at_hand = self.at_hand()
        held = sorted(
            (place for place, weapon in at_hand.items() if weapon.held),
            key=lambda place: at_hand[place].suits_other_hand,
        )
        places = (*held, *at_hand, len(self.weapons))
        return last_used if last_used is not None and last_used in places else places[0]

    @property
    def mount(self) -> Mount | None:
        return self.mounts[0] if self.mounts else None

    @property
    def mount_health_left(self) -> int:
        return max(self.mounts[0].health - self.mark(MOUNT_DAMAGE), 0) if self.mounts else 0

    @property
    def riding(self) -> Mount | None:
        """Their mount, if it lives and they are in its saddle."""
        is_up = self.mounts and self.mounts[0].ridden and self.mount_health_left
        return self.mounts[0] if is_up else None

    def in_saddle(self, ridden: bool) -> Self:
        return self.evolve(mounts=tuple(mount.evolve(ridden=ridden) for mount in self.mounts))

    def parrying(self, held: int | None = None, *, both_hands: bool = False) -> dict[int, Weapon]:
        """The Defensive weapons in hand, by their place, while weapon `held` is wielded.

        The other hand, if it is free, has the best shield or off-hand weapon. Once the sheet
        says what is in hand, only those count.
        """
        held, main, others = self.place_held(held), None, {}
        says_what = any(weapon.held for weapon in self.weapons)
        for place, weapon in self.at_hand().items():
            if place == held:
                main = weapon
            elif weapon.defensive and weapon.suits_other_hand and (weapon.held or not says_what):
                others[place] = weapon
        in_hand = {held: main} if main and main.defensive else {}
        if others and not (both_hands or (main and main.two_handed)):
            best = max(others, key=lambda place: others[place].defensive)
            in_hand[best] = others[best]
        return in_hand

    def by_formula(self, derived_id: str) -> int:
        match derived_id:
            case "health":
                return max(HEALTH_PER_ENDURANCE * self.rank("endurance"), 1)
            case "combat_defence":
                penalty = sum([armour.penalty for armour in self.armour])
                return sum(map(self.rank, COMBAT_DEFENCE_ABILITIES)) + penalty
            case "guarded_defence":
                parry = sum([weapon.defensive for weapon in self.parrying().values()])
                return self.value("combat_defence") + parry
            case "protection":
                return sum([armour.rating for armour in self.armour])
            case "composure":
                return max(COMPOSURE_PER_WILL * self.rank("will"), 1)
            case "intrigue_defence":
                return sum(map(self.rank, INTRIGUE_DEFENCE_ABILITIES))
            case "passive_awareness":
                return PASSIVE_PER_RANK * self.rank("awareness")
            case "movement":
                run = self.bonus_dice("athletics", "run")
                return max(BASE_MOVEMENT + run // 2 - self.bulk // 2, 1)
            case "sprint":
                movement = self.value("movement")
                return max(SPRINT_PER_MOVEMENT * movement - self.bulk, movement)
        raise KeyError(derived_id)

    @property
    def bulk(self) -> int:
        return sum(a.bulk for a in self.armour) + sum(w.bulk_carried for w in self.weapons)

    @property
    def health_left(self) -> int:
        return max(self.value("health") - self.harm.damage, 0)

    @property
    def composure_left(self) -> int:
        return max(self.value("composure") - self.mark(LOST_COMPOSURE), 0)


def sheet_of(combatant: Combatant) -> ChronicleSheet:
    return cast(ChronicleSheet, combatant.sheet)


def _with_count(counts: dict[str, int], key: str, count: int) -> dict[str, int]:
    return {name: n for name, n in {**counts, key: count}.items() if n > 0}
