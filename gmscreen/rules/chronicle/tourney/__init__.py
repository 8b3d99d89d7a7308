"""A tourney's contests: the joust, with its draw, and the archery."""
