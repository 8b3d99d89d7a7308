"""What a game supplies for the work between fights."""

import random
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar, runtime_checkable

from gmscreen.rules.dice import DiceSource, Expression
from gmscreen.rules.events import Modifier, Working
from gmscreen.rules.fields import Choice
from gmscreen.rules.sheets import Purchase, ReferenceTable, Sheet
from gmscreen.text import Bilingual, Gender, Message, Text

S = TypeVar("S", bound=Sheet)
S_co = TypeVar("S_co", bound=Sheet, covariant=True)


class Award(NamedTuple):
    """The experience proposed for each player after a fight, and how it came about."""

    each: int
    explanation: Text


EXPERIENCE = "experience"


class Reward(NamedTuple):
    """Something that a game night earns: `EXPERIENCE`, or the sheet's own number of that id.

    `proposed` is for each player. In one that `heeds_conduct`, a warning or a reward is a point.
    """

    id: str
    label: Text
    proposed: int
    explanation: Text
    most: int = 999_999
    heeds_conduct: bool = False


class AdvancementRules(Protocol[S]):
    def awards_after_fights(self) -> bool:
        """Whether each fight gives experience. If not, only the end of a game night does."""

    def rewards(self, hardest: int) -> tuple[Reward, ...]:
        """What a night earns, given the `award` that its hardest fight was worth, or 0."""

    def purchases(self, sheet: S) -> tuple[Purchase, ...]:
        """Empty in a game where experience is only counted."""

    def buy(self, sheet: S, purchase_id: str) -> S: ...

    def award(self, defeated: Sequence[S], players: int) -> Award: ...


class LevelRules(Protocol[S]):
    """For a game in which experience brings levels. `UNCAPPED` is the id of the house rule that
    allows more than one a night.
    """

    UNCAPPED: str

    def level_of(self, sheet: S) -> int:
        """0 for a sheet that has none."""

    def threshold(self, sheet: S, level: int) -> int | None:
        """The experience that a level needs, or None if it can't be reached."""

    def bonus(self, sheet: S) -> Modifier:
        """The percentage that is added to what they earn."""

    def coming(self, sheet: S) -> list[Text]:
        """What the next level will change."""

    def risen(self, sheet: S, name: str, dice: DiceSource) -> tuple[S, tuple[Working, ...]]: ...

    def changes(self, before: S, after: S) -> list[Text]: ...

    def most_left(self, before: S, after: S) -> int | None:
        """The most experience that is left to them, if levels have been drained."""


class Creature(NamedTuple, Generic[S]):
    """`gender` is that of its name in Spanish."""

    name: Bilingual
    sheet: S
    gender: Gender


class NpcRules(Protocol[S]):
    def trained(self, tier: str, role: str, chance: random.Random) -> S:
        """A sheet with abilities in the tier's band, and no gear."""

    def equipped(self, sheet: S, tier: str, role: str, chance: random.Random) -> S:
        """The sheet with fresh gear that suits its abilities, and nothing else changed."""

    def tier_of(self, sheet: S) -> str:
        """The tier whose band is nearest."""

    def measures(self, sheet: S) -> dict[str, object]:
        """What the tier is judged by, as further keys for `npc new --json`."""

    def bestiary(self) -> tuple[Creature[S], ...]:
        """Ready-made creatures, if the game has any."""


class Person(NamedTuple):
    """Who an NPC is, or is asked to be. What is None or empty is left to chance.

    `age` is in years, and `realm` is where their name is from.
    """

    gender: Gender | None = None
    age: int | None = None
    realm: str = ""
    status: int | None = None
    is_bastard: bool | None = None


@runtime_checkable
class LifelikeNpcRules(Protocol[S]):
    """`NpcRules` of a game in which age and birth shape a sheet."""

    def cast(self, tier: str, role: str, wanted: Person, chance: random.Random) -> Person:
        """Someone likely for the part, with their gender, age and birth settled."""

    def trained(self, tier: str, role: str, chance: random.Random, person: Person) -> S:
        """As near to the tier's band as their age allows."""

    def equipped(
        self, sheet: S, tier: str, role: str, chance: random.Random, person: Person
    ) -> S: ...


def nearest_tier(score: float, bands: Mapping[str, tuple[float, float]]) -> str:
    """Halfway between two bands counts as the earlier."""

    def distance(tier: str) -> float:
        low, high = bands[tier]
        return max(low - score, score - high, 0)

    return min(bands, key=distance)


class ReferenceRules(Protocol):
    def tables(self) -> tuple[ReferenceTable, ...]: ...


class Finding(NamedTuple):
    text: Text
    satisfied: bool


class PartyRules(Protocol[S_co]):
    """For a game whose players make their characters together, step by step."""

    def scores(self) -> tuple[Choice, ...]: ...

    def score_dice(self) -> Expression: ...

    def classes(self) -> tuple[Choice, ...]: ...

    def class_objection(self, class_id: str, scores: Mapping[str, int]) -> Message | None: ...

    def duties(self, class_id: str) -> tuple[Choice, ...]:
        """The parts in the party that this class may take, the usual one first."""

    def review(self, members: Sequence[tuple[str, str]]) -> tuple[Finding, ...]:
        """Checks the make-up of the party, given each member's class and duty."""

    def create(
        self, class_id: str, scores: Mapping[str, int], dice: DiceSource, *, with_gold: bool = False
    ) -> S_co:
        """A first-level character with starting gear or, instead, `with_gold` to buy it."""
