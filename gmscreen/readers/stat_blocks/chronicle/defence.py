"""Combat defence, which blocks print without armour, with it, with a shield, or all three."""

from typing import NamedTuple

from gmscreen.readers.stat_blocks import fields
from gmscreen.readers.stat_blocks.asides import asides, is_formula, small_words
from gmscreen.readers.stat_blocks.cursor import Cursor
from gmscreen.readers.stat_blocks.draft import Draft
from gmscreen.readers.stat_blocks.facts import Fact, doubt, note
from gmscreen.readers.stat_blocks.gear import mentioned
from gmscreen.readers.stat_blocks.lexicon import common_words
from gmscreen.readers.stat_blocks.numbers import reach_value
from gmscreen.readers.stat_blocks.tokens import FIGURES, SPACE
from gmscreen.rules.chronicle.sheet import COMBAT_DEFENCE_ABILITIES, ChronicleSheet
from gmscreen.text import msg

IN_ARMOUR, ON_GUARD = "derived:combat_defence", "derived:guarded_defence"
_PLAIN, _UNARMOURED, _UNCLEAR = "plain", "unarmoured", "unclear"
_LABELLED_IN_ARMOUR = "defence:in_armour"
_HIGHEST = 30


class Unqualified(NamedTuple):
    """Defences that don't say what they count, as in "8/5", and the text that gives them."""

    numbers: tuple[int, ...]
    text: str


def read_defences(cursor: Cursor) -> list[Fact] | None:
    """Reads "9", "9/7", "9 (7 in armour, 9 with a shield)" or "9 unarmoured, 7 armoured"."""
    when = _in_the_label(cursor)
    if not reach_value(cursor) or not (figures := _qualified(cursor, is_first=True)):
        return None
    if when in (IN_ARMOUR, ON_GUARD):
        cursor.use(cursor.start)
        return [Fact(_LABELLED_IN_ARMOUR if when == IN_ARMOUR else when, figures[0][1])]
    while more := _in_brackets(cursor) or _after_a_stroke(cursor):
        figures += more
    if cursor.on_line and (cursor.next.kind in FIGURES or cursor.next.key in ("+", "-", "=", "?")):
        return None
    if cursor.marked("fixed") or (cursor.on_line and cursor.next.key in common_words("or")):
        return None
    cursor.use(cursor.start)
    given = dict(reversed(figures))
    plain = tuple(number for kind, number in figures if kind == _PLAIN)
    facts = [Fact(key, given[key]) for key in (IN_ARMOUR, ON_GUARD) if key in given]
    if IN_ARMOUR not in given and plain:
        facts = [Fact(IN_ARMOUR, plain[0]), *facts]
        facts.append(Fact("defences", Unqualified(plain, cursor.said())))
    facts = facts or [Fact(IN_ARMOUR, figures[0][1]), *doubt(cursor.said(), figures[0][1])]
    if _UNCLEAR in given:
        facts += doubt(cursor.said(), facts[0].value)
    elif len(figures) > 1 and IN_ARMOUR in given:
        facts.append(Fact("armour_is_worn", note(cursor.said())))
    return [*facts, *asides(cursor)]


def _in_the_label(cursor: Cursor) -> str:
    """Passes the rest of "Defence with a shield" or "Defence (armoured)"."""
    before = cursor.at
    inside = cursor.bracket()
    kind = _kind(inside) if inside else _condition(cursor)
    has_figures = any(token.kind in FIGURES for token in cursor.tokens[before : cursor.at])
    if kind == _UNCLEAR or has_figures:
        cursor.at, kind = before, _PLAIN
    return kind


def _qualified(cursor: Cursor, *, is_first: bool) -> list[tuple[str, int]]:
    """A number, and the words after it that say when it applies."""
    if cursor.next.kind != "number" or int(cursor.next.key) > _HIGHEST:
        return []
    number = int(cursor.next.key)
    first = cursor.at = cursor.at + 1
    kind = _condition(cursor)
    if kind == _UNCLEAR and is_first:
        cursor.at, kind = first, _PLAIN
    return [(kind, number)]


def _condition(cursor: Cursor) -> str:
    """Passes "armoured", "in mail" or "without a shield", and gives the kind of defence."""
    first = cursor.at
    joining = (*common_words("conditions"), *common_words("without"))
    if cursor.next.gap <= SPACE and not cursor.word("armoured") and cursor.take(*joining):
        cursor.take("/")
        while cursor.take(*common_words("articles"), *common_words("and")) or _pass_gear(cursor):
            pass
    return _kind(cursor.within(first, cursor.at))


