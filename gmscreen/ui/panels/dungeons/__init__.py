"""The dungeon editor."""
