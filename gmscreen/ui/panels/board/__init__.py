"""The dungeon that is on the table."""
