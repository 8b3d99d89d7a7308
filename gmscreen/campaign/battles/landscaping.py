"""Painting a battle's field by hand."""

from collections.abc import Collection
from itertools import count

from gmscreen.campaign.battles import battles
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.rules.chronicle.battle import ground, tables
from gmscreen.rules.chronicle.battle.state import Battlefield, Space, Work
from gmscreen.text import Text, UserError, labelled, msg

ERASER = "eraser"
BRUSHES: dict[str, Text] = {
    ERASER: msg("Eraser"),
    **{key: row.name for key, row in (tables.LANDS | tables.FEATURES).items()},
    **{key: row.name for key, row in tables.WORKS.items()},
}


def paint(campaign: Campaign, battle_id: str, spaces: Collection[Space], brush: str) -> Done:
    """One stroke. The eraser takes off features and fortifications, and leaves the land."""
    battle = battles.required(campaign, battle_id)
    if brush not in BRUSHES:
        raise UserError(msg("“{text}” is no terrain or fortification.", text=brush))
    label = labelled(msg("Paint the field"), BRUSHES[brush])
    return battles.replace(
        campaign, battle.evolve(field=painted(battle.field, spaces, brush)), label
    )


def painted(field: Battlefield, spaces: Collection[Space], brush: str) -> Battlefield:
    """A fortification's stroke enlarges one of its kind that it touches, or else makes another."""
    stroke = {(x, y) for x, y in spaces if 0 <= x < field.width and 0 <= y < field.height}
    if brush not in tables.WORKS:
        field = ground.painted(field, stroke, "" if brush == ERASER else brush)
        if brush != ERASER:
            return field
    near = stroke.union(*map(ground.around, stroke))
    grown = next((w for w in field.works if w.kind == brush and near & set(w.spaces)), None)
    if brush in tables.WORKS and stroke and not grown:
        field = with_work(field, brush)
        grown = field.works[-1]
    works = []
    for work in field.works:
        left = set(work.spaces) | stroke if work is grown else set(work.spaces) - stroke
        if left or not work.spaces:
            works.append(work.evolve(spaces=tuple(sorted(left))))
    return field.evolve(works=tuple(works))


def with_work(field: Battlefield, kind: str) -> Battlefield:
    """Adds a fortification that has no spaces, as in a battle with no map."""
    taken = {work.id for work in field.works}
    key = next(f"w{n}" for n in count(1) if f"w{n}" not in taken)
    return field.evolve(works=(*field.works, Work(id=key, kind=kind)))
