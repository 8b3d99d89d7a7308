"""Batches of NPCs, to look over before they are kept."""
