"""The dates that ages and a house's months are counted from, and moving them all together."""

from collections.abc import Callable
from typing import TypeVar, cast

from gmscreen.model.character import Character
from gmscreen.model.house import Annal, House
from gmscreen.model.relative import Relative
from gmscreen.rules.values import Value

V = TypeVar("V", bound=Value)


def redated(record: V, move: Callable[[int], int]) -> V:
    """The record with its birth, death, last month or chronicle where `move` puts them."""

    def moved(moment: int | None) -> int | None:
        return None if moment is None else move(moment)

    new: Value = record
    match record:
        case Character() if record.born is not None:
            new = record.evolve(born=move(record.born))
        case Relative():
            new = record.evolve(born=moved(record.born), died=moved(record.died))
        case House():
            new = record.evolve(turn=record.turn.evolve(at=moved(record.turn.at)))
        case Annal():
            new = record.evolve(entries=tuple(e.evolve(at=move(e.at)) for e in record.entries))
    return cast(V, new)


def beginning(record: Value | None) -> int | None:
    """When a person was born or a part of a chronicle begins, which play does not change."""
    if isinstance(record, Annal):
        return record.entries[0].at if record.entries else None
    return record.born if isinstance(record, Character | Relative) else None
