"""Several arms on one shield."""

from collections.abc import Sequence

from gmscreen.heraldry.arms import Arms, Field
from gmscreen.heraldry.normalising import divided, normalised
from gmscreen.heraldry.vocabulary import divisions
from gmscreen.text import UserError, msg


def marshalled(division: str, arms_list: Sequence[Arms]) -> Arms:
    """One for each part, or two that take turns. The first gives the shape and the motto."""
    kind = divisions()[division]
    parts = tuple(arms.field for arms in arms_list)
    if len(parts) == kind.parts:
        field = Field(division=division, parts=parts)
    elif len(parts) == 2:
        field = divided(division, parts[0], parts[1])
    else:
        raise UserError(msg("Choose two arms, or one for each part of the shield."))
    return normalised(arms_list[0].evolve(field=field))
