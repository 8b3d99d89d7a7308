"""How many spells a caster has, which are prepared, and which of those are spent."""

import random
from collections import Counter
from typing import NamedTuple

from gmscreen.rules.marca.sheet import MarcaSheet
from gmscreen.rules.values import game_table

# Followed by a spell's id, it is the mark of the harm that counts its castings.
_SPENT = "cast:"


class Calling(NamedTuple):
    """How a class casts. Unless it keeps a `book`, it knows its whole list and reverses at will."""

    list: str = ""
    slots: str = ""
    book: bool = False
    last_level: int = 20


def calling_of(sheet: MarcaSheet) -> Calling:
    return Calling(**game_table("marca/slots.toml")["classes"].get(sheet.class_id, {}))


def caster_level(sheet: MarcaSheet) -> int:
    return sheet.caster_level or sheet.rank


def slots_at(calling: Calling, level: int) -> dict[int, int]:
    """The number of spells of each level."""
    if not calling.slots:
        return {}
    digits = game_table("marca/slots.toml")["slots"][calling.slots][
        min(level, calling.last_level) - 1
    ]
    return dict(enumerate(map(int, digits), 1))


def slots_of(sheet: MarcaSheet) -> dict[int, int]:
    return slots_at(calling_of(sheet), sheet.level)


def spent(sheet: MarcaSheet, spell_id: str) -> int:
    return min(sheet.harm.marks.get(_SPENT + spell_id, 0), sheet.prepared.count(spell_id))


def ready(sheet: MarcaSheet) -> dict[str, int]:
    """How many of each prepared spell are left, which may be none."""
    return {key: count - spent(sheet, key) for key, count in Counter(sheet.prepared).items()}


def all_spent(sheet: MarcaSheet) -> int:
    return sum(spent(sheet, key) for key in set(sheet.prepared))


def spending(sheet: MarcaSheet, spell_id: str, change: int = 1) -> MarcaSheet:
    count = min(spent(sheet, spell_id) + change, sheet.prepared.count(spell_id))
    marks = {key: n for key, n in sheet.harm.marks.items() if key != _SPENT + spell_id}
    return sheet.harmed(marks=marks | ({_SPENT + spell_id: count} if count > 0 else {}))


def rested(sheet: MarcaSheet) -> MarcaSheet:
    marks = {key: n for key, n in sheet.harm.marks.items() if not key.startswith(_SPENT)}
    return sheet.harmed(marks=marks)


def filled(sheet: MarcaSheet, chance: random.Random | None = None) -> MarcaSheet:
    """With its empty slots filled from the usual choices, by `chance` or else in their order.

    One who keeps a book starts with a different spell in it for each slot, and later prepares
    from what it has.
    """
    from gmscreen.rules.marca.spells.catalogue import spells_of  # kept off the start

    calling, prepared = calling_of(sheet), list(sheet.prepared)
    for level, count in slots_of(sheet).items():
        spells = spells_of(sheet)
        favourites = game_table("marca/slots.toml")["favourites"][calling.list]
        in_book, usual, held = (
            [key for key in keys if key in spells and spells[key].level(calling.list) == level]
            for keys in (sheet.book, favourites, prepared)
        )
        choices = in_book or usual
        if chance:
            choices = sorted(choices, key=lambda key: choices.index(key) + 3 * chance.random())
        choices = sorted(choices, key=held.__contains__)
        prepared += (choices * count)[: max(count - len(held), 0)]
    book = tuple(dict.fromkeys((*sheet.book, *prepared))) if calling.book else sheet.book
    return sheet.evolve(prepared=tuple(prepared), book=book)