def _pass_gear(cursor: Cursor) -> bool:
    """A label ends the phrase, unless the phrase needs it: "in armour: 7"."""
    is_needed = cursor.peek(-1).key in (*common_words("conditions"), *common_words("without"), "/")
    is_free = cursor.on_line and (is_needed or not cursor.label_at(cursor.at))
    return is_free and cursor.term("weapons", "armour", "worn") is not None


def _after_a_stroke(cursor: Cursor) -> list[tuple[str, int]]:
    before = cursor.at
    if cursor.take("/", ",", ";") and cursor.on_line:
        found = _qualified(cursor, is_first=False)
        is_another_value = cursor.next.kind == "word" and cursor.next.gap <= SPACE
        is_another_value &= not cursor.label_at(cursor.at)
        is_joined = cursor.tokens[before].key == "/" or (found and found[0][0] != _PLAIN)
        if found and is_joined and not is_another_value:
            return found
    cursor.at = before
    return []


def _in_brackets(cursor: Cursor) -> list[tuple[str, int]]:
    before = cursor.at
    inside = cursor.bracket()
    found = []
    if inside and not is_formula(inside):
        for part in fields.items(inside, 0, len(inside.tokens)):
            figures = [token for token in part.tokens if token.kind in FIGURES]
            is_signed = any(token.key in ("+", "-") and token.gap for token in part.tokens)
            if [token.kind for token in figures] != ["number"] or is_signed:
                break
            if int(figures[0].key) > _HIGHEST or part.term("derived"):
                break
            found.append((_kind(part), int(figures[0].key)))
        else:
            return found
    cursor.at = before
    return []


def _kind(part: Cursor) -> str:
    words = [token for token in part.tokens if token.kind == "word"]
    is_without = any(word.key in common_words("without") for word in words)
    if mentioned(part, words, "weapons"):
        return IN_ARMOUR if is_without else ON_GUARD
    if is_without:
        return _UNARMOURED
    if mentioned(part, words, "armour") or mentioned(part, words, "worn"):
        return IN_ARMOUR
    if "armoured" in small_words(part, words):
        return IN_ARMOUR
    return _UNCLEAR if words else _PLAIN


def settle_defence(draft: Draft, sheet: ChronicleSheet) -> None:
    """Tells from the sheet what a defence counts, where the block doesn't say."""
    penalty = sheet.armour_penalty
    for fact in draft.piled("armour_is_worn"):
        if not penalty:  # so the sheet can't give back the other figure
            draft.keep(fact.value.value)
    printed = draft.facts.get(IN_ARMOUR)
    if labelled := draft.facts.get(_LABELLED_IN_ARMOUR):
        draft.facts[IN_ARMOUR] = labelled._replace(key=IN_ARMOUR)
        draft.credit(IN_ARMOUR, labelled)
        for fact in draft.piled("defences")[:1]:
            numbers, text = fact.value
            both = fact._replace(value=Unqualified((*numbers, labelled.value), text))
            _in_armour(draft, sheet, both, penalty)  # only for its remark
        return
    for fact in draft.piled("defences")[:1]:
        if printed and printed.span == fact.span:
            value = _in_armour(draft, sheet, fact, penalty)
            draft.facts[IN_ARMOUR] = printed._replace(value=value)


def _in_armour(draft: Draft, sheet: ChronicleSheet, fact: Fact, penalty: int) -> int:
    numbers, text = fact.value
    bare = sum(map(sheet.rank, COMBAT_DEFENCE_ABILITIES)) + sheet.amount("combat_defence")
    in_armour = bare + penalty
    parry = sum(weapon.defensive for weapon in sheet.parrying().values())
    lowest: int = min(numbers)
    if len(set(numbers)) > 1:
        explained = {lowest, lowest - penalty, lowest + parry, lowest - penalty + parry}
        if not explained.issuperset(numbers):
            draft.add((each._replace(span=fact.span) for each in doubt(text, lowest)), text)
        return lowest
    if lowest == in_armour or ON_GUARD in draft.facts:
        return lowest
    if parry and lowest == in_armour + parry:
        message = msg(
            "“{text}” counts what they parry with, so it is {value} without that.",
            text=text,
            value=in_armour,
        )
        draft.remark(message, fact.span)
        return in_armour
    if penalty and lowest == bare:
        message = msg(
            "“{text}” seems to leave out the armour's penalty, which would make it {value}.",
            text=text,
            value=in_armour,
        )
        draft.remark(message, fact.span)
    elif parry and lowest > in_armour:
        message = msg("“{text}” may already count what they parry with. Check it.", text=text)
        draft.remark(message, fact.span)
    return lowest
