"""The protocol that a game implements. Each part is usually one of the game's modules."""

import random
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from gmscreen.rules.combat.action_odds import Guard, Odds
from gmscreen.rules.combat.actions import Action, Objection, Request
from gmscreen.rules.combat.board_rules import Blow, Outline, Placing, Profile, Reach, Sought, Spread
from gmscreen.rules.combat.combatant import Combatant, Initiative
from gmscreen.rules.combat.fight import Fight, Move, Outcome, Slot
from gmscreen.rules.combat.health_states import HealthState
from gmscreen.rules.combat.periods import Period
from gmscreen.rules.combat.scenes import Scene
from gmscreen.rules.dice import DiceSource, Expression, HouseRules, RandomDice, Roll
from gmscreen.rules.events import Event
from gmscreen.rules.fields import Choice, Field, FieldValue
from gmscreen.rules.preparation import (
    AdvancementRules,
    Award,
    LevelRules,
    NpcRules,
    PartyRules,
    ReferenceRules,
)
from gmscreen.rules.real_dice import DiceOfSide
from gmscreen.rules.sheets import Derived, Gear, GearKind, Section, Sheet
from gmscreen.text import Adjective, Message, Text

if TYPE_CHECKING:
    from gmscreen.rules.sheets.card import CardContents
    from gmscreen.rules.sheets.upkeep import Surroundings

S = TypeVar("S", bound=Sheet)
S_contra = TypeVar("S_contra", bound=Sheet, contravariant=True)


class Context(NamedTuple):
    """All that the rules take from outside. `chance` is for draws that are not dice.

    Unless it `narrates`, nobody reads the events, and the rules may spare themselves the wording.
    """

    system: "AnySystem"
    dice: DiceSource
    rules: HouseRules
    chance: random.Random
    narrates: bool = True
    # The calendar's moment, from which an effect of minutes or days is counted.
    now: int = 0
    # Whoever rolls from their sheet, if they are at the table, where their conditions count.
    roller: Combatant | None = None

    def at(self, fight: Fight) -> "Context":
        """With the game's rules for the kind of scene that is on that table."""
        system = self.system.for_scene(fight.tracker.scene)
        return self if system is self.system else self._replace(system=system)

    def rolled_by(self, side: str, among: Iterable[Combatant] = ()) -> "Context":
        """Says whose the rolls are, which decides whether they are made with real dice.

        A roll in the name of one `among` the others, such as a target's dodge, is their side's.
        """
        if isinstance(self.dice, RandomDice):
            return self
        return self._replace(dice=DiceOfSide(self.dice, side, {c.name: c.side for c in among}))


class Gauge(NamedTuple):
    """`kind` tells those beside health apart, so that each can have an icon."""

    label: Text
    value: int
    maximum: int
    kind: str = ""


class HitRoll(NamedTuple):
    """The dice for someone's maximum health, and the sheet that a roll of them gives."""

    dice: Expression
    sheet_for: Callable[[Roll], Sheet]


class ConditionRule(NamedTuple):
    id: str
    label: Adjective
    effect: Text
    words: tuple[str, ...] = ()
    # Who can tell: any onlooker, its bearer, or the GM alone. Bookkeeping shows to `nobody`.
    shows_to: Literal["all", "bearer", "nobody", "gm"] = "gm"


class SheetRules(Protocol[S]):
    def blank(self) -> S: ...

    def quick_fields(self) -> tuple[Field, ...]:
        """The few numbers that make a combatant on the spot, with their defaults."""

    def quick(self, values: Mapping[str, FieldValue]) -> S:
        """A sheet from checked values. Those not given take their defaults."""

    def derived(self, sheet: S) -> tuple[Derived, ...]: ...

    def at_a_glance(self, sheet: S) -> tuple[Derived, Derived, Derived]:
        """Maximum health, then the two values that matter most in a fight."""

    def highlights(self, sheet: S) -> tuple[Text, ...]:
        """The few abilities that an onlooker would notice, each with its number."""

    def sections(self, sheet: S) -> tuple[Section, ...]: ...

    def edit(self, sheet: S, field_id: str, value: FieldValue) -> S:
        """Applies a checked value of a field or adder from `sections`."""

    def gear_kinds(self) -> tuple[GearKind, ...]: ...

    def inventory(self) -> GearKind:
        """The kind of the sheet's `items`, which are no part of a stat block."""

    def starting_gear(self, slot: str) -> tuple[Gear, ...]: ...

    def gear_summary(self, item: Gear) -> Text: ...


