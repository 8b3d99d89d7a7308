"""What a game is told of the campaign, so that it can keep its sheets in step with it."""

from typing import NamedTuple

from gmscreen.rules.sheets.sheet import Gear


class Surroundings(NamedTuple):
    """The house rules, and the `rows` of the game's other catalogues, after a step and before."""

    is_new_day: bool
    rules: frozenset[str]
    old_rules: frozenset[str]
    rows: tuple[Gear, ...]
    old_rows: tuple[Gear, ...]
