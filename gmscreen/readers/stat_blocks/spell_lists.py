"""Keeps a list of spells whole as notes, so that a "shield" in it is not taken for armour."""

import re

from gmscreen.readers.stat_blocks import fields
from gmscreen.readers.stat_blocks.cursor import Cursor
from gmscreen.readers.stat_blocks.facts import Fact, note
from gmscreen.readers.stat_blocks.lexicon import Term
from gmscreen.readers.stat_blocks.quoting import tidy
from gmscreen.text import fold

# These match folded text. The first is "Level 1:", "2nd -" or "primer nivel (3):".
_ORDINAL = r"[1-9](?:st|nd|rd|th|er|\.?[oa°])?\.?"
OF_A_LEVEL = (
    rf"(?:(?:level|lvl|nivel|niv)\.? ?[1-9]|{_ORDINAL}[ -]?(?:level|nivel)?"
    r"|(?:first|second|third|primer|segundo|tercer) (?:level|nivel))(?: ?\([^)]*\))? ?[:–—-]"
)
_LONG_LABEL = re.compile(r"[a-z ]+(?:\([^()]*\)|(?:de nivel|level) [1-9]|per day|al dia) ?:")
_GOES_ON = re.compile(rf"[-*• ]*{OF_A_LEVEL} ?[a-z]|[-*•] [a-z ]+(?:[(x×] ?[0-9]\)?)?$")
_LOOKED_AT = 120


def free_text(cursor: Cursor, term: Term) -> list[Fact] | None:
    """The label of spells may go on, as in "Spells (2/1):", and have a line for each level."""
    if term.id != "spells":
        return fields.free_text(cursor, term)
    if _LONG_LABEL.match(_line_from(cursor, cursor.tokens[cursor.start].start)):
        while cursor.on_line and cursor.next.key != ":":
            cursor.at += 1
        cursor.use(cursor.start)
    facts = fields.free_text(cursor, term)
    while facts and not (cursor.on_line or cursor.done):
        first, start = cursor.at, cursor.text.rfind("\n", 0, cursor.next.start) + 1
        if not _GOES_ON.match(_line_from(cursor, start)):
            break
        cursor.at += 1
        while cursor.on_line:
            cursor.at += 1
        cursor.use(first)
        facts.append(note(tidy(cursor.text[start : cursor.peek(-1).end])))
    return facts


def _line_from(cursor: Cursor, start: int) -> str:
    return fold(cursor.text[start : start + _LOOKED_AT].partition("\n")[0])
