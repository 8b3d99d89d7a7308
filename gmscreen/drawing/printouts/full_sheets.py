"""Characters of any game, a page each."""

from collections.abc import Iterable, Iterator

from gmscreen.drawing.pages import marks
from gmscreen.drawing.pages.boxes import END, START, Box, backed, beside, padded, stack, within
from gmscreen.drawing.pages.cards import band, figures
from gmscreen.drawing.pages.flow import Block, Chapter, Flow
from gmscreen.drawing.pages.lettering import label, mixed, text
from gmscreen.drawing.pages.prose import (
    column_width,
    heading,
    in_columns,
    section,
    title,
    writing_lines,
)
from gmscreen.drawing.pages.style import HEADING, LEAD_IN, PLAIN, PROSE, QUIET, STRONG
from gmscreen.drawing.printouts import npcs, sheet_lines
from gmscreen.drawing.printouts.npcs import Person
from gmscreen.drawing.printouts.press import Press
from gmscreen.drawing.printouts.sheet_lines import Group, Line
from gmscreen.text import msg

_GAP, _LEAST_FOR_WRITING = 7, 22
# Of the type, in points: the first with which the values fit on one page.
_SIZES = (9.5, 8.5, 7.5)


def sheets(press: Press, people: Iterable[Person]) -> Flow:
    """What is left of the page is ruled, for writing on."""
    for person in people:
        yield Chapter(person.character.name)
        for size in _SIZES:
            blocks = list(_values(press, person, size))
            if _height(blocks) <= press.height:
                break
        notes = list(section(msg("Notes"), press.private(person.character.notes), press.width))
        ahead = notes or [heading(msg("Notes"), press.width)]
        if (spare := press.height - _height(blocks + ahead)) >= _LEAST_FOR_WRITING:
            notes = [*ahead, Block(writing_lines(press.width, spare))]
        yield from blocks + notes


def _height(blocks: Iterable[Block]) -> float:
    return sum(block.gap + block.box.height for block in blocks)


def _values(press: Press, person: Person, size: float) -> Iterator[Block]:
    character, system, width = person.character, person.system, press.width
    sheet = character.sheet
    about = [person.about, press.private(", ".join(character.tags))]
    pictures = press.portrait(person.portrait, 26), press.shield(person.arms, 22)
    yield title(character.name, about, width, *pictures)
    values = (*system.sheets.at_a_glance(sheet), *sheet_lines.other_values(system, sheet))
    yield Block(band(figures([(value.label, value.value) for value in values], width, 17)), 4)
    yield Block(npcs.health_track(system, sheet, width), 3.5)
    count, each = column_width(width, 5.6 * size, _GAP)
    groups = [
        *(_listed(group, each, size) for group in sheet_lines.in_full(system, sheet)),
        *(_described(group, each, size) for group in sheet_lines.gear(system, sheet)),
        *(_listed(group, each, size) for group in npcs.counted(character)),
    ]
    yield Block(in_columns(groups, count, _GAP, 4), 5, flows=True)
    lead, gap = LEAD_IN.sized(PROSE.size), 5
    for name, words in npcs.traits_of(press, character):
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