class CheckRules(Protocol[S_contra]):
    def checks(self, sheet: S_contra) -> tuple[Choice, ...]:
        """The abilities that can be rolled. Rows of the sheet may name further checks."""

    def roll_check(
        self, name: str, sheet: S_contra, check: str, difficulty: int | None, context: Context
    ) -> Event:
        """Rolls with wounds and gear counted. Takes any other sheet's ability check too."""

    def difficulties(self) -> tuple[tuple[int, Text], ...]: ...

    def example_roll(self) -> str:
        """Dice notation for the dice panel to show while its box is empty."""

    def common_rolls(self) -> tuple[Choice, ...]:
        """Up to six rolls for the dice panel's buttons. Each id is dice notation."""


class HealthRules(Protocol[S]):
    def states(self) -> tuple[HealthState, ...]: ...

    def state(self, sheet: S) -> HealthState: ...

    def gauges(self, sheet: S) -> tuple[Gauge, ...]:
        """The bars to show: health first, then any other that matters now."""

    def hit_roll(self, sheet: S, rules: HouseRules) -> HitRoll | None:
        """What each copy of this sheet rolls for its health, or None if that is fixed."""

    def hit(self, combatant: Combatant, amount: int, rules: HouseRules) -> S:
        """The sheet after final damage, with armour already counted. See `Sheet.soaking`."""

    def healed(self, sheet: S, amount: int) -> S:
        """The sheet after healing. It is never called for the dead."""

    def with_health(self, sheet: S, value: int) -> S:
        """The sheet with its health as the GM has set it, which can also raise the dead."""

    def after_fight(self, sheet: S) -> S: ...


class TurnRules(Protocol):
    def roll_initiative(self, combatant: Combatant, context: Context) -> tuple[Initiative, Event]:
        """Rolls someone's initiative. The tracker fills in `draw`."""

    def typed_initiative(
        self, combatant: Combatant, total: int, mark: str | None
    ) -> Initiative: ...

    def initiative_marks(self) -> tuple[Field, ...]:
        """Flags that the GM may give with a typed total."""

    def acts_last(self, initiative: Initiative) -> bool: ...

    def rolls_each_round(self, rules: HouseRules) -> bool: ...

    def slots(self, order: Sequence[Combatant], round_number: int) -> list[Slot]:
        """The round's turns. The tracker itself passes over those who are down."""


class ActionRules(Protocol):
    def actions(self) -> tuple[Action, ...]: ...

    def conditions(self) -> tuple[ConditionRule, ...]: ...

    def weapons(self, combatant: Combatant) -> tuple[Choice, ...]:
        """Their weapons, by name alone: at least one, and the default first."""

    def parameters(self, fight: Fight, request: Request) -> tuple[Field, ...]:
        """The options that apply, with proposed values. `resolve` takes only those given.

        A request that is forced asks for them all, whoever the actor and the target.
        """

    def objection(self, fight: Fight, request: Request) -> Objection | None:
        """The rule that a request would break, if any. Its target may still be missing."""

    def follow_ups(self, fight: Fight) -> tuple[tuple[Text, Request], ...]:
        """Choices that the last action left open, each for one click."""

    def resolve(self, fight: Fight, request: Request, context: Context) -> Outcome:
        """Carries out a request, whatever the objections. It has any target that it needs."""


class OddsRules(Protocol):
    def guard(self, target: Combatant, rules: HouseRules) -> Guard:
        """The number that `resolve` would use against them, with no option chosen."""

    def of(self, fight: Fight, request: Request, rules: HouseRules) -> Odds | None:
        """The exact odds of what `resolve` would do, or None for an action with no roll.

        The target is there if the action needs one. Raises `DiceError` if they would be slow.
        """

    def strikes(self, actor: Combatant) -> tuple[str, ...]:
        """The kinds of attack that are worth setting side by side."""


class TacticsRules(Protocol):
    def summary(self) -> Text:
        """How this game's combatants fight in a forecast, in a sentence or two."""

    def knows_morale(self) -> bool: ...

    def morale_check(self, combatant: Combatant) -> Request | None: ...

    def has_left(self, combatant: Combatant) -> bool:
        """Whether they are out of the fight for good, whatever their health."""

    def strike(self, actor: Combatant) -> str:
        """Their usual kind of attack."""

    def matchup(self, actor: Combatant, target: Combatant, blow: Request) -> Hashable:
        """All the numbers that the blow's mean damage depends on, so as to work it out once."""

    def settle(self, fight: Fight, context: Context) -> Fight:
        """Takes the choices that the last action left open."""

    def play_turn(self, fight: Fight, blow: Request, context: Context) -> Fight:
        """Plays what is left of the active turn, making that attack if the rules allow."""


