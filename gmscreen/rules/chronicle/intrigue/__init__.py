"""Intrigue: a kind of scene in which words wear down Composure."""

# How a note of `Tracker.spent` begins if it holds an argument that has just landed.
ARGUMENT = "argument:"
