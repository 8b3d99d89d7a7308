"""Reads the words after a thing's noun: its tincture, its line, where it stands, its details."""

from collections.abc import Callable

from gmscreen.heraldry.arms import Paint
from gmscreen.heraldry.blazon.cursor import Cursor
from gmscreen.heraldry.blazon.labels import label_ahead
from gmscreen.heraldry.blazon.lexicon import drawing_notes, key_of
from gmscreen.heraldry.blazon.paints import (
    NOUNS,
    describes_noun,
    ground_ahead,
    next_in_list,
    pattern_ahead,
    read_pattern,
    read_tincture,
    tincture_ahead,
)
from gmscreen.heraldry.blazon.things import Thing, noun_ahead
from gmscreen.heraldry.blazon.tokens import COMMA, STOP, Token
from gmscreen.heraldry.figures import catalogue
from gmscreen.heraldry.vocabulary import tinctures


class Describer:
    """`parts_follow` says that another tincture may be the next part of a divided field."""

    def __init__(self, cursor: Cursor, thing: Thing, *, parts_follow: bool) -> None:
        self._cursor = cursor
        self._thing = thing
        self._parts_follow = parts_follow

    def describe(self) -> bool:
        """Whether there was anything to read."""
        cursor, thing = self._cursor, self._thing
        if span := thing.spans.pop("posture", None):
            self._vary(span[0], or_ignore=True)
        steps: tuple[Callable[[], bool], ...] = (
            self._line,
            self._paint,
            self._turn,
            self._arrangement,
            self._points,
            self._rows,
            self._shares,
            self._tincture_shares,
            self._on_each,
            self._place,
            self._variety,
            self._apposition,
            self._detail,
            self._joining_word,
        )
        start = cursor.index
        while not self._next_field() and any(step() for step in steps):
            thing.last = cursor.peek(-1)
        return cursor.index > start

    def _next_field(self) -> bool:
        cursor, painted = self._cursor, self._thing.paint is not None
        if cursor.at("impaling") and ground_ahead(cursor, 1):
            return painted or cursor.peek().pause == STOP or not cursor.at("detail", "division")
        return cursor.at("on", "field") and ground_ahead(cursor)

    def _note(self, aspect: str, first: Token) -> bool:
        self._thing.spans[aspect] = (first, self._cursor.peek(-1))
        return True

    def _line(self) -> bool:
        cursor, thing = self._cursor, self._thing
        if not (cursor.at("line") and thing.ordinary):
            return False
        first = cursor.peek()
        line = cursor.take_as("line")
        if "line" in thing.spans:
            cursor.ignore(first)
            return True
        thing.line = line
        return self._note("line", first)

    def _paint(self) -> bool:
        cursor, thing = self._cursor, self._thing
        first = cursor.peek()
        if first.pause == STOP:
            return False
        if cursor.at("of") and cursor.peek(1).has("pattern"):
            cursor.take()
        settled = thing.paint is not None and not thing.paint_is_borrowed
        if pattern_ahead(cursor) and (not settled or cursor.at("pattern")):
            ground = thing.paint.tinctures[:1] if thing.paint else ()
            paint = read_pattern(cursor, ground)
            if not thing.ordinary:
                cursor.ignore(first)
                paint = Paint(tinctures=paint.tinctures[:1])
        elif not settled and tincture_ahead(cursor):
            paint = self._one_or_two_tinctures()
        else:
            return first is not cursor.peek()
        thing.paint, thing.paint_is_borrowed = paint, False
        return self._note("paint", first)

    def _one_or_two_tinctures(self) -> Paint:
        cursor, usual = self._cursor, self._thing.usual_paint
        named: tuple[str, ...] = (read_tincture(cursor),)
        striped = usual is not None and bool(usual.pattern)
        while cursor.at("and") and (ahead := next_in_list(cursor, 0)) is not None:
            if describes_noun(cursor, ahead) or not cursor.peek(ahead - 1).has("and"):
                break
            if self._parts_follow and not (striped and len(named) == 1):
                break
            first = cursor.take(ahead)
            named += (read_tincture(cursor),)
            if usual and striped and len(named) == 2 and set(named) <= tinctures().keys():
                return usual.evolve(tinctures=named)
            cursor.ignore(first)
        return Paint(tinctures=named[:1])

    def _turn(self) -> bool:
        cursor = self._cursor
        if not cursor.at("turn"):
            return False
        first = cursor.peek()
        turn = cursor.take_as("turn")
        setattr(self._thing, turn, True)
        return self._note(turn, first)

    def _arrangement(self) -> bool:
        cursor = self._cursor
        ahead = cursor.past(0, "placed")
        if not cursor.peek(ahead).has("arrangement"):
            return False
        if not ahead and cursor.peek().pause and self._counted_next():
            return False  # "…, in pale two lions" belongs to the lions.
        first = cursor.take(ahead)
        arrangement = cursor.take_as("arrangement")
        if self._thing.arrangement not in ("", arrangement):
            cursor.ignore(first)
            return True
        self._thing.arrangement = arrangement
        return self._note("arrangement", first)

    def _counted_next(self) -> bool:
        after = self._cursor.peek(1)
        return after.has("number") and not after.pause and noun_ahead(self._cursor, 1) is not None

    def _points(self) -> bool:
        cursor = self._cursor
        if not (cursor.at("of", "with") and cursor.peek(2).has("points")):
            return False
        charges = self._thing.ordinary and cursor.at("with") and cursor.peek(2).has("figure")
        if charges or not cursor.peek(1).has("number"):
            return False
        self._thing.points = int(cursor.peek(1).value("number"))
        return self._note("points", cursor.take(3))

    def _rows(self) -> bool:
        """ "Three, two and one"."""
        cursor, thing = self._cursor, self._thing
        ahead = cursor.past(0, "placed")
        heading = self._parts_follow and thing.paint is not None and not ahead
        if cursor.peek().pause == STOP or (heading and label_ahead(cursor)):
            return False
        rows: list[int] = []
        while sum(rows) < thing.count and cursor.peek(ahead).has("number"):
            rows.append(int(cursor.peek(ahead).value("number")))
            ahead += 1 + (sum(rows) < thing.count and cursor.peek(ahead + 1).has("and"))
        after = cursor.peek(ahead)
        counts = after.has(*NOUNS, "place") and not (after.pause or after.has("tincture"))
        if len(rows) < 2 or sum(rows) != thing.count or counts:
            return False
        first = cursor.take(ahead)
        arrangement = drawing_notes()["rows"].get(" ".join(map(str, rows)))
        if arrangement is None:
            cursor.ignore(first)
        thing.arrangement = arrangement or thing.arrangement
        return self._note("arrangement", first)

    def _shares(self) -> bool:
        """ "One in chief and two in base"."""
        cursor = self._cursor
        ahead = cursor.past(0, "placed", "and", "the")
        token = cursor.peek(ahead)
        where = cursor.past(ahead + 1, "placed")
        if not (token.has("number", "another") and cursor.peek(where).has("place")):
            return False
        if token.has("digits") and token.pause == STOP:
            return False
        first = cursor.take(where)
        share = int(token.value("number") or 1)
        self._thing.shares.append((share, cursor.take_as("place")))
        return self._note("shares", self._thing.spans.get("shares", (first,))[0])

    def _tincture_shares(self) -> bool:
        """Figures of one kind have one tincture, so of "dos de oro y una de plata" the first."""
        cursor, thing = self._cursor, self._thing
        ahead = cursor.past(0, "and", "the")
        share = cursor.peek(ahead)
        if not share.has("number", "another") or share.has("digits") or thing.count == 1:
            return False
        if not tincture_ahead(cursor, ahead + 1) or noun_ahead(cursor, ahead) is not None:
            return False
        if thing.paint is not None and "paint" in thing.spans:
            return False
        first = cursor.take(ahead + 1)
        tincture = read_tincture(cursor)
        thing.paint = thing.paint or Paint(tinctures=(tincture,))
        cursor.ignore(first)
        return True

    def _on_each(self) -> bool:
        """A star "on each side" is two stars."""
        cursor, thing = self._cursor, self._thing
        if not cursor.at("on_each") or (cursor.peek().pause and self._counted_next()):
            return False
        count = int(cursor.take_as("on_each"))
        thing.count = count if thing.count == 1 else thing.count
        thing.flanks = True
        return True

    def _place(self) -> bool:
        cursor, thing = self._cursor, self._thing
        ahead = cursor.past(0, "placed")
        token = cursor.peek(ahead)
        if not token.has("place") or cursor.peek().pause == STOP:
            return False
        if not ahead and self._introduces_next():
            return False
        first = cursor.take(ahead)
        place = cursor.take_as("place")
        if thing.place not in ("", place):
            corner = drawing_notes()["corners"].get(" ".join(sorted((thing.place, place))))
            place = corner or place
        thing.place = place
        return self._note("place", first)

    def _introduces_next(self) -> bool:
        cursor = self._cursor
        place, after = cursor.peek(), cursor.peek(1)
        if after.pause == STOP or (after.pause and not place.pause):
            return False
        if self._thing.paint is not None and ground_ahead(cursor, 1) and not after.has("impaling"):
            return True
        ahead = cursor.past(1, "of", "on", "arrangement")
        return noun_ahead(cursor, ahead) is not None and cursor.peek(ahead).has("number", "as_many")

    def _variety(self) -> bool:
        """A word that picks out another figure of the catalogue, or that says nothing new."""
        cursor = self._cursor
        if cursor.at("usual") or (
            cursor.at("posture", "detail", "line") and self._vary(cursor.peek())
        ):
            cursor.take()
            return True
        return False

    def _apposition(self) -> bool:
        """ "Un árbol, fresno, de sinople" is one tree."""
        cursor, thing = self._cursor, self._thing
        both = [catalogue().get(each) for each in (thing.figure, cursor.peek().value("figure"))]
        plants = all(figure and figure.category == "plants" for figure in both)
        if not plants or thing.paint is not None or cursor.at("part", "tincture"):
            return False
        thing.figure = cursor.take_as("figure")
        return True

    def _vary(self, word: Token, *, or_ignore: bool = False) -> bool:
        lexicon, thing = self._cursor.lexicon, self._thing
        forms = lexicon.postures.get(word.value("posture"), [word.key])
        for noun in (thing.noun.key, thing.noun.key[:1]):
            for form in forms:
                meaning = lexicon.phrases.get(noun + form, {}).get("figure")
                if meaning and not meaning.loose and thing.charges is None:
                    thing.ordinary, thing.figure = "", meaning.value
                    return True
        figure = catalogue().get(thing.figure)
        name = key_of(figure.es[0] if lexicon.language == "es" else figure.en[0]) if figure else ()
        drawn_so = drawing_notes()["postures"].get(word.value("posture"), ())
        if thing.figure in drawn_so or any(form[0] in name[1:] for form in forms):
            return True
        if or_ignore:
            self._cursor.ignore(word)
        return False

    def _detail(self) -> bool:
        cursor, thing = self._cursor, self._thing
        first = cursor.peek()
        if not (length := detail_length(cursor, of_figure=bool(thing.figure))):
            return False
        for word in map(cursor.peek, range(length)):
            if word.has("detail", "posture") and not first.has("with", "of"):
                self._vary(word)
        cursor.take(length)
        thing.held = thing.held or (first.has("on") and cursor.peek(-1).has("part"))
        # After a comma, a tincture may be the thing's own or the next field's.
        its_own = self._parts_follow or thing.paint is None
        if cursor.peek().pause >= (COMMA if its_own else STOP) or not tincture_ahead(cursor):
            cursor.ignore(first)
        elif thing.paint is None and thing.usual_paint is None:
            cursor.ignore(first)
            thing.paint, thing.paint_is_borrowed = self._one_or_two_tinctures(), True
        else:
            self._one_or_two_tinctures()
            cursor.ignore(first)
        return True

    def _joining_word(self) -> bool:
        """An "and" or a "which is" between two things said of this one."""
        cursor = self._cursor
        described = ("detail", "posture", "turn", "line", "placed", "usual", "arrangement")
        following = cursor.peek(1)
        if cursor.at("and", "all") and following.has(*described) and noun_ahead(cursor, 1) is None:
            cursor.take()
            return True
        return not following.has("place", "over_all") and bool(cursor.accept("placed"))


