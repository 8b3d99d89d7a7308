"""The field as the rules read it: what is on each space, who may enter it, and straight lines."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from gmscreen.rules.chronicle.battle import tables
from gmscreen.rules.chronicle.battle.state import Battle, Battlefield, Space, Work
from gmscreen.rules.chronicle.battle.tables import Terrain

# One step to the north, east, south and west.
STEPS: tuple[Space, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))
NOTHING, BREACH = ".", "ruin"
_LANDS = {each.symbol: key for key, each in tables.LANDS.items()}
_FEATURES = {each.symbol: key for key, each in tables.FEATURES.items()}


class Gait(NamedTuple):
    """All that decides where a unit can go. One that `holds` the walls may stand on them."""

    sails: bool = False
    rides: bool = False
    hauls: bool = False
    holds: bool = False


class Ground:
    """A field under its light and weather, with the walls and gates that are `breached`."""

    def __init__(self, battle: Battle, breached: frozenset[Space] = frozenset()) -> None:
        field = battle.field
        self.weather = tables.WEATHERS.get(battle.weather, tables.WEATHERS["clear"])
        self.light = tables.LIGHTS.get(self.weather.light or battle.light, tables.LIGHTS["day"])
        self.breached = breached
        self.spaces: dict[Space, Terrain] = {}
        for y in range(field.height if battle.has_map else 0):
            lands, features = (_row(rows, y, field.width) for rows in (field.lands, field.features))
            row = list(zip(lands, features, strict=True))
            kinds = {p: self.of(_LANDS.get(p[0], ""), _FEATURES.get(p[1], "")) for p in set(row)}
            self.spaces.update({(x, y): kinds[pair] for x, pair in enumerate(row)})
        for space in breached & self.spaces.keys():
            self.spaces[space] = self.of(terrain_at(field, space)[0], BREACH)
        self.works: dict[Space, Work] = {
            space: work
            for work in field.works
            if work.kind in tables.WORKS
            for space in work.spaces
        }
        self._open: dict[Gait, dict[Space, int]] = {}

    def of(self, land: str, feature: str) -> Terrain:
        found = tables.terrain(land, feature)
        return tables.terrain(land, found.floods) if found.floods and self.weather.floods else found

    def open_to(self, gait: Gait) -> dict[Space, int]:
        """The spaces that can be entered, each with the grades by which it slows."""
        if gait not in self._open:
            everywhere = self.light.slow + (0 if gait.sails else self.weather.slow)
            self._open[gait] = {
                space: max(everywhere + (0 if gait.sails else terrain.slow), 0)
                for space, terrain in self.spaces.items()
                if _admits(terrain, gait, space in self.works)
            }
        return self._open[gait]


def _admits(terrain: Terrain, gait: Gait, is_fortified: bool) -> bool:
    if gait.sails:
        return terrain.is_water
    if terrain.barrier:
        return gait.holds and not (gait.rides and terrain.barrier == "wall")
    return not (
        terrain.blocks
        or (gait.rides and terrain.bars_cavalry)
        or (gait.hauls and terrain.bars_engines and not is_fortified)
    )


def _row(rows: tuple[str, ...], y: int, width: int) -> str:
    return (rows[y] if y < len(rows) else "")[:width].ljust(width, NOTHING)


def terrain_at(field: Battlefield, space: Space) -> tuple[str, str]:
    """The ids of the land and of the feature, or "", that are painted on a space."""
    x, y = space
    land, feature = (_row(rows, y, field.width)[x] for rows in (field.lands, field.features))
    return _LANDS.get(land, "plains"), _FEATURES.get(feature, "")


def painted(field: Battlefield, spaces: Iterable[Space], terrain: str) -> Battlefield:
    """The field with a land or a feature on some spaces. With "" they lose their features."""
    layer = "lands" if terrain in tables.LANDS else "features"
    symbol = (tables.LANDS | tables.FEATURES)[terrain].symbol if terrain else NOTHING
    rows = [list(_row(getattr(field, layer), y, field.width)) for y in range(field.height)]
    for x, y in spaces:
        if 0 <= x < field.width and 0 <= y < field.height:
            rows[y][x] = symbol
    return field.evolve(**{layer: tuple("".join(row).rstrip(NOTHING) for row in rows)})


def distance(one: Space, other: Space) -> int:
    """In spaces, which touch by their sides."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def around(space: Space) -> tuple[Space, ...]:
    x, y = space
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def facing_to(start: Space, end: Space) -> int:
    across, down = end[0] - start[0], end[1] - start[1]
    if abs(across) > abs(down):
        return 1 if across > 0 else 3
    return 2 if down > 0 else 0


@cache
def steps_of_line(across: int, down: int) -> tuple[Space, ...]:
    """The steps of a straight line from (0, 0), side to side. Mirrored lines are alike."""
    wide, tall, x, y = abs(across), abs(down), 0, 0
    steps = []
    while x < wide or y < tall:
        if (2 * x + 1) * tall < (2 * y + 1) * wide:
            x += 1
        else:
            y += 1
        steps.append((x if across > 0 else -x, y if down > 0 else -y))
    return tuple(steps)


def line(start: Space, end: Space) -> list[Space]:
    """The spaces after `start`, up to `end`."""
    x, y = start
    return [(x + dx, y + dy) for dx, dy in steps_of_line(end[0] - x, end[1] - y)]


def key_of(space: Space) -> str:
    return f"{space[0]},{space[1]}"


def space_of(key: str) -> Space | None:
    x, _, y = key.partition(",")
    return (int(x), int(y)) if x.isdecimal() and y.isdecimal() and len(key) < 9 else None
