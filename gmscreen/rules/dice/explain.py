"""Dice as plain text, for the log and the command line."""

from gmscreen.rules.dice.rolling import Roll, Throw

_MOST_FACES_SHOWN = 60


def faces_text(roll: Roll) -> str:
    """`3 [7] 9` or `6! 2 4`: where dice were dropped, those that count are in brackets."""
    throws = (f"{'−' if throw.sign < 0 else '+'} {_throw_text(throw)}" for throw in roll.throws)
    return " ".join(throws).removeprefix("+ ")


def _throw_text(throw: Throw) -> str:
    some_dropped = not all(die.kept for die in throw.dice)
    faces = []
    for die in throw.dice[:_MOST_FACES_SHOWN]:
        face = f"{die.face}!" if die.exploded else str(die.face)
        faces.append(f"[{face}]" if die.kept and some_dropped else face)
    if len(throw.dice) > _MOST_FACES_SHOWN:
        faces.append("…")
    return f"({' '.join(faces)})" if len(faces) > 1 else f"d{throw.sides} ({faces[0]})"
