"""The vocabulary, scores, class and level, and the table of all the rules."""

import re
from functools import cache, partial
from itertools import takewhile

from gmscreen.readers.stat_blocks import fields
from gmscreen.readers.stat_blocks.cursor import Cursor
from gmscreen.readers.stat_blocks.facts import Fact, doubt, note, refusal
from gmscreen.readers.stat_blocks.game import Rule
from gmscreen.readers.stat_blocks.gear import catalogue_terms
from gmscreen.readers.stat_blocks.lexicon import Lexicon, Term
from gmscreen.readers.stat_blocks.marca import attacks, classes, gifts, health, saves, spells, worn
from gmscreen.readers.stat_blocks.marca.armour_class import armour_class
from gmscreen.readers.stat_blocks.marca.movement import movement
from gmscreen.readers.stat_blocks.marca.statements import MOST_ATTACK_BONUS, whole
from gmscreen.readers.stat_blocks.numbers import Limits, labelled_number, simple_number
from gmscreen.readers.stat_blocks.source import Span
from gmscreen.readers.stat_blocks.tokens import LINE, SPACE, WIDE
from gmscreen.rules.marca.classes import MONSTER, MONSTER_NAME, all_classes
from gmscreen.rules.marca.money import OTHER_COINS
from gmscreen.rules.marca.progression import save_names
from gmscreen.rules.marca.scores import HIGHEST_SCORE, LOWEST_SCORE, score_names
from gmscreen.rules.marca.sheet import FEARLESS, LOWEST_MORALE

_THOUSANDS = re.compile(r"[1-9][0-9]?[ \u00a0\u2009\u202f][0-9]{3}")
_NEARBY = 8
_MOST_MORALE_ELSEWHERE = 20
_LONGEST_LINE = 40
_SCORES = ("strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma")
_INITIALS = [
    dict(zip(initials.split(), _SCORES, strict=True))
    for initials in ("s i w d c ch", "s i w d co ch", "f i s d c ca", "f i s d co ca")
]
_LIMITS = {
    "thac0": Limits(-99, 9999, range(1, 22)),
    "xp": Limits(0, 999_999),
    "secret_doors": Limits(0, 9999),
    "traps": Limits(0, 9999),
    "morale": Limits(LOWEST_MORALE, FEARLESS),
    "specials": Limits(0, 99),
    **dict.fromkeys(("coin", *OTHER_COINS), Limits(0, 999_999_999)),
    "natural_armour": Limits(-99, 99),
}


@cache
def lexicon() -> Lexicon:
    terms = [("ability", key, name) for key, name in score_names().items()]
    terms += [("class", key, each.name) for key, each in all_classes().items()]
    terms += [("class", MONSTER, MONSTER_NAME)]
    terms += [("save", key, name) for key, name in save_names().items()]
    return Lexicon("marca", [*terms, *catalogue_terms(worn.catalogue())])


def unlabelled(cursor: Cursor) -> list[Fact] | None:
    first = cursor.at
    readers = (_scores_by_initial, _damage_and_saves, classes.unlabelled, worn.item)
    for read in (*readers, attacks.loose_attack):
        if (facts := read(cursor)) is not None:
            return facts
        cursor.at = first
    return None


def _damage_and_saves(cursor: Cursor) -> list[Fact] | None:
    """The "1d6 F5" that one-line blocks put straight after the armour class."""
    if cursor.next.kind != "dice" or cursor.next.gap != SPACE or cursor.at < 2:
        return None
    labels = cursor.lexicon.matches(cursor.tokens, cursor.at - 2)
    if not any(term.kind == "armour_class" for term, _ in labels):
        return None
    facts = attacks.bare_damage(cursor)
    if facts and cursor.on_line and not cursor.label_at(cursor.at):
        saving = saves.as_class(cursor)
        return saving and [*facts, *saving]
    return facts


