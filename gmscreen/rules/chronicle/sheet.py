"""A CHFJR character, and the values derived from it."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self, TypeAlias

import pydantic

from gmscreen.rules.chronicle.abilities import LANGUAGE, abilities
from gmscreen.rules.chronicle.effects import (
    SUBJECT,
    UNHINDERED,
    CharacterQuality,
    Effect,
    On,
    holds,
    weapon_tags,
)
from gmscreen.rules.chronicle.gear import Armour, Weapon
from gmscreen.rules.chronicle.mounts import SIZE_DEFENCE, Mount
from gmscreen.rules.chronicle.qualities import Taken, character_qualities, read_line
from gmscreen.rules.combat import Combatant
from gmscreen.rules.events import Modifier, total_of
from gmscreen.rules.sheets import Sheet
from gmscreen.text import msg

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
    `drawbacks` those other than flaws, both in the GM's own words. `own_qualities` has a copy of
    each row of the campaign's catalogue that they name, where it is not the game's.

    `destiny_spent` of the `destiny_points` are gone until the story ends, and the daily qualities
    in `used_today` until the day does. `flaws_lower_values` follows that house rule.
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
    own_qualities: tuple[CharacterQuality, ...] = ()
    used_today: tuple[str, ...] = ()
    flaws_lower_values: bool = False
    destiny_points: int = 0
    destiny_spent: pydantic.NonNegativeInt = 0
    glory: int = 0
    coin: int = 0
    disposition: Annotated[int, pydantic.Field(ge=1, le=7)] = INDIFFERENT
    # What they are known as, which moves others' starting dispositions towards them.
    repute: tuple[str, ...] = ()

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

    def standing_rank(self, ability: str, specialty: str = "") -> int:
        """The rank that passive and derived values come from."""
        rank = self.rank(ability, specialty)
        if not self.flaws_lower_values:
            return rank
        typed = sum(t.quality.id == "flaw" and t.tag == ability for t in self.taken())
        return max(rank - self.flaws.get(ability, 0) - typed, min(rank, 1))

    def passive(self, ability: str, specialty: str = "", *tags: str) -> int:
        """`tags` are those of the situation, such as `joust`."""
        added = self.bonus_dice(ability, specialty)
        added += self.amount("passive", ability, f"{ability}:{specialty}", *tags)
        if ability == "awareness":
            return self.value("passive_awareness") + added
        return PASSIVE_PER_RANK * self.standing_rank(ability, specialty) + added

    def taken(self) -> tuple[Taken, ...]:
        """The qualities that its lines name, once for each subject."""

        def work_out() -> tuple[Taken, ...]:
            lines = (*self.qualities, *self.drawbacks)
            named = (each for line in lines for each in read_line(line, self.own_qualities))
            return tuple({each.id: each for each in named}.values())

        return self.remembered((Taken,), work_out)

    def with_catalogue(
        self, rows: tuple[CharacterQuality, ...], dropped: tuple[CharacterQuality, ...] = ()
    ) -> Self:
        """Copies those of a campaign's own `rows` that it names. Another campaign's stay."""
        if not (rows or self.own_qualities):
            return self
        ours = {row.id for row in (*rows, *dropped)}
        known = (*(row for row in self.own_qualities if row.id not in ours), *rows)
        lines = (*self.qualities, *self.drawbacks)
        named = {each.quality.id for line in lines for each in read_line(line, known)}
        own = tuple(row for row in known if row.id in named)
        return self if own == self.own_qualities else self.evolve(own_qualities=own)

    def known_qualities(self) -> list[CharacterQuality]:
        """Those that the catalogue has, once each. Any flaw counts as the drawback Flaw."""
        flaw = [character_qualities()["flaw"]] if self.flaws else []
        return list(dict.fromkeys([*(each.quality for each in self.taken()), *flaw]))

    def in_force(self, *tags: str) -> Iterator[tuple[Taken, Effect, int]]:
        """Each effect that suits a situation, with its amount.

        One whose subject the sheet doesn't say is only offered.
        """
        if not (self.qualities or self.drawbacks):
            return
        situation = {*tags}
        situation.update(["armoured"] if any(a.rating for a in self.armour) else [])
        situation.update(["bulky"] if any(a.bulk for a in self.armour) else [])
        for taken in self.taken():
            suits = not taken.tag or holds((taken.tag,), situation)
            own = situation | {f"{SUBJECT}:{taken.tag}", SUBJECT if suits else ""}
            for effect in taken.quality.effects:
                if holds(effect.when, own):
                    ability, _, specialty = effect.per.partition(":")
                    per = self.bonus_dice(ability, specialty) if specialty else self.rank(ability)
                    is_unsure = SUBJECT in effect.when and not taken.tag
                    use = effect.evolve(use="offered") if is_unsure else effect
                    yield taken, use, effect.value * (per if ability else 1)

    def effects(self, on: On, *tags: str) -> tuple[Modifier, ...]:
        """What the qualities do to one thing in a situation, each by name."""
        if not (self.qualities or self.drawbacks):
            return ()
        return self.remembered(
            (Effect, on, tags),
            lambda: tuple(
                Modifier(taken.name, amount)
                for taken, effect, amount in self.in_force(*tags)
                if effect.on == on and effect.use == "always"
            ),
        )

    def amount(self, on: On, *tags: str) -> int:
        return total_of(self.effects(on, *tags))

    def situational(self, on: On, *tags: str) -> tuple[Modifier, ...]:
        """The `effects` on a derived value that it doesn't already include."""
        standing = self.effects(on)
        added = [each for each in self.effects(on, *tags) if each not in standing]
        if on == "combat_defence" and UNHINDERED in tags:
            added.append(Modifier(msg("destiny spent"), -self.armour_penalty))
        return tuple(added)

    def grants(self, action: str, *tags: str) -> bool:
        """Whether a quality gives them an action, such as `double_shot`, that they can use now."""
        return bool(self.qualities or self.drawbacks) and self.remembered(
            ("grants", action, tags),
            lambda: any(
                effect.on == "action"
                and action in effect.when
                and not (effect.use == "daily" and taken.id in self.used_today)
                for taken, effect, _ in self.in_force(action, *tags)
            ),
        )

    def afresh(self) -> Self:
        return super().afresh().evolve(destiny_spent=0, used_today=())

    def having_used(self, quality_id: str) -> Self:
        """Spends a daily quality until the next day."""
        return self.evolve(used_today=tuple(dict.fromkeys((*self.used_today, quality_id))))

    def armed(self, weapon: Weapon) -> Weapon:
        """The weapon with the qualities that it gains in their hands. Its damage is left alone."""
        if not (self.qualities or self.drawbacks):
            return weapon
        return self.remembered((Weapon, weapon), lambda: self._armed(weapon))

    def _armed(self, weapon: Weapon) -> Weapon:
        tags, changes = weapon_tags(weapon), dict[str, object]()
        for rated in ("piercing", "shattering", "defensive"):
            if gain := self.amount(rated, *tags):
                changes[rated] = max(getattr(weapon, rated) + gain, 0)
        for flag in ("vicious", "fast", "powerful"):
            if gain := self.amount(flag, *tags):
                changes[flag] = gain > 0
        if weapon.training and self.amount("trained", *tags):
            changes["training"] = 0
        if self.amount("reload", *tags) and (weapon.reload_greater or weapon.reload_lesser):
            changes |= {"reload_greater": False, "reload_lesser": weapon.reload_greater}
        return weapon.evolve(**changes) if changes else weapon

    @property
    def destiny_left(self) -> int:
        return max(self.destiny_points - self.destiny_spent, 0)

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
        for place, plain in self.at_hand().items():
            weapon = self.armed(plain)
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
                return max(
                    HEALTH_PER_ENDURANCE * self.standing_rank("endurance") + self.amount("health"),
                    1,
                )
            case "combat_defence":
                ranks = sum(map(self.standing_rank, COMBAT_DEFENCE_ABILITIES))
                ranks += SIZE_DEFENCE[self.size]
                return ranks + self.armour_penalty + self.amount("combat_defence")
            case "guarded_defence":
                parry = sum([weapon.defensive for weapon in self.parrying().values()])
                return self.value("combat_defence") + parry
            case "protection":
                return max(sum([a.rating for a in self.armour]) + self.amount("protection"), 0)
            case "composure":
                will = self.standing_rank("will")
                return max(COMPOSURE_PER_WILL * will + self.amount("composure"), 1)
            case "intrigue_defence":
                ranks = sum(map(self.standing_rank, INTRIGUE_DEFENCE_ABILITIES))
                return ranks + self.amount("intrigue_defence")
            case "passive_awareness":
                return PASSIVE_PER_RANK * self.standing_rank("awareness")
            case "movement":
                run = self.bonus_dice("athletics", "run")
                movement = BASE_MOVEMENT + run // 2 - self.bulk // 2 + self.amount("movement")
                return max(movement // 2 if self.amount("half_movement") else movement, 1)
            case "sprint":
                movement = self.value("movement")
                return max(self.sprint_factor * movement - self.bulk, movement)
        raise KeyError(derived_id)

    @property
    def bulk(self) -> int:
        worn = max(sum(a.bulk for a in self.armour) + self.amount("armour_bulk"), 0)
        return worn + sum(w.bulk_carried for w in self.weapons)

    @property
    def armour_penalty(self) -> int:
        """What the armour adds to combat defence: 0 or less."""
        penalty = sum([armour.penalty for armour in self.armour])
        return min(penalty - self.amount("armour_penalty"), 0) if penalty < 0 else penalty

    @property
    def sprint_factor(self) -> int:
        return SPRINT_PER_MOVEMENT + self.amount("sprint_factor")

    @property
    def health_left(self) -> int:
        return max(self.value("health") - self.harm.damage, 0)

    @property
    def composure_left(self) -> int:
        return max(self.value("composure") - self.mark(LOST_COMPOSURE), 0)


def sheet_of(combatant: Combatant) -> ChronicleSheet:
    return combatant.sheet  # type: ignore[return-value]  # a forecast would feel `cast`


def _with_count(counts: dict[str, int], key: str, count: int) -> dict[str, int]:
    return {name: n for name, n in {**counts, key: count}.items() if n > 0}
