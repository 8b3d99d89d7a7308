"""Battles: preparing one, and playing it."""
