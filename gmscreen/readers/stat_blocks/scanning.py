"""Goes through the tokens with one game's grammar, and finds all that could be values."""

from gmscreen.readers.stat_blocks import fields, spell_lists
from gmscreen.readers.stat_blocks.accounting import with_unused_figures
from gmscreen.readers.stat_blocks.cursor import Cursor
from gmscreen.readers.stat_blocks.facts import (
    DEFINING,
    FIGURE,
    GAME,
    MENTION,
    NAME,
    NOTE,
    REMARK,
    Claim,
    Fact,
    doubt,
    note,
    remark,
)
from gmscreen.readers.stat_blocks.game import Game, Rule
from gmscreen.readers.stat_blocks.introductions import is_a_place
from gmscreen.readers.stat_blocks.lexicon import GEAR_KINDS, Match, Term, common_words, run_of_words
from gmscreen.readers.stat_blocks.source import Span
from gmscreen.readers.stat_blocks.tokens import FIGURES, GLUED, LINE, SPACE, WIDE, Token
from gmscreen.text import msg

_COMMON_RULES: dict[str, Rule] = {
    "name": fields.name,
    "page_title": fields.front_matter_name,
    "tags": fields.tags,
    "gender": fields.gender,
    "game_label": fields.game_label,
    "game": fields.game_name,
    "heading": fields.heading,
    "other": fields.for_the_notes,
    "free_text": spell_lists.free_text,
}
_NO_VALUE = frozenset((NOTE, REMARK, GAME, NAME, "copies", "tag", "gender"))
_NEVER_AFTER_A_VALUE = frozenset((*_COMMON_RULES, *GEAR_KINDS, "equipment", "qualities"))
_LONGEST_LABEL = 5
_LONGEST_ROW = 30


def scan(cursor: Cursor, game: Game) -> list[Claim]:
    rules = _COMMON_RULES | dict(game.rules)
    prose = common_words("prose")
    claims: list[Claim] = []
    place = 0
    while (token := cursor.tokens[place]).kind != "end":
        after_a_claim = bool(claims) and claims[-1].end == place
        begins = after_a_claim or token.gap > SPACE or cursor.tokens[place - 1].kind != "word"
        facts = None
        cursor.start = place
        cursor.used.clear()
        if token.kind == "word":
            if matches := cursor.lexicon.matches(cursor.tokens, place):
                facts = _labelled(cursor, rules, matches)
                facts = _joined(cursor, rules) if facts is None else facts
        elif token.kind == "notes":
            cursor.at = place + 1
            facts = [note(_quoted_lines(token.key))]
        elif token.kind in FIGURES and begins:
            facts = _value_first(cursor, rules)
        if facts is None and begins and token.kind != "sign" and token.key not in prose:
            cursor.at = place
            cursor.used.clear()
            facts = game.unlabelled(cursor)
        if facts is None and begins and token.kind == "word":
            facts = _misspelt(cursor, rules)
        if facts is not None:
            cursor.start = place
            facts = with_unused_figures(cursor, facts)
            claims.append(Claim(place, cursor.at, facts, _weight(cursor, place, facts, game)))
        place = place + 1 if facts is None else max(cursor.at, place + 1)
    return claims


def _labelled(cursor: Cursor, rules: dict[str, Rule], matches: list[Match]) -> list[Fact] | None:
    start = cursor.start
    for term, end in matches:
        cursor.start, cursor.at = start, end
        cursor.used.clear()
        if term.kind in rules and (facts := rules[term.kind](cursor, term)) is not None:
            return facts
    cursor.start = start
    return None


def _joined(cursor: Cursor, rules: dict[str, Rule]) -> list[Fact] | None:
    """Two labels and then their two values, as in "XP/Treasure: 400 / none"."""
    tokens, start = cursor.tokens, cursor.start
    slash = cursor.lexicon.matches(tokens, start)[0][1]
    if tokens[slash].key != "/" or tokens[slash].gap >= LINE:
        return None
    colon = run_of_words(tokens, slash + 1, _LONGEST_LABEL)
    is_a_pair = tokens[colon].kind == "number" and tokens[colon + 1].key == "/"
    if colon == slash + 1 or not (
        tokens[colon].key == ":" or tokens[colon].gap == WIDE or is_a_pair
    ):
        return None
    cursor.at = colon + (tokens[colon].key == ":")
    first, end = fields.field(cursor, wraps=False)
    cuts = [place for place in range(first, end) if tokens[place].key == "/"]
    second = {term for term, _ in cursor.lexicon.matches(tokens, slash + 1)}
    # In "HD/hp: 1/2 (hp: 3)", the second value has a label of its own.
    if any(
        tokens[place - 1].key == "(" and term in second
        for place in range(first, end)
        for term, _ in cursor.lexicon.matches(tokens, place)
    ):
        cuts = []
    # In "HD/hp: 1/2 / 3", the slash with room around it parts the two.
    cuts = [place for place in cuts if tokens[place].gap] or cuts
    if len(cuts) > 1 or first == end:
        return None
    labels = (tokens[start:slash], tokens[slash + 1 : colon])
    values = (
        (tokens[first : cuts[0]], tokens[cuts[0] + 1 : end]) if cuts else (tokens[first:end],) * 2
    )
    halves = list(zip(labels, values, strict=True))
    # A lone value is the first label's, unless it ends in the second, as "HD/hp: 5 hp" does.
    says_which = [half for half in halves if half[0][-1].key == tokens[end - 1].key]
    facts = [
        f
        for half in (halves if cuts else says_which or halves[:1])
        for f in _half(cursor, rules, *half)
    ]
    has_both = any(fact.key == term.key for fact in facts for term in second)
    if facts and not (cuts or says_which or has_both) and tokens[first].kind in FIGURES:
        facts += doubt(cursor.said(), cursor.spelling(labels[0]))
    return facts or None


