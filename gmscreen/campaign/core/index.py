"""What is looked up across a whole campaign: names, words, and what links to what.

Each table is made for one kind when it is first needed, and follows every change from then on.
"""

import json
from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from gmscreen.model.character import Summary
from gmscreen.model.kind import KINDS, Changes, Key, Kind, Records, linkable_kinds
from gmscreen.model.records import CHARACTER, PAGE, PICTURE
from gmscreen.rules.links import Ref, links_of
from gmscreen.rules.mentions import Mention, mentions_in
from gmscreen.text import fold

T = TypeVar("T", bound=Hashable)
_AT_A_TIME = 50


class Source(Records, Protocol):
    def summaries(self) -> Mapping[str, Summary]: ...

    def bodies(self, kind: Kind[Any]) -> Mapping[str, str]: ...


class Entry(NamedTuple):
    """A record as lists know it. `keys` are its folded names, the main one first."""

    name: str
    keys: tuple[str, ...]
    in_bin: bool


class _Terms(Generic[T]):
    """The ids of the records that have each term."""

    def __init__(self, records: Iterable[tuple[str, Iterable[T]]]) -> None:
        self._terms: dict[str, frozenset[T]] = {}
        self._ids: defaultdict[T, set[str]] = defaultdict(set)
        for record_id, terms in records:
            self.put(record_id, terms)

    def put(self, record_id: str, terms: Iterable[T]) -> None:
        old, new = self._terms.get(record_id, frozenset()), frozenset(terms)
        for term in old - new:
            self._ids[term].discard(record_id)
            if not self._ids[term]:
                del self._ids[term]
        for term in new - old:
            self._ids[term].add(record_id)
        self._terms[record_id] = new

    def having(self, term: T) -> list[str]:
        return sorted(self._ids.get(term, ()))


class _TextLinks(_Terms[Mention]):
    """The links in the texts of one kind, which can also be found by their targets and names."""

    def __init__(self, records: Iterable[tuple[str, Iterable[Mention]]]) -> None:
        # Each of these may hold links that no record has any longer.
        self.by_target: defaultdict[tuple[str, str], set[Mention]] = defaultdict(set)
        self.by_name: defaultdict[str, set[Mention]] = defaultdict(set)
        super().__init__(records)

    def put(self, record_id: str, terms: Iterable[Mention]) -> None:
        links = frozenset(terms)
        for link in (link for link in links if link not in self._ids):
            self.by_target[link.kind, link.id].add(link)
            for name in (*link.name_keys, fold(link.name.rpartition("/")[2])):
                self.by_name[name].add(link)
        super().put(record_id, links)

    def having_any(self, links: Iterable[Mention]) -> set[str]:
        return {key for link in links for key in self._ids.get(link, ())}


