"""What reading one stat block gives, with where each of its values came from."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from gmscreen.readers.stat_blocks.game import Checked
from gmscreen.readers.stat_blocks.games import GAMES
from gmscreen.readers.stat_blocks.pen import Pen
from gmscreen.readers.stat_blocks.source import Span, merged
from gmscreen.rules.fields import Field
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.sheets import Sheet
from gmscreen.text import Gender, Message, Text, current_language, msg


class ReadValue(NamedTuple):
    """One value for the GM to check. `shown` can be typed back as a correction.

    `id` says where it lives: `field:morale`, `derived:health`, `gear:weapons:0`, or else `name`,
    `count`, `hit_points` or `tags`. A value is `worked_out` if the block lacks it.
    """

    id: str
    label: Text
    shown: Text
    spans: tuple[Span, ...]
    origin: Literal["read", "worked_out", "typed"]


class Reading(NamedTuple):
    """`unread` is the text that has no place on the sheet: one line under another, the notes.

    `text` is the block as it was given, from `start` in the whole text, and every span counts
    from there. `remark_spans` has one for each remark, or None if it is about something missing.
    `hit_points` has a number for each of the `count` copies, or is empty if they are alike.
    """

    name: str
    sheet: Sheet
    unread: tuple[str, ...]
    remarks: tuple[Message, ...]
    remark_spans: tuple[Span | None, ...]
    text: str
    start: int
    count: int  # type: ignore[assignment]  # a tuple has a method of this name
    hit_points: tuple[int, ...]
    tags: tuple[str, ...]
    gender: Gender
    left_over: tuple[Span, ...]
    # Where each fact was read, by its key; the ids of the values that were named there, but are
    # partly worked out; and the ids of those corrected since.
    sources: Mapping[str, tuple[Span, ...]]
    assumed: frozenset[str]
    typed: frozenset[str] = frozenset()

    @property
    def values(self) -> tuple[ReadValue, ...]:
        """Worked out each time, as most readings are never looked at."""
        return tuple(self.value(each) for each, is_listed in checked_values(self) if is_listed)

    @property
    def worked_out(self) -> tuple[str, ...]:
        """The ids of the sheet's values that the block lacks."""
        values = map(self.value, GAMES[self.sheet.system].values(self.sheet))
        return tuple(value.id for value in values if value.origin == "worked_out")

    def value(self, checked: Checked) -> ReadValue:
        keys = (checked.id,) if checked.id in self.sources else checked.keys
        spans = merged(span for key in keys for span in self.sources.get(key, ()))
        value = ReadValue(checked.id, checked.label, checked.shown, spans, "read")
        if checked.id in self.typed:
            return value._replace(origin="typed")
        is_read = spans and checked.id not in self.assumed
        return value if is_read else value._replace(origin="worked_out")


def checked_values(reading: Reading) -> Iterator[tuple[Checked, bool]]:
    """All that can be typed, each with its label and text, and whether it is among `values`."""
    hit_points, tags = ", ".join(map(str, reading.hit_points)), ", ".join(reading.tags)
    yield Checked("name", (), msg("Name"), reading.name), True
    count = Checked("count", ("copies:count",), msg("How many"), str(reading.count))
    yield count, reading.count > 1
    each = Checked("hit_points", ("copies:hit_points",), msg("Health of each"), hit_points)
    yield each, bool(hit_points)
    yield Checked("tags", ("tag",), msg("Tags"), tags), bool(tags)
    others = {each.id: each for each in _described(reading.sheet)}
    for checked in GAMES[reading.sheet.system].values(reading.sheet):
        usual = others.pop(checked.id, checked)
        label, shown = checked.label or usual.label, checked.shown or usual.shown
        yield checked._replace(label=label, shown=shown), True
    yield from ((each, each.id in reading.typed and bool(each.shown)) for each in others.values())


def sheet_fields(sheet: Sheet) -> dict[str, Field]:
    """Those of its rows, and those that add a row."""
    sections = SYSTEMS[sheet.system].sheets.sections(sheet)
    fields = [field for each in sections for row in each.rows for field in row.fields]
    return {field.id: field for field in (*fields, *(f for each in sections for f in each.adders))}


def gear_lines(sheet: Sheet, slot: str) -> tuple[str, list[str]]:
    """The label under which gear of one kind is written, and each item as it is written."""
    game = GAMES[sheet.system]
    pen = Pen(game.lexicon(), current_language())
    own_label = {"weapons": "attack", "mounts": "mount", "own_spells": "own_spell"}.get(slot)
    label = pen.label(own_label) if own_label else pen.label("worn", slot)
    lines = (line.partition(": ") for line in game.write(sheet, pen))
    return label, [item for first, _, item in lines if first == label]


def gear_example(sheet: Sheet, slot: str) -> tuple[str, str]:
    """The label, and how the first item of the game's catalogue is written."""
    first = SYSTEMS[sheet.system].sheets.starting_gear(slot)[:1]
    label, items = gear_lines(sheet.with_gear(slot, first), slot)
    return label, items[0]


def _described(sheet: Sheet) -> Iterator[Checked]:
    """After the gear of each kind comes an example of one more, if there is room for it."""
    rules = SYSTEMS[sheet.system].sheets
    for field in sheet_fields(sheet).values():
        chosen = (choice.label for choice in field.choices if choice.id == field.value)
        plain = (msg("Yes") if field.value else msg("No")) if field.kind == "flag" else None
        yield Checked(f"field:{field.id}", (), field.label, next(chosen, plain or str(field.value)))
    for derived in rules.derived(sheet):
        yield Checked(f"derived:{derived.id}", (), derived.label, str(derived.value))
    for kind in rules.gear_kinds():
        label, example = gear_example(sheet, kind.slot)
        items = gear_lines(sheet, kind.slot)[1]
        for index, item in enumerate(items if items and kind.only_one else [*items, example]):
            yield Checked(f"gear:{kind.slot}:{index}", (), label, item)
