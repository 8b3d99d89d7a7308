"""Saving throws: as a class and level, or one by one."""

import re

from gmscreen.readers.stat_blocks.cursor import Cursor
from gmscreen.readers.stat_blocks.facts import Fact, note, refusal
from gmscreen.readers.stat_blocks.game import Rule
from gmscreen.readers.stat_blocks.lexicon import Term
from gmscreen.readers.stat_blocks.numbers import Limits, labelled_number, reach_value
from gmscreen.readers.stat_blocks.tokens import LINE
from gmscreen.rules.marca.classes import all_classes
from gmscreen.rules.marca.progression import save_names
from gmscreen.rules.marca.sheet import MAX_LEVEL, SAVE_PREFIX

_SAVE = Limits(-99, 9999, range(2, 21))
_NEARBY = 8
# To the tokeniser, the D12 of "D12 W13 P14" and the D3 of a dwarf are dice.
_LETTER_D = re.compile(r"d([0-9]+)")


def _saves(cursor: Cursor, _: Term) -> list[Fact] | None:
    if not reach_value(cursor):
        return None
    after_label = cursor.at
    if row := _row(cursor):
        inside = cursor.bracket()
        return [*row, note(cursor.said())] if inside and inside.peek(1).kind != "end" else row
    cursor.at = after_label
    if (facts := _as_class(cursor)) is not None:
        return facts
    cursor.at = after_label
    return [] if cursor.label_at(cursor.at) else None


def _row(cursor: Cursor) -> list[Fact]:
    """Five numbers in the usual order, each with or without an initial."""
    facts = []
    for save in save_names():
        if cursor.next.gap > LINE:
            return []
        if letter_d := _LETTER_D.fullmatch(cursor.next.key):
            cursor.at += 1
            value: int | None = int(letter_d[1])
        else:
            cursor.at += cursor.next.kind == "word" and len(cursor.next.key) == 1
            value = cursor.number()
        if value is None or value not in (_SAVE.usual or ()):
            return []
        facts.append(Fact(f"derived:{SAVE_PREFIX}{save}", value))
        if len(facts) < len(save_names()):
            cursor.take("/", ",")
    return facts


def _as_class(cursor: Cursor) -> list[Fact] | None:
    cursor.take("como", "as")
    if letter_d := _LETTER_D.fullmatch(cursor.next.key):
        cursor.at += 1
        return _saving_as(cursor, "dwarf", int(letter_d[1]))
    term = cursor.term("class", "initial", ids=all_classes())
    if term is None:
        return None
    after_class = cursor.at
    cursor.take(":", "-", "de")
    cursor.term("count", ids=("level",))
    level = cursor.figure("number") if cursor.on_line else None
    if level is None:
        cursor.at = after_class
        return [Fact("saves:class", term.id)] if term.kind == "class" else None
    return _saving_as(cursor, term.id, int(level))


def _saving_as(cursor: Cursor, class_id: str, level: int) -> list[Fact]:
    if not 0 < level <= MAX_LEVEL:
        return refusal(cursor.said())
    return [Fact("saves:class", class_id), Fact("saves:level", level, cursor.marked("fixed"))]


def _save(cursor: Cursor, term: Term) -> list[Fact] | None:
    """ "Spells: 2" is more likely a number of spells, and "Breath 3" a number of uses."""
    facts = labelled_number(cursor, f"derived:{SAVE_PREFIX}{term.id}", _SAVE)
    if facts and isinstance(facts[0].value, int) and not facts[0].fixed:
        nearby = (*range(max(cursor.start - _NEARBY, 0), cursor.start), cursor.at, cursor.at + 1)
        matches = (cursor.lexicon.matches(cursor.tokens, place) for place in nearby)
        if not any(other.kind in RULES for each in matches for other, _ in each):
            return None
    return facts


RULES: dict[str, Rule] = {"saves": _saves, "save": _save}
