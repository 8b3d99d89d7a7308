"""Each derived value's label, and its formula in words."""

from functools import cache

from gmscreen.rules.events import Modifier, total_of
from gmscreen.rules.marca.classes import SEARCH_DIE
from gmscreen.rules.marca.gear import ARMOUR_CLASS, ascending
from gmscreen.rules.marca.progression import save_label, save_names
from gmscreen.rules.marca.sheet import BASE_MOVEMENT, METRES_PER_SQUARE, SAVE_PREFIX, MarcaSheet
from gmscreen.rules.marca.wares import kilograms
from gmscreen.rules.sheets import Derived
from gmscreen.rules.sheets.form import derive, sum_text
from gmscreen.text import Text, msg, nmsg, signed

_MINIMUMS = {"health": 1, "movement": 0, "xp": 0, "secret_doors": 0, "traps": 0}
_MAX_XP = 999_999


@cache
def labels() -> dict[str, Text]:
    return {
        "health": msg("Hit points"),
        "armour_class": ARMOUR_CLASS.label,
        "thac0": msg("THAC0"),
        "movement": msg("Movement"),
        "xp": msg("XP value"),
        **{SAVE_PREFIX + key: save_label(key) for key in save_names()},
        "secret_doors": msg("Secret doors"),
        "traps": msg("Traps"),
    }


def explained(sheet: MarcaSheet, key: str) -> Derived:
    lowest = _MINIMUMS.get(key, -99)
    value = derive(sheet, key, labels()[key], sheet.by_formula(key), _formula(sheet, key), lowest)
    return value._replace(maximum=_MAX_XP) if key == "xp" else value


def _formula(sheet: MarcaSheet, key: str) -> Text:
    match key:
        case "health":
            return _health(sheet)
        case "armour_class":
            base, *others = sheet.armour_parts()
            return msg(
                "{sum} = {descending} (ascending {ascending})",
                sum=sum_text(base, *(part for part in others if part.value)),
                descending=sheet.value(key),
                ascending=ascending(sheet.value(key)),
            )
        case "thac0":
            return _standing(sheet)
        case "movement":
            return _movement(sheet)
        case "xp":
            return _xp(sheet)
        case "traps" if sheet.finds_traps_by_percentage:
            return msg("{who}: a percentage", who=_standing(sheet))
        case "secret_doors" | "traps":
            return msg("{chance} in {sides}", chance=sheet.by_formula(key), sides=SEARCH_DIE)
        case _:
            return _save(sheet, key)


def _standing(sheet: MarcaSheet) -> Text:
    if own := sheet.character_class:
        return _at_level(own.name, sheet.level)
    return msg("{dice} HD", dice=str(sheet.hit_dice))


def _at_level(class_name: Text, level: int) -> Text:
    return msg("{name}, level {level}", name=class_name, level=level)


def _health(sheet: MarcaSheet) -> Text:
    faces = sheet.hit_faces()
    dice = f"{sheet.hit_pool} ({' + '.join(map(str, faces))})"
    if sheet.is_monster:
        added = sheet.hit_dice.bonus
        formula: Text = f"{dice} {signed(added)}" if added else dice
    else:
        name, each = sheet.modifier("constitution")
        added = each * len(faces)
        per_die = msg(
            "{dice}, {bonus} a die for {score}", dice=dice, bonus=signed(each), score=name
        )
        formula = per_die if each else dice
    if fixed := sheet.fixed_hit_points:
        formula = msg("{sum}, {bonus} for the later levels", sum=formula, bonus=signed(fixed))
    if sum(faces) + added + fixed < sheet.by_formula("health"):
        return msg("{what} · {note}", what=formula, note=msg("at least 1 a die"))
    return formula


def _movement(sheet: MarcaSheet) -> Text:
    if not sheet.is_monster:
        parts = Modifier("", BASE_MOVEMENT), sheet.modifier("dexterity")
        if sheet.by_formula("movement") == total_of(parts):
            return sum_text(*parts)
        return msg("{sum}, slowed by {load}", sum=sum_text(*parts), load=kilograms(sheet.load))
    if sheet.pace_unit == "metres":
        return f"{sheet.pace} m ÷ {METRES_PER_SQUARE}"
    return nmsg("{n} square", "{n} squares", sheet.pace)


def _xp(sheet: MarcaSheet) -> Text:
    base = msg("{who}: {xp}", who=_standing(sheet), xp=sheet.xp_row.xp)
    if not sheet.specials:
        return base
    return nmsg(
        "{base} + {n} special × {each}",
        "{base} + {n} specials × {each}",
        sheet.specials,
        base=base,
        each=sheet.xp_row.per_special,
    )


def _save(sheet: MarcaSheet, key: str) -> Text:
    model, level = sheet.saving_as
    row = _at_level(model.name, level)
    if not (modifiers := sheet.save_modifiers(key)):
        return row
    bonuses = tuple(msg("{name} {value}", name=name, value=signed(n)) for name, n in modifiers)
    note = msg("{bonus} on the roll", bonus=bonuses)
    return msg("{what} · {note}", what=row, note=note)
