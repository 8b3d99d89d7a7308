"""What a dungeon keeps of its play when the party goes."""

from collections.abc import Collection

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.model.kind import Changes
from gmscreen.model.records import DELVE
from gmscreen.rules.board import seating
from gmscreen.rules.board.delve import Delve
from gmscreen.rules.board.squares import GROUND
from gmscreen.rules.combat import AnySystem, Combatant, rounds
from gmscreen.rules.combat.health import is_dead


def dwellers(campaign: Campaign) -> list[str]:
    """The living enemies who belong to the dungeon on the table. A backdrop has none."""
    board = campaign.board
    if board is None or board.delve.state != "entered":
        return []
    placed = (board.fight.combatants[key] for key in board.tokens)
    return [c.id for c in placed if c.side == "enemy" and not is_dead(c, board.system)]


def as_left(campaign: Campaign, delve: Delve, but_for: Collection[str] = ()) -> Delve:
    """The play once the party has left: dwellers go back to their places on the map, if any."""
    board = campaign.board
    if board is None or board.delve.id != delve.id:
        return delve.left()
    fight = board.fight
    if fight.started:
        fight = rounds.end(fight, campaign.context(board.system)).fight
    homes = {figure.id for figure in board.dungeon.figures}
    taken = {figure.at for figure in board.dungeon.figures}.union(board.waiting)
    survivors: list[Combatant] = []
    for key in (key for key in dwellers(campaign) if key not in but_for):
        token = board.token(key).evolve(opponent="")
        if token.figure_id in homes:
            homes.remove(token.figure_id)
        else:
            near = seating.outwards(board, token.at)
            at = next((s for s in near if board.at(s) in GROUND and s not in taken), token.at)
            token = token.evolve(at=at, figure_id="")
            taken.add(at)
        survivors.append(fight.combatants[key].evolve(token=token, sighting=None))
    delve = delve.left().evolve(survivors=(*delve.survivors, *survivors))
    waiting = delve.survivors_by_figure
    return delve.evolve(arrived=tuple(key for key in delve.arrived if key not in waiting))


def interrupted(campaign: Campaign, system: AnySystem) -> tuple[Changes, list[str]]:
    """What an encounter does to the dungeon on the table, and which of its enemies fight on.

    One of another game leaves it. Otherwise the enemies who are out of the party's sight go
    back to their places.
    """
    board = campaign.board
    if board and board.system.id != system.id:
        return {(DELVE, board.delve.id): as_left(campaign, board.delve)}, []
    if board is None or not dwellers(campaign):
        return {}, []
    in_sight = [key for key in dwellers(campaign) if board.is_in_sight(board.token(key).at)]
    delve = as_left(campaign, board.delve, but_for=in_sight).evolve(state="entered")
    return {(DELVE, delve.id): delve}, in_sight
