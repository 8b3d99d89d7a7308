"""What is saved of a house's resources, history, holdings and month. The rules are beside it."""

from typing import Annotated, TypeAlias, TypeVar

from pydantic import Field

from gmscreen.rules.calendar.reckoning import Moment
from gmscreen.rules.chronicle.houses.settings import MAX_RESOURCE, Points, Title
from gmscreen.rules.values import Value

MAX_MONTHS, MAX_HOLDINGS = 999, 500
# Points gained or lost, by resource.
Shift: TypeAlias = dict[str, Annotated[int, Field(ge=-MAX_RESOURCE, le=MAX_RESOURCE)]]


class Holding(Value):
    """Something that a house has invested in. With `months` still to go, it is a project.

    `kind` is an id of the catalogue. A domain is a holding whose kind is a terrain, and what stands
    on it has its `id` as `domain`. `option` is an artisan's craft, or the type of a unit that is
    being raised with that `training`. An enlargement `replaces` another holding once it is done.
    """

    id: int
    kind: str
    name: Title = ""
    domain: int = 0
    option: str = ""
    training: str = ""
    months: Annotated[int, Field(ge=0, le=MAX_MONTHS)] = 0
    replaces: int = 0


class Episode(Value):
    """A historical event, what it did to the resources, and how the GM tells it."""

    event: str
    shift: Shift = {}
    story: str = ""


class PlayerDie(Value):
    """A player's die. Its `resource` is empty until they have chosen."""

    face: Annotated[int, Field(ge=1, le=6)]
    resource: str = ""


class History(Value):
    """A house's creation, as far as it has got.

    `scores` are the first rolls with the realm's modifiers. `founding` is a row of that table, from
    1, and `length` the number of events that it calls for. A banner house has `most_influence`.
    """

    scores: Shift = {}
    dice: tuple[PlayerDie, ...] = ()
    founding: Annotated[int, Field(ge=0, le=6)] = 0
    length: Annotated[int, Field(ge=0, le=99)] = 0
    episodes: tuple[Episode, ...] = ()
    most_influence: Points | None = None


class Turn(Value):
    """The last month that a house has played, which holds the moment `at`.

    `omen` is the total of a fortune roll whose resources are still to be picked. `unrolled` counts
    the months in a row with no roll, and `actions` are those taken in this one.
    """

    at: Moment | None = None
    omen: int | None = None
    unrolled: Points = 0
    actions: tuple[str, ...] = ()


class Estate(Value):
    """A house as the rules see it. `realm`, `waters` and `resources` hold ids of their tables.

    `waters` are those around its seat, which belong to no domain and cost nothing.
    """

    realm: str = ""
    resources: dict[str, Points] = {}
    waters: tuple[str, ...] = ()
    history: History = Field(default_factory=History)
    holdings: Annotated[tuple[Holding, ...], Field(max_length=MAX_HOLDINGS)] = ()
    turn: Turn = Field(default_factory=Turn)


E = TypeVar("E", bound=Estate)
