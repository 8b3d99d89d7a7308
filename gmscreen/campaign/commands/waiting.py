"""Lets typed commands reach the figures that still wait on the map."""

from collections.abc import Sequence
from contextlib import suppress

from gmscreen.campaign.commands import names
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.core.labels import names_label
from gmscreen.model.kind import Changes
from gmscreen.model.records import DELVE, DUNGEON
from gmscreen.rules.board.dungeon import Figure
from gmscreen.text import UserError, msg


def named(campaign: Campaign, typed: str) -> list[Figure]:
    """All the waiting figures of these names, unless that means someone at the table."""
    board = campaign.board
    if board is None:
        return []
    figures = list(board.waiting.values())
    if names.exactly_named(typed, campaign.fight.in_order()):
        return []
    if exact := names.exactly_named(typed, figures):
        return exact
    with suppress(UserError):
        names.combatant_ids(typed, campaign.fight)
        return []
    kinds = {figure.name: figure for figure in figures}.values()
    try:
        meant = {names.find(part.strip(), kinds, msg("Nobody")).name for part in typed.split(",")}
    except UserError:
        return []
    return [figure for figure in figures if figure.name in meant]


def edit(campaign: Campaign, figures: Sequence[Figure], **values: object) -> Done:
    """Changes them on the map, and as they were left if the party has met them before."""
    board, ids = campaign.board, {figure.id for figure in figures}
    assert board
    dungeon, delve = board.dungeon, board.delve
    on_map = tuple(f.evolve(**values) if f.id in ids else f for f in dungeon.figures)
    met = delve.survivors_by_figure.items()
    survivors = tuple(c.evolve(**values) if key in ids else c for key, c in met)
    changes: Changes = {
        (DUNGEON, dungeon.id): dungeon.evolve(figures=on_map),
        (DELVE, delve.id): delve.evolve(survivors=survivors),
    }
    label = names_label(list(dict.fromkeys(figure.name for figure in figures)))
    return campaign.commit(msg("Edit {names}", names=label), changes)
