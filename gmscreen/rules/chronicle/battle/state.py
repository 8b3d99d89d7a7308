"""What is saved of a battle. The start imports this, so it holds no rules.

A `Battle` is what the GM prepares, and its `BattleState` is all that play changes. They are two
records, so that an order never writes the field again.
"""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, NonNegativeInt, field_serializer, model_validator

from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.links import Prose, Ref
from gmscreen.rules.sheets import AnySheet, Harm
from gmscreen.rules.values import Name, Value

GAME = "chronicle"
METRES_A_SPACE = 10
MOST_SPACES, MOST_SIDES, MOST_TROOPS, MOST_LEADERS, MOST_ENGINES = 100, 6, 400, 100, 4

# A column and a row, from the top left.
Space: TypeAlias = tuple[int, int]
# North, east, south or west.
Facing: TypeAlias = Annotated[int, Field(ge=0, le=3)]
Role: TypeAlias = Literal["commander", "sub_commander", "hero"]
State: TypeAlias = Literal["organised", "disorganised", "routed", "destroyed"]
Step: TypeAlias = Literal[
    "placement", "terms", "initiative", "engines", "first", "orders", "second", "standing", "over"
]
_Rows: TypeAlias = Annotated[tuple[str, ...], Field(max_length=MOST_SPACES)]


class Work(Value):
    """A fortification, of a `kind` in the table of works. With no map it has no spaces."""

    id: str
    kind: str
    spaces: tuple[Space, ...] = ()


class Battlefield(Value):
    """Two layers of rows, with a terrain's symbol for each space. What they lack is open plain."""

    width: Annotated[int, Field(ge=2, le=MOST_SPACES)] = 30
    height: Annotated[int, Field(ge=2, le=MOST_SPACES)] = 30
    lands: _Rows = ()
    features: _Rows = ()
    works: tuple[Work, ...] = ()


class Side(Value):
    """An army. The first of its `houses` leads it, and a host may have none.

    One that `defends` is placed first, and holds the walls, gates and fortifications.
    """

    id: str
    name: Name
    houses: tuple[Annotated[str, Ref("house")], ...] = ()
    defends: bool = False
    is_players: bool = False


class Troop(Value):
    """One unit that marches. Its `id` is the number on its counter.

    It is the one at `place`, from 0, of those of a roster's `line`, and `unit` is a copy of that
    line with a count of 1 and no links. One that `is_forged` has its house's artisan's weapons.
    Ships take on board a unit of the line in `carries` when they are placed.
    """

    id: str
    side: str
    unit: Unit
    house: Annotated[str, Ref("house")] = ""
    line: Annotated[str, Ref("unit")] = ""
    place: NonNegativeInt = 0
    carries: Annotated[str, Ref("unit")] = ""
    engines: Annotated[tuple[str, ...], Field(max_length=MOST_ENGINES)] = ()
    gear: tuple[str, ...] = ()
    is_forged: bool = False


class Leader(Value):
    """A commander, sub-commander or hero. One `in_person` plays with their character's sheet."""

    id: str
    side: str
    name: Name
    role: Role
    sheet: AnySheet
    character: Annotated[str, Ref("character")] = ""
    in_person: bool = False
    is_player: bool = False
    # The unit to which they are attached at first.
    joins: str = ""


class Battle(Value):
    """A battle as it is prepared.

    `land` is the house on whose land it is fought, and it `has_good_walls` if an artisan of that
    house has bettered them.
    """

    id: str
    name: Name
    sides: Annotated[tuple[Side, ...], Field(max_length=MOST_SIDES)] = ()
    troops: Annotated[tuple[Troop, ...], Field(max_length=MOST_TROOPS)] = ()
    leaders: Annotated[tuple[Leader, ...], Field(max_length=MOST_LEADERS)] = ()
    has_map: bool = True
    field: Battlefield = Field(default_factory=Battlefield)
    land: Annotated[str, Ref("house")] = ""
    has_good_walls: bool = False
    light: str = "day"
    weather: str = "clear"
    advanced: bool = False
    facing: bool = False
    formations: bool = False
    notes: Prose = ""
    in_bin: bool = False

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        members: list[Troop | Leader] = [*self.troops, *self.leaders]
        sides = {side.id for side in self.sides}
        if len({*sides, *(each.id for each in members)} - {""}) < len(self.sides) + len(members):
            raise ValueError("each side, unit and leader needs an id of its own")
        if any(each.side not in sides for each in members):
            raise ValueError("a unit or a leader has no side")
        if any(each.sheet.system != GAME for each in self.leaders):
            raise ValueError("a leader is of another game")
        return self


