"""What a resource's total means: its band, the head's Status and the fortune's modifiers."""

from collections.abc import Sequence
from typing import Any, TypeVar

from gmscreen.rules.chronicle.settings import STEEP_STATUS
from gmscreen.rules.dice import HouseRules
from gmscreen.rules.values import game_table
from gmscreen.text import Bilingual, Text, msg, signed

T = TypeVar("T")


def table(name: str) -> Any:
    return game_table("houses/tables.toml")[name]


def maximum_status(influence: int, rules: HouseRules = frozenset()) -> int:
    """The highest Status of the head of the house."""
    column = "other_status" if STEEP_STATUS in rules else "status"
    return int(_in_band(table("bands")[column], influence))


def heirs_status(heads_status: int) -> int:
    return max(heads_status - 1, 1)


def fortune_modifier(resource: str, total: int) -> int:
    """What Law or Population adds to the fortune roll."""
    return int(_in_band(table("bands")[resource], total))


def meaning(resource: str, total: int) -> Text:
    if words := table("meanings").get(resource):
        return Bilingual(_in_band(words["en"], total), _in_band(words["es"], total))
    return msg("{bonus} to fortune", bonus=signed(fortune_modifier(resource, total)))


def _in_band(column: Sequence[T], total: int) -> T:
    return column[min((total + 9) // 10, len(column) - 1)]
