"""The history, holdings, family and chronicle of a house pack."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from gmscreen.drawing import family_tree
from gmscreen.drawing.lands import paint_lands
from gmscreen.drawing.pages.flow import Block
from gmscreen.drawing.pages.lettering import mixed, text
from gmscreen.drawing.pages.prose import column_width, dotted, heading, in_columns
from gmscreen.drawing.pages.style import ASIDE, LEAD_IN, PLAIN, QUIET, STRONG
from gmscreen.drawing.pages.tables import Column, Table, number_column
from gmscreen.drawing.printouts.press import Press
from gmscreen.model.family import succession_custom
from gmscreen.model.family_tree import Chart
from gmscreen.model.house import House
from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.chronicle.houses import bands, creation, holdings, points
from gmscreen.rules.chronicle.houses.estate import Holding
from gmscreen.rules.chronicle.houses.holdings import Books
from gmscreen.text import Text, labelled, msg, nmsg, pmsg, render

_LANDS_HEIGHT = 42


class Line(NamedTuple):
    """Something that befell a house: when or what, what it changed, and how it is told."""

    lead: Text
    text: Text
    changes: dict[str, int]
    story: str


def history(house: House, width: float) -> Iterator[Block]:
    founding = creation.foundings().get(house.history.founding)
    if not (founding or house.history.episodes):
        return
    yield heading(pmsg("house", "History"), width)
    if founding:
        yield Block(text(labelled(msg("Founding"), founding.name), ASIDE, width), 1.5, leads=True)
    episodes = enumerate(house.history.episodes, 1)
    lines = [Line(f"{n}.", creation.event_name(e.event), e.shift, e.story) for n, e in episodes]
    yield _in_columns(lines, width)


def chronicle(lines: Sequence[Line], width: float) -> Iterator[Block]:
    if lines:
        yield heading(msg("The last year"), width)
        # A few at a time, so that no column runs on to the next page.
        for first in range(0, len(lines), 24):
            yield _in_columns(lines[first : first + 24], width)


def lands(press: Press, house: House, books: Books, *, is_priced: bool) -> Iterator[Block]:
    """The picture of the lands, and each resource with its holdings; or, unpriced, each domain."""
    if not house.holdings:
        return
    width, catalogue = press.width, books.catalogue
    yield heading(msg("Holdings"), width, ruled=False)
    if holdings.of_group(house, catalogue, "terrain") or holdings.seat(house, catalogue):
        paint = partial(paint_lands, estate=house, catalogue=catalogue)
        yield Block(press.painting(paint, width, _LANDS_HEIGHT), 1.5)
    if not is_priced:
        return
    columns = (
        Column(msg("Resource"), 17, style=STRONG),
        number_column(msg("Total")),
        number_column(msg("Invested")),
        Column(msg("What it means"), 32, style=QUIET),
        Column(msg("Holdings"), share=1),
    )
    tied = holdings.invested(house, books)
    rows = [
        (name, total, tied[key] or "", bands.meaning(key, total), _held(house, books, key))
        for key, name in tables.resources().items()
        for total in (points.total(house, key),)
    ]
    yield from Table(width, columns).blocks(rows)


def family(press: Press, house: House, chart: Chart, secrets: Sequence[Text]) -> Iterator[Block]:
    width = press.width
    if chart.trees:
        yield heading(msg("Family"), width)
    for tree, _ in family_tree.trees(chart, press, width):
        yield Block(tree, 2.5)
    heirs = sorted((card.place, card.name) for card in chart.cards.values() if card.place)
    if line := tuple(f"{place}. {name}" for place, name in heirs):
        yield Block(text(labelled(succession_custom(house.realm), line), QUIET, width), 2)
    if chart.household:
        yield heading(msg("Household"), width)
    for row, _ in family_tree.household(chart, press, width):
        yield Block(row, 2)
    if secrets:
        yield heading(msg("Secrets"), width)
    for secret in secrets:
        yield Block(text(secret, PLAIN, width), 1.2, flows=True)


def _in_columns(lines: Sequence[Line], width: float) -> Block:
    count, each = column_width(width, 80, 6)
    boxes = [
        mixed(
            (
                (f"{render(line.lead)} ", LEAD_IN),
                (line.text, STRONG),
                (f" {render(points.shift_text(line.changes))}" if line.changes else "", QUIET),
                (f"\n{line.story}" if line.story.strip() else "", PLAIN),
            ),
            each,
        )
        for line in lines
    ]
    return Block(in_columns(boxes, count, 6, 1.2), 1.5)


def _held(house: House, books: Books, resource: str) -> str:
    """What a resource is invested in. A domain is followed by its features."""
    catalogue = books.catalogue

    def told(holding: Holding) -> Text:
        name = holdings.name(holding, catalogue)
        if holding.months:
            detail: Text = nmsg("{n} month to go", "{n} months to go", holding.months)
        else:
            detail = holdings.effect(holding, catalogue) if resource != "influence" else ""
        return msg("{name} ({detail})", name=name, detail=detail) if render(detail) else name

    own = [(h, row) for h, row in holdings.known(house, catalogue) if row.resource == resource]
    domains = {holding.id for holding, row in own if row.group == "terrain"}
    parts: list[Text] = []
    for holding, row in own:
        features = tuple(told(h) for h, _ in own if h.domain == holding.id)
        if row.group != "feature" or holding.domain not in domains:
            parts.append(labelled(told(holding), features) if features else told(holding))
    if books.units.get(resource):
        parts.append(msg("Army"))
    if resource == tables.POWER and books.banners:
        parts.append(msg("Banner houses"))
    return dotted(*parts)
