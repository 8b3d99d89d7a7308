"""The sheet's sections for class abilities and for traits."""

from collections.abc import Iterator

from gmscreen.rules.fields import Choice, Field, FieldValue
from gmscreen.rules.marca.abilities import Ability, abilities_of
from gmscreen.rules.marca.attack import BACKSTAB_BONUS, can_backstab
from gmscreen.rules.marca.classes import all_classes
from gmscreen.rules.marca.effects.states import trait_rows
from gmscreen.rules.marca.figures import number_of
from gmscreen.rules.marca.sheet import MarcaSheet
from gmscreen.rules.sheets import Row, Section
from gmscreen.rules.values import name_of
from gmscreen.text import Bilingual, Text, msg, nmsg, signed

PREFIX = "trait:"
TRAITS, MAGIC_RESISTANCE = msg("Traits"), msg("Magic resistance")
_ADD, _FIGURE = "add", "figure:"


def trait_choices() -> tuple[Choice, ...]:
    rows = trait_rows().items()
    return tuple(Choice(key, name_of(row)) for key, row in rows if key not in all_classes())


def abilities(sheet: MarcaSheet) -> tuple[Section, ...]:
    rows = [Row(each.name, (), each.id, _caption(each, sheet)) for each in abilities_of(sheet)]
    if can_backstab(sheet):
        rows.insert(0, Row(msg("Backstab"), (), "backstab", f"{signed(BACKSTAB_BONUS)} ×2"))
    rows += [Row(line, style="nested") for line in _class_lines(sheet)]
    return (Section(msg("Special abilities"), tuple(rows)),) if rows else ()


def traits(sheet: MarcaSheet) -> Section:
    rows, choices = [], trait_choices()
    for key, name in (choice for choice in choices if choice.id in sheet.traits):
        row = trait_rows()[key]
        hint: Text = name_of(row["line"]) if "line" in row else ""
        fields = [Field(PREFIX + key, name, "flag", True, hint=hint)]
        if "figure" in row:
            figure = sheet.figures.get(key, row["figure"])
            fields.append(
                Field(PREFIX + _FIGURE + key, msg("Amount"), "number", figure, 1, hint=hint)
            )
        rows.append(Row(name, tuple(fields)))
    if sheet.is_monster or sheet.magic_resistance:
        hint = msg("The percentage with which it ignores a spell")
        field = Field(
            "magic_resistance",
            MAGIC_RESISTANCE,
            "number",
            sheet.magic_resistance,
            0,
            100,
            hint=hint,
        )
        rows.append(Row(field.label, (field,)))
    others = tuple(choice for choice in choices if choice.id not in sheet.traits)
    adder = Field(PREFIX + _ADD, msg("Add a trait"), "choice", "", choices=others)
    return Section(TRAITS, tuple(rows), (adder,) if others else ())


def edit(sheet: MarcaSheet, field_id: str, value: FieldValue) -> MarcaSheet:
    key = field_id.removeprefix(PREFIX)
    if key.startswith(_FIGURE):
        return with_figure(sheet, key.removeprefix(_FIGURE), int(value))
    if key == _ADD or value:
        return sheet.evolve(
            traits=tuple(dict.fromkeys((*sheet.traits, str(value) if key == _ADD else key)))
        )
    figures = {other: figure for other, figure in sheet.figures.items() if other != key}
    return sheet.evolve(traits=tuple(t for t in sheet.traits if t != key), figures=figures)


def with_figure(sheet: MarcaSheet, trait: str, figure: int) -> MarcaSheet:
    """The usual figure is not kept."""
    figures = {key: n for key, n in sheet.figures.items() if key != trait}
    is_usual = figure == trait_rows()[trait].get("figure", figure)
    return sheet.evolve(figures=figures if is_usual else figures | {trait: figure})


def _caption(ability: Ability, sheet: MarcaSheet) -> Text:
    if ability.kind == "skill":
        trial = ability.trial(sheet)
        return f"{trial.target}%" if ability.die == 100 else trial.caption
    effects = ability.row.get("effects", ())
    amount = signed(number_of(effects[0]["dice"], sheet.rank)) if effects else "▸"
    return "2d6" if ability.kind == "turning" else amount


def _class_lines(sheet: MarcaSheet) -> Iterator[Text]:
    own = sheet.character_class
    if own and (attacks := own.attacks_at(sheet.level)) > 1:
        yield nmsg("{n} attack a round", "{n} attacks a round", attacks)
    if line := trait_rows().get(sheet.class_id, {}).get("line"):
        parts = (line[language].split(". ") for language in ("en", "es"))
        yield from map(Bilingual, *parts)
