"""How a combatant fights in a forecast."""
