"""The vocabulary, the derived values, and the table of all the rules."""

from functools import cache

from gmscreen.readers.stat_blocks.asides import asides
from gmscreen.readers.stat_blocks.chronicle import mounts, possessions, qualities, ranks
from gmscreen.readers.stat_blocks.chronicle.armour import armour
from gmscreen.readers.stat_blocks.chronicle.arms import attack
from gmscreen.readers.stat_blocks.chronicle.defence import read_defences
from gmscreen.readers.stat_blocks.chronicle.naming import catalogue
from gmscreen.readers.stat_blocks.cursor import Cursor
from gmscreen.readers.stat_blocks.facts import Fact
from gmscreen.readers.stat_blocks.game import Rule
from gmscreen.readers.stat_blocks.gear import catalogue_terms
from gmscreen.readers.stat_blocks.lexicon import Lexicon, Term, common_words
from gmscreen.readers.stat_blocks.numbers import Limits, labelled_number, reach_value, simple_number
from gmscreen.readers.stat_blocks.shared_ranks import sharing_a_rank
from gmscreen.readers.stat_blocks.tokens import GLUED, LINE
from gmscreen.rules.chronicle import gear
from gmscreen.rules.chronicle.abilities import abilities, dispositions, languages
from gmscreen.rules.chronicle.intrigue.dispositions import reputes
from gmscreen.rules.chronicle.mounts import mount_table
from gmscreen.rules.chronicle.qualities import character_qualities
from gmscreen.text import Bilingual

_DEFENCE = Limits(-99, 9999, range(31))
_LIMITS = {
    **dict.fromkeys(("combat_defence", "guarded_defence", "intrigue_defence"), _DEFENCE),
    **dict.fromkeys(("health", "composure"), Limits(1, 9999, range(1, 41))),
    **dict.fromkeys(("protection", "movement"), Limits(0, 9999, range(21))),
    **dict.fromkeys(("passive_awareness", "sprint"), Limits(0, 99_999)),
    **dict.fromkeys(("glory", "coin"), Limits(0, 999_999_999)),
    **dict.fromkeys(("destiny_points", "others", "bulk"), Limits(0, 99)),
    "penalty": Limits(-99, 99),
}
_LONGEST_ROW = 20
_WORN_DOWN = {"combat": "health", "intrigue": "composure"}
_SPRINT_IS_AT_LEAST = 2  # times the movement


@cache
def lexicon() -> Lexicon:
    terms = [("ability", key, ability.name) for key, ability in abilities().items()]
    for ability in abilities().values():
        terms += [("specialty", key, name) for key, name in ability.specialties.items()]
    terms += [("language", key, name) for key, name in languages().items()]
    terms += [("trait", quality.id, quality.name) for quality in gear.qualities()]
    terms += [("mounts", key, mount.name) for key, mount in mount_table().items()]
    terms += [("mood", key, name) for key, name in dispositions() if isinstance(name, Bilingual)]
    terms += [("known_as", key, each.name) for key, each in reputes().items()]
    for key, quality in character_qualities().items():
        kind = "drawback" if quality.is_drawback else "benefit"
        ways = () if key == "flaw" else quality.spellings
        terms += [(kind, key, Bilingual.same(way.removesuffix(" I"))) for way in ways]
    return Lexicon("chronicle", [*terms, *catalogue_terms(catalogue())])


def unlabelled(cursor: Cursor) -> list[Fact] | None:
    first = cursor.at
    for read in (armour, attack, qualities.unlabelled, _sharing_a_rank):
        if (facts := read(cursor)) is not None:
            return facts
        cursor.at = first
        cursor.used.clear()
    return None


def _sharing_a_rank(cursor: Cursor) -> list[Fact] | None:
    return sharing_a_rank(cursor, "ability")


def _number(cursor: Cursor, term: Term) -> list[Fact] | None:
    """A derived value or a count, with whatever explains it."""
    after_label = cursor.at
    if term.id in _READERS and (facts := _READERS[term.id](cursor)):
        return facts
    cursor.at = after_label
    if cursor.peek(1).kind == "word" and cursor.next.key == ":":
        cursor.take(":")
        if cursor.word("none"):
            return []
        cursor.at = after_label
    facts = simple_number(cursor, term, _LIMITS)
    if not facts or facts[0].key != term.key:
        return facts
    cursor.word("yards")
    if term.id == "passive_awareness":
        _pass_passive_specialty(cursor)
    return [*facts, *asides(cursor)]


