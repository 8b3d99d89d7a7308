"""Weapons and armour. Shields are weapons with the Defensive quality."""

from functools import cache
from typing import NamedTuple, Self

from pydantic import NonNegativeInt, field_validator

from gmscreen.rules.chronicle import mounts
from gmscreen.rules.chronicle.abilities import abilities, ability_choices, ability_name
from gmscreen.rules.dice import DiceError, RankTest, parse
from gmscreen.rules.fields import Choice, Field
from gmscreen.rules.sheets import Gear, GearKind
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Bilingual, Text, listing, msg, signed

TRAINING, FORGED = msg("training"), msg("castle-forged")
# The shots that come with a missile weapon whose sheet gives no number.
QUIVER, THROWN = 12, 3
CARRYING = (
    Choice("held", msg("In hand")),
    Choice("carried", msg("Carried")),
    Choice("stowed", msg("Stowed")),
)


class Quality(NamedTuple):
    id: str
    name: Bilingual
    effect: Bilingual


@cache
def qualities() -> tuple[Quality, ...]:
    return tuple(
        Quality(key, name_of(row), name_of(row["effect"]))
        for key, row in game_table("chronicle/qualities.toml").items()
    )


@cache
def printed_test(text: str) -> tuple[RankTest, int]:
    """The dice and the modifier of a test as stat blocks print it: `3`, `3+1B` or `4D+1`."""
    text = text.strip()
    expression = parse(f"{text}D" if text.isdecimal() else text)
    test = expression.terms[0]
    if not isinstance(test, RankTest) or expression.repeats or expression.comparison:
        raise DiceError(msg("An attack takes a test such as 3D+1B, not {dice}.", dice=text))
    return test, expression.modifier


class Weapon(Gear):
    """A `test` that is not empty stands for the wielder's rank, specialty and training.

    Base damage is the rank of `damage_ability` plus `damage`. With no ability it is fixed at
    `damage`, as a stat block prints it. `notes` holds any quality that has no field.
    `ammunition` is its full supply of shots, or 0 for the usual one.
    """

    specialty: str = ""
    training: int = 0
    test: str = ""
    damage_ability: str = "athletics"
    damage: int = 0
    notes: str = ""

    ammunition: NonNegativeInt = 0
    bulk: int = 0
    defensive: int = 0
    off_hand: int = 0
    piercing: int = 0
    shattering: int = 0

    adaptable: bool = False
    castle_forged: bool = False
    close_range: bool = False
    entangling: bool = False
    fast: bool = False
    fragile: bool = False
    grab: bool = False
    held: bool = False
    impale: bool = False
    long_range: bool = False
    mounted: bool = False
    powerful: bool = False
    reach: bool = False
    reload_greater: bool = False
    reload_lesser: bool = False
    set_for_charge: bool = False
    slow: bool = False
    staggering: bool = False
    stowed: bool = False
    two_handed: bool = False
    unwieldy: bool = False
    vicious: bool = False

    @field_validator("test")
    @classmethod
    def _is_a_test(cls, text: str) -> str:
        if text:
            printed_test(text)
        return text

    @field_validator("damage_ability")
    @classmethod
    def _is_an_ability(cls, ability: str) -> str:
        if ability and ability not in abilities():
            raise ValueError(f"unknown ability: {ability}")
        return ability

    @property
    def ranged(self) -> bool:
        shot = self.specialty in abilities()["marksmanship"].specialties
        return shot or self.close_range or self.long_range

    @property
    def ability(self) -> str:
        return "marksmanship" if self.ranged else "fighting"

    @property
    def carrying(self) -> str:
        return "stowed" if self.stowed else "held" if self.held else "carried"

    @property
    def shots(self) -> int:
        """Its full supply of arrows, bolts or stones, or how many there are to throw."""
        if not self.ranged:
            return 0
        return self.ammunition or (1 if self.entangling else THROWN if self.close_range else QUIVER)

    def checked_copy(self, **changes: object) -> Self:
        """Also takes `carrying` and `shots`, which is how the form shows them."""
        if carrying := changes.pop("carrying", None):
            changes |= {"held": carrying == "held", "stowed": carrying == "stowed"}
        if "shots" in changes:
            changes["ammunition"] = changes.pop("shots")
        return super().checked_copy(**changes)

    @property
    def bulk_carried(self) -> int:
        """The Bulk that it adds: none if stowed, or made for the saddle and so on the horse."""
        return 0 if self.stowed or self.mounted else self.bulk

    @property
    def suits_other_hand(self) -> bool:
        return self.specialty == "shields" or self.off_hand > 0

    def quality_names(self) -> tuple[Text, ...]:
        names: list[Text] = []
        for quality in qualities():
            value = getattr(self, quality.id)
            if value:
                rated = value is not True
                names.append(named_value(quality.name, value) if rated else quality.name)
        return (*names, self.notes) if self.notes else tuple(names)


