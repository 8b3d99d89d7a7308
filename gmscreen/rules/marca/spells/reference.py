"""The slots, the spells and the rules of casting, for the rules reference."""

import textwrap
from collections.abc import Iterator

from gmscreen.rules.marca.classes import all_classes
from gmscreen.rules.marca.spells import slots, wording
from gmscreen.rules.marca.spells.catalogue import LISTS, all_spells
from gmscreen.rules.sheets import ReferenceRow, ReferenceTable
from gmscreen.text import LANGUAGES, Bilingual, Text, msg, render

_LEVEL = msg("Level")
_COLUMNS = ("cleric", "magic_user", "paladin")
_LEVELS = range(1, 21)
# The most characters in a cell of the narrow panel.
_WIDEST = 80


def tables() -> Iterator[ReferenceTable]:
    yield _casting()
    named = [(all_classes()[key].name, key) for key in _COLUMNS]
    rows = (
        ReferenceRow((name, str(n), row), "public")
        for name, key in named
        for n in _LEVELS
        if (row := _slots(key, n))
    )
    columns = (msg("Class"), _LEVEL, msg("Spells"))
    yield ReferenceTable(msg("Spell slots"), columns, tuple(rows))
    yield from map(_spells, LISTS)


def _slots(column: str, level: int) -> str:
    return " / ".join(map(str, slots.slots_at(slots.Calling(slots=column), level).values()))


def _casting() -> ReferenceTable:
    rows = (
        ReferenceRow(
            (
                msg("Rest"),
                msg("A night's sleep and an hour's study or prayer bring back all their spells."),
            ),
            "public",
        ),
        ReferenceRow(
            (
                msg("Spell book"),
                msg("Magic-users and elves share their slots and list, and prepare from a book."),
            ),
            "public",
        ),
        ReferenceRow(
            (
                msg("Cast a spell"),
                msg("It takes the place of the turn's attack, and empties its slot."),
            ),
            "ruling",
        ),
        ReferenceRow(
            (msg("Cast a spell"), msg("The silenced, the entangled and the bound can't cast.")),
            "public",
        ),
        ReferenceRow(
            (
                msg("Reversing"),
                msg("A cleric or paladin chooses when casting, and the others when preparing."),
            ),
            "ruling",
        ),
        ReferenceRow(
            (
                msg("Range"),
                msg(
                    "A square is 2 m. "
                    "An area takes the squares within its radius that no wall hides."
                ),
            ),
            "ruling",
        ),
        ReferenceRow(
            (msg("Touch"), msg("It needs the square beside, and an attack roll against a foe.")),
            "ruling",
        ),
        ReferenceRow(
            (
                msg("Missile spells"),
                msg("They follow the lines of fire, and any figure blocks them."),
            ),
            "stated",
        ),
    )
    return ReferenceTable(msg("Spells"), (msg("Rule"), msg("Effect")), rows)


def _spells(list_id: str) -> ReferenceTable:
    listed = sorted(
        (s for s in all_spells().values() if list_id in s.levels), key=lambda s: s.level(list_id)
    )
    names = (msg("{spell} (level {n})", spell=s.name, n=s.level(list_id)) for s in listed)
    rows = (
        ReferenceRow((name, part), "public")
        for name, s in zip(names, listed, strict=True)
        for part in (*_split(s.line), wording.facts(s))
    )
    columns = (msg("Spell"), msg("Effect"))
    return ReferenceTable(
        msg("Spells: {name}", name=all_classes()[list_id].name), columns, tuple(rows)
    )


def _split(line: Text) -> list[Text]:
    """A long line as rows that continue one another, as many in each language."""
    texts = [render(line, language) for language in LANGUAGES]
    count = max(len(textwrap.wrap(text, _WIDEST)) for text in texts)
    return [Bilingual(*parts) for parts in zip(*(_in(count, t) for t in texts), strict=True)]


def _in(count: int, text: str) -> list[str]:
    """The text in that many lines, of about one length."""
    wrapped = (textwrap.wrap(text, width) for width in range(len(text) // count, _WIDEST + 1))
    return next(lines for lines in wrapped if len(lines) == count)
