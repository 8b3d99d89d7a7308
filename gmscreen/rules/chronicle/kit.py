"""What fights use up: ammunition, weapons, armour and mounts.

Each loss is kept in the harm's `wear`, so that mending it gives back the gear as it was.
A weapon's goes by its name, as its place on the sheet can change.
"""

from collections import Counter

from gmscreen.rules.chronicle.gear import Weapon
from gmscreen.rules.chronicle.sheet import MOUNT_DAMAGE, ChronicleSheet
from gmscreen.rules.fields import Choice, Field, FieldValue
from gmscreen.rules.sheets import Row
from gmscreen.text import Text, labelled, msg

SPENT, WORN, BROKEN = "spent:", "worn:", "broken:"
WORN_ARMOUR = WORN
SIZES = (
    Choice("small", msg("Small")),
    Choice("medium", msg("Medium")),
    Choice("large", msg("Large")),
)


def lost(sheet: ChronicleSheet, kind: str, weapon: Weapon) -> int:
    return sheet.harm.wear.get(kind + weapon.name.en, 0)


def losing(sheet: ChronicleSheet, kind: str, weapon: Weapon, amount: int = 1) -> ChronicleSheet:
    return with_wear(sheet, kind + weapon.name.en, lost(sheet, kind, weapon) + amount)


def with_wear(sheet: ChronicleSheet, key: str, amount: int) -> ChronicleSheet:
    return sheet.harmed(wear={k: n for k, n in {**sheet.harm.wear, key: amount}.items() if n > 0})


def damage(sheet: ChronicleSheet) -> tuple[tuple[str, int], ...]:
    """What is worn or broken, for the key of whatever is worked out from it."""
    wear = sheet.harm.wear
    return tuple([each for each in wear.items() if not each[0].startswith(SPENT)]) if wear else ()


def wearing_armour(sheet: ChronicleSheet, amount: int) -> ChronicleSheet:
    return with_wear(sheet, WORN_ARMOUR, sheet.harm.wear.get(WORN_ARMOUR, 0) + amount)


def supply(sheet: ChronicleSheet, weapon: Weapon) -> int:
    """The shots of all the weapons of that name, such as two lots of javelins."""
    return sum([each.shots for each in sheet.weapons if each.name.en == weapon.name.en])


def shots_left(sheet: ChronicleSheet, weapon: Weapon) -> int:
    return max(supply(sheet, weapon) - lost(sheet, SPENT, weapon), 0)


def whole_weapons(sheet: ChronicleSheet) -> dict[int, Weapon]:
    """Those at hand that are not broken, by their place. Of two alike, the first breaks first."""
    seen, whole = Counter[str](), {}
    for place, weapon in sheet.at_hand().items():
        seen[weapon.name.en] += 1
        if seen[weapon.name.en] > lost(sheet, BROKEN, weapon):
            whole[place] = weapon
    return whole


def protection(sheet: ChronicleSheet) -> int:
    return max(sheet.value("protection") - sheet.harm.wear.get(WORN_ARMOUR, 0), 0)


def is_depleted(sheet: ChronicleSheet) -> bool:
    return bool(sheet.harm.wear)


def refitted(sheet: ChronicleSheet) -> ChronicleSheet:
    return sheet.harmed(wear={})


def rows(sheet: ChronicleSheet) -> tuple[Row, ...]:
    """The sheet's lines for these, whose fields `edit` reads. Damage shows if there is any."""
    fields = []
    if mount := sheet.mount:
        health = labelled(mount.name, msg("Health"))
        fields += [
            Field("kit:ridden", msg("In the saddle"), "flag", mount.ridden),
            Field("kit:mount", health, "number", sheet.mount_health_left, maximum=mount.health),
        ]
    for name, weapon in {weapon.name.en: weapon for weapon in sheet.weapons}.items():
        if full := supply(sheet, weapon):
            label = labelled(weapon.name, msg("shots left"))
            left = shots_left(sheet, weapon)
            fields.append(Field(f"kit:left:{name}", label, "number", left, maximum=full))
        fields += _fields(sheet, WORN + name, labelled(weapon.name, msg("Defensive lost")))
        fields += _fields(sheet, BROKEN + name, labelled(weapon.name, msg("broken")))
    fields += _fields(sheet, WORN_ARMOUR, msg("Protection lost"))
    return tuple(Row(each.label, (each,)) for each in fields)


def size_field(sheet: ChronicleSheet) -> Field:
    return Field("kit:size", msg("Size"), "choice", sheet.size, choices=SIZES)


def edit(sheet: ChronicleSheet, key: str, value: FieldValue) -> ChronicleSheet:
    kind, _, name = key.partition(":")
    match kind:
        case "ridden":
            return sheet.in_saddle(bool(value))
        case "size":
            return sheet.evolve(size=value)
        case "mount":
            return sheet.with_mark(MOUNT_DAMAGE, sheet.mounts[0].health - int(value))
        case "left":
            weapon = next(each for each in sheet.weapons if each.name.en == name)
            return with_wear(sheet, SPENT + name, supply(sheet, weapon) - int(value))
    return with_wear(sheet, key, int(value))


def _fields(sheet: ChronicleSheet, key: str, label: Text) -> list[Field]:
    amount = sheet.harm.wear.get(key)
    return [Field(f"kit:{key}", label, "number", amount)] if amount else []
