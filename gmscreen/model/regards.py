"""Dispositions at the table and those of the relations are one, and fade with the calendar."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias, TypeVar, cast

from gmscreen.model.house import House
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
    copies: dict[Who, list[str]] = {}
    for each in fight.combatants.values():
        if each.character_id:
            copies.setdefault(_who(each), []).append(each.id)
    felt, steps = _on_record(records, changes or {}, copies) if len(copies) > 1 else ({}, {})
    has_regards = any(each.regards for each in fight.combatants.values())
    themselves = _themselves(records, fight.combatants) if has_regards else set()
    changed = []
    for holder in fight.combatants.values():
        ends, moved = felt.get(_who(holder), {}), steps.get(_who(holder), {})
        regards = {}
        for key in {**holder.regards, **ends, **moved}:
            regard = holder.regards.get(key, _NO_REGARD)
            is_recorded = {holder.id, key} <= themselves or not regard.disposition
            wanted = feeling_of(ends.get(key, _NO_REGARD) if is_recorded else regard)
            if wanted != feeling_of(regard) or regard.steps != moved.get(key, 0):
                regard = regard.evolve(**wanted, steps=moved.get(key, 0))
            if key != holder.id and key in fight.combatants and any(vars(regard).values()):
                regards[key] = regard
        if regards != holder.regards:
            changed.append(holder.evolve(regards=regards))
    return fight.replacing(*changed)


def _on_record(
    records: Records, changes: Changes, copies: Mapping[Who, list[str]]
) -> tuple[dict[Who, dict[str, End]], dict[Who, dict[str, int]]]:
    """What each character feels for each combatant, and the steps that their houses give.

    `copies` has the ids of each character's combatants.
    """
    felt: dict[Who, dict[str, End]] = {}
    steps: dict[Who, dict[str, int]] = {}
    for relation in _after(records, changes, RELATION).values():
        sides = ((relation.first, relation.second), (relation.second, relation.first))
        for own, other in () if relation.in_bin else sides:
            if own.who in copies and other.who in copies:
                felt.setdefault(own.who, {}).update(dict.fromkeys(copies[other.who], own))
            elif other.house and (step := _HOUSE_STEPS.get(other.word)):
                theirs = (
                    k for who in _members(records, changes, other) for k in copies.get(who, ())
                )
                moved = dict.fromkeys(theirs, step)
                for who in _members(records, changes, own):
                    steps.setdefault(who, {}).update(moved)
    return felt, steps


def _members(records: Records, changes: Changes, end: End) -> list[Who]:
    """The character that this side of a relation is, or those of its house."""
    if end.character:
        return [end.who]
    key = HOUSE, end.house
    house = changes[key] if key in changes else records.get(*key)
    is_there = isinstance(house, House) and not house.in_bin
    return [("character", each) for each in cast(House, house).members] if is_there else []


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
