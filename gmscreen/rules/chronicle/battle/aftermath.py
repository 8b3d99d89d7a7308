"""After a battle: the survivors' rolls, Glory and ransoms."""

from functools import cache

from gmscreen.rules.chronicle.army.tables import trainings
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.pieces import Piece

FACES = range(1, 7)
# The change of training by a unit's last condition, for a roll of 0 or less, then 1 to 6.
# None loses the unit.
SURVIVORS: dict[str, tuple[int | None, ...]] = {
    "unhurt": (-2, -1, 0, 0, 0, 1, 2),
    "damaged": (-3, -2, -1, 0, 0, 0, 1),
    "disorganised": (None, -3, -2, -1, 0, 0, 0),
    "routed": (None, None, -3, -2, -1, 0, 0),
    "destroyed": (None, None, None, -3, -2, -1, 0),
}


def level_of(training: str) -> int:
    """From 0 for green. A training that the tables no longer have counts as that."""
    return list(trainings()).index(training) if training in trainings() else 0


def change(training: str, condition: str, marks: int, face: int) -> int | None:
    """The levels of training that a die wins or loses, or None if the unit is lost."""
    levels = SURVIVORS[condition][max(face - max(marks - 1, 0), 0)]
    return None if levels is None or level_of(training) + levels < 0 else levels


@cache
def _chance_of_loss(training: str, condition: str, marks: int) -> float:
    return sum(change(training, condition, marks, face) is None for face in FACES) / len(FACES)


def chance_of_loss(piece: Piece) -> float:
    if piece.now.gone == "merged":
        return 1.0
    return _chance_of_loss(piece.profile.unit.training, piece.condition, piece.now.marks)


def took_part(fray: Fray, piece: Piece) -> bool:
    """Whether it was on the field of a battle that was fought."""
    is_there = not (fray.has_map and piece.is_in_play) or fray.where(piece) is not None
    return is_there and fray.now.round > 0
