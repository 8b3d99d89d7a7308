"""The parts of the app that only some campaigns use.

A game lists those that it brings in its `OFFERS`. A command, panel, verb, printout or kind of
record names one, or the id of a game, in its `needs`.
"""

from gmscreen.rules.fields import Choice
from gmscreen.text import msg

HOUSES = "houses"
DUNGEONS = "dungeons"
# Searching, stocking and enemies' turns in a dungeon. Without them, it is a plain map.
BOARD_RULES = "board_rules"
# A kind of scene played with words.
INTRIGUES = "intrigues"
# Characters who have Glory and coin to give their house.
INVESTING = "investing"
# Destiny points, benefits and drawbacks.
DESTINY = "destiny"
# Characters whose age shapes their sheet.
AGES = "ages"
# Spell books, slots and casting.
SPELLS = "spells"
# A shop, treasure to share out, and levels.
LOOT = "loot"

# What a new campaign is likely to want once a game brings it a feature.
SUGGESTS = {INVESTING: HOUSES}

# Those that a GM can ask for, whatever the game.
OPTIONAL = (
    Choice(HOUSES, msg("Houses, heraldry and armies")),
    Choice(DUNGEONS, msg("Dungeons and maps")),
)
