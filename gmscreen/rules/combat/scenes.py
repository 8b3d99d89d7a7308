"""A kind of scene: what the tracker and its panels say and show while it is being played."""

from collections.abc import Mapping
from typing import Protocol

from gmscreen.rules.calendar.units import ROUNDS_A_MINUTE
from gmscreen.rules.combat.action_odds import Guard
from gmscreen.rules.combat.combatant import Combatant
from gmscreen.rules.combat.fight import FIGHT, Fight, Outcome
from gmscreen.rules.dice import HouseRules
from gmscreen.rules.fields import Field, FieldValue
from gmscreen.rules.sheets import Derived, Sheet
from gmscreen.text import Message, Text, msg, nmsg


class _Sheets(Protocol):
    def at_a_glance(self, sheet: Sheet) -> tuple[Derived, ...]: ...


class _Odds(Protocol):
    def guard(self, target: Combatant, rules: HouseRules) -> Guard: ...


class Scene:
    """A fight. Another kind overrides what differs, and comes with rules of its own for the gauge,
    initiative, actions, odds and tactics: see `RuleSystem.for_scene`."""

    id = FIGHT
    name = msg("Fight")
    start = msg("Start the fight")
    end = msg("End the fight")
    reset = msg("Reset the fight")
    was_reset = msg("The fight is reset")
    before = msg("Before the fight")
    target = msg("Target")
    not_started = msg("The fight has not started.")
    already_started = msg("The fight has already started.")
    gauge = msg("Health")
    harm = msg("Deal damage")
    mend = msg("Heal")
    tactics = msg(
        "Both sides pick a foe at random and attack with their best weapon until it falls."
    )
    rounds_a_minute = ROUNDS_A_MINUTE
    # Whether people get hurt in it, so that it has temporary hit points and an aftermath.
    is_bodily = True
    # What `Combatant.part` can say, with the defaults.
    parts: tuple[Field, ...] = ()
    # The option whose choices are set side by side with their odds, in any action that has it.
    compared = ""

    def round_title(self, number: int) -> Message:
        return msg("Round {number}", number=number)

    def ended_after(self, rounds: int) -> Message:
        return nmsg("The fight ends after {n} round", "The fight ends after {n} rounds", rounds)

    def taking(self, name: str, amount: int) -> Message:
        return msg("{name} takes {amount} damage", name=name, amount=amount)

    def glance(self, sheets: _Sheets, sheet: Sheet) -> tuple[Derived, ...]:
        """The gauge's maximum, the defence, and any other value of the sheet for the list."""
        return sheets.at_a_glance(sheet)

    def guard(self, odds: _Odds, fight: Fight, target: Combatant, rules: HouseRules) -> Guard:
        """The number to reach against someone at this moment of the scene."""
        return odds.guard(target, rules)

    def terms(self, fight: Fight) -> tuple[Field, ...]:
        """What `Tracker.terms` can say, with the present values."""
        return ()

    def columns(self, combatant: Combatant) -> tuple[Field, ...]:
        """The list's further columns. Each `label` is a heading, and its `hint` the full name."""
        return ()

    def with_value(self, combatant: Combatant, field_id: str, value: FieldValue) -> Combatant:
        """Applies a checked value of one of `columns` or `parts`."""
        return combatant.evolve(part={**combatant.part, field_id: str(value)})

    def tags(self, fight: Fight, combatant: Combatant) -> tuple[Text, ...]:
        """The scene's own effects on someone, shown beside their conditions."""
        return ()

    def known_of(self, fight: Fight, combatant: Combatant) -> tuple[Text, ...]:
        """What the party has found out about someone, which the players' window may show."""
        return ()

    def figures(self, fight: Fight, combatant: Combatant) -> Mapping[str, object]:
        """What `show` adds for a combatant."""
        return {}

    def most_rounds(self, fight: Fight) -> int | None:
        return None

    def opening(self, fight: Fight) -> Fight:
        return fight

    def side_of(self, combatant: Combatant) -> str:
        return combatant.side

    def closing(self, fight: Fight) -> Outcome:
        """What follows from its end, before the gauges refill."""
        return Outcome(fight)
