"""The parts of the game, put together as a `RuleSystem`."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from gmscreen.rules.combat import Combatant, Context, Fight, Outcome, RuleSystem
from gmscreen.rules.combat.system import TacticsRules
from gmscreen.rules.marca import (
    actions,
    board,
    charms,
    checks,
    form,
    health,
    initiative,
    menu,
    odds,
    party,
    regeneration,
    resting,
)
from gmscreen.rules.marca.abilities import acts_with_an_ability
from gmscreen.rules.marca.effects import states, wards
from gmscreen.rules.marca.settings import HOUSE_RULES, NAME, ON_SHEETS, SHORT_NAME
from gmscreen.rules.marca.sheet import MarcaSheet, sheet_of
from gmscreen.rules.preparation import (
    AdvancementRules,
    LevelRules,
    NpcRules,
    PartyRules,
    ReferenceRules,
)
from gmscreen.text import Text

if TYPE_CHECKING:
    from gmscreen.rules.sheets.upkeep import Surroundings


class Marca(RuleSystem[MarcaSheet]):
    id = "marca"
    name = NAME
    short_name = SHORT_NAME
    sheet_type = MarcaSheet
    house_rules = HOUSE_RULES
    sheets = form
    checks = checks
    health = health
    turns = initiative
    actions = actions
    periods = (*resting.PERIODS, *charms.PERIODS)
    party: PartyRules[MarcaSheet] = party
    odds = odds
    board = board

    def printed_lists(
        self, sheet: MarcaSheet
    ) -> Iterable[tuple[Text, Sequence[tuple[Text, Text]]]]:
        from gmscreen.rules.marca.spells import sections  # kept off the start

        return sections.printed(sheet) if sheet.prepared or sheet.book else ()

    def kept_up(self, sheet: MarcaSheet, now: "Surroundings") -> MarcaSheet:
        rules = tuple(rule for rule in ON_SHEETS if rule in now.rules)
        return sheet if rules == sheet.house_rules else sheet.evolve(house_rules=rules)

    def outdated(self, now: "Surroundings") -> str:
        return f'"system": ?"{self.id}"' if (now.rules ^ now.old_rules) & set(ON_SHEETS) else ""

    def has_powers(self, combatant: Combatant) -> bool:
        sheet = sheet_of(combatant)
        lingers = any(w.special for w in sheet.weapons) or states.having(combatant, "regenerates")
        return menu.may_have_spells(combatant) or bool(lingers) or acts_with_an_ability(sheet)

    def after_damage(self, fight: Fight, before: Combatant, amount: int, context: Context) -> Fight:
        return wards.after_damage(fight, before.id, amount, context)

    def at_turn_start(self, fight: Fight, context: Context) -> Outcome:
        outcome = regeneration.at_turn_start(fight, context)
        if not (fight.active and fight.active.conditions):
            return outcome
        from gmscreen.rules.marca.effects import lingering  # kept off the start

        return outcome.then(lingering.at_turn_start(outcome.fight, fight.active.id, context))

    # A start needs none of these.
    @cached_property
    def advancement(self) -> AdvancementRules[MarcaSheet]:
        from gmscreen.rules.marca import advancement

        return advancement

    @cached_property
    def levels(self) -> LevelRules[MarcaSheet]:
        from gmscreen.rules.marca import levels

        return levels

    @cached_property
    def npcs(self) -> NpcRules[MarcaSheet]:
        from gmscreen.rules.marca import npcs

        return npcs

    @cached_property
    def reference(self) -> ReferenceRules:
        from gmscreen.rules.marca import reference

        return reference

    @cached_property
    def tactics(self) -> TacticsRules:
        from gmscreen.rules.marca import tactics

        return tactics


SYSTEM = Marca()