def _scores_by_initial(cursor: Cursor) -> list[Fact] | None:
    """All six in a row, as in "S 17 I 14 W 11 D 12 C 16 Ch 13": one alone could be anything."""
    if len(cursor.next.key) > 1 or cursor.next.kind != "word":
        return None
    row = [token for token in cursor.tokens[cursor.at : cursor.at + 24] if token.kind != "sign"]
    pairs = {
        label.key: value
        for label, value in zip(row[:12:2], row[1:12:2], strict=False)
        if value.kind == "number" and LOWEST_SCORE <= int(value.key) <= HIGHEST_SCORE
    }
    for initials in _INITIALS:
        if set(pairs) != set(initials):
            continue
        first, cursor.at = cursor.at, cursor.tokens.index(row[11], cursor.at) + 1
        cursor.use(first)
        return [
            Fact(f"ability:{initials[key]}", int(value.key), span=Span(value.start, value.end))
            for key, value in pairs.items()
        ]
    return None


def _score(cursor: Cursor, term: Term) -> list[Fact] | None:
    """ "con" is also Spanish for "with", so in small letters it needs a colon or other scores."""
    if cursor.raw(cursor.start, cursor.at) == "con" and cursor.next.key != ":":
        nearby = range(max(cursor.start - _NEARBY, 0), cursor.at + _NEARBY // 2)
        terms = {t for at in nearby for t, _ in cursor.lexicon.matches(cursor.tokens, at)}
        if not any(other.kind == term.kind and other != term for other in terms):
            return None
    is_a_range = cursor.peek(1).key == "-" and cursor.peek(2).kind == "number"
    if cursor.peek(-1).key == "con" and cursor.next.kind == "number" and is_a_range:
        return None  # "Con 1-3" is a chance on a die
    facts = labelled_number(cursor, term.key, Limits(LOWEST_SCORE, HIGHEST_SCORE))
    before = cursor.at
    # The "(+1)" after a score only says the same again.
    if not facts or _modifier(cursor) is None:
        cursor.at = before
    return facts


def _derived(cursor: Cursor, term: Term) -> list[Fact] | None:
    if term.id == "health":
        return health.hit_points(cursor, term)
    facts = _in_thousands(cursor, term.key) if term.id == "xp" else None
    facts = facts or simple_number(cursor, term, _LIMITS)
    before = cursor.at
    if facts and term.id == "thac0" and len(facts) == 1 and cursor.peek(-2).key == "+":
        # No THAC0 has a plus: it is the bonus of a book that counts armour class upwards.
        return [facts[0]._replace(key="attack_bonus:label")]
    if facts and term.id == "thac0" and (bonus := _modifier(cursor)) is not None:
        return [*facts, Fact("attack_bonus:beside", bonus, span=cursor.span(before))]
    cursor.at = before
    if facts and term.id == "xp" and cursor.on_line and not cursor.label_at(cursor.at):
        cursor.term("derived", ids=("xp",))
        cursor.word("each")
    return facts


def _modifier(cursor: Cursor) -> int | None:
    inside = cursor.bracket()
    if inside and inside.next.key in ("+", "-", "0"):
        length = 1 + (inside.next.key != "0")
        return inside.number() if inside.peek(length).kind == "end" else None
    return None


def _count(cursor: Cursor, term: Term) -> list[Fact] | None:
    if term.id == "level":
        return classes.level(cursor, term)
    if term.id == "morale" and _is_fearless(cursor):
        return [Fact(term.key, FEARLESS), *doubt(cursor.said(), FEARLESS)]
    facts = simple_number(cursor, term, _LIMITS)
    # "Specials: 30% to resist spells" says what they are, and not how many.
    is_text = cursor.on_line and cursor.next.kind == "word" and not cursor.label_at(cursor.at)
    return None if term.id == "specials" and (is_text or len(facts or ()) != 1) else facts


def _is_fearless(cursor: Cursor) -> bool:
    """ "Morale: N/A" or a dash is printed for what never checks it, and so is more than 12."""
    before = cursor.at
    if cursor.take(":") and cursor.take("-") and cursor.next.gap >= WIDE:
        return True
    cursor.at = before
    cursor.to_value()
    if cursor.next.kind == "number" and FEARLESS < int(cursor.next.key) <= _MOST_MORALE_ELSEWHERE:
        return cursor.number() is not None
    if cursor.word("fearless") and (cursor.next.kind == "sign" or cursor.next.gap > SPACE):
        return True
    cursor.at = before
    return False


def _attack_bonus(cursor: Cursor, term: Term) -> list[Fact] | None:
    return labelled_number(cursor, term.key, Limits(-20, 40))


def _specials_after_a_bonus(cursor: Cursor, term: Term) -> list[Fact] | None:
    """ "Special: AB +7. Sees in the dark." """
    label = cursor.at
    if not (cursor.take(":") and cursor.on_line and cursor.term("attack_bonus")):
        return None
    cursor.take(":")
    bonus = cursor.number()
    if bonus is None or abs(bonus) > MOST_ATTACK_BONUS or cursor.next.gap == SPACE:
        return None
    found = Fact("attack_bonus:label", bonus, span=cursor.span(label + 1))
    cursor.at = label
    return [found, *(fields.free_text(cursor, term) or ())]


def _experience(cursor: Cursor, term: Term) -> list[Fact] | None:
    """A monster is worth it, where a character has earned it."""
    facts = _in_thousands(cursor, "experience") or labelled_number(
        cursor, "experience", _LIMITS["xp"]
    )
    said = cursor.said()
    return facts and [f._replace(value=(f.value, said)) if f.key == term.kind else f for f in facts]


def _in_thousands(cursor: Cursor, key: str) -> list[Fact] | None:
    """Spanish sets thousands off with a space: "1 350"."""
    before = cursor.at
    cursor.to_value()
    first, second, after = (cursor.peek(ahead) for ahead in range(3))
    is_last = after.gap > SPACE or after.kind in ("sign", "end") or cursor.label_at(cursor.at + 2)
    if is_last and _THOUSANDS.fullmatch(cursor.text[first.start : second.end]):
        cursor.at += 2
        cursor.use(before)
        return [Fact(key, int(first.key) * 1000 + int(second.key))]
    cursor.at = before
    return None


def _hit_rolls(cursor: Cursor, term: Term) -> list[Fact] | None:
    cursor.to_value()
    faces = []
    while cursor.on_line and (face := cursor.figure("number")):
        faces.append(int(face))
        cursor.take(",")
    if not faces:
        return None
    return [Fact(term.key, tuple(faces))] if min(faces) > 0 else refusal(cursor.said())


def _hit_dice(cursor: Cursor, term: Term) -> list[Fact] | None:
    """After an English "HD", as Labyrinth Lord prints it, "DG" is the damage."""
    before = cursor.tokens[max(cursor.start - _LONGEST_LINE, 0) : cursor.start]
    line = takewhile(lambda token: token.gap < LINE or token.key == "hd", reversed(before))
    is_in_a_line = cursor.tokens[cursor.start].gap < LINE
    if cursor.tokens[cursor.start].key == "dg" and is_in_a_line and "hd" in (t.key for t in line):
        return attacks.RULES["damage"](cursor, Term("damage", "label"))
    return whole(health.hit_dice)(cursor, term)


def _intelligent(cursor: Cursor, term: Term) -> list[Fact]:
    return [Fact(term.kind, True)] if not cursor.on_line else [note(cursor.said())]


_OF_ONE_VALUE: dict[str, Rule] = {
    "ability": _score,
    "derived": _derived,
    "count": _count,
    "attack_bonus": _attack_bonus,
    "experience": _experience,
    "natural_armour": partial(simple_number, limits={"label": _LIMITS["natural_armour"]}),
    "armour_class": armour_class,
    "pace": movement,
    "saves": saves.saves,
}
RULES: dict[str, Rule] = {
    **{kind: whole(read) for kind, read in _OF_ONE_VALUE.items()},
    "hit_dice": _hit_dice,
    "before_a_bonus": _specials_after_a_bonus,
    "save": saves.one_save,
    "class_label": classes.labelled,
    "class": classes.with_level,
    "classes": classes.with_level,
    "hit_rolls": _hit_rolls,
    "intelligent": _intelligent,
    "own_spell": spells.own_spell,
    "gifts": gifts.own_line,
    "worn": worn.labelled,
    **attacks.RULES,
}
