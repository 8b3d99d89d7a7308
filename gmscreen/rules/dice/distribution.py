"""The chance of each whole-number total."""

from collections.abc import Iterator, Mapping
from itertools import accumulate
from math import fsum
from typing import NamedTuple


class Distribution(NamedTuple):
    """`chances[i]` is the probability of a total of `lowest + i`."""

    lowest: int
    chances: tuple[float, ...]

    @staticmethod
    def certain(total: int) -> "Distribution":
        return Distribution(total, (1.0,))

    @staticmethod
    def of(chances: Mapping[int, float]) -> "Distribution":
        lowest = min(chances)
        totals = range(lowest, max(chances) + 1)
        return Distribution(lowest, tuple(chances.get(total, 0.0) for total in totals))

    @property
    def mean(self) -> float:
        return fsum(total * chance for total, chance in self.items()) / fsum(self.chances)

    def items(self) -> Iterator[tuple[int, float]]:
        return enumerate(self.chances, self.lowest)

    def at_least(self, total: int) -> float:
        if total <= self.lowest:
            return 1.0
        return min(fsum(self.chances[total - self.lowest :]), 1.0)

    def negated(self) -> "Distribution":
        return Distribution(-(self.lowest + len(self.chances) - 1), self.chances[::-1])

    def plus(self, other: "Distribution") -> "Distribution":
        short, long = sorted((self.chances, other.chances), key=len)
        sums = [0.0] * (len(short) + len(long) - 1)
        for start, weight in enumerate(short):
            end = start + len(long)
            sums[start:end] = [a + weight * b for a, b in zip(sums[start:end], long, strict=True)]
        return Distribution(self.lowest + other.lowest, tuple(sums))

    def plus_die(self, sides: int) -> "Distribution":
        """Adds a fair die with a sliding window, which costs the same for any number of sides."""
        padding = [0.0] * (sides - 1)
        running = list(accumulate([0.0, *padding, *self.chances, *padding]))
        sums = ((high - low) / sides for low, high in zip(running, running[sides:], strict=False))
        return Distribution(self.lowest + 1, tuple(sums))
