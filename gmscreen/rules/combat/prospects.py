"""What a game says about a fight before any die is rolled."""

from typing import Protocol


class OddsRules(Protocol):
    pass


class TacticsRules(Protocol):
    pass
