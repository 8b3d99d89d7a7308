"""The last blow or argument, remembered while its victim can still absorb it.

The numbers are in the victim's memo. Who struck whom is noted in the tracker's `spent`, which the
tracker empties as each turn begins, so an offer can't outlive its turn.
"""

from typing import NamedTuple

from gmscreen.rules.chronicle.health import with_damage, with_lost_composure
from gmscreen.rules.chronicle.sheet import ChronicleSheet, sheet_of
from gmscreen.rules.combat import Fight

_VICTIM, _VICTOR = "victim:", "victor:"
_MEMO_KEYS = ("offer_before", "offer_amount", "offer_verbal", "offer_vicious")


class Offer(NamedTuple):
    """`before` is what the victim had already lost, and `amount` the part not yet absorbed.

    Both are kept because the loss stops at 0, so the sheet alone can't give the refund. A `verbal`
    offer is about Composure, and any other about Health.
    """

    victim: str
    victor: str
    before: int
    amount: int
    verbal: bool = False
    vicious: bool = False

    def applied(self, sheet: ChronicleSheet) -> ChronicleSheet:
        """The sheet as the unabsorbed part leaves it, even if the whole had killed."""
        if self.verbal:
            return with_lost_composure(sheet, self.before + self.amount)
        alive = sheet.harmed(dead=False) if sheet.harm.dead else sheet
        return with_damage(alive, self.before + self.amount, vicious=self.vicious)


def opened(fight: Fight, offer: Offer) -> Fight:
    numbers = (offer.before, offer.amount, int(offer.verbal), int(offer.vicious))
    memo = dict(zip(_MEMO_KEYS, numbers, strict=True))
    victim = fight.combatants[offer.victim].remembering(**memo)
    spent = (*_other_notes(fight), _VICTIM + offer.victim, _VICTOR + offer.victor)
    return fight.replacing(victim).tracking(spent=spent)


def closed(fight: Fight) -> Fight:
    return fight.tracking(spent=_other_notes(fight)) if _noted(fight, _VICTIM) else fight


def standing(fight: Fight) -> Offer | None:
    """None also once something else, such as typed damage, has changed what the blow left."""
    victim = fight.combatants.get(_noted(fight, _VICTIM))
    if victim is None or not all(key in victim.memo for key in _MEMO_KEYS):
        return None
    before, amount, verbal, vicious = (victim.memo[key] for key in _MEMO_KEYS)
    offer = Offer(victim.id, _noted(fight, _VICTOR), before, amount, bool(verbal), bool(vicious))
    sheet = sheet_of(victim)
    return offer if offer.applied(sheet).harm == sheet.harm else None


def _noted(fight: Fight, prefix: str) -> str:
    for note in fight.tracker.spent:
        if note.startswith(prefix):
            return note.removeprefix(prefix)
    return ""


def _other_notes(fight: Fight) -> tuple[str, ...]:
    return tuple(note for note in fight.tracker.spent if not note.startswith((_VICTIM, _VICTOR)))
