"""Rápido y Fácil, in its Game of Thrones variant."""

from gmscreen.rules.combat import RuleSystem
from gmscreen.rules.preparation import AdvancementRules, NpcRules, ReferenceRules
from gmscreen.rules.ryf import (
    actions,
    advancement,
    checks,
    form,
    health,
    initiative,
    npcs,
    odds,
    reference,
    tactics,
)
from gmscreen.rules.ryf.settings import HOUSE_RULES
from gmscreen.rules.ryf.sheet import RyfSheet


class Ryf(RuleSystem[RyfSheet]):
    id = "ryf"
    name = "Rápido y Fácil"
    short_name = "RyF"
    sheet_type = RyfSheet
    house_rules = HOUSE_RULES
    sheets = form
    checks = checks
    health = health
    turns = initiative
    actions = actions
    advancement: AdvancementRules[RyfSheet] = advancement
    npcs: NpcRules[RyfSheet] = npcs
    reference: ReferenceRules = reference
    party = None
    odds = odds
    tactics = tactics
    board = None
