"""Spells: the lists, the slots, and casting."""
