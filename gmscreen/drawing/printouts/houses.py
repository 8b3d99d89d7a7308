"""A house pack: the parts of one house that the GM ticks, run together to save paper."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from gmscreen.drawing.pages import marks
from gmscreen.drawing.pages.boxes import MIDDLE, Box, beside, scaled, stack
from gmscreen.drawing.pages.cards import Card, band, card_grid, figures
from gmscreen.drawing.pages.flow import Block, Chapter, Flow, paginate
from gmscreen.drawing.pages.lettering import fitted, text
from gmscreen.drawing.pages.prose import (
    SECTION_GAP,
    captioned,
    column_width,
    dotted,
    gallery,
    heading,
    section,
)
from gmscreen.drawing.pages.style import ASIDE, PROSE, TITLE
from gmscreen.drawing.printouts import armies, full_sheets, house_parts, npcs, shields, units
from gmscreen.drawing.printouts.house_parts import Line
from gmscreen.drawing.printouts.npcs import Person, Stranger
from gmscreen.drawing.printouts.press import Part, Press
from gmscreen.heraldry.arms import Arms
from gmscreen.model.family_tree import Chart
from gmscreen.model.house import House
from gmscreen.model.roster import Roster
from gmscreen.model.shield import Shield
from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.chronicle.army.profile import Profile
from gmscreen.rules.chronicle.houses.holdings import Books
from gmscreen.text import Text, labelled, msg, pmsg

_GAP = 6
# The share of a last page that is worth saving, and the scales that are tried to save it.
_LITTLE, _REDUCTIONS = 0.4, (0.95, 0.9)
LIEGE_HOUSE, BANNER_HOUSE = msg("Liege house"), msg("Banner house")
PARTS = (
    Part("history", pmsg("house", "History")),
    Part("holdings", msg("Holdings")),
    Part("family", msg("Family")),
    Part("chronicle", msg("The last year")),
    Part("army", msg("Army")),
    Part("cards", msg("Character cards")),
    Part("units", msg("Unit cards")),
    Part("sheets", msg("Full sheets"), is_usual=False),
    Part("arms", msg("Large arms"), is_usual=False),
    Part("cutouts", msg("Cut-outs"), is_usual=False),
    Part("tents", msg("Table tents"), is_usual=False),
)


class Ally(NamedTuple):
    """Another house, and what it is to this one. A liege or a banner house `is_sworn`."""

    house: House
    arms: Arms | None
    bond: Text
    is_sworn: bool = True


class Pack(NamedTuple):
    """A house with what goes in its pack. With no `roster`, it is seen from outside.

    `secrets` are those of its people, and `chronicle` has the last year.
    """

    house: House
    arms: Arms | None
    allies: Sequence[Ally]
    books: Books
    family: Chart
    roster: Roster | None = None
    members: Sequence[Person | Stranger] = ()
    chronicle: Sequence[Line] = ()
    secrets: Sequence[Text] = ()


def packs(press: Press, all_packs: Iterable[Pack]) -> Flow:
    """The pages of each house's pack. What it lacks is left out, and leaves no empty page."""
    parts = press.setup.parts
    wanted = {part.id for part in PARTS if part.is_usual} if parts is None else parts
    for pack in all_packs:
        house = pack.house
        own = [Shield(id=house.id, name=house.name, arms=pack.arms)] if pack.arms else []
        known = [member for member in pack.members if isinstance(member, Person)]
        yield from _compact(press, partial(_run_together, pack=pack, own=own, wanted=wanted))
        if "sheets" in wanted:
            yield from full_sheets.sheets(press, known)
        if own:
            yield from _heraldry(press, pack, own, wanted)


def _compact(press: Press, lay_out: Callable[[Press], Flow]) -> Flow:
    """Sets the pages a little smaller if that saves a last one with little on it."""
    usual = list(lay_out(press))
    *full, last = paginate(usual, press.width, press.height)
    used = max(down + box.height for _, down, box in last.body.parts)
    for scale in _REDUCTIONS if full and used < press.height * _LITTLE else ():
        roomy = press.roomier(scale)
        pages = list(paginate(lay_out(roomy), roomy.width, roomy.height))
        if len(pages) <= len(full):
            yield last.chapter
            yield from (Block(scaled(page.body, scale)) for page in pages)
            return
    yield from usual