def detail_length(cursor: Cursor, *, of_figure: bool = False) -> int:
    """How many tokens make a detail such as "armed and langued" or "con la cola alzada"."""
    ahead = 0
    while step := _detail_step(cursor, ahead, of_figure):
        ahead += step
        if cursor.peek(ahead).pause:
            break
    return ahead


def _detail_step(cursor: Cursor, ahead: int, of_figure: bool) -> int:
    token = cursor.peek(ahead)
    if ahead and token.has("place") and cursor.peek(ahead - 1).has("filler", "part"):
        return int(len(token.key) == 1)  # "The hilt above" is not where the sword is.
    if token.has("detail", "posture", "line"):
        return 0 if ahead and token.has("between", "charged", "holding", "impaling") else 1
    if token.has("and"):
        following = cursor.peek(ahead + 1)
        listed = following.has("detail") or (following.has("part") and not following.has("portion"))
        return 2 if ahead and listed else 0
    word = cursor.past(ahead, "filler", "of", "with", "on", "the", "each")
    noun, before = cursor.peek(word), cursor.peek(word - 1)
    definite = word > ahead and before.has("the")
    if noun.has("number") and cursor.peek(word + 1).has("part", "pieces", "points"):
        belongs = before.has("of") or (of_figure and before.has("with"))
        is_figure = cursor.peek(word + 1).has(*NOUNS) and not belongs
        if is_figure and token.has("filler"):
            return 1
        return (
            0 if is_figure or noun_ahead(cursor, word) not in (None, word + 1) else word + 2 - ahead
        )
    if noun.has("part") and (definite or ahead or not noun.has("ordinary")):
        return word + 1 - ahead if noun_ahead(cursor, word) in (None, word) else 0
    if definite and noun.has(*NOUNS, "field") and (ahead or token.has("filler", "of")):
        return word + 1 - ahead
    return 1 if token.has("filler") and not token.has("on", "with", "of") else 0
