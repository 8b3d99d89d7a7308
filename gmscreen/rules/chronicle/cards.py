"""The cards and rows in which the sheet is drawn. `editing` reads the ids of their fields."""

from collections.abc import Iterator

from gmscreen.rules.chronicle import kit, quality_form
from gmscreen.rules.chronicle.abilities import (
    LANGUAGE,
    Ability,
    abilities,
    ability_name,
    dispositions,
    full_name,
    groups,
    specialty_name,
)
from gmscreen.rules.chronicle.arms import base_damage
from gmscreen.rules.chronicle.checks import attempt_of
from gmscreen.rules.chronicle.gear import named_value
from gmscreen.rules.chronicle.health import MARK_LABELS
from gmscreen.rules.chronicle.sheet import (
    DEFAULT_RANK,
    MAX_DICE,
    PASSIVE_PER_RANK,
    ChronicleSheet,
)
from gmscreen.rules.events import total_of
from gmscreen.rules.fields import Choice, Field
from gmscreen.rules.sheets import Row, Section
from gmscreen.text import Text, msg

_MOST_COUNTED = 999_999
# Rows for each section that has another below it: enough for a generated main character.
_ROOM = {"fight": 7, "body": 9, "society": 8, "craft": 8, "wits": 11}


def sections(sheet: ChronicleSheet) -> tuple[Section, ...]:
    """Three to a line, as a laptop shows them, with what is used in play at the top."""
    return (
        _fight(sheet),
        _abilities(sheet, "body"),
        _abilities(sheet, "society"),
        _harm(sheet),
        _abilities(sheet, "craft"),
        _abilities(sheet, "wits"),
        quality_form.section(sheet),
        _passive_values(sheet),
        _fortunes(sheet),
    )


def _fight(sheet: ChronicleSheet) -> Section:
    rows = [_rolled(sheet, msg("Initiative"), "initiative:")]
    for place, weapon in enumerate(sheet.weapons):
        damage = total_of(base_damage(sheet, weapon))
        name = msg("{name} (damage {n})", name=weapon.name, n=damage)
        rows.append(_rolled(sheet, name, f"attack:{place}"))
    return Section(msg("In a fight"), (*rows, *kit.rows(sheet)), room=_ROOM["fight"])


def specialty_adder(sheet: ChronicleSheet, group: str) -> Field:
    unlearnt = tuple(
        Choice(f"{ability.id}:{key}", full_name(ability.id, key))
        for ability in abilities().values()
        for key in ability.specialties
        if ability.group == group and not sheet.bonus_dice(ability.id, key)
    )
    return Field(f"new_specialty:{group}", msg("Add a specialty"), "choice", "", choices=unlearnt)


def _abilities(sheet: ChronicleSheet, group: str) -> Section:
    members = [ability for ability in abilities().values() if ability.group == group]
    adders = [specialty_adder(sheet, group)]
    if abilities()[LANGUAGE].group == group:
        adders.append(Field("new_language", msg("Add a language"), "text", ""))
    rows = tuple(row for ability in members for row in _ability_rows(sheet, ability))
    return Section(groups()[group], rows, tuple(adders), _ROOM[group])


def _ability_rows(sheet: ChronicleSheet, ability: Ability) -> Iterator[Row]:
    key = ability.id
    label = msg("Common Tongue") if key == LANGUAGE else ability.name
    rank = _dice(f"ability:{key}", label, sheet.rank(key), _passive_hint(sheet, key))
    yield _rolled(sheet, label, key, rank)._replace(style="strong")
    nested = [("specialty", *item) for item in sheet.specialties.get(key, {}).items()]
    if key == LANGUAGE:
        nested += [("language", *item) for item in sheet.languages.items()]
    for kind, detail, dice in nested:
        name, check = specialty_name(key, detail), f"{key}:{detail}"
        field = _dice(f"{kind}:{check}", name, dice, _passive_hint(sheet, key, detail))
        yield _rolled(sheet, name, check, field)._replace(style="nested")


def _passive_values(sheet: ChronicleSheet) -> Section:
    """Awareness, which is asked for most, then whatever differs from the default."""
    rows = []
    for key in dict.fromkeys(("awareness", *abilities())):
        specialties = sheet.specialties.get(key, {})
        if key == "awareness" or specialties or sheet.rank(key) != DEFAULT_RANK:
            rows.append(Row(named_value(ability_name(key), sheet.passive(key))))
        rows += [
            Row(
                named_value(specialty_name(key, detail), sheet.passive(key, detail)), style="nested"
            )
            for detail in specialties
        ]
    rest = Row(named_value(msg("All others"), PASSIVE_PER_RANK * DEFAULT_RANK))
    return Section(msg("Passive values"), (*rows, rest))


def _harm(sheet: ChronicleSheet) -> Section:
    marks = (
        Field(f"mark:{mark}", label, "number", sheet.mark(mark), maximum=9999)
        for mark, label in MARK_LABELS.items()
    )
    disposition = Field(
        "disposition", msg("Disposition"), "choice", str(sheet.disposition), choices=dispositions()
    )
    destiny = Field("destiny_points", msg("Destiny points"), "number", sheet.destiny_points)
    spent = Field("destiny_spent", msg("Spent in this story"), "number", sheet.destiny_spent)
    return Section(msg("Destiny and harm"), _labelled(destiny, spent, *marks, disposition))


def _fortunes(sheet: ChronicleSheet) -> Section:
    fields = (
        Field("glory", msg("Glory"), "number", sheet.glory, maximum=_MOST_COUNTED),
        Field("coin", msg("Gold dragons"), "number", sheet.coin, maximum=_MOST_COUNTED),
        Field("belongings", msg("Belongings"), "text", sheet.belongings),
        kit.size_field(sheet),
    )
    return Section(msg("Glory and goods"), _labelled(*fields))


def _labelled(*fields: Field) -> tuple[Row, ...]:
    return tuple(Row(field.label, (field,)) for field in fields)


def _dice(field_id: str, label: Text, dice: int, hint: Text) -> Field:
    return Field(field_id, label, "number", dice, maximum=MAX_DICE, hint=hint)


def _passive_hint(sheet: ChronicleSheet, ability: str, specialty: str = "") -> Text:
    return named_value(msg("Passive value"), sheet.passive(ability, specialty))


def _rolled(sheet: ChronicleSheet, label: Text, check: str, *fields: Field) -> Row:
    return Row(label, fields, check, attempt_of(sheet, check).notation)
