"""The sheet's card of benefits and drawbacks: picking them, their subjects, and their needs."""

from collections.abc import Iterator
from functools import cache

from gmscreen.rules.chronicle.abilities import ability_choices, ability_name
from gmscreen.rules.chronicle.qualities import character_qualities, read_line, subject_choices
from gmscreen.rules.chronicle.quality_words import summary, warnings, words
from gmscreen.rules.chronicle.sheet import MAX_DICE, ChronicleSheet
from gmscreen.rules.fields import Choice, Field
from gmscreen.rules.sheets import Row, Section
from gmscreen.text import Language, Text, current_language, listing, msg, render, sort_key


def section(sheet: ChronicleSheet) -> Section:
    rows = [
        row
        for kind, lines in (("quality", sheet.qualities), ("drawback", sheet.drawbacks))
        for place, line in enumerate(lines)
        for row in _rows(sheet, kind, place, line)
    ]
    flaws = (_flaw(key, dice) for key, dice in sheet.flaws.items())
    flawless = tuple(choice for choice in ability_choices() if choice.id not in sheet.flaws)
    adders = (
        Field(
            "pick_quality",
            msg("From the catalogue…"),
            "choice",
            "",
            choices=_catalogue(current_language()),
        ),
        Field("new_quality", msg("Add a quality"), "text", ""),
        Field("new_drawback", msg("Add a drawback"), "text", ""),
        Field("new_flaw", msg("Add a flaw"), "choice", "", choices=flawless),
        Field(
            "own_specialty",
            msg("Name a specialty"),
            "text",
            "",
            hint=msg("The ability, a colon and the name, as in “Knowledge: Heraldry”."),
        ),
    )
    return Section(msg("Qualities and flaws"), (*rows, *flaws), adders)


def with_subject(sheet: ChronicleSheet, line: str, tag: str) -> str:
    quality = read_line(line, sheet.own_qualities)[0].quality
    return f"{render(quality.name)} ({render(subject_choices(quality.subject)[tag])})"


def _rows(sheet: ChronicleSheet, kind: str, place: int, line: str) -> Iterator[Row]:
    taken = next(iter(read_line(line, sheet.own_qualities)), None)
    hint = summary(taken.quality) if taken else msg("Not in the catalogue: recalled beside rolls.")
    name = msg("Quality") if kind == "quality" else msg("Drawback")
    field = Field(f"{kind}:{place}", name, "text", line, hint=hint)
    yield Row("" if kind == "quality" else name, (field,))
    if taken and not taken.tag and (known := subject_choices(taken.quality.subject)):
        what = words("subject")[taken.quality.subject]
        choices = sorted(map(Choice._make, known.items()), key=lambda c: sort_key(render(c.label)))
        field = Field(
            f"subject:{kind}:{place}", what, "choice", "", choices=(Choice("", "…"), *choices)
        )
        yield Row(what, (field,), style="nested")
    elif amiss := list(warnings(sheet, line)):
        yield Row(listing(*amiss), style="warning")


@cache
def _catalogue(language: Language) -> tuple[Choice, ...]:
    rows = [row for row in character_qualities().values() if row.id != "flaw"]
    rows.sort(key=lambda row: (row.is_drawback, sort_key(render(row.name, language))))
    return tuple(Choice(row.id, row.name) for row in rows)


def _flaw(ability: str, dice: int) -> Row:
    label: Text = msg("Flaw: {ability}", ability=ability_name(ability))
    field = Field(f"flaw:{ability}", label, "number", dice, 0, MAX_DICE, hint=msg("Penalty dice"))
    return Row(label, (field,), dice=f"−{dice}D")
