"""Applies what the GM enters in the fields of `cards`."""

from collections.abc import Iterable, Mapping

from gmscreen.rules.chronicle import kit
from gmscreen.rules.chronicle.abilities import LANGUAGE, abilities, ability_choices, languages
from gmscreen.rules.chronicle.qualities import character_qualities, quality_named
from gmscreen.rules.chronicle.quality_form import with_subject
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.fields import FieldValue, choose
from gmscreen.text import Text, UserError, fold, msg, render
from gmscreen.text.matching import spellings

MAX_NAME_LENGTH = 40


def edit(sheet: ChronicleSheet, field_id: str, value: FieldValue) -> ChronicleSheet:
    """A specialty, language or flaw set to 0 is removed, as is a quality left empty."""
    kind, _, key = field_id.partition(":")
    ability, _, detail = key.partition(":")
    match kind:
        case "kit":
            return kit.edit(sheet, key, value)
        case "ability":
            return sheet.with_rank(ability, int(value))
        case "specialty":
            return sheet.with_specialty(ability, detail, int(value))
        case "language":
            return sheet.with_language(detail, int(value))
        case "flaw":
            return sheet.with_flaw(ability, int(value))
        case "mark":
            return sheet.with_mark(key, int(value))
        case "quality":
            return sheet.evolve(qualities=_replaced(sheet.qualities, int(key), str(value)))
        case "drawback":
            return sheet.evolve(drawbacks=_replaced(sheet.drawbacks, int(key), str(value)))
        case "subject" if value:
            line = (sheet.qualities if ability == "quality" else sheet.drawbacks)[int(detail)]
            return edit(sheet, key, with_subject(sheet, line, str(value)))
        case "belongings":
            return sheet.evolve(belongings=str(value))
        case "destiny_points" | "destiny_spent" | "glory" | "coin" | "disposition":
            return sheet.evolve(**{kind: int(value)})
        case _:
            return _added(sheet, kind, " ".join(str(value).split()))


def _added(sheet: ChronicleSheet, adder: str, text: str) -> ChronicleSheet:
    if not text:
        return sheet
    match adder:
        case "new_specialty":
            ability, _, specialty = text.partition(":")
            return sheet.with_specialty(
                ability, specialty, sheet.bonus_dice(ability, specialty) or 1
            )
        case "own_specialty":
            return _with_own_specialty(sheet, text)
        case "new_language":
            if fold(text) in spellings(msg("Common Tongue")):
                raise UserError(msg("The sheet already has “{name}”.", name=text))
            return sheet.with_language(_new_id(text, languages(), sheet.languages), 1)
        case "pick_quality":
            return _added(sheet, "new_quality", render(character_qualities()[text].name))
        case "new_flaw":
            return sheet.with_flaw(text, sheet.flaws.get(text, 1))
        case "new_quality" if not (
            (known := quality_named(text, sheet.own_qualities)) and known.is_drawback
        ):
            return sheet.evolve(qualities=(*sheet.qualities, text))
        case "new_quality" | "new_drawback":
            return sheet.evolve(drawbacks=(*sheet.drawbacks, text))
    raise KeyError(adder)


def _replaced(texts: tuple[str, ...], place: int, text: str) -> tuple[str, ...]:
    return tuple(filter(None, (*texts[:place], text.strip(), *texts[place + 1 :])))


def _with_own_specialty(sheet: ChronicleSheet, text: str) -> ChronicleSheet:
    typed_ability, colon, name = (part.strip() for part in text.partition(":"))
    if not colon:
        raise UserError(msg("The ability, a colon and the name, as in “Knowledge: Heraldry”."))
    ability = choose(typed_ability, ability_choices(), msg("Ability"))
    if ability == LANGUAGE:
        raise UserError(msg("Language has no specialties: each language has a rank of its own."))
    specialty = _new_id(name, abilities()[ability].specialties, sheet.specialties.get(ability, ()))
    return sheet.with_specialty(ability, specialty, 1)


def _new_id(name: str, standard: Mapping[str, Text], taken: Iterable[str]) -> str:
    """The id of the standard entry of that name, in either language, or else the name itself."""
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise UserError(msg("A name has from 1 to {limit} characters.", limit=MAX_NAME_LENGTH))
    wanted = fold(name)
    known = (key for key, label in standard.items() if wanted in (key, *spellings(label)))
    new_id = next(known, name)
    if fold(new_id) in map(fold, taken):
        raise UserError(msg("The sheet already has “{name}”.", name=name))
    return new_id
