"""How many of one NPC make a fight easy, even or deadly."""

from collections.abc import Callable
from typing import NamedTuple

from gmscreen.rules.forecast.playing import Setup, Steps
from gmscreen.rules.forecast.tally import Forecast

EASY, EVEN, DEADLY = 0.85, 0.5, 0.25
MAX_COUNT = 50
_FIGHTS_PER_TRIAL = 400
_WORK_PER_TRIAL = 25_000


class Suggestion(NamedTuple):
    number: int
    party_wins: float


class Balance(NamedTuple):
    """A kind of fight that no number makes is None."""

    easy: Suggestion | None
    even: Suggestion | None
    deadly: Suggestion | None


class Balancing:
    """`setup_with` gives the fight with so many of the NPC, from `fewest` up.

    More enemies never help the party, so a few trials find where its chance crosses each mark.
    """

    def __init__(self, setup_with: Callable[[int], Setup], fewest: int, seed: int) -> None:
        self._setup_with, self._fewest, self._seed = setup_with, fewest, seed
        self.tried: dict[int, float] = {}
        self.trying = fewest
        self.result: Balance | None = None

    def run(self) -> Steps[None]:
        not_easy = yield from self._first(lambda wins: wins < EASY)
        losing = yield from self._first(lambda wins: wins <= EVEN)
        deadly = yield from self._first(lambda wins: wins <= DEADLY)
        near = [n for n in (losing - 1, losing) if DEADLY < self.tried.get(n, 0) < EASY]
        even = min(near, key=lambda n: abs(self.tried[n] - EVEN), default=-1)
        self.result = Balance(*map(self._suggestion, (not_easy - 1, even, deadly)))

    def _suggestion(self, number: int) -> Suggestion | None:
        return Suggestion(number, self.tried[number]) if number in self.tried else None

    def _first(self, is_past: Callable[[float], bool]) -> Steps[int]:
        """The least number that is past a mark, or one more than `MAX_COUNT`."""
        high = min((n for n, wins in self.tried.items() if is_past(wins)), default=MAX_COUNT + 1)
        low = max((n for n in self.tried if n < high), default=self._fewest - 1)
        while high - low > 1:
            # Large fights are slow, so the numbers double up from below before they are halved.
            number = min(max(2 * low, low + 1), (low + high) // 2)
            self.trying = number
            setup = self._setup_with(number)
            forecast = Forecast(setup, self._seed, _FIGHTS_PER_TRIAL, _WORK_PER_TRIAL)
            yield from forecast.run()
            self.tried[number] = forecast.party_wins
            low, high = (low, number) if is_past(forecast.party_wins) else (number, high)
        return high
