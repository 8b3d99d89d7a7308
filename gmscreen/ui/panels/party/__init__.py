"""The players: the game night, and making their characters together."""