def _pass_passive_specialty(cursor: Cursor) -> None:
    """Passes "(13 with Notice)", which the sheet works out for itself."""
    before = cursor.at
    inside = cursor.bracket()
    if inside and inside.next.kind == "number":
        inside.at += 1
        if inside.take(*common_words("conditions")) and inside.term("specialty") and inside.done:
            cursor.use(before)
            return
    cursor.at = before


def _movement_and_sprint(cursor: Cursor) -> list[Fact] | None:
    """Reads "Movement 4/16", "4 (16)" or "4, 16 sprinting"."""
    if not reach_value(cursor) or cursor.next.kind != "number":
        return None
    movement = int(cursor.next.key)
    cursor.at += 1
    cursor.word("yards")
    cursor.word("walking")
    first = cursor.at
    source = cursor.bracket() or cursor
    is_joined = source is not cursor or source.take("/")
    source.take(",")
    if not source.on_line or source.next.kind != "number":
        return None
    sprint = int(source.next.key)
    source.at += 1
    source.word("yards")
    is_named = not source.label_at(source.at) and source.word("running")
    fits = _SPRINT_IS_AT_LEAST * movement <= sprint <= _LIMITS["sprint"].high
    if not (fits and (is_joined or is_named) and (source is cursor or source.done)):
        return None
    cursor.use(cursor.start)
    sprinting = Fact("derived:sprint", sprint, span=cursor.span(first))
    return [Fact("derived:movement", movement), sprinting]


def _scene(cursor: Cursor, term: Term) -> list[Fact] | None:
    """Reads "Intrigue 8" or "Combat: Defence 8". A bare "Combat 4" may well be Fighting."""
    cursor.to_value()
    first = cursor.at
    defence = Term("derived", f"{term.id}_defence")
    if cursor.on_line and cursor.term("derived", ids=("combat_defence",)):
        return _number(cursor, defence)
    if facts := _row_of_a_scene(cursor, defence, Term("derived", _WORN_DOWN[term.id])):
        return facts
    cursor.at = first
    return _number(cursor, defence) if term.id == "intrigue" else None


def _row_of_a_scene(cursor: Cursor, defence: Term, pool: Term) -> list[Fact] | None:
    """In "Combat 10 (7 in armour) 12", the last number is the health."""
    first = cursor.at
    if cursor.tokens[cursor.start].gap < LINE or not cursor.on_line:
        return None
    while cursor.peek(1).gap < LINE and cursor.at < first + _LONGEST_ROW:
        cursor.at += 1
    last = cursor.at
    if last == first or cursor.next.kind != "number" or cursor.next.gap == GLUED:
        return None
    row = cursor.within(first, last)
    facts = _number(row, defence)
    if not (facts and row.done):
        return None
    more = simple_number(cursor, pool, _LIMITS) or ()
    return [*facts, *(fact._replace(span=cursor.span(last)) for fact in more)]


def _disposition(cursor: Cursor, term: Term) -> list[Fact] | None:
    cursor.to_value()
    if mood := cursor.term("mood"):
        return [Fact(term.key, int(mood.id)), *asides(cursor)]
    return labelled_number(cursor, term.key, Limits(1, len(dispositions())))


def _repute(cursor: Cursor, term: Term) -> list[Fact] | None:
    known: list[str] = []
    while cursor.take("," if known else ":") and (each := cursor.term("known_as")):
        known.append(each.id)
    return [Fact(term.key, tuple(known))] if known else None


_READERS = {"combat_defence": read_defences, "movement": _movement_and_sprint}
RULES: dict[str, Rule] = {
    "derived": _number,
    "count": _number,
    "scene": _scene,
    "disposition": _disposition,
    "repute": _repute,
    **ranks.RULES,
    **possessions.RULES,
    **mounts.RULES,
    **qualities.RULES,
}