class Armour(Gear):
    """A suit of armour. `penalty` is added to combat defence, so it is 0 or negative."""

    rating: int = 0
    penalty: int = 0
    bulk: int = 0


def named_value(name: Text, value: int | Text) -> Text:
    return msg("{name} {value}", name=name, value=value)


@cache
def weapon_table() -> dict[str, Weapon]:
    rows = game_table("chronicle/gear.toml")["weapons"]
    return {key: Weapon.model_validate(_with_name(row)) for key, row in rows.items()}


@cache
def armour_table() -> dict[str, Armour]:
    rows = game_table("chronicle/gear.toml")["armour"]
    return {key: Armour.model_validate(_with_name(row)) for key, row in rows.items()}


@cache
def kinds() -> tuple[GearKind, ...]:
    armour = (
        Field("rating", msg("Protection"), "number"),
        Field("penalty", msg("Penalty"), "number", 0, -99, 0),
        next(field for field in _quality_fields() if field.id == "bulk"),
    )
    return (
        GearKind("weapons", msg("Weapons"), Weapon, _weapon_fields()),
        GearKind("armour", msg("Armour"), Armour, armour, only_one=True),
        mounts.kind(),
    )


def summary(gear: Gear) -> Text:
    if isinstance(gear, mounts.Mount):
        return mounts.summary(gear)
    if isinstance(gear, Armour):
        return msg(
            "protection {rating}, defence {penalty}, bulk {bulk}",
            rating=gear.rating,
            penalty=signed(gear.penalty) if gear.penalty else 0,
            bulk=gear.bulk,
        )
    assert isinstance(gear, Weapon)
    parts: list[Text] = [gear.test] if gear.test else []
    parts.append(named_value(msg("Damage"), damage_formula(gear)))
    return listing(*parts, *traits(gear))


def traits(weapon: Weapon) -> tuple[Text, ...]:
    if weapon.training and not weapon.test:
        return (named_value(TRAINING, f"{weapon.training}B"), *weapon.quality_names())
    return weapon.quality_names()


def damage_formula(weapon: Weapon) -> Text:
    if not weapon.damage_ability:
        return str(weapon.damage)
    ability = ability_name(weapon.damage_ability)
    return named_value(ability, signed(weapon.damage)) if weapon.damage else ability


def _with_name(row: dict[str, object]) -> dict[str, object]:
    figures = {key: value for key, value in row.items() if key not in ("en", "es")}
    return {"name": name_of(row), **figures}


def _weapon_fields() -> tuple[Field, ...]:
    specialties = (
        Choice(key, name)
        for ability in ("fighting", "marksmanship")
        for key, name in abilities()[ability].specialties.items()
    )
    return (
        Field("carrying", msg("Where it is"), "choice", "carried", choices=CARRYING),
        Field(
            "shots", msg("Ammunition"), "number", hint=msg("A full supply, for a missile weapon")
        ),
        Field(
            "specialty",
            msg("Specialty"),
            "choice",
            "",
            choices=(Choice("", msg("No specialty")), *specialties),
        ),
        Field(
            "training",
            msg("Training"),
            "number",
            hint=msg("Bonus dice lost. Any shortfall becomes penalty dice."),
        ),
        Field(
            "damage_ability",
            msg("Damage from"),
            "choice",
            "athletics",
            choices=(Choice("", msg("Fixed value")), *ability_choices()),
        ),
        Field(
            "damage",
            msg("Damage"),
            "number",
            0,
            -99,
            hint=msg("Added to the ability's rank, or the whole base damage if it is fixed."),
        ),
        Field(
            "test",
            msg("Fixed test"),
            "text",
            "",
            hint=msg("Such as 3+1B. Left empty, it comes from the sheet."),
        ),
        *_quality_fields(),
        Field("notes", msg("Other qualities"), "text", ""),
    )


def _quality_fields() -> tuple[Field, ...]:
    defaults = {quality: Weapon.model_fields[quality.id].default for quality in qualities()}
    return tuple(
        Field(q.id, q.name, "flag" if default is False else "number", default, hint=q.effect)
        for q, default in defaults.items()
        if q.id not in ("ammunition", "held", "stowed")
    )
