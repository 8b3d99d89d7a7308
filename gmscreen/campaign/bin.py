"""The bin. A record in it can come back without rewinding anything else."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from gmscreen.campaign.campaign import Campaign, Done
from gmscreen.campaign.table import names_label
from gmscreen.model.records import CHARACTER, DUNGEON, ENCOUNTER, NOTE, SHIELD, Key, Kind
from gmscreen.text import Text, msg, sort_key


class Binned(NamedTuple):
    kind: Kind[Any]
    key: str
    name: str


def contents(campaign: Campaign) -> list[Binned]:
    found = [Binned(CHARACTER, s.id, s.name) for s in campaign.summaries().values() if s.in_bin]
    kinds: tuple[Kind[Any], ...] = (ENCOUNTER, NOTE, SHIELD, DUNGEON)
    found += [Binned(k, r.id, r.name) for k in kinds for r in campaign.all(k).values() if r.in_bin]
    return sorted(found, key=lambda binned: sort_key(binned.name))


def discard(campaign: Campaign, keys: Sequence[Key]) -> Done:
    changes = {key: _record(campaign, key).evolve(in_bin=True) for key in keys}
    return campaign.commit(msg("Move {names} to the bin", names=_names(campaign, keys)), changes)


def restore(campaign: Campaign, keys: Sequence[Key]) -> Done:
    changes = {key: _record(campaign, key).evolve(in_bin=False) for key in keys}
    return campaign.commit(msg("Restore {names}", names=_names(campaign, keys)), changes)


def erase(campaign: Campaign, keys: Sequence[Key]) -> Done:
    label = msg("Delete {names} for good", names=_names(campaign, keys))
    return campaign.commit(label, dict.fromkeys(keys))


def _record(campaign: Campaign, key: Key) -> Any:
    return campaign.get(*key)


def _names(campaign: Campaign, keys: Sequence[Key]) -> Text:
    return names_label([_record(campaign, key).name for key in keys])
