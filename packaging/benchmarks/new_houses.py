"""Generating a whole house, in an empty campaign and in a large one, and playing their year."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import process_time

from harness import MANY_HOUSES, Row, timed

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.houses import new_houses
from gmscreen.campaign.stewardship.passing_months import play_year
from gmscreen.model.records import new_id

_TIMES, _HOUSES_IN_A_YEAR = 40, 200


def measure(folder: Path) -> Iterator[Row]:
    with Campaign(folder / "houses.gmscreen", create=True, seed=1) as campaign:

        def generating(count: int) -> str:
            steps = [partial(new_houses.generate, campaign, new_id()) for _ in range(count)]
            return timed(steps, with_events=False, clock=process_time)

        yield "Generating a house, in a new campaign (CPU)", generating(_TIMES), "about 100 ms"
        generating(MANY_HOUSES - _TIMES)
        yield f"Generating a house, after {MANY_HOUSES} (CPU)", generating(_TIMES), "about 100 ms"
    with Campaign(folder / "year.gmscreen", create=True, seed=1) as campaign:
        for _ in range(_HOUSES_IN_A_YEAR):
            new_houses.generate(campaign, new_id())
        years = [partial(play_year, campaign, passes=True)] * 5
        taken = timed(years, with_events=False, clock=process_time)
        yield f"A year of {_HOUSES_IN_A_YEAR} houses (CPU)", taken, "a few seconds"
