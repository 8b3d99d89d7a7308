"""What can still be chosen for a test, and what that makes of dice that have already fallen."""

from collections.abc import Iterator

from gmscreen.rules.chronicle import destiny
from gmscreen.rules.chronicle.effects import Boon
from gmscreen.rules.chronicle.gear import named_value
from gmscreen.rules.chronicle.rolls import Attempt, change_text
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.dice import DiceSource, Expression, Purpose, RankTest, Roll
from gmscreen.rules.dice.rolling import evaluate
from gmscreen.text import Text, UserError, listing, msg


def own(attempt: Attempt, sheet: ChronicleSheet, succeeded: bool | None = None) -> list[Boon]:
    """What its maker can pay for, of the boons that would change the test."""
    points = [boon for boon in destiny.BOONS.values() if boon.id not in destiny.AGAINST]
    taken = [boon.id for boon in attempt.taken]
    boons = (*attempt.offered, *_points(attempt, points, ""), destiny.GLORY)
    return list(_useful(attempt, sheet, [b for b in boons if b.id not in taken], succeeded))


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


def refitted(
    roll: Roll, old: Expression, new: Expression, dice: DiceSource, purpose: Purpose
) -> Roll:
    """The same dice, counted for a changed test. Any that it adds are rolled now."""
    was, test = _test(old), _test(new)
    if was == test:
        return roll._replace(
            total=roll.total - old.modifier + new.modifier,
            modifier=new.modifier if roll.throws else 0,
        )
    if not roll.throws:  # only a total was typed, so the table has to say the new one
        if was._replace(twice=True) != test:
            return dice.roll(new, purpose)
        return Roll(max(roll.total, dice.roll(old, purpose).total), origin="total")
    faces, origin = list[int](), roll.origin
    for place in range(1 + test.twice):
        fallen = list(_dice_of(roll, place))[: test.pool.number]
        faces += [face for die in fallen for face in die]
        if count := test.pool.number - len(fallen):
            more = RankTest(count, rerolls_sixes=test.rerolls_sixes)
            asked = Expression((more,)) if fallen else new._replace(terms=(_once(test),))
            label = msg("{what} · {note}", what=purpose.label, note=msg("added dice"))
            added = dice.roll(asked, purpose._replace(label=label))
            if not (added.throws or fallen):
                first = refitted(roll, old, asked, dice, purpose)
                return Roll(max(first.total, added.total), origin="total")
            if not (added.throws or (count == 1 and 1 <= added.total <= 6)):
                raise UserError(msg("Type the faces of the added dice, not their total."))
            faces += added.faces or [added.total] * (1 + (more.rerolls_sixes and added.total == 6))
            origin = origin if added.origin == "rolled" else "faces"
    supply = iter(faces)
    return evaluate(new, lambda _: next(supply), origin)


def adds_dice(attempt: Attempt, boon: Boon) -> bool:
    return attempt.taking(boon).expression.dice_count > attempt.expression.dice_count


def fits_fallen_dice(attempt: Attempt, boon: Boon) -> bool:
    """Whether it can be chosen after the roll: it is too late to have 6s rolled again."""
    changed = attempt.taking(boon).expression
    return _test(changed).rerolls_sixes == _test(attempt.expression).rerolls_sixes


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
        if is_useful and _test(changed.expression).penalty >= 0:
            yield boon


def _test(expression: Expression) -> RankTest:
    test = expression.terms[0]
    assert isinstance(test, RankTest)
    return test


def _once(test: RankTest) -> RankTest:
    return test._replace(twice=False)


def _dice_of(roll: Roll, place: int) -> Iterator[list[int]]:
    """The faces that each die of a throw showed: two, if it was rolled again."""
    faces = []
    for die in roll.throws[place].dice if place < len(roll.throws) else ():
        faces.append(die.face)
        if not die.rerolled:
            yield faces
            faces = []
