"""Reads what one field bears, and how each thing stands to the others."""

from typing import NamedTuple

from gmscreen.heraldry.arms import PROPER, Field, Paint
from gmscreen.heraldry.blazon.assembling import assembled
from gmscreen.heraldry.blazon.cursor import Cursor
from gmscreen.heraldry.blazon.describing import Describer, detail_length
from gmscreen.heraldry.blazon.labels import label_ahead
from gmscreen.heraldry.blazon.lexicon import drawing_notes
from gmscreen.heraldry.blazon.paints import ground_ahead, read_tincture, tincture_ahead
from gmscreen.heraldry.blazon.things import Thing, many_on, name_figure, noun_ahead, read_noun
from gmscreen.heraldry.blazon.tokens import STOP, Token
from gmscreen.heraldry.figures import catalogue
from gmscreen.heraldry.vocabulary import ordinaries

_LINKS = ("holding", "between", "charged", "beside", "over_all", "semy", "with", "on", "of")
_CREATURES = ("beasts", "birds", "water", "monsters")
_IN_ORLE = 8


class Scope(NamedTuple):
    """Where a field lies. After the `last` part, a new sentence is about the whole shield."""

    division: str = ""
    last: bool = False
    parts_follow: bool = False


class Bearings:
    def __init__(self, cursor: Cursor, scope: Scope) -> None:
        self._cursor = cursor
        self._scope = scope
        self._things: list[Thing] = []
        self._semy: Thing | None = None
        self._unpainted: list[Thing] = []
        self._previous: Thing | None = None
        # What an "on a bend" is waiting to charge, and any figure named just before it.
        self._awaiting: tuple[Thing, Thing | None] | None = None
        self._begin_clause()

    def _begin_clause(self) -> None:
        self._first: Token | None = None
        self._links: dict[str, Token] = {}
        self._place = self._arrangement = ""
        self._joined = False
        self._on_each = 0

    def __bool__(self) -> bool:
        return self._previous is not None

    def on(self, ground: Field) -> Field:
        self._settle_awaiting()
        return assembled(self._cursor, ground, self._things, self._semy)

    def read(self) -> None:
        """Stops at the end of the field, or at a word that has no place here."""
        cursor = self._cursor
        while not self._at_end():
            self._first = self._first or cursor.peek()
            if not (self._thing() or self._prefix() or self._link() or self._afterthought()):
                break
        if self._links.keys() - {"over_all", "on", "of"} or self._place:
            raise cursor.unexpected()
        self._begin_clause()

    def read_before_parts(self, division: str) -> None:
        """The ordinary in "cortado por una faja de oro: arriba, de azur…"."""
        scope, self._scope = self._scope, Scope(division, parts_follow=True)
        self.read()
        self._scope = scope

    def _at_end(self) -> bool:
        cursor, scope = self._cursor, self._scope
        if cursor.at("end", "close"):
            return True
        label = label_ahead(cursor, scope.division if scope.parts_follow else "")
        if label and (label.starts_field or scope.division):
            return True
        if self._links.keys() - {"over_all"} or self._place:
            return False
        ahead = cursor.past(0, "and", "all", "placed")
        if scope.last and (
            cursor.peek().pause == STOP or cursor.peek(ahead).has("over_all", "whole")
        ):
            return True
        if cursor.peek(ahead).has("impaling") and ground_ahead(cursor, ahead + 1):
            return True
        return not cursor.at("all") and ground_ahead(cursor, cursor.past(0, "and"))

    # Words that come before a thing.

    def _link(self) -> bool:
        cursor = self._cursor
        token = cursor.peek()
        counted_letters = token.has("number") and cursor.peek(1).has("inscription", "quoted")
        if counted_letters or token.has("inscription", "quoted"):
            self._inscription()
        elif token.has("all") and tincture_ahead(cursor, 1):
            self._paint_all()
        elif token.has("and", "all", "whole", "placed", "field", "within", "each"):
            self._joined = self._joined or not token.has("placed", "each")
            if cursor.take().has("and"):
                self._first = None if not self._links else self._first
        elif token.has("the", "article") and cursor.peek(1).has("field", "semy"):
            cursor.take()
        elif kind := next((kind for kind in _LINKS if token.has(kind)), None):
            self._joined = self._joined or bool(token.pause)
            cursor.take()
            # What rises "from its battlements" is part of the figure, not something under it.
            of_part = kind == "beside" and cursor.at("the") and cursor.peek(1).has("part")
            self._links["holding" if of_part else kind] = token
        else:
            return False
        return True

    def _prefix(self) -> bool:
        cursor = self._cursor
        if cursor.at("place"):
            self._place = cursor.take_as("place")
            as_ordinary = drawing_notes()["thirds"].get(self._place)
            if as_ordinary and ground_ahead(cursor) and noun_ahead(cursor) is None:
                self._third(as_ordinary)
        elif cursor.at("arrangement"):
            self._arrangement = cursor.take_as("arrangement")
        elif cursor.at("on_each") and noun_ahead(cursor, cursor.past(1, "of")) is not None:
            self._on_each = int(cursor.take_as("on_each"))
        elif label := label_ahead(cursor):
            first = cursor.take(label.length)
            self._place = drawing_notes()["quarters"].get(str(label.numbers[0]), "")
            if len(label.numbers) > 1 or not self._place:
                cursor.ignore(first)
        else:
            return False
        return True

    def _third(self, ordinary: str) -> None:
        """ "En jefe de azur, tres estrellas" is a charged chief."""
        token = self._cursor.peek(-1)
        thing = Thing(first=token, noun=token, last=token, ordinary=ordinary)
        self._place, self._links = "", {"on": token}
        self._add(thing, None)

    def _inscription(self) -> None:
        """Lettering is free text. It ends after its quotation, its tincture or its sentence."""
        cursor = self._cursor
        first = self._first or cursor.peek()
        length = 1
        while not (cursor.peek(length).has("end", "close") or cursor.peek(length).pause == STOP):
            length += 1
        ends = [n for n in range(length) if cursor.peek(n).has("quoted")]
        ends = ends or [n for n in range(length) if cursor.peek(n).has("tincture")]
        cursor.take(ends[0] + 1 if ends else length)
        ahead = cursor.past(0, "on", "of", "with", "inscription", "detail", "placed")
        if tincture_ahead(cursor, ahead) and cursor.peek().pause < STOP:
            cursor.take(ahead)
            read_tincture(cursor)
        cursor.ignore(first)
        self._awaiting = None
        self._begin_clause()

    def _paint_all(self) -> None:
        cursor = self._cursor
        first = cursor.take()
        paint = Paint(tinctures=(read_tincture(cursor),))
        if not self._unpainted and not (self._previous and self._previous.paint == paint):
            cursor.ignore(first)
        self._share(paint)
        self._begin_clause()

    def _afterthought(self) -> bool:
        """More about the last thing, or a detail between a link and the thing it leads to."""
        cursor = self._cursor
        first, start = self._first or cursor.peek(), cursor.index
        if self._previous and not self._links and self._describe(self._previous):
            self._begin_clause()
        elif length := detail_length(cursor):
            own_first = cursor.take(length)
            if tincture_ahead(cursor) and not cursor.peek().pause:
                read_tincture(cursor)
            leads_on = noun_ahead(cursor, cursor.past(0, "of", "with")) is not None
            cursor.ignore(own_first if leads_on and "on" not in self._links else first)
            self._links.pop("on", None)
            if not leads_on:
                self._begin_clause()
        return cursor.index > start

    # The things themselves.

    def _thing(self) -> bool:
        cursor, previous = self._cursor, self._previous
        token, host = cursor.peek(), self._charged_host()
        if token.has("strewn"):
            thing = Thing(first=token, noun=token, last=token)
            name_figure(thing, cursor.take_as("strewn"))
            self._links["semy"] = token
        elif token.has("place", "arrangement") or (previous and self._is_body_part()):
            return False
        elif self._refer_back():
            return True
        elif noun_ahead(cursor) is not None:
            thing = self._noun(host)
        elif token.has("another") and previous:
            thing = Thing(
                cursor.take(), previous.noun, token, 1, previous.ordinary, previous.figure
            )
        else:
            return False
        self._add(thing, host)
        return True

    def _refer_back(self) -> bool:
        """ "The chevron charged with…" and "sobre la torre…" are about a thing already named."""
        cursor, noun = self._cursor, self._cursor.peek(1)
        named = {noun.value("figure"), noun.value("ordinary")} - {""}
        thing = next((each for each in self._things if named & {each.figure, each.ordinary}), None)
        if thing is None or not cursor.at("the"):
            return False
        cursor.take(2)
        self._previous = thing
        if self._links.pop("on", None):
            self._awaiting = (thing, None) if thing.ordinary else None
            self._place = "" if thing.ordinary else "in_chief"
        elif not self._links:
            self._describe(thing)
            self._begin_clause()
        return True

    def _is_body_part(self) -> bool:
        cursor = self._cursor
        return "semy" not in self._links and cursor.at("the") and cursor.peek(1).has("part")

    def _noun(self, host: Thing | None) -> Thing:
        cursor, links = self._cursor, self._links
        small = bool(
            (host and not cursor.at("the")) or self._place or links.keys() & {"semy", "holding"}
        )
        many = many_on(host.ordinary) if host and host.ordinary else 0
        many = 1 if links.keys() & {"semy", "holding"} else many
        as_many = next((each.count for each in reversed(self._things) if each.count > 1), 0)
        thing = read_noun(cursor, as_many, small=small, many=many)
        formed = drawing_notes()["formed_of_figures"].get(thing.ordinary)
        made_of = noun_ahead(cursor, 1) if cursor.at("of") and not tincture_ahead(cursor) else None
        if formed and made_of is not None and not cursor.peek(made_of).has("pieces", "points"):
            cursor.take()
            first, thing = thing.first, read_noun(cursor, 0, small=True, many=_IN_ORLE)
            thing.arrangement, thing.spans["arrangement"] = formed, (first, thing.noun)
        return thing

    def _charged_host(self) -> Thing | None:
        """What the next figure would lie on, by the words that lead to it."""
        links, previous = self._links, self._previous
        if self._awaiting and not links.keys() - {"of"} and not self._continues_around():
            return self._awaiting[0]
        if previous is None or not links.keys() & {"charged", "with"} or "between" in links:
            return None
        bearers = [thing for thing in self._things if thing.ordinary and not thing.scenery]
        if bearers and previous is bearers[-1]:
            return (
                None if "with" in links and self._place and not self._is_rim(previous) else previous
            )
        resumed = (
            bearers and "between" in previous.spans and self._joined and not bearers[-1].charges
        )
        if "charged" not in links:
            return None
        return bearers[-1] if resumed and not self._cursor.peek(-2).has("each") else previous

    def _continues_around(self) -> bool:
        """ "On a fess between a lion in chief and a rose in base, three…"."""
        previous = self._previous
        return self._cursor.peek(-1).has("and") and previous is not None and not previous.ordinary

    @staticmethod
    def _is_rim(thing: Thing) -> bool:
        return not ordinaries()[thing.ordinary].between

    def _describe(self, thing: Thing) -> bool:
        read = Describer(self._cursor, thing, parts_follow=self._scope.parts_follow).describe()
        if thing.paint is not None:
            self._share(thing.paint)
        elif thing.usual_paint is None and thing not in self._unpainted:
            self._unpainted.append(thing)
        return read

    def _share(self, paint: Paint) -> None:
        """A tincture is also that of the things named since the last one."""
        waiting = []
        for thing in self._unpainted:
            if thing.paint is None and thing.ordinary and paint.tinctures == (PROPER,):
                waiting.append(thing)
            elif thing.paint is None and (thing.ordinary or not paint.pattern):
                thing.paint = paint
        self._unpainted = waiting

    def _add(self, thing: Thing, host: Thing | None) -> None:
        first = self._first or thing.first
        if self._place:
            thing.place, thing.spans["place"] = self._place, (first, first)
        if self._arrangement:
            thing.arrangement, thing.spans["arrangement"] = self._arrangement, (first, first)
        if self._on_each:
            thing.count, thing.flanks = thing.count * self._on_each, True
        self._describe(thing)
        if "semy" in self._links:
            self._strew(thing, first)
        elif host is not None and self._lies_on(host, thing):
            self._charge(host, thing, first)
        elif self._is_undrawn(thing):
            self._cursor.ignore(first)
        else:
            self._stand(thing, first)
        if not (thing.scenery and self._previous):
            self._previous = thing
        self._begin_clause()

    def _lies_on(self, host: Thing, thing: Thing) -> bool:
        """In "a cross with a border" the border is not a charge."""
        if not thing.ordinary:
            return True
        if charged := self._links.get("charged"):
            # One ordinary "surmounted by" another lies under it.
            return not (host.ordinary and charged.meanings["charged"].loose)
        hosts = "with" not in self._links or (bool(host.ordinary) and self._is_rim(host))
        return hosts and not self._is_rim(thing)

    def _strew(self, thing: Thing, first: Token) -> None:
        previous = self._previous
        on_previous = previous is not None and not self._joined and "over_all" not in self._links
        if previous and previous.ordinary and (on_previous or previous in self._things[-1:]):
            thing.count = many_on(previous.ordinary) or 1
            if previous.ordinary != "bordure":
                self._cursor.ignore(self._links["semy"], self._links["semy"])
            self._charge(previous, thing, first)
        elif on_previous or self._semy or not thing.figure:
            self._cursor.ignore(first)
        else:
            self._semy = thing

    def _charge(self, host: Thing, thing: Thing, first: Token) -> None:
        self._awaiting = None
        if host.ordinary and host.charges is None and thing.figure:
            host.charges = thing
            thing.spans["charge"] = (first, thing.last)
        else:
            self._cursor.ignore(first)

    def _is_undrawn(self, thing: Thing) -> bool:
        links, previous = self._links, self._previous
        if "holding" in links or not (thing.figure or thing.ordinary):
            return True
        on_each_one = "beside" in links and self._first is not None and self._first.has("each")
        if previous and previous.figure and (on_each_one or (thing.held and "with" in links)):
            return True
        if previous is None or not thing.figure:
            return False
        if "charge" in previous.spans and self._also_on_ordinary(thing, previous):
            thing.spans["charge"] = previous.spans["charge"]
            return True
        if "of" in links and not (self._place or links.keys() - {"of"}):
            return True  # "A castle of three towers".
        # A tree with a wolf is two figures; a wolf with a lamb, or a tower with a flag, is one.
        companion = _is_creature(thing) and not _is_creature(previous)
        several = thing.count > 1 and thing.first is not thing.noun
        accessory = not (thing.place or companion or several)
        return links.keys() == {"with"} and bool(previous.figure) and accessory

    def _also_on_ordinary(self, thing: Thing, charge: Thing) -> bool:
        """An ordinary bears one kind of figure, so a second kind is not drawn."""
        links, first = self._links, thing.first
        host = next((each for each in reversed(self._things) if each.ordinary), None)
        if links.keys() & {"between", "beside"}:
            on_rim = host is not None and self._is_rim(host)
            return on_rim or (not self._joined and charge.count == 1 and thing.count == 2)
        said_and = self._joined and not links and not self._place
        on_bordure = host is not None and host.ordinary == "bordure"
        return said_and and not first.pause and (on_bordure or not thing.place)

    def _stand(self, thing: Thing, first: Token) -> None:
        links, previous = self._links, self._previous
        if "beside" in links and not thing.place and not thing.scenery:
            thing.place = links["beside"].value("beside")
            thing.spans["place"] = (links["beside"], links["beside"])
        if "over_all" in links and any(_would_overlap(each, thing) for each in self._things):
            # Figures are drawn in the room that is left, never over or under anything.
            self._cursor.ignore(links["over_all"], links["over_all"])
        if "between" in links or thing.flanks:
            thing.spans["between"] = (first, first)
            self._flank(thing)
        if "on" in links and not thing.scenery:
            if thing.ordinary or _is_flat(thing):
                self._settle_awaiting()
                adjacent = not self._joined and previous in self._things[-1:]
                self._awaiting = (thing, previous if adjacent else None)
            elif not thing.place:
                thing.place = "in_base"
        self._things.append(thing)

    def _flank(self, thing: Thing) -> None:
        """Two figures with another between them stand one on each side."""
        previous = self._previous
        around_figure = previous is not None and previous in self._things and previous.figure
        level = thing.arrangement in ("", "in_fess")
        plainly_two = thing.count == 2 and level and not (thing.place or thing.shares)
        has_middle = any(each.ordinary and not self._is_rim(each) for each in self._things)
        if around_figure and thing.figure and plainly_two and not has_middle:
            thing.shares = [(1, "in_dexter"), (1, "in_sinister")]

    def _settle_awaiting(self) -> None:
        """In "three stars on a chief" nothing follows, so the stars are the charges."""
        if self._awaiting is None:
            return
        host, before = self._awaiting
        self._awaiting = None
        if (
            before is not None
            and before.figure
            and host.ordinary
            and ordinaries()[host.ordinary].bears
        ):
            self._things.remove(before)
            host.charges = before


def _would_overlap(under: Thing, over: Thing) -> bool:
    if under.figure:
        return not over.ordinary or ordinaries()[over.ordinary].between
    return bool(over.figure) and ordinaries()[under.ordinary].between


def _is_creature(thing: Thing) -> bool:
    return thing.figure in catalogue() and catalogue()[thing.figure].category in _CREATURES


def _is_flat(thing: Thing) -> bool:
    """Whether "on" it means lying on it, and not standing on top."""
    return thing.figure in catalogue() and catalogue()[thing.figure].category in (
        "shapes",
        "crosses",
    )
