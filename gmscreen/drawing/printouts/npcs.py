"""Characters of any game, as cards."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from gmscreen.drawing.pages import marks
from gmscreen.drawing.pages.boxes import MIDDLE, Box, beside, stack
from gmscreen.drawing.pages.cards import (
    Card,
    card_grid,
    card_head,
    entry,
    figures,
    tick_boxes,
    track,
)
from gmscreen.drawing.pages.flow import Block, Chapter, Flow
from gmscreen.drawing.pages.lettering import GLUE, Run, mixed, text
from gmscreen.drawing.pages.prose import dotted, writing_lines
from gmscreen.drawing.pages.style import LEAD_IN, PLAIN, QUIET, STRONG
from gmscreen.drawing.printouts import card_parts, sheet_lines
from gmscreen.drawing.printouts.press import Press
from gmscreen.drawing.printouts.sheet_lines import Group, Line
from gmscreen.heraldry.arms import Arms
from gmscreen.model.character import Character
from gmscreen.rules.combat import AnySystem
from gmscreen.rules.npcs import roles, years_old
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.sheets import TIERS, Sheet
from gmscreen.text import Text, msg, render, tr

_LONGEST_GLUED = 28
_LARGE_PORTRAIT = 36


class Person(NamedTuple):
    """A character, with their portrait in base 64, and the name and arms of their house."""

    character: Character
    portrait: str = ""
    house: str = ""
    arms: Arms | None = None
    age: int | None = None

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def system(self) -> AnySystem:
        return SYSTEMS[self.character.sheet.system]

    @property
    def about(self) -> str:
        character = self.character
        facts = [
            *(role.name.of(character.gender) for role in roles() if role.id == character.role),
            "" if self.age is None else years_old(self.age),
            *(tier.label for tier in TIERS if tier.id == character.tier),
            character.player,
            self.house,
            self.system.short_name,
        ]
        return dotted(*facts)


class Stranger(NamedTuple):
    """Someone as the players know them: a name, a face and the arms that they wear."""

    name: str
    portrait: str = ""
    house: str = ""
    arms: Arms | None = None
    public_notes: str = ""

    @property
    def about(self) -> str:
        return self.house


def cards(press: Press, people: Iterable[Person | Stranger]) -> Flow:
    yield Chapter(tr("Character cards"))
    yield from card_rows(press, people)


def card_rows(press: Press, people: Iterable[Person | Stranger]) -> Iterator[Block]:
    return card_grid(people, partial(card_of, press), press.body, narrowest=100)


def run_of(lines: Sequence[Line]) -> Iterator[Run]:
    """Lines one after another, with those that are nested in brackets."""
    for place, line in enumerate(lines):
        was_nested = bool(place) and lines[place - 1].is_nested
        if place:
            yield (" [" if line.is_nested > was_nested else ", "), QUIET
        name = _glued(line.label) + GLUE * bool(line.label and line.brief)
        yield name, PLAIN
        yield _glued(line.brief), STRONG if line.label else PLAIN
        is_last = place + 1 == len(lines) or not lines[place + 1].is_nested
        if place and line.is_nested and is_last:
            yield "]", QUIET


def _glued(words: str) -> str:
    return words.replace(" ", GLUE) if len(words) <= _LONGEST_GLUED else words


def _strangers_card(press: Press, person: Stranger, width: float) -> Card:
    """A large portrait, and lines for what the players find out."""
    head = card_head(person.name, person.about, width, press.shield(person.arms, 11))
    face = press.portrait(person.portrait, _LARGE_PORTRAIT)
    room = width - face.width - 3 * bool(face.width)
    told = text(person.public_notes, PLAIN, width)
    return Card(head, stack((beside((face, writing_lines(room, _LARGE_PORTRAIT)), 3), told), 2))


def card_of(press: Press, person: Person | Stranger, width: float) -> Card:
    if isinstance(person, Stranger):
        return _strangers_card(press, person, width)
    character, system = person.character, person.system
    sheet = character.sheet
    pictures = press.portrait(person.portrait, 12), press.shield(person.arms, 11)
    head = card_head(character.name, person.about, width, *pictures)
    if contents := system.card(sheet):
        parts = card_parts.body(contents, width)
        parts += [_run_in(group, width) for group in counted(character)]
    else:
        parts = _in_brief(character, system, width)
    written = [*traits_of(character), (msg("Notes"), character.notes)]
    secrets = stack((entry(name, words, width) for name, words in written), 0.7)
    rest = (marks.taper(width), secrets) if secrets.height else ()
    return Card(head, stack((*parts, *rest), 1.5), health_track(system, sheet, width))


def _in_brief(character: Character, system: AnySystem, width: float) -> list[Box]:
    sheet = character.sheet
    others = [Line(render(v.label), str(v.value)) for v in sheet_lines.other_values(system, sheet)]
    groups = (*sheet_lines.in_brief(system, sheet), *counted(character))
    gear = [
        entry(group.title, "; ".join(f"{i.label} ({i.value})" for i in group.lines), width)
        for group in sheet_lines.gear(system, sheet)
    ]
    gear += [
        entry(group.title, ", ".join(line.label for line in group.lines), width)
        for group in sheet_lines.lists(system, sheet)
    ]
    return [
        figures([(value.label, value.value) for value in system.sheets.at_a_glance(sheet)], width),
        mixed(run_of(others), width, MIDDLE),
        marks.taper(width),
        stack([*(_run_in(group, width) for group in groups), *gear], 0.7),
    ]


def _run_in(group: Group, width: float) -> Box:
    opening = f"{group.title} {group.value}".strip()
    return mixed(
        ((f"{opening}: " if group.lines else opening, LEAD_IN), *run_of(group.lines)), width
    )


def traits_of(character: Character) -> list[tuple[Text, str]]:
    return [(msg("Quirk"), render(character.quirk)), (msg("Motive"), render(character.motive))]


def counted(character: Character) -> list[Group]:
    lines = [Line(counter.name, str(counter.value)) for counter in character.counters]
    lines += [Line(tr("Experience"), str(character.experience))] * bool(character.ledger)
    return [Group(tr("Counters"), "", tuple(lines))] if lines else []


def health_track(system: AnySystem, sheet: Sheet, width: float) -> Box:
    if contents := system.card(sheet):
        return card_parts.tracks(contents, width)
    gauge = system.health.gauges(sheet)[0]
    return track(
        gauge.label, partial(tick_boxes, gauge.maximum, gauge.maximum - gauge.value), width
    )
