"""The tables of orders, formations, terrain, weather, engines and gear, and the battle's words."""

from collections.abc import Callable, Mapping
from functools import cache
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, TypeVar

from gmscreen.rules.chronicle.battle.state import Role, State, Step
from gmscreen.rules.values import game_table
from gmscreen.text import Bilingual, Text, msg, pmsg

_FILE = "army/battle.toml"
_NONE: Mapping[str, int] = MappingProxyType({})
R = TypeVar("R")

STEPS: dict[Step, Text] = {
    "placement": msg("Placement"),
    "terms": pmsg("battle", "Terms"),
    "initiative": msg("Initiative"),
    "engines": msg("Siege engines"),
    "first": msg("First character actions"),
    "orders": pmsg("battle", "Orders"),
    "second": msg("Second character actions"),
    "standing": msg("Standing orders"),
    "over": pmsg("battle", "Aftermath"),
}
STATES: dict[State, Text] = {
    "organised": pmsg("unit", "Organised"),
    "disorganised": pmsg("unit", "Disorganised"),
    "routed": pmsg("unit", "Routed"),
    "destroyed": pmsg("unit", "Destroyed"),
}
# All that `Piece.condition` can be, from the best to the worst.
CONDITIONS: dict[str, Text] = {
    "unhurt": pmsg("unit", "Unhurt"),
    "damaged": pmsg("unit", "Damaged"),
    **{state: name for state, name in STATES.items() if state != "organised"},
}
GONE: dict[str, Text] = {
    "surrendered": pmsg("unit", "Surrendered"),
    "left": pmsg("unit", "Left the field"),
    "merged": pmsg("unit", "Merged"),
}
ROLES: dict[Role, Text] = {
    "commander": msg("Commander"),
    "sub_commander": msg("Sub-commander"),
    "hero": pmsg("battle", "Hero"),
}
FACINGS = tuple(
    Bilingual(*each)
    for each in (("north", "norte"), ("east", "este"), ("south", "sur"), ("west", "oeste"))
)


class OrderRule(NamedTuple):
    """An order. It `does` one of the effects in `deeds.py`, and `then` is its standing order.

    It is offered with its `setting` on, to a unit that has all the tags that it `needs`. `dice`
    and `damage` change its attack, and `defence` the unit's own for the round. A critical failure
    of the order leaves the unit in the state `critical`.
    """

    id: str
    name: Bilingual
    hint: Bilingual
    does: str
    aim: Literal["", "foe", "friend", "space", "work", "facing", "formation"] = ""
    then: Literal["nothing", "attack", "carry_on", "fall_back", "wait"] = "nothing"
    setting: Literal["", "advanced", "facing", "formations"] = ""
    modifier: int = 0
    needs: tuple[str, ...] = ()
    weapon: Literal["", "melee", "missile", "engine", "poured"] = ""
    ability: str = ""
    dice: int = 0
    damage: int = 0
    defence: int = 0
    critical: State | None = None


class Formation(NamedTuple):
    """`melee` and `shots` add to Defence, and `shelters` to that of the friend behind.

    `fighting`, `charging` and `against_mobs` are test dice. `slow` is in grades of 10 m.
    """

    id: str
    name: Bilingual
    modifier: int = 0
    discipline: int = 0
    melee: int = 0
    shots: int = 0
    shelters: int = 0
    fighting: int = 0
    charging: int = 0
    against_mobs: int = 0
    slow: int = 0
    moves: bool = True
    attacks: bool = True
    has_flanks: bool = True
    stops_charges: bool = False
    on_foot: bool = False


class Terrain(NamedTuple):
    """A land, a feature, or both together. `height` is the bonus dice against lower ground."""

    id: str
    name: Bilingual
    symbol: str
    slow: int = 0
    cover: int = 0
    height: int = 0
    blocks: bool = False
    barrier: Literal["", "wall", "gate"] = ""
    is_water: bool = False
    is_road: bool = False
    bars_cavalry: bool = False
    bars_engines: bool = False
    floods: str = ""


class Fortification(NamedTuple):
    id: str
    name: Bilingual
    defence: int
    units: int


class Sky(NamedTuple):
    """A light or a weather, with the `dice` and the `result` that it adds, by ability."""

    id: str
    name: Bilingual
    dice: Mapping[str, int] = _NONE
    result: Mapping[str, int] = _NONE
    slow: int = 0
    floods: bool = False
    light: str = ""


class Engine(NamedTuple):
    """One that `pierces` ignores armour, and does nothing to walls. `at_units` are test dice."""

    id: str
    name: Bilingual
    wealth: int
    armour: int
    health: int
    damage: int
    metres: int
    at_units: int = 0
    pierces: bool = False


class Gear(NamedTuple):
    """`melee` and `shots` add to Defence; `climbing` and `battering` are test dice.

    One that `crawls` moves 10 m, and one that `climbs` needs no test. `poured` is its damage,
    which is for each degree, and comes again each round, if it `burns`.
    """

    id: str
    name: Bilingual
    wealth: float = 0
    lands: int = 0
    melee: int = 0
    shots: int = 0
    slow: int = 0
    climbing: int = 0
    battering: int = 0
    poured: int = 0
    attacks: bool = True
    crawls: bool = False
    climbs: bool = False
    burns: bool = False


def _rows(table: str, kind: Callable[..., R]) -> dict[str, R]:
    def made(key: str, en: str, es: str, **rest: Any) -> R:
        rest = {k: tuple(v) if isinstance(v, list) else v for k, v in rest.items()}
        if "hint" in rest:
            rest["hint"] = Bilingual(*rest["hint"])
        return kind(key, Bilingual(en, es), **rest)

    return {key: made(key, **row) for key, row in game_table(_FILE)[table].items()}


ORDERS = _rows("orders", OrderRule)
FORMATIONS = _rows("formations", Formation)
LANDS, FEATURES = _rows("lands", Terrain), _rows("features", Terrain)
WORKS = _rows("works", Fortification)
LIGHTS, WEATHERS = _rows("lights", Sky), _rows("weathers", Sky)
ENGINES, GEAR = _rows("engines", Engine), _rows("gear", Gear)
SHIELDED: frozenset[str] = frozenset(game_table(_FILE)["shielded"])
# What a unit is in while formations are off.
NO_FORMATION = Formation("", Bilingual("", ""))


@cache
def terrain(land: str, feature: str = "") -> Terrain:
    """A land with a feature on it. It is named after the feature, if it has one."""
    under, over = LANDS.get(land, LANDS["plains"]), FEATURES.get(feature)
    if over is None:
        return under
    return over._replace(
        slow=under.slow + over.slow,
        height=under.height,
        bars_cavalry=over.bars_cavalry or (under.bars_cavalry and not over.is_road),
        bars_engines=under.bars_engines,
    )