class BoardRules(Protocol):
    def profile(self, combatant: Combatant) -> Profile: ...

    def movement_for(self, dexterity: int) -> int: ...

    def sheet_for(self, outline: Outline) -> Sheet: ...

    def request(self, blow: Blow, actor_id: str, target_id: str, weapon_id: str) -> Request: ...

    def blow_of(self, fight: Fight, request: Request) -> tuple[Blow, Reach] | None:
        """The kind of blow that a request is and its reach, or None if it is no attack."""

    def touch_of(self, fight: Fight, request: Request) -> Request | None:
        """Who must touch whom, for an action that is no attack but needs its target at hand."""

    def giving_up(self, fight: Fight, combatant_id: str, *, is_cornered: bool) -> Request | None:
        """How one who is routed quits the fight, or None if they flee only for a while."""

    def overlooks(self, foe: Combatant, target: Combatant) -> bool:
        """Whether the foe takes no notice of the target, as of one who is hiding."""

    def with_auras(self, fight: Fight) -> Fight:
        """With the conditions that depend on who stands by whom. If none changes, the same."""

    def spread_of(self, fight: Fight, request: Request) -> Spread | None:
        """The range and the area of a spell or the like, or None for any other action."""

    def completed(self, fight: Fight, request: Request, placing: Placing | None) -> Request:
        """A request that spreads, with a target and with all the others whom it would take."""

    def best_power(self, fight: Fight, actor_id: str, placing: Placing | None) -> Request | None:
        """What they would do better to use than their weapons, if anything."""

    def bars_moving(self, name: str, move: Move, *, has_attacked: bool) -> Message | None:
        """The rule that ends someone's movement for this turn, if any."""

    def bars_attacking(self, name: str, move: Move) -> Message | None: ...

    def is_attack(self, spent: str) -> bool:
        """Whether an entry of `Tracker.spent` is the turn's attack, or stands in for it."""

    def search(self, seeker: Combatant, sought: Sought, context: Context) -> tuple[bool, Event]:
        """Rolls the check, and says whether it succeeded."""

    def saves(self) -> tuple[Choice, ...]: ...

    def save(self, victim: Combatant, save_id: str, context: Context) -> tuple[bool, Event]: ...

    def worth(self, combatant: Combatant) -> int:
        """The experience for slaying them."""

    def split(self, total: int, slain: int, players: int) -> Award: ...

    def table(self, sought: Sought) -> str:
        """The file in `resources/` that has the game's own table."""


class RuleSystem(Protocol[S]):
    """A game, as the tracker knows it. `house_rules` are flags, whose ids begin with the game's."""

    id: str
    name: Text
    short_name: Text
    sheet_type: type[S]
    house_rules: tuple[Field, ...]
    sheets: SheetRules[S]
    checks: CheckRules[S]
    health: HealthRules[S]
    turns: TurnRules
    actions: ActionRules
    periods: tuple[Period, ...]
    party: PartyRules[S] | None
    odds: OddsRules
    board: BoardRules | None
    # Lists that a campaign can add to, and that are not gear.
    other_catalogues: tuple[GearKind, ...] = ()
    # The kind of scene that these rules play, and the game's other kinds.
    scene: Scene = Scene()
    other_scenes: tuple[Choice, ...] = ()

    def for_scene(self, scene_id: str) -> "RuleSystem[S]":
        """The same game with its rules for a kind of scene, or else for a fight."""
        return self

    def card(self, sheet: S) -> "CardContents | None":
        """A sheet laid out for a printed card. With None, the card lists its sections."""
        return None

    def kept_up(self, sheet: S, now: "Surroundings") -> S:
        """A sheet with what it keeps of its campaign brought up to date, or else the same one."""
        return sheet

    def outdated(self, now: "Surroundings") -> str:
        """A pattern for the JSON of every sheet that `kept_up` could change now, if any could."""
        return ""

    def printed_lists(self, sheet: S) -> Iterable[tuple[Text, Sequence[tuple[Text, Text]]]]:
        """Titled lists for paper, such as spells, each item with its name and its description."""
        return ()

    def has_powers(self, combatant: Combatant) -> bool:
        """Whether a forecast must let the board's `best_power` choose for them."""
        return False

    def after_damage(self, fight: Fight, before: Combatant, amount: int, context: Context) -> Fight:
        """Opens the choices after damage that no action dealt, to one who was as `before`."""
        return fight

    def at_turn_start(self, fight: Fight, context: Context) -> Outcome:
        """What befalls the active combatant as their turn begins."""
        return Outcome(fight)

    @property
    def levels(self) -> LevelRules[S] | None:
        return None

    @property
    def advancement(self) -> AdvancementRules[S]: ...

    @property
    def npcs(self) -> NpcRules[S]: ...

    @property
    def reference(self) -> ReferenceRules: ...

    @property
    def tactics(self) -> TacticsRules: ...


AnySystem: TypeAlias = RuleSystem[Any]
