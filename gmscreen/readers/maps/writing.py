"""A dungeon as a text map that reads back the same."""

import itertools
import re
import string
import sys
import unicodedata
from collections.abc import Iterator

from gmscreen.readers.maps.grid import is_row
from gmscreen.readers.maps.reading import TITLE_PREFIX
from gmscreen.readers.maps.rooms import write_room
from gmscreen.rules.board.dungeon import Dungeon, Figure
from gmscreen.text import fold, pmsg, render, tr

_SIDES = {"party": pmsg("map", "hero"), "enemy": pmsg("map", "enemy")}
_FACINGS = {
    "north": pmsg("map", "facing north"),
    "east": pmsg("map", "facing east"),
    "south": pmsg("map", "facing south"),
    "west": pmsg("map", "facing west"),
}


def write_map(dungeon: Dungeon) -> str:
    """In the GM's language. A figure's letter covers whatever it stands on."""
    rows = [list(row) for row in dungeon.rows]
    lines, taken, spare = [], set[str](), _letters()
    for figure in dungeon.figures:
        initial = fold(figure.name)[:1]
        initial = initial.upper() if figure.side == "party" else initial
        letter = next(
            letter
            for letter in itertools.chain([initial] if initial.isalpha() else [], spare)
            if len(letter) == 1 and letter not in taken
        )
        taken.add(letter)
        rows[figure.at[1]][figure.at[0]] = letter
        lines.append(f"{letter}: {', '.join(_parts(figure))}")
    remarks = [f"{r.at}: {line}" for r in dungeon.remarks for line in r.text.splitlines()]
    rooms = list(map(write_room, dungeon.rooms))
    notes = [f"> {line}".rstrip() for line in dungeon.notes.splitlines()]
    blocks = [[_title(dungeon.name)], list(map("".join, rows)), lines, remarks, rooms, notes]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _title(name: str) -> str:
    is_plain = re.match(r"\w[\w ]{2}", name) and not is_row(name) and not TITLE_PREFIX.match(name)
    return name if is_plain else f"{tr('Map')}: {name}"


def _parts(figure: Figure) -> Iterator[str]:
    is_plain = not re.search(r'[,;]|^["“«]', figure.name)
    yield figure.name if is_plain else f'"{figure.name}"'
    is_neutral = figure.side == "enemy" and figure.is_neutral
    yield render(pmsg("map", "neutral") if is_neutral else _SIDES[figure.side])
    if figure.dexterity is not None:
        yield render(pmsg("map", "dex {score}", score=figure.dexterity))
    if figure.movement is not None:
        yield render(pmsg("map", "move {squares}", squares=figure.movement))
    yield render(_FACINGS[figure.facing])
    if figure.has_long_reach:
        yield render(pmsg("map", "polearm"))
    if figure.intelligent:
        yield render(pmsg("map", "intelligent"))
    if figure.is_large:
        yield render(pmsg("map", "large"))
    if figure.hidden:
        yield render(pmsg("map", "hidden"))
    if figure.public_name:
        yield render(pmsg("map", 'public name "{name}"', name=figure.public_name))


def _letters() -> Iterator[str]:
    """Other alphabets follow ours, for a map with more than 52 figures."""
    yield from string.ascii_lowercase + string.ascii_uppercase
    for letter in map(chr, range(ord("À"), sys.maxunicode)):
        is_left_to_right = unicodedata.bidirectional(letter) == "L"
        if letter.isalpha() and is_left_to_right and unicodedata.is_normalized("NFC", letter):
            yield letter
