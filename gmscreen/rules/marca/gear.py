"""Weapons, natural attacks, armour and shields."""

import re
from functools import cache
from typing import Annotated, Any

import pydantic

from gmscreen.rules.combat.damage import damage_dice
from gmscreen.rules.dice import Expression
from gmscreen.rules.fields import Choice, Field
from gmscreen.rules.marca.figures import dice_of
from gmscreen.rules.marca.progression import save_label, save_names
from gmscreen.rules.sheets import Gear, GearKind
from gmscreen.rules.sheets.items import Figure
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Bilingual, Text, listing, msg, signed

UNARMOURED = 9
BEST_ARMOUR_CLASS = -20
DESCENDING_PLUS_ASCENDING = 19
MAX_ATTACKS = 20
LONGEST_EFFECT = 200
NO_DAMAGE = msg("no damage")

HARMS = (
    Choice("fire", Bilingual("Fire", "Fuego")),
    Choice("cold", Bilingual("Cold", "Frío")),
    Choice("lightning", Bilingual("Lightning", "Rayo")),
    Choice("acid", Bilingual("Acid", "Ácido")),
    Choice("poison", Bilingual("Poison", "Veneno")),
    Choice("blunt", Bilingual("Blunt", "Contundente")),
    Choice("edged", Bilingual("Edged", "Cortante")),
)

_SIGNS = {
    "magic": re.compile(r"\+ ?[1-9]\b|\b(magic(al)?|m[aá]gic[oa]|enchanted|encantad[oa])\b", re.I),
    "silver": re.compile(r"\b(silver(ed)?|de plata|platead[oa])\b", re.I),
}
_FLAT = re.compile(r"[1-9][0-9]{0,2}")


def ascending(armour_class: int) -> int:
    """It also turns an ascending armour class into a descending one."""
    return DESCENDING_PLUS_ASCENDING - armour_class


def both_ways(armour_class: int) -> str:
    """As stat blocks print it: "7 [12]"."""
    return f"{armour_class} [{ascending(armour_class)}]"


def damage_of(notation: str) -> Expression:
    """Dice, a flat number, which has no terms, or nothing at all, which is a flat 0."""
    if not notation or _FLAT.fullmatch(notation):
        return Expression((), int(notation or 0))
    return damage_dice(notation)


def special_rows() -> dict[str, Any]:
    return game_table("marca/specials.toml")


def special_line(special: str, figure: str) -> Bilingual:
    line = special_rows()[special]["line"]
    return Bilingual(line["en"].replace("$", figure), line["es"].replace("$", figure))


class Goods(Gear):
    """A `price` in gold pieces and a `weight` in kilograms. If empty, they are the price list's."""

    price: Figure = ""
    weight: Figure = ""


class Weapon(Goods):
    """It strikes `attacks` times a turn. `save` is the saving throw that a hit forces, or "".

    `damage` is dice, a flat number or "". `effect` is what else a hit does, in the GM's words.
    A carried weapon is used alone, but `natural` attacks, such as claws and a bite, go together.

    `special` is a row of specials.toml. It may have a `figure` of its own, and a `save` other than
    the usual, with a `save_bonus`. `harm` is the kind of damage, which a target may resist.

    It is `magic` or `silver` also if its name says so, and its name gives the usual `ammunition`.
    """

    damage: str = "1d6"
    attacks: Annotated[int, pydantic.Field(ge=1, le=MAX_ATTACKS)] = 1
    to_hit: int = 0
    ranged: bool = False
    polearm: bool = False
    natural: bool = False
    save: str = ""
    effect: Annotated[str, pydantic.Field(max_length=LONGEST_EFFECT)] = ""
    special: str = ""
    figure: str = ""
    save_bonus: int = 0
    harm: str = ""
    magic: bool = False
    silver: bool = False
    ammunition: str = ""

    @property
    def virtues(self) -> tuple[str, ...]:
        """The tags that get through a monster's immunity to ordinary weapons."""
        named = (tag for tag, sign in _SIGNS.items() if sign.search(self.name.en))
        ticked = (tag for tag in _SIGNS if getattr(self, tag))
        return tuple(dict.fromkeys((*ticked, *(() if self.natural else named))))

    @property
    def is_breath(self) -> bool:
        return self.special == "breath"

    @property
    def special_figure(self) -> str:
        return self.figure or str(special_rows()[self.special].get("figure", ""))

    @pydantic.field_validator("special")
    @classmethod
    def _is_a_special(cls, special: str) -> str:
        if special and special not in special_rows():
            raise ValueError(f"unknown special {special!r}")
        return special

    @pydantic.field_validator("figure")
    @classmethod
    def _is_a_figure(cls, notation: str) -> str:
        damage_of(notation)
        dice_of(notation or "0")
        return notation

    @pydantic.field_validator("damage")
    @classmethod
    def _is_damage(cls, notation: str) -> str:
        damage_of(notation)
        return notation

    @pydantic.field_validator("save")
    @classmethod
    def _is_a_save(cls, save_id: str) -> str:
        if save_id and save_id not in save_names():
            raise ValueError(f"unknown save {save_id!r}")
        return save_id


class Armour(Goods):
    armour_class: int = UNARMOURED


class Shield(Goods):
    bonus: int = 1


UNARMED = Weapon(name=Bilingual("Unarmed", "Sin armas"), damage="1d2")

