"""The values of a sheet that are worth checking, and the facts that each comes from."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from gmscreen.readers.stat_blocks.accounting import not_like
from gmscreen.readers.stat_blocks.cursor import Cursor
from gmscreen.readers.stat_blocks.game import Checked, checked_gear
from gmscreen.readers.stat_blocks.lexicon import Term
from gmscreen.readers.stat_blocks.marca import gifts
from gmscreen.readers.stat_blocks.marca.grammar import lexicon
from gmscreen.readers.stat_blocks.marca.health import HEALTH, HIT_DICE
from gmscreen.readers.stat_blocks.marca.movement import Pace, movement
from gmscreen.readers.stat_blocks.tokens import SPACE, tokenise
from gmscreen.rules.marca.attack import damage_text
from gmscreen.rules.marca.gear import ARMOUR_CLASS, UNARMOURED
from gmscreen.rules.marca.gifts_form import TRAITS
from gmscreen.rules.marca.hit_dice import HitDice
from gmscreen.rules.marca.progression import save_names
from gmscreen.rules.marca.scores import score_names
from gmscreen.rules.marca.sheet import SAVE_PREFIX, MarcaSheet
from gmscreen.text import Text, UserError, msg, nmsg

_MOVEMENT = msg("Movement")


def values(sheet: MarcaSheet) -> Iterator[Checked]:
    if sheet.is_monster:
        yield Checked("field:hit_dice", (HIT_DICE,))
    else:
        yield Checked("field:class_id", ("class:id",))
        yield Checked("field:level", ("count:level",))
        yield from (Checked(f"field:{key}", (f"ability:{key}",)) for key in score_names())
    yield Checked(HEALTH)
    yield Checked("derived:armour_class", change=partial(_with_armour_class, sheet))
    yield Checked("derived:thac0")
    yield from checked_gear(sheet, weapons=(), armour=(), shield=())
    if traits := gifts.traits_text(sheet):
        yield Checked(
            "field:traits", ("traits",), TRAITS, traits, partial(gifts.with_traits, sheet)
        )
    yield _movement(sheet)
    yield Checked("field:morale", ("count:morale",))
    for key in save_names():
        yield Checked(f"derived:{SAVE_PREFIX}{key}", ("saves:class", "saves:level"))
    if sheet.specials:
        yield Checked("field:specials", ("count:specials", "stars"))
    yield Checked("derived:xp")
    if sheet.coin:
        yield Checked("field:coin", ("count:coin",))


def _with_armour_class(sheet: MarcaSheet, typed: str) -> MarcaSheet:
    """A monster's is its own, and no override, unless it wears something."""
    sheet = sheet.overridden("armour_class", None)
    value = int(ARMOUR_CLASS.checked(typed)) if typed else None
    if sheet.is_monster and not (sheet.armour or sheet.shield):
        return sheet.evolve(natural_armour=UNARMOURED if value is None else value)
    is_usual = value == sheet.value("armour_class")
    return sheet.overridden("armour_class", None if is_usual else value)


def _movement(sheet: MarcaSheet) -> Checked:
    """A monster's is shown in the unit that its block gave."""
    if not sheet.is_monster or "movement" in sheet.overrides:
        return Checked("derived:movement", ("pace:movement",))
    squares = nmsg("{n} square", "{n} squares", sheet.pace)
    shown = f"{sheet.pace} m" if sheet.pace_unit == "metres" else squares
    keys = ("pace:movement", "pace:own")
    return Checked("field:pace", keys, _MOVEMENT, shown, partial(_with_pace, sheet))


def _with_pace(sheet: MarcaSheet, typed: str) -> MarcaSheet:
    """A bare number keeps the unit."""
    cursor = Cursor(typed, tokenise(typed), lexicon())
    cursor.tokens[0] = cursor.next._replace(gap=SPACE)
    facts = movement(cursor, Term("pace", "own"))
    if not facts or not cursor.done or not isinstance(pace := facts[0].value, Pace):
        raise UserError(not_like(typed, "12 m"))
    if typed.isdecimal():
        return sheet.evolve(pace=int(typed))
    return sheet.evolve(pace=pace.distance, pace_unit=pace.unit)


def attacks(sheet: MarcaSheet) -> Iterator[tuple[Text, int, str | None]]:
    return ((w.name, w.attacks, damage_text(sheet, w) or None) for w in sheet.weapons)


def extras(sheet: MarcaSheet) -> dict[str, Any]:
    """A character's hit dice are their level."""
    dice = HitDice(number=sheet.hit_dice.number, bonus=sheet.hit_dice.bonus)
    derived = {
        "hit_dice": str(dice if sheet.is_monster else sheet.level).replace("½", "1/2"),
        "hit_points": sheet.value("health"),
        "thac0": sheet.value("thac0"),
        "morale": sheet.morale,
        "saves": [sheet.value(SAVE_PREFIX + key) for key in save_names()],
    }
    return {"derived": derived}
