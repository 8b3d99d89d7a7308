"""The NPC generator. It names and colours NPCs for any game, which supplies their sheets."""

from gmscreen.rules.npcs.generator import MAX_BATCH, Npc, Part, generate, reroll, years_old
from gmscreen.rules.npcs.lists import Role, roles, roles_in
from gmscreen.rules.preparation import Person

__all__ = [
    "MAX_BATCH",
    "Npc",
    "Part",
    "Person",
    "Role",
    "generate",
    "reroll",
    "roles",
    "roles_in",
    "years_old",
]
