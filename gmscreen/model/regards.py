"""Dispositions at the table and those of the relations are one, and fade with the calendar."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias, TypeVar, cast

from gmscreen.model.kind import Changes, Key, Kind, Records
from gmscreen.model.records import (
    CALENDAR,
    CHARACTER,
    COMBATANT,
    HOUSE,
    ONLY,
    RELATION,
    TRACKER,
    new_id,
)
from gmscreen.model.relation import End, Relation, feeling_of
from gmscreen.rules.combat import Combatant, Fight, Tracker
from gmscreen.rules.combat.combatant import Regard
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.values import Value

V = TypeVar("V", bound=Value)
Felt = TypeVar("Felt", End, Regard)
Who: TypeAlias = tuple[str, str]
# By how much a starting disposition is worse towards someone of a house that is this to one's own.
_HOUSE_STEPS = {"ally": -2, "enemy": 2}
_NO_REGARD = Regard()


def with_regards_on_record(records: Records, changes: Changes) -> Changes:
    """Writes what has changed at the table into the relations, and then lets the days go by."""
    seated, written = records.all(COMBATANT), dict(changes)
    for value in changes.values():
        old = seated.get(value.id) if isinstance(value, Combatant) else None
        if old and isinstance(value, Combatant) and old.regards != value.regards:
            _write_back(records, written, old, value)
    new, old_calendar = changes.get((CALENDAR, ONLY)), records.all(CALENDAR).get(ONLY)
    days = getattr(new, "day", 0) - (old_calendar.day if old_calendar else 0)
    if days > 0:
        written |= dict(_fading(records, written, days))
    return written


def with_regards_at_table(records: Records, changes: Changes) -> Changes:
    """Gives those at the table what the relations say, when either changes or a scene starts."""
    before, seats = records.all(TRACKER).get(ONLY) or Tracker(), records.all(COMBATANT)
    tracker = cast(Tracker, changes.get((TRACKER, ONLY)) or before)
    is_due = (tracker.scene, bool(tracker.round)) != (before.scene, bool(before.round)) or any(
        kind in (RELATION, HOUSE) or (kind is COMBATANT and not (new and key in seats))
        for (kind, key), new in changes.items()
    )
    if not is_due:
        return changes
    fight = Fight(tracker, _after(records, changes, COMBATANT))
    after = seated(records, fight, changes).combatants.items()
    return {**changes, **{(COMBATANT, k): c for k, c in after if c is not fight.combatants[k]}}


def seated(records: Records, fight: Fight, changes: Changes | None = None) -> Fight:
    """The fight with everyone's regards as the relations give them, in a game with intrigues."""
    game = SYSTEMS.get(fight.tracker.system or "")
    if not (game and game.other_scenes):
        return fight
    known = [c for c in fight.combatants.values() if c.character_id]
    ends: dict[tuple[Who, Who], list[End]] = {}
    for relation in _after(records, changes or {}, RELATION).values() if known[1:] else ():
        for own, other in ((relation.first, relation.second), (relation.second, relation.first)):
            if not relation.in_bin:
                ends.setdefault((own.who, other.who), []).append(own)
    houses = _after(records, changes or {}, HOUSE).values() if ends else ()
    house_of = {key: ("house", h.id) for h in houses if not h.in_bin for key in h.members}
    related = {who for who, _ in ends}
    involved = [c for c in known if {_who(c), house_of.get(c.character_id or "")} & related]
    themselves = _themselves(records, fight.combatants) if any(c.regards for c in known) else set()
    changed = []
    for holder in fight.combatants.values():
        others = {key: fight.combatants[key] for key in holder.regards if key in fight.combatants}
        others |= {c.id: c for c in involved if c is not holder} if holder.character_id else {}
        regards = {}
        for key, other in others.items():
            regard = holder.regards.get(key, _NO_REGARD)
            recorded = ends.get((_who(holder), _who(other)), [_NO_REGARD])[0]
            if {holder.id, key} <= themselves or not regard.disposition:
                regard = regard.evolve(**feeling_of(recorded))
            pairs = (
                (own, house_of.get(other.character_id or ""))
                for own in (_who(holder), house_of.get(holder.character_id or ""))
            )
            words = (
                end.word
                for own, theirs in pairs
                if own and theirs
                for end in ends.get((theirs, own), ())
            )
            regards[key] = regard.evolve(steps=next(filter(None, map(_HOUSE_STEPS.get, words)), 0))
        regards = {key: regard for key, regard in regards.items() if regard != _NO_REGARD}
        if regards != holder.regards:
            changed.append(holder.evolve(regards=regards))
    return fight.replacing(*changed)


def faded(felt: Felt, days: int) -> Felt:
    """After so many days, each of which is a step towards what it fades to."""
    if not (felt.disposition and felt.fades_to):
        return felt
    now = felt.disposition + max(min(felt.fades_to - felt.disposition, days), -days)
    return felt.evolve(disposition=now, fades_to=None if now == felt.fades_to else felt.fades_to)


def _write_back(
    records: Records, written: dict[Key, Value | None], old: Combatant, holder: Combatant
) -> None:
    everyone = _after(records, written, COMBATANT)
    themselves = _themselves(records, everyone)
    for key in (
        sorted({*old.regards, *holder.regards} & themselves) if holder.id in themselves else ()
    ):
        feeling = feeling_of(holder.regards.get(key, _NO_REGARD))
        if feeling == feeling_of(old.regards.get(key, _NO_REGARD)):
            continue
        first, second = (End(character=each.character_id or "") for each in (holder, everyone[key]))
        blank, relations = (
            Relation(id=new_id(), first=first, second=second),
            _after(records, written, RELATION),
        )
        standing = [r for r in relations.values() if r.pair == blank.pair and not r.in_bin]
        for relation in standing or [blank]:
            seen = relation.seen_from(first.who)
            seen = seen.evolve(first=seen.first.evolve(**feeling))
            is_blank = seen == blank.evolve(id=seen.id)
            written[RELATION, seen.id] = None if is_blank else seen.seen_from(relation.first.who)


def _fading(records: Records, changes: Changes, days: int) -> Iterator[tuple[Key, Value]]:
    for key, relation in _after(records, changes, RELATION).items():
        if relation.first.fades_to or relation.second.fades_to:
            first, second = faded(relation.first, days), faded(relation.second, days)
            yield (RELATION, key), relation.evolve(first=first, second=second)
    for key, combatant in _after(records, changes, COMBATANT).items():
        if any(regard.fades_to for regard in combatant.regards.values()):
            regards = {other: faded(regard, days) for other, regard in combatant.regards.items()}
            yield (COMBATANT, key), combatant.evolve(regards=regards)


def _themselves(records: Records, everyone: Mapping[str, Combatant]) -> set[str]:
    """Those who are a character of the library, and not one of its copies."""
    copies, found = Counter(c.character_id for c in everyone.values()), set()
    for c in everyone.values():
        is_alone = c.character_id and (copies[c.character_id] == 1 or c.is_unique)
        if character := is_alone and records.get(CHARACTER, c.character_id or ""):
            is_named = character.is_unique is None and character.name == c.name
            if character.is_player or c.is_unique or (is_named and character.count == 1):
                found.add(c.id)
    return found


def _who(combatant: Combatant) -> Who:
    return "character", combatant.character_id or ""


def _after(records: Records, changes: Changes, kind: Kind[V]) -> dict[str, V]:
    changed: dict[str, Any] = {key: new for (each, key), new in changes.items() if each is kind}
    return {key: each for key, each in {**records.all(kind), **changed}.items() if each}
