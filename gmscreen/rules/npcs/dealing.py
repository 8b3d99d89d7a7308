"""Drawing at random without repeats."""

import random
from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")


def dealt(cards: Sequence[T], chance: random.Random) -> Iterator[T]:
    """Deals for ever, and shuffles again only once every card has been seen."""
    while True:
        yield from chance.sample(cards, len(cards))
