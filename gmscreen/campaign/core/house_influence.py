"""The Influence that a house spends on its members' tests of intrigue."""

from typing import cast

from gmscreen.model import chronicling
from gmscreen.model.house import House
from gmscreen.model.kind import Changes, Key, Records
from gmscreen.model.records import COMBATANT, HOUSE
from gmscreen.rules.chronicle.destiny import INFLUENCE_A_BONUS_DIE
from gmscreen.rules.chronicle.houses import points
from gmscreen.text import UserError, msg


def house_of(records: Records, who: Key) -> House | None:
    """The house of which a character, or the character of a combatant, is a member."""
    seated = records.get(COMBATANT, who[1]) if who[0] is COMBATANT else None
    key = seated.character_id if seated else who[1]
    return next((h for h in records.all(HOUSE).values() if key in h.members and not h.in_bin), None)


def paid(records: Records, changes: Changes, who: Key, name: str, now: int) -> Changes:
    """Some changes, with the Influence for a bonus die spent and written in the chronicle."""
    house = house_of(records, who)
    house = house and cast(House, changes.get((HOUSE, house.id), house))
    if house is None or points.total(house, "influence") < INFLUENCE_A_BONUS_DIE:
        raise UserError(
            msg("{name} has too few to pay for it: {what}.", name=name, what=msg("Influence"))
        )
    house = points.shifted(house, shift := {"influence": -INFLUENCE_A_BONUS_DIE})
    text = msg("Influence spent for +1B in an intrigue")
    line = chronicling.entry(house, now, text, shift)
    return {**changes, **chronicling.adding(records, house.id, [line]), (HOUSE, house.id): house}
