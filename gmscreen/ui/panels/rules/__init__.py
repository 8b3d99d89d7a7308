"""The GM screen proper: each game's tables and house rules."""
