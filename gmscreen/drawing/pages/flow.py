"""Breaks a run of blocks into pages."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from gmscreen.drawing.pages.boxes import NOTHING, SLACK, Box, Placed, cut

# The least that is worth starting at the foot of a page: of a paragraph, and of a long card.
_LEAST, _LEAST_OF_A_CARD = 14.0, 70.0


class Block(NamedTuple):
    """A box that stays on one page, unless it `flows` or no page could hold it.

    `gap` is the space above it. One that `leads` stays with the next, as a heading does.
    `header` is repeated above it at the top of a page. `rim` is the padding of its frame.
    One that is `spare` is left out rather than begin a page.
    """

    box: Box
    gap: float = 0
    leads: bool = False
    flows: bool = False
    header: Box = NOTHING
    rim: float = 0
    spare: bool = False


class Chapter(NamedTuple):
    """Starts a page, and names it and the following ones. `footnote` goes beside the number."""

    title: str
    footnote: Box = NOTHING


class Page(NamedTuple):
    chapter: Chapter
    body: Box


Flow: TypeAlias = Iterator[Block | Chapter]


def paginate(items: Iterable[Block | Chapter], width: float, height: float) -> Iterator[Page]:
    """Each page is given as soon as it is full, and none is empty."""
    galley = _Galley(width, height)
    leaders: list[Block] = []
    for item in items:
        if isinstance(item, Chapter):
            yield from galley.add(leaders)
            yield from galley.turn()
            galley.chapter, leaders = item, []
        elif item.box.height:
            leaders.append(item)
            if not item.leads:
                yield from galley.add(leaders)
                leaders = []
    yield from galley.add(leaders)
    yield from galley.turn()


class _Galley:
    def __init__(self, width: float, height: float) -> None:
        self.chapter = Chapter("")
        self._width, self._height = width, height
        self._placed: list[Placed] = []
        self._used = 0.0

    def add(self, together: list[Block]) -> Iterator[Page]:
        if not together:
            return
        *leaders, last = together
        ahead = sum(block.gap + block.box.height for block in leaders) + last.gap
        header = 0 if leaders else last.header.height
        fits_a_page = ahead - together[0].gap + header + last.box.height <= self._height + SLACK
        is_whole = fits_a_page and not (last.flows and last.box.height > 2 * _LEAST)
        least = last.box.height if is_whole else _LEAST if last.flows else _LEAST_OF_A_CARD
        if self._used + ahead + least > self._height + SLACK:
            if last.spare and not leaders:
                return
            yield from self.turn()
        for block in together:
            yield from self._pour(block)

    def turn(self) -> Iterator[Page]:
        if self._placed:
            yield Page(self.chapter, Box(self._width, self._height, tuple(self._placed)))
        self._placed, self._used = [], 0

    def _pour(self, block: Block) -> Iterator[Page]:
        rest = block.box
        self._used += block.gap if self._placed else 0
        while rest.height:
            if not self._placed and block.header.height:
                self._place(block.header)
            room = self._height - self._used
            fits = rest.height <= room + SLACK
            head, rest = (rest, NOTHING) if fits else cut(rest, room, block.rim)
            self._place(head)
            if rest.height:
                yield from self.turn()

    def _place(self, box: Box) -> None:
        self._placed.append((0, self._used, box))
        self._used += box.height
