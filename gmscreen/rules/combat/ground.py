"""What a game tells the board about its figures."""

from typing import Protocol


class BoardRules(Protocol):
    pass
