"""A power is a spell, a breath, a venom or a potion: whom it reaches, and its effects on each."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from gmscreen.rules.values import name_of
from gmscreen.text import Text

TOUCH, SELF, ANYWHERE = "touch", "self", "any"
# As `Effect.lasts`: it ends with the fight.
THE_FIGHT = "fight"
# Among a power's tags, it can be dispelled and is stopped by magic resistance.
SPELL = "spell"


class Effect(NamedTuple):
    """One thing that befalls a target. Its figures are read by `figures`.

    `dice` are the damage, the healing, the temporary hit points, or a condition's amount. A
    `condition` is set until it is lifted, unless it `lasts` a time. `lift` ends those in `lifts`;
    with `heal`, doing so takes the place of the healing. `drain` is damage that the user gains,
    and `levels` is energy drain. `temporary` hit points that name a `condition` end with it.

    After a successful save, it is applied as `on_save` says: `only` means only then. It is for
    targets who have one of the traits in `only`, none in `unless`, and are on the `side` given.
    The `centre` of an area is its first target, and the `edge` is all the others.
    """

    does: Literal[
        "damage", "drain", "heal", "temporary", "condition", "lift", "dispel", "slay", "levels"
    ]
    dice: str = ""
    condition: str = ""
    lasts: str = ""
    lifts: tuple[str, ...] = ()
    on_save: Literal["none", "half", "full", "only"] = "none"
    only: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    side: Literal["any", "friends", "foes"] = "any"
    place: Literal["any", "centre", "edge"] = "any"


class Power(NamedTuple):
    """`tags` say what kind of harm it is, for immunities: "fire", "sleep", "poison", "spell".

    `range` is metres, `TOUCH`, `SELF` or `ANYWHERE`, and a `missile` needs a line of fire. An
    `area` has a `size` in metres. `targets` is the most that it takes, or "" for all who are
    caught, and `hit_dice` are shared out among them, weakest first. None over `most_hit_dice` or
    `most_wisdom` is affected.

    With `to_hit`, it is an attack with that bonus, as is any touch at a foe, and `on_miss` is the
    damage of a miss. `save` is a saving throw's id. A single target adds `lone_save_bonus`, or
    makes it with no roll if it `is_sure_alone`. Only those with `saves_from` hit dice, or who are
    bright, get one, and none with an `unsaving` trait. `aim` says whom it is meant for.
    """

    name: Text
    effects: tuple[Effect, ...] = ()
    tags: tuple[str, ...] = ()
    aim: Literal["foe", "friend", "none"] = "foe"
    range: str = TOUCH
    missile: bool = False
    area: Literal["", "radius", "fan", "cone"] = ""
    size: str = "0"
    targets: str = ""
    hit_dice: str = ""
    most_hit_dice: int = 0
    most_wisdom: int = 0
    to_hit: int | None = None
    on_miss: str = ""
    save: str = ""
    save_bonus: int = 0
    lone_save_bonus: int = 0
    is_sure_alone: bool = False
    saves_from: int = 0
    unsaving: tuple[str, ...] = ()

    @property
    def takes_several(self) -> bool:
        return bool(self.area or self.hit_dice or self.targets not in ("", "1"))


def power_of(row: Mapping[str, Any]) -> Power:
    """From a row of a TOML table, with `en` and `es`. Keys that are no part of a power are left."""
    values = _frozen({key: value for key, value in row.items() if key in Power._fields})
    values["effects"] = tuple(Effect(**_frozen(each)) for each in row.get("effects", ()))
    return Power(name_of(dict(row)), **values)


def _frozen(row: Mapping[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in row.items()}
