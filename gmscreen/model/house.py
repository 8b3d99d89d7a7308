"""A noble house, and the order of lieges and their banner houses."""

from collections.abc import Collection
from typing import Annotated, Literal, TypeAlias

from gmscreen.rules.calendar.reckoning import Moment, Reckoning
from gmscreen.rules.chronicle.houses.estate import Estate, Shift, Turn
from gmscreen.rules.chronicle.houses.settings import Points
from gmscreen.rules.links import Prose, Ref
from gmscreen.rules.mentions import plain
from gmscreen.rules.values import Name, Value
from gmscreen.text import Bilingual

# Whether its months fall due: "own" is the players' house, and "followed" any other whose do.
Part: TypeAlias = Literal["", "followed", "own"]


class House(Estate):
    """A noble house. What the rules use is in `Estate`, and its chronicle in `Annal`s."""

    id: str
    name: Name
    motto: str = ""
    part: Part = ""
    shield: Annotated[str, Ref("shield")] = ""
    liege: Annotated[str, Ref("house")] = ""
    members: tuple[Annotated[str, Ref("character")], ...] = ()
    notes: Prose = ""
    public_notes: Prose = ""
    in_bin: bool = False

    @property
    def searched_text(self) -> str:
        return plain("\n".join((self.name, self.motto, self.public_notes, self.notes)))


class Entry(Value):
    """A line of a house's chronicle, with the resources' `totals` after it, in their order."""

    at: Moment
    text: str | Bilingual
    shift: Shift = {}
    totals: tuple[Points, ...] = ()
    working: tuple[Bilingual, ...] = ()
    story: str = ""
    # Those whom it names, so that a handout can leave it out if one of them is a secret.
    about: tuple[Annotated[str, Ref("relative")], ...] = ()
    is_secret: bool = False

    def names(self, name: str) -> bool:
        return name in (self.text if isinstance(self.text, str) else self.text.en)


class Annal(Value):
    """What one operation added to a house's chronicle, as its part `number`.

    Earlier parts are left alone, so a month costs the undo history no more after fifty years.
    """

    id: str
    house: Annotated[str, Ref("house", "owner")]
    number: int = 0
    entries: tuple[Entry, ...] = ()


def months_between(calendar: Reckoning, earlier: int, later: int) -> int:
    """How many months begin after one moment, up to another."""
    first, last = calendar.date_of(earlier), calendar.date_of(later)
    return (last.year - first.year) * len(calendar.months) + last.month - first.month


def months_due(calendar: Reckoning, house: House, now: int) -> int:
    """The months that have begun and that a followed house has not played."""
    if not house.part or house.turn.at is None:
        return 0
    return max(months_between(calendar, house.turn.at, now), 0)


def followed(house: House, now: int) -> House:
    """The house as one whose months fall due. If they did not, they begin with the next."""
    # A month that is still to come was played under another campaign's calendar.
    if house.part and house.turn.at is not None and house.turn.at <= now:
        return house
    return house.evolve(part=house.part or "followed", turn=Turn(at=now))


def lineage(houses: Collection[House]) -> list[tuple[House, int]]:
    """Every house after its liege, with its depth. A ring of imported lieges loses nobody."""
    sworn: dict[str, list[House]] = {house.id: [] for house in houses}
    for house in houses:
        sworn.get(house.liege, []).append(house)
    placed: dict[str, tuple[House, int]] = {}
    for root in sorted(houses, key=lambda house: (house.liege in sworn, house.part != "own")):
        waiting = [(root, 0)]
        while waiting:
            house, depth = waiting.pop()
            if house.id not in placed:
                placed[house.id] = house, depth
                waiting += [(banner, depth + 1) for banner in reversed(sworn[house.id])]
    return list(placed.values())
