"""What is saved of a tourney's play. The start imports this, so it holds no rules."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, NonNegativeInt

from gmscreen.rules.dice import Roll
from gmscreen.rules.fields import Choice
from gmscreen.rules.values import Value
from gmscreen.text import Text, msg, pmsg

GAME = "chronicle"
MOST_ENTRANTS = 128
MOST_DRAGONS = 999_999
# In the memo of a combatant who is in a melee, where nobody kills by choice.
IN_A_MELEE = "melee"

Contest: TypeAlias = Literal["joust", "melee", "archery"]
Dragons: TypeAlias = Annotated[int, Field(ge=0, le=MOST_DRAGONS)]
Stance: TypeAlias = Literal["plain", "aggressive", "defensive", "high", "braced"]
Ending: TypeAlias = Literal["unhorsed", "defeated", "judged", "forfeit"]
CONTEST_NAMES: dict[Contest, Text] = {
    "joust": msg("Joust"),
    "melee": pmsg("tourney", "Melee"),
    "archery": msg("Archery"),
}
CONTESTS = tuple(Choice(*each) for each in CONTEST_NAMES.items())
ENDINGS: dict[Ending, Text] = {
    "unhorsed": msg("by a fall"),
    "defeated": msg("the rival can't go on"),
    "judged": msg("by the judges' word"),
    "forfeit": msg("unopposed"),
}


class Tactic(Value):
    """How a knight rides a pass. `amount` is the stance's n, and `modifier` the GM's, to hit."""

    stance: Stance = "plain"
    amount: Literal[1, 2] = 1
    cheats: bool = False
    breathes: bool = True
    modifier: Annotated[int, Field(ge=-99, le=99)] = 0


class Rider(Value):
    """One side of a joust, and what the last pass did to them.

    `damage_at_start` is what they came with, and leave with. `before` is the damage that they had
    as the lances met, and `blow` the part of the pass's that no injury or wound has absorbed.
    """

    tactic: Tactic = Field(default_factory=Tactic)
    damage_at_start: NonNegativeInt = 0
    before: NonNegativeInt = 0
    blow: NonNegativeInt = 0
    lance: Roll | None = None
    degrees: Annotated[int, Field(ge=0, le=4)] = 0
    saddle: Roll | None = None
    fell: bool = False
    was_caught: bool = False


class Joust(Value):
    """The joust in the lists. `match` is its place in the bracket.

    `lot` is the side that the judges have drawn, if it has gone on too long.
    """

    match: int
    passes: NonNegativeInt = 0
    lot: Annotated[int, Field(ge=0, le=1)] = 0
    riders: tuple[Rider, Rider] = Field(default_factory=lambda: (Rider(), Rider()))


class Result(Value):
    """A joust that is over. `owed` is the part of the ransom that the loser has yet to pay."""

    match: int
    winner: str
    ending: Ending
    passes: NonNegativeInt = 0
    ransom: Dragons = 0
    owed: Dragons = 0
