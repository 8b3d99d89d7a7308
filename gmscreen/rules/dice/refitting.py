"""Counts dice that have already fallen for a test that has been changed since."""

from collections.abc import Iterator

from gmscreen.rules.dice.expression import Expression, RankTest
from gmscreen.rules.dice.rolling import Roll, evaluate
from gmscreen.rules.dice.sources import DiceSource, Purpose
from gmscreen.text import UserError, msg


def refitted(
    roll: Roll, old: Expression, new: Expression, dice: DiceSource, purpose: Purpose
) -> Roll:
    """The same dice, counted for a changed test. Any that it adds are rolled now."""
    was, test = rank_test(old), rank_test(new)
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


def rank_test(expression: Expression) -> RankTest:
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