def _run_together(press: Press, pack: Pack, own: Sequence[Shield], wanted: Container[str]) -> Flow:
    house, roster = pack.house, pack.roster
    known = [member for member in pack.members if isinstance(member, Person)]
    yield from _front(press, pack, own)
    if "history" in wanted:
        yield from house_parts.history(house, press.width)
    if "holdings" in wanted:
        yield from house_parts.lands(press, house, pack.books, is_priced=roster is not None)
    if "family" in wanted:
        yield from house_parts.family(press, house, pack.family, pack.secrets)
    yield from _members(press, pack, wanted)
    if "chronicle" in wanted:
        yield from house_parts.chronicle(pack.chronicle, press.width)
    if roster and roster.army.profiles and "army" in wanted:
        yield from armies.forces(press, roster, msg("Army"))
    troops = roster.army.profiles if roster and "units" in wanted else ()
    if cards := [*known * ("cards" in wanted), *troops]:
        yield heading(msg("Cards"), press.width, ruled=False)
        yield from card_grid(cards, partial(_card, press, roster), press.body, narrowest=100)


def _card(press: Press, roster: Roster | None, of: Person | Profile, width: float) -> Card:
    if isinstance(of, Person):
        return npcs.card_of(press, of, width)
    assert roster
    return units.card(press, roster, of, width)


def _heraldry(press: Press, pack: Pack, own: list[Shield], wanted: Container[str]) -> Flow:
    if "arms" in wanted:
        yield from shields.plates(press, own)
        sworn = (ally for ally in pack.allies if ally.is_sworn)
        if allied := [Shield(id=h.id, name=h.name, arms=a) for h, a, *_ in sworn if a]:
            yield from shields.roll(press, own + allied)
    if "cutouts" in wanted:
        yield from shields.cut_outs(press, own)
    if "tents" in wanted:
        yield from shields.tents(press, own * shields.tents_to_a_page(press))


def _front(press: Press, pack: Pack, own: Sequence[Shield]) -> Flow:
    house, width = pack.house, press.width
    yield Chapter(house.name)
    picture = press.shield(pack.arms, 42)
    room = width - picture.width - 8 * bool(own)
    words = (
        fitted(house.name, TITLE.sized(30), room, 30),
        marks.taper(room),
        text(shields.motto_of(house.motto), ASIDE.sized(14).inked("text"), room),
        *(text(shields.blazon_of(press, shield), PROSE, room) for shield in own),
        text(_lands(house), ASIDE, room),
    )
    yield Block(beside((picture, stack(words, 1.8)), 8, MIDDLE))
    if house.resources:
        values = [(name, house.resources.get(key, "–")) for key, name in tables.resources().items()]
        yield Block(band(figures(values, width, 17)), SECTION_GAP - 2)
    _, each = column_width(width, 52, _GAP)
    allies = [captioned(press.shield(a.arms, 11), a.house.name, a.bond, each) for a in pack.allies]
    yield from gallery(msg("Other houses"), allies, width, _GAP)
    yield from section(msg("Notes"), house.notes, width)


def _members(press: Press, pack: Pack, wanted: Container[str]) -> Iterator[Block]:
    """Those whom no other part shows."""
    _, each = column_width(press.width, 52, _GAP)
    shown = {card.name for card in pack.family.cards.values() if "family" in wanted}
    shown |= {m.name for m in pack.members if isinstance(m, Person) and "cards" in wanted}
    rest = (member for member in pack.members if member.name not in shown)
    cells = [_member(press, member, each) for member in rest]
    return gallery(msg("Members"), cells, press.width, _GAP)


def _member(press: Press, member: Person | Stranger, width: float) -> Box:
    about = member._replace(house="").about
    return captioned(press.portrait(member.portrait, 12), member.name, about, width)


def _lands(house: House) -> str:
    realm = tables.realms().get(house.realm)
    waters = tuple(name for key, name in tables.waters().items() if key in house.waters)
    facts = realm.name if realm else "", labelled(msg("Waters"), waters) if waters else ""
    return dotted(*facts)
