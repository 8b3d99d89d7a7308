"""The parts of the game, put together as a `RuleSystem`."""

from functools import cache, cached_property
from typing import TYPE_CHECKING

from gmscreen.rules.chronicle import checks, form, health, initiative, recovery, upkeep
from gmscreen.rules.chronicle.boon_options import WithBoons
from gmscreen.rules.chronicle.effects import CharacterQuality
from gmscreen.rules.chronicle.fight import actions, harming, odds
from gmscreen.rules.chronicle.fight.scene import Combat
from gmscreen.rules.chronicle.settings import HOUSE_RULES, NAME, SHORT_NAME
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.combat import Combatant, Context, Fight, Outcome, RuleSystem
from gmscreen.rules.combat.system import TacticsRules
from gmscreen.rules.fields import Choice
from gmscreen.rules.preparation import AdvancementRules, NpcRules, ReferenceRules
from gmscreen.rules.sheets import GearKind
from gmscreen.rules.sheets.upkeep import Surroundings
from gmscreen.text import msg

if TYPE_CHECKING:
    from gmscreen.rules.sheets.card import CardContents


class Chronicle(RuleSystem[ChronicleSheet]):
    id = "chronicle"
    name = NAME
    short_name = SHORT_NAME
    sheet_type = ChronicleSheet
    house_rules = HOUSE_RULES
    sheets = form
    checks = checks
    health = health
    turns = initiative
    periods = recovery.PERIODS
    party = None
    odds = odds
    board = None
    scene = Combat()
    other_scenes = (Choice("intrigue", msg("Intrigue")),)

    def for_scene(self, scene_id: str) -> RuleSystem[ChronicleSheet]:
        return _intrigue() if scene_id == self.other_scenes[0].id else SYSTEM

    other_catalogues = (GearKind("qualities", msg("Benefits and drawbacks"), CharacterQuality, ()),)

    def __init__(self) -> None:
        self.actions = WithBoons(actions, self)

    def kept_up(self, sheet: ChronicleSheet, now: Surroundings) -> ChronicleSheet:
        return upkeep.kept_up(sheet, now)

    def outdated(self, now: Surroundings) -> str:
        return upkeep.outdated(now)

    def after_damage(self, fight: Fight, before: Combatant, amount: int, context: Context) -> Fight:
        return harming.after_typed(fight, before, amount)

    def at_turn_start(self, fight: Fight, context: Context) -> Outcome:
        return harming.at_turn_start(fight, self)

    # A start needs none of these.
    def card(self, sheet: ChronicleSheet) -> "CardContents":
        from gmscreen.rules.chronicle import printed_card

        return printed_card.contents(sheet)

    @cached_property
    def advancement(self) -> AdvancementRules[ChronicleSheet]:
        from gmscreen.rules.chronicle import advancement

        return advancement

    @cached_property
    def npcs(self) -> NpcRules[ChronicleSheet]:
        from gmscreen.rules.chronicle import npcs

        return npcs

    @cached_property
    def reference(self) -> ReferenceRules:
        from gmscreen.rules.chronicle import reference

        return reference

    @cached_property
    def tactics(self) -> TacticsRules:
        from gmscreen.rules.chronicle.fight import tactics

        return tactics


class _InIntrigue(Chronicle):
    """The same game as an intrigue plays it, which a start does without."""

    def __init__(self) -> None:
        from gmscreen.rules.chronicle.intrigue import actions, composure, initiative, odds, scene

        system: RuleSystem[ChronicleSheet] = self
        system.scene, system.health, system.turns = scene.Intrigue(), composure, initiative
        system.actions, system.odds = WithBoons(actions, self), odds

    def after_damage(self, fight: Fight, before: Combatant, amount: int, context: Context) -> Fight:
        return fight

    def at_turn_start(self, fight: Fight, context: Context) -> Outcome:
        return Outcome(fight)

    @cached_property
    def tactics(self) -> TacticsRules:
        from gmscreen.rules.chronicle.intrigue import tactics

        return tactics


_intrigue = cache(_InIntrigue)
SYSTEM = Chronicle()
