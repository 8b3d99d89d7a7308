"""The rules engine. The names in `__all__` are public; every module below is internal."""

from gmscreen.rules.dice.api import odds, roll
from gmscreen.rules.dice.expression import DiceError

__all__ = ["DiceError", "odds", "roll"]
