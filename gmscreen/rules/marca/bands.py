"""Tables whose rows each cover a range of levels or scores."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

T = TypeVar("T")


def look_up(bands: Mapping[int, T], number: int) -> T:
    """`bands` is keyed by the top of each range, rising. The last row also holds beyond it."""
    for top, value in bands.items():
        if number <= top:
            return value
    return bands[max(bands)]


def range_text(lowest: int, highest: int) -> str:
    return str(lowest) if lowest == highest else f"{lowest}–{highest}"


def labelled(bands: Mapping[int, T], lowest: int = 1) -> Iterator[tuple[str, T]]:
    """Each row with its range in print, the last one open: "1–3", "4", "5+"."""
    for top, value in bands.items():
        yield f"{lowest}+" if top == max(bands) else range_text(lowest, top), value
        lowest = top + 1
