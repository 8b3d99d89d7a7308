"""What a house pays for the boons of its members' tests."""

from collections.abc import Mapping
from typing import cast

from gmscreen.model import chronicling
from gmscreen.model.house import House
from gmscreen.model.kind import Changes, Key, Records
from gmscreen.model.records import COMBATANT, HOUSE
from gmscreen.text import Text, UserError, msg


def house_of(records: Records, who: Key) -> House | None:
    """The house of which a character, or the character of a combatant, is a member."""
    seated = records.get(COMBATANT, who[1]) if who[0] is COMBATANT else None
    key = seated.character_id if seated else who[1]
    return next((h for h in records.all(HOUSE).values() if key in h.members and not h.in_bin), None)


def paid(
    records: Records, changes: Changes, who: Key, price: Mapping[str, int], why: Text, now: int
) -> Changes:
    """Some changes, with a price paid by somebody's house and written in its chronicle."""
    house = house_of(records, who)
    house = house and cast(House, changes.get((HOUSE, house.id), house))
    left = {key: house.resources.get(key, 0) - n for key, n in price.items()} if house else {}
    if house is None or min(left.values()) < 0:
        raise UserError(msg("Their house can't pay for it."))
    house = house.evolve(resources=house.resources | left)
    line = chronicling.entry(house, now, why, {key: -n for key, n in price.items()})
    return {**changes, **chronicling.adding(records, house.id, [line]), (HOUSE, house.id): house}
