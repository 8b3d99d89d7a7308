"""Reads what a thing is and how many there are: the words up to its noun."""

from dataclasses import dataclass, field

from gmscreen.heraldry.arms import Paint
from gmscreen.heraldry.blazon.cursor import Cursor
from gmscreen.heraldry.blazon.lexicon import drawing_notes
from gmscreen.heraldry.blazon.paints import ADJECTIVES, NOUNS, read_tincture
from gmscreen.heraldry.blazon.tokens import Token
from gmscreen.heraldry.vocabulary import ordinaries

_ON_A_BORDURE, _SEVERAL = 8, 3


@dataclass(eq=False)
class Thing:
    """An `ordinary` or a `figure`, or neither when it is understood but cannot be drawn.

    `spans` remembers where its arrangement, place and the like were said, in case they turn out
    to be impossible.
    """

    first: Token
    noun: Token
    last: Token
    count: int = 1
    ordinary: str = ""
    figure: str = ""
    paint: Paint | None = None
    usual_paint: Paint | None = None
    # In "a lion crowned or" the lion is gold too, unless it is given a tincture of its own.
    paint_is_borrowed: bool = False
    line: str = ""
    arrangement: str = ""
    place: str = ""
    points: int = 0
    contourny: bool = False
    inverted: bool = False
    scenery: bool = False
    flanks: bool = False
    held: bool = False
    charges: "Thing | None" = None
    shares: list[tuple[int, str]] = field(default_factory=list)
    spans: dict[str, tuple[Token, Token]] = field(default_factory=dict)


def noun_ahead(cursor: Cursor, ahead: int = 0) -> int | None:
    """Where the noun is, if a thing begins here."""
    counted = cursor.peek(ahead).has("number", "the", "as_many", "another")
    ahead += counted
    if cursor.peek(ahead - 1).has("the", "another") and cursor.peek(ahead).has("number"):
        ahead += 1
    while True:
        token, following = cursor.peek(ahead), cursor.peek(ahead + 1)
        if token.has("number") and following.has("points") and counted:
            ahead += 2
        elif token.has("portion") and not token.has(*NOUNS):
            ahead = cursor.past(ahead + 1, "of")
        elif _is_adjective(cursor, ahead, counted):
            ahead += 1
        else:
            return ahead if token.has(*NOUNS) else None


def _is_adjective(cursor: Cursor, ahead: int, counted: bool) -> bool:
    token, following = cursor.peek(ahead), cursor.peek(ahead + 1)
    is_crossed = token.has("arrangement") and len(token.key) == 1
    if not (token.has(*ADJECTIVES) or is_crossed) or following.pause:
        return False
    if token.has(*NOUNS):
        return cursor.english and following.has(*NOUNS) and not following.has("tincture")
    return counted or (cursor.english and token.has("tincture"))


def read_noun(cursor: Cursor, as_many: int, *, small: bool, many: int = 0) -> Thing:
    """`small` prefers a figure to the ordinary of the same name. `many` is the count to take
    for a plural with no number."""
    ahead = noun_ahead(cursor)
    if ahead is None:
        raise cursor.unexpected()
    noun = cursor.peek(ahead)
    thing = Thing(first=cursor.peek(), noun=noun, last=noun)
    count = _read_count(cursor, as_many)
    while cursor.peek() is not noun:
        _read_adjective(cursor, thing)
    kind = _kind_of(noun, count, small)
    meaning = noun.meanings[kind]
    if not count and meaning.plural and kind != "scenery":
        count = many or _uncounted(cursor, noun, kind)
    thing.count = count or 1
    _name(thing, kind, cursor.take_as(kind))
    if kind == "ordinary" and thing.count == 1 and noun.has("diminutive"):
        cursor.ignore(noun)
    return thing


def many_on(ordinary: str) -> int:
    return min(_ON_A_BORDURE if ordinary == "bordure" else _SEVERAL, ordinaries()[ordinary].bears)


def _uncounted(cursor: Cursor, noun: Token, kind: str) -> int:
    if kind == "undrawn" or (kind == "ordinary" and ordinaries()[noun.value(kind)].pair):
        return 1
    cursor.ignore(noun, noun)
    return _SEVERAL


def _read_count(cursor: Cursor, as_many: int) -> int:
    cursor.accept("the", "another")
    if cursor.accept("as_many"):
        return as_many
    if not cursor.at("number"):
        return 0
    if not (count := int(cursor.peek().value("number"))):
        raise cursor.unexpected()
    cursor.take()
    return count


def _read_adjective(cursor: Cursor, thing: Thing) -> None:
    token = cursor.peek()
    if token.has("tincture"):
        if thing.paint is not None:
            cursor.ignore(token)
        tincture = read_tincture(cursor)
        thing.paint = thing.paint or Paint(tinctures=(tincture,))
    elif token.has("number"):
        thing.points = int(token.value("number"))
        thing.spans["points"] = (cursor.take(2), cursor.peek(-1))
    elif token.has("line"):
        thing.line = cursor.take_as("line")
        thing.spans["line"] = (token, token)
    elif token.has("arrangement"):
        thing.arrangement = cursor.take_as("arrangement")
        thing.spans["arrangement"] = (token, token)
    elif token.has("posture"):
        thing.spans["posture"] = (cursor.take(), token)
    elif not cursor.take().has("usual"):
        cursor.ignore(token)


def _kind_of(noun: Token, count: int, small: bool) -> str:
    if noun.has("scenery") and (count <= 1 or not noun.has("figure", "ordinary")):
        return "scenery"
    if noun.has("ordinary"):
        kind = ordinaries()[noun.value("ordinary")]
        too_many = count > kind.most or (not count and noun.meanings["ordinary"].plural)
        if not (noun.has("figure") and (small or too_many)):
            return "ordinary"
    return next(kind for kind in ("tinted", "figure", "undrawn") if noun.has(kind))


def _name(thing: Thing, kind: str, value: str) -> None:
    if kind == "ordinary":
        thing.ordinary = value
        if ordinaries()[value].pair:
            thing.count = 1
    elif kind == "scenery":
        row = drawing_notes()["scenery"][value]
        thing.ordinary, thing.line, thing.scenery = row["ordinary"], row.get("line", ""), True
        thing.usual_paint = Paint(**row["paint"])
        if thing.count > 1 and "several" in row:
            thing.ordinary, thing.scenery = row["several"], False
    elif value:
        name_figure(thing, value)


def name_figure(thing: Thing, value: str) -> None:
    """The value is a figure's id, and perhaps the tincture that its name implies."""
    thing.figure, *implied = [value] if value.startswith("own:") else value.split()
    thing.usual_paint = Paint(tinctures=tuple(implied)) if implied else None
