"""Characters of any game, a page each."""

from collections.abc import Iterable, Iterator

from gmscreen.drawing.pages import marks
from gmscreen.drawing.pages.boxes import END, START, Box, backed, beside, padded, stack, within
from gmscreen.drawing.pages.cards import band, figures
from gmscreen.drawing.pages.flow import Block, Chapter, Flow
from gmscreen.drawing.pages.lettering import label, mixed, text
from gmscreen.drawing.pages.prose import (
    column_width,
    height_of,
    in_columns,
    ruled_page,
    title,
)
from gmscreen.drawing.pages.style import HEADING, LEAD_IN, PLAIN, PROSE, QUIET, STRONG
from gmscreen.drawing.printouts import npcs, sheet_lines
from gmscreen.drawing.printouts.npcs import Person, Stranger
from gmscreen.drawing.printouts.press import Press
from gmscreen.drawing.printouts.sheet_lines import Group, Line

_GAP = 7
# Of the type, in points: the first with which the values fit on one page.
_SIZES = (9.5, 8.5, 7.5)


def sheets(press: Press, people: Iterable[Person | Stranger]) -> Flow:
    """What is left of the page is ruled, for writing on."""
    for person in people:
        yield Chapter(person.name)
        if isinstance(person, Stranger):
            yield from ruled_page(
                [_title(press, person, 60)], press.width, press.height, person.public_notes
            )
            continue
        for size in _SIZES:
            blocks = list(_values(press, person, size))
            if height_of(blocks) <= press.height:
                break
        yield from ruled_page(blocks, press.width, press.height, person.character.notes)


def _title(press: Press, person: Person | Stranger, portrait_side: float, *more: str) -> Block:
    pictures = press.portrait(person.portrait, portrait_side), press.shield(person.arms, 22)
    return title(person.name, [person.about, *more], press.width, *pictures)


def _values(press: Press, person: Person, size: float) -> Iterator[Block]:
    character, system, width = person.character, person.system, press.width
    sheet = character.sheet
    yield _title(press, person, 26, ", ".join(character.tags))
    values = (*system.sheets.at_a_glance(sheet), *sheet_lines.other_values(system, sheet))
    yield Block(band(figures([(value.label, value.value) for value in values], width, 17)), 4)
    yield Block(npcs.health_track(system, sheet, width), 3.5)
    count, each = column_width(width, 5.6 * size, _GAP)
    groups = [
        *(_listed(group, each, size) for group in sheet_lines.in_full(system, sheet)),
        *(_described(group, each, size) for group in sheet_lines.gear(system, sheet)),
        *(_described(group, each, size) for group in sheet_lines.lists(system, sheet)),
        *(_listed(group, each, size) for group in npcs.counted(character)),
    ]
    yield Block(in_columns(groups, count, _GAP, 4), 5, flows=True)
    lead, gap = LEAD_IN.sized(PROSE.size), 5
    for name, words in npcs.traits_of(character):
        if words:
            yield Block(mixed(((name, lead), (": ", lead), (words, PROSE)), width), gap, flows=True)
            gap = 1


def _listed(group: Group, width: float, size: float) -> Box:
    widest = max((label(line.dice, STRONG.sized(size)).width for line in group.lines), default=0)
    dice_width = min(widest, width / 3) + 2.5
    return _ruled(group, (_line(line, width, dice_width, size) for line in group.lines), width)


def _line(line: Line, width: float, dice_width: float, size: float) -> Box:
    """The value and the dice are in columns of their own, unless the value is too long."""
    plain, strong, quiet = (style.sized(size) for style in (PLAIN, STRONG, QUIET))
    indent = 3 * line.is_nested
    dice = text(line.dice, strong, dice_width if line.dice else 0, END)
    value = label(line.value, plain if line.dice else strong)
    room = width - indent - dice.width
    if not line.label or value.width > room / 2:
        name = f"{line.label}: " if line.label else ""
        words = mixed(((name, plain), (line.value, quiet if name else plain)), room)
    else:
        words = beside((text(line.label, plain, room - value.width - 1), value), 1)
    return beside((Box(indent, 0), within(words, room, across=START), dice))


def _described(group: Group, width: float, size: float) -> Box:
    strong, quiet = STRONG.sized(size), QUIET.sized(size)
    items = (mixed(((f"{i.label} ", strong), (i.value, quiet)), width) for i in group.lines)
    return _ruled(group, items, width)


def _ruled(group: Group, rows: Iterable[Box], width: float) -> Box:
    style = HEADING.sized(12)
    value = label(group.value, style)
    words = beside((text(group.title, style, width - value.width), value), align=END)
    top = stack((words, marks.rule(width, "gilt", marks.THIN)), 0.4)
    return stack((top, *(backed(padded(row, 0, 0.4), marks.level(1)) for row in rows)))
