"""The experience that each level needs, and going up one."""

from collections.abc import Iterator

from gmscreen.rules.dice import DiceSource, Expression, Pool, Purpose
from gmscreen.rules.events import Modifier, Working
from gmscreen.rules.fields import whole_number
from gmscreen.rules.marca import form
from gmscreen.rules.marca.bands import look_up
from gmscreen.rules.marca.classes import LAST_HIT_DIE, all_classes, growth_of
from gmscreen.rules.marca.formulas import labels
from gmscreen.rules.marca.scores import score_names
from gmscreen.rules.marca.settings import SEVERAL_LEVELS_A_NIGHT
from gmscreen.rules.marca.sheet import MAX_LEVEL, MarcaSheet
from gmscreen.rules.marca.spells import slots
from gmscreen.rules.values import game_table
from gmscreen.text import Text, labelled, msg

UNCAPPED = SEVERAL_LEVELS_A_NIGHT
_HIT_DIE = msg("Hit die")
_NOT_SKILLS = ("attack:", "damage:", "hit_die:")


def level_of(sheet: MarcaSheet) -> int:
    return 0 if sheet.is_monster else sheet.level


def threshold(sheet: MarcaSheet, level: int) -> int | None:
    if sheet.is_monster or level > MAX_LEVEL or not all_classes()[sheet.class_id].reaches(level):
        return None
    table = [0, *(round(thousands * 1000) for thousands in growth_of(sheet.class_id)["xp"])]
    beyond = max(level - len(table), 0)
    return table[level - beyond - 1] + beyond * (table[-1] - table[-2])


def bonus_table() -> dict[int, int]:
    return {int(top): n for top, n in game_table("marca/levels.toml")["bonus"].items()}


def bonus(sheet: MarcaSheet) -> Modifier:
    if sheet.is_monster:
        return Modifier("", 0)
    prime = min(growth_of(sheet.class_id)["primes"], key=sheet.score)
    return Modifier(score_names()[prime], look_up(bonus_table(), sheet.score(prime)))


def most_left(before: MarcaSheet, after: MarcaSheet) -> int | None:
    is_drained = after.drained > before.drained and after.level < before.level
    return threshold(after, after.level) if is_drained else None


def risen(sheet: MarcaSheet, name: str, dice: DiceSource) -> tuple[MarcaSheet, tuple[Working, ...]]:
    if sheet.level >= LAST_HIT_DIE:
        return _with_face(sheet, ()), ()
    die = Pool(1, sheet.hit_pool.sides)
    roll = dice.roll(Expression((die,)), Purpose("health", labelled(name, _HIT_DIE)))
    face = whole_number(roll.total, _HIT_DIE, 1, die.sides)
    return _with_face(sheet, (face,)), (Working(_HIT_DIE, roll),)


def coming(sheet: MarcaSheet) -> list[Text]:
    after = _with_face(sheet, ())
    if sheet.level >= LAST_HIT_DIE:
        return changes(sheet, after)
    die = Expression((Pool(1, sheet.hit_pool.sides),), sheet.modifier("constitution").value)
    unrolled = after.overridden("health", sheet.value("health"))
    return [labelled(labels()["health"], f"+{die.notation()}"), *changes(sheet, unrolled)]


def changes(before: MarcaSheet, after: MarcaSheet) -> list[Text]:
    old = dict(_figures(before))
    return [
        msg("{what}: {old} → {new}", what=what, old=old.get(what, "—"), new=new)
        for what, new in _figures(after)
        if old.get(what) != new
    ]


def _with_face(sheet: MarcaSheet, face: tuple[int, ...]) -> MarcaSheet:
    """Values that the GM has fixed move by as much as their formulas do."""
    after = sheet.evolve(level=sheet.level + 1, hit_rolls=(*sheet.hit_faces(), *face))
    fixed = {
        key: value + after.by_formula(key) - sheet.by_formula(key) if key in labels() else value
        for key, value in sheet.overrides.items()
    }
    caster_level = sheet.caster_level and min(sheet.caster_level + 1, MAX_LEVEL)
    return slots.filled(after.evolve(overrides=fixed, caster_level=caster_level))


def _figures(sheet: MarcaSheet) -> Iterator[tuple[Text, Text]]:
    """All that a level can change, as the sheet shows it."""
    rows = [row for section in form.sections(sheet) for row in section.rows if row.check]
    for key, label in labels().items():
        if key != "xp":
            yield label, str(sheet.value(key))
    yield msg("Attacks"), str(all_classes()[sheet.class_id].attacks_at(sheet.level))
    if counts := slots.slots_of(sheet):
        yield msg("Spell slots"), " / ".join(map(str, counts.values()))
    for row in rows:
        if row.check not in labels() and not row.check.startswith(_NOT_SKILLS):
            yield row.label, row.dice