def _half(
    cursor: Cursor, rules: dict[str, Rule], label: list[Token], value: list[Token]
) -> list[Fact]:
    """The label is moved up to its value, so that what is said of it quotes no other."""
    if not value:
        return []
    place = value[0].start
    moved = [token._replace(start=place, end=place) for token in label]
    colon = Token("sign", ":", place, place, GLUED)
    half = Cursor(cursor.text, [*moved, colon, *value], cursor.lexicon)
    found = _labelled(half, rules, cursor.lexicon.matches(half.tokens, 0)) or []
    cursor.used |= half.used if found else set()
    return [fact._replace(value=cursor.said()) if fact.key == NOTE else fact for fact in found]


def _misspelt(cursor: Cursor, rules: dict[str, Rule]) -> list[Fact] | None:
    tokens, first = cursor.tokens, cursor.start
    end = run_of_words(tokens, first, _LONGEST_LABEL)
    after = tokens[end + (tokens[end].key in (".", "+", "="))]
    if after.kind not in FIGURES and after.key != ":":
        return None
    if is_a_place(tokens[first].key):  # “Sala 12” is no “Salv 12”
        return None
    term = cursor.lexicon.nearly(tokens[first:end])
    if term is None or term.kind in _NEVER_AFTER_A_VALUE or tokens[end - 1].key == "x":
        return None
    facts = _labelled(cursor, rules, [(term, end)])
    if facts is None:
        return None
    typed, label = cursor.spelling(tokens[first:end]), cursor.lexicon.labels[term]
    taken = msg("“{text}” was taken to mean {label}.", text=typed, label=label)
    return [*facts, remark(taken, Span(tokens[first].start, tokens[end - 1].end))]


def _value_first(cursor: Cursor, rules: dict[str, Rule]) -> list[Fact] | None:
    """Reads "6 Health", unless the row of numbers and labels turns out to end in a number."""
    first = place = cursor.start
    if cursor.tokens[first - 1].key in ("+", "-") and cursor.tokens[first].gap == GLUED:
        return None
    for _ in range(_LONGEST_ROW):
        label = _label_after(cursor, place)
        if label is None:
            return None
        value_end, _, place = label
        after = cursor.tokens[place]
        if after.key in (":", "=", "+") and after.gap < LINE:
            return None
        if after.kind not in FIGURES or after.gap > max(cursor.tokens[value_end].gap, LINE - 1):
            break
    label = _label_after(cursor, first)
    assert label
    value_end, term, cursor.at = label
    swapped = cursor.within(first, value_end)
    swapped.tokens[0] = swapped.next._replace(gap=SPACE)
    facts = rules[term.kind](swapped, term) if term.kind in rules else None
    if facts and any(fact.key == NOTE for fact in facts):
        return [note(cursor.said()) if fact.key == NOTE else fact for fact in facts]
    return facts or None


def _label_after(cursor: Cursor, place: int) -> tuple[int, Term, int] | None:
    """Where a value ends, the label that follows it, and where that ends."""
    end = place + 1
    sign = cursor.tokens[end]
    if sign.key in ("+", "-", "/") and sign.gap == GLUED and cursor.tokens[end + 1].gap == GLUED:
        end += 2
    if cursor.tokens[end].gap > LINE:
        return None
    after = cursor.tokens[end + 1]
    if cursor.tokens[end].key == "con" and after.kind == "word" and after.gap <= SPACE:
        return None  # "3 con armadura" is no Constitution
    start = end + (cursor.tokens[end].key == "de")
    for term, label_end in cursor.lexicon.matches(cursor.tokens, start):
        if term.kind not in (*_NEVER_AFTER_A_VALUE, "word", "trait", "class"):
            return end, term, label_end
    return None


def _quoted_lines(notes: str) -> str:
    return "\n".join(line[1:].removeprefix(" ") for line in notes.split("\n")[1:])


def _weight(cursor: Cursor, first: int, facts: list[Fact], game: Game) -> float:
    kinds = {fact.kind for fact in facts}
    if kinds & game.defining:
        return DEFINING
    if kinds <= _NO_VALUE:
        return 0
    has_figure = any(token.kind in FIGURES for token in cursor.tokens[first : cursor.at])
    return FIGURE if has_figure else MENTION
