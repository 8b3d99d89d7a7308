"""Qualities, flaws and belongings."""

from gmscreen.readers.stat_blocks import fields
from gmscreen.readers.stat_blocks.chronicle.arms import catalogue
from gmscreen.readers.stat_blocks.cursor import OPENING, Cursor
from gmscreen.readers.stat_blocks.facts import Fact
from gmscreen.readers.stat_blocks.game import Rule
from gmscreen.readers.stat_blocks.lexicon import Term, common_words
from gmscreen.readers.stat_blocks.prose import is_prose
from gmscreen.readers.stat_blocks.tokens import FIGURES, LINE
from gmscreen.rules.chronicle.sheet import MAX_DICE

_LOOK_BACK = 6
_LONGEST_LINE = 40


def unlabelled_qualities(cursor: Cursor) -> list[Fact] | None:
    """Printed blocks list them with no label, on the line after the destiny points."""
    if cursor.on_line or cursor.next.kind != "word":
        return None
    tokens, first = cursor.tokens, cursor.at
    ends = (p for p in range(first + 1, first + _LONGEST_LINE) if tokens[p].gap >= LINE)
    line = range(first, next(ends, first))
    has_flaw = any(
        tokens[place + 1].key in OPENING and _is(cursor, place, "flaw") for place in line
    )
    if not has_flaw:
        above = range(max(first - _LOOK_BACK, 0), first)
        if cursor.next.gap > LINE or not any(_is(cursor, p, "destiny_points") for p in above):
            return None
        if any(tokens[place].kind in FIGURES or tokens[place].key == ":" for place in line):
            return None
    parts = fields.items(cursor, *fields.field(cursor))
    if not parts or any(is_prose(part.tokens) for part in parts):
        return None
    if not has_flaw and len(parts) == 1 and not cursor.said().isupper():
        return None
    return [_quality(part, is_flaw=False) for part in parts]


def _is(cursor: Cursor, place: int, wanted: str) -> bool:
    return any(wanted in term for term, _ in cursor.lexicon.matches(cursor.tokens, place))


def _qualities(cursor: Cursor, term: Term) -> list[Fact] | None:
    if not fields.introduces_a_list(cursor):
        return None
    parts = fields.items(cursor, *fields.field(cursor))
    return [_quality(part, is_flaw=term.id == "flaws") for part in parts]


def _quality(part: Cursor, *, is_flaw: bool) -> Fact:
    if (part.term("flaw") or is_flaw) and (flaw := _flaw_in(part)) and part.done:
        return flaw
    return Fact("quality", fields.whole_text(part))


def _flaw_in(cursor: Cursor) -> Fact | None:
    """ "(Agility −1D)", or the ability alone for one die."""
    cursor.take(":", "-")
    source = cursor.bracket() or cursor
    ability = source.term("ability")
    if ability is None:
        return None
    source.take(",")
    source = source.bracket() or source
    dice = abs(source.number("test") or 1) if source.on_line else 1
    is_whole = source is cursor or source.done
    return Fact(f"flaw:{ability.id}", dice) if is_whole and dice <= MAX_DICE else None


def _flaw(cursor: Cursor, _: Term) -> list[Fact] | None:
    if cursor.tokens[cursor.start].gap >= LINE and cursor.next.key in OPENING:
        return None  # the start of a list of qualities
    flaw = _flaw_in(cursor)
    return [flaw] if flaw else None


def _belongings(cursor: Cursor, _: Term) -> list[Fact] | None:
    """They stay as text, but the armour among them is worn and the gold is counted."""
    if not fields.introduces_a_list(cursor):
        return None
    facts, texts = [], []
    for part in fields.items(cursor, *fields.field(cursor)):
        coin = part.number()
        if coin is not None and coin >= 0 and part.term("count", ids=("coin",)) and part.done:
            facts.append(Fact("count:coin", coin))
            continue
        for item in fields.items(part, 0, len(part.tokens), at_and=True):
            facts += _carried(item)
        texts.append(fields.whole_text(part))
    return [*facts, Fact("belongings", ", ".join(texts))] if texts else facts


def _carried(item: Cursor) -> list[Fact]:
    item.number()
    item.at += item.next.key in common_words("articles")
    first = item.at
    if item.term("worn"):
        item.take(*common_words("links"))
    term = item.term("armour")
    if term is None:
        item.at = first
        term = item.term("armour", "weapons")
    if term is None or term.id == "plain":
        return []
    # "Ring mail" is armour, but a "ring of gold" is not.
    if term.kind == "armour" and item.next.kind == "word" and not item.term("worn"):
        return []
    return [Fact(f"carried_{term.kind}", catalogue()[term.kind][term.id])]


RULES: dict[str, Rule] = {"qualities": _qualities, "flaw": _flaw, "equipment": _belongings}
