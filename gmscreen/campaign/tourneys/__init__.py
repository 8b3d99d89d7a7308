"""Tourneys: who is entered, and the play of each contest."""
