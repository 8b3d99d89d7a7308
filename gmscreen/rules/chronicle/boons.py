"""What can still be chosen for a test, before or after the roll."""

from collections.abc import Iterator

from gmscreen.rules.chronicle import destiny
from gmscreen.rules.chronicle.effects import Boon
from gmscreen.rules.chronicle.gear import named_value
from gmscreen.rules.chronicle.rolls import Attempt, change_text
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.dice.refitting import rank_test
from gmscreen.text import Text, listing

_INTRIGUING = frozenset(("intrigue", "persuasion", "deception"))


def own(attempt: Attempt, sheet: ChronicleSheet, succeeded: bool | None = None) -> list[Boon]:
    """What its maker can pay for, of the boons that would change the test."""
    points = [boon for boon in destiny.BOONS.values() if boon.id not in destiny.AGAINST]
    taken = [boon.id for boon in attempt.taken]
    boons = (*attempt.offered, *_points(attempt, points, ""), destiny.GLORY)
    return list(_useful(attempt, sheet, [b for b in boons if b.id not in taken], succeeded))


def of_their_house(attempt: Attempt, sheet: ChronicleSheet) -> list[Boon]:
    """What the Influence of its maker's house can do to a test of intrigue."""
    is_open = destiny.INFLUENCE not in attempt.taken and not _INTRIGUING.isdisjoint(attempt.tags)
    return list(_useful(attempt, sheet, [destiny.INFLUENCE] * is_open, None))


def against(
    attempt: Attempt, name: str, sheet: ChronicleSheet, succeeded: bool | None = None
) -> list[Boon]:
    """What somebody else can do to the test."""
    points = [destiny.BOONS[key] for key in destiny.AGAINST]
    return list(_useful(attempt, sheet, _points(attempt, points, name), succeeded))


def label(boon: Boon) -> Text:
    """Its name and, for a quality, what it does."""
    if boon.cost in destiny.POINTS or any(change.on == "reroll" for change in boon.changes):
        return boon.name
    return named_value(boon.name, listing(*(change_text(c.on, c.amount) for c in boon.changes)))


def adds_dice(attempt: Attempt, boon: Boon) -> bool:
    return attempt.taking(boon).expression.dice_count > attempt.expression.dice_count


def fits_fallen_dice(attempt: Attempt, boon: Boon) -> bool:
    """Whether it can be chosen after the roll: it is too late to have 6s rolled again."""
    changed = attempt.taking(boon).expression
    return rank_test(changed).rerolls_sixes == rank_test(attempt.expression).rerolls_sixes


def _points(attempt: Attempt, boons: list[Boon], payer: str) -> list[Boon]:
    """Each person has one point for a test, which may go to cancel the last of another's."""
    points = [boon for boon in attempt.taken if boon.cost in destiny.POINTS]
    if any(boon.payer == payer for boon in points):
        return []
    last = [destiny.cancelling(boon.cost) for boon in points[-1:] if boon.changes]
    return [boon._replace(payer=payer) for boon in (*last, *boons)]


def _useful(
    attempt: Attempt, sheet: ChronicleSheet, boons: list[Boon], succeeded: bool | None
) -> Iterator[Boon]:
    for boon in (b for b in boons if destiny.can_pay(sheet, b.cost, b.id)):
        changed = attempt.taking(boon)
        if boon.id in ("succeed", "foil"):
            is_useful = succeeded is (boon.id == "foil")
        else:
            is_useful = not boon.changes or changed.expression != attempt.expression
        if is_useful and rank_test(changed.expression).penalty >= 0:
            yield boon
