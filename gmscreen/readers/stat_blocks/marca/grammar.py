"""The vocabulary, scores, class and level, and the table of all the rules."""

from functools import cache, partial

from gmscreen.readers.stat_blocks.cursor import Cursor
from gmscreen.readers.stat_blocks.facts import Fact, note, refusal
from gmscreen.readers.stat_blocks.game import Rule
from gmscreen.readers.stat_blocks.gear import catalogue_terms
from gmscreen.readers.stat_blocks.lexicon import Lexicon, Term
from gmscreen.readers.stat_blocks.marca import arms, measures, saves
from gmscreen.readers.stat_blocks.numbers import Limits, labelled_number, simple_number
from gmscreen.readers.stat_blocks.tokens import LINE
from gmscreen.rules.marca.classes import MONSTER, MONSTER_NAME, all_classes
from gmscreen.rules.marca.progression import save_names
from gmscreen.rules.marca.scores import HIGHEST_SCORE, LOWEST_SCORE, score_names
from gmscreen.rules.marca.sheet import FEARLESS, LOWEST_MORALE, MAX_LEVEL

_LIMITS = {
    "health": Limits(1, 9999),
    "thac0": Limits(-99, 9999, range(1, 22)),
    "xp": Limits(0, 999_999),
    "secret_doors": Limits(0, 9999),
    "traps": Limits(0, 9999),
    "morale": Limits(LOWEST_MORALE, FEARLESS),
    "specials": Limits(0, 99),
    "level": Limits(1, MAX_LEVEL),
    "natural_armour": Limits(-99, 99),
}


@cache
def lexicon() -> Lexicon:
    terms = [("ability", key, name) for key, name in score_names().items()]
    terms += [("class", key, each.name) for key, each in all_classes().items()]
    terms += [("class", MONSTER, MONSTER_NAME)]
    terms += [("save", key, name) for key, name in save_names().items()]
    return Lexicon("marca", [*terms, *catalogue_terms(arms.catalogue())])


def unlabelled(cursor: Cursor) -> list[Fact] | None:
    first = cursor.at
    # "3rd-level fighter"
    if (level := cursor.number()) is not None and cursor.word("ordinal"):
        cursor.take("-")
        if cursor.term("count", ids=("level",)) and (term := cursor.term("class")):
            return _class_at(cursor, term, level)
    cursor.at = first
    return arms.item(cursor)


def _score(cursor: Cursor, term: Term) -> list[Fact] | None:
    facts = labelled_number(cursor, term.key, Limits(LOWEST_SCORE, HIGHEST_SCORE))
    _pass_modifier(cursor)
    return facts


def _derived(cursor: Cursor, term: Term) -> list[Fact] | None:
    facts = simple_number(cursor, term, _LIMITS)
    if term.id == "thac0":
        _pass_modifier(cursor)
    return facts


def _pass_modifier(cursor: Cursor) -> None:
    """The "(+1)" after a score or a THAC0 only says the same again."""
    before = cursor.at
    inside = cursor.bracket()
    is_modifier = inside and inside.next.key in ("+", "-", "0") and inside.number() is not None
    if not (inside and is_modifier and inside.done):
        cursor.at = before


def _class_label(cursor: Cursor, _: Term) -> list[Fact] | None:
    cursor.to_value()
    term = cursor.term("class") if cursor.next.gap <= LINE else None
    if term is None:
        return None
    after_class = cursor.at
    if (facts := _class_and_level(cursor, term)) is not None:
        return facts
    cursor.at = after_class
    return [Fact("class:id", term.id)]


def _class_and_level(cursor: Cursor, term: Term) -> list[Fact] | None:
    """ "Fighter 3" alone on a line may be the third fighter's name, so it is kept as well."""
    if term.id == MONSTER:
        return None
    cursor.take(",", "de", "of", "/")
    source = cursor.bracket() or cursor
    says_level = source.on_line and source.term("count", ids=("level",))
    source.take(":", ".")
    level = source.number() if source.on_line else None
    if level is None or (source is not cursor and not (says_level and source.done)):
        return None
    if says_level or cursor.tokens[cursor.start + 1].key == ":":
        return _class_at(cursor, term, level)
    return (
        [Fact("maybe_class", (term.id, level, cursor.said()))] if 0 < level <= MAX_LEVEL else None
    )


def _class_at(cursor: Cursor, term: Term, level: int) -> list[Fact]:
    if not 0 < level <= MAX_LEVEL:
        return refusal(cursor.said())
    return [Fact("class:id", term.id), Fact("count:level", level)]


def _count(cursor: Cursor, term: Term) -> list[Fact] | None:
    facts = simple_number(cursor, term, _LIMITS)
    if facts and term.id == "level" and cursor.on_line and not cursor.label_at(cursor.at):
        named = cursor.term("class")  # "Level 3 fighter"
        facts += [Fact("class:id", named.id)] if named else []
    return facts


def _hit_rolls(cursor: Cursor, term: Term) -> list[Fact] | None:
    cursor.to_value()
    faces = []
    while cursor.on_line and (face := cursor.figure("number")):
        faces.append(int(face))
        cursor.take(",")
    if not faces:
        return None
    return [Fact(term.key, tuple(faces))] if min(faces) > 0 else refusal(cursor.said())


def _intelligent(cursor: Cursor, term: Term) -> list[Fact]:
    return [Fact(term.kind, True)] if not cursor.on_line else [note(cursor.said())]


RULES: dict[str, Rule] = {
    "ability": _score,
    "derived": _derived,
    "count": _count,
    "natural_armour": partial(simple_number, limits={"label": _LIMITS["natural_armour"]}),
    "class_label": _class_label,
    "class": _class_and_level,
    "hit_rolls": _hit_rolls,
    "intelligent": _intelligent,
    **measures.RULES,
    **saves.RULES,
    **arms.RULES,
}
