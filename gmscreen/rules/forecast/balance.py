"""How many of one NPC make a fight easy, even or deadly."""

from collections.abc import Callable
from typing import NamedTuple

from gmscreen.rules.forecast.playing import Setup, Steps
from gmscreen.rules.forecast.tally import Forecast

EASY, EVEN, DEADLY = 0.85, 0.5, 0.25
MAX_COUNT = 50
_FIGHTS_PER_TRIAL = 400
_WORK_PER_TRIAL = 15_000
_FIGHTS_PER_GLANCE = 20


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
        self._trials: dict[int, Forecast] = {}
        self.trying = fewest
        self.result: Balance | None = None

    @property
    def tried(self) -> dict[int, float]:
        return {number: trial.party_wins for number, trial in self._trials.items()}

    def run(self) -> Steps[None]:
        """A glance tells most numbers from a mark. Those that it suggests are played in full."""
        while True:
            not_easy = yield from self._first(EASY, lambda wins: wins < EASY)
            losing = yield from self._first(EVEN, lambda wins: wins <= EVEN)
            deadly = yield from self._first(DEADLY, lambda wins: wins <= DEADLY)
            tried = self.tried
            near = [n for n in (losing - 1, losing) if DEADLY < tried.get(n, 0) < EASY]
            even = min(near, key=lambda n: abs(tried[n] - EVEN), default=-1)
            numbers = (not_easy - 1, even, deadly)
            rough = [n for n in (*numbers, *near) if n in tried and self._trials[n].progress < 1]
            if not rough:
                found = (Suggestion(n, tried[n]) if n in tried else None for n in numbers)
                self.result = Balance(*found)
                return
            for number in rough:
                self.trying = number
                yield from self._trials[number].run()

    def _first(self, mark: float, is_past: Callable[[float], bool]) -> Steps[int]:
        """The least number that is past a mark, or one more than `MAX_COUNT`."""
        high = min((n for n, wins in self.tried.items() if is_past(wins)), default=MAX_COUNT + 1)
        low = max((n for n in self._trials if n < high), default=self._fewest - 1)
        while high - low > 1:
            # Large fights are slow, so the numbers double up from below before they are halved.
            number = min(max(2 * low, low + 1), (low + high) // 2)
            wins = yield from self._glance(number, mark)
            low, high = (low, number) if is_past(wins) else (number, high)
        return high

    def _glance(self, number: int, mark: float) -> Steps[float]:
        """Plays until it is clear on which side of the mark the party's chance lies."""
        self.trying, setup = number, self._setup_with(number)
        trial = self._trials[number] = Forecast(
            setup, self._seed, _FIGHTS_PER_TRIAL, _WORK_PER_TRIAL
        )
        while trial.progress < 1:
            yield from trial.play_one()
            low, high = trial.interval
            if trial.fights >= _FIGHTS_PER_GLANCE and not low <= mark <= high:
                break
        return trial.party_wins
