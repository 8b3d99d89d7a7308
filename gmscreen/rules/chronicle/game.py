"""The parts of the game, put together as a `RuleSystem`."""

from functools import cached_property

from gmscreen.rules.chronicle import checks, form, health, initiative, recovery
from gmscreen.rules.chronicle.boon_options import WithBoons
from gmscreen.rules.chronicle.effects import CharacterQuality
from gmscreen.rules.chronicle.fight import actions, odds
from gmscreen.rules.chronicle.settings import HOUSE_RULES, NAME, SHORT_NAME
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.combat import RuleSystem
from gmscreen.rules.combat.system import TacticsRules
from gmscreen.rules.preparation import AdvancementRules, NpcRules, ReferenceRules
from gmscreen.rules.sheets import GearKind
from gmscreen.text import msg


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

    other_catalogues = (GearKind("qualities", msg("Benefits and drawbacks"), CharacterQuality, ()),)

    def __init__(self) -> None:
        self.actions = WithBoons(actions, self)

    # A start needs none of these.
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


SYSTEM = Chronicle()
