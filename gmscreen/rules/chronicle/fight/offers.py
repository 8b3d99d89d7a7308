"""The last blows, remembered while their victims can still absorb them.

The numbers are in each victim's memo. Who struck whom is noted in the tracker's `spent`, which the
tracker empties as each turn begins, so an offer can't outlive its turn.
"""

from typing import NamedTuple

from gmscreen.rules.chronicle.health import with_damage
from gmscreen.rules.chronicle.sheet import ChronicleSheet, sheet_of
from gmscreen.rules.combat import Fight

_VICTIM, _VICTOR = "victim:", "victor:"
_MEMO_KEYS = tuple(
    f"offer_{key}" for key in ("before", "amount", "vicious", "second", "third", "stagger", "grab")
)


class Offer(NamedTuple):
    """`before` is what the victim had already lost, and `amount` the part not yet absorbed.

    Both are kept because the loss stops at 0, so the sheet alone can't give the refund. Of several
    hits at once, `amount` is the worst. The victor may `grab`, or stagger the victim by
    giving up `stagger` − 1 of the damage.
    """

    victim: str
    victor: str
    before: int
    amount: int
    vicious: int = False
    second: int = 0
    third: int = 0
    stagger: int = 0
    grab: int = False

    @property
    def hits(self) -> tuple[int, int, int]:
        return self.amount, self.second, self.third

    def with_hits(self, *hits: int) -> "Offer":
        amount, second, third, *_ = sorted((*hits, 0, 0, 0), reverse=True)
        return Offer(*self[:3], amount, self.vicious, second, third, self.stagger, self.grab)

    def less(self, absorbed: int) -> "Offer":
        """With that much taken off the worst hit."""
        return self.with_hits(max(self.amount - absorbed, 0), self.second, self.third)

    def applied(self, sheet: ChronicleSheet) -> ChronicleSheet:
        """The sheet as the unabsorbed part leaves it, even if the whole had killed."""
        alive = sheet.harmed(dead=False) if sheet.harm.dead else sheet
        return with_damage(alive, self.before + sum(self.hits), vicious=bool(self.vicious))

    def explains(self, sheet: ChronicleSheet) -> bool:
        """Whether the sheet is as `applied` would leave it."""
        lost, most = self.before + self.amount + self.second + self.third, sheet.value("health")
        kills = bool(self.vicious) and lost >= most
        return sheet.harm.damage == min(lost, most) and sheet.harm.dead == kills


def opened(fight: Fight, offer: Offer) -> Fight:
    """It replaces any that the same victim had."""
    victim, numbers = fight.combatants[offer.victim], map(int, offer[2:])
    victim = victim.evolve(memo=victim.memo | dict(zip(_MEMO_KEYS, numbers, strict=True)))
    pairs = {**_pairs(fight), offer.victim: offer.victor}
    notes = [note for key, by in pairs.items() for note in (_VICTIM + key, _VICTOR + by)]
    return fight.replacing(victim).tracking(spent=(*_other_notes(fight), *notes))


def closed(fight: Fight, victim_id: str | None = None) -> Fight:
    """Without the offer of one victim, or of them all."""
    if not (pairs := _pairs(fight)):
        return fight
    kept = [(key, by) for key, by in pairs.items() if victim_id and key != victim_id]
    notes = [note for key, by in kept for note in (_VICTIM + key, _VICTOR + by)]
    return fight.tracking(spent=(*_other_notes(fight), *notes))


def standing(fight: Fight) -> dict[str, Offer]:
    """By victim. One lapses once something else, such as healing, changes what the blow left."""
    found = {}
    for key, victor in _pairs(fight).items():
        victim = fight.combatants.get(key)
        if victim and _MEMO_KEYS[0] in victim.memo:
            offer = Offer(key, victor, *[victim.memo.get(name, 0) for name in _MEMO_KEYS])
            if offer.explains(sheet_of(victim)):
                found[key] = offer
    return found


def _pairs(fight: Fight) -> dict[str, str]:
    if not fight.tracker.spent:
        return {}
    notes = [note for note in fight.tracker.spent if note.startswith((_VICTIM, _VICTOR))]
    pairs = zip(notes[::2], notes[1::2], strict=False)
    return {key.removeprefix(_VICTIM): by.removeprefix(_VICTOR) for key, by in pairs}


def _other_notes(fight: Fight) -> list[str]:
    return [note for note in fight.tracker.spent if not note.startswith((_VICTIM, _VICTOR))]
