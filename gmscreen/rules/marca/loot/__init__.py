"""Coins, wares, treasure, and what is drunk, read or thrown."""
