"""What the GM checks of a sheet that was read, and what the command line's JSON adds."""

from collections.abc import Iterator

from gmscreen.readers.stat_blocks.game import Checked, checked_gear
from gmscreen.rules.chronicle.abilities import LANGUAGE, abilities, full_name
from gmscreen.rules.chronicle.arms import base_damage
from gmscreen.rules.chronicle.derived import LABELS
from gmscreen.rules.chronicle.sheet import COMBAT_DEFENCE_ABILITIES, INDIFFERENT, ChronicleSheet
from gmscreen.rules.events import total_of
from gmscreen.text import Text

# A fight turns on these, so they are shown even where the block leaves them at the default.
_ALWAYS_SHOWN = (*COMBAT_DEFENCE_ABILITIES, "endurance", "fighting")


def values(sheet: ChronicleSheet) -> Iterator[Checked]:
    for ability in abilities():
        yield from _ability(sheet, ability)
    is_usual = {"guarded_defence": not sheet.parrying(), "passive_awareness": True}
    for key in LABELS:
        if key in sheet.overrides or not is_usual.get(key):
            yield Checked(f"derived:{key}")
    yield from checked_gear(sheet, weapons=(), armour=())
    for kind, texts in (("quality", sheet.qualities), ("drawback", sheet.drawbacks)):
        yield from (Checked(f"field:{kind}:{place}") for place in range(len(texts)))
    yield from (Checked(f"field:flaw:{key}", (f"flaw:{key}",)) for key in sheet.flaws)
    for key in ("destiny_points", "glory", "coin", "belongings"):
        if getattr(sheet, key):
            yield Checked(f"field:{key}", (key, f"count:{key}"))
    if sheet.disposition != INDIFFERENT:
        yield Checked("field:disposition", ("disposition:label",))


def _ability(sheet: ChronicleSheet, ability: str) -> Iterator[Checked]:
    """Its rank, and then its specialties or the other languages."""
    specialties = sheet.specialties.get(ability, {})
    if ability in sheet.abilities or ability in _ALWAYS_SHOWN or specialties:
        yield Checked(f"field:ability:{ability}", (f"ability:{ability}",))
    for key in specialties:
        fact = f"specialty:{ability}:{key}"
        yield Checked(f"field:{fact}", (fact,), full_name(ability, key))
    for key in sheet.languages if ability == LANGUAGE else ():
        fact = f"language:{key}"
        yield Checked(f"field:language:{LANGUAGE}:{key}", (fact,), full_name(ability, key))


def attacks(sheet: ChronicleSheet) -> Iterator[tuple[Text, int, str | None]]:
    """Each weapon with its base damage in these hands, or None if it has none, as a net."""
    for weapon in sheet.weapons:
        damage = total_of(base_damage(sheet, weapon))
        yield weapon.name, 1, str(damage) if damage else None


def extras(sheet: ChronicleSheet) -> dict[str, list[str]]:
    return {"qualities": [quality.name.en for quality in sheet.known_qualities()]}
