"""A unit and a character as they stand in a battle: what they are, and how they are `now`."""

from typing import NamedTuple

from gmscreen.rules.chronicle import health
from gmscreen.rules.chronicle.abilities import abilities
from gmscreen.rules.chronicle.army import profile
from gmscreen.rules.chronicle.army.army import keeps_command
from gmscreen.rules.chronicle.army.costs import Costs
from gmscreen.rules.chronicle.army.tables import WARSHIPS
from gmscreen.rules.chronicle.battle import tables
from gmscreen.rules.chronicle.battle.ground import Gait
from gmscreen.rules.chronicle.battle.state import Counter, Figure, Leader, Role, Side, Troop
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.combat import Severity
from gmscreen.text import LANGUAGES, Bilingual, render

CLOSE_RANGE, LONG_RANGE = 2, 20
PASSIVE_PER_RANK = 4


class Stats(NamedTuple):
    """What never changes of a unit. `range` is in spaces, and 0 with no missiles."""

    troop: Troop
    profile: profile.Profile
    name: Bilingual
    ranks: dict[str, int]
    range: int
    gait: Gait
    tags: frozenset[str]
    holder: str


def stats_of(troop: Troop, side: Side) -> Stats:
    unit = troop.unit
    worked = profile.profile(unit, Costs())
    sails, rides = WARSHIPS in unit.types, profile.is_mounted(unit)
    reach = worked.missile and (
        CLOSE_RANGE if worked.missile.weapon.range == "close" else LONG_RANGE
    )
    tags = {
        "cavalry": rides,
        "foot": not (rides or sails),
        "landed": not sails,
        "missile": bool(reach),
        "engineers": "engineers" in unit.types,
        "shields": not tables.SHIELDED.isdisjoint(unit.types),
        "keeps_command": keeps_command(unit),
    }
    return Stats(
        troop,
        worked,
        Bilingual(*(f"{render(worked.name, each)} {troop.id}" for each in LANGUAGES)),
        {ability: profile.rank(unit, ability) for ability in abilities()},
        reach or 0,
        Gait(sails, rides, bool(troop.engines), side.defends),
        frozenset(tag for tag, applies in tags.items() if applies),
        "party" if side.is_players else "enemy",
    )


class Piece:
    __slots__ = ("id", "name", "now", "profile", "side", "stats")

    def __init__(self, stats: Stats, now: Counter) -> None:
        self.id, self.side, self.name = stats.troop.id, stats.troop.side, stats.name
        self.stats, self.profile, self.now = stats, stats.profile, now

    def set(self, **changes: object) -> None:
        """For anything but its space, which is `Fray.put`'s."""
        self.now = self.now.evolve(**changes)

    @property
    def health(self) -> int:
        return max(self.profile.health - self.now.damage, 0)

    @property
    def is_in_play(self) -> bool:
        return not self.now.gone and self.now.state != "destroyed"

    @property
    def is_fighting(self) -> bool:
        return not self.now.gone and self.now.state in ("organised", "disorganised")

    @property
    def condition(self) -> str:
        """Its state, where an organised unit is "unhurt" or "damaged"."""
        if self.now.state != "organised":
            return self.now.state
        return "damaged" if self.now.damage else "unhurt"

    @property
    def gear(self) -> list[tables.Gear]:
        """What it still carries."""
        keys, used = self.stats.troop.gear, self.now.used_gear
        return [tables.GEAR[k] for k in keys if k in tables.GEAR and k not in used] if keys else []

    @property
    def engines(self) -> dict[int, tables.Engine]:
        """Those that are not wrecked, by their place."""
        rows = enumerate(map(tables.ENGINES.get, self.stats.troop.engines))
        return {n: e for n, e in rows if e and self.now.engine_damage.get(n, 0) < e.health}

    def passive(self, ability: str) -> int:
        return PASSIVE_PER_RANK * self.stats.ranks[ability]


class Person:
    """The harm of one who is `in_person` is kept on their character, and anyone else's in `now`.

    A leader whose character has been erased is no longer there in person.
    """

    __slots__ = ("id", "in_person", "leader", "name", "now", "sheet", "side")

    def __init__(self, leader: Leader, now: Figure, sheet: ChronicleSheet, in_person: bool) -> None:
        self.id, self.side, self.name = leader.id, leader.side, leader.name
        self.leader, self.now, self.sheet, self.in_person = leader, now, sheet, in_person

    def set(self, **changes: object) -> None:
        self.now = self.now.evolve(**changes)

    @property
    def role(self) -> Role:
        return self.now.role or self.leader.role

    @property
    def is_down(self) -> bool:
        return health.state(self.sheet).severity >= Severity.DOWN

    @property
    def leads(self) -> bool:
        return self.role != "hero" and not self.now.has_fallen
