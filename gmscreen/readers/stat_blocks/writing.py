"""From a sheet to text that reads back as the same sheet."""

import re

from gmscreen.readers.stat_blocks.games import GAMES
from gmscreen.readers.stat_blocks.pen import Pen
from gmscreen.readers.stat_blocks.reading import read_stat_blocks
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.sheets import Sheet
from gmscreen.rules.sheets.items import INVENTORY, with_count
from gmscreen.text import Language, UserError, current_language, labelled, listing


def write_stat_block(
    name: str, sheet: Sheet, notes: str = "", language: Language | None = None
) -> str:
    """Wounds are left out, and the inventory joins the notes.

    The GM's own words are quoted only if they would else be misread.
    """
    pen = Pen(GAMES[sheet.system].lexicon(), language or current_language())
    if sheet.items:
        carried = labelled(INVENTORY.label, listing(*map(with_count, sheet.items)))
        notes = "\n".join(filter(None, (notes, pen.say(carried))))
    sheet = sheet.afresh().evolve(items=())
    heading = f"{pen.label('free_text', 'notes')}:"
    for gear, words in ((False, False), (True, False), (False, True), (True, True)):
        text = _written(name, sheet, pen._replace(quotes_gear=gear, quotes_words=words))
        # The last line may run on into the notes, whatever they say.
        trial, unread = (f"{text}\n{heading}\n> A note", ("A note",)) if notes else (text, ())
        if _reads_back(trial, name, sheet, unread):
            break
    if not notes:
        return text
    lines = (f"> {line}" if line else ">" for line in re.split(r"\r\n?|\n", notes))
    return "\n".join((text, heading, *lines))


def _written(name: str, sheet: Sheet, pen: Pen) -> str:
    lines = (
        f"{pen.label('name')}: {pen.own(name)}" if name else "",
        f"{pen.label('game_label')}: {SYSTEMS[sheet.system].name}",
        *GAMES[sheet.system].write(sheet, pen),
    )
    return "\n".join(filter(None, lines))


def _reads_back(text: str, name: str, sheet: Sheet, unread: tuple[str, ...]) -> bool:
    try:
        readings = read_stat_blocks(text)
    except UserError:
        return False
    return [reading[:3] for reading in readings] == [(name, sheet, unread)]
