"""The sheet as the panels see it."""

from collections.abc import Callable, Mapping

from gmscreen.rules.chronicle import gear, kit
from gmscreen.rules.chronicle.abilities import abilities, ability_name
from gmscreen.rules.chronicle.cards import sections as sections
from gmscreen.rules.chronicle.derived import LABELS, derived_value
from gmscreen.rules.chronicle.editing import edit as edit
from gmscreen.rules.chronicle.improvised import quick as quick
from gmscreen.rules.chronicle.improvised import quick_fields as quick_fields
from gmscreen.rules.chronicle.mounts import mount_table
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.events import Modifier
from gmscreen.rules.sheets import Derived, Gear, GearKind, Item, items
from gmscreen.rules.sheets.form import MOST_HIGHLIGHTS, sum_text
from gmscreen.text import Text, msg

IN_PLAY = (
    "combat_defence",
    "guarded_defence",
    "protection",
    "intrigue_defence",
    "composure",
    "passive_awareness",
    "movement",
)


def blank() -> ChronicleSheet:
    return ChronicleSheet()


def derived(sheet: ChronicleSheet) -> tuple[Derived, ...]:
    return tuple(derived_value(sheet, key)._replace(in_play=key in IN_PLAY) for key in LABELS)


def at_a_glance(sheet: ChronicleSheet) -> tuple[Derived, Derived, Derived]:
    health, defence, protection = sheet.remembered(
        (at_a_glance,),
        lambda: [derived_value(sheet, key) for key in ("health", "guarded_defence", "protection")],
    )
    return (
        health,
        defence._replace(abbreviation=msg("Defence")),
        protection._replace(value=kit.protection(sheet)),
    )


def highlights(sheet: ChronicleSheet) -> tuple[Text, ...]:
    best = sorted(abilities(), key=sheet.rank, reverse=True)[:MOST_HIGHLIGHTS]
    return tuple(sum_text(Modifier(ability_name(key), sheet.rank(key))) for key in best)


def gear_kinds() -> tuple[GearKind, ...]:
    return gear.kinds()


def inventory() -> GearKind:
    return items.INVENTORY


def starting_gear(slot: str) -> tuple[Gear, ...]:
    if slot == items.INVENTORY.slot:
        return items.everyday()
    tables: dict[str, Callable[[], Mapping[str, Gear]]] = {
        "weapons": gear.weapon_table,
        "armour": gear.armour_table,
        "mounts": mount_table,
    }
    return tuple(tables[slot]().values())


def gear_summary(item: Gear) -> Text:
    return items.summary(item) if isinstance(item, Item) else gear.summary(item)