class Index:
    """A campaign's tables for looking things up. `follow` must be told of every change."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._entries: dict[Kind[Any], dict[str, Entry]] = {}
        self._names: dict[Kind[Any], _Terms[str]] = {}
        self._words: dict[Kind[Any], dict[str, str]] = {}
        # Links in fields, as a kind's name, an id and a strength.
        self._fields: dict[Kind[Any], _Terms[tuple[str, str, str]]] = {}
        self._texts: dict[Kind[Any], _TextLinks] = {}
        self._owners: dict[Kind[Any], _Terms[str]] = {}

    def entries(self, kind: Kind[Any]) -> Mapping[str, Entry]:
        if kind not in self._entries:
            self._entries[kind] = {
                key: _entry(kind, each) for key, each in self._light(kind).items()
            }
        return self._entries[kind]

    def words(self, kind: Kind[Any]) -> Mapping[str, str]:
        """The folded text that a search looks in, by id."""
        deque(self.gather_words(kind), 0)
        return self._words[kind]

    def gather_words(self, kind: Kind[Any]) -> Iterator[None]:
        """Makes `words` a little at a time. The campaign may change between one and the next."""
        words = self._words.setdefault(kind, {})
        for count, key in enumerate(self._light(kind).keys() - words.keys(), 1):
            if record := self._light(kind).get(key):
                words[key] = record.search if kind is CHARACTER else fold(kind.text_of(record))
            if count % _AT_A_TIME == 0:
                yield

    def called(self, name_key: str) -> list[Key]:
        """The records outside the bin that have this folded name, the likeliest first."""
        found: list[Key] = []
        for kind in linkable_kinds():
            entries = self.entries(kind)
            if kind not in self._names:
                self._names[kind] = _Terms((key, each.keys) for key, each in entries.items())
            ids = self._names[kind].having(name_key) if name_key else ()
            found += [(kind, key) for key in ids if not entries[key].in_bin]
        return sorted(found, key=lambda key: self.entries(key[0])[key[1]].keys[0] != name_key)

    def target(self, mention: Mention) -> Key | None:
        """The record that a link in a text means: its own if that exists, or one of its name."""
        if mention.id:
            kind = KINDS[mention.kind]
            if kind.is_attachment or mention.id in self.entries(kind):
                return kind, mention.id
        named = (key for name in mention.name_keys for key in self.called(name))
        return next(named, None) or self._page_at(mention.name)

    def tied(self, mention: Mention, target: Key) -> Mention:
        """A link with its target's id and name: no folder before it, and with any `#2` in it."""
        names = self.entries(target[0])[target[1]].keys
        if fold(mention.name) not in names:
            whole = mention._replace(name=mention.name + mention.section, section="")
            is_path = fold(whole.name) not in names
            mention = mention._replace(name=mention.name.rpartition("/")[2]) if is_path else whole
        return mention._replace(kind=target[0].name, id=target[1])

    def picture_called(self, name_key: str) -> str:
        """The id of a picture that some text shows under this folded name, or nothing."""
        for kind in (kind for kind in KINDS.values() if kind.prose_fields):
            for link in sorted(self._text_links(kind).by_name.get(name_key, ())):
                if link.kind == PICTURE.name and self._source.get(PICTURE, link.id):
                    return link.id
        return ""

    def linking_to(self, targets: set[Key], strength: str = "") -> Iterator[Key]:
        """The records that link to any of these, with any strength or with the given one."""
        names = {kind.name for kind, _ in targets}
        for kind in KINDS.values():
            strengths = {r.strength for r in kind.refs if r.kind in names}
            found: set[str] = set()
            for each in strengths & {strength} if strength else strengths:
                found.update(*(self._pointing_at(kind, target, each) for target in targets))
            if kind.prose_fields and strength in ("", "loose"):
                for target in targets:
                    texts = self._text_links(kind)
                    found |= texts.having_any(texts.by_target.get((target[0].name, target[1]), ()))
                    found |= self._naming(kind, target)
            yield from ((kind, key) for key in sorted(found))

    def naming(self, target: Key) -> list[Key]:
        """The records whose text links to this one by its name alone."""
        kinds = (kind for kind in KINDS.values() if kind.prose_fields)
        return [(kind, key) for kind in kinds for key in sorted(self._naming(kind, target))]

    def follow(self, changes: Changes) -> None:
        for (kind, key), record in changes.items():
            self._words.get(kind, {}).pop(key, None)
            if kind in self._entries and record:
                self._entries[kind][key] = _entry(kind, record)
            elif kind in self._entries:
                self._entries[kind].pop(key, None)
            if kind in self._names:
                self._names[kind].put(key, self._entries[kind][key].keys if record else ())
            if kind in self._fields:
                self._fields[kind].put(key, _field_terms(record))
            if kind in self._owners:
                self._owners[kind].put(key, [getattr(record, kind.owner_field)] if record else ())
            if kind in self._texts:
                texts = (getattr(record, name, "") for name in kind.prose_fields)
                self._texts[kind].put(key, _text_terms(texts))

    def _page_at(self, path: str) -> Key | None:
        """The page that `Folder/Title` means. The path may leave out the outer folders."""
        folder, _, title = path.rpartition("/")
        for kind, key in self.called(fold(title)) if folder else ():
            page = self._source.get(PAGE, key) if kind is PAGE else None
            if page and f"/{fold(page.folder)}".endswith(f"/{fold(folder)}"):
                return kind, key
        return None

    def _light(self, kind: Kind[Any]) -> Mapping[str, Any]:
        """A kind's records. Thousands of sheets need not be read for their names."""
        return self._source.summaries() if kind is CHARACTER else self._source.all(kind)

    def _naming(self, kind: Kind[Any], target: Key) -> set[str]:
        entry = self.entries(target[0]).get(target[1]) if target[0].has_bin else None
        own, texts = (target[0].name, target[1]), self._text_links(kind)
        named = (
            link for name in (entry.keys if entry else ()) for link in texts.by_name.get(name, ())
        )
        return texts.having_any(
            link for link in named if (link.kind, link.id) != own and self.target(link) == target
        )

    def _pointing_at(self, kind: Kind[Any], target: Key, strength: str) -> list[str]:
        if not (kind.owner_field and strength == "owner"):
            return self._field_links(kind).having((target[0].name, target[1], strength))
        if kind not in self._owners:
            bodies = self._source.bodies(kind).items()
            self._owners[kind] = _Terms((k, _fields_in(b, [kind.owner_field])) for k, b in bodies)
        is_owner = Ref(target[0].name, "owner") in kind.refs
        return self._owners[kind].having(target[1]) if is_owner else []

    def _field_links(self, kind: Kind[Any]) -> _Terms[tuple[str, str, str]]:
        if kind not in self._fields:
            records = self._source.all(kind).items()
            self._fields[kind] = _Terms((key, _field_terms(each)) for key, each in records)
        return self._fields[kind]

    def _text_links(self, kind: Kind[Any]) -> _TextLinks:
        """Reads the JSON itself, which is many times quicker than making every record."""
        if kind not in self._texts:
            bodies = self._source.bodies(kind).items()
            self._texts[kind] = _TextLinks(
                (key, _text_terms(_fields_in(body, kind.prose_fields)))
                for key, body in bodies
                if "[[" in body
            )
        return self._texts[kind]


def _entry(kind: Kind[Any], record: Any) -> Entry:
    name = kind.name_of(record)
    keys = tuple(map(fold, (name, *getattr(record, "aliases", ()))))
    return Entry(name, keys, getattr(record, "in_bin", False))


def _field_terms(record: Any) -> Iterator[tuple[str, str, str]]:
    return ((ref.kind, key, ref.strength) for ref, key in links_of(record, in_text=False))


def _fields_in(body: str, names: Iterable[str]) -> list[str]:
    try:
        data = json.loads(body)
        return [str(data.get(name, "")) for name in names]
    except (ValueError, AttributeError, RecursionError):  # an unreadable record is reported apart
        return []


def _text_terms(texts: Iterable[str]) -> Iterator[Mention]:
    return (each for text in texts for each in mentions_in(text))
