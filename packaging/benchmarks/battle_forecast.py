"""A battle's forecast: its first estimate, its longest pause, and how it grows with the armies."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from time import process_time

from harness import Row, slowest

from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.chronicle.battle.forecast import Forecast, on_open_field
from gmscreen.rules.combat import Context
from gmscreen.rules.dice import RandomDice
from gmscreen.rules.registry import SYSTEMS

FEW, MANY, FIRST_ESTIMATE = 10, 100, 20
_TEN = (
    Unit(id="", count=5, ranks={"fighting": 3, "athletics": 3, "endurance": 3}),
    Unit(id="", count=3, types=("archers",), ranks={"marksmanship": 4, "agility": 3}),
    Unit(id="", count=2, types=("cavalry",), ranks={"fighting": 4, "agility": 3}),
)


def _pauses(units: int, battles: int) -> list[float]:
    """The milliseconds of each step of a forecast between like armies, the first with its setup."""
    army = [unit.evolve(count=unit.count * units // FEW) for unit in _TEN]
    context = Context(SYSTEMS["chronicle"], RandomDice(Random(1)), frozenset(), Random(1))
    last, times = process_time(), []
    for _ in Forecast(on_open_field(context, ("A", army), ("B", army)), 1, battles).run():
        times.append((process_time() - last) * 1000)
        last = process_time()
    return times


def measure(folder: Path) -> Iterator[Row]:
    first = _pauses(FEW, FIRST_ESTIMATE)
    yield (
        f"A forecast's first {FIRST_ESTIMATE} battles, with {FEW} units a side",
        f"{sum(first):.0f} ms; between two pauses, 95th percentile {slowest(first):.1f} ms",
        "≤ 1 s",
    )
    few, many = sum(_pauses(FEW, 200)) / 200, sum(_pauses(MANY, 20)) / 20
    yield (
        f"One simulated battle of {MANY} units a side",
        f"{many:.0f} ms; of {FEW} {few:.0f} ms; {many / few:.1f}×",
        "≤ about 20×",
    )
