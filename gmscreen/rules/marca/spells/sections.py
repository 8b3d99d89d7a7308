"""The sheet's spells: a row for each slot, and the book. Each field's id begins with `PREFIX`."""

from collections import Counter
from collections.abc import Iterable, Iterator

from gmscreen.rules.fields import Choice, Field, FieldValue
from gmscreen.rules.marca.sheet import MAX_LEVEL, MarcaSheet
from gmscreen.rules.marca.spells import slots, wording
from gmscreen.rules.marca.spells.catalogue import Spell, spells_of
from gmscreen.rules.sheets import Row, Section
from gmscreen.text import Text, msg, render, sort_key

PREFIX = "spell:"
SPELLS, BOOK = msg("Spells"), msg("Spell book")
CASTER_LEVEL = msg("Caster level")
_NONE = Choice("", "—")


def sections(sheet: MarcaSheet) -> tuple[Section, ...]:
    calling, rows = slots.calling_of(sheet), list(_slot_rows(sheet))
    if not slots.slots_of(sheet):
        spells = _labelled(spells_of(sheet).values(), calling.list)
        adder = Field(f"{PREFIX}add", msg("Add a spell…"), "choice", "", choices=spells)
        if rows:
            level = Field(
                f"{PREFIX}level", CASTER_LEVEL, "number", slots.caster_level(sheet), 1, MAX_LEVEL
            )
            rows.insert(0, Row(CASTER_LEVEL, (level,)))
        return (Section(SPELLS, tuple(rows), (adder,)),)
    if calling.book and not (sheet.book or sheet.prepared):
        rows.insert(
            0, Row(msg("Add spells to the book, and then prepare them here."), style="warning")
        )
    return (Section(SPELLS, tuple(rows)), *([_book(sheet)] if calling.book else []))


def edit(sheet: MarcaSheet, field_id: str, value: FieldValue) -> MarcaSheet:
    _, what, *which = field_id.split(":", 2)
    match what:
        case "level":
            return sheet.evolve(caster_level=None if value == sheet.rank else value)
        case "add" | "empty" if value:
            return sheet.evolve(prepared=(*sheet.prepared, value))
        case "slot":
            return _replaced(sheet, int(which[0]), str(value))
        case "ready":
            return slots.spending(sheet, sheet.prepared[int(which[0])], -1 if value else 1)
        case "learn" if value:
            return sheet.evolve(book=tuple(dict.fromkeys((*sheet.book, value))))
        case "known" if not value:
            return sheet.evolve(book=tuple(key for key in sheet.book if key != which[0]))
    return sheet


def printed(sheet: MarcaSheet) -> Iterator[tuple[Text, list[tuple[Text, Text]]]]:
    """Each list for paper, with its title: what is prepared, by level, and the rest of the book."""
    spells, level = spells_of(sheet), slots.caster_level(sheet)
    list_id, counts = slots.calling_of(sheet).list, Counter(sheet.prepared)
    held = [spells[key] for key in counts if key in spells]
    for n in sorted({spell.level(list_id) for spell in held}):
        here = (spell for spell in held if spell.level(list_id) == n)
        lines = [(_counted(s, counts[s.id]), wording.in_full(s, level)) for s in here]
        yield msg("Spells of level {n}", n=n), lines
    others = (spells[key] for key in sheet.book if key in spells and key not in counts)
    yield BOOK, [(_with_level(s, list_id), wording.in_full(s, level)) for s in others]


def _counted(spell: Spell, count: int) -> Text:
    return msg("{spell} ×{n}", spell=spell.name, n=count) if count > 1 else spell.name


def _with_level(spell: Spell, list_id: str) -> Text:
    return msg("{spell} (level {n})", spell=spell.name, n=spell.level(list_id))


