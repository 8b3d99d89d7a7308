"""What the benchmarks share."""

import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import TypeAlias

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gmscreen.campaign import library
from gmscreen.campaign.campaign import Campaign
from gmscreen.campaign.preferences import Preferences
from gmscreen.model.character import Character
from gmscreen.model.records import new_id
from gmscreen.rules.npcs import generate
from gmscreen.rules.registry import SYSTEMS
from gmscreen.ui.application import open_window
from gmscreen.ui.window import Window

Row: TypeAlias = tuple[str, str, str]
MANY_NPCS = 5000
APPLICATION = QApplication(["benchmark"])


@contextmanager
def window_on(path: Path) -> Iterator[Window]:
    window = open_window(Preferences(), path, seed=1)
    window.resize(1366, 768)
    QTest.qWaitForWindowExposed(window)
    QTest.qWait(300)
    try:
        yield window
    finally:
        window.close()


def timed(steps: Iterable[Callable[[], object]], *, with_events: bool = True) -> str:
    """Each step is timed until its repaint is done. Getting the next one ready is not timed."""
    times = []
    for step in steps:
        APPLICATION.processEvents()
        start = perf_counter()
        step()
        # A change of layout asks for its repaint in a second pass.
        for _ in range(2 * with_events):
            APPLICATION.processEvents()
        times.append((perf_counter() - start) * 1000)
    return f"median {median(times):.1f} ms, 95th percentile {quantiles(times, n=20)[-1]:.1f} ms"


def large_campaign(folder: Path) -> Path:
    path = folder / "large.gmscreen"
    if not path.exists():
        with Campaign(path, create=True) as campaign:
            for place, system in enumerate(SYSTEMS.values()):
                count = len(range(place, MANY_NPCS, len(SYSTEMS)))
                npcs = generate(system, "secondary", None, count, random.Random(place))
                library.add(campaign, [Character.generated(new_id(), npc) for npc in npcs])
    return path
