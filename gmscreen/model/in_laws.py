"""Erasing a house leaves no gap in the families of the houses that it has married into."""

from gmscreen.model.family import Kinship
from gmscreen.model.kind import Changes, Records
from gmscreen.model.records import HOUSE, RELATIVE
from gmscreen.model.relative import Relative


def with_in_laws_kept(records: Records, changes: Changes) -> Changes:
    """Someone with an office, a spouse or a child in another house passes to that house."""
    erased = {key for (kind, key), new in changes.items() if kind is HOUSE and new is None}
    if not erased:
        return changes
    kin, kept = Kinship(records.all(RELATIVE).values()), dict(changes)
    for person in (each for each in kin.people.values() if each.house in erased):
        near = (*kin.spouses(person), *kin.children(person))
        homes = (*(office.house for office in person.offices), *(each.house for each in near))
        if home := next((k for k in homes if k not in erased and records.get(HOUSE, k)), None):
            kept.setdefault((RELATIVE, person.id), _taken_in(person, home, kin))
    return kept


def _taken_in(person: Relative, home: str, kin: Kinship) -> Relative:
    """One who descends from that house is of its blood. Any other has no claim to it."""
    offices = tuple(each for each in person.offices if each.house != person.house)
    moved = person.evolve(house=home, offices=offices)
    if any(kin.people[key].house == home for key in kin.ancestors(person)):
        return moved
    is_kin = any(each.house == home for each in (*kin.spouses(person), *kin.children(person)))
    return moved.evolve(standing="wed" if is_kin else "household")
