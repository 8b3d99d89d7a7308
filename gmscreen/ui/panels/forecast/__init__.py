"""How a fight is likely to go."""
