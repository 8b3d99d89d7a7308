"""Everyone who bears a sheet: characters, combatants, and a tourney's copies and strangers.

The last have no record of their own, so their key is the tourney's, with their id after a slash.
"""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from gmscreen.model.character import Character
from gmscreen.model.kind import Changes, Key, Records
from gmscreen.model.records import CHARACTER, TOURNEY
from gmscreen.model.tourney import Entrant, Tourney
from gmscreen.rules.combat import Combatant
from gmscreen.rules.sheets import Sheet

Bearer: TypeAlias = Character | Combatant | Entrant


def within(records: Records, key: Key, record: object) -> Iterator[tuple[Key, Bearer]]:
    """Those whose sheets a record holds."""
    if isinstance(record, Character | Combatant):
        yield key, record
    elif isinstance(record, Tourney):
        yield from entrants_of(records, record, record.entrants)


def entrants_of(
    records: Records, tourney: Tourney, among: Iterable[Entrant]
) -> Iterator[tuple[Key, Entrant]]:
    """Those who play with a sheet of their own, and not with a character's."""
    for entrant in among:
        if not (entrant.in_person and records.get(CHARACTER, entrant.character)):
            yield (TOURNEY, f"{tourney.id}/{entrant.id}"), entrant


def at(records: Records, key: Key, changes: Changes | None = None) -> Bearer | None:
    """Somebody as they are, or as some changes would leave them."""
    home = _home(key)
    record = (changes or {}).get(home) or records.get(*home)
    if isinstance(record, Tourney):
        wanted = key[1].rpartition("/")[2]
        return next((each for each in record.entrants if each.id == wanted), None)
    return record if isinstance(record, Character | Combatant) else None


def with_sheet(records: Records, changes: Changes, key: Key, sheet: Sheet) -> Changes:
    home, bearer = _home(key), at(records, key, changes)
    record = changes.get(home) or records.get(*home)
    assert record
    if isinstance(record, Tourney):
        entrants = (
            each.evolve(sheet=sheet) if each is bearer else each for each in record.entrants
        )
        return {**changes, home: record.evolve(entrants=tuple(entrants))}
    return {**changes, home: record.evolve(sheet=sheet)}


def _home(key: Key) -> Key:
    return (TOURNEY, key[1].rpartition("/")[0]) if key[0] is TOURNEY else key
