"""A game master's screen. Only the names in `gmscreen.rules.__all__` are public."""

__version__ = "0.1.0"
