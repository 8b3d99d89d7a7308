"""Someone at the table, with their conditions, initiative and token."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import ConfigDict, Field, NonNegativeInt, StringConstraints

from gmscreen.rules.links import Prose, Ref
from gmscreen.rules.sheets import AnySheet, Harm
from gmscreen.rules.values import Name, Value
from gmscreen.text import Gender

Side: TypeAlias = Literal["party", "enemy"]
# What the players call someone whose name they don't know, or "".
PublicName: TypeAlias = Annotated[str, StringConstraints(max_length=200, pattern=r"^[^\r\n]*$")]

# From 1, affectionate, to 7, malicious.
Disposition: TypeAlias = Annotated[int, Field(ge=1, le=7)]


class Condition(Value):
    """A state that a combatant is in. `id` is a rule's condition or the GM's own text.

    One that lasts some rounds ends in round `ends_round`, when the turn of `anchor` (who was
    acting when it was set) comes round. Nothing counts down, so reordering can't tick it twice.
    `until` ties it to its bearer's own turns instead. `source` is who imposed it. One that
    lasts hours or days `ends_at` a moment of the calendar. One that a spell set has its caster's
    `level`, and any `amount` that was rolled for it. The temporary health that it `lends` goes
    when it ends.
    """

    id: str
    ends_round: int | None = None
    anchor: str | None = None
    until: Literal["turn_start", "turn_end", "next_turn_end"] | None = None
    source: str | None = None
    ends_at: int | None = None
    level: int = 0
    amount: int = 0
    lends: int = 0


class Counter(Value):
    name: str
    value: int = 0


class Initiative(Value):
    """A place in the order. `draw` settles a tie for good. `marks`, like a fumble, are a game's.

    One that `is_shared` belongs to a group: all who have it with the same `draw`. One
    that `is_first` comes before any other, whatever its total.
    """

    total: int
    tiebreak: tuple[int, ...] = ()
    draw: int = 0
    marks: tuple[str, ...] = ()
    is_shared: bool = False
    is_first: bool = False


def footprint(at: tuple[int, int], is_large: bool) -> tuple[tuple[int, int], ...]:
    """The squares under a figure. A large one has four, and is placed by its top left."""
    x, y = at
    return ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)) if is_large else (at,)


class Token(Value):
    """Where a combatant stands on the board, and what the map says of them beyond their sheet.

    `intelligent` and `movement` are the sheet's when None. `opponent` is whom they last attacked,
    and `figure_id` is the figure of the map that they came from.
    """

    model_config = ConfigDict(serialize_by_alias=True, validate_by_name=True)

    at: tuple[int, int]
    facing: Literal["north", "east", "south", "west"] = "north"
    movement: NonNegativeInt | None = None
    # The game says which weapons have it. Its key in files is the text map's word.
    has_long_reach: bool = Field(default=False, alias="polearm")
    intelligent: bool | None = None
    opponent: str = ""
    figure_id: str = ""
    is_large: bool = False

    @property
    def squares(self) -> tuple[tuple[int, int], ...]:
        return footprint(self.at, self.is_large)


class Sighting(Value):
    """What the players know of an enemy whom they have seen.

    `name` is what they read, `kind` is that without their number for it, and `state` is the id of
    the health state in which they last saw it. It `is_masked` if that is a public name.
    """

    name: Name
    kind: Name
    state: str
    is_masked: bool = False


class Regard(Value):
    """How someone regards another. With no `disposition` of their own, `steps` move the usual one.

    It moves a step a day until it `fades_to` a rating. One who `is_charmed` is easier for the other
    to sway in their next intrigue.
    """

    disposition: Disposition | None = None
    fades_to: Disposition | None = None
    is_charmed: bool = False
    steps: int = 0


class Combatant(Value):
    """Someone at the table, with a copy of their sheet.

    `joined` is the round in which they arrived, or 0 if they were there from the start. `memo`
    is for what a game must remember until the fight ends. One who `is_unique` is that NPC of the
    library in person, and not a copy. `part` holds the kind of scene's `parts`, and `regards` are
    towards others at the table, by id. One who `is_neutral` is not of the party, but fights
    nobody until attacked.
    """

    id: str
    name: Name
    sheet: AnySheet
    public_name: PublicName = ""
    side: Side = "enemy"
    gender: Gender = "masculine"
    hidden: bool = False
    notes: Prose = ""
    conditions: tuple[Condition, ...] = ()
    counters: tuple[Counter, ...] = ()
    initiative: Initiative | None = None
    joined: int = 0
    harm_at_start: Harm | None = None
    memo: dict[str, int] = {}
    part: dict[str, str] = {}
    regards: dict[str, Regard] = {}
    character_id: Annotated[str, Ref("character")] | None = None
    is_unique: bool = False
    token: Token | None = None
    sighting: Sighting | None = None
    is_neutral: bool = False

    @property
    def stands_aside(self) -> bool:
        return self.is_neutral and self.side != "party"

    def condition(self, condition_id: str) -> Condition | None:
        for condition in self.conditions:
            if condition.id == condition_id:
                return condition
        return None

    def has(self, condition_id: str) -> bool:
        return bool(self.conditions) and self.condition(condition_id) is not None

    def under(self, condition: Condition) -> Self:
        return self.evolve(conditions=(*self.without(condition.id).conditions, condition))

    def without(self, condition_id: str) -> Self:
        if (ended := self.condition(condition_id)) is None:
            return self
        freed = self.evolve(conditions=tuple(c for c in self.conditions if c.id != condition_id))
        if 0 < self.sheet.harm.temporary <= ended.lends:
            return freed.evolve(sheet=self.sheet.harmed(temporary=0))
        return freed

    def remembering(self, **memo: int) -> Self:
        return self.evolve(memo={**self.memo, **memo})