def _slot_rows(sheet: MarcaSheet) -> Iterator[Row]:
    """By level: each prepared spell, ticked until it is cast, and then the empty slots."""
    if not (sheet.prepared or slots.slots_of(sheet)):
        return
    spells, list_id, room = spells_of(sheet), slots.calling_of(sheet).list, slots.slots_of(sheet)
    held = [(place, spells[key]) for place, key in enumerate(sheet.prepared) if key in spells]
    for level in sorted({*room, *(spell.level(list_id) for _, spell in held)}):
        here = [(place, spell) for place, spell in held if spell.level(list_id) == level]
        choices, label = (_NONE, *_preparable(sheet, level)), msg("Spell of level {n}", n=level)
        yield Row(msg("{name} {value}", name=msg("Level"), value=level))
        for place, spell in here:
            hint = wording.in_full(spell, slots.caster_level(sheet))
            slot = Field(
                f"{PREFIX}slot:{place}", label, "choice", spell.id, choices=choices, hint=hint
            )
            ready = Field(
                f"{PREFIX}ready:{place}", msg("Not yet cast"), "flag", not _is_spent(sheet, place)
            )
            yield Row("", (slot, ready))
        for n in range(room.get(level, 0) - len(here)):
            empty = Field(f"{PREFIX}empty:{level}:{n}", label, "choice", "", choices=choices)
            yield Row("", (empty,))
        if room and len(here) > room.get(level, 0):
            yield Row(msg("More spells of level {n} than slots", n=level), style="warning")


def _preparable(sheet: MarcaSheet, level: int) -> Iterator[Choice]:
    """From the book, either way round; with no book, from the class's list or any at all."""
    calling, spells = slots.calling_of(sheet), spells_of(sheet)
    known = {*sheet.book, *sheet.prepared, *(own.id for own in sheet.own_spells)}

    def is_open(spell: Spell) -> bool:
        if spell.id in known or not calling.list:
            return True
        if calling.book:
            return spell.reverses in known
        return calling.list in spell.levels and not spell.reverses

    found = (s for s in spells.values() if s.level(calling.list) == level and is_open(s))
    return (Choice(s.id, s.name) for s in sorted(found, key=lambda s: sort_key(render(s.name))))


def _book(sheet: MarcaSheet) -> Section:
    spells, list_id = spells_of(sheet), slots.calling_of(sheet).list
    rows = []
    for spell in sorted(
        (spells[k] for k in sheet.book if k in spells), key=lambda s: s.level(list_id)
    ):
        hint = wording.in_full(spell, slots.caster_level(sheet))
        kept = Field(f"{PREFIX}known:{spell.id}", msg("In the book"), "flag", True, hint=hint)
        rows.append(Row(_with_level(spell, list_id), (kept,)))
    own = {each.id for each in sheet.own_spells}
    fresh = (
        s
        for s in spells.values()
        if list_id in s.levels and not (s.reverses or s.id in sheet.book or s.id in own)
    )
    adder = Field(
        f"{PREFIX}learn", msg("Add to the book…"), "choice", "", choices=_labelled(fresh, list_id)
    )
    return Section(BOOK, tuple(rows), (adder,))


def _labelled(spells: Iterable[Spell], list_id: str) -> tuple[Choice, ...]:
    ordered = sorted(spells, key=lambda s: (s.level(list_id), sort_key(render(s.name))))
    return tuple(Choice(s.id, _with_level(s, list_id)) for s in ordered)


def _is_spent(sheet: MarcaSheet, place: int) -> bool:
    """Of several slots with the same spell, the last are emptied first."""
    key = sheet.prepared[place]
    return sheet.prepared[place:].count(key) <= slots.spent(sheet, key)


def _replaced(sheet: MarcaSheet, place: int, spell_id: str) -> MarcaSheet:
    """An emptied slot stays empty until the next rest, whatever it is to hold then."""
    old, was_spent = sheet.prepared[place], _is_spent(sheet, place)
    sheet = slots.spending(sheet, old, -was_spent)
    prepared = (*sheet.prepared[:place], *filter(None, [spell_id]), *sheet.prepared[place + 1 :])
    upright = spells_of(sheet)[old].reverses or old
    is_lost = slots.calling_of(sheet).book and upright not in sheet.book and ":" not in old
    sheet = sheet.evolve(prepared=prepared, book=(*sheet.book, *[upright] * is_lost))
    return slots.spending(sheet, spell_id, was_spent) if spell_id else sheet
