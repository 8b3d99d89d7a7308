"""The tree of houses."""
