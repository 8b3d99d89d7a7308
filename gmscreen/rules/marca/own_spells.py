"""A spell of the GM's own, which is kept like gear: in a catalogue, with a copy on each sheet."""

from functools import cache
from typing import Annotated

import pydantic

from gmscreen.rules.combat import helpless
from gmscreen.rules.fields import Choice, Field
from gmscreen.rules.marca.figures import dice_of
from gmscreen.rules.sheets import Gear, GearKind
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Bilingual, Text, labelled, listing, msg

SLOT = "own_spells"
HIGHEST_LEVEL = 9
# Followed by its English name, it makes an id among those of the game's spells.
PREFIX = "own:"
_LONGEST_LINE = 400
_KINDS = (
    Choice("", "—"),
    Choice("fire", msg("Fire")),
    Choice("cold", msg("Cold")),
    Choice("lightning", msg("Lightning")),
    Choice("acid", msg("Acid")),
    Choice("poison", msg("Poison")),
)
_SAVES = (
    Choice("", "—"),
    Choice("none", msg("A save negates")),
    Choice("half", msg("A save halves")),
)


class OwnSpell(Gear):
    """Lengths are in metres, and a `range` of 0 is a touch. With no figures, it is only a line."""

    level: Annotated[int, pydantic.Field(ge=1, le=HIGHEST_LEVEL)] = 1
    line: Annotated[str, pydantic.Field(max_length=_LONGEST_LINE)] = ""
    range: pydantic.NonNegativeInt = 0
    radius: pydantic.NonNegativeInt = 0
    missile: bool = False
    for_friends: bool = False
    damage: str = ""
    kind: str = ""
    healing: str = ""
    condition: str = ""
    rounds: str = ""
    save: Annotated[str, pydantic.Field(pattern="^(none|half)?$")] = ""

    @pydantic.field_validator("damage", "healing", "rounds")
    @classmethod
    def _is_a_figure(cls, formula: str) -> str:
        if formula:
            dice_of(formula)
        return formula

    @property
    def id(self) -> str:
        return PREFIX + self.name.en


EXAMPLES = (
    OwnSpell.model_construct(
        name=Bilingual("Cinder dart", "Dardo de ceniza"),
        range=20,
        missile=True,
        damage="1d4+L",
        kind="fire",
        save="half",
    ),
)


@cache
def kind() -> GearKind:
    named = (
        Choice(k, name_of(row))
        for k, row in game_table("marca/conditions.toml").items()
        if "en" in row and len(row) > 3
    )
    still = (
        Choice(rule.id, rule.label.masculine) for rule in (*helpless.RULES, *helpless.SPELLBOUND)
    )
    figure = msg("Dice or a number. L is the caster's level, as in 1d4+L or Ld6")
    fields = (
        Field("level", msg("Level"), "number", 1, 1, HIGHEST_LEVEL),
        Field("range", msg("Range (m)"), "number", 0, 0, 999, hint=msg("0 is a touch")),
        Field("radius", msg("Radius (m)"), "number", 0, 0, 99),
        Field("missile", msg("Needs a line of fire"), "flag"),
        Field("for_friends", msg("For friends"), "flag"),
        Field("damage", msg("Damage"), "text", "", hint=figure),
        Field("kind", msg("Kind of damage"), "choice", "", choices=_KINDS),
        Field("healing", msg("Healing"), "text", "", hint=figure),
        Field(
            "condition", msg("Condition"), "choice", "", choices=(Choice("", "—"), *still, *named)
        ),
        Field("rounds", msg("Rounds"), "text", "", hint=figure),
        Field("save", msg("Saving throw"), "choice", "", choices=_SAVES),
        Field("line", msg("Description"), "text", ""),
    )
    return GearKind(SLOT, msg("Your own spells"), OwnSpell, fields)


def summary(spell: OwnSpell) -> Text:
    """All that is filled in, the description last."""
    filled = (f._replace(value=value) for f in kind().fields if (value := getattr(spell, f.id)))
    return listing(*map(_told, filled))


def _told(field: Field) -> Text:
    if field.kind == "flag":
        return field.label
    return (
        field.shown if field.id == "line" or field.choices else labelled(field.label, field.shown)
    )
