"""What a contest's winner gains, and what a joust's loser pays."""

import math

from gmscreen.rules.chronicle.mounts import mount_table
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.chronicle.tourney.state import MOST_DRAGONS
from gmscreen.rules.combat import Combatant
from gmscreen.text import Message, Text, msg, nmsg

GLORY = 1
STAGS_PER_DRAGON = 210
STAGS_PER_PROTECTION = 200


def dragons(count: int) -> Message:
    return nmsg("{n} dragon", "{n} dragons", count)


def standing(knight: Combatant) -> Text:
    sheet = sheet_of(knight)
    return msg(
        "Status {status} · Glory {glory} · {coin}",
        status=sheet.rank("status"),
        glory=sheet.glory,
        coin=dragons(sheet.coin),
    )


def ransom(loser: Combatant) -> int:
    """What a knight's horse and armour are worth, in dragons. One with no mount rides a courser."""
    sheet = sheet_of(loser)
    horse = sheet.mount or mount_table()["courser"]
    stags = horse.price + STAGS_PER_PROTECTION * sum(armour.rating for armour in sheet.armour)
    return min(max(math.ceil(stags / STAGS_PER_DRAGON), 0), MOST_DRAGONS)


def rewarded(knight: Combatant, coin: int, glory: int = 0) -> Combatant:
    sheet = sheet_of(knight)
    return knight.evolve(sheet=sheet.evolve(coin=sheet.coin + coin, glory=sheet.glory + glory))


def payment(loser: Combatant, winner: Combatant, amount: int) -> tuple[Combatant, Combatant, int]:
    """The two after a ransom, and what is still owed.

    A player character pays what is in their purse. An NPC always finds the rest.
    """
    from_purse = min(max(sheet_of(loser).coin, 0), amount)
    paid = from_purse if loser.side == "party" else amount
    return rewarded(loser, -from_purse), rewarded(winner, paid), amount - paid
