"""The state of a fight: its combatants, their order and whose turn it is."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, NamedTuple, TypeAlias

from pydantic import BeforeValidator, NonNegativeInt, PlainSerializer

from gmscreen.rules.combat.combatant import Combatant
from gmscreen.rules.events import Event
from gmscreen.rules.keyed import KEYED
from gmscreen.rules.values import Value
from gmscreen.text import Message

# The kind of scene that every game has.
FIGHT = "fight"


class Turn(NamedTuple):
    """A turn by identity. `extra` is 0 for a combatant's normal turn of the round."""

    combatant: str
    extra: int = 0


class Slot(NamedTuple):
    turn: Turn
    skipped: bool = False


class Move(Value):
    """The active turn's move on the board, which may be made in several goes.

    `provoked` are the enemies who have had their free attack. `charged` is the one at whom it has
    just ended in a charge, and `engaged` the one who let its last step pass, so as to be fought.
    """

    cost: NonNegativeInt = 0
    is_after_attack: bool = False
    provoked: tuple[str, ...] = ()
    charged: str | None = None
    engaged: str | None = None


def _as_pair(data: Any) -> Any:
    return (data.get("attacker"), data.get("target")) if isinstance(data, dict) else data


Engagement: TypeAlias = Annotated[
    tuple[str, str],
    BeforeValidator(_as_pair),
    PlainSerializer(lambda pair: {"attacker": pair[0], "target": pair[1]}),
]


class Tracker(Value):
    """Round 0 is before the start. `over` holds this round's turns that were played or passed.

    Games write `spent` (what the active turn has used up) and `engagements` (attacker and target,
    for this round), and the board writes `move`; the tracker only empties them. The `surprised` are
    last in the order until this round ends. `scene` is the kind being played, and `terms` are what
    that kind keeps from one playing to the next.
    """

    system: str | None = None
    scene: str = FIGHT
    terms: dict[str, int | str] = {}
    order: tuple[str, ...] = ()
    round: NonNegativeInt = 0
    active: Annotated[Turn, KEYED] | None = None
    over: tuple[Annotated[Turn, KEYED], ...] = ()
    spent: tuple[str, ...] = ()
    move: Move | None = None
    engagements: tuple[Engagement, ...] = ()
    surprised: tuple[str, ...] = ()


class Fight(NamedTuple):
    """Unchanged combatants stay the same objects, which is how storage sees what changed."""

    tracker: Tracker
    combatants: Mapping[str, Combatant]

    @property
    def started(self) -> bool:
        return self.tracker.round > 0

    @property
    def active(self) -> Combatant | None:
        turn = self.tracker.active
        return self.combatants[turn.combatant] if turn else None

    def is_consistent(self) -> bool:
        tracker = self.tracker
        return (
            sorted(tracker.order) == sorted(self.combatants)
            and (tracker.active is None or tracker.active.combatant in self.combatants)
            and all(c.id == key for key, c in self.combatants.items())
            and all(c.sheet.system == tracker.system for c in self.combatants.values())
        )

    def in_order(self) -> Iterator[Combatant]:
        return (self.combatants[combatant_id] for combatant_id in self.tracker.order)

    def replacing(self, *combatants: Combatant) -> "Fight":
        everyone = dict(self.combatants)
        for combatant in combatants:
            everyone[combatant.id] = combatant
        return Fight(self.tracker, everyone)

    def tracking(self, **changes: object) -> "Fight":
        return Fight(self.tracker.evolve(**changes), self.combatants)


class Outcome(NamedTuple):
    fight: Fight
    events: tuple[Event, ...] = ()
    warnings: tuple[Message, ...] = ()

    def then(self, later: "Outcome") -> "Outcome":
        return Outcome(later.fight, self.events + later.events, self.warnings + later.warnings)
