"""Intrigue: a kind of scene in which words wear down Composure."""
