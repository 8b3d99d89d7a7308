"""The arguments that have just landed, remembered while their victims can still answer them.

They are notes in `Tracker.spent`, which is emptied as each turn begins.
"""

from contextlib import suppress

from pydantic import ValidationError

from gmscreen.rules.chronicle import health
from gmscreen.rules.chronicle.intrigue import ARGUMENT, dispositions, memos
from gmscreen.rules.chronicle.intrigue.techniques import techniques
from gmscreen.rules.chronicle.sheet import LOST_COMPOSURE, sheet_of
from gmscreen.rules.combat import Fight
from gmscreen.rules.combat.combatant import Regard
from gmscreen.rules.values import Value


class Blow(Value):
    """`before` is the Composure that was already lost, and `amount` the part not yet absorbed.

    `regard` is the victim's for the victor, before any result of defeat.
    """

    victim: str
    victor: str
    technique: str
    before: int
    amount: int
    regard: Regard
    price: int = 0

    def landed(self, fight: Fight) -> Fight:
        """The victim with what is left of the loss, and with no result of defeat."""
        victim = fight.combatants[self.victim]
        sheet = health.with_lost_composure(sheet_of(victim), self.before + self.amount)
        if dispositions.regard_of(victim, self.victor) != self.regard:
            victim = dispositions.with_regard(victim, self.victor, **dict(self.regard))
        for key in (memos.JUST_CHARMED_BY, memos.DEFEATED_BY):
            victim = memos.noting(victim, key + self.victor, 0)
        return fight.replacing(victim.evolve(sheet=sheet))


def opened(fight: Fight, blow: Blow) -> Fight:
    spent = closed(fight, blow.victim).tracker.spent
    return fight.tracking(spent=(*spent, ARGUMENT + blow.model_dump_json()))


def closed(fight: Fight, victim: str = "") -> Fight:
    """Without the blow on that victim, or without any."""
    spent = fight.tracker.spent
    kept = [n for n in spent if not (blow := _read(n)) or (victim and blow.victim != victim)]
    return fight if len(kept) == len(spent) else fight.tracking(spent=tuple(kept))


def standing(fight: Fight) -> list[Blow]:
    """None stands once something else has changed the Composure that it left."""
    found = []
    for blow in filter(None, map(_read, fight.tracker.spent)):
        if {blow.victim, blow.victor} <= fight.combatants.keys() and blow.technique in techniques():
            sheet = sheet_of(fight.combatants[blow.victim])
            lost = min(blow.before + blow.amount, sheet.value("composure"))
            found += [blow] * (sheet.mark(LOST_COMPOSURE) == lost)
    return found


def on(fight: Fight, victim: str | None) -> Blow | None:
    return next((blow for blow in standing(fight) if blow.victim == victim), None)


def _read(note: str) -> Blow | None:
    if note.startswith(ARGUMENT):
        with suppress(ValidationError):
            return Blow.model_validate_json(note.removeprefix(ARGUMENT))
    return None
