"""One character sheet, of any game."""
