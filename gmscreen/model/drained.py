"""Experience falls with a level that is drained, whichever operation drains it."""

from gmscreen.model.character import Character, LedgerEntry
from gmscreen.model.kind import Changes, Records
from gmscreen.model.records import CHARACTER
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import msg


def with_experience_drained(records: Records, changes: Changes) -> Changes:
    lowered = {}
    for key, new in changes.items():
        if not (isinstance(new, Character) and new.ledger):
            continue
        rules = SYSTEMS[new.sheet.system].levels
        old = records.get(CHARACTER, new.id) if rules else None
        if rules and old and old.sheet.system == new.sheet.system:
            most = rules.most_left(old.sheet, new.sheet)
            if most is not None and new.experience > most:
                entry = LedgerEntry(amount=most - new.experience, reason=msg("Energy drain"))
                lowered[key] = new.evolve(ledger=(*new.ledger, entry))
    return {**changes, **lowered} if lowered else changes
