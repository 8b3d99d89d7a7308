"""Gaining and losing points of a house's resources, and the small dice that say how many."""

from collections.abc import Mapping
from functools import cache

from gmscreen.rules.chronicle.army.tables import resources
from gmscreen.rules.chronicle.houses.estate import E, Estate, Shift
from gmscreen.rules.chronicle.houses.settings import MAX_RESOURCE
from gmscreen.rules.dice import DiceSource, Expression, Purpose, parse
from gmscreen.rules.events import Working
from gmscreen.text import Message, Text, UserError, listing, msg, signed


def shifted(estate: E, shift: Mapping[str, int]) -> E:
    """The house after gains and losses. No resource goes below 0."""
    new = {k: min(max(total(estate, k) + n, 0), MAX_RESOURCE) for k, n in shift.items()}
    return estate.evolve(resources=estate.resources | new)


def total(estate: Estate, resource: str) -> int:
    return estate.resources.get(resource, 0)


def difference(before: Estate, after: Estate) -> Shift:
    return {k: n for k in resources() if (n := total(after, k) - total(before, k))}


def name_of(resource: str) -> Text:
    if resource not in resources():
        raise UserError(msg("A house has no resource called “{name}”.", name=resource))
    return resources()[resource]


def shift_text(shift: Mapping[str, int]) -> Message:
    """“Law +2, Power −1”."""
    parts = (
        Message("{name} {points}", {"name": name, "points": signed(shift[key])})
        for key, name in resources().items()
        if key in shift
    )
    return listing(*parts)


def roll(dice: DiceSource, notation: str, label: Text, purpose: str = "amount") -> Working:
    return Working(label, dice.roll(_parsed(notation), Purpose(purpose, label)))


@cache
def _parsed(notation: str) -> Expression:
    return parse(notation)
