"""Reads tinctures and patterns. A function named `…_ahead` only looks."""

from gmscreen.heraldry.arms import COUNTERCHANGED, PROPER, Paint
from gmscreen.heraldry.blazon.cursor import Cursor
from gmscreen.heraldry.blazon.tokens import STOP
from gmscreen.heraldry.normalising import divides_ordinary
from gmscreen.heraldry.vocabulary import divisions, patterns, tinctures
from gmscreen.text import msg

NOUNS = ("figure", "ordinary", "tinted", "scenery", "undrawn")
ADJECTIVES = ("tincture", "line", "posture", "detail", "pattern", "turn", "usual")

_BARS = ("barry", "barruly")
_GYRONS = 8
_ORDER = {"first": 0, "field": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4}


def tincture_ahead(cursor: Cursor, ahead: int = 0) -> bool:
    token = cursor.peek(cursor.past(ahead, "of", "hue"))
    return token.has("tincture", "reference", "varied_fur")


def describes_noun(cursor: Cursor, ahead: int) -> bool:
    """Whether the word comes before its noun, as in "red lion"."""
    if not cursor.english:
        return False
    while not cursor.peek(ahead + 1).pause:
        ahead += 1
        if cursor.peek(ahead).has(*NOUNS):
            return not cursor.peek(ahead).has("pattern", "field")
        if not cursor.peek(ahead).has("tincture", "line", "posture"):
            break
    return False


def ground_ahead(cursor: Cursor, ahead: int = 0) -> bool:
    """Whether a field begins here: "gules", "en campo de oro", "on a blue shield", "per pale"."""
    ahead = past_lead_in(cursor, ahead)
    token = cursor.peek(ahead)
    if token.has("open", "division", "same_as"):
        return True
    if token.has("pattern"):
        return not token.has("ordinary") or len(_tinctures_within(cursor, ahead + 1)) > 1
    ahead = cursor.past(ahead, "of", "hue")
    if cursor.peek(ahead).value("tincture") in (COUNTERCHANGED, PROPER):
        return False
    return tincture_ahead(cursor, ahead) and not describes_noun(cursor, ahead)


def past_lead_in(cursor: Cursor, ahead: int = 0) -> int:
    ahead = cursor.past(ahead, "on")
    if cursor.peek(ahead).has("the", "article"):
        ahead += 1
    ahead = cursor.past(ahead, "field", "hue")
    if cursor.peek(ahead).has("of", "with") and cursor.peek(ahead + 1).has("pattern", "field"):
        return cursor.past(ahead + 1, "field")
    return ahead


def read_tincture(cursor: Cursor) -> str:
    if not tincture_ahead(cursor):
        raise cursor.unexpected()
    cursor.take(cursor.past(0, "of", "hue"))
    if cursor.at("reference"):
        return _referred(cursor)
    if cursor.at("varied_fur") and (tincture_ahead(cursor, 1) or not cursor.at("tincture")):
        tincture = _varied_fur(cursor)
    else:
        tincture = cursor.take_as("tincture")
    if tincture in tinctures():
        cursor.named.append(tincture)
    return tincture


def read_real_tincture(cursor: Cursor) -> str:
    tincture = read_tincture(cursor)
    if tincture not in tinctures():
        cursor.index -= 1
        raise cursor.unexpected()
    return tincture


def pattern_ahead(cursor: Cursor) -> bool:
    """A pattern, or a division of two tinctures such as an ordinary may have."""
    if cursor.at("pattern"):
        return bool(_tinctures_within(cursor, 1))
    division = cursor.peek().value("division")
    return divides_ordinary(division) and len(_tinctures_within(cursor, 1)) > 1


def read_pattern(cursor: Cursor, ground: tuple[str, ...] = ()) -> Paint:
    """`ground` holds any tinctures that came before it: "or fretty gules"."""
    pattern = cursor.take_as("pattern" if cursor.at("pattern") else "division")
    pattern = _by_count(cursor, pattern)
    count, line = read_manner(cursor, pattern)
    named = read_tincture_list(cursor, 2) if len(ground) < 2 else []
    if len(named) + len(ground) < 2:
        raise cursor.unexpected()
    later_count, later_line = read_manner(cursor, pattern, after_tinctures=True)
    return Paint(
        tinctures=(*ground, *named)[-2:],
        pattern=pattern,
        count=count or later_count,
        line=line or later_line,
    )


