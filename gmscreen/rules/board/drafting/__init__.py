"""Preparing a dungeon: edits to its map, and the generator."""
