"""Horses and mules, which a sheet holds as it does gear."""

from functools import cache

from gmscreen.rules.chronicle.abilities import ability_name
from gmscreen.rules.fields import Field
from gmscreen.rules.sheets import Gear, GearKind
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Text, listing, msg

AWARENESS = 3
KICK_DICE = 2
HEALTH_PER_ENDURANCE = 3
SIZE_DEFENCE = {"small": 2, "medium": 0, "large": -2}
RANKS = ("agility", "athletics", "endurance")

_WAR_TRAINED, _RIDDEN = msg("War-trained"), msg("In the saddle")


class Mount(Gear):
    """A mount, whose `price` is in silver stags. Its damage is a mark of its owner's harm."""

    agility: int = 3
    athletics: int = 3
    endurance: int = 3
    movement: int = 8
    price: int = 0
    war_trained: bool = False
    ridden: bool = False

    @property
    def health(self) -> int:
        return max(HEALTH_PER_ENDURANCE * self.endurance, 1)

    @property
    def defence(self) -> int:
        return self.agility + self.athletics + AWARENESS + SIZE_DEFENCE["large"]


@cache
def mount_table() -> dict[str, Mount]:
    return {
        key: Mount(name=name_of(row), **{k: v for k, v in row.items() if k not in ("en", "es")})
        for key, row in game_table("chronicle/mounts.toml").items()
    }


@cache
def kind() -> GearKind:
    fields = (
        Field("ridden", _RIDDEN, "flag", False),
        Field("war_trained", _WAR_TRAINED, "flag", False),
        *(Field(rank, ability_name(rank), "number") for rank in RANKS),
        Field("movement", msg("Movement"), "number"),
        Field("price", msg("Price in stags"), "number", maximum=999_999),
    )
    return GearKind("mounts", msg("Mount"), Mount, fields, only_one=True)


def summary(mount: Mount) -> Text:
    figures = msg(
        "Health {health}, Defence {defence}, Movement {movement}",
        health=mount.health,
        defence=mount.defence,
        movement=mount.movement,
    )
    flags = ((_WAR_TRAINED, mount.war_trained), (_RIDDEN, mount.ridden))
    return listing(figures, *(label for label, is_set in flags if is_set))