class Counter(Value):
    """A unit in play. One that is `gone` is out of play, and keeps its last `state`."""

    at: Space | None = None
    facing: Facing = 0
    formation: str = "battle"
    state: State = "organised"
    gone: Literal["", "surrendered", "left", "merged"] = ""
    damage: NonNegativeInt = 0
    marks: NonNegativeInt = 0
    is_hidden: bool = False
    # The ships that carry it.
    aboard: str = ""
    # Its last order that was obeyed, with that order's target, space and trigger.
    standing: str = ""
    target: str = ""
    to: Space | None = None
    trigger: str = ""
    # This round: orders given to it, a change of Defence, and how it faced before a failed turn.
    ordered: NonNegativeInt = 0
    has_acted: bool = False
    is_stalled: bool = False
    stance: int = 0
    faced: Facing | None = None
    # What lasts longer: the roll of Defend, the last round of Set for Charge, and so on.
    guard: int | None = None
    braced_until: NonNegativeInt = 0
    suppressed: NonNegativeInt = 0
    suppressed_until: NonNegativeInt = 0
    burning: NonNegativeInt = 0
    burning_until: NonNegativeInt = 0
    dug_in: Annotated[int, Field(ge=0, le=2)] = 0
    # It has climbed a wall that the enemy holds, and fights at the top.
    is_up: bool = False
    # Those whom characters have defeated, short of a squad.
    men_lost: NonNegativeInt = 0
    used_gear: tuple[str, ...] = ()
    # By the place of each of its engines.
    engine_damage: dict[int, NonNegativeInt] = Field(default_factory=dict)
    fired_in: dict[int, NonNegativeInt] = Field(default_factory=dict)
    # With no map, the GM says which units are next to it and what it stands on.
    near: tuple[str, ...] = ()
    land: str = ""
    feature: str = ""
    work: str = ""


class Figure(Value):
    """A leader or hero in play. `role` is set once it is not the one that they began with.

    `rounds` are the combat rounds that they have used of this step. `blow` is the damage that an
    injury or a wound could still absorb, and `before` what they had without it.
    """

    at: Space | None = None
    attached: str = ""
    role: Role | None = None
    has_fallen: bool = False
    orders: NonNegativeInt = 0
    gave_orders: bool = False
    used_free_order: bool = False
    rounds: NonNegativeInt = 0
    # Of one who is not there in person, and so has no sheet of their own to keep these.
    harm: Harm | None = None
    destiny_spent: NonNegativeInt = 0
    before: NonNegativeInt = 0
    blow: NonNegativeInt = 0


class Command(Value):
    """A side's round. `orders` are those of an army with no leader, and `fired` counts engines.

    `failed` is the unit whose order has just failed.
    """

    initiative: int = 0
    orders: NonNegativeInt = 0
    fired: NonNegativeInt = 0
    has_passed: bool = False
    failed: str = ""


class Skirmish(Value):
    """A character's ordinary fight with ten men of a unit, and their ids as combatants."""

    leader: str
    unit: str
    hero: Annotated[str, Ref("combatant")] = ""
    men: tuple[Annotated[str, Ref("combatant")], ...] = ()


class Reckoning(Value):
    """The aftermath that waits for the GM's approval.

    `faces` has each unit's die, and `ruled` a change of training that the GM has put in its place.
    `glory` and `ransoms` are by leader. `domain` is one of the house that is `conquered`, and
    `totals` are the houses' rolls so far, with the faces that were `thrown`.
    """

    faces: dict[str, Annotated[int, Field(ge=1, le=6)]] = {}
    ruled: dict[str, Annotated[int, Field(ge=-9, le=9)]] = {}
    glory: dict[str, Annotated[int, Field(ge=0, le=99)]] = {}
    ransoms: dict[str, Annotated[int, Field(ge=0, le=99)]] = {}
    conquered: Annotated[str, Ref("house")] = ""
    domain: NonNegativeInt = 0
    is_kept: bool = True
    stronghold_stands: bool = True
    totals: dict[str, Annotated[int, Field(ge=0, le=99)]] = {}
    thrown: dict[str, tuple[int, ...]] = {}


class BattleState(Value):
    """How a battle stands. Whatever has no entry here is as it began.

    `sequence` has the sides by initiative, and `turn` is a place in it. `wear` is what a work has
    lost, by its id, or a wall or gate, by "column,row". `winner` is a side's id, or "" for none.
    """

    id: Annotated[str, Ref("battle", "owner")]
    step: Step = "placement"
    round: NonNegativeInt = 0
    sequence: tuple[str, ...] = ()
    turn: NonNegativeInt = 0
    counters: dict[str, Counter] = Field(default_factory=dict)
    figures: dict[str, Figure] = {}
    commands: dict[str, Command] = {}
    wear: dict[str, NonNegativeInt] = {}
    skirmish: Skirmish | None = None
    winner: str = ""
    by_terms: bool = False
    reckoning: Reckoning | None = None
    # The aftermath has gone into the houses.
    is_settled: bool = False

    @field_serializer("counters")
    def _without_defaults(self, counters: dict[str, Counter]) -> dict[str, object]:
        """Every order saves all the counters, and twice more for undo, so they are kept short."""
        return {key: now.model_dump(exclude_defaults=True) for key, now in counters.items()}
