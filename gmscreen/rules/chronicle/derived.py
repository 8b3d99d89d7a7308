"""The derived values, each with its formula in words."""

from typing import cast

from gmscreen.rules.chronicle.abilities import ability_name, specialty_name
from gmscreen.rules.chronicle.effects import On
from gmscreen.rules.chronicle.gear import named_value
from gmscreen.rules.chronicle.mounts import SIZE_DEFENCE
from gmscreen.rules.chronicle.sheet import (
    BASE_MOVEMENT,
    COMBAT_DEFENCE_ABILITIES,
    COMPOSURE_PER_WILL,
    HEALTH_PER_ENDURANCE,
    INTRIGUE_DEFENCE_ABILITIES,
    PASSIVE_PER_RANK,
    ChronicleSheet,
)
from gmscreen.rules.events import Modifier
from gmscreen.rules.sheets import Derived
from gmscreen.rules.sheets.form import derive, sum_text
from gmscreen.text import Text, listing, msg, signed

LABELS = {
    "health": msg("Health"),
    "combat_defence": msg("Combat defence"),
    "guarded_defence": msg("Defence on guard"),
    "protection": msg("Protection"),
    "intrigue_defence": msg("Intrigue defence"),
    "composure": msg("Composure"),
    "passive_awareness": msg("Passive Awareness"),
    "movement": msg("Movement"),
    "sprint": msg("Sprint"),
}
MULTIPLES = {
    "health": ("endurance", HEALTH_PER_ENDURANCE),
    "composure": ("will", COMPOSURE_PER_WILL),
    "passive_awareness": ("awareness", PASSIVE_PER_RANK),
}


def derived_value(sheet: ChronicleSheet, key: str) -> Derived:
    lowest = 1 if key in ("health", "composure") else -99 if key.endswith("defence") else 0
    return derive(sheet, key, LABELS[key], sheet.by_formula(key), _formula(sheet, key), lowest)


def _formula(sheet: ChronicleSheet, key: str) -> Text:
    match key:
        case "combat_defence":
            worn = (Modifier(a.name, a.penalty) for a in sheet.armour if a.penalty)
            eased = sheet.armour_penalty - sum(a.penalty for a in sheet.armour)
            easing = [Modifier(each.label, eased) for each in sheet.effects("armour_penalty")[:1]]
            ranks = _ranks(sheet, COMBAT_DEFENCE_ABILITIES)
            if size := SIZE_DEFENCE[sheet.size]:
                ranks += (Modifier(msg("Size"), size),)
            return sum_text(*ranks, *worn, *(easing if eased else ()), *sheet.effects(key))
        case "guarded_defence":
            held = (Modifier(w.name, w.defensive) for w in sheet.parrying().values())
            base = Modifier(LABELS["combat_defence"], sheet.value("combat_defence"))
            return sum_text(base, *held)
        case "protection":
            return sum_text(
                *(Modifier(a.name, a.rating) for a in sheet.armour), *sheet.effects(key)
            )
        case "intrigue_defence":
            return sum_text(*_ranks(sheet, INTRIGUE_DEFENCE_ABILITIES), *sheet.effects(key))
        case "movement":
            formula = msg(
                "{base} + {run} {dice} ÷ 2 − Bulk {bulk} ÷ 2, each rounded down",
                base=BASE_MOVEMENT,
                run=specialty_name("athletics", "run"),
                dice=sheet.bonus_dice("athletics", "run"),
                bulk=sheet.bulk,
            )
            halved = [named_value(name, "÷ 2") for name, _ in sheet.effects("half_movement")]
            return listing(formula, *_named(sheet.effects(key)), *halved)
        case "sprint":
            return msg(
                "Movement {movement} × {factor} − Bulk {bulk}",
                movement=sheet.value("movement"),
                factor=sheet.sprint_factor,
                bulk=sheet.bulk,
            )
        case _:
            ability, factor = MULTIPLES[key]
            formula = msg(
                "{attribute} {value} × {factor}",
                attribute=ability_name(ability),
                value=sheet.standing_rank(ability),
                factor=factor,
            )
            added = () if key == "passive_awareness" else sheet.effects(cast(On, key))
            return listing(formula, *_named(added)) if added else formula


def _named(effects: tuple[Modifier, ...]) -> list[Text]:
    return [named_value(name, signed(amount)) for name, amount in effects]


def _ranks(sheet: ChronicleSheet, abilities: tuple[str, ...]) -> tuple[Modifier, ...]:
    return tuple(
        Modifier(ability_name(ability), sheet.standing_rank(ability)) for ability in abilities
    )
