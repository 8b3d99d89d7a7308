"""The bin. A record in it can come back without rewinding anything else."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from gmscreen.campaign.campaign import Campaign, Done
from gmscreen.campaign.table import names_label
from gmscreen.model.records import (
    CHARACTER,
    DUNGEON,
    ENCOUNTER,
    HOUSE,
    NOTE,
    SHIELD,
    UNIT,
    Key,
    Kind,
)
from gmscreen.rules.army.profile import name_of_unit
from gmscreen.rules.army.unit import Unit
from gmscreen.text import Text, msg, render, sort_key

# The kinds of record that have a name of their own, and can be in the bin.
KINDS: tuple[Kind[Any], ...] = (CHARACTER, ENCOUNTER, NOTE, SHIELD, DUNGEON, HOUSE, UNIT)


class Binned(NamedTuple):
    kind: Kind[Any]
    key: str
    name: str


def contents(campaign: Campaign) -> list[Binned]:
    found = [Binned(CHARACTER, s.id, s.name) for s in campaign.summaries().values() if s.in_bin]
    kinds = (kind for kind in KINDS if kind is not CHARACTER)
    found += [
        Binned(k, r.id, name_of(r)) for k in kinds for r in campaign.all(k).values() if r.in_bin
    ]
    return sorted(found, key=lambda binned: sort_key(binned.name))


def discard(campaign: Campaign, keys: Sequence[Key]) -> Done:
    changes = {key: _record(campaign, key).evolve(in_bin=True) for key in keys}
    return campaign.commit(msg("Move {names} to the bin", names=_names(campaign, keys)), changes)


def restore(campaign: Campaign, keys: Sequence[Key]) -> Done:
    changes = {key: _record(campaign, key).evolve(in_bin=False) for key in keys}
    return campaign.commit(msg("Restore {names}", names=_names(campaign, keys)), changes)


def erase(campaign: Campaign, keys: Sequence[Key]) -> Done:
    """A house takes its units with it."""
    label = msg("Delete {names} for good", names=_names(campaign, keys))
    armies = [(UNIT, u.id) for u in campaign.all(UNIT).values() if (HOUSE, u.house) in keys]
    return campaign.commit(label, dict.fromkeys([*keys, *armies]))


def _record(campaign: Campaign, key: Key) -> Any:
    return campaign.get(*key)


def _names(campaign: Campaign, keys: Sequence[Key]) -> Text:
    return names_label([name_of(_record(campaign, key)) for key in keys])


def name_of(record: Any) -> str:
    return render(name_of_unit(record) if isinstance(record, Unit) else record.name)
