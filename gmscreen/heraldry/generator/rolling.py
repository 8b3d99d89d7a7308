"""New arms: from nothing, or for a house sworn to another."""

import random
from collections.abc import Callable, Iterable

from gmscreen.heraldry.arms import Arms, Field
from gmscreen.heraldry.generator.designing import Designer
from gmscreen.heraldry.generator.palette import (
    palette_of,
    rolled_palette,
    shows_well,
    with_extras,
)
from gmscreen.heraldry.normalising import field_count, normalised
from gmscreen.heraldry.paths import groups, replaced
from gmscreen.heraldry.tincture_rule import is_lawful, tinctures_used
from gmscreen.text import UserError, msg

_TRIES = 400
# How many lawful designs of one field are passed over in the hope of a handsomer one.
_FUSSY_TRIES = 20


def random_arms(chance: random.Random, taken: Iterable[Arms] = ()) -> Arms:
    """Never one of `taken`, whatever their shape and motto."""
    found = first_good(lambda: Designer(rolled_palette(chance), chance).field(), taken)
    return Arms(field=_or_refuse(found))


def banner_arms(liege: Arms, chance: random.Random, taken: Iterable[Arms] = ()) -> Arms:
    """In the liege's colours without its figures, or with its main figure in other colours."""
    liege = normalised(liege)
    figures = [group.figure for _, group in groups(liege.field)]
    colours = with_extras(palette_of(liege.field, chance)._replace(fur=""), chance)
    lieges = set(tinctures_used(liege.field))

    def sworn() -> Field | None:
        if figures and chance.random() < 0.5:
            palette = rolled_palette(chance)
            field = Designer(palette, chance, figures[0]).field()
            shown = palette.colour in tinctures_used(field) and palette.colour not in lieges
            return field if shown and any(groups(field)) else None
        field = Designer(colours, chance).field()
        own = {group.figure for _, group in groups(field)}
        echoes = {colours.colour, colours.metal} <= set(tinctures_used(field))
        return field if echoes and own and own.isdisjoint(figures) else None

    return Arms(field=_or_refuse(first_good(sworn, (liege, *taken))), shape=liege.shape)


def first_good(design: Callable[[], Field | None], taken: Iterable[Arms]) -> Field | None:
    """The first new and lawful design that shows well, or failing that the first that is new
    and lawful."""
    seen = {likeness(arms.field) for arms in taken}
    fallback = None
    passed_over = 0
    for _ in range(_TRIES):
        if (field := design()) is None:
            continue
        field = normalised(Arms(field=field)).field
        if (seen and likeness(field) in seen) or not is_lawful(field):
            continue
        if shows_well(field):
            return field
        fallback = fallback or field
        if (passed_over := passed_over + 1) >= max(2, _FUSSY_TRIES // field_count(field)):
            break
    return fallback


def likeness(field: Field) -> Field:
    """Equal for fields that look alike: size aside, and three figures being two and one."""
    field = normalised(Arms(field=field)).field
    for path, group in list(groups(field)):
        if group.size != 100 or group.arrangement == "two_and_one":
            arrangement = "" if group.arrangement == "two_and_one" else group.arrangement
            field = replaced(field, path, group.evolve(size=100, arrangement=arrangement))
    return field


def _or_refuse(field: Field | None) -> Field:
    if field is None:
        raise UserError(msg("No arms were found that are not in use already."))
    return field
