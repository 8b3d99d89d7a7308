"""Finding records of any kind: by name, by their words, or by what they link to."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from heapq import nsmallest
from typing import Any, NamedTuple

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.model.kind import Key, Kind, V, linkable_kinds, owners_of
from gmscreen.model.records import CALENDAR, CHARACTER, PAGE
from gmscreen.rules.values import Value
from gmscreen.text import UserError, fold, msg, sort_key, suggestion

_order = lru_cache(maxsize=20_000)(sort_key)


class Listed(NamedTuple):
    kind: Kind[Any]
    key: str
    name: str
    in_bin: bool


def listed(campaign: Campaign, kind: Kind[Any]) -> Iterator[Listed]:
    if kind is CHARACTER:  # thousands of sheets need not be read for their names
        return (Listed(kind, s.id, s.name, s.in_bin) for s in campaign.summaries().values())
    return (_listed(campaign, (kind, key)) for key in campaign.all(kind))


def by_name(campaign: Campaign, kind: Kind[V]) -> list[V]:
    """The records outside the bin, in order of name. The kind has both `name` and `in_bin`."""
    records: Iterable[Any] = campaign.all(kind).values()
    return sorted((each for each in records if not each.in_bin), key=lambda e: sort_key(e.name))


def search(campaign: Campaign, kind: Kind[V], query: str = "") -> list[V]:
    """The records outside the bin that have every word of the query."""
    records = campaign.all(kind)
    ids = _having(campaign, kind, fold(query).split())
    return [records[key] for key in ids if key in records]


def anything(
    campaign: Campaign, query: str, most: int, *, by_name: bool = False, but: object = None
) -> list[Listed]:
    """The best matches of every kind: whole names, then their starts, their words, and texts."""
    typed, ranked = fold(query), []
    words = typed.split()
    for order, kind in enumerate(k for k in linkable_kinds() if k is not but):
        entries = campaign.index.entries(kind)
        for key in _having(campaign, kind, words, by_name=by_name):
            name = entries[key].keys[0]
            if name.startswith(typed) or typed in entries[key].keys:
                rank = int(name != typed)
            else:
                rank = 2 if typed in name else 3 if all(word in name for word in words) else 4
            if name or not by_name:
                ranked.append((rank, name, order, key, kind))
    best = nsmallest(most, ranked)
    return [Listed(k, key, campaign.index.entries(k)[key].name, False) for *_, key, k in best]


def _having(
    campaign: Campaign, kind: Kind[Any], words: list[str], *, by_name: bool = False
) -> list[str]:
    """The ids of the records outside the bin that have these folded words."""
    entries = campaign.index.entries(kind)
    ids = [key for key, entry in entries.items() if not entry.in_bin]
    for word in words:
        if by_name:
            ids = [key for key in ids if word in " ".join(entries[key].keys)]
        else:
            texts = campaign.index.words(kind)
            ids = [key for key in ids if word in texts.get(key, "")]
    if _has_owner(kind):
        return [key for key in ids if not _is_binned(campaign, campaign.get(kind, key))]
    return ids


def named(campaign: Campaign, name: str) -> set[Key]:
    """Every record of that name, in any case and with or without its accents."""
    everything = [each for k in linkable_kinds() for each in listed(campaign, k)]
    found = [each for each in everything if fold(each.name) == fold(name.strip())]
    if not found:
        problem = msg("Nothing in the campaign is called “{name}”.", name=name)
        raise UserError(suggestion(problem, name, [each.name for each in everything]))
    return {each[:2] for each in _outside_the_bin(campaign, found) or found}


def linking_to(campaign: Campaign, targets: set[Key]) -> list[Listed]:
    """What points at these records, outside the bin."""
    found = []
    for kind, key in campaign.backlinks(targets):
        if kind.is_linkable and (entry := campaign.index.entries(kind).get(key)):
            found.append(Listed(kind, key, entry.name, entry.in_bin))
        elif kind is not CALENDAR and campaign.get(kind, key):  # it only times their healing
            found.append(_listed(campaign, (kind, key)))
    return sorted(_outside_the_bin(campaign, found), key=lambda e: (e.kind.name, _order(e.name)))


def name_of(campaign: Campaign, key: Key) -> str:
    """A record's name. One with none, such as the play in a dungeon, has its owner's."""
    return name_for(campaign, key[0], campaign.get(*key))


def home_of(campaign: Campaign, key: Key) -> str:
    """What tells a record from its namesakes: a page's folder, or the name of its owner."""
    if key[0] is PAGE:
        return getattr(campaign.get(*key), "folder", "")
    owners = owners_of(campaign.get(*key)) if _has_owner(key[0]) else ()
    return next((name_of(campaign, each) for each in owners if campaign.get(*each)), "")


def name_for(campaign: Campaign, kind: Kind[Any], record: Value | None) -> str:
    """The name that a record has in this campaign, or would have."""
    if kind.is_a_tie:
        owners = (name_of(campaign, key) for key in owners_of(record) if campaign.get(*key))
        return f"{' – '.join(owners)} ({kind.name_of(record)})"
    if not (kind.title or hasattr(record, "name")):
        for owner in owners_of(record):
            if campaign.get(*owner):
                return name_of(campaign, owner)
    return kind.name_of(record)


def _outside_the_bin(campaign: Campaign, found: Iterable[Listed]) -> list[Listed]:
    return [
        each
        for each in found
        if not each.in_bin
        and not (_has_owner(each.kind) and _is_binned(campaign, campaign.get(each.kind, each.key)))
    ]


@cache
def _has_owner(kind: Kind[Any]) -> bool:
    return any(ref.strength == "owner" for ref in kind.refs)


def _is_binned(campaign: Campaign, record: Value | None, passed: tuple[Key, ...] = ()) -> bool:
    """Whether a record is in the bin, or is out of sight with an owner that is."""
    owners = (key for key in owners_of(record) if key not in passed)
    return getattr(record, "in_bin", False) or any(
        _is_binned(campaign, campaign.get(*key), (*passed, key)) for key in owners
    )


def _listed(campaign: Campaign, key: Key) -> Listed:
    return Listed(*key, name_of(campaign, key), getattr(campaign.get(*key), "in_bin", False))
