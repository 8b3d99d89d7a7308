"""Generating a whole house, in an empty campaign and in a large one."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import process_time

from harness import MANY_HOUSES, Row, timed

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.houses import new_houses
from gmscreen.model.records import new_id

_TIMES = 40


def measure(folder: Path) -> Iterator[Row]:
    with Campaign(folder / "houses.gmscreen", create=True, seed=1) as campaign:

        def generating(count: int) -> str:
            steps = [partial(new_houses.generate, campaign, new_id()) for _ in range(count)]
            return timed(steps, with_events=False, clock=process_time)

        yield "Generating a house, in a new campaign (CPU)", generating(_TIMES), "about 100 ms"
        generating(MANY_HOUSES - _TIMES)
        yield f"Generating a house, after {MANY_HOUSES} (CPU)", generating(_TIMES), "about 100 ms"
