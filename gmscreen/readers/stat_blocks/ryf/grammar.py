"""Attributes, skills and derived values."""

from functools import cache, partial

from gmscreen.readers.stat_blocks import fields
from gmscreen.readers.stat_blocks.cursor import Cursor
from gmscreen.readers.stat_blocks.facts import Fact, note
from gmscreen.readers.stat_blocks.game import Rule
from gmscreen.readers.stat_blocks.gear import catalogue_terms
from gmscreen.readers.stat_blocks.lexicon import Lexicon, Term
from gmscreen.readers.stat_blocks.numbers import Limits, labelled_number, simple_number
from gmscreen.readers.stat_blocks.prose import is_prose
from gmscreen.readers.stat_blocks.ryf import arms
from gmscreen.rules.ryf.sheet import MAX_SKILL
from gmscreen.rules.ryf.skills import attributes, standard_skills
from gmscreen.text import Bilingual

_ROW_OF_INITIALS = 12
_SKILL = Limits(0, 99, range(MAX_SKILL + 1))
_TOTAL = Limits(-99, 9999, range(-5, 41))
_LIMITS = {
    **dict.fromkeys(("dexterity", "intelligence", "perception"), Limits(0, 999, range(1, 21))),
    **dict.fromkeys(("defence", "initiative", "melee", "ranged"), _TOTAL),
    **dict.fromkeys(("absorption", "encumbrance"), Limits(-99, 9999, range(21))),
    "physique": Limits(1, 999, range(1, 21)),
    "health": Limits(1, 9999),
    "destiny_points": Limits(0, 99),
}


@cache
def lexicon() -> Lexicon:
    terms = [("ability", key, name) for key, name in attributes().items()]
    for key, skill in standard_skills().items():
        assert isinstance(skill.name, Bilingual)
        terms.append(("skill", key, skill.name))
        halves = zip(skill.name.en.split("/"), skill.name.es.split("/"), strict=False)
        terms += [("skill", key, Bilingual(*half)) for half in halves]
    return Lexicon("ryf", [*terms, *catalogue_terms(arms.catalogue())])


def unlabelled(cursor: Cursor) -> list[Fact] | None:
    first = cursor.at
    if (facts := _own_skill(cursor)) is not None:
        return facts
    cursor.at = first
    return arms.item(cursor)


def _initial(cursor: Cursor, term: Term) -> list[Fact] | None:
    """A single letter is an attribute only in a row of them: "F 7 D 5 I 4 P 5"."""
    nearby = cursor.tokens[max(cursor.start - _ROW_OF_INITIALS, 0) : cursor.at + _ROW_OF_INITIALS]
    letters = (token for token in nearby if token.kind == "word" and len(token.key) == 1)
    found = {other for letter in letters for other in cursor.lexicon.exactly([letter])}
    if sum(other.kind == term.kind for other in found) < len(attributes()):
        return None
    return simple_number(cursor, Term("ability", term.id), _LIMITS)


def _skill(cursor: Cursor, term: Term) -> list[Fact] | None:
    _governing_attribute(cursor)
    special = cursor.marked("specialty")
    facts = labelled_number(cursor, term.key, _SKILL)
    if facts and (special or cursor.marked("specialty")):
        facts.append(Fact("specialty", term.id))
    return facts


def _governing_attribute(cursor: Cursor) -> str | None:
    before = cursor.at
    inside = cursor.bracket()
    if inside and (term := inside.term("ability", "initial")) and inside.done:
        return term.id
    cursor.at = before
    return None


def _own_skill(cursor: Cursor) -> list[Fact] | None:
    """A skill that the game lacks can be placed only if its attribute is given."""
    name = cursor.quoted()
    if name is None:
        words = cursor.words()
        if not words or cursor.next.key != "(" or is_prose(words) or cursor.lexicon.exactly(words):
            return None
        name = cursor.spelling(words)
    attribute = _governing_attribute(cursor)
    if not attribute or not name or ":" in name or name in standard_skills():
        return None
    facts = _skill(cursor, Term("skill", name))
    return facts and [*facts, Fact("own_skill", (name, attribute))]


def _specialties(cursor: Cursor, _: Term) -> list[Fact] | None:
    if not fields.introduces(cursor):
        return None
    facts = []
    for item in fields.items(cursor, *fields.field(cursor), at_and=True):
        term = item.term("skill")
        known = term.id if term and item.done else fields.whole_text(item)
        facts.append(Fact("specialty", known))
    return facts


def _rough(cursor: Cursor, term: Term) -> list[Fact]:
    return [Fact(term.kind, True)] if not cursor.on_line else [note(cursor.said())]


RULES: dict[str, Rule] = {
    **dict.fromkeys(("ability", "derived", "count"), partial(simple_number, limits=_LIMITS)),
    "initial": _initial,
    "skill": _skill,
    "specialties": _specialties,
    "rough": _rough,
    **arms.RULES,
}