DAMAGE = Field("damage", msg("Damage"), "dice", "1d6", words=("damage", "daño"))
ATTACKS = Field(
    "attacks", msg("Attacks"), "number", 1, 1, MAX_ATTACKS, words=("attacks", "ataques")
)
ARMOUR_CLASS = Field(
    "armour_class",
    msg("Armour class"),
    "number",
    UNARMOURED,
    BEST_ARMOUR_CLASS,
    DESCENDING_PLUS_ASCENDING,
    hint=msg("Descending: {n} with no armour, and lower is better", n=UNARMOURED),
    words=("ac", "ca", "armour", "armor", "armadura"),
)
_TRAITS = (
    Field("ranged", msg("Ranged"), "flag"),
    Field("polearm", msg("Polearm"), "flag"),
    Field("natural", msg("Natural"), "flag", hint=msg("Natural attacks are all made in one turn")),
)
_VIRTUES = (
    Field("magic", msg("Magic weapon"), "flag", hint=msg("Its bonus goes in To hit and Damage")),
    Field("silver", msg("Silver weapon"), "flag"),
)
_AS_LISTED = msg("If empty, it is that of its name on the price list")
GOODS = (
    Field("price", msg("Price (gp)"), "text", "", hint=_AS_LISTED),
    Field("weight", msg("Weight (kg)"), "text", "", hint=_AS_LISTED),
)
_SHOTS = (Choice("", msg("As usual")), Choice("arrow", msg("Arrows")), Choice("bolt", msg("Bolts")))
_AMMUNITION = Field("ammunition", msg("Ammunition"), "choice", "", choices=_SHOTS)
_GEAR_TYPES: dict[str, type[Gear]] = {"weapons": Weapon, "armour": Armour, "shield": Shield}


@cache
def kinds() -> tuple[GearKind, ...]:
    to_hit = Field("to_hit", msg("To hit"), "number", 0, -20, 20)
    saves = (Choice("", "—"), *(Choice(*save) for save in save_names().items()))
    hint = msg("The saving throw that a hit forces")
    save = Field("save", msg("Saving throw"), "choice", "", choices=saves, hint=hint)
    bonus = Field("bonus", msg("Bonus"), "number", 1, 0, 20)
    damage = DAMAGE._replace(kind="text", hint=msg("Dice, a flat number, or nothing"))
    effect = Field("effect", msg("On a hit"), "text", "", hint=msg("What else a hit does"))
    of_a_weapon = (damage, ATTACKS, to_hit, *_TRAITS, save, effect, *_special_fields())
    of_a_weapon += (*_VIRTUES, _AMMUNITION, *GOODS)
    return (
        GearKind("weapons", msg("Weapons"), Weapon, of_a_weapon),
        GearKind("armour", msg("Armour"), Armour, (ARMOUR_CLASS, *GOODS), only_one=True),
        GearKind("shield", msg("Shield"), Shield, (bonus, *GOODS), only_one=True),
    )


def _special_fields() -> tuple[Field, ...]:
    none = Choice("", "—")
    specials = (none, *(Choice(key, name_of(row)) for key, row in special_rows().items()))
    hint = msg("Its dice, rounds, levels or uses a day. If empty, the usual ones")
    return (
        Field("special", msg("Special attack"), "choice", "", choices=specials),
        Field("figure", msg("Its figure"), "text", "", hint=hint),
        Field("save_bonus", msg("Bonus to the save"), "number", 0, -20, 20),
        Field("harm", msg("Kind of damage"), "choice", "", choices=(none, *HARMS)),
    )


def harm_of(weapon: Weapon) -> str:
    """Its kind of damage, which for a weapon of the catalogue goes by its name."""
    return weapon.harm or _harms_by_name().get(weapon.name.en.partition(" +")[0], "")


@cache
def _harms_by_name() -> dict[str, str]:
    table = game_table("marca/gear.toml")
    return {table["weapons"][key]["en"]: harm for harm in ("blunt", "edged") for key in table[harm]}


def from_row(slot: str, row: dict[str, Any]) -> Gear:
    traits = {key: value for key, value in row.items() if key not in ("en", "es")}
    return _GEAR_TYPES[slot](name=name_of(row), **traits)


@cache
def catalogue(slot: str) -> dict[str, Gear]:
    return {key: from_row(slot, row) for key, row in game_table("marca/gear.toml")[slot].items()}


def is_two_handed(weapon_id: str) -> bool:
    return weapon_id in game_table("marca/gear.toml")["two_handed"]


def summary(gear: Gear) -> Text:
    if isinstance(gear, Armour):
        return msg("AC {value}", value=both_ways(gear.armour_class))
    if isinstance(gear, Shield):
        change = f"{signed(-gear.bonus)} [{signed(gear.bonus)}]"
        return msg("AC {value}", value=change)
    assert isinstance(gear, Weapon)
    damage: Text = gear.damage or (msg("its hit points") if gear.is_breath else NO_DAMAGE)
    several = msg("{count} × {weapon}", count=gear.attacks, weapon=damage)
    parts: list[Text] = [several if gear.attacks > 1 else damage]
    parts += [each.label for each in HARMS if each.id == gear.harm]
    parts += [gear.effect] if gear.effect else []
    if gear.special:
        name, figure = name_of(special_rows()[gear.special]), gear.special_figure
        parts.append(msg("{what} ({why})", what=name, why=figure) if figure else name)
    if gear.save_bonus:
        parts.append(msg("{bonus} to the save", bonus=signed(gear.save_bonus)))
    if gear.to_hit:
        parts.append(msg("{bonus} to hit", bonus=signed(gear.to_hit)))
    parts += [trait.label for trait in _TRAITS if getattr(gear, trait.id)]
    parts += [virtue.label for virtue in _VIRTUES if virtue.id in gear.virtues]
    if gear.save:
        parts.append(save_label(gear.save))
    return listing(*parts)
