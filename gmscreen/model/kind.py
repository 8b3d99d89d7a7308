"""What a kind of record says of itself, which is all that saving, import, restore, check, the bin
and backlinks know of it."""

import builtins
import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pkgutil import resolve_name
from typing import Any, Generic, Protocol, TypeAlias, TypeVar, cast

from gmscreen.rules.links import Link, Prose, Ref, field_types, links_of, refs_of
from gmscreen.rules.mentions import KIND_NAMES
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.values import Value
from gmscreen.text import Message, Text, msg, render

V = TypeVar("V", bound=Value)
_MISSING = msg("{name} needs a record that is missing: {kind}.")
# Every kind that has been declared, by its name.
KINDS: "dict[str, Kind[Any]]" = {}


@dataclass(frozen=True, eq=False)
class Kind(Generic[V]):
    """A kind of record. Making one declares it, and `name` is its table and its key in exports.

    A record is known by its `name` unless the kind has a `title`, and a type with `in_bin` goes
    to the bin. An attachment, such as a picture, has a digest for its id and is never listed: it
    goes along with the records that link to it. The kinds that are at the table make sense only
    together: they are loaded at the start, and restored as one. A tie joins its owners, and is
    known by their names, so no text links to it.
    """

    name: str
    # Its type or, to keep that off the start, "module:Class". Then it is checked on first use.
    source: builtins.type[V] | str
    label: Message
    icon: str = "cog-outline"
    title: Callable[[V], Text] | None = None
    searched_text: Callable[[V], str] | None = None
    is_attachment: bool = False
    is_at_table: bool = False
    is_a_tie: bool = False
    # The field with its owner's id, if its records are too long to be read just to learn that.
    owner_field: str = ""
    # Words for a broken link to one, whose `{name}` is the record that needs it.
    when_missing: Message = _MISSING
    # The feature that shows its records, and the games or features that a given one needs.
    needs: str = ""
    needs_of: Callable[[V], Iterable[str]] | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.source, str):
            _ = self.refs
        KINDS[self.name] = self
        KIND_NAMES.add(self.name)

    @cached_property
    def type(self) -> builtins.type[V]:
        return cast(type[V], resolve_name(s)) if isinstance(s := self.source, str) else s

    @cached_property
    def refs(self) -> frozenset[Ref]:
        """The marks of the links that its records can have."""
        if self.id_ref and self.id_ref.strength != "owner":
            raise TypeError(f"The id of {self.name} can link only to its owner")
        return refs_of(self.type)

    @property
    def has_bin(self) -> bool:
        return "in_bin" in self.type.model_fields

    @property
    def is_linkable(self) -> bool:
        """Whether a GM knows its records by their own names."""
        return self.has_bin and not self.is_a_tie

    @cached_property
    def prose_fields(self) -> tuple[str, ...]:
        """Its fields whose text may have `[[links]]`."""
        return tuple(name for name, each in field_types(self.type).items() if each == Prose)

    @cached_property
    def id_ref(self) -> Ref | None:
        """The mark on its id, if its records are kept under the ids of their owners."""
        return next(iter(refs_of(field_types(self.type).get("id"))), None)

    @property
    def has_own_ids(self) -> bool:
        """Whether a record can take a new id: it is not the only one, nor its owner's only one."""
        return "id" in self.type.model_fields and not self.id_ref

    def name_of(self, record: V) -> str:
        return render(self.title(record) if self.title else getattr(record, "name", self.label))

    def text_of(self, record: V) -> str:
        """What a search looks in."""
        return self.searched_text(record) if self.searched_text else self.name_of(record)

    def missed_by(self, name: str) -> Message:
        return replace(self.when_missing, params={"name": name, "kind": self.label})

    def from_data(self, data: Any) -> V:
        """Makes a record from plain data. Raises `ValueError` if it is not a valid one."""
        return self.type.model_validate(data, context=SYSTEMS)

    def from_json(self, text: str) -> V:
        return self.from_data(json.loads(text))


Key: TypeAlias = tuple[Kind[Any], str]
# New values by kind and id. None erases the record.
Changes: TypeAlias = Mapping[Key, Value | None]


class Records(Protocol):
    """A campaign, as far as reading its records goes."""

    def get(self, kind: Kind[V], record_id: str) -> V | None: ...

    def all(self, kind: Kind[V]) -> Mapping[str, V]: ...

    def backlinks(self, targets: set[Key], strength: str = "") -> Iterator[Key]:
        """The records that link to any of these, with any strength or with the given one."""


def target_of(link: Link) -> Key:
    return KINDS[link.ref.kind], link.id


def kinds_at_table() -> list[Kind[Any]]:
    return [kind for kind in KINDS.values() if kind.is_at_table]


def linkable_kinds() -> list[Kind[Any]]:
    """The kinds that a GM knows by name. Where names clash, a link means the earliest.

    Those with a public part beside the GM's come first: characters, pages and houses.
    """
    kinds = (kind for kind in KINDS.values() if kind.is_linkable)
    return sorted(kinds, key=lambda kind: len(kind.prose_fields) < 2)


def owners_of(record: Value | None) -> list[Key]:
    return [target_of(k) for k in links_of(record, in_text=False) if k.ref.strength == "owner"]


def dependencies(
    source: Records, wanted: Changes, takes: Callable[[Key], bool], *, loose: bool
) -> dict[Key, Value]:
    """What goes along with some records: all that they link to or own, and so on, if it `takes` it.

    Without `loose`, a loose link is followed only to an attachment.
    """
    found: dict[Key, Value] = {}
    fresh = wanted
    while fresh:
        links = (link for record in fresh.values() for link in links_of(record))
        keys = [
            target_of(link)
            for link in links
            if loose or link.ref.strength != "loose" or KINDS[link.ref.kind].is_attachment
        ]
        keys += source.backlinks(set(fresh), "owner")
        new = (key for key in keys if key not in wanted and key not in found and takes(key))
        fresh = records = {key: record for key in new if (record := source.get(*key))}
        found |= records
    return found
