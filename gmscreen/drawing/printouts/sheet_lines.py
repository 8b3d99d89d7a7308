"""A sheet of any game as lines of text, from what the game tells the panels about it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gmscreen.rules.combat import AnySystem
from gmscreen.rules.fields import Field, FieldValue
from gmscreen.rules.sheets import Derived, Row, Section, Sheet
from gmscreen.text import render, tr

# A number in a roll that is not part of its ordinary dice, as in “4D+3B” or “≤17”.
_SPOKEN = re.compile(r"(?<![d\d])\d+(?![d\d])")
_NAMED_VALUE = re.compile(r"(.+) ([−-]?\d+)")


class Line(NamedTuple):
    label: str
    value: str = ""
    dice: str = ""
    is_nested: bool = False

    @property
    def brief(self) -> str:
        """The value and its dice, or the dice alone where they say as much."""
        if not self.dice or not self.value or self.value in _SPOKEN.findall(self.dice):
            return self.dice or self.value
        return f"{self.value} ({self.dice})"


class Group(NamedTuple):
    title: str
    value: str
    lines: tuple[Line, ...]


def other_values(system: AnySystem, sheet: Sheet) -> list[Derived]:
    """The derived values that are neither seen at a glance nor rolled from a line."""
    shown = {value.id for value in system.sheets.at_a_glance(sheet)}
    shown |= {row.check for section in system.sheets.sections(sheet) for row in section.rows}
    return [value for value in system.sheets.derived(sheet) if value.id not in shown]


def in_full(system: AnySystem, sheet: Sheet) -> list[Group]:
    """All but the marks of harm, which are printed as boxes."""
    groups = [
        _group(section, tuple(row for row in section.rows if not _is_a_mark(row)))
        for section in _sections(system, sheet)
    ]
    return [group for group in groups if group.lines or group.value]


def in_brief(system: AnySystem, sheet: Sheet) -> list[Group]:
    """A sheet for a card: what is rolled, and whatever else differs from a blank sheet."""
    blank = system.sheets.sections(system.sheets.blank())
    usual = {f.id: f.value for section in blank for row in section.rows for f in row.fields}
    sections = _sections(system, sheet)
    groups = []
    for section in sections:
        is_rolled = any(row.check for row in section.rows)
        rows = (
            row._replace(fields=tuple(_without_stars(row)))
            for row in section.rows
            if (is_rolled or not _is_usual(row, usual)) and _tells(row)
        )
        groups.append(_group(section, tuple(rows)))
    return [group for group in groups if group.lines or group.value]


def attacks(system: AnySystem, sheet: Sheet) -> list[Line]:
    rows = (row for section in system.sheets.sections(sheet) for row in section.rows)
    lines, is_attack = [], False
    for row in rows:
        is_attack = row.check.startswith("attack:") or (is_attack and row.style == "nested")
        if is_attack:
            lines.append(_line(row))
    return lines


def gear(system: AnySystem, sheet: Sheet) -> list[Group]:
    summary = system.sheets.gear_summary
    return [
        Group(
            render(kind.label), "", tuple(Line(render(i.name), render(summary(i))) for i in items)
        )
        for kind in (*system.sheets.gear_kinds(), system.sheets.inventory())
        if (items := sheet.gear(kind.slot))
    ]


def lists(system: AnySystem, sheet: Sheet) -> list[Group]:
    """The game's other lists, such as spells. A card has room for their names alone."""
    return [
        Group(render(title), "", tuple(Line(render(name), render(text)) for name, text in items))
        for title, items in system.printed_lists(sheet)
        if items
    ]


def _is_a_mark(row: Row) -> bool:
    return any(field.id.startswith("mark:") for field in row.fields)


def _sections(system: AnySystem, sheet: Sheet) -> list[Section]:
    """All but those of spells, which are among the `lists`."""
    every = system.sheets.sections(sheet)
    return [
        s for s in every if not any(f.id.startswith("spell:") for r in s.rows for f in r.fields)
    ]


def _is_usual(row: Row, usual: dict[str, FieldValue]) -> bool:
    return all(usual.get(field.id) == field.value for field in row.fields)


def _tells(row: Row) -> bool:
    """Not a row with nothing in it, nor one that only records the faces of some dice."""
    if row.check and any(field.kind == "text" for field in row.fields):
        return False
    return not row.fields or row.style in ("title", "strong") or any(f.value for f in row.fields)


def _without_stars(row: Row) -> Iterator[Field]:
    return (field for field in row.fields if not (row.check and field.kind == "flag"))


def _group(section: Section, rows: tuple[Row, ...]) -> Group:
    if rows and rows[0].style == "title":
        first = _line(rows[0])
        return Group(first.label, first.value, tuple(map(_line, rows[1:])))
    return Group(render(section.title), "", tuple(map(_line, rows)))


def _line(row: Row) -> Line:
    plain = list(_without_stars(row))
    stars = [
        render(field.label).lower() for field in row.fields if field.value and field not in plain
    ]
    if not row.fields and not row.dice and (found := _NAMED_VALUE.fullmatch(render(row.label))):
        return Line(found[1], found[2], is_nested=row.style == "nested")
    if row.dice and not row.check:  # dice that change other rolls, which its number only counts
        return Line(render(row.label), dice=render(row.dice))
    label = " ".join([render(row.label), *(f"({star})" for star in stars)])
    return Line(label, " ".join(map(_shown, plain)), render(row.dice), row.style == "nested")


def _shown(field: Field) -> str:
    if field.kind == "flag":
        return tr("Yes") if field.value else tr("No")
    labels = (render(choice.label) for choice in field.choices if choice.id == field.value)
    return next(labels, str(field.value))
