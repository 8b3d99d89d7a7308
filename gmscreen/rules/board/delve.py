"""What play has done to a dungeon. The tokens are on their combatants."""

from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, field_validator

from gmscreen.rules.board.chart import Chart
from gmscreen.rules.board.dungeon import TREASURE, Square
from gmscreen.rules.combat import Combatant
from gmscreen.rules.combat.board_rules import Sought
from gmscreen.rules.combat.damage import damage_dice
from gmscreen.rules.links import Ref
from gmscreen.rules.values import Value
from gmscreen.text import Bilingual, Text

MAX_WEIGHT, MAX_ENTRIES = 10, 100


class Find(Value):
    """A secret door, trap or treasure that the players know of, by its symbol on the map."""

    at: Square
    symbol: str
    what: Text = ""
    is_shared: bool = False


class Search(Value):
    """A search made in the room around `at`, by a character's id or else a combatant's."""

    at: Square
    seeker: Annotated[str, Ref("character")]
    sought: Sought


class Delve(Value):
    """The play in one dungeon, under that dungeon's id. The map is read afresh, so edits show.

    At most one is on the table: `entered`, or a `backdrop` to a fight, where its figures stay out.

    `chart` is the players' map. `opened` and `closed` are the doors that have been worked, and
    `breached` those that a hero has ever opened. `arrived` holds the ids of the map's figures that
    are no longer waiting on it. The `survivors` were alive when the party left: each waits as the
    figure that its token names or, if that names none, on the token's square.
    """

    id: Annotated[str, Ref("dungeon", "owner")]
    state: Literal["entered", "backdrop", "left"] = "entered"
    chart: Chart = Field(default_factory=Chart)
    opened: tuple[Square, ...] = ()
    closed: tuple[Square, ...] = ()
    breached: tuple[Square, ...] = ()
    arrived: tuple[str, ...] = ()
    survivors: tuple[Combatant, ...] = ()
    finds: tuple[Find, ...] = ()
    searches: tuple[Search, ...] = ()

    @property
    def is_on_table(self) -> bool:
        return self.state != "left"

    @property
    def survivors_by_figure(self) -> dict[str, Combatant]:
        return {c.token.figure_id or c.id: c for c in self.survivors if c.token}

    @property
    def unshared(self) -> list[Find]:
        return [f for f in self.finds if f.symbol == TREASURE and f.what and not f.is_shared]

    def left(self) -> Self:
        return self.evolve(state="left")


class Slain(Value):
    """An enemy in the tally, under its combatant's id. It outlasts the fight and the dungeon.

    One who is `spared` is alive, and counts because the GM gave its experience all the same.
    """

    id: str
    name: str
    experience: NonNegativeInt
    awarded: bool = False
    spared: bool = False


class Entry(Value):
    """A row of a treasure or trap table, which takes up `weight` faces of the table's die.

    Dice in a treasure's text are rolled. A trap does its `damage` unless the `save` is made.
    """

    text: Bilingual
    weight: Annotated[int, Field(ge=1, le=MAX_WEIGHT)] = 1
    damage: str = ""
    save: str = ""

    @field_validator("damage")
    @classmethod
    def _is_dice(cls, notation: str) -> str:
        if notation:
            damage_dice(notation)
        return notation


class FindTable(Value):
    """The campaign's own version of a table. Its id is the game's and what is sought."""

    id: str
    entries: Annotated[tuple[Entry, ...], Field(min_length=1, max_length=MAX_ENTRIES)]
