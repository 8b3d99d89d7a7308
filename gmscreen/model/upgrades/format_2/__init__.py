"""From format 1 to format 2. A field that is new and has a default needs nothing here."""

from collections.abc import Callable

from gmscreen.model.upgrades.format_2 import benefits, delves, hit_dice, shields, thieves
from gmscreen.model.upgrades.step import Address, Earlier, Json, Records, Step

# By the name of a kind in format 1. Any other stays as it is.
_CONVERSIONS: dict[str, Callable[[Address, Json, Earlier], Records]] = {
    "character": benefits.convert,
    "combatant": benefits.convert,
    "delve": delves.convert,
    "shield": shields.convert,
}


def _record(address: Address, data: Json, earlier: Earlier) -> Records:
    if address[0] in ("character", "combatant"):
        data = thieves.keeping_traps(data)
    if address[0] in ("character", "combatant", "delve"):
        data = hit_dice.kept(data)
    convert = _CONVERSIONS.get(address[0])
    return convert(address, data, earlier) if convert else {address: data}


STEP = Step(_record)
