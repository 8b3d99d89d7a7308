"""The chance of each whole-number total."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import accumulate, chain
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

    @staticmethod
    def mixed(cases: Iterable[tuple["Distribution", float]]) -> "Distribution":
        """Each of the cases, with the chance that it is the one."""
        cases = list(cases)
        lowest = min(case.lowest for case, _ in cases)
        sums = [0.0] * (max(case.lowest + len(case.chances) for case, _ in cases) - lowest)
        for case, weight in cases:
            part = slice(case.lowest - lowest, case.lowest - lowest + len(case.chances))
            sums[part] = [a + weight * b for a, b in zip(sums[part], case.chances, strict=True)]
        return Distribution(lowest, tuple(sums))

    @property
    def mean(self) -> float:
        return fsum(total * chance for total, chance in self.items()) / fsum(self.chances)

    def items(self) -> Iterator[tuple[int, float]]:
        return enumerate(self.chances, self.lowest)

    def at_least(self, total: int) -> float:
        if total <= self.lowest:
            return 1.0
        return min(fsum(self.chances[total - self.lowest :]), 1.0)

    def mapped(self, change: Callable[[int], int]) -> "Distribution":
        chances: dict[int, float] = {}
        for total, chance in self.items():
            changed = change(total)
            chances[changed] = chances.get(changed, 0.0) + chance
        return Distribution.of(chances)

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

    def plus_exploding_die(self, sides: int, tail: float) -> "Distribution":
        """A total is reached by a face below the top, or by the top and then the same die again.

        It ends once the totals still to come add up to less than `tail`.
        """
        padding = [0.0] * (sides - 2)
        padded = [*padding, *self.chances, *padding]
        # Each half is summed from its own end, so that rounding spares the smallest chances.
        rising = list(accumulate(padded, initial=0.0))
        falling = list(accumulate(reversed(padded), initial=0.0))[::-1]
        middle = bisect_left(rising, 0.5)
        sums = [0.0] * sides
        lower = zip(rising[:middle], rising[sides - 1 :], strict=False)
        upper = zip(falling[middle:], falling[middle + sides - 1 :], strict=False)
        sums += [abs(one - other) / sides for one, other in chain(lower, upper)]
        for place in range(sides, len(sums)):
            sums[place] += sums[place - sides] / sides
        while sum(sums[-sides:]) >= tail:
            sums += [chance / sides for chance in sums[-sides:]]
        while sums[-1] < tail / len(sums):
            sums.pop()
        return Distribution(self.lowest + 1, tuple(sums[sides:]))
