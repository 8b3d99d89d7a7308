"""The NPC generator. It names and colours NPCs for any game, which supplies their sheets."""

from gmscreen.rules.npcs.generator import MAX_BATCH, Npc, Part, generate, reroll
from gmscreen.rules.npcs.lists import Role, roles

__all__ = ["MAX_BATCH", "Npc", "Part", "Role", "generate", "reroll", "roles"]
