"""The dungeon board: maps as they are prepared, and the rules of playing on them."""