def _by_count(cursor: Cursor, pattern: str) -> str:
    """Barry of ten is barruly, and barruly of eight is barry."""
    ahead = cursor.past(0, "line")
    count = int(cursor.peek(ahead + 1).value("number") or 0) if cursor.peek(ahead).has("of") else 0
    if pattern not in _BARS:
        return pattern
    return next((each for each in _BARS if count in patterns()[each].counts), pattern)


def read_manner(cursor: Cursor, term: str, *, after_tinctures: bool = False) -> tuple[int, str]:
    """The number of pieces and the line of a pattern or a division."""
    count, line = 0, ""
    while cursor.peek().pause < STOP:
        first = cursor.peek()
        if cursor.at("line"):
            line = cursor.take_as("line")
            if not (patterns().get(term) or divisions()[term]).takes_line:
                cursor.ignore(first)
        elif length := _count_length(cursor, 0, after_tinctures):
            count = int(cursor.peek(cursor.past(0, "of", "on")).value("number"))
            cursor.take(length)
            allowed = patterns()[term].counts if term in patterns() else ()
            if count not in allowed and (term, count) != ("gyronny", _GYRONS):
                cursor.ignore(first)
        elif after_tinctures:
            break
        elif cursor.at("usual"):
            cursor.take()
        elif cursor.at("detail", "turn", "pattern", "arrangement") and not (
            cursor.peek().pause or cursor.at("tincture", "varied_fur")
        ):
            cursor.ignore(cursor.take())
        else:
            break
    return count, line


def read_tincture_list(cursor: Cursor, most: int) -> list[str]:
    """Such as "or and gules" or "ocho de oro y siete de gules"."""
    cursor.take(_past_share(cursor, 0))
    named = [read_real_tincture(cursor)]
    while len(named) < most and (ahead := next_in_list(cursor, 0)) is not None:
        cursor.take(ahead)
        named.append(read_real_tincture(cursor))
    return named


def next_in_list(cursor: Cursor, ahead: int) -> int | None:
    """Where the next tincture of a list is, if there is one."""
    if cursor.peek(ahead).pause == STOP:
        return None
    joined = cursor.peek(ahead).has("and", "on")
    ahead = cursor.past(ahead + joined, "half")
    ahead = _past_share(cursor, ahead) if joined else ahead
    return ahead if tincture_ahead(cursor, ahead) else None


def _past_share(cursor: Cursor, ahead: int) -> int:
    shared = cursor.peek(ahead).has("number") and cursor.peek(ahead + 1).has("of")
    return ahead + (shared and not cursor.peek(ahead).has("digits"))


def _count_length(cursor: Cursor, ahead: int, needs_unit: bool) -> int:
    number = cursor.past(ahead, "of", "on")
    if number == ahead or not cursor.peek(number).has("number"):
        return 0
    if cursor.peek(number + 1).has("pieces"):
        return number + 2 - ahead
    if cursor.peek(number).has("article") or (needs_unit and not cursor.peek(ahead).has("of")):
        return 0
    return 0 if needs_unit and cursor.peek(number + 1).has(*NOUNS) else number + 1 - ahead


def _tinctures_within(cursor: Cursor, ahead: int) -> list[int]:
    """Where the first two tinctures of the pattern are, whose name ends just before here."""
    while step := _count_length(cursor, ahead, False) or int(
        cursor.peek(ahead).has("line", "pattern", "usual")
    ):
        ahead += step
    ahead = _past_share(cursor, ahead)
    if not tincture_ahead(cursor, ahead):
        return []
    second = next_in_list(cursor, cursor.past(ahead, "of", "hue") + 1)
    return [ahead] if second is None else [ahead, second]


def _referred(cursor: Cursor) -> str:
    token = cursor.take()
    which = token.value("reference")
    if which in _ORDER:
        found = list(dict.fromkeys(cursor.named))[_ORDER[which] :][:1]
    else:
        of_that_kind = [each for each in cursor.named if tinctures()[each].kind == which]
        found = (of_that_kind or cursor.named)[-1:]
    if not found:
        word = cursor.typed(token)
        raise cursor.error(
            msg("No tincture has been named for “{word}” to mean.", word=word), token
        )
    cursor.named.append(found[0])
    return found[0]


def _varied_fur(cursor: Cursor) -> str:
    """Vair is drawn in argent and azure, whatever tinctures follow its name."""
    first = cursor.take()
    fur = first.value("varied_fur")
    if tincture_ahead(cursor) and not cursor.peek().pause:
        usual = tinctures()[fur].made_of
        named = read_tincture_list(cursor, 1 if fur == "ermine" else 2)
        if not set(named) <= set(usual):
            cursor.ignore(first)
    return fur
